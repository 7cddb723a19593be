"""What `markov` found, and how it shows itself."""

import math
from collections.abc import Generator, Iterator, Sequence
from html import escape
from itertools import accumulate, islice, zip_longest

import numpy as np

from ..engine.game import Game, dice_of
from ..pictures.charts import Axis, line_chart, percent, plain
from ..pictures.markup import table
from ..pictures.svg import svg
from ..support.progress import finish, finish_with_bar
from ..support.refusal import Refusal
from ..support.watch import watched
from ..support.words import counted, whole_number
from .flow import NEGLIGIBLE, Flow, can_reach, one_step
from .graph import DICE, OVER, Graph, Numbers, layers

MOST_IN_A_MATRIX = 2_000
MOST_TURNS = 100_000  # that are followed one by one
MOST_CHARTED = 1_000  # turns
CHART_WORK = 300_000_000  # steps followed, after which a big game's chart stops short
TEXT_BARS, BAR_LENGTH = 10, 30


class Chain:
    """A game between fixed bots, as a Markov chain. Its chances are exact, not sampled."""

    seat_wins: tuple[float, ...]
    draws: float  # the chance that nobody wins, which includes `endless`
    endless: float  # the chance that the game never ends
    mean_turns: float  # infinite if the game may never end

    def __init__(self, graph: Graph, names: Sequence[str]) -> None:
        self.positions: tuple[Game, ...] = tuple(graph.index)
        self._names, self._children = names, graph.children
        self._over, self._dice = graph.movers == OVER, graph.movers == DICE
        self._only_rolls_count = bool(dice_of(self.positions[0]))
        self._start = np.zeros(len(self.positions))
        self._start[0] = 1
        self._ended_by: list[float] = []  # the chances by 0, 1, 2... turns, as far as yet needed
        self._ended_by_is_whole = False
        finish_with_bar(self._work_out(graph), "Adding up")

    def _work_out(self, graph: Graph) -> Generator[float, None, None]:
        # Chance that gets to where no end is possible rests there, as it does at an end.
        can_end = yield from can_reach(graph.children, self._over)
        self._rolls = graph.children.only(can_end & self._dice)
        self._moves = graph.children.only(can_end & ~self._dice)
        self._until_a_roll = Flow(self._moves, (yield from layers(self._moves)))
        self._unrolled = visits = yield from self._until_a_roll.visits(self._start)
        if self._dice.any():
            steps = graph.children.only(can_end)
            visits = yield from Flow(steps, (yield from layers(steps))).visits(self._start)
        ends = np.bincount(graph.winners[self._over] + 1, visits[self._over], len(self._names) + 1)
        endless = visits[~can_end].sum()
        total = ends.sum() + endless  # 1 but for rounding, which must not spoil a certainty
        self.seat_wins = tuple((ends[1:] / total).tolist())
        self.draws, self.endless = float((ends[0] + endless) / total), float(endless / total)
        self.mean_turns = (yield from self._mean_turns(visits)) if can_end.all() else math.inf

    def _mean_turns(self, visits: Numbers) -> Generator[float, None, float]:
        """The rolls, and the moves of those games that end with no roll at all."""
        if self._only_rolls_count:
            return float(visits[self._dice].sum())
        moves = self._unrolled * ~(self._dice | self._over)
        if self._dice.any():
            moves = (yield from self._until_a_roll.visits(moves))[self._over]
        return float(visits[self._dice].sum() + moves.sum())

    def ends_within(self, turns: int) -> float:
        """The chance that the game is over after this many turns, or fewer."""
        turns = whole_number("turns", turns, 0)
        if turns >= len(self._ended_by) and not self._ended_by_is_whole:
            if min(turns, self.mean_turns) > MOST_TURNS and not self.endless:
                raise _too_many_turns()
            wanted = min(max(turns, 2 * len(self._ended_by)), MOST_TURNS) + 1
            with watched("ends_within is still adding up"):
                self._ended_by = list(islice(self._ended(), wanted))
            self._ended_by_is_whole = len(self._ended_by) < wanted
            if turns > MOST_TURNS and not self._ended_by_is_whole:
                raise _too_many_turns()
        return self._ended_by[min(turns, len(self._ended_by) - 1)]

    def _ended(self) -> Iterator[float]:
        """The chance of an end by 0, 1, 2... turns, until next to no game is left that can end."""
        both = zip_longest(self._ends_by_moves(), self._ends_by_rolls(), fillvalue=0.0)
        return (min(1.0, chance) for chance in accumulate(map(sum, both)))

    def _ends_by_moves(self) -> Iterator[float]:
        """The games that end with no roll at all."""
        if self._only_rolls_count:
            yield float(self._unrolled[self._over].sum())
            return
        chances = self._start * self._unrolled[self._over].any()
        while chances.sum() > NEGLIGIBLE:
            yield float(chances[self._over].sum())
            chances = one_step(self._moves, chances)

    def _ends_by_rolls(self) -> Iterator[float]:
        yield 0.0
        chances = self._unrolled
        while chances[self._dice].sum() > NEGLIGIBLE:
            chances = finish(self._until_a_roll.visits(one_step(self._rolls, chances)))
            yield float(chances[self._over].sum())

    def matrix(self) -> Numbers:
        """Row i, column j is the chance that one step leads from `positions[i]` to `positions[j]`.

        A step is a roll or a move, and a finished game stays where it is.
        """
        size, owners = len(self.positions), self._children.owners()
        if size > MOST_IN_A_MATRIX:
            raise Refusal(
                f"This game has {size:,} positions, and a matrix has room for "
                f"{MOST_IN_A_MATRIX:,}. Try a smaller board, or a position nearer the end."
            )
        counts = np.diag(self._over.astype(float))
        np.add.at(counts, (owners, self._children.nodes), 1)
        counts /= counts.sum(axis=1, keepdims=True)
        return counts

    def _caption(self) -> str:
        return f"Exact chances, over {counted(len(self.positions), 'position')}"

    def _table(self) -> list[list[str]]:
        seats = enumerate(zip(self._names, self.seat_wins, strict=True))
        rows = [[f"Seat {seat} wins", name, percent(chance)] for seat, (name, chance) in seats]
        draws = [["Nobody wins", "", percent(self.draws)]] if self.draws else []
        return [["Result", "Bot", "Chance"], *rows, *draws]

    def _note(self) -> str:
        if self.mean_turns < math.inf:
            return f"The mean number of turns is {plain(self.mean_turns)}."
        if not self._over.any():
            return (
                "This game never ends, which counts as a draw. If it should, check that the bots "
                "get on with it, and that rolls() and moves() are empty once it is over."
            )
        return (
            f"The chance that the game never ends is {percent(self.endless)}. "
            "That counts as a draw, and makes the mean number of turns infinite."
        )

    def _curve(self) -> list[tuple[int, float]]:
        """`ends_within`, until 99 in 100 of the games that end have ended."""
        most = min(MOST_CHARTED, CHART_WORK // (1 + len(self._children.nodes)))
        curve = []
        for turns, chance in enumerate(islice(self._ended(), most + 1)):
            curve.append((turns, round(chance, 12)))
            if chance >= 0.99 * (1 - self.endless):
                break
        return curve if curve[-1][1] and len(curve) > 1 else []

    def __repr__(self) -> str:
        rows, curve = self._table(), self._curve()
        first, second, third = (max(map(len, column)) for column in zip(*rows, strict=True))
        lines = [f"{result:{first}}  {bot:{second}}  {odds:>{third}}" for result, bot, odds in rows]
        bars = [
            f"{turns:5,}  {'█' * round(BAR_LENGTH * chance):{BAR_LENGTH}}  {percent(chance)}"
            for turns, chance in curve[: 0 : -math.ceil(len(curve) / TEXT_BARS) or 1][::-1]
        ]
        heading = ["Turns  Chance that the game is over"] if bars else []
        return "\n".join([self._caption(), *lines, self._note(), *heading, *bars])

    def _repr_html_(self) -> str:
        chart = ""
        if curve := self._curve():
            turns = Axis("Turns", max(5, curve[-1][0]), text=plain)
            chart = svg(line_chart({"Over by then": curve}, turns, Axis("Chance")).picture, 480)
        # The two classes keep MathJax from reading a name's dollar signs as mathematics.
        return (
            '<div class="tex2jax_ignore mathjax_ignore" style="max-width:480px">'
            f"<p><b>{self._caption()}</b></p>{table(self._table())}"
            f"<p>{escape(self._note())}</p>{chart}</div>"
        )


def _too_many_turns() -> Refusal:
    return Refusal(
        f"This game can last very long, and ends_within follows it for up to {MOST_TURNS:,} "
        "turns. Ask about that many, or fewer."
    )
