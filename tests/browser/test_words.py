"""Only a browser shows what MathJax makes of a teacher's words."""

from playwright.sync_api import expect

from pophop_widgets.course import Lesson, Question, write_lesson

PRICES = "costs $2 and wins $10"


def test_money_is_as_typed_everywhere_and_mathematics_is_still_set(lab, tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "jupyter"))
    parts = [f"A go {PRICES}, or $x^2$.", Question("gain", f"Each {PRICES}. What is the gain?", 8)]
    write_lesson(Lesson("stall", f"It {PRICES}", f"One {PRICES}?", parts), tmp_path)
    (lab.folder / "stall.ipynb").write_bytes((tmp_path / "stall.ipynb").read_bytes())
    lab.open("stall.ipynb", viewport=(1366, 1200))
    lab.run_all()
    shown = lab.page.locator(".jp-RenderedMarkdown, .ph-card")
    expect(shown.locator("mjx-container")).to_have_count(1)
    expect(shown.filter(has_text=PRICES)).to_have_count(3)
    assert " ".join(shown.all_inner_texts()).count(PRICES) == 4
    assert (tmp_path / "stall-worksheet.html").read_text(encoding="utf-8").count(PRICES) == 5
