"""A tournament in play: its progress, Stop, the league table and the replays."""

import time
from collections.abc import Callable, Sequence
from functools import partial

from traitlets import Bool

from ..engine.game import Game
from ..strategy.tournament.entrants import Entry
from ..strategy.tournament.league import League
from ..strategy.tournament.pairing import REPLAYS, PlayedGame
from ..strategy.tournament.round_robin import Tournament
from ..support.platform import IN_BROWSER
from ..support.refusal import Refusal
from ..support.words import counted
from .basics import Column, Row, Text, set_shown
from .coaching import meter
from .controls import Button, Menu
from .panel import Panel, Script, loop_is_running
from .replay import Replay

POLL_SECONDS = 0.25
BROWSER_POLL_SECONDS = 0.01  # there the polls do the work, so pause only to let presses in
REDRAW_SECONDS = 0.2
GUESS_AFTER = 5  # seconds; any sooner, a guess at the time left is wild


class Arena(Panel):
    """Closing it, or running another tournament in it, stops the one in play."""

    playing = Bool(False)
    _tournament: Tournament | None = None

    def __init__(self, on_end: Callable[[League], object] = lambda league: None) -> None:
        super().__init__("arena")
        self._on_end = on_end
        self._meter, self._told = Text(style="meter"), Text(style="live")
        self._table = Text(style="league")
        self._progress = Row(self._meter, Button(self, "Stop", self._halt), style="row hidden")
        self._chooser, self._games, self._screen = Column(), Column(), Column()
        self.observe(lambda change: set_shown(self._progress, change.new), "playing")
        self.hold(self._progress, self._told, self._table, self._chooser, self._screen)

    def run(self, game: Game, entries: Sequence[Entry], games: int, label: str = "") -> None:
        """Have each pair play `games` games. `label` goes before every word on the result."""
        tournament = Tournament(game, entries, games=games)  # a refusal leaves the last table up
        self.stop()
        for part in (self._chooser, self._screen):
            part.fill()
        self.start(self._follow(tournament, label))

    def stop(self) -> None:
        self._halt()
        super().stop()

    def _halt(self) -> None:
        if self._tournament:
            self._tournament.stop()

    def _follow(self, tournament: Tournament, label: str) -> Script:
        self._tournament, began = tournament, time.monotonic()
        self.notice.say("")
        self._told.quote(f"{label}The games have begun.", "info")
        self.playing, redraw_at = True, began
        try:
            while tournament.running:
                if (now := time.monotonic()) >= redraw_at:
                    redraw_at = now + REDRAW_SECONDS
                    played, total = tournament.played, tournament.total
                    words = progress_words(played, total, now - began)
                    self._meter.show_html(meter(words, played / total))
                    self._show_table(tournament)
                if not loop_is_running():  # with no loop the yield does not pause
                    time.sleep(0.01)
                yield BROWSER_POLL_SECONDS if IN_BROWSER else POLL_SECONDS
        finally:
            tournament.stop()
            if self.comm and self._tournament is tournament:
                self._told.say("")
                self.playing = False
        league = self._show_table(tournament)
        if league.complete and league.forfeits:
            self._told.quote(f"{label}Finished. {league.forfeits[0]}", "warn")
        elif league.complete:
            self._told.quote(f"{label}Finished.", "good")
        else:
            kept = counted(len(league.matches), "finished match", "finished matches")
            self._told.quote(f"{label}Stopped, with {kept}.", "warn")
        if league.matches:
            self._offer_replays(league)
        self._on_end(league)

    def _show_table(self, tournament: Tournament) -> League:
        league = tournament.league()
        self._table.show_html(league._repr_html_() if league.matches else "")
        return league

    def _offer_replays(self, league: League) -> None:
        names = [standing.name for standing in league.standings]

        def list_games(_: str = "") -> None:
            self._list_games(league, one.value, other.value)

        one, other = (Menu(self, label, names, list_games) for label in ("Bot", "Against"))
        self._games = Column()
        menus = Row(one, other)
        set_shown(menus, len(names) > 2)
        self._chooser.fill(Text("Replays", "kind"), menus, self._games)
        other.value = names[1]

    def _list_games(self, league: League, one: str, other: str) -> None:
        words = Text(style="live")
        try:
            played = league.match(one, other)
        except Refusal:
            words.say("Pick two different bots." if one == other else "These two have not played.")
            self._games.fill(words)
            return
        first, second = (league.names[entry] for entry in played.pair)
        result = f"{first} won {played.wins[0]:,} and {second} won {played.wins[1]:,}"
        nothing = "" if played.replays else " No game began, so there is nothing to watch."
        words.quote(f"{result}, with {counted(played.draws, 'draw')}.{nothing}")
        buttons = [
            Button(self, f"Watch game {number}", partial(self._watch, league, replay))
            for number, replay in enumerate(played.replays[:REPLAYS], 1)
        ] + [
            Button(self, "Watch the forfeit", partial(self._watch, league, replay))
            for replay in played.replays[REPLAYS:]
        ]
        self._games.fill(words, Row(*buttons))

    def _watch(self, league: League, replay: PlayedGame) -> None:
        names = [league.names[entry] for entry in replay.seats]
        title = Text()
        first = replay.record.start.player
        title.quote(f"{names[first]} moves first, against {names[1 - first]}.", "info")
        shown = Replay(replay.record, names)
        play = Button(self, "Play it through", lambda: self.start(shown.playing()), "main")
        self.stop()
        self._screen.fill(Row(play, Button(self, "Pause", self.stop), title), shown)


def progress_words(played: int, total: int, seconds: float) -> str:
    if not played:
        return f"Playing {counted(total, 'game')}: {seconds:.0f} s so far"
    words = f"{played:,} of {counted(total, 'game')}"
    if seconds < GUESS_AFTER:
        return words
    minutes = round(seconds * (total - played) / played / 60)
    left = f"about {counted(minutes, 'minute')}" if minutes else "under a minute"
    return f"{words}: {left} left"
