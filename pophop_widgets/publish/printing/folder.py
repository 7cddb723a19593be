"""Writing pages into a folder without harming anything that is there."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from ...support.files import read_limited, write_atomically
from ...support.refusal import Refusal
from ..copies import check_away_from_pupils

STAMP = "<!-- pophop page, version 1, {} -->\n"  # the last line, with a digest of all the others
LARGEST_PAGE = 20_000_000


def write_pages(folder: Path, pages: Mapping[str, str]) -> None:
    """Nothing is written if any page would replace a file that is not exactly as we left it."""
    check_away_from_pupils(folder, "the keys show the answers")
    try:
        for name in pages:
            if not _is_ours_or_free(folder / name):
                raise Refusal(
                    f"{folder / name} is in the way: pophop did not write it, or it has been "
                    "changed since. Nothing was written. Rename it, or name another folder."
                )
        folder.mkdir(parents=True, exist_ok=True)
        for name, page in pages.items():
            write_atomically(folder / name, _stamped(page.encode()))
    except OSError as error:
        raise Refusal(
            f"The pages cannot be written to {folder}: {error.strerror}. Name another folder."
        ) from error


def _stamped(page: bytes) -> bytes:
    return page + STAMP.format(sha256(page).hexdigest()).encode()


def _is_ours_or_free(path: Path) -> bool:
    if path.is_symlink() or not path.is_file():
        return not (path.is_symlink() or path.exists())
    try:
        found = read_limited(path, LARGEST_PAGE)
    except ValueError:
        return False
    return found == _stamped(found[: -len(_stamped(b""))])
