"""Four turns of Hoppin' Checkers, on a pond that no lesson asks about."""

from ...engine.practice import Cue

MAP = ".B.B\no~o~\n~o~o\nR.R."
CUES = (
    Cue("a1-b2", "Race to the top rocks!", "You are red. Pick a piece, and slide it diagonally."),
    Cue("d4-c3"),
    Cue("c1-a3", "Now jump", "Hop over your own piece, to the empty pad behind it."),
    Cue("b4-d2"),
    Cue("b2-d4", "Jump blue too", "One jump is a whole turn. Nobody is ever taken."),
    Cue("d2-c1"),
    Cue("a3-b4", "One is across!", "Slide your last piece onto the other rock."),
)
ENDING = "Fill all the far rocks to win. You may go backwards too, but never into the water."
