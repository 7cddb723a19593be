"""Lesson 7: weighing a choice by its chances, and not by how it turned out once."""

from fractions import Fraction
from functools import partial

from ...games.pophop.game import PopHop
from ...pictures.boards import board_picture
from ...pictures.charts import percent
from ...pictures.shapes import Picture, resized
from ...support.words import listed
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
from .activities import CoachedGame, DangerMeter, ReplayChoices, Springing
from .coach_quiz import CoachQuiz
from .model import (
    CHOICES,
    CROSSROADS,
    PUZZLES,
    RIVAL_FALLS,
    TRAP,
    YOU_FALL,
    danger,
    dangers,
    falling,
    popped,
    popping,
)
from .pictures import meter_for

TIGHT, LAST_STAND = popping(2, 2, 3, 3), popping(1, 1, 0, 2)
POPS = {"Pop 1, 1, 2": (1, 1, 2), "Pop 3, 3, 3": (3, 3, 3), "Pop 1, 2, 3": (1, 2, 3)}
MOVES = {"Sam": Fraction(60, 100), "Jo": Fraction(40, 100)}
GAMBLE, OTHERWISE = Fraction(1, 5), Fraction(1, 4)
REPLAYS = 300


def small(game: PopHop) -> Picture:
    return resized(board_picture(game), 220)


def choice_dangers() -> list[Fraction]:
    return [danger(popped(CROSSROADS, pops)) for pops in CHOICES.values()]


def why() -> str:
    return (
        "A trap does not care who made it. If the rival gets past, it is your roll, and the trap "
        "is usually still there. After one roll each, it has caught the rival in "
        f"**{percent(falling()[RIVAL_FALLS])}** of games, and you in "
        f"**{percent(falling()[YOU_FALL])}**.\n\n"
        "Your only edge is that the rival has to roll first. That makes the trap the best move, "
        "but it wins just over half of games. Small edges are what skill looks like in a game of "
        "luck."
    )


LESSON = Lesson(
    "07-set-a-trap",
    "Set a trap",
    "Which balloons should I pop?",
    parts=[
        "A frog that rolls MOVE 2 must hop to a free balloon marked 2. If there is none, it is "
        "**stranded**: out at once, whatever its lives.",
        Prediction(
            "guess",
            "Lives are equal. You pop the last 1s and 2s, and your rival rolls next. "
            "How often will you win the game?",
            ["Less than half", "Just over half", "About 3 games in 4", "Nearly always"],
        ),
        Task(
            "meter",
            "Play: the danger meter",
            "You are the green frog. POP 2 lets you pop two balloons: tap them. A popped balloon "
            "shows a star. A **free** one has no star and no frog. The meter counts the rolls "
            "that would strand your rival on its next turn.",
            DangerMeter,
            Paper(
                "A **free** balloon has no star and no frog. You have POP 3. Cross out three to "
                "put your rival in the most **danger**: the chance that its next roll strands it. "
                "List those rolls. Then find the three balloons that are safest.",
                lambda: (
                    f"Most danger: the 1, the 3 and any other, for {PUZZLES[2].goal} (MOVE 1 and "
                    "MOVE 3). Safest: leave one of each number, for a danger of 0."
                ),
                picture=partial(small, PUZZLES[2].game),
            ),
        ),
        Question(
            "one-gone",
            "There are free 1s and 2s, but every 3 is popped. "
            "What is the chance that your rival is stranded on its next roll?",
            danger(popping(2, 2, 0, 1)),
            [
                Mistake("1/3", "A 3 is harmless unless it comes with MOVE.", Idea.RULE_MISSED),
                Mistake("1/5", "MOVE 1 and MOVE 2 are both safe.", Idea.RULE_MISSED),
                Mistake("8/15", "You added. It takes MOVE **and** a 3.", Idea.RISKS_ADD),
            ],
            ["What must each of the two dice show?", "How many of the 15 rolls is that?"],
            "Only MOVE 3 strands it. That is 1/5 × 1/3 = {answer}.",
        ),
        Question(
            "best",
            "One 1, two 2s and three 3s are free, and you have POP 3. Pop as well as you can. "
            "What is the chance that your rival is stranded on its next roll?",
            lambda: max(dangers(CROSSROADS)),
            [
                Mistake(
                    "2/3", "Two numbers are gone, but it must roll MOVE too.", Idea.RULE_MISSED
                ),
                Mistake("1/15", "That wipes out one number. You can do better.", Idea.GREEDY),
                Mistake("1/5", "Three stars cannot wipe out all three numbers.", Idea.MISCOUNT),
            ],
            ["How many numbers can three stars wipe out?", "Each missing number is one bad roll."],
            "Pop the 1 and both 2s. Then two rolls of the 15 strand it, so the chance is {answer}.",
            picture=partial(small, CROSSROADS),
        ),
        Question(
            "least",
            "Now two 1s, two 2s and three 3s are free. "
            "Which choice is the **least** likely to strand your rival on its next roll?",
            min(POPS, key=lambda name: danger(popped(TIGHT, POPS[name]))),
            [
                Mistake("Pop 1, 1, 2", "That leaves no 1, which is a trap.", Idea.OPPOSITE),
                Mistake("Pop 3, 3, 3", "That leaves no 3, which is a trap.", Idea.OPPOSITE),
                Mistake(
                    "All the same", "Each pops three, but what is left differs.", Idea.ALL_EQUAL
                ),
            ],
            ["Work out what each choice leaves.", "One free balloon of a number is enough."],
            "{answer} leaves some of every number, so no roll can strand the rival.",
            options=[*POPS, "All the same"],
        ),
        "## Does it work?\n\n"
        "In a real game you make a choice once, and see one result. Here we can wind back time "
        "and try the same moment again and again.",
        Task(
            "spring",
            "Spring the trap",
            "You have popped every 1 and 2. Your rival takes a turn, and then you do. Press Once "
            "a few times and watch the board. Then try 100 times. Who gets caught?",
            Springing,
            Paper(
                "Every 1 and 2 is popped, and stays so. Roll both dice for your rival. If it is "
                "not stranded, roll for yourself. Do this 20 times.",
                lambda: (
                    f"About {float(20 * danger(TRAP)):.1f} rivals and "
                    f"{float(20 * (1 - danger(TRAP)) * danger(TRAP)):.1f} of the makers are "
                    "stranded. Pool the class's tallies."
                ),
                [["", "Rival is out", "You are out", "Both still in"], ["Tally", "", "", ""]],
            ),
            after="guess",
        ),
        Task(
            "replay",
            "Replay each choice",
            "Here are three choices for the POP 3 in question 2: a big trap, a small trap and no "
            "trap. A bot finishes the game for both frogs. Does the same choice always come top?",
            ReplayChoices,
            Paper(
                f"Here are three choices for question 2: {'; '.join(CHOICES)}. Work out the "
                "danger of each. Then each pair plays one out to the end. Which choice won most "
                "often?",
                lambda: (
                    f"The dangers are {listed(choice_dangers(), 'and')}. The first choice is best, "
                    "but a class plays too few games to be sure of it."
                ),
            ),
            after="guess",
        ),
        Explanation("why", "Who is the trap for?", why, partial(meter_for, TRAP), after="guess"),
        Question(
            "expect",
            f"You pop every 1 and every 2, and replay your rival's next roll {REPLAYS} times. "
            "About how many times will it be stranded?",
            REPLAYS * danger(TRAP),
            [
                Mistake(200, "That counts every 1 and 2. It must be MOVE too.", Idea.RULE_MISSED),
                Mistake(150, "Stranded and safe are not equally likely.", Idea.ALL_EQUAL),
                Mistake(20, "That is for one missing number. Two are gone.", Idea.MISCOUNT),
            ],
            ["How often does each of the 15 rolls come up?", "How many of those rolls strand it?"],
            "Each roll comes about 300 ÷ 15 = 20 times. Two of them strand it: about {answer}.",
        ),
        Screen(
            "## A good move, or a lucky one?\n\n"
            "The coach knows the exact chance of winning from every position on this board. "
            "It marks your move before the dice have had their say.",
            "## A good move, or a lucky one?\n\n"
            "Judge each move before the dice have had their say.",
        ),
        Task(
            "coach",
            "Play: with a coach",
            "Play one game, with hints if you like, and watch your chance of winning. What moves "
            "it more: your picks or the dice? At the end, press Replay to find out.",
            CoachedGame,
            Paper(
                "Play Pop Hop on four balloons of each kind. Before each pop, say what the danger "
                "will be. Did the frog that set a trap win?",
                "Only a little more often than not. Count hands across the class.",
            ),
            after="guess",
        ),
        Question(
            "judge",
            "Sam and Jo had the same position. Sam's move wins 60% of the time, but Sam lost. "
            "Jo's move wins 40% of the time, and Jo won. Who made the better move?",
            max(MOVES, key=MOVES.__getitem__),
            [
                Mistake("Jo", "Jo had better dice. Whose move would you copy?", Idea.ONE_OUTCOME),
                Mistake(
                    "Neither: it is all luck",
                    "Luck decides one game. Over 100 games, the moves show.",
                    Idea.ALL_EQUAL,
                ),
            ],
            ["Neither knew what the dice would do.", "Replay each move 100 times in your head."],
            "{answer} did. That move wins about 60 games in 100, and this was one of the other 40.",
            options=[*MOVES, "Neither: it is all luck"],
        ),
        Question(
            "gamble",
            "You are behind, so you gamble. Your trap has a chance of 1/5 to win at once. If it "
            "misses, you still have a chance of 1/4 to win later. What is your chance in all?",
            GAMBLE + (1 - GAMBLE) * OTHERWISE,
            [
                Mistake(
                    "9/20", "The 1/4 only counts in games where the trap misses.", Idea.RISKS_ADD
                ),
                Mistake("1/20", "You need one way to win or the other, not both.", Idea.MISCOUNT),
                Mistake("1/5", "There are two ways to win. Count them both.", Idea.MISCOUNT),
            ],
            ["Picture 20 games. How many does the trap win?", "You win a quarter of the rest."],
            "The trap wins 1/5 of 20 = 4 games, and you win 1/4 of 16 = 4 more. "
            "That is (4 + 4) ÷ 20 = 8/20, or {answer}.",
        ),
        Because(
            "because",
            "A friend says, “I set a trap and fell in it myself, so traps are bad moves.” "
            "What would you tell them? Use the word **because**.",
            "One game cannot show that, because even the best move loses nearly half the time. "
            "The rival rolls first, so over many games the trap wins more often than no trap.",
        ),
        Question(
            "exit",
            "One 1 and one 2 are free, and no 3s. You have POP 2. Pop as well as you can. "
            "What is the chance that your rival is stranded on its next roll?",
            lambda: max(dangers(LAST_STAND)),
            [
                Mistake(1, "No number is left, but only MOVE needs one.", Idea.RULE_MISSED),
                Mistake("2/15", "The 3s were gone already. They count too.", Idea.MISCOUNT),
                Mistake("1/15", "That is the danger before you pop.", Idea.MISCOUNT),
            ],
            ["Which numbers can you leave missing?", "Count the rolls that strand it, out of 15."],
            "Pop the 1 and the 2. Now every MOVE strands it: 3/15, which is {answer}.",
            picture=partial(small, LAST_STAND),
            is_exit=True,
        ),
        Task(
            "quiz",
            "Think like the coach",
            "Can you find the best pop five times in a row? Look at the lives first. "
            "A frog that is well ahead may not want a trap at all.",
            CoachQuiz,
            Paper(
                "You have three lives and your rival has one. Would you set a trap? "
                "What if it were the other way round? Say why.",
                "Being stranded ignores lives. So a trap evens the game out: "
                "it suits the frog that is behind.",
            ),
            after="guess",
            is_stretch=True,
        ),
    ],
    plan=Plan(
        goals=[
            "Compare choices by working out the chance that each gives.",
            "Judge a decision by its chances, not by one result.",
        ],
        standards="CCSS HSS-MD.B.5 (+), HSS-MD.B.7 (+)",
        surprise="The trap is nearly as dangerous to its maker, and the best move often loses.",
        needs="For each pair: 16 balloons of the board (four of each kind), frogs, stars and dice.",
        stages=[
            Stage("Guess", 2, 2, "Alone", "Show a frog that cannot MOVE. Take a show of hands."),
            Stage(
                "Meter",
                10,
                9,
                "Alone",
                "Questions 1 to 3 follow. Ask: why does the dial stop at 3?",
            ),
            Stage(
                "Replays",
                10,
                10,
                "Pairs, then class",
                "Poll the top choice after 10 games, then after 10,000. Ask: why do we now agree? "
                "On paper, pool the games of all the pairs.",
            ),
            Stage("Coach", 8, 0, "Pairs", "One game. Ask: who played well and lost?"),
            Stage("Explain", 7, 0, "Alone", "Questions 5 and 6, and the written reason."),
            Stage("Exit", 3, 4, "Alone", "Ask: what is your own danger if the rival gets past?"),
        ],
    ),
)
