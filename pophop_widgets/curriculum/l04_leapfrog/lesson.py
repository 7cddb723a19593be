"""Lesson 4: the fewest moves across, and how a search can be sure of it."""

from functools import partial

from ...games.checkers.pond import RIVER_MAP
from ...pictures.boards import board_picture
from ...pictures.charts import percent
from ...pictures.shapes import Picture, resized
from ...teaching.ideas import Idea
from ...teaching.lesson import (
    Because,
    Explanation,
    Lesson,
    Mistake,
    Paper,
    Plan,
    Prediction,
    Question,
    Screen,
    Stage,
    Task,
)
from ..shared.ponds import POND
from .activities import (
    LONG_POND,
    PUDDLE,
    Crossings,
    LuckyDip,
    Race,
    Search,
    TheRiver,
    TwoPlans,
    par,
    rings,
    rows_to_cross,
    solitaire,
)

AFTER_ONE = solitaire(POND).play("c1-b2")


def pond_picture(board: str, height: float = 220) -> Picture:
    return resized(board_picture(solitaire(board)), height)


LESSON = Lesson(
    "04-leapfrog",
    "Leapfrog",
    "What is the fewest moves across?",
    level=1,
    parts=[
        "In Hoppin' Checkers there are no dice. A piece can slide one space diagonally, "
        "or jump over one neighbour to the empty space beyond.",
        Prediction(
            "guess",
            "Three pieces must cross a pond. Which plan takes fewer moves?",
            ["Race one at a time", "Keep together", "Both the same"],
        ),
        Task(
            "par",
            "Play: cross by yourself",
            "Get every piece to the far rocks. **Par** is the fewest moves possible. "
            "Try the puddle first, and then the pond.",
            Crossings,
            Paper(
                "Put three counters on the near rocks. Take them all across, and count your moves. "
                "Try three times. What is your best?",
                lambda: f"The fewest is {par(POND)} moves.",
                [["Try", "1", "2", "3"], ["Moves", "", "", ""]],
                partial(pond_picture, POND, 300),
            ),
            after="guess",
        ),
        Question(
            "slides",
            "Suppose that nobody jumps. How many slides take these three pieces across?",
            rows_to_cross(POND),
            [
                Mistake(4, "That gets one piece across. There are three.", Idea.MISCOUNT),
                Mistake(15, "The pieces start on row 1, so it needs no slide.", Idea.MISCOUNT),
                Mistake(8, "That needs jumps. Here you may only slide.", Idea.RULE_MISSED),
            ],
            ["A slide goes up one row. How many does one piece need?", "Now do that three times."],
            "Each piece needs 4 slides. Three pieces need 3 × 4 = {answer}.",
            picture=partial(pond_picture, POND),
        ),
        Task(
            "plans",
            "Watch two plans race",
            "Both teams make one move each time you press. Look out for the jumps.",
            TwoPlans,
            Paper(
                "Cross again, but finish with one piece before you move the next. Count the moves.",
                f"{rows_to_cross(POND)}: a lone piece has nothing to jump.",
            ),
            after="guess",
        ),
        Explanation(
            "why",
            "Why does that plan win?",
            lambda: (
                "A piece that races ahead has nobody to jump over. Pieces that keep together can "
                "leapfrog. A jump goes up two rows, so every jump saves one move. "
                f"One at a time took **{rows_to_cross(POND)}** moves. "
                f"Keeping together took only **{par(POND)}**."
            ),
            after="guess",
        ),
        Question(
            "jumps",
            "The bottom left rock is a1. Which move takes a piece up the most rows?",
            max(("a1-c3", "b2-c3", "e1-d2"), key=lambda move: int(move[4]) - int(move[1])).replace(
                "-", " to "
            ),
            [
                Mistake(
                    "b2 to c3", "That piece is in front, but it only goes up one row.", Idea.GREEDY
                ),
                Mistake("e1 to d2", "That is a slide, so it goes up one row.", Idea.GREEDY),
            ],
            ["Count the rows that each move goes up.", "Can any piece jump a neighbour?"],
            "{answer} jumps over b2, and goes up two rows in one move.",
            options=["b2 to c3", "a1 to c3", "e1 to d2"],
            picture=lambda: resized(board_picture(AFTER_ONE), 260),
        ),
        "## How can we be sure?\n\n"
        "Maybe there is a quicker way that nobody has noticed. How could a computer find it?",
        Task(
            "luck",
            "Try pure luck",
            "The computer crosses the puddle with random moves. How often does it make par?",
            LuckyDip,
            Paper(
                "Two pieces cross this puddle by luck. Your partner numbers the moves that they "
                "could make, in secret, and you call a number. Give up after 20 moves. Did you "
                "get across?",
                lambda: (
                    f"Luck finds the fewest moves only {percent(LuckyDip.exact()['Par'])} of the "
                    "time, and never knows when it has."
                ),
                picture=partial(pond_picture, PUDDLE),
            ),
        ),
        Task(
            "search",
            "Try everything, in order",
            "A **search** looks at every place the pieces can reach in one move. "
            "Then two moves, then three. It skips the places it has already seen.",
            Search,
            Paper(
                "Now **search** the puddle. List every place that the pieces can be after one "
                "move. Then list the new places after two moves. Could you go on?",
                lambda: " ".join(
                    f"After {moves}: {'; '.join(' and '.join(g.pieces(0)) for g in ring)}."
                    for moves, ring in enumerate(rings()[1:3], 1)
                ),
            ),
        ),
        Question(
            "puddle",
            "What is the fewest moves that take two pieces across the puddle?",
            partial(par, PUDDLE),
            [
                Mistake(
                    rows_to_cross(PUDDLE),
                    "That is with slides only. Jumps save moves.",
                    Idea.GREEDY,
                ),
                Mistake(
                    4, "That needs every move to be a jump. The first cannot be.", Idea.RULE_MISSED
                ),
            ],
            ["Search one move further each time.", "When are both pieces first across?"],
            "The search first gets across after {answer} moves. It tried every shorter way.",
        ),
        Question(
            "river",
            "The big river has five pieces. Each must go up six rows. "
            "How many moves is that with **no** jumps?",
            rows_to_cross(RIVER_MAP),
            [
                Mistake(11, "You added. Each of the five pieces needs six slides.", Idea.MISCOUNT),
                Mistake(6, "That gets one piece across. There are five.", Idea.MISCOUNT),
            ],
            ["How many slides does one piece need?", "Multiply that by the number of pieces."],
            "Five pieces need six slides each: 5 × 6 = {answer}.",
            picture=partial(pond_picture, RIVER_MAP),
        ),
        Question(
            "saved",
            "The best way across the big river has ten jumps in it, and never goes backwards. "
            "How many moves is it?",
            partial(par, RIVER_MAP),
            [
                Mistake(30, "That is with slides only. Each jump saves a move.", Idea.GREEDY),
                Mistake(10, "A jump saves one move, not two: it is still a move.", Idea.MISCOUNT),
                Mistake(40, "Jumps make the trip shorter, not longer.", Idea.OPPOSITE),
            ],
            ["Start from your last answer.", "One jump does the work of two slides."],
            "Slides alone take 30 moves. Ten jumps save ten of them: 30 − 10 = {answer}.",
        ),
        Task(
            "race",
            "Play: a real race",
            "Now you have a rival. You can jump over blue pieces too, so use them!",
            Race,
            Paper(
                "Play Hoppin' Checkers with a partner. Who made more jumps?", "Usually the winner."
            ),
        ),
        Because(
            "because",
            Screen(
                "The search is sure that nothing beats par. Luck is never sure. Why is that?",
                "Sam tries random moves all day. Jo lists every way, shortest first. Only Jo "
                "can be sure of the fewest moves. Why is that?",
            ),
            "Because the search tried every shorter way, and none got across. "
            "Luck only tries some ways, so it may have missed a better one.",
        ),
        Question(
            "exit",
            "This pond is longer. The best way across has three jumps in it, "
            "and never goes backwards. How many moves is it?",
            partial(par, LONG_POND),
            [
                Mistake(rows_to_cross(LONG_POND), "That is with slides only.", Idea.GREEDY),
                Mistake(6, "Each jump saves one move, not two.", Idea.MISCOUNT),
            ],
            ["Work out the slides-only number first.", "Take away one move for each jump."],
            "Two pieces go up six rows each: 2 × 6 = 12 slides. Three jumps leave 12 − 3 = "
            "{answer} moves.",
            picture=partial(pond_picture, LONG_POND, 280),
            is_exit=True,
        ),
        Task(
            "stretch",
            "Par on the big river",
            "Five pieces, and no rival. How close to par can you get?",
            TheRiver,
            Paper(
                "Take five pieces across the big board by yourself. What is your fewest?",
                lambda: f"The fewest is {par(RIVER_MAP)}.",
            ),
            is_stretch=True,
        ),
    ],
    plan=Plan(
        goals=[
            "Compare two plans for one task by counting their steps.",
            "Explain why trying everything, shortest first, proves that a plan is the best.",
        ],
        standards="CSTA 1B-AP-08",
        surprise="Racing one piece ahead is slower than keeping together.",
        needs="For each pair: the Hoppin' Checkers board and ten counters.",
        stages=[
            Stage("Guess", 2, 2, "Alone", "Show one slide and one jump. Take a show of hands."),
            Stage(
                "Par",
                8,
                7,
                "Alone",
                "Write the class's best scores up. Ask: how did you save a move?",
            ),
            Stage(
                "Two plans",
                7,
                6,
                "Pairs",
                "Question 1, the race, then question 2. Ask: why can the lonely piece never jump?",
            ),
            Stage(
                "Luck and search",
                10,
                6,
                "Pairs, then class",
                "Questions 3 to 5 follow. Ask: luck can find par, so why search? "
                "Could a five-move way be hiding anywhere?",
            ),
            Stage(
                "Race",
                8,
                0,
                "Pairs",
                "One game, then the written reason. Ask: whose pieces did you jump?",
            ),
            Stage("Exit", 5, 4, "Alone", "The exit question. Ask what each jump is worth."),
        ],
    ),
)
