"""Merging two versions of an entry, so that nothing the pupil wrote in either is lost."""

from collections.abc import Mapping
from typing import Any

CLASHED = "clashed"  # the field that lists the texts for which there was no room


def with_change(
    stored: Mapping[str, Any], old: Mapping[str, Any], new: Mapping[str, Any]
) -> dict[str, Any]:
    """A change from `old` to `new`, made late. If another came first, only its writing is added."""
    return dict(new) if stored == old else with_writing(stored, new)


def with_writing(here: Mapping[str, Any], other: Mapping[str, Any]) -> dict[str, Any]:
    """`here` plus the other's texts. One that extends ours replaces it; any other is a clash."""
    kept, clashed = dict(here), clashed_texts(other)
    tried = here["tries"] if isinstance(here.get("tries"), list) else []
    for name in ("text", "draft"):
        old, new = _text(here, name), _text(other, name)
        if old.startswith(new) or new in tried:
            continue
        is_closed = name == "draft" and here.get("done")
        if (new.startswith(old) or old in tried) and not is_closed:
            kept[name] = new
        else:
            clashed.append(new)
    old, new = code_in(here).strip(), code_in(other).strip()
    if new not in old:
        if old in new:
            kept |= {name: other[name] for name in ("source", "cell") if name in other}
        else:
            clashed.append(code_in(other))
    in_place = {_text(kept, "text"), _text(kept, "draft"), code_in(kept)}
    if added := [text for text in clashed if text.strip() and text not in in_place]:
        kept[CLASHED] = list(dict.fromkeys([*clashed_texts(here), *added]))
    return kept


def code_in(entry: Mapping[str, Any]) -> str:
    """An exercise's whole cell, or only its function if that is all that was kept."""
    return _text(entry, "cell") or _text(entry, "source")


def clashed_texts(entry: Mapping[str, Any]) -> list[str]:
    texts = entry.get(CLASHED)
    return [text for text in texts if isinstance(text, str)] if isinstance(texts, list) else []


def _text(entry: Mapping[str, Any], name: str) -> str:
    text = entry.get(name)
    return text if isinstance(text, str) else ""
