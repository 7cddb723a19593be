"""Lesson 1: the line from impossible to certain, one turn replayed, and a die to design."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction

from ...engine.dice import ACTION_DIE, NUMBER_DIE, Die, chance
from ...games.pophop.game import PopHop
from ...pictures.dice import faces_picture
from ...pictures.marks import Marks
from ...pictures.shapes import Picture
from ...strategy.bots import easy_bot
from ...teaching.cards.card import Activity
from ...teaching.cards.game_activity import GameActivity
from ...teaching.cards.simulation import SimulationActivity
from ...teaching.marking import both_ways
from ...widgets.basics import Column, Row, Text, Widget, set_shown
from ...widgets.board import Board
from ...widgets.dice import Dice
from ...widgets.figure import Figure
from ...widgets.table import Table
from .model import EVENTS, hiding_turn, line_events, place_of, seated, stays_hidden
from .pictures import hiding_boxes, likelihood_line

SAFE, PUSHED = "Still on a blank", "Pushed off"


class LikelihoodLine(Activity):
    to_finish = f"put all {len(EVENTS)} letters on the line"

    def widgets(self) -> Sequence[Widget]:
        self._event, self._reply = Text(style="ask live"), Text(style="live")
        self._faces = Figure(self, scale=0.85)
        self._line = Figure(self, on_pick=self._place, scale=1.25)
        self._pinned = Text(style="small")
        self._draw()
        return [
            Column(self._event, self._faces, self._line, style="middle"),
            self._reply,
            self._pinned,
        ]

    def _waiting(self) -> list[str]:
        return list(EVENTS)[self.saved.get("placed", 0) :]

    def _place(self, place: str) -> None:
        for tag in self._waiting()[:1]:
            event = EVENTS[tag]
            count = f"{sum(map(event.happens, event.die))} of the {len(event.die)} faces"
            if place != place_of(event.chance):
                told = f"“{place}” is not the best word. It happens on {count}. Try again."
                self._reply.say(told, "warn")
                return
            placed = list(EVENTS).index(tag) + 1
            self.save(placed=placed, done=placed == len(EVENTS))
            onward = "".join(f" Now try {letter}." for letter in self._waiting()[:1])
            self._reply.say(f"**Yes!** That was {count}.{onward}", "good")
            self._draw()

    def _draw(self) -> None:
        waiting = self._waiting()
        pinned = {tag: event for tag, event in EVENTS.items() if tag not in waiting}
        self._line.draw(likelihood_line({tag: event.chance for tag, event in pinned.items()}))
        if not waiting:
            self._pinned.say(line_events)
        set_shown(self._faces, bool(waiting))
        if waiting:
            self._event.say(f"**{waiting[0]}: {EVENTS[waiting[0]].words}**")
            self._faces.draw(faces_picture(EVENTS[waiting[0]].die))
        else:
            self._event.say("**All on the line!** A chance is a number from 0 to 1.")


class OneLife(GameActivity):
    def lay_table(self) -> Table:
        return Table(PopHop(per_kind=4, lives=1), "You", easy_bot)


class ReplayTheTurn(SimulationActivity):
    noun = "turn"
    x_title = "Your frog after the turn"

    def exact(self) -> Mapping[str, Fraction]:
        safe = chance(stays_hidden, ACTION_DIE, NUMBER_DIE)
        return {SAFE: safe, PUSHED: 1 - safe}

    def trial(self) -> str:
        self._roll = self.luck.choice(ACTION_DIE), self.luck.choice(NUMBER_DIE)
        return SAFE if stays_hidden(*self._roll) else PUSHED

    def scene(self) -> Sequence[Widget]:
        self._board, self._dice = Board(seated(0, 2)), Dice(on_press=lambda: self.runner.run(1))
        self._board.layout.width, self._dice.layout.width = "225px", "120px"
        self._board.marks = Marks(targets=())
        return [Row(self._board, self._dice)]

    def act_out(self, outcome: str) -> str:
        action, number = self._roll
        self._dice.land_on(self._roll)
        self._board.game = seated(0, 2)
        self._board.game = hiding_turn(f"{action} {number}")
        return f"Your green frog rolled {action.upper()} {number}. {outcome}!"

    def exact_words(self) -> str:
        return f"The exact chance to stay on a blank is **{both_ways(self.exact()[SAFE])}**."

    def exact_picture(self) -> Picture:
        return hiding_boxes()


GOALS: dict[str, Callable[[Die], bool]] = {
    "Give POISON an even chance.": lambda die: _share(die, "poison") == Fraction(1, 2),
    "Make it certain that a frog can stay on a blank.": lambda die: chance(stays_hidden, die) == 1,
    "Give MOVE a chance of 1/3, and POP a chance of 1/2.": lambda die: (
        (_share(die, "move"), _share(die, "pop")) == (Fraction(1, 3), Fraction(1, 2))
    ),
}


def _share(die: Die, action: str) -> Fraction:
    return chance(lambda face: face == action, die)


class DieMaker(Activity):
    to_finish = f"meet all {len(GOALS)} goals"

    def widgets(self) -> Sequence[Widget]:
        self._goal, self._chances = Text(style="ask live"), Text(style="small live")
        self._faces = Figure(self, on_pick=self._turn, scale=1.1, repeat=True)
        self._try_it = Column()
        self._draw()
        return [self._goal, Column(self._faces, self._chances, self._try_it, style="middle")]

    def _die(self) -> Die:
        return Die(self.saved.get("faces", [*ACTION_DIE, "move"]))

    def _turn(self, spot: str) -> None:
        faces, met = list(self._die()), self.saved.get("met", 0)
        faces[int(spot)] = ACTION_DIE[(ACTION_DIE.index(faces[int(spot)]) + 1) % len(ACTION_DIE)]
        while met < len(GOALS) and list(GOALS.values())[met](Die(faces)):
            met += 1
        self.save(faces=faces, met=met, done=met == len(GOALS))
        self._draw()

    def _draw(self) -> None:
        die, met = self._die(), self.saved.get("met", 0)
        lines = [f"✓ {goal}" for goal in list(GOALS)[:met]]
        lines += [f"**Goal {met + 1}: {goal}**" for goal in list(GOALS)[met : met + 1]]
        if met == len(GOALS):
            lines.append("**You are a die maker!** Tap the big die to roll it.")
            self._try_it.fill(Dice(die))
        self._goal.say("\n\n".join(lines))
        self._faces.draw(faces_picture(die))
        shares = (f"{face.upper()} {die.count(face)}/{len(die)}" for face in ACTION_DIE)
        self._chances.say(" · ".join(shares))
