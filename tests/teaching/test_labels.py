"""Journals and codes hold ids. Whatever people read holds the labels."""

from dataclasses import replace

from pophop_widgets.classroom.findings import beliefs, guesses
from pophop_widgets.classroom.grid import grid_csv, grid_html
from pophop_widgets.classroom.roster import PupilRow
from pophop_widgets.curriculum import lesson_numbered
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.publish.printing import lesson_pages
from pophop_widgets.teaching.hand_in.codes import HandIn, Pupil
from pophop_widgets.teaching.hand_in.report import report_for
from tests.curriculum.pupil import answer
from tests.hands import labels, press, words

ORIGINAL = lesson_numbered(2)
LABELS = {
    "guess": {"About half": "La moitié"},
    "least": {"Fewer than 20 POISONs": "Moins de 20", "Exactly 20 POISONs": "Pile 20"},
    "long": {"UNPOP": "REGONFLE"},
}
FRENCH = replace(
    ORIGINAL,
    parts=[replace(part, labels=LABELS.get(key, {})) for key, part in ORIGINAL.keyed.items()],
)


def test_work_done_before_a_translation_reads_in_it_everywhere(workspace):
    guess = card_for(ORIGINAL, "guess")
    press(guess, "About half")
    press(guess, "Lock in my guess")
    answer(card_for(ORIGINAL, "least"), "Fewer than 20 POISONs")
    press(card_for(ORIGINAL, "long"), "100 times")

    assert "La moitié" in words(card_for(FRENCH, "guess"))
    assert "La moitié" in words(card_for(FRENCH, "ten"))
    long_run = card_for(FRENCH, "long")
    press(long_run, "Show the numbers")
    assert "REGONFLE" in words(long_run)
    card = card_for(FRENCH, "least")
    assert "Moins de 20: not yet" in words(card)
    assert "Exactly 20 POISONs" not in labels(card)
    answer(card, "Pile 20")
    assert card.saved["tries"] == ["Fewer than 20 POISONs", "Exactly 20 POISONs"]
    assert card.saved["done"]

    work = HandIn(Pupil("Jo", 1), 0, FRENCH.name, workspace.journal(FRENCH.name).entries())
    rows = [PupilRow("Jo", [work])]
    assert guesses(FRENCH.keyed["guess"], rows)["La moitié"] == 1
    assert beliefs(FRENCH, rows)[0].wrong_answers[0].answer == "Moins de 20"
    report, csv = report_for([work], {FRENCH.name: FRENCH}, {}), grid_csv(FRENCH, rows).decode()
    assert all("La moitié" in page and "REGONFLE" in page for page in (report, csv))
    for page in report, csv, grid_html(FRENCH, rows), *lesson_pages(FRENCH).values():
        assert "Moins de 20" in page
        assert "Fewer than 20" not in page
