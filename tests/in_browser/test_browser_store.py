"""The store, against a twin of storage.js. The real one is met in tests/browser/site/."""

import asyncio
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pophop_widgets.curriculum import lessons_without_code
from pophop_widgets.curriculum.stepping.course_view import CourseView
from pophop_widgets.in_browser.store import FULL, REFUSED, BrowserStore
from pophop_widgets.in_browser.wire import Wire
from pophop_widgets.teaching.journals import workspace as workspaces
from pophop_widgets.teaching.journals.journal import Journal, entries_in
from pophop_widgets.teaching.journals.merging import clashed_texts
from tests.hands import labels, words

NAME = "02-lesson.json"


class Database:
    def __init__(self):
        self.files, self.error = {}, None

    async def exchange(self, text):
        await asyncio.sleep(0)
        request = json.loads(text)
        since, changes = request["since"], request["changes"]
        latest = max((revision for _, revision in self.files.values()), default=0)
        if latest < since:
            return json.dumps({"emptied": True})
        if latest > since:
            theirs = {name: text for name, (text, at) in self.files.items() if at > since}
            return json.dumps({"revision": latest, "theirs": theirs})
        if self.error and changes:
            return json.dumps({"error": self.error})
        self.files |= {name: (text, since + 1) for name, text in changes.items()}
        return json.dumps({"revision": since + bool(changes)})

    def entries(self, name=NAME):
        return entries_in(self.files[name][0].encode())

    def tab(self):
        return BrowserStore(self.exchange)


def put(store, key, **entry):
    Journal(store, NAME).change(lambda _: {key: entry})


def catch_up(*stores):
    for store in stores:
        asyncio.run(store.catch_up())


@pytest.fixture
def database():
    return Database()


def test_a_new_tab_has_what_another_kept_and_not_what_it_moved(database):
    first, second = database.tab(), database.tab()
    put(first, "guess", guess="7")
    first.write("pupils/zoe/name.txt", "Zoë".encode(), {})
    catch_up(first, second)
    assert second.files == first.files
    Journal(first, NAME).put_away()
    catch_up(first, second)
    assert NAME not in second.files
    assert second.files == first.files


def test_two_tabs_that_write_at_once_keep_both_texts(database):
    first, second = database.tab(), database.tab()
    put(first, "because", text="Luck")
    put(second, "because", text="The die")
    put(second, "guess", guess="7")
    catch_up(first, second, first)
    kept = database.entries()
    assert (kept["because"]["text"], clashed_texts(kept["because"])) == ("Luck", ["The die"])
    assert kept["guess"] == {"guess": "7"}
    assert first.files == second.files


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from(["write", "send", "full", "room"]))))
def test_no_answer_is_lost_however_tabs_and_failures_take_turns(moves):
    database = Database()
    tabs, written = [database.tab() for _ in range(3)], {}
    for number, (tab, move) in enumerate([(0, "write"), *moves]):
        if move == "write":
            put(tabs[tab], str(number), tries=[tab])
            written[str(number)] = {"tries": [tab]}
        elif move == "send":
            catch_up(tabs[tab])
        else:
            database.error = "QuotaExceededError" if move == "full" else None
    database.error = None
    catch_up(*tabs, *tabs)
    assert database.entries() == written
    assert all(Journal(tab, NAME).entries() == written and not tab.trouble for tab in tabs)


def test_a_journal_from_a_newer_site_is_left_whole_and_ours_is_kept_beside_it(database):
    tab, newer = database.tab(), json.dumps({"format": "pophop journal", "version": 99})
    put(tab, "guess", guess="7")
    database.files[NAME] = newer, 1
    catch_up(tab)
    assert database.files.pop(NAME)[0] == newer
    assert [database.entries(name) for name in database.files] == [{"guess": {"guess": "7"}}]


def test_an_open_tab_puts_its_work_back_into_a_database_that_was_emptied(database):
    tab = database.tab()
    put(tab, "guess", guess="7")
    catch_up(tab)
    database.files.clear()
    catch_up(tab)
    assert database.entries() == {"guess": {"guess": "7"}}


@pytest.mark.parametrize("page", ["00-start", "02-out-to-get-me"])
@pytest.mark.parametrize(
    ("error", "reason"), [("QuotaExceededError", FULL), ("SecurityError", REFUSED)]
)
def test_trouble_is_told_before_any_work_with_the_report_until_it_ends(
    database, monkeypatch, page, error, reason
):
    database.error, store = error, database.tab()
    asyncio.run(store.open())
    workspace = workspaces.Workspace(store, is_app=True)
    store.on_news = workspace.refresh
    monkeypatch.setattr(workspaces, "_given", None)
    workspaces.work_in(workspace)
    view = CourseView(lessons_without_code(), page)
    assert reason in words(view)
    assert "saved as you go" not in words(view)
    assert "Download my report" in labels(view)

    database.error = None
    catch_up(store)
    assert reason not in words(view)
    assert "saved as you go" in words(view)


@pytest.mark.parametrize("error", [None, "QuotaExceededError"])
def test_the_page_hears_of_a_save_only_once_it_is_kept_or_has_failed(database, monkeypatch, error):
    monkeypatch.setattr("comm.create_comm", None)  # a wire takes it over
    database.error, heard = error, []

    async def answer():
        wire = Wire(lambda text, _: heard.append((json.loads(text)["isKept"], [*database.files])))
        wire.store = database.tab()
        put(wire.store, "guess", guess="7")
        wire.send("idle")
        while not heard:
            await asyncio.sleep(0)

    asyncio.run(answer())
    assert heard == [(False, []) if error else (True, [NAME])]
