"""The pages to print, also as PDFs if this computer has Chromium."""

import os
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ...support.chromium import find_chromium
from ...teaching.lesson import Lesson
from ..printing import INDEX, index_page, pages_to_print

SECONDS = 60
QUIET = (
    *("--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking"),
    *("--disable-component-update", "--disable-sync", "--no-pdf-header-footer"),
)


def write_paper(folder: Path, own: Sequence[Lesson], answers: bool) -> bool:
    """Whether there are PDFs."""
    pages = pages_to_print(own, answers)
    folder.mkdir()
    for name, page in pages.items():
        (folder / name).write_text(page, "utf-8")
    files, chromium = [folder / name for name in pages], find_chromium(shell=True)
    has_pdfs = bool(chromium) and _write_pdf(str(chromium), files[0])
    if has_pdfs:
        with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
            list(pool.map(partial(_write_pdf, str(chromium)), files[1:]))
    names = [file.name for file in folder.iterdir()]
    (folder / INDEX).write_text(index_page(names, own), "utf-8")
    return has_pdfs


def _write_pdf(chromium: str, page: Path) -> bool:
    pdf = page.with_suffix(".pdf")
    as_root = ["--no-sandbox"] * (hasattr(os, "geteuid") and os.geteuid() == 0)
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        options = *QUIET, *as_root, f"--user-data-dir={profile}", f"--print-to-pdf={pdf}"
        with suppress(OSError, subprocess.TimeoutExpired):
            subprocess.run(
                [chromium, *options, page.as_uri()], capture_output=True, timeout=SECONDS
            )
    if pdf.exists() and b"%%EOF" not in pdf.read_bytes()[-16:]:
        pdf.unlink()
    return pdf.exists()
