"""The small checkers board that several lessons play on."""

POND = "B.B.B\n~o~o~\no~o~o\n~o~o~\nR.R.R"
CHECKERS_MOVES = (  # for worksheets
    "Take turns to move one piece diagonally, in any direction, to an empty rock or pad: slide "
    "one step, or jump one neighbour of either colour. Nothing is captured."
)
