"""Lesson 8: building a card bot, playing it, testing it, and entering it in the tournament."""

from collections.abc import Sequence

from ...games.pophop.bot_codes import LONGEST_NICKNAME, bot_code
from ...games.pophop.cards import CardBot, card_bot
from ...games.pophop.deck import Deck
from ...games.pophop.game import PopHop
from ...pictures.charts import percent
from ...strategy.results import Results
from ...support.refusal import Refusal
from ...support.words import counted
from ...teaching.cards.card import Activity
from ...teaching.cards.game_activity import GameActivity
from ...teaching.cards.question import keep_typing
from ...teaching.lesson import Task
from ...widgets.basics import Column, Row, Text, Widget, set_class
from ...widgets.clipboard import CopyBox
from ...widgets.controls import Button, Choice, Line
from ...widgets.figure import Figure, Plot, illustrated
from ...widgets.runner import trial_buttons
from ...widgets.table import Table
from ...widgets.umpire import Umpire
from .model import BOARD, Score
from .pictures import error_bars
from .scenes import introducing

READY_MADE = card_bot("poison a rival", "hide on a blank")  # for a lesson with no Build
RIVALS = {
    "Random": card_bot(),
    "Hunter": card_bot("poison a rival"),
    "Trapper": card_bot("poison a rival", "set a trap"),
}
TESTS_SHOWN = 8
BIG_TEST = 10_000
OLD_CARDS = "These tests were for your old cards. Now test the new ones."


class BotActivity(Activity):
    """An activity for the pupil's bot. It follows the cards as they change."""

    _named: CardBot | None = None  # the bot on show, once the card has opened

    @property
    def bot(self) -> CardBot:
        for task in self.lesson.each(Task):
            if task.activity is Build:
                return card_bot(*self.journal.get(task.key).get("cards", []))
        return READY_MADE

    def build(self) -> Sequence[Widget]:
        self._cards = Text(style="small")
        parts = super().build()
        self._name_cards()
        return [*parts[:2], self._cards, *parts[2:]]

    def tests_the_guess(self) -> bool:
        return False  # the guess is about the league alone

    def other_part_saved(self) -> None:
        if self._named not in (None, self.bot):
            self._name_cards()

    def _name_cards(self) -> None:
        self._named = self.bot
        cards = ", then ".join(self.bot.cards) or "none yet, so it plays at random"
        self._cards.say(f"**Your bot's cards:** {cards}.")
        self.cards_changed()

    def has_new_cards(self) -> bool:
        """Whether the bot's cards differ from those last tested, which the entry keeps."""
        return tuple(self.saved.get("tested", self.bot.cards)) != self.bot.cards

    def cards_changed(self) -> None:
        """For an activity that shows more of the bot. It is also called after each build."""


class Build(Activity):
    to_finish = "give your bot a card"

    def widgets(self) -> Sequence[Widget]:
        deck = Deck(*self.saved.get("cards", []))
        keep = self.guard(lambda change: self.save(cards=change.new, done=bool(change.new)))
        deck.observe(keep, "cards")
        return [deck]


class MeetYourBot(BotActivity, GameActivity):
    def lay_table(self) -> Table:
        def yours(game: PopHop) -> str:
            return self.bot(game)

        yours.__name__ = "Your bot"
        table = Table(PopHop(per_kind=5, lives=1), "You", yours)
        set_class(table, "scored", True)
        return table


class BotTest(BotActivity):
    """Its `tests` each hold a number, the rival's name, the wins and the games.

    `tested` holds the cards that played the last of them.
    """

    to_finish = f"run one test of {BIG_TEST:,} games"

    def widgets(self) -> Sequence[Widget]:
        self._tests: list[tuple[int, str, int, int]] = self.saved.get("tests", [])
        rivals = {name: name for name in RIVALS}
        rival = self.saved.get("rival", "Hunter")
        self._rival = Choice(self, "Play against", rivals, self._pick_rival, rival)
        self._about, self._umpire = Text(style="small"), Umpire()
        self._plot, self._told = Plot(self), Text(style="live")
        beside = Column(self._rival, self._about, self._told, self._umpire)
        return [
            trial_buttons(self, self._run, self._clear),
            Row(self._plot, beside, style="beside"),
        ]

    def cards_changed(self) -> None:
        self._draw()

    def _pick_rival(self, name: str) -> None:
        self.save(rival=name)
        self._draw()

    def _run(self, games: int) -> None:
        earlier, rival = self._tests[1 - TESTS_SHOWN :], self._rival.value or ""
        number = 1 + (earlier[-1][0] if earlier else 0)
        bots, seat = [RIVALS[rival]], self.luck.randrange(2)  # a single game needs a fair seat too
        bots.insert(seat, self.bot)
        cards = list(self.bot.cards)

        def count(contests: list[Results]) -> None:
            (results,) = contests
            self._tests = [*earlier, (number, rival, results.wins[seat], results.games)]
            self.save(tests=self._tests, tested=cards, done=results.games >= BIG_TEST)
            self._draw()

        self._umpire.run([(BOARD, bots)], games, count, self.luck.getrandbits(32))

    def _clear(self) -> None:
        self._umpire.clear()
        self._tests = []
        self.save(tests=[])
        self._draw()

    def _draw(self) -> None:
        rival = self._rival.value or ""
        cards = ", then ".join(RIVALS[rival].cards) or "none"
        self._about.say(f"**{rival}'s cards:** {cards}.")
        scores = [Score(f"{games:,} v {name}", wins, games) for _, name, wins, games in self._tests]
        self._plot.draw(error_bars(scores, TESTS_SHOWN, "Games", step=24))
        if not scores or self._tests[-1][1] != rival:
            self._told.say(
                f"Each press is a new test against {rival}, in a row of its own.", "info"
            )
            return
        if self.has_new_cards():
            self._told.say(OLD_CARDS, "info")
            return
        last, (number, tested, _, _) = scores[-1], self._tests[-1]
        low, high = last.bar
        if not last.misses_half:
            verdict = "It covers 50%, so **this test cannot tell** which bot is better."
        else:
            side, word = ("above", "better") if low > 0.5 else ("below", "worse")
            verdict = f"It is all {side} 50%. That is good evidence that "
            verdict += f"**your bot is {word}** than {tested}."
        self._told.say(
            f"Test {number}, against {tested}: your bot won **{last.wins:,}** of "
            f"{counted(last.games, 'game')}. The error bar runs from {percent(low)} to "
            f"{percent(high)}.\n\n{verdict}",
            "good" if low > 0.5 else "info",
        )


class EachCard(BotActivity):
    """The bot against itself less one card. Its `scores` hold the card, the wins and the games."""

    to_finish = "test your cards"

    def widgets(self) -> Sequence[Widget]:
        self._umpire, self._plot = Umpire(), Plot(self, scale=1.25)
        self._told = Text(style="live")
        test = Button(self, "Test every card", self._run, "main")
        return [illustrated(self._plot, Row(test), self._umpire, self._told)]

    def cards_changed(self) -> None:
        self._draw()

    def _run(self) -> None:
        bot = self.bot
        if not bot.cards:
            raise Refusal("Your bot has no cards yet. Go back to Build a bot, and add some.")

        def count(contests: list[Results]) -> None:
            pairs = zip(bot.cards, contests, strict=False)
            scores = [(card, results.wins[0], results.games) for card, results in pairs]
            self.save(scores=scores, tested=bot.cards, done=True)
            self._draw()

        lesser = [card_bot(*(c for c in bot.cards if c != card)) for card in bot.cards]
        fixtures = [(BOARD, [bot, other]) for other in lesser]
        self._umpire.run(fixtures, BIG_TEST, count, self.luck.getrandbits(32))

    def _draw(self) -> None:
        scores = [Score(*score) for score in self.saved.get("scores", [])]
        self._plot.draw(error_bars(scores, max(5, len(scores)), "Card", left=170, reach=0.2))
        if self.has_new_cards():
            self._told.say(OLD_CARDS)
            return
        helping = sum(score.bar[0] > 0.5 for score in scores)
        self._told.say(
            f"Cards that seem to help: **{helping} of {len(scores)}**. A bar to the left of 50% "
            "means that a card does harm. A good card does nothing if one above it always "
            "gets in first. Test again before you trust a narrow miss."
            if scores
            else ""
        )


class Entry(BotActivity):
    to_finish = "make your code"

    def widgets(self) -> Sequence[Widget]:
        label = f"Nickname, up to {LONGEST_NICKNAME} letters"
        typed = self.saved.get("typed") or self.saved.get("nickname", "")
        self._name = Line(self, label, self._enter, typed)
        keep_typing(self, self._name, "typed")
        self._code, self._next = CopyBox(self), Text(style="live")
        make = Button(self, "Make my code", self._enter, "main")
        self._portrait = Figure(self, scale=1.3)
        return [illustrated(self._portrait, Row(self._name, make), self._next), self._code]

    def _enter(self) -> None:
        if not self._name.value.strip():
            raise Refusal("Type a nickname for your bot first.")
        bot_code(self._name.value)  # it refuses a nickname that will not do
        self.save(nickname=self._name.value, done=True)
        self.cards_changed()

    def cards_changed(self) -> None:
        self._portrait.draw(introducing(self.saved.get("nickname", "")))
        if "nickname" in self.saved:
            self._code.text = bot_code(self.saved["nickname"], *self.bot.cards)
            self._next.say(
                "Copy your code and send it to your teacher. If you change a card, the code "
                "changes too, so send the new one.",
                "good",
            )
