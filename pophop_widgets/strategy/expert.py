"""What the bots, the coach, the solver and contests need to know about a game."""

from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from typing import Any, Protocol

from ..engine.game import Bot, Game
from ..support.refusal import Refusal
from . import estimates, general_bots
from .estimates import Chances

# Takes each game's seating (a NumPy column of places in the list of bots), the limit on steps and
# a seed. It pauses now and then, and gives two arrays: the winning seats or -1, and the turns.
BatchPlayer = Callable[[Any, int, int], Generator[None, None, tuple[Any, Any]]]


class Answers(Protocol):
    """What a solver found."""

    def knows(self, game: Game) -> bool: ...
    def value(self, game: Any) -> float: ...
    def best_move(self, game: Any) -> str: ...


class Expert:
    """These methods serve any game. A game that knows better gives a subclass as its `expert`.

    Write `expert = MyExpert()` in the game's class. `random_opening` is how many moves at the start
    of a tournament's game are random.
    """

    random_opening = 0  # moves of a tournament's game, so that two bots do not repeat one game

    def easy(self, game: Any) -> str:
        """The move of `easy_bot`."""
        return general_bots.easy(game)

    def medium(self, game: Any) -> str:
        """The move of `medium_bot`."""
        return general_bots.medium(game)

    def hard(self, game: Any) -> str:
        """The move of `hard_bot`."""
        return general_bots.hard(game)

    def move_kinds(self, game: Any) -> Mapping[str, Hashable]:
        """A kind for each move, where moves of one kind have the same chances. Empty if unknown."""
        return {}

    def hints(self, game: Any) -> Sequence[str]:
        """The moves that the coach may suggest. It takes the first with the best estimate."""
        return estimates.hints(game)

    def estimate(self, game: Any) -> Chances:
        """Each seat's expected score while dice are due. It is the same every time."""
        return estimates.before_roll(game)

    def estimate_after(self, game: Any, move: str) -> Chances:
        """Each seat's expected score after a move. It is the same every time."""
        return estimates.after_move(game, move)

    def reason(self, game: Any, move: str) -> str:
        """A sentence on what is good about a hint."""
        return estimates.reason(game, move)

    def solve(self, game: Any, most_positions: int) -> Generator[float, None, Answers]:
        """Work out best play, yielding the fraction done, or raise a Refusal.

        What it returns has `knows(game)`, `value(game)` and `best_move(game)`.
        """
        from .graph_solver import solve_graph  # late, since it loads NumPy

        return solve_graph(game, most_positions)

    def seconds_to_solve(self, game: Any) -> float:
        """The CPU time that the coach gives `solve` before it estimates. With 0, it gives none."""
        return 4

    def batch_player(self, game: Any, bots: Sequence[Bot]) -> BatchPlayer | None:
        """A way to play many games between these bots at once, if there is one."""
        return None


_GENERAL = Expert()


def expert_of(game: Game) -> Expert:
    """The game's own expert, or the general one. Any other member of that name is ignored."""
    expert = getattr(game, "expert", None)
    if isinstance(expert, type) and issubclass(expert, Expert):
        raise Refusal(f"Put brackets after the expert's name: expert = {expert.__name__}().")
    return expert if isinstance(expert, Expert) else _GENERAL
