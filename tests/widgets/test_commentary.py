import pytest

from pophop_widgets.widgets.commentary import turn_words
from tests.engine.scenes import balloons


@pytest.mark.parametrize(
    ("frogs", "steps", "told"),
    [
        ("a2 b1", ["move 1", "a3"], "MOVE 1 and hopped to a3."),
        (
            "a2 a3 c1",
            ["move 1"],
            "MOVE 1 but no other balloon with that number was free. Out of the game!",
        ),
        ("b3 a1", ["pop 2", "b1", "c2"], "POP 2 and popped b1 and c2."),
        ("b3 b1", ["poison 1", "b1"], "POISON 1 and popped b1. Sam got poisoned: 2 lives left!"),
        ("b3 a1", ["unpop 3"], "UNPOP but could not lift a star."),
    ],
)
def test_a_turn_is_told_with_its_roll_and_what_came_of_it(frogs, steps, told):
    positions = [balloons(frogs)]
    for step in steps:
        positions.append(positions[-1].play(step))
    names = ["Mia", "Sam", "Ali"][: len(frogs.split())]
    assert turn_words(positions, steps, range(len(steps)), names) == f"Mia rolled {told}"
