import math

import pytest

from pophop_widgets.pictures import Box, Label, Path, Sprite, circle, frog, grid, heap, track
from pophop_widgets.pictures.marks import Marks
from pophop_widgets.pictures.svg import svg


def with_frogs(*squares):
    board = track(9)
    for seat, square in enumerate(squares):
        board.put(frog(seat), square)
    return board


def test_only_the_frog_that_moved_hops_and_it_goes_from_square_to_square():
    before, after = with_frogs(0, 1), with_frogs(3, 1)
    still = set(before.frame(Marks()).shapes) & set(after.frame(Marks()).shapes)
    path = []
    for done in (0, 0.5, 0.99):
        (moving,) = set(after.frame(Marks(), before, done).shapes) - still
        path.append((moving.x, moving.y))
    start, end = after.layout.centres["0"], after.layout.centres["3"]
    assert path[0] == start and math.dist(path[2], end) < 5
    assert start[0] < path[1][0] < end[0] and path[1][1] < start[1]


@pytest.mark.parametrize("last", [1, 5, 6, 29, 100, 400])
def test_a_track_is_one_unbroken_path_inside_its_picture(last):
    layout = track(last).layout
    assert all(layout.between(str(n), str(n + 1))[2] <= 116 for n in range(last))
    assert len(set(layout.centres.values())) == last + 1
    for x, y in layout.centres.values():
        assert 50 <= x <= layout.width - 50 and 50 <= y <= layout.height - 50


def test_what_stands_on_a_square_is_spoken_and_stays_text():
    board = track(9)
    board.snake(8, 2)
    for thing in (frog(1), heap(40), "<i>"):
        board.put(thing, 8)
    picture = board.frame(Marks())
    assert picture.spots[8].words == "8, Orange frog, 40 counters and <i> on snake to 2"
    assert "<i>" not in svg(picture)


def test_pieces_put_on_one_board_are_not_on_the_next():
    first = grid(2, 2)
    empty = first.frame(Marks())
    first.put("X", "a1")
    first.paint(circle(0, 0, 9, "red"), "b2")
    first.ladder("a1", "b2")
    assert grid(2, 2).frame(Marks()) == empty != first.frame(Marks())


@pytest.mark.parametrize(
    "thing",
    [
        None,
        frog,
        "x" * 13,
        circle(0, 0, -1),
        circle(0, float("nan"), 1),
        circle(0, 0, 1, '"><script>'),
        circle(0, 0, 1, "yelow"),
        Box(0, 0, "9", 9),
        Label(0, 0, 7, 20),
        Path("m0,0 l5,5"),
        Sprite([circle(0, 0, 1)]),
    ],
)
def test_what_would_break_the_canvas_is_refused(thing):
    with pytest.raises(ValueError, match=r"\w"):
        grid(1, 1).put(thing, "a1")
