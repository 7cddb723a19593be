"""A pupil's real rolls as a tally. Each outcome names its die, so that no class pools two dice."""

from collections.abc import Mapping
from typing import Any

from ...engine.dice import ACTION_DIE, NUMBER_DIE, Die
from ...pictures.dice import face_words

KEY = "sheet"  # of the task that brings them in
DICE = {"Number die": NUMBER_DIE, "Action die": ACTION_DIE, "Plain die": Die(range(1, 7))}


def outcomes(die: str) -> dict[Any, str]:
    """Each face's name in a tally."""
    return {face: f"{die}: {face_words(face)}" for face in DICE[die]}


def with_tally(entry: Mapping[str, Any]) -> dict[str, Any]:
    """Upgrade an entry from version 0.1.0, which kept `die`, `counts` and `source` instead."""
    die, counts = entry.get("die"), entry.get("counts")
    if not (isinstance(die, str) and die in DICE and isinstance(counts, list)):
        return dict(entry)
    tally = dict(zip(outcomes(die).values(), counts, strict=False))
    rest = {name: value for name, value in entry.items() if name not in ("die", "counts", "source")}
    return {"tally": tally, "origin": entry.get("source")} | rest


def kept_counts(entry: Mapping[str, Any]) -> tuple[str, dict[Any, int]] | None:
    """The die's name and the count of each face, if the entry has any."""
    tally = with_tally(entry).get("tally", {})
    for die in DICE:
        counts = {face: tally.get(name, 0) for face, name in outcomes(die).items()}
        if any(counts.values()):
            return die, counts
    return None
