"""What a reader with no kernel sees of each card. It is made from the lesson, never the journal."""

from collections.abc import Callable

from ...games.pophop.game import PopHop
from ...pictures.boards import board_picture
from ...pictures.preview import Preview, pictures_in
from ...pictures.shapes import Picture
from ...widgets.basics import Widget, dispose
from ...widgets.offstage import offstage
from ...widgets.stills import still_of_children
from ..lesson import Exercise, Explanation, Lesson, Part, Task

HELD_BACK = "This opens once you have locked in your guess."
FRAMES = {
    "begin": Preview(
        "Your work",
        "A box with a dashed edge is only a preview. Run the notebook to play and to answer.",
    ),
    "end": Preview("Finish", "See how far you got, and hand in your work."),
    "progress": Preview("Your progress", ""),
    "playroom": Preview("The playroom", "Play Pop Hop or Hoppin' Checkers, with friends or bots."),
}


def preview_of(lesson: Lesson, part: Part, make_card: Callable[[], Widget]) -> Preview:
    """An activity's card is made once more, offstage, to picture it as a new pupil finds it."""
    if part.key == "playroom":
        board = board_picture(PopHop().play("d4").play("g7"))
        return FRAMES[part.key]._replace(pictures=(board,))
    if part.key in FRAMES:
        return FRAMES[part.key]
    name = name_of(lesson, part)
    if isinstance(part, Exercise):  # what it asks is in the cell above
        return Preview(name, "When you run the cell above, your function is checked here.")
    if would_spoil(lesson, part):
        return Preview(name, HELD_BACK)
    if isinstance(part, Explanation):
        return Preview("Explain", f"**{part.title}**\n\nThe answer waits until you ask for it.")
    if isinstance(part, Task):
        words = f"**{part.title}**\n\n{part.intro}"
        return Preview(_kind_of(lesson, part), words, _opening_pictures(make_card))
    ask, *options = part.words()
    draw = getattr(part, "picture", None)
    return Preview(name, ask, (draw(),) if draw else (), tuple(options))


def name_of(lesson: Lesson, part: Part) -> str:
    """The part's title, unless that might give something away."""
    if part.key in FRAMES:
        return FRAMES[part.key].heading
    return _kind_of(lesson, part) if would_spoil(lesson, part) else lesson.title_of(part)


def _kind_of(lesson: Lesson, part: Part) -> str:
    if isinstance(part, Task):
        number = [task.key for task in lesson.each(Task)].index(part.key) + 1
        return "Stretch" if part.is_stretch else f"Activity {number}"
    return "Explain" if isinstance(part, Explanation) else lesson.title_of(part)


def would_spoil(lesson: Lesson, part: Part) -> bool:
    """Unless its author says, a part that waits for a guess is taken to give the answer away.

    Activities that lead up to the explanation are not: they are how the pupil finds out.
    """
    if part.spoils is not None or not part.after:
        return bool(part.spoils)
    told = [each.key for each in lesson.each(Explanation) if each.after == part.after]
    keys = list(lesson.keyed)
    return not (isinstance(part, Task) and told and part.key in keys[: keys.index(told[0])])


def _opening_pictures(make_card: Callable[[], Widget]) -> tuple[Picture, ...]:
    with offstage():
        card = make_card()
        pictures = pictures_in(still_of_children(card))
        dispose(card)
    return pictures
