"""A pond that is too big to solve is refused at once, and no other is."""

import pytest

from pophop_widgets import HoppinCheckers, solve
from pophop_widgets.games.checkers.size import fewest_positions
from tests.engine.scenes import wander


def reaches(start, wanted):
    seen, queue = {start}, [start]
    for game in queue:
        if len(seen) >= wanted:
            return True
        new = {game.play(move) for move in game.moves()} - seen
        seen |= new
        queue += new
    return False


@pytest.mark.parametrize("options", [{}, {"no_camping": True}, {"frogs": True}])
@pytest.mark.parametrize(
    "board",
    ["B.B.o\n~F~o~\no~o~o\n~o~o~\nR.R.o", "B~~~\n~o~~\n~~o~\n~~~R", "B.B\n~o~\n~~~\n~o~\nR.R"],
)
def test_so_many_positions_can_really_be_reached(board, options):
    for game in wander(HoppinCheckers(board, **options), 60):
        assert reaches(game, fewest_positions(game))


@pytest.mark.parametrize("options", [{}, {"no_camping": True}, {"frogs": True}])
def test_the_full_pond_is_refused_before_any_move_is_tried(options, monkeypatch):
    monkeypatch.setattr(HoppinCheckers, "play", lambda *_: pytest.fail("It tried a move."))
    game = HoppinCheckers(**options)
    with pytest.raises(ValueError, match="too big to solve"):
        next(game.expert.solve(game, 3_000_000))
    monkeypatch.undo()
    with pytest.raises(ValueError, match="it has at least"):
        solve(game)
