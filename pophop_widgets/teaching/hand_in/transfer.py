"""Making hand-ins from a pupil's journals, and bringing them back at another device."""

import re
import secrets
import time
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from ...support.refusal import Refusal
from ...support.words import counted, listed, quote
from ..journals.folders import SIGNATURE
from ..journals.journal import Entries, Entry
from ..journals.merging import with_writing
from ..journals.names import name_key, tidy_name
from ..journals.workspace import Workspace
from ..lesson import START_PAGE, Exercise, Lesson, Task
from .codebook import Codebook
from .codes import FIELDS, TAG_BITS, WRITING, HandIn, Pupil, valid_fields
from .finding import Problem, Source, find_hand_ins
from .real_rolls import with_tally
from .report import title_of

_FILE_NAME = re.compile(r"\w[\w ,'()&+.-]{0,99}")


def set_hand_in_name(workspace: Workspace, name: str, tag: int | None = None) -> Pupil:
    """Hand in under this name from now on. A pupil keeps the first tag that they are given."""

    def edit(entries: Entries) -> Entries:
        tags = (entries.get("pupil", {}).get("tag"), tag, secrets.randbits(TAG_BITS))
        first = next(t for t in tags if type(t) is int and not t >> TAG_BITS)
        return {"pupil": Pupil(tidy_name(name), first)._asdict()}

    journal = workspace.journal(SIGNATURE)
    workspace.save(journal, edit)
    return Pupil(**journal.get("pupil"))


def hand_ins(workspace: Workspace, lessons: Iterable[str]) -> list[HandIn]:
    pupil, now = set_hand_in_name(workspace, workspace.signed_name()), int(time.time())
    return [HandIn(pupil, now, name, workspace.journal(name).entries(), True) for name in lessons]


def all_hand_ins(workspace: Workspace, first: str) -> list[HandIn]:
    others = {journal.lesson for journal in workspace.journals()} - {first}
    return hand_ins(workspace, [first, *sorted(others)])


class ReturnedWork(NamedTuple):
    works: list[HandIn]  # one pupil's, the latest first
    problems: list[Problem]

    @property
    def name(self) -> str:
        return self.works[0].pupil.name


def read_own_work(sources: Iterable[Source], codebook: Codebook) -> ReturnedWork:
    works, problems = find_hand_ins(sources, codebook)
    if not works:
        raise Refusal(
            problems[0].words if problems else "Paste your code first, or pick your report."
        )
    works.sort(key=lambda work: (work.made, work.is_whole), reverse=True)
    if not all(_are_one(works[0].pupil, *work.pupil) for work in works):
        raise Refusal("That holds the work of more than one pupil. Use only your own.")
    for work in works:
        if not _FILE_NAME.fullmatch(work.lesson) or work.lesson.casefold() == SIGNATURE:
            raise Refusal(f"{quote(work.lesson)} is not a lesson, so nothing was brought back.")
    return ReturnedWork(works, problems)


def has_unsigned_work(workspace: Workspace) -> bool:
    return not workspace.signed_name() and any(j.lesson != START_PAGE for j in workspace.journals())


def bring_back(workspace: Workspace, brought: ReturnedWork, lessons: Mapping[str, Lesson]) -> str:
    """Add the work to the pupil's journals, and say what happened."""
    works, problems = brought
    _check_owner(workspace, works[0].pupil)
    before = {work.lesson: workspace.journal(work.lesson).entries() for work in works}
    kept: set[tuple[str, str]] = set()
    try:
        set_hand_in_name(workspace, workspace.signed_name() or brought.name, works[0].pupil.tag)
        for work in works:
            clashes = _add(workspace, work, lessons.get(work.lesson))
            kept |= {(work.lesson, key) for key in clashes if before[work.lesson].get(key)}
    finally:
        workspace.refresh()
    titles = [title_of(name, lessons) for name in sorted(before)]
    words = f"Welcome back, {brought.name}. Your work is here: {listed(titles, 'and')}"
    words += "" if words.endswith((".", "?", "!")) else "."
    if kept:
        words += f" You had other work here on {counted(len(kept), 'part')}, and that was kept."
    if not all(any(w.is_whole for w in works if w.lesson == name) for name in before):
        words += " Written reasons, functions and games come back only from a report."
    return words + (f" One thing was left out: {problems[0].words}" if problems else "")


def _check_owner(workspace: Workspace, pupil: Pupil) -> None:
    here = workspace.signed_name()
    if here and not _are_one(pupil, here, workspace.journal(SIGNATURE).get("pupil").get("tag")):
        raise Refusal(
            f"That is the work of {pupil.name}, and the work here belongs to {here}. "
            "Press “Not you?” and give your name first."
        )


def _are_one(pupil: Pupil, name: str, tag: object) -> bool:
    return name_key(pupil.name) == name_key(name) or pupil.tag == tag


def _add(workspace: Workspace, work: HandIn, lesson: Lesson | None) -> set[str]:
    """Merge one hand-in. Gives the keys where the journal has different work, which is kept."""
    clashes = set()

    def edit(entries: Entries) -> Entries:
        for key, brought in work.entries.items():
            here, brought = with_tally(entries.get(key, {})), with_tally(brought)
            part = lesson and lesson.keyed.get(key)
            if part and not isinstance(part, Task):
                own = {n: value for n, value in brought.items() if n not in FIELDS | WRITING}
                brought = own | valid_fields(brought)
            if _continues(brought, here):
                typing = here.get("draft") not in (None, "", *valid_fields(here).get("tries", []))
                draft = {"draft": here["draft"]} if typing and not brought.get("done") else {}
                entries[key] = with_writing(with_writing(here | brought | draft, brought), here)
                continue
            entries[key] = with_writing(here, brought)
            if brought.get("done") and isinstance(part, Task | Exercise):
                entries[key]["done"] = True
            if not _continues(here, brought):
                clashes.add(key)
        return entries

    workspace.save(workspace.journal(work.lesson), edit)
    return clashes


def _continues(later: Entry, earlier: Entry) -> bool:
    """Whether all the work in the earlier entry is in the later one too."""
    return all(
        later.get(name) == value
        or _has_grown(name, valid_fields(later).get(name), valid_fields(earlier).get(name))
        for name, value in earlier.items()
        if name != "draft" and (value or name == "first")
    )


def _has_grown(name: str, later: Any, earlier: Any) -> bool:
    if not later or not earlier:
        return False
    if name == "tries":
        rest = iter(later)
        return later[0] == earlier[0] and all(answer in rest for answer in earlier)
    if name == "tally":
        return all(later.get(outcome, 0) >= count for outcome, count in earlier.items())
    return bool(
        later >= earlier if name == "hints" else name == "text" and later.startswith(earlier)
    )
