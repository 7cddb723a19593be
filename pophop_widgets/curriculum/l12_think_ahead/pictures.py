"""A search as a tree: a small one with numbers in it, and a whole one as a fan."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Literal, NamedTuple

from ...games.checkers.game import HoppinCheckers
from ...pictures.boards import board_picture
from ...pictures.charts import COLOURS, legend, words
from ...pictures.shapes import (
    INK,
    THEME_INK,
    WHITE,
    Box,
    Label,
    Path,
    Picture,
    Shape,
    Spot,
    circle,
    resized,
    through,
)
from ..shared.ponds import POND
from .model import FIRST_TREE, TO_LEAVE, TO_PLAY, TO_PRUNE, TO_SCORE, TO_VALUE, signed

LEAF = 48  # the room that each leaf takes
LEVELS = (44, 134, 226)
FAN_RADIUS = 200
Look = Literal["plain", "hidden", "chosen", "cut"]
FILLS = {"plain": WHITE, "hidden": "#cfe2fb", "chosen": "#ffd23f", "cut": "#dddddd"}


class Node(NamedTuple):
    """Its `name` makes it a spot that can be pressed; `caption` stands beside it or under it."""

    text: str
    look: Look = "plain"
    caption: str = ""
    name: str = ""
    below: tuple["Node", ...] = ()


def tree_picture(root: Node) -> Picture:
    """Your move, the rival's replies, and the scores. A choice is drawn thick, a cut dashed."""
    width = LEAF * sum(len(branch.below) for branch in root.below)
    lines: list[Shape] = []
    placed = [(root, width / 2, 0, "Your choice")]
    left = 0
    for branch in root.below:
        x = left + LEAF * len(branch.below) / 2
        lines.append(_edge(branch, (width / 2, LEVELS[0]), (x, LEVELS[1])))
        placed.append((branch, x, 1, f"Move {branch.caption}"))
        for index, leaf in enumerate(branch.below, 1):
            lines.append(_edge(leaf, (x, LEVELS[1]), (left + LEAF / 2, LEVELS[2])))
            spoken = f"Move {branch.caption}, reply {leaf.caption or index}"
            placed.append((leaf, left + LEAF / 2, 2, spoken))
            left += LEAF
    shapes, spots, told = lines, [], []
    for node, x, level, spoken in placed:
        shapes += _node(node, x, level)
        state = {"hidden": "not known", "cut": "pruned"}.get(node.look, node.text)
        told.append(f"{spoken}: {state}{', chosen' * (node.look == 'chosen')}")
        if node.name:
            spots.append(Spot(node.name, x - LEAF / 2, LEVELS[level] - 24, LEAF, 48, told[-1]))
    shapes.append(words(width / 2, 10, "You pick the highest", 14, True))
    shapes.append(
        words(width / 2, 284, "Your score after each reply. The rival picks the lowest.", 14)
    )
    return Picture(width, 296, tuple(shapes), f"Search tree. {'. '.join(told)}", tuple(spots))


def plain_tree(scores: Sequence[Sequence[int]]) -> Picture:
    """Only the leaves are filled in."""
    branches = tuple(
        Node("?", "hidden", letter, below=tuple(Node(signed(score)) for score in replies))
        for letter, replies in zip("ABCDE", scores, strict=False)
    )
    return tree_picture(Node("?", "hidden", below=branches))


def _edge(node: Node, start: tuple[float, float], end: tuple[float, float]) -> Path:
    if node.look == "chosen":
        return Path(through(start, end), "", COLOURS[1], 6)
    return Path(through(start, end), "", THEME_INK, 1.5, 5 * (node.look == "cut"))


def _node(node: Node, x: float, level: int) -> Iterator[Shape]:
    y, fill = LEVELS[level], FILLS[node.look]
    if level == 2:
        yield Box(x - 20, y - 20, 40, 40, fill, INK, 2, 8)
        yield words(x, y + 32, node.caption, 13)
    else:
        yield circle(x, y, 22, fill, INK)
        yield words(x - 27, y, node.caption, 14, True)._replace(anchor="end")
    yield Label(x, y, node.text, 18)


class Twig(NamedTuple):
    """A position in a whole search, and whether the search reached it."""

    seen: bool
    below: Sequence["Twig"]


def fan_picture(root: Twig, depth: int, description: str) -> Picture:
    """Every line of play, spreading from the middle. Those that were pruned are thin and grey."""
    edges: dict[tuple[bool, int], list[str]] = {}
    middle = FAN_RADIUS + 10, FAN_RADIUS + 34

    def grow(twig: Twig, level: int, at: tuple[float, float], start: float, span: float) -> None:
        for index, child in enumerate(twig.below):
            share = span / len(twig.below)
            angle, reach = start + share * (index + 0.5), FAN_RADIUS * (level + 1) / depth
            to = middle[0] + reach * math.sin(angle), middle[1] - reach * math.cos(angle)
            edges.setdefault((child.seen, level), []).append(through(at, to))
            grow(child, level + 1, to, start + share * index, share)

    grow(root, 0, middle, 0, math.tau)
    shapes: list[Shape] = [
        Path(
            " ".join(lines), "", COLOURS[1] if seen else "#8888", (3.5 if seen else 1) / 1.6**level
        )
        for (seen, level), lines in sorted(edges.items())
    ]
    samples = Path("M 0 0 L 22 0", "", COLOURS[1], 3), Path("M 0 0 L 22 0", "", "#888888", 0.8)
    shapes += legend(list(zip(("Searched", "Pruned"), samples, strict=True)))
    shapes.append(circle(*middle, 6, THEME_INK))
    return Picture(2 * middle[0], middle[1] + FAN_RADIUS + 6, tuple(shapes), description)


def pond_picture() -> Picture:
    return resized(board_picture(HoppinCheckers(POND)), 260)


def position_to_score() -> Picture:
    return resized(board_picture(TO_SCORE), 240)


puzzle_tree = partial(plain_tree, TO_PLAY)
tree_to_value = partial(plain_tree, TO_VALUE)
hidden_tree = partial(plain_tree, FIRST_TREE)
tree_to_prune = partial(plain_tree, TO_PRUNE)
exit_tree = partial(plain_tree, TO_LEAVE)
