"""Checks that everyone can take part: axe-core, the keyboard, and a page at 200% zoom."""

from axe_playwright_python.sync_playwright import Axe

BY_COLOUR = ["color-contrast", "link-in-text-block"]  # the rules that a theme can change
CONTROLS = ".ph :is(button, input, textarea, select):not(:disabled, [tabindex='-1'])"


def show_every_cell(page):
    """JupyterLab skips the layout of cells out of view, and the checks would skip them too."""
    page.add_style_tag(content=".jp-Cell { content-visibility: visible !important }")


def serious_faults(page):
    """What axe-core finds in our widgets, in the light theme and then in the dark."""
    faults = []
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        page.wait_for_selector(
            f"body[data-jp-theme-light={str(theme == 'light').lower()}]", state="attached"
        )
        page.wait_for_selector("#jupyterlab-splash", state="detached")
        options = {"resultTypes": ["violations"]} | (
            {"runOnly": BY_COLOUR} if theme == "dark" else {}
        )
        found = Axe().run(page, context=".ph", options=options).response
        faults += [
            f"{theme}: {fault['id']}: {node['html'][:200]} {node.get('failureSummary', '')}"
            for fault in found["violations"]
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
    return faults


def missed_by_tab(page):
    """The controls on show that Tab does not reach, going down from the first."""
    count = page.evaluate(
        """selector => {
            window.waiting = new Set([...document.querySelectorAll(selector)]
                .filter(control => control.getClientRects().length));
            document.addEventListener('focusin', event => waiting.delete(event.target));
            [...waiting][0].focus();
            return waiting.size;
        }""",
        CONTROLS,
    )
    for presses in range(3 * count):  # the notebook has stops of its own
        if presses % 5 == 0 and not page.evaluate("waiting.size"):
            break
        page.keyboard.press("Tab")
    return page.evaluate("[...waiting].map(control => control.outerHTML.slice(0, 200))")


def too_wide(page):
    """The cards that would need scrolling sideways."""
    return page.evaluate(
        """[...document.querySelectorAll('.ph-card')]
            .filter(card => card.scrollWidth > card.clientWidth + 1)
            .map(card => card.innerText.slice(0, 80))"""
    )
