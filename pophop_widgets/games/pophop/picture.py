"""A position of Pop Hop as a picture."""

from functools import cache, lru_cache

from ...pictures.frogs import FROGS, Mood, frog
from ...pictures.marks import RECENT, TARGET, Grid, Marks
from ...pictures.shapes import INK, WHITE, Box, Label, Picture, Shape, Sprite, circle
from .art import BALLOON_COLOURS, BURST, balloon, sky, star
from .rules import PopHopPosition

_PERCH = (Box(-48, -48, 96, 96, "#27406e", radius=22),)  # dark, so that frogs are found at once
_PREY = (Box(-45, -45, 90, 90, "#27406e", "#5ef07a", 9, 20),)
_grid = lru_cache(maxsize=32)(Grid)


def pophop_picture(
    game: PopHopPosition, marks: Marks, before: PopHopPosition, done: float
) -> Picture:
    """The board, a share `done` of the way through the change from `before`."""
    grid = _grid(tuple(game.balloons))
    targets = set(game.moves() if marks.targets is None else marks.targets)
    # Relighting repaints every square, so it waits until the hop or the pop has been shown.
    lit = targets if done >= 1 else set(marks.lit_before)
    stars, old_stars = set(game.stars), set(before.stars)
    seats = {square: seat for seat, square in enumerate(game.frogs) if square}
    shapes = [*sky(grid.width, grid.height), *grid.names()]
    spots = []
    for square, number in game.balloons.items():
        popped, is_lit = square in stars, square in lit
        if is_lit:
            shapes.append(grid.put(TARGET, square))
        if square in seats:
            shapes.append(grid.put(_PREY if is_lit else _PERCH, square))
        if square in marks.recent:
            shapes.append(grid.put(RECENT, square))
        look = star(number) if popped else balloon(number)
        if popped == (square in old_stars) or done >= 1:
            faded = lit and not is_lit and square not in seats
            shapes.append(grid.put(look, square, opacity=0.5 if faded else 1))
        else:
            if popped:
                shapes.append(
                    grid.put(BURST, square, 0.8 + 0.7 * done, 1 - done)._replace(reach=52)
                )
            shapes.append(grid.put(look, square, 0.2 + 0.8 * done))
        words = f"{'popped ' * popped}{number or 'blank'}"
        if square in seats:
            words += f", {FROGS[marks.frogs[seats[square]]].name} frog"
        spots.append(grid.spot(square, words, square in targets, marks.notes.get(square)))
    shapes += _frogs(game, marks, before, done, grid)
    shapes += grid.tags(marks.notes)
    if game.winner is not None:
        shapes += grid.confetti(done)
    words = f"Pop Hop board: {len(game.balloons)} balloons, {len(stars)} popped"
    return Picture(grid.width, grid.height, tuple(shapes), words, tuple(spots))


def _frogs(
    game: PopHopPosition, marks: Marks, before: PopHopPosition, done: float, grid: Grid
) -> list[Shape]:
    shapes: list[Shape] = []
    for seat, (was, square) in enumerate(zip(before.frogs, game.frogs, strict=True)):
        index = marks.frogs[seat]
        if square and (was == square or done >= 1):
            mood: Mood = "dizzy" if square in game.stars else "happy"
            sitting = _sitting(
                index, "crowned" if seat == game.winner else mood, game.balloons[square]
            )
            shapes.append(grid.put(sitting, square)._replace(reach=66))
        elif square:
            shapes.append(grid.hop(frog(index), was or square, square, done))
        elif was and done < 1:
            shapes.append(
                Sprite(frog(index, "dizzy"), *grid.centres[was], 1 - done, 300 * done, reach=66)
            )
    return shapes


@cache
def _sitting(index: int, mood: Mood, number: int) -> tuple[Shape, ...]:
    """A frog hides its balloon's number, so it wears that as a badge."""
    badge = circle(33, 32, 15, BALLOON_COLOURS[number], WHITE if number else INK, 2.5)
    digit = Label(33, 32, str(number or ""), 22, WHITE)
    worn = (Sprite(star(number), 29, 29, 0.52),) if mood == "dizzy" else (badge, digit)
    return Sprite(frog(index, mood), 0, -1, 0.94), *worn
