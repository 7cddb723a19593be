"""The teacher's view of a class. With names hidden, nothing that could hold one is on the page."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from os import PathLike

from ..curriculum import CATALOGUE
from ..curriculum.own_lessons import as_own, own_lesson
from ..pictures.frogs import line_up
from ..pictures.preview import Preview
from ..support.files import FilePath
from ..support.refusal import Refusal
from ..support.words import counted, listed, quote
from ..teaching.hand_in.codes import HandIn
from ..teaching.hand_in.finding import LARGEST_UPLOAD, Problem, Source, find_hand_ins, sources_in
from ..teaching.hand_in.report import HONESTY
from ..teaching.journals.following import follow
from ..teaching.journals.workspace import the_workspace
from ..teaching.lesson import START_PAGE, Lesson, without_code
from ..teaching.room import Room
from ..widgets.basics import Column, Row, Text, Widget, set_shown
from ..widgets.controls import Button, Choice, Lines, Menu, Toggle, Upload
from ..widgets.panel import Panel
from .grid import grid_csv
from .inbox import Inbox
from .live import LiveClass, Seat
from .live_tools import LiveTools, busiest_lesson, live_header
from .pieces import Piece, Slide, said
from .roster import namesakes, notes_on_duplicates, roster
from .sample import sample_sources
from .slides import SLIDES, Rows
from .steering import lesson_titles
from .whereabouts import now_slide

HOW = (
    "Ask the pupils to press **Get my code** at the end of the lesson, and to put it in your form "
    "or chat. Paste the whole chat below, or add the form’s export or the pupils’ reports."
)
SIMULATED = "**This class is simulated.** The computer made up its pupils and their work."
NOW = "Now"
HIDE, JOIN = "hide names", "join namesakes"


class ClassView(Panel):
    def __init__(
        self, *given: Lesson | FilePath, room: Room | None = None, addresses: Sequence[str] = ()
    ) -> None:
        """With a `room`, it also shows and leads the pupils who join at those `addresses`."""
        for lesson in given:
            if not isinstance(lesson, Lesson | str | PathLike):
                raise Refusal(f"show_class takes lessons of your own, not {quote(lesson)}.")
        own = [each if isinstance(each, Lesson) else own_lesson(each).lesson for each in given]
        super().__init__("card no-code class")
        self._lessons = CATALOGUE.lessons_by_name(*own, *map(as_own, own))
        self._live = LiveClass(room) if room else None
        self._in_app = {
            n: without_code(e) for n, e in self._lessons.items() if e.level < 3 or not e.number
        }
        self._inbox = Inbox(the_workspace())
        self._pasted = ""  # as it is in the box
        self._revision: object = None  # of the inbox, as it is on show
        self._works: Sequence[HandIn] = ()  # from the inbox or the sample, with notes on the rest
        self._problems: list[str] = []
        self._seats: list[Seat] = []
        self._headed: object = None
        self._lesson = ""  # the one that the teacher picked
        self._shown: tuple[Lesson, Rows] | None = None

        self._hide = Toggle(self, "Hide names", self._hide_names, self._inbox.is_on(HIDE))
        self._rehearse = Toggle(self, "Sample class", self._try_sample)
        upload = Upload(self, "Add files", self._add, LARGEST_UPLOAD, multiple=True)
        self._intake, self._results, self._slide = Column(), Column(), Slide(self, "slide")
        if room:
            room.open()
            codes = Column(Row(self._rehearse, upload), self._intake)
            self._tools = LiveTools(self, room, self._in_app, self._pick_lesson)
            top = [
                live_header(self, addresses, self._hide, codes, self._next_class),
                self._tools,
                self.notice,
            ]
        else:
            tools = self._hide, self._rehearse, upload, Button(self, "Next class", self._next_class)
            top = [Row(*tools), self.notice, self._intake]
        pages = {name: name for name in [*[NOW] * bool(room), *SLIDES]}
        self._pages = Choice(self, "", pages, lambda _: self._turn_page(), next(iter(pages)))
        self._tabs = Row(
            self._pages, Button(self, "Download CSV", self._export), style="row spaced"
        )
        self.hold(
            *top, self._results, self._tabs, self._slide, Text(HONESTY, "small"), notice=False
        )
        the_workspace().look_at(self._live_revision)
        follow(the_workspace(), self._on_change)
        self._on_change()

    def _live_revision(self) -> object:
        """It also changes now and then by itself, since a pupil who does nothing may be stuck."""
        if not self._live:
            return None
        seats = self._live.seats()
        works = self._live.work_in(self._shown[0].name, seats) if self._shown else []
        return self._live.room.orders, seats, [work.entries for work in works], time.time() // 10

    @staticmethod
    def preview() -> Preview:
        shown = f"Then turn the pages, with or without names: {listed(SLIDES, 'and')}."
        return Preview(
            "The class view", f"{HOW}\n\n{shown}", (line_up(-1)._replace(words="A class of frogs"),)
        )

    def _on_change(self) -> None:
        with self.reporting():
            if self.comm and self._inbox.revision() != self._revision:
                self._hide.on = self._inbox.is_on(HIDE)
                self._lay_out()
            elif self.comm and self._live:
                self._show_class()

    def _hide_names(self, on: bool) -> None:
        self._results.fill()  # first, so that no error can leave a name on show
        self._slide.show(())
        try:
            self._inbox.turn(HIDE, on)
        finally:
            self._lay_out()

    def _try_sample(self, on: bool) -> None:
        self._lesson = self._shown[0].name if self._shown else next(iter(self._lessons))
        self._lay_out()

    def _pick_lesson(self, name: str) -> None:
        self._lesson = name
        self._read()

    def _paste(self, text: str) -> None:
        self._inbox.paste(text, self._pasted)
        self._pasted = text
        if self._inbox.pasted == text:
            self._read()
        else:
            self._lay_out()

    def _add(self, files: list[tuple[str, bytes]]) -> None:
        new = [source for name, data in files for source in sources_in(name, data)]
        self._inbox.add_files(new)
        self._rehearse.on = False
        self._lay_out()

    def _remove_files(self, files: list[Source]) -> None:
        self._inbox.remove_files(files)
        self._lay_out()

    def _join(self, on: bool) -> None:
        self._inbox.turn(JOIN, on)
        self._lay_out()

    def _next_class(self) -> None:
        if self._live:
            self._inbox.add_files(self._live.as_codes(self._in_app))
        self._inbox.put_away()
        if self._live:
            self._live.room.next_class()
        self._inbox.turn(HIDE, self._hide.on)
        self._lesson, self._rehearse.on = "", False
        self._lay_out()
        self.notice.say("The earlier hand-ins are put away, not deleted.", "info")

    def _lay_out(self) -> None:
        if self._rehearse.on:
            names = lesson_titles(self._lessons)
            first = self._title(self._lesson)
            menu = Menu(self, "Lesson", list(names), lambda t: self._pick_lesson(names[t]), first)
            self._intake.fill(Row(menu, Text(SIMULATED, "warn")))
        elif self._hide.on:
            self._intake.fill(Text("To paste codes, turn **Hide names** off.", "small"))
        else:
            self._pasted = self._inbox.pasted
            box = Lines(self, "Paste the codes here", self._paste, self._pasted)
            self._intake.fill(Text(HOW), box)
        self._read()

    def _read(self) -> None:
        self._revision = self._inbox.revision()
        if self._rehearse.on:
            sources = sample_sources(self._lessons[self._lesson])
        else:
            sources = [Source("", self._inbox.pasted), *self._inbox.files]
        self._works, problems = find_hand_ins(sources, CATALOGUE.codebook)
        self._problems = [self._problem_words(problem, sources) for problem in problems]
        self._headed = None
        self._show_class()

    def _show_class(self) -> None:
        works, notes = self._works, list(self._problems)
        pupils = Counter(lesson for lesson, _ in {(work.lesson, work.pupil) for work in works})
        notes += [
            f"Work by {counted(count, 'pupil')} is for {quote(name)}, which is not a lesson here. "
            "If it is yours, start again with: pophop teacher --lesson FILE"
            for name, count in pupils.items()
            if name not in self._lessons and name != START_PAGE
        ]
        known = [name for name in self._lessons if pupils[name]]
        # A report holds every lesson so far, and today's is most likely the last of them.
        likeliest = max(reversed(known), key=pupils.__getitem__, default="")
        name = self._lesson if self._lesson in known else likeliest
        live = None if self._rehearse.on else self._live
        self._seats = live.seats() if live else []
        if live:
            busiest = busiest_lesson(live.room, self._seats, self._in_app)
            name = self._lesson or busiest or name or next(iter(self._in_app))
            works = [*works, *live.work_in(name, self._seats)]
            self._tools.show(self._in_app.get(name))
        if self._live:
            set_shown(self._tools, bool(live) and name in self._in_app)
        lesson = self._lessons.get(name)
        own = [work for work in works if work.lesson == name]
        rows = roster(own, self._hide.on, self._inbox.is_on(JOIN))
        notes += [*notes_on_duplicates(rows), *filter(None, [self._inbox.warning])]

        has_namesakes = bool(namesakes(roster(own, True, False)))
        if self._headed != (headed := (name, len(rows), notes, has_namesakes)):
            self._headed = headed
            known = list(dict.fromkeys([*known, *[name] * bool(lesson)]))
            self._results.fill(
                *self._heading(lesson, rows, known), *self._notes(notes, has_namesakes)
            )
        if self._shown and self._shown[0] is not lesson:
            self._slide.show(())  # which closes any answer that is on show
        self._shown = (lesson, rows) if lesson else None
        self._show_page()

    def _problem_words(self, problem: Problem, sources: Sequence[Source]) -> str:
        where = problem.source or "Pasted text"
        if self._hide.on and problem.source:
            where = f"File {[source.name for source in sources].index(problem.source)}"
        excerpt = f" ({problem.excerpt}…)" if problem.excerpt and not self._hide.on else ""
        return f"{where}{', ' * bool(problem.place)}{problem.place}{excerpt}: {problem.words}"

    def _heading(self, lesson: Lesson | None, rows: Rows, known: list[str]) -> Iterator[Widget]:
        if not self._rehearse.on and (files := self._inbox.files):
            added = Text(f"{counted(len(files), 'file')} added.", "small")
            yield Row(added, Button(self, "Take the files out", lambda: self._remove_files(files)))
        if len(known) > 1 and lesson:
            options = {self._title(name): name for name in known}
            yield Choice(self, "Which lesson?", options, self._pick_lesson, lesson.name)
        if lesson:
            pupils = counted(len(rows), "simulated pupil" if self._rehearse.on else "pupil")
            yield Text(f"{self._title(lesson.name)} ({pupils})", "title live")

    def _title(self, name: str) -> str:
        return next(title for title, own in lesson_titles(self._lessons).items() if own == name)

    def _notes(self, notes: list[str], has_namesakes: bool) -> Iterator[Widget]:
        if notes:
            text = Text(style="small scroll notes")
            text.show_html("".join(f"<p>{escape(note)}</p>" for note in notes), "warn")
            yield text
        if has_namesakes:
            yield Row(Toggle(self, "One name is one pupil", self._join, self._inbox.is_on(JOIN)))

    def _turn_page(self) -> None:
        self._slide.show(())
        self._show_page()

    def _show_page(self) -> None:
        set_shown(self._tabs, self._shown is not None)
        self._slide.show(self._page_pieces(*self._shown) if self._shown else ())

    def _page_pieces(self, lesson: Lesson, rows: Rows) -> Iterable[Piece]:
        if self._live and self._pages.value == NOW:
            places = {seat.pupil: seat.place for seat in self._seats}
            as_shown = self._in_app.get(lesson.name, lesson)
            return now_slide(as_shown, rows, places, self._live.room.orders, time.time())
        pieces, nothing = SLIDES[str(self._pages.value)]
        return list(pieces(lesson, rows)) or [said(nothing, tone="info")]

    def _export(self) -> None:
        if self._shown:
            lesson, rows = self._shown
            whose = "simulated" if self._rehearse.on else "class"
            self.download(f"{whose}-{lesson.name}.csv", grid_csv(lesson, rows))
