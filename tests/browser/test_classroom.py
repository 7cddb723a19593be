"""The whole story, on real servers: answering, losing a server, handing in, the class view."""

import csv
import json
import sys
from collections import Counter

from playwright.sync_api import expect

from pophop_widgets.curriculum import lesson_numbered
from tests.browser.lab import Lab
from tests.browser.player import press_enter
from tests.browser.pupil import unfold
from tests.browser.server import Server

LESSON = lesson_numbered(2)
REASON = "No, because <ten> rolls are too few."
TEACHER = [
    *(sys.executable, "-m", "pophop_widgets", "teacher", "{root}", "--no-browser"),
    *("--ip=127.0.0.1", "--port={port}", "--LabApp.expose_app_in_browser=True"),
]


def press(where, label):
    """By key, since a second click on the same spot would be taken for a double tap."""
    press_enter(where.get_by_role("button", name=label, exact=True))


class Pupil:
    def __init__(self, lab):
        self.lab = lab
        lab.open(lab.copy_lesson("02"), reduced_motion=True)
        lab.run_all()
        unfold(lab)
        self.page = lab.page
        self.finish = self.page.locator(".ph-card", has_text="Get my code")

    def card(self, key):
        asked = LESSON.keyed[key].words()[0].replace("**", "")
        return self.page.locator(".ph-card", has_text=asked).first

    def guess_and_roll(self, guess):
        """Gives the ten rolls, as the journal has them."""
        press(self.card("guess"), guess)
        press(self.card("guess"), "Lock in my guess")
        for roll in range(1, 11):
            press(self.card("ten"), "Roll")
            expect(self.card("ten")).to_contain_text(f"Roll {roll}:" if roll < 10 else "You got")
        files = self.lab.folder.rglob(f"{LESSON.name}.json")
        journal = json.loads(max(files, key=lambda file: file.stat().st_mtime).read_bytes())
        return Counter(face.upper() for face in journal["entries"]["ten"]["rolls"])

    def answer(self, key, text, reply):
        self.card(key).get_by_role("textbox").fill(text)
        press(self.card(key), "Check")
        expect(self.card(key)).to_contain_text(reply)

    def code(self, name=None):
        press(self.finish, "Get my code")
        if name:
            self.finish.get_by_role("textbox").fill(name)
            press(self.finish, "OK")
        expect(self.finish.locator("samp")).to_contain_text("HOP-")
        return self.finish.locator("samp").text_content()


def test_three_pupils_answer_lesson_2_and_the_teacher_sees_what_they_did(lab, browser, tmp_path):
    rolls = {}

    # Ann hands in, carries on, and hands in again. Her page has no clipboard API, as on plain http.
    ann = Pupil(lab)
    rolls["Ann"] = ann.guess_and_roll("Most of them")
    ann.answer("share", "1/5", "not yet")
    ann_early = ann.code("Ann")
    ann.answer("share", "30%", "Yes!")
    expect(ann.finish.locator("samp")).not_to_have_text(ann_early)
    ann.page.evaluate("delete Navigator.prototype.clipboard")
    press(ann.finish, "Copy")
    expect(ann.finish).to_contain_text("Copied")
    ann.card("because").get_by_role("textbox").press("ControlOrMeta+v")
    ann_late = ann.card("because").get_by_role("textbox").input_value()
    assert ann_late == ann.finish.locator("samp").text_content()

    # Bo is next at the same computer, and asks for a report while the kernel is behind his typing.
    bo = ann
    press(bo.page, "Not you?")
    bo.page.get_by_label("Your name or seat number").fill("Bo")
    press(bo.page, "That's me")
    expect(bo.card("guess")).to_contain_text("Lock in my guess")
    expect(bo.card("because")).to_have_count(0)  # what Ann opened has folded again
    unfold(lab)
    rolls["Bo"] = bo.guess_and_roll("Most of them")
    bo.answer("share", "0.2", "not yet")
    with bo.page.expect_download() as download, lab.kernel_busy():
        bo.card("exit").get_by_role("textbox").press_sequentially("2/5")
        bo.card("because").get_by_role("textbox").press_sequentially(REASON)
        press(bo.finish, "Download my report")
    download.value.save_as(tmp_path / "bo.html")
    lab.close()

    # Cy is on Binder, which forgets her. She carries on at a clean server.
    with Server(env={"BINDER_LAUNCH_HOST": "here"}) as binder, Lab(browser, binder) as borrowed:
        cy = Pupil(borrowed)
        expect(cy.page.get_by_text("it forgets your work")).to_be_visible()
        rolls["Cy"] = cy.guess_and_roll("About a third")
        cy.answer("share", "3/10", "Yes!")
        cy_early = cy.code("Cy")
    assert not borrowed.folder.exists()
    with Lab(browser, lab.server) as clean:
        cy = Pupil(clean)
        press(cy.page, "Bring my work back")
        cy.page.get_by_label("Paste your code here").fill(cy_early.lower().replace("-", " "))
        press(cy.page, "Use this code")
        expect(cy.card("guess")).to_contain_text("Locked in: About a third")
        expect(cy.card("ten")).to_contain_text(f"You got {rolls['Cy']['POISON']} POISON")
        expect(cy.card("share")).to_contain_text("Yes!")
        unfold(clean)
        cy.answer("expect", "150", "not yet")
        cy_late = cy.code()

    with Server(TEACHER) as own, Lab(browser, own, "") as teacher:
        teacher.visit("/")
        teacher.wait_ready()
        teacher.run_all()
        view = teacher.page.locator(".ph-class")
        chat = f"Ann: {ann_late}\nCy: here you go {cy_late}\nAnn: oops, old one {ann_early}"
        view.get_by_role("textbox").fill(chat)
        view.locator("input[type=file]").set_input_files(tmp_path / "bo.html")
        expect(view).to_contain_text("(3 pupils)")
        teacher.run_all()
        expect(view.get_by_role("textbox")).to_have_value(chat)
        expect(view.locator(".ph-notes")).to_have_text(
            "Handed in more than once: Ann (twice). Only the latest counts."
        )

        def rows(table):
            expect(view.locator(table)).to_be_visible()
            lines = view.locator(table).locator("tbody tr").all_inner_texts()
            return [" ".join(line.split()) for line in lines]

        assert [row for row in rows(".ph-votes") if not row.endswith(" 0")] == [
            "Most of them 2",
            "About a third 1",
        ]

        press(view, "Rolls")
        expect(view).to_contain_text("30 rolls from 3 pupils")
        pooled = {row.split()[0]: int(row.split()[1]) for row in rows(".ph-slide table")}
        assert +Counter(pooled) == sum(rolls.values(), Counter())
        assert all(row.endswith("1/5 = 20%") for row in rows(".ph-slide table"))
        assert view.locator(".ph-numbers").evaluate("box => box.scrollWidth <= box.clientWidth")

        press(view, "Mistakes")
        expect(view.locator(".ph-belief .ph-big")).to_have_text(
            [
                "2 of 3 made this mistake: A short run mirrors the odds",
                "1 of 3 made this mistake: All outcomes are equally likely",
            ]
        )

        press(view, "Pupils")
        assert rows(".ph-grid") == [
            "Ann ↻ 1/5 – – – – –",
            "Bo ✗ 0.2 – – – – … 2/5",
            "Cy ✓ – ✗ 150 – – –",
        ]

        press(view, "Reasons")
        expect(view.locator("blockquote")).to_have_text([REASON])

        with teacher.page.expect_download() as download:
            press(view, "Download CSV")
        table = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
        title = LESSON.keyed["ten"].title
        assert rolls == {
            row["Pupil"]: +Counter({face: int(row[f"{title}: {face}"]) for face in pooled})
            for row in table
        }
