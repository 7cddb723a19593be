"""Use widgets as a person would, with no browser: only what is on show can be read or pressed."""

import re
from html import unescape

import ipywidgets

from pophop_widgets.widgets.basics import is_shown
from pophop_widgets.widgets.keypad import Keypad


def visible(root, kind=ipywidgets.Widget):
    if not is_shown(root):
        return []
    below = [each for child in getattr(root, "children", ()) for each in visible(child, kind)]
    return [root, *below] if isinstance(root, kind) else below


def html(root):
    return " ".join(text.value for text in visible(root, ipywidgets.HTML))


def words(root):
    """Everything that can be read, without its markup."""
    bare = re.sub(r"</?(b|code)>", "", html(root))
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", bare)).split())


def buttons(root):
    return [button for button in visible(root, ipywidgets.Button) if not button.disabled]


def labels(root):
    return [button.tooltip or button.description for button in buttons(root)]


def press(root, label, nth=0):
    """Press a button by its label, or by its spoken name if it has one."""
    found = [b for b in buttons(root) if label in (b.description, b.tooltip)]
    assert found, f"No button {label!r} among {labels(root)}"
    found[nth].click()


def pick(root, spot, nth=0):
    """Press a spot of a picture, such as a square."""
    found = [pad for pad in visible(root, Keypad) if spot in spots(pad)]
    assert found, f"No spot {spot!r}"
    found[nth].press(spot)


def spots(keypad):
    return [place[0] for place in keypad.places]


def type_in(root, text, label=""):
    boxes = visible(root, ipywidgets.Text | ipywidgets.Textarea)
    box = next(box for box in boxes if label in box.description and not box.disabled)
    box.value = text


def play_to_the_end(table, bot):
    """Make every person's move by pressing, as `bot` would choose it."""
    while not table.match.over:
        game = table.game
        if game.rolls():
            press(table, "Roll")
        else:
            move = bot(game)
            squares = table.board.presses[move]
            for square in squares:
                pick(table.board, square)
            if not squares:
                press(table, next(b for b in labels(table) if b.split(" · ")[0] == str(move)))
        assert table.game is not game, words(table)
