"""A lesson that was run, changed and saved, and is opened again on a server with no settings."""

from playwright.sync_api import expect

from tests.browser.lab import PANEL


def test_saved_widgets_come_back_with_their_kernel_and_show_no_error_without_it(lab):
    name = lab.copy_lesson("12")
    lab.open(name)
    lab.page.evaluate(f"{PANEL}.model.sharedModel.addCell({{cell_type: 'code', source: '6 * 7'}})")
    lab.run_all()
    lab.reload()
    expect(lab.page.locator(".ph-card:visible").first).to_be_visible()
    lab.close()
    lab.server.stop_kernels()
    lab.open(name, viewport=(1000, 8000))  # JupyterLab 4.4 draws only the cells in view
    errors = lab.page.get_by_text("model not found")
    expect(errors.first).to_be_attached()
    expect(errors.filter(visible=True)).to_have_count(0)
    lab.run_all()
    expect(lab.page.locator(".ph-card:visible").first).to_be_visible()
