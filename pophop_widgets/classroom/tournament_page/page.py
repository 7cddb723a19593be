"""The page itself: pick a game, enter the bots, and play."""

from html import escape

from ...engine.game import Game
from ...games.checkers.game import HoppinCheckers
from ...games.pophop.bot_codes import CardEntry
from ...games.pophop.game import PopHop
from ...pictures.boards import board_picture
from ...pictures.markup import table
from ...pictures.preview import Preview
from ...strategy.tournament.entrants import LARGEST_FILE, PythonEntry
from ...strategy.tournament.round_robin import MOST_ENTRIES
from ...support.platform import IN_BROWSER
from ...support.refusal import Refusal
from ...support.words import counted
from ...widgets.arena import Arena
from ...widgets.basics import Column, Row, Text, Widget, set_shown
from ...widgets.controls import Button, Choice, Lines, Menu, Toggle, Upload
from ...widgets.panel import Panel
from .entrants import Entrants, add_files, class_entrants, sample_entrants

GAMES: dict[str, Game] = {
    "Pop Hop, 20 balloons": PopHop(per_kind=5),
    "Pop Hop, printed board": PopHop(),
    "Hoppin' Checkers, no camping": HoppinCheckers(no_camping=True),
}
LENGTHS = {"Quick": 2, "Usual": 10, "Long": 50}  # games for each pair
CARDS_ARE_FASTER = 100  # times as many games, when no bot is a Python file
NO_SANDBOX = (
    "A Python bot that loops or crashes only forfeits. **This guards against accidents. It is no "
    "sandbox.** A pupil's file runs with your rights: it can read and delete your files and use "
    "the network. Have the files read first, or use a machine that holds nothing of value. "
    "Bot codes hold no program, and are safe."
)
WHICH_GAME = "Bot codes from lesson 8 play Pop Hop. Files from lesson 12 play checkers."
ONLY_CODES = "This page takes bot codes from lesson 8: Python files need `pophop teacher`."
SIMULATED = "Simulated: these bots are samples, not your pupils'. "


class TournamentPage(Panel):
    def __init__(self) -> None:
        super().__init__("card tournament no-code")
        self._files: list[PythonEntry] = []
        self._upload_notes: list[str] = []
        self._entrants = Entrants([], [])
        games = _games_on_offer()
        self._game = Choice(self, "", {name: name for name in games}, self._list, games[0])
        self._pasted = Lines(self, "Paste bot codes here. A whole chat will do.", self._list)
        self._inbox = Column(self._pasted, *([] if IN_BROWSER else self._taking_files()))
        self._rehearse = Toggle(self, "Rehearse with sample bots", self._list)
        self._count, self._notes = Text(style="live"), Text(style="live scroll")
        self._entered = Text(style="scroll")
        self._length = Choice(self, "", LENGTHS, self._list, LENGTHS["Usual"])
        self._work = Text(style="small")
        self._start = Button(self, "Start the tournament", self._play, "main")
        self._arena = Arena()
        self._arena.observe(lambda change: set_shown(self._start, not change.new), "playing")
        self.hold(
            Text("1. Pick the game", "big"),
            Text(ONLY_CODES if IN_BROWSER else WHICH_GAME),
            self._game,
            Text("2. Enter the bots", "big"),
            *(self._inbox, Row(self._rehearse), self._count, self._notes, self._entered),
            Text("3. Play", "big"),
            *(self._length, self._work, Row(self._start), self.notice, self._arena),
            notice=False,
        )
        self._list()

    def _taking_files(self) -> list[Widget]:
        most = MOST_ENTRIES * LARGEST_FILE
        upload = Upload(self, "Add Python files", self._add, most, multiple=True)
        self._removal = Column()
        return [Row(upload), self._removal, Text(NO_SANDBOX, "warn")]

    @staticmethod
    def preview() -> Preview:
        files = "" if IN_BROWSER else ", or add their Python files"
        words = (
            f"Paste your pupils' bot codes{files}. Every bot plays every other, "
            "and the league shows which gaps could be luck."
        )
        board = board_picture(next(iter(GAMES.values())))
        return Preview("The tournament", words, (board,), _games_on_offer())

    @property
    def _chosen(self) -> Game:
        return GAMES[str(self._game.value)]

    @property
    def _games(self) -> int:
        all_cards = all(isinstance(entry, CardEntry) for entry in self._entrants.entries)
        return (self._length.value or 0) * (CARDS_ARE_FASTER if all_cards else 1)

    def _add(self, uploads: list[tuple[str, bytes]]) -> None:
        self._upload_notes = add_files(self._files, uploads)
        self._files_changed()

    def _files_changed(self) -> None:
        names = [name for name, _ in Entrants([*self._files], []).rows()[1:]]
        self._removal.fill()
        if names:
            menu = Menu(self, "Files", names, lambda _: None)
            remove = Button(self, "Remove this file", lambda: self._remove(names.index(menu.value)))
            self._removal.fill(Row(menu, remove))
        self._list()

    def _remove(self, index: int) -> None:
        del self._files[index]
        self._upload_notes = []
        self._files_changed()

    def _list(self, _: object = None) -> None:
        rehearsing = self._rehearse.on
        set_shown(self._inbox, not rehearsing)
        if rehearsing:
            self._entrants = sample_entrants(self._chosen)
        else:
            entries, notes = class_entrants(self._chosen, self._pasted.value, self._files)
            self._entrants = Entrants(entries, [*notes, *self._upload_notes])
        bots = len(self._entrants.entries)
        self._count.quote(f"{SIMULATED * rehearsing}{counted(bots, 'bot')} entered.", "info")
        notes_html = "".join(f"<p>{escape(note)}</p>" for note in self._entrants.notes)
        self._notes.show_html(notes_html, "warn")
        self._entered.show_html(table(self._entrants.rows()) if bots else "")
        self._work.say(f"Each pair plays {counted(self._games, 'game')}." if bots > 1 else "")

    def _play(self) -> None:
        if len(self._entrants.entries) < 2:
            files = "" if IN_BROWSER else "add some files, "
            raise Refusal(
                f"A tournament needs two bots or more. Paste some codes, {files}"
                "or rehearse with the sample bots."
            )
        label = f"{SIMULATED * self._rehearse.on}{self._game.value}. "
        self._arena.run(self._chosen, self._entrants.entries, self._games, label)


def _games_on_offer() -> tuple[str, ...]:
    """In a browser only card bots are entered, and they play only Pop Hop."""
    return tuple(name for name, game in GAMES.items() if isinstance(game, PopHop) or not IN_BROWSER)
