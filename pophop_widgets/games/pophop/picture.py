"""A position of Pop Hop as a picture, in which balloons pop and frogs hop."""

from functools import cache, lru_cache

from ...pictures.board_picture import BoardPicture
from ...pictures.frogs import FROGS, Mood, frog
from ...pictures.layouts import Grid
from ...pictures.marks import Marks
from ...pictures.shapes import INK, WHITE, Box, Label, Shape, Sprite, circle
from .art import BALLOON_COLOURS, BURST, balloon, sky, star
from .rules import PopHopPosition

_TARGET = (Box(-47, -47, 94, 94, "#f2ffdccc", "#2c9440", 3.5, 20),)
_PERCH = (Box(-48, -48, 96, 96, "#27406e", radius=22),)  # dark, so that frogs are found at once
_PREY = (Box(-45, -45, 90, 90, "#27406e", "#5ef07a", 9, 20),)
_grid = lru_cache(maxsize=32)(Grid)


class PopHopPicture(BoardPicture):
    def __init__(self, game: PopHopPosition) -> None:
        grid = _grid(tuple(game.balloons))
        super().__init__(grid, [*sky(grid.width, grid.height), *grid.names()])
        self.offers_frogs = game.action == "place"
        self._game, self._stars = game, set(game.stars)
        self._seats = {square: seat for seat, square in enumerate(game.frogs) if square}

    def _words(self) -> str:
        return f"Pop Hop board: {len(self._game.balloons)} balloons, {len(self._stars)} popped"

    def _square_words(self, square: str, marks: Marks) -> str:
        words = f"{'popped ' * (square in self._stars)}{self._game.balloons[square] or 'blank'}"
        if square in self._seats:
            words += f", {FROGS[marks.frogs[self._seats[square]]].name} frog"
        return words

    def _lights(self, marks: Marks, done: float) -> list[Shape]:
        lit, put = _lit(marks, done), self.layout.put
        return [
            *(put(_TARGET, s) for s in self._game.balloons if s in lit and s not in marks.heat),
            *(put(_PREY if square in lit else _PERCH, square) for square in self._seats),
        ]

    def _standing(self, marks: Marks, before: BoardPicture, done: float) -> list[Shape]:
        earlier = before if isinstance(before, PopHopPicture) else self
        lit, put = _lit(marks, done), self.layout.put
        shapes: list[Shape] = []
        for square, number in self._game.balloons.items():
            popped = square in self._stars
            look = star(number) if popped else balloon(number)
            if popped == (square in earlier._stars) or done >= 1:
                faded = lit and square not in lit and square not in self._seats
                shapes.append(put(look, square, opacity=0.5 if faded else 1))
                continue
            if popped:
                shapes.append(put(BURST, square, 0.8 + 0.7 * done, 1 - done)._replace(reach=52))
            shapes.append(put(look, square, 0.2 + 0.8 * done))
        return shapes + self._frogs(marks, earlier._game, done)

    def _frogs(self, marks: Marks, before: PopHopPosition, done: float) -> list[Shape]:
        game, layout = self._game, self.layout
        shapes: list[Shape] = []
        for seat, square in enumerate(game.frogs):
            index, was = marks.frogs[seat], before.frogs[seat] if seat < before.players else None
            if square and (was == square or done >= 1):
                mood: Mood = "dizzy" if square in self._stars else "happy"
                mood = "crowned" if seat == game.winner else mood
                sitting = _sitting(index, mood, game.balloons[square])
                shapes.append(layout.put(sitting, square)._replace(reach=66))
            elif square:
                shapes.append(layout.hop(frog(index), was or square, square, done))
            elif was and done < 1:
                falling = layout.put(frog(index, "dizzy"), was, 1 - done)
                shapes.append(falling._replace(degrees=300 * done, reach=66))
        return shapes


def _lit(marks: Marks, done: float) -> set[str]:
    """Relighting repaints every square, so it waits until the hop or the pop has been shown."""
    return set(marks.targets or () if done >= 1 else marks.lit_before)


@cache
def _sitting(index: int, mood: Mood, number: int) -> tuple[Shape, ...]:
    """A frog hides its balloon's number, so it wears that as a badge."""
    badge = circle(33, 32, 15, BALLOON_COLOURS[number], WHITE if number else INK, 2.5)
    digit = Label(33, 32, str(number or ""), 22, WHITE)
    worn = (Sprite(star(number), 29, 29, 0.52),) if mood == "dizzy" else (badge, digit)
    return Sprite(frog(index, mood), 0, -1, 0.94), *worn
