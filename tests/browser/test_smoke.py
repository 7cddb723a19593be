"""A short game and the start of a lesson in JupyterLab. A bare `pytest` runs only these two."""

from playwright.sync_api import expect

from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.teaching.lesson import Question
from pophop_widgets.teaching.marking import written
from tests.browser.player import Player
from tests.browser.pupil import wake

GAME = """from pophop_widgets import PopHop, easy_bot, play
table = play(PopHop(per_kind=1, lives=1), "Mia", easy_bot, seed=2)
table"""


def test_a_game_is_drawn_and_played_to_the_end(lab):
    lab.open(lab.write(GAME))
    lab.run_all()
    lab.wait_painted()
    start = lab.digest()
    Player(lab).finish()
    lab.wait_until(lambda: lab.digest() != start, "the board to change")


def test_a_lesson_opens_and_marks_an_answer(lab):
    lesson = lesson_numbered(1)
    wake(lab, lesson, viewport=(1000, 8000))  # JupyterLab 4.4 draws only the cells in view
    card = lab.page.locator(".ph-card", has_text="Question 1").first
    card.get_by_label("Your answer").fill(written(next(lesson.each(Question)).right))
    card.get_by_role("button", name="Check").click()
    expect(card).to_contain_text("Yes!")
