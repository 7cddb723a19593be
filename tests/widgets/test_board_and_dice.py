import asyncio
from collections import Counter
from xml.etree import ElementTree

import ipywidgets
import pytest

from pophop_widgets import NUMBER_DIE, Board, Dice, Die, HoppinCheckers, PopHop, play
from pophop_widgets.pictures.boards import board_picture
from pophop_widgets.pictures.charts import Axis, bar_chart, percent
from pophop_widgets.pictures.dice import dice_picture
from pophop_widgets.pictures.frogs import FROGS
from pophop_widgets.pictures.svg import svg
from pophop_widgets.widgets.canvas import Easel
from pophop_widgets.widgets.keypad import Keypad
from tests.hands import pick, spots, visible, words


def frames_of(widget):
    sent = []
    visible(widget, Easel)[0]._send_commands = sent.append
    return sent


def test_a_board_tells_which_square_was_pressed_and_does_not_move_by_itself():
    board, picked = Board(PopHop()), []
    board.on_pick(picked.append)
    pick(board, "c7")
    board.on_pick(picked.append, remove=True)
    pick(board, "c8")
    assert (picked, board.game) == (["c7"], PopHop())


@pytest.mark.parametrize("per_kind", range(1, 26))
def test_every_balloon_has_a_spot_inside_the_picture(per_kind):
    (keypad,) = visible(Board(PopHop(per_kind=per_kind)), Keypad)
    assert spots(keypad) == list(PopHop(per_kind=per_kind).balloons)
    assert all(0 < x < x + w < 100 and 0 < y < y + h < 100 for _, x, y, w, h in keypad.places)


def test_boards_link_and_change_game():
    first, second = Board(PopHop()), Board(PopHop())
    ipywidgets.link((first, "game"), (second, "game"))
    first.game = HoppinCheckers("R~\n~B")
    assert spots(visible(second, Keypad)[0]) == ["a1", "b1", "a2", "b2"]


def test_a_move_repaints_little_and_a_new_page_everything():
    board = Board(PopHop().play("a1").play("b1").play("pop 3"))
    sent = frames_of(board)
    board.game = board.game.play("e5")
    visible(board, Easel)[0]._handle_frontend_event(None, {"event": "client_ready"}, [])
    patch, whole = sent
    assert len(patch) < len(whole) / 5


def test_a_pop_that_ends_the_turn_is_shown_before_the_lights_go_out():
    async def frames():
        board = Board(PopHop().play("a1").play("b1").play("pop 1"))
        sent = frames_of(board)
        board.game = board.game.play("e5")
        while board.busy:
            await asyncio.sleep(0.01)
        return sent, visible(board, Easel)[0].picture == board_picture(board.game)

    (first, *_, last), is_unlit = asyncio.run(frames())
    assert len(first) < len(last) / 5
    assert is_unlit


@pytest.mark.handler_fails
def test_an_error_in_a_callback_is_shown_and_kept():
    board = Board(PopHop())
    board.on_pick(lambda square: {}[square])
    pick(board, "a1")
    assert "KeyError" in words(board)
    assert [type(error) for error in board.errors] == [KeyError]


def test_an_observer_hears_every_roll_also_a_repeat():
    dice, heard = Dice(NUMBER_DIE), Counter()
    dice.observe(lambda change: heard.update(change.new), "value")
    for _ in range(100):
        pick(dice, "roll")
    assert heard.total() == 100
    assert set(heard) == {1, 2, 3}


def test_dice_link_and_refuse_a_face_that_they_lack():
    first, second = Dice(), Dice()
    ipywidgets.link((first, "value"), (second, "value"))
    assert first.roll() == first.value == second.value
    with pytest.raises(ValueError, match="one face for each die"):
        first.value = ("move", 4)


def test_animation_runs_between_clicks_and_can_be_switched_off():
    async def frames(animate):
        table = play(HoppinCheckers(), "Mia", "Sam")
        table.animate = animate
        pick(table, "a1")
        sent = frames_of(table.board)
        pick(table, "b2")
        assert table.record.steps == ("a1-b2",)
        assert table.board.busy == animate
        while table.board.busy:
            await asyncio.sleep(0.01)
        return len(sent)

    assert asyncio.run(frames(False)) == 1
    assert asyncio.run(frames(True)) > 1


@pytest.mark.parametrize("game", [PopHop(8), HoppinCheckers(frogs=True)])
def test_a_bare_position_is_a_picture(game):
    assert "board" in ElementTree.fromstring(game._repr_svg_()).get("aria-label")


def test_words_in_pictures_stay_text():
    for picture in (dice_picture(Die(['"<b>&'])), bar_chart({'"<b>&': 1}, "x", Axis("y")).picture):
        assert '"<b>&' in ElementTree.fromstring(svg(picture)).itertext()


def test_frogs_differ_by_more_than_colour():
    assert len({frog.colour for frog in FROGS}) == len({frog.outline for frog in FROGS}) == 8


def test_only_the_impossible_is_0_percent_and_only_the_certain_100():
    shown = [percent(share) for share in (0, 1e-5, 1 / 15, 0.2, 0.99999, 1)]
    assert shown == ["0%", "under 0.1%", "6.7%", "20%", "over 99.9%", "100%"]


def test_they_take_traits_as_keywords_like_any_widget():
    assert Board(PopHop(), layout={"width": "200px"}).layout.width == "200px"
    assert Dice(NUMBER_DIE, value=(3,), animate=False).value == (3,)
    with pytest.raises(ValueError, match="no option 'colour'"):
        Dice(colour="red")
