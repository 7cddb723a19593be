"""A notebook stays on a shared device, so a still holds nothing of any pupil's."""

from pophop_widgets.classroom.view import ClassView
from pophop_widgets.course import tournament
from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.games.pophop.bot_codes import bot_code
from tests.classroom.school import code_for, work
from tests.curriculum.pupil import answer, opened, sit
from tests.hands import pick, press, type_in, words


def stored(widget):
    bundle = widget._repr_mimebundle_()
    return bundle["text/plain"], bundle.get("image/png")


def test_a_cards_still_is_the_same_before_and_after_a_pupils_work():
    keys = ["begin", *lesson_numbered(1).keyed, "end"]
    before = [stored(card_for(1, key)) for key in keys]
    sit("Zoë")
    answer(opened(1, "poison"), "1/5")
    assert [stored(card_for(1, key)) for key in keys] == before


def test_a_question_leaves_its_words_unless_it_waits_for_a_guess():
    for part in lesson_numbered(1).keyed.values():
        if ask := getattr(part, "ask", "").split("*")[0]:
            assert (ask in stored(card_for(1, part.key))[0]) == (not part.after)


def test_the_start_pages_playroom_leaves_a_new_board():
    card = card_for(0, "playroom")
    before = stored(card)
    pick(card, "a1")
    assert stored(card) == before
    assert before[1]


def test_the_teachers_pages_leave_no_names():
    view, page = ClassView(), tournament()
    before = stored(view)
    type_in(view, code_for(work("Zelda", 1)))
    press(view, "Pupils")
    type_in(page, bot_code("Zelda", "poison a rival"))
    assert "Zelda" in words(view) and "Zelda" in words(page)
    assert stored(view) == before
    text, picture = stored(page)
    assert "1 bot" in text and "Zelda" not in text
    assert picture and before[1]
