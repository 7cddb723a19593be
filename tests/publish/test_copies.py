import errno
import json
import re
import shutil
from pathlib import Path

import nbformat
import pytest
from nbformat.sign import NotebookNotary
from nbformat.v4 import new_code_cell, new_notebook, new_output

from pophop_widgets.publish.copies import MANIFEST, WIDGET_OUTPUT, copy_lessons, shipped_lessons

SAMPLES = Path(__file__).parents[1] / "samples"
NAME = "01-dice.ipynb"
KEPT = f"Kept {NAME}, which you have changed."
KEPT_OLD = f"{KEPT} For the newest version, rename yours and run this again."


class Kit:
    """A kit of one lesson, and a pupil's folder."""

    def __init__(self, root):
        self.source, self.folder = root / "kit", root / "Zoë's" / "lessons"
        self.lesson, self.copy = self.source / NAME, self.folder / NAME
        self.source.mkdir()
        self.release("roll()")

    def release(self, source, **metadata):
        cell = new_code_cell(source, id="only", metadata=metadata)
        nbformat.write(new_notebook(cells=[cell]), self.lesson)

    def hand_out(self):
        return copy_lessons(self.folder, self.source)

    def save(self, source=None, shows="text/plain"):
        """As a pupil who runs the copy to its end, perhaps after typing in it."""
        notebook = nbformat.read(self.copy, 4)
        cell = notebook.cells[0]
        cell.source = source or cell.source
        cell.outputs = [new_output("display_data", {shows: {} if "json" in shows else "4"})]
        notebook.cells.append(new_code_cell())
        nbformat.write(notebook, self.copy)
        return self.copy.read_bytes()

    def is_fresh(self):
        return self.copy.read_bytes() == self.lesson.read_bytes()

    def is_trusted(self):
        with NotebookNotary() as notary:
            return notary.check_signature(nbformat.read(self.copy, 4))


@pytest.fixture
def kit(tmp_path):
    kit = Kit(tmp_path)
    assert kit.hand_out() == []
    return kit


def test_a_first_copy_is_exact_and_trusted(kit):
    assert kit.is_fresh()
    assert kit.is_trusted()


def test_teachers_notebooks_stay_behind_and_the_pupils_own_files_stay_put(kit):
    (kit.source / "teacher").mkdir()
    shutil.copy(kit.lesson, kit.source / "teacher" / "class.ipynb")
    (kit.folder / "mine.ipynb").write_text("mine")
    kit.hand_out()
    assert {path.name for path in kit.folder.iterdir()} == {NAME, MANIFEST, "mine.ipynb"}


def test_a_deleted_lesson_comes_back(kit):
    kit.copy.unlink()
    kit.hand_out()
    assert kit.is_fresh()


def test_a_lesson_that_was_only_run_keeps_its_outputs(kit):
    saved = kit.save()
    assert kit.hand_out() == []
    assert kit.copy.read_bytes() == saved


def test_dead_widgets_are_cleared_from_a_lesson_that_was_only_run(kit):
    kit.save(shows=WIDGET_OUTPUT)
    assert kit.hand_out() == []
    assert kit.is_fresh()


@pytest.mark.parametrize("change", [{"source": "roll(2)"}, {"source": "roll()", "editable": False}])
def test_an_update_reaches_a_lesson_that_was_only_run(kit, change):
    kit.save()
    kit.release(**change)
    assert kit.hand_out() == [f"Updated {NAME}."]
    assert kit.is_fresh()
    assert kit.is_trusted()
    assert kit.hand_out() == []


def test_a_changed_lesson_is_kept_as_it_is_and_untrusted(kit):
    saved = kit.save("roll(my_die)")
    assert kit.hand_out() == [KEPT]
    assert kit.copy.read_bytes() == saved
    assert not kit.is_trusted()


def test_dead_widgets_are_cleared_from_a_changed_lesson(kit):
    kit.save("roll(my_die)", shows=WIDGET_OUTPUT)
    assert kit.hand_out() == [KEPT]
    cell = nbformat.read(kit.copy, 4).cells[0]
    assert (cell.source, cell.outputs) == ("roll(my_die)", [])


def test_a_dead_widgets_still_stays_in_a_changed_lesson(kit):
    book = nbformat.reads(kit.save("roll(my_die)", shows=WIDGET_OUTPUT), 4)
    book.cells[0].outputs[0].data["text/plain"] = "A die"
    nbformat.write(book, kit.copy)
    assert kit.hand_out() == [KEPT]
    assert [out.data for out in nbformat.read(kit.copy, 4).cells[0].outputs] == [
        {"text/plain": "A die"}
    ]


def test_every_update_of_a_changed_lesson_leaves_an_old_copy_and_one_link_to_it(kit):
    kit.save("roll(my_die)")
    for number in 1, 2:
        before, old_copy = nbformat.read(kit.copy, 4), kit.folder / f"01-dice-old-{number}.ipynb"
        kit.release(f"roll({number})")
        assert old_copy.name in kit.hand_out()[0]
        assert nbformat.read(old_copy, 4) == before
        text = kit.copy.read_text("utf-8")
        assert re.findall(r"\]\((.*?)\)", text) == [old_copy.name]
        assert re.findall(r"roll\((.*?)\)", text) == ["my_die", str(number)]
        assert kit.hand_out() == [KEPT]


def test_a_changed_lesson_stays_whole_if_its_old_copy_cannot_be_written(kit, monkeypatch):
    def disk_full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    saved = kit.save("roll(my_die)")
    kit.release("roll(2)")
    monkeypatch.setattr("os.fsync", disk_full)
    with pytest.raises(ValueError, match="No space"):
        kit.hand_out()
    assert kit.copy.read_bytes() == saved


@pytest.mark.parametrize("data", [b"", b"my notes", b"[]", b'{"cells": [1]}', b"\xff\xfe\xff"])
def test_a_damaged_copy_is_kept(kit, data):
    kit.copy.write_bytes(data)
    assert kit.hand_out() == [KEPT]
    kit.release("roll(2)")
    assert kit.hand_out() == [KEPT_OLD]
    assert kit.copy.read_bytes() == data


@pytest.mark.parametrize(
    "manifest", ["{", '{"format": "pophop lesson list", "version": 1, "copied": {"a": 1}}']
)
def test_with_a_damaged_manifest_whatever_differs_is_kept(kit, manifest):
    (kit.folder / MANIFEST).write_text(manifest)
    kit.release("roll(2)")
    assert kit.hand_out() == [KEPT_OLD]
    assert not kit.is_fresh()


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_of_the_manifest_lets_an_update_through(kit, version):
    shutil.copy(SAMPLES / f"lesson-list-v{version}.json", kit.folder / MANIFEST)
    kit.release("roll(2)")
    assert kit.hand_out() == [f"Updated {NAME}."]


def test_a_pupils_code_is_carried_over_from_a_notebook_of_the_first_release(tmp_path):
    name, mine = "10-which-die.ipynb", "    return prior  # my first try"
    theirs = nbformat.read(SAMPLES / "lesson-10-v1.json", 4)
    (cell,) = (cell for cell in theirs.cells if "def belief(" in cell.source)
    cell.source = cell.source.replace("    ...", mine)
    nbformat.write(theirs, tmp_path / name)
    listed = json.loads((SAMPLES / "lesson-list-v1.json").read_bytes())
    listed["copied"] = {name: listed["copied"][NAME]}
    (tmp_path / MANIFEST).write_text(json.dumps(listed))
    (tmp_path / "kit").mkdir()
    shutil.copy(shipped_lessons() / name, tmp_path / "kit")

    assert "with your changes in it" in copy_lessons(tmp_path, tmp_path / "kit")[0]
    cells = [each.source for each in nbformat.read(tmp_path / name, 4).cells]
    assert [source for source in cells if '"belief", belief)' in source] == [cell.source]
    assert not any("to wake this part" in source for source in cells)


def test_a_folder_that_cannot_be_made(kit):
    with pytest.raises(ValueError, match=r"cannot be copied to .* Name another folder"):
        copy_lessons(kit.copy, kit.source)
    assert kit.is_fresh()
