"""A game in words: what to do now, and what has just happened."""

from collections.abc import Sequence
from itertools import pairwise

from ..engine.squares import square_place
from ..games.checkers.game import HoppinCheckers
from ..games.pophop.game import PopHop
from ..pictures.boards import BoardGame
from ..support.words import counted, listed


def instruction(game: BoardGame, held: str | None, just_rolled: bool) -> str:
    """What the person whose turn it is must do."""
    if isinstance(game, HoppinCheckers):
        if held:
            return f"Pick a target for {held} to land on."
        what = "a glowing piece or frog" if game.frogs else "a glowing piece"
        return f"Pick {what}. Race to the {_far_side(game)} rocks!"
    if game.action in ("pop", "poison"):
        # game.number counts the stars that are left, so after the first it is not the die's number.
        roll = game.action.upper() + f" {game.number}" * just_rolled
        count = ("one", "two", "three")[game.number - 1] + " more" * (not just_rolled)
        frog = " You can hit a frog!" if set(game.rivals) & set(game.moves()) else ""
        return f"{roll}: pick {count} balloon{'s' * (game.number > 1)}.{frog}"
    return {
        None: "Roll the dice.",
        "place": "Pick a frog, then any balloon to start on.",
        "move": f"MOVE {game.number}: hop to a balloon marked {game.number}.",
        "unpop": "UNPOP: pick a star to lift.",
        "blank": "BLANK: hop anywhere. Pick any free balloon.",
    }[game.action]


def _far_side(game: HoppinCheckers) -> str:
    """Where the player's far rocks lie. A map may put them on any side, or scatter them."""
    far, home = ([*map(square_place, game.goals(seat))] for seat in (game.player, 1 - game.player))
    for side, axis, way in (("top", 1, 1), ("bottom", 1, -1), ("right", 0, 1), ("left", 0, -1)):
        if min(way * rock[axis] for rock in far) > max(way * rock[axis] for rock in home):
            return side
    return "far"


def last_turns(positions: Sequence[BoardGame], count: int) -> list[range]:
    """The numbers of the steps in each of the latest turns, oldest first."""
    starts = [len(positions) - 1]
    for index in reversed(range(len(positions) - 1)):
        game = positions[index]
        if index == 0 or not isinstance(game, PopHop) or game.action in (None, "place"):
            starts.append(index)
            if len(starts) > count:
                break
    return [range(*ends) for ends in pairwise(reversed(starts))]


def turn_words(
    positions: Sequence[BoardGame], steps: Sequence[str], turn: range, names: Sequence[str]
) -> str:
    before, after = positions[turn.start], positions[turn.stop]
    if isinstance(before, PopHop) and isinstance(after, PopHop):
        return _pophop_turn(before, after, steps[turn.start : turn.stop], names)
    assert isinstance(before, HoppinCheckers)
    return _checkers_turn(before, after, steps[turn.start], names)


def _checkers_turn(
    before: HoppinCheckers, after: BoardGame, move: str, names: Sequence[str]
) -> str:
    start, end = move.split("-")
    jumped = abs(square_place(start)[1] - square_place(end)[1]) == 2
    verb = "slid a frog" if start in before.frogs else "jumped" if jumped else "slid"
    words = f"{names[before.player]} {verb} from {start} to {end}."
    other = 1 - before.player
    if after.player != other and after.moves() and before.pieces(other):
        words += f" {names[other]} could not move, and passed."
    return words


def _pophop_turn(before: PopHop, after: PopHop, steps: Sequence[str], names: Sequence[str]) -> str:
    name = names[before.player]
    if before.action == "place":
        return f"{name} started on {steps[0]}."
    if before.action:  # the game was set up in the middle of this turn
        action, opening, picks = before.action, f"{name} had {before.action.upper()}", steps
    else:
        action, picks = steps[0].split()[0], steps[1:]
        opening = f"{name} rolled {(action if action in ('unpop', 'blank') else steps[0]).upper()}"
    if not picks:
        if after.action:
            return f"{opening}."
        stuck = {
            "move": "no other balloon with that number was free. Out of the game!",
            "unpop": "could not lift a star.",
            "blank": "had nowhere to hop, so stayed put.",
        }
        return f"{opening} but {stuck.get(action, 'had nothing to pop.')}"
    verb = {"move": "hopped to", "blank": "hopped to", "unpop": "lifted the star on"}
    words = f"{opening} and {verb.get(action, 'popped')} {listed(picks, 'and')}."
    for victim, had, has in zip(names, before.lives, after.lives, strict=True):
        if has < had:
            fate = f"{counted(has, 'life', 'lives')} left" if has else "out of the game"
            words += f" {victim} got poisoned: {fate}!"
    return words
