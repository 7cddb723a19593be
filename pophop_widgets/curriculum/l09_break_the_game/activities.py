"""Lesson 9: meet a camper, test it, prove it, mend the rules, and break them again."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial

from ...games.checkers.game import HoppinCheckers
from ...pictures.boards import board_picture
from ...pictures.charts import Axis, share_chart
from ...pictures.marks import Marks
from ...pictures.markup import prose, table
from ...pictures.shapes import resized
from ...strategy.bots import easy_bot
from ...support.words import counted, listed
from ...teaching.cards.card import Activity
from ...teaching.cards.game_activity import GameActivity
from ...teaching.cards.hints import Hints
from ...teaching.cards.simulation import ENOUGH
from ...widgets.basics import Column, Row, Text, Widget, set_class
from ...widgets.controls import Button, Choice
from ...widgets.figure import Figure, Plot, illustrated
from ...widgets.runner import Runner
from ...widgets.table import Table
from ..shared.ponds import POND
from .model import (
    CAMP,
    PLUG,
    PROOF,
    ROCKS_TO_FILL,
    Ending,
    Matchup,
    camping,
    last_in_camp,
    mystery_bot,
    proof_lines,
    racing,
    sealed_rocks,
)
from .pictures import camper_revealed


class MeetTheBot(GameActivity):
    no_camping = False
    to_finish = f"get {ROCKS_TO_FILL} of your pieces across"

    def lay_table(self) -> Table:
        return Table(HoppinCheckers(POND, no_camping=self.no_camping), "You", mystery_bot)

    def widgets(self) -> Sequence[Widget]:
        table, self._told = super().widgets(), Text(style="live")
        set_class(self.table, "scored", True)
        self.game_changed()
        return [self._told, *table]

    def game_changed(self) -> None:
        game = self.table.game
        if not self.game_counts():
            self._told.say("**Goal:** can your friend stop you from winning?", "info")
        elif game.winner == 0 and self.no_camping:
            self._told.say("**Mended!** The same trick now loses the game.", "good")
        elif len({*game.goals(0)} & {*game.pieces(0)}) == ROCKS_TO_FILL and not self.no_camping:
            self.save(done=True)
            self._told.say(
                "**One rock to go.** What is this bot up to? When you know, move on.", "warn"
            )
        else:
            self._told.say("**Goal:** win, if you can.", "info")


class PlayMended(MeetTheBot):
    no_camping = True
    to_finish = GameActivity.to_finish


HABITS = {"Camper": camping, "Racer": racing}
RULES = {"Printed rules": False, "House rule": True}
RESULTS = {0: "Blue lost", None: "Draw", 1: "Blue won"}


@lru_cache(maxsize=1)  # one holds tens of thousands of positions
def _matchup(blue: str, no_camping: bool) -> Matchup:
    return Matchup(HABITS[blue], no_camping)


class Bench(Activity):
    """Its entry holds the `results` for each blue bot, and the position where a camper `fell`."""

    rules = "Printed rules"
    to_finish = f"run {ENOUGH} games with the same blue bot"

    def widgets(self) -> Sequence[Widget]:
        picked = self.saved.get("blue", "Camper")
        self._blue = Choice(self, "Blue plays as a", {n: n for n in HABITS}, self._switch, picked)
        self._plot, self._count = Plot(self, scale=0.9), Text(style="live")
        self._all, self._board = Text(style="scroll small"), Figure(self)
        self._remark = Text(style="live remark")
        self._draw()
        beside = Column(self._count, Row(self._board, self._remark), self._all)
        self._runner = Runner(self, self._play, self._keep, self._clear)
        return [self._runner, Row(Column(self._blue, self._plot), beside, style="beside")]

    def _switch(self, blue: str) -> None:
        self._runner.stop()
        self.save(blue=blue)
        self._draw()

    def _clear(self) -> None:
        self.save(results={}, fell="")
        self._draw()

    def _play(self) -> Ending:
        return _matchup(str(self._blue.value), RULES[self.rules]).play(self.luck)

    def _keep(self, games: list[Ending]) -> None:
        blue, fell = str(self._blue.value), self.saved.get("fell", "")
        tally = self._tally(blue) + Counter(RESULTS[winner] for winner, _ in games)
        if blue == "Camper" and not RULES[self.rules] and not fell:
            fell = next((str(last_in_camp(seen)) for winner, seen in games if winner == 0), "")
        results = self.saved.get("results", {}) | {blue: tally}
        self.save(results=results, fell=fell, done=tally.total() >= ENOUGH)
        _, positions = games[-1]
        self._draw(None if self._runner.to_go else positions[-1])

    def _tally(self, blue: str) -> Counter[str]:
        return Counter(self.saved.get("results", {}).get(blue, {}))

    def _draw(self, last: HoppinCheckers | None = None) -> None:
        blue = str(self._blue.value)
        tally = self._tally(blue)
        counts = {result: tally[result] for result in RESULTS.values()}
        chart = share_chart(counts, self.rules, Axis("Share of games"), names=(blue, ""))
        self._plot.draw(chart)
        lost = counted(tally[RESULTS[0]], "time")
        self._count.say(
            f"{counted(tally.total(), 'game')} so far. The {blue.lower()} lost **{lost}**."
        )
        rows = [[n, *(f"{self._tally(n)[r]:,}" for r in RESULTS.values())] for n in HABITS]
        self._all.show_html(table([["Blue", "Lost", "Drew", "Won"], *rows]))
        marks = Marks(())
        if blue == "Camper" and self.saved.get("fell"):
            last, marks = HoppinCheckers.parse(self.saved["fell"]), Marks((), notes={CAMP: "go!"})
            self._remark.say(
                "**It can lose!** Its other pieces were penned in, so the camper had to move.",
                "warn",
            )
        elif blue == "Camper" and tally.total() >= ENOUGH and not tally[RESULTS[0]]:
            self._remark.say("No loss yet. Does that mean never? Try 10,000 more.", "info")
        else:
            self._remark.say("The last game ended like this." if last else "")
        self._board.draw(resized(board_picture(last or HoppinCheckers(POND), marks), 190))


class MendedBench(Bench):
    rules = "House rule"


class ProofBuilder(Activity):
    to_finish = f"pick all {len(PROOF)} steps of the proof"

    def widgets(self) -> Sequence[Widget]:
        self._proof, self._ask = Text(), Text(style="ask live")
        self._cards, self._reply = Column(), Text(style="live")
        self._draw()
        pond = Figure(self, resized(camper_revealed()[-1], 260))
        return [illustrated(pond, self._proof, self._ask, self._cards, self._reply)]

    def _offer(self, fault: str) -> None:
        self._reply.say(fault, "warn")
        if not fault:
            steps = self.saved.get("steps", 0) + 1
            self.save(steps=steps, done=steps == len(PROOF))
            self._draw()

    def _draw(self) -> None:
        steps = self.saved.get("steps", 0)
        lines = [f"✓ {line}" for line in proof_lines()[:steps]]
        if steps == len(PROOF):
            lines.append("**So I never lose.** That covers every game, even ones never played.")
        self._proof.say("\n\n".join(lines), "good")
        ask, cards = [*PROOF.items(), ("", {})][steps]
        self._ask.say(ask)
        self._cards.fill(
            *(Row(Button(self, line, partial(self._offer, fault))) for line, fault in cards.items())
        )


class FrogPlug(GameActivity):
    frogs = True
    hints: Sequence[str] = (
        "Under the house rule, a frog on a rock does not count as a piece.",
        "A corner rock has only one neighbour. What if a frog could not get out?",
    )
    way: Sequence[str] = PLUG
    to_finish = f"shut off a home rock, or {GameActivity.to_finish}"

    def lay_table(self) -> Table:
        return Table(HoppinCheckers(frogs=self.frogs, no_camping=True), "You", easy_bot)

    def widgets(self) -> Sequence[Widget]:
        table, self._told = super().widgets(), Text(style="live")
        set_class(self.table, "scored", True)
        way = prose(f"Start a new game, and play {listed(self.way, 'and')}.")
        helper = Hints(self, self.hints, lambda: way, lambda: "game" in self.saved)
        helper.refresh(solved=False)
        self.game_changed()
        return [
            Row(Column(self._told, helper.text, style="grow"), helper.button, style="row hinted"),
            *table,
        ]

    def game_changed(self) -> None:
        self._told.say("**Goal:** make a home rock that no blue piece can ever reach.", "info")
        for rock, guards in sealed_rocks(self.table.game, self.frogs).items():
            self.save(done=True)
            self._told.say(
                f"**You broke it again!** While you stay on {listed(guards, 'and')}, no blue piece "
                f"can reach {rock}.",
                "good",
            )


class Wall(FrogPlug):
    frogs = False
    hints = (
        "An empty rock is no use to blue if blue cannot get there.",
        "There is one slide into a corner, and one jump. Where does each start?",
    )
    way = ("c1-b2", "a1-c3")
