"""The pupils at one device. Each has a folder of journals in its store, and work never moves.

02-the-lesson.json                  whoever came first, without a name
pupils/<name>/02-the-lesson.json    a pupil with a name
unnamed-<id>/02-the-lesson.json     a later pupil without one; put-away-<date>/ is read likewise
"""

import secrets
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import PurePosixPath

from .journal import owner_in
from .names import LONGEST_NAME, name_key
from .store import Store

NAME_FILE = "name.txt"
SIGNATURE = "signature"  # the journal that holds the name on a pupil's hand-ins
CLASS_FOLDER = "class/"  # the teacher's, and no pupil's
_FOLDERS = ("", "pupils/*/", "unnamed-*/", "put-away-*/")


def named_folder(name: str) -> str:
    key = name_key(name)
    letters = "".join(letter for letter in key if letter.isascii() and letter.isalnum())
    return f"pupils/{letters}-{digest(key, 8)}/"


def new_folder() -> str:
    return f"unnamed-{secrets.token_hex(4)}/"


def is_folder(folder: str) -> bool:
    """Whether it is one of the folders above, and so cannot lead out of the store."""
    if {".", "\\", "\0"} & set(folder):
        return False
    path = PurePosixPath(f"/{folder}x")
    return path.name == "x" and any(path.match(f"/{pattern}x") for pattern in _FOLDERS)


def folders_in(store: Store) -> list[str]:
    """Every folder that holds a journal or a name."""
    patterns = [*(f"{folder}*.json" for folder in _FOLDERS), f"pupils/*/{NAME_FILE}"]
    files = (name for pattern in patterns for name in _names(store, pattern))
    folders = {file.removesuffix(PurePosixPath(file).name) for file in files}
    return sorted(filter(is_folder, folders))


def has_names(store: Store) -> bool:
    return bool(_names(store, "pupils/*/*"))


def has_taken_turns(store: Store) -> bool:
    return has_names(store) or bool(_names(store, "unnamed-*/*"))


def put_away_at(folder: str) -> float:
    """The time in the name of a put-away folder; 0 for any other."""
    with suppress(ValueError):
        return time.mktime(time.strptime(folder[:26], "put-away-%Y-%m-%d-%H%M%S"))
    return 0


def lessons_in(store: Store, folder: str) -> list[str]:
    return [PurePosixPath(name).stem for name in _names(store, f"{folder}*.json")]


def name_of(store: Store, folder: str) -> str:
    """The pupil's name, from its own file or, if that was never written, from a journal."""
    if folder.startswith("pupils/"):
        with suppress(OSError):
            written = (store.read(folder + NAME_FILE) or b"").decode(errors="replace")
            owners = (owner_in(store.read(name)) for name in _names(store, f"{folder}*.json"))
            return (written or next(filter(None, owners), ""))[: 2 * LONGEST_NAME]
    return ""


def digest(text: str, length: int) -> str:
    return sha256(text.encode()).hexdigest()[:length]


def _names(store: Store, pattern: str) -> list[str]:
    with suppress(OSError):
        return store.names(pattern)
    return []
