"""The dice on the table: a game's optional member `dice`, or one die made of its rolls."""

from collections.abc import Callable
from typing import Any

from ..engine.dice import MOST_FACES, Die
from ..engine.game import Game, dice_of
from ..engine.game_checks import GameSlip
from ..support.words import quote
from .basics import Column, set_shown
from .dice import MOST_DICE, Dice
from .match import Match
from .panel import Panel


class TableDice(Column):
    def __init__(self, panel: Panel, on_press: Callable[[], object]) -> None:
        super().__init__(style="thrown hidden")
        self._panel, self._on_press = panel, panel.guard(on_press)
        self.dice: Dice | None = None

    def follow(self, match: Match, tumble: bool = False) -> None:
        """Show the latest roll or, before the first, the dice that are to come."""
        game, roll = match.last_roll() or (match.game, None)
        dice, faces = self._as_faces(game, roll)
        if dice and (not self.dice or self.dice.dice != dice):
            self.dice = Dice(*dice, on_press=self._on_press)
            self.fill(self.dice)
        if dice and self.dice:
            self.dice.animate = self._panel.animate
            if tumble:
                self.dice.land_on(faces)
            elif self.dice.value != tuple(faces):
                self.dice.lay(faces)
        # A game that was set up in mid-turn has had no roll, and other faces would mislead.
        set_shown(self, bool(dice) and (roll is not None or bool(game.rolls() or match.seat.bot)))

    def _as_faces(self, game: Game, roll: str | None) -> tuple[tuple[Die, ...], list[Any]]:
        if dice := dice_of(game)[:MOST_DICE]:
            if roll is None:
                return dice, [die[0] for die in dice]
            texts = str(roll).split() if len(dice) > 1 else [str(roll)]
            by_text = [{str(face): face for face in die} for die in dice]
            if len(texts) == len(dice) and all(map(dict.__contains__, by_text, texts)):
                return dice, [faces[text] for faces, text in zip(by_text, texts, strict=True)]
            with self._panel.reporting():
                raise GameSlip(
                    f"{type(game).__name__}.dice cannot show the roll {quote(roll)}. Write a roll "
                    f"as one face for each die, such as {' '.join(str(d[0]) for d in dice)!r}, "
                    "or give dice the faces that this position can roll."
                )
        rolls = [str(each) for each in game.rolls() or ()]
        if not rolls:
            return (), []
        face = rolls[0] if roll is None else str(roll)
        return (Die(rolls if len(rolls) <= MOST_FACES else [face]),), [face]
