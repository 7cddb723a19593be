"""Five turns of Pop Hop with fixed dice, in which every face of the action die comes up."""

from ...engine.practice import Cue
from .rules import PopHopPosition


def _any(game: PopHopPosition) -> list[str]:
    return game.moves()


def _blanks(game: PopHopPosition) -> list[str]:
    return [name for name in game.moves() if not game.balloons[name]]


def _threes(game: PopHopPosition) -> list[str]:
    """The rival keeps to these, so the learner always has a 2 to hop to and a blank to hide on."""
    return [name for name in game.moves() if game.balloons[name] == 3]


CUES = (
    Cue(_any, "Welcome to Pop Hop!", "You are the green frog. Pick any balloon to sit on."),
    Cue(_threes),
    Cue("move 2", "Roll the dice", "One die says what to do. The other gives a number."),
    Cue(_any, "MOVE 2", "Hop to a balloon marked 2."),
    Cue("pop 1"),
    Cue(_threes),
    Cue("pop 2", "Pop! A star", "No frog can land on a star. Roll again."),
    Cue(_any, "POP 2", "Your turn to pop! Pick two balloons."),
    Cue(_any, "Pop one more", "A frog is out if it must MOVE and its number is all gone."),
    Cue("unpop 1"),
    Cue(_any),
    Cue("blank 1", "A balloon came back", "UNPOP lifts one star. Roll again."),
    Cue(_blanks, "BLANK: hop anywhere", "POISON is coming! Hide on a balloon with no number."),
    Cue("poison 1"),
    Cue(_any),
    Cue("poison 1", "Phew, it missed!", "POISON cannot reach a frog on a blank. Roll again."),
    Cue(lambda game: game.rivals, "POISON 1", "The other frog is on a number. Get it!"),
)
ENDING = "POISON takes a life, and the last frog wins. From now on, the dice are real."
