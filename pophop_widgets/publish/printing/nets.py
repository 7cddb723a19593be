"""A die as a net to cut out, fold and glue."""

from collections.abc import Sequence

from ...pictures.dice import die, face_words
from ...pictures.shapes import INK, Label, Path, Picture, Shape, Sprite, through

Point = tuple[int, int]
Edge = tuple[Point, Point]

SIDE, TAB = 100, 22
# Each face's top left corner. Faces that end up opposite each other are listed together.
FACES: tuple[Point, ...] = ((0, 1), (2, 1), (1, 1), (3, 1), (1, 0), (1, 2))
ROLL_AGAIN = "roll again"


def edges(face: Point) -> list[Edge]:
    """A face's edges, clockwise, so that two faces list a shared edge in opposite directions."""
    x, y = face
    corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)]
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


_ALL = [edge for face in FACES for edge in edges(face)]
RIM = [edge for edge in _ALL if edge[::-1] not in _ALL]
# One tab for each seam: all round the two arms, and at one end of the row of four.
TABS = [edge for edge in RIM if edge in edges(FACES[4]) + edges(FACES[5]) + edges(FACES[0])[3:]]


def net(faces: Sequence[object]) -> Picture:
    """A die of five faces gets a sixth that says to roll again."""
    shapes: list[Shape] = []
    for (x, y), face in zip(FACES, [*faces, ROLL_AGAIN][:6], strict=True):
        shapes.append(Sprite(_marks(face), SIDE * (x + 0.5), SIDE * (y + 0.5) + 3, 1.1))
    for edge in _ALL:
        if edge in RIM and edge not in TABS:
            shapes.append(_line(edge))
        elif edge in TABS or edge < edge[::-1]:
            shapes.append(_line(edge)._replace(line=0.8, dash=4))
    shapes += [shape for edge in TABS for shape in _tab(edge)]
    words = f"The net of a die with the faces {', '.join(map(face_words, faces))}"
    placed = Sprite(tuple(shapes), TAB + 2, TAB + 2)
    return Picture(4 * SIDE + TAB + 4, 3 * SIDE + 2 * TAB + 4, (placed,), words)


def _marks(face: object) -> tuple[Shape, ...]:
    if face == ROLL_AGAIN:
        return tuple(Label(0, 22 * i - 14, word, 19) for i, word in enumerate(ROLL_AGAIN.split()))
    return die(face)[2:]  # without the body that it has on screen


def _line(edge: Edge) -> Path:
    return Path(through(*((SIDE * x, SIDE * y) for x, y in edge)), "", INK, 1.4)


def _tab(edge: Edge) -> list[Shape]:
    (x, y), (to_x, to_y) = edge
    degrees = {(1, 0): 0, (0, 1): 90, (-1, 0): 180, (0, -1): 270}[to_x - x, to_y - y]
    flap = Path(through((0, 0), (TAB + 4, -TAB), (SIDE - TAB - 4, -TAB), (SIDE, 0)), "", INK, 1.4)
    word = Label(SIDE / 2, -TAB / 2, "glue", 10, bold=False)
    return [Sprite((flap, word), SIDE * x, SIDE * y, degrees=degrees)]
