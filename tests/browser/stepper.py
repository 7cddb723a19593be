"""A pupil's way through a lesson in the app, by the keys of its parts, which outlast any order."""

from playwright.sync_api import expect

from pophop_widgets.pictures.markup import plain
from pophop_widgets.teaching.lesson import without_code
from pophop_widgets.teaching.steps import steps_of


def path_of(lesson):
    return f"/voila/render/{lesson.name}.ipynb"


def place_holding(lesson, key):
    """Counted from 0, among the app's steps. The key of the finish is "end"."""
    steps = steps_of(without_code(lesson))
    (place,) = (n for n, step in enumerate(steps) if key in (part.key for part in step.cards))
    return place


def press(where, label):
    """By key, since a second click on the same spot would be taken for a double tap."""
    button = where.get_by_role("button", name=label, exact=True)
    expect(button).to_be_enabled()
    button.press("Enter")


class Stepper:
    """`page` has the lesson open, or soon will. `body` is the prose and cards that are on show."""

    def __init__(self, page, lesson):
        self.page, self.lesson, self.steps = page, lesson, steps_of(without_code(lesson))
        self.body = page.locator(".ph-lesson > .ph-body")
        self._heading = page.locator(".ph-lesson h1")

    def place(self):
        expect(self._heading).to_contain_text(self.lesson.title)
        return int(self.page.locator(".ph-dot.ph-here").text_content()) - 1

    def go_to(self, key):
        """Press the dot of the step that holds this part, and give `body` once it is on show."""
        place = place_holding(self.lesson, key)
        if place != self.place():
            self.page.locator(".ph-dot").nth(place).press("Enter")
            expect(self._heading).to_contain_text(plain(self.steps[place].title))
            expect(self._heading).to_be_focused()  # or it would take the focus from a test
        return self.wait_for(place)

    def next(self):
        place = self.place() + 1
        press(self.page.locator(".ph-stepbar"), "Next")
        self.wait_for(place)
        expect(self._heading).to_be_focused()
        return self.body

    def wait_for(self, place):
        step = self.steps[place]
        expect(self.page.locator(".ph-dot.ph-here")).to_have_text(str(place + 1))
        expect(self._heading).to_contain_text(plain(step.title))
        expect(self.body.locator("> *")).to_have_count(len(step.parts))
        return self.body

    def lock_guess(self, key="guess", option=None):
        """Go to the guess, and lock in this option, or else the first, or else a number."""
        body = self.go_to(key)
        if self.lesson.keyed[key].options:
            choice = body.get_by_role("button", name=option, exact=True) if option else None
            (choice or body.locator(".ph-toggle").first).press("Enter")
        else:
            body.get_by_label("Your guess").fill("3")
        press(body, "Lock in my guess")
        expect(body).to_contain_text("Locked in")
