"""Lesson 7's stretch: find the best pop, in positions that the coach deals."""

from collections.abc import Sequence

from ...games.pophop.game import PopHop, arrange
from ...games.pophop.text import Scene
from ...pictures.marks import Marks
from ...strategy.coach import Coach
from ...support.refusal import Refusal
from ...widgets.basics import Column, Row, Text, Widget
from ...widgets.board import Board
from ...widgets.controls import Button
from .activities import Coached
from .model import START

STREAK = 5
CLEAR_GAP = 0.03  # between the best pop and the worst, so that the choice matters


class CoachQuiz(Coached):
    """Its entry holds the streak, the position on show and, once it is made, the pick."""

    to_finish = f"find the best pop {STREAK} times in a row"

    def widgets(self) -> Sequence[Widget]:
        self._coach: Coach | None = None
        self._game = PopHop.parse(self.saved["position"]) if "position" in self.saved else None
        self._board = Board(START)
        self._board.layout.width, self._board.marks = "320px", Marks(targets=())
        self._board.on_pick(self.guard(self._pop))
        self._lives, self._told = Text(style="ask live"), Text(style="live")
        self._streak = Text(style="big")
        self._button = Button(self, "Deal a position", self._deal, "main")
        self._show_streak()
        if self._game:
            self._wait_for_coach()
        beside = Column(self._streak, self._lives, self._told, Row(self._button))
        return [Row(self._board, beside, style="beside")]

    def _wait_for_coach(self) -> None:
        self._button.disabled = True
        self.call_coach(self._told)

    def coach_ready(self, coach: Coach) -> None:
        self._coach = coach
        if self._game:
            self._draw(coach, self._game)
        else:
            self._deal()

    def _deal(self) -> None:
        if not self._coach:
            self._wait_for_coach()
            return
        while True:
            game = self._shuffled()
            worth = _worth(self._coach, game).values()
            if max(worth) - min(worth) >= CLEAR_GAP:
                break
        self.save(position=str(game), pick="")
        self._game = game
        self._draw(self._coach, game)

    def _shuffled(self) -> PopHop:
        balloons = self.luck.sample(list(START.balloons), self.luck.randint(6, 10))
        lives = tuple(self.luck.randint(1, most) for most in START.lives)
        return arrange(Scene(START.rules, balloons[2:], balloons[:2], lives, 0, "pop", 1))

    def _pop(self, square: str) -> None:
        if not (self._game and self._coach) or self.saved.get("pick"):
            raise Refusal("Press Deal a position first.")
        missed = self._coach.review(self._game, square).points_lost
        streak = 0 if missed else self.saved.get("streak", 0) + 1
        self.save(pick=square, streak=streak, done=streak >= STREAK)
        self._draw(self._coach, self._game)

    def _draw(self, coach: Coach, game: PopHop) -> None:
        pick = self.saved.get("pick")
        self._button.disabled = not pick
        yours, theirs = ("♥" * lives + f" ({lives})" for lives in game.lives)
        self._lives.say(f"Your green frog's lives: {yours}\n\nThe rival's lives: {theirs}")
        self._show_streak()
        if not pick:
            self._board.set_position(game, Marks())
            self._told.say("**POP 1.** Pick the best balloon.")
            return
        review = coach.review(game, pick)
        notes = {pop: f"{worth:.0%}" for pop, worth in _worth(coach, game).items()}
        self._board.set_position(game, Marks((), recent=(pick,), notes=notes))
        words = f"{review.words} Each tag shows your chance of winning after that pop."
        self._told.quote(words, "warn" if review.points_lost else "good")

    def _show_streak(self) -> None:
        praise = " You think like the coach!" * bool(self.saved.get("done"))
        self._streak.say(f"In a row: {self.saved.get('streak', 0)}.{praise}")


def _worth(coach: Coach, game: PopHop) -> dict[str, float]:
    return {pop: coach.chance(game.play(pop), 0) for pop in game.moves()}
