"""Putting a finished site into its folder, in place of an earlier one and of nothing else."""

import json
import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from tempfile import mkdtemp

from ...support.files import read_limited, read_versioned
from ...support.refusal import Refusal

MANIFEST = ".pophop-site.json"  # a digest of each file that the build wrote
VERSION = 1
LARGEST_MANIFEST = 10_000_000
FRONT_DOORS = "index.html", "edition.txt", "offline.js"  # these go last: they lead to the rest


def check_room(folder: Path, names: Iterable[str]) -> list[str]:
    """Refuse if one of these names, or of the earlier site's, holds a file that is not ours.

    Gives the earlier site's names.
    """
    if os.path.lexists(folder) and not folder.is_dir():
        raise Refusal(f"{folder} is not a folder. Name a new folder, or an earlier site's.")
    written = _read_manifest(folder)
    earlier = {path.partition("/")[0] for path in written}
    for name in sorted({*names, *earlier}):
        for file in _files(folder / name):
            path = file.relative_to(folder).as_posix()
            if file.is_symlink() or written.get(path) != digest_of(file):
                raise Refusal(
                    f"{file} is in the way: pophop did not write it, or it has been changed "
                    "since. Nothing was written. Move it, or name another folder."
                )
    return sorted(name for name in (*earlier, MANIFEST) if (folder / name).exists())


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """A hidden folder to fill, on the same disk. It is gone afterwards, whatever happens."""
    made = [each for each in (folder, *folder.parents) if not each.exists()]
    folder.mkdir(parents=True, exist_ok=True)
    draft = Path(mkdtemp(prefix=".pophop-draft-", dir=folder))
    try:
        yield draft
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        for each in made:
            with suppress(OSError):  # it holds the site
                each.rmdir()


def put_in_place(site: Path, folder: Path) -> None:
    """Only renames, so it takes a moment. If one fails, all are undone."""
    files = {file.relative_to(site).as_posix(): digest_of(file) for file in _files(site)}
    stored = {"format": "pophop site", "version": VERSION, "files": files}
    names = sorted((each.name for each in site.iterdir()), key=FRONT_DOORS.__contains__)
    earlier = check_room(folder, names)
    (site / MANIFEST).write_text(json.dumps(stored, indent=0), "utf-8")
    (aside := site.with_name("earlier")).mkdir()
    moves = [(folder / name, aside / name) for name in earlier]
    moves += [(site / name, folder / name) for name in (MANIFEST, *names)]
    done = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException:
        for source, target in reversed(done):
            target.rename(source)
        raise


def digest_of(*files: Path) -> str:
    digest = sha256()
    for file in files:
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def _files(path: Path) -> list[Path]:
    found = [path] if path.is_symlink() else [path, *sorted(path.rglob("*"))]
    return [each for each in found if each.is_symlink() or each.is_file()]


def _read_manifest(folder: Path) -> dict[str, str]:
    if not os.path.lexists(folder / MANIFEST):
        return {}
    try:
        data = read_limited(folder / MANIFEST, LARGEST_MANIFEST)
        files = read_versioned(data, "site", [VERSION]).get("files")
        if not isinstance(files, dict) or not all(map(_is_inside, files)):
            raise Refusal("It is damaged.")
    except Refusal as problem:
        raise Refusal(
            f"{folder / MANIFEST} should list the earlier site's files, and cannot be used. "
            f"{problem} Nothing was written. Name a new folder."
        ) from None
    return files


def _is_inside(path: str) -> bool:
    top = path.partition("/")[0]
    return top not in ("", ".", "..") and not {"\\", ":", "\0"} & set(top)
