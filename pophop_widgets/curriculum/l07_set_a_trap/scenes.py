"""The scenes beside lesson 7's guess and word problems, and the moment that explains the guess."""

from ...pictures.boards import board_picture
from ...pictures.charts import COLOURS, percent, words
from ...pictures.frogs import Mood, frog
from ...pictures.shapes import INK, Box, Label, Path, Picture, Shape, Sprite, resized, through
from ..shared.cast import UNROLLED, saying
from .model import (
    JO_WINS,
    RIVAL_FALLS,
    SAM_WINS,
    TRAP,
    WIN_AT_ONCE,
    WIN_LATER,
    YOU_FALL,
    falling,
)

GAMES, ACROSS = 45, 9  # the fewest games in which both frogs' shares are whole


def trap_is_set() -> Picture:
    board = resized(board_picture(TRAP), 220)
    x = board.width + 66
    shapes = (
        *board.shapes,
        Sprite(frog(1, "puzzled"), x, 80, 1.1),
        *(Sprite(UNROLLED, x + side * 28, 170, 0.55, side * 9) for side in (-1, 1)),
    )
    told = "Every 1 and 2 on the board is popped, and the rival is about to roll"
    return Picture(x + 60, board.height, shapes, told)


def trap_bites_both() -> list[Picture]:
    rivals, yours = (int(GAMES * falling()[who]) for who in (RIVAL_FALLS, YOU_FALL))

    def frame(caught: int) -> Picture:
        """The rival's falls fill the top row, and yours the next."""
        falls = min(caught, rivals), max(0, caught - rivals)
        shapes: list[Shape] = [words(207, 11, f"The same trap in {GAMES} games", 16, True)]
        for game in range(GAMES):
            row, column = divmod(game, ACROSS)
            x, y = 23 + 46 * column, 50 + 46 * row
            is_out = row < len(falls) and column < falls[row]
            shapes.append(Box(x - 21, y - 21, 42, 42, "#ffd23f" if is_out else "#8882", radius=9))
            shapes += [Sprite(frog(1 - row, "dizzy"), x, y, 0.44)] if is_out else []
        told = f"Rival caught: {falls[0]}", f"You caught: {falls[1]}"
        for x, seat, line in zip((24, 244), (1, 0), told, strict=True):
            shapes.append(Sprite(frog(seat), x, 280, 0.4))
            shapes.append(words(x + 26, 280, line, 18, True)._replace(anchor="start"))
        return Picture(414, 302, tuple(shapes), f"In {GAMES} games. {'. '.join(told)}")

    counts = (*range(rivals + 1), rivals, rivals, *range(rivals + 1, rivals + yours + 1))
    return [frame(caught) for caught in counts]


def sam_and_jo() -> Picture:
    players: list[tuple[str, int, Mood, float, str]] = [
        ("Sam", 3, "dizzy", SAM_WINS, "lost"),
        ("Jo", 2, "crowned", JO_WINS, "won"),
    ]
    shapes: list[Shape] = []
    for x, (name, seat, mood, share, result) in zip((85, 265), players, strict=True):
        shapes += [
            Sprite(frog(seat, mood), x, 68),
            words(x, 130, f"{name} {result}", 18, True),
            words(x, 154, f"with a {percent(share)} move", 16),
        ]
    return Picture(350, 168, tuple(shapes), "Sam's frog is dizzy, and Jo's wears a crown")


def sulking_friend() -> Picture:
    return saying(frog(5, "dizzy"), "A friend", "I am never", "setting a trap", "again!")


def gamble_tree() -> Picture:
    shapes: list[Shape] = [Sprite(frog(0, "puzzled"), 34, 78, 0.7)]
    for x, y, chance, when in ((70, 78, WIN_AT_ONCE, "Win at once"), (210, 126, WIN_LATER, "Win")):
        shapes += [
            Path(through((x + 56, y - 48), (x, y), (x + 56, y + 48)), "", COLOURS[0], 3),
            words(x + 12, y - 38, str(chance), 17, True),
            *_ending(x + 56, y - 48, when, "#a9e8b0"),
        ]
    shapes += [*_ending(126, 126, "It misses", "#fffefa"), *_ending(266, 174, "Lose", "#fffefa")]
    told = f"A tree: {WIN_AT_ONCE} win at once. Of the rest, {WIN_LATER} win later"
    return Picture(326, 196, tuple(shapes), told)


def _ending(x: float, y: float, name: str, fill: str) -> list[Shape]:
    width = 22 + 7.5 * len(name)
    return [
        Box(x, y - 17, width, 34, fill, "#59637d", 1.5, 10),
        Label(x + width / 2, y, name, 14, INK),
    ]
