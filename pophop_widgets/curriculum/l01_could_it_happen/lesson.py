"""Lesson 1: a chance is a count of faces, from impossible to certain."""

from fractions import Fraction
from functools import partial

from ...engine.dice import ACTION_DIE, NUMBER_DIE, Die, chance
from ...pictures.dice import faces_picture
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
from .activities import (
    EVENTS,
    DieMaker,
    LikelihoodLine,
    OneLife,
    ReplayTheTurn,
    hiding_boxes,
    seated,
    stays_hidden,
)
from .pictures import likelihood_line, place_of

STAYS = chance(stays_hidden, ACTION_DIE)
NEW_DIE = Die(["move", "poison", "pop", "move", "poison", "blank", "unpop", "poison"])
CONTEST = {
    "Rolling a 3": chance(lambda number: number == 3, NUMBER_DIE),
    "Rolling MOVE": chance(lambda action: action == "move", ACTION_DIE),
    "Rolling POP or UNPOP": chance(lambda action: action in ("pop", "unpop"), ACTION_DIE),
}


def risk_on(number: int) -> Fraction:
    """The chance that the rival's next roll can poison a frog on a balloon with this number."""
    game = seated(1, number)
    return chance(
        lambda roll: game.rivals[0] in game.play(roll).moves() and "poison" in roll, game.rolls()
    )


LESSON = Lesson(
    "01-could-it-happen",
    "Could it happen?",
    "How safe is my frog?",
    level=1,
    parts=[
        "In Pop Hop, other frogs try to poison yours. But you can hide. "
        "POISON cannot reach a frog on a blank: a balloon with no number.",
        Prediction(
            "guess",
            "Your frog is hiding on a blank. Now you take your turn. "
            "Will it still be on a blank afterwards?",
            ["Impossible", "Unlikely", "Even chance", "Likely", "Certain"],
        ),
        Task(
            "game",
            "Play: one life each",
            "Can you be the last frog on the board? When do you feel safe? "
            "Press **Rules** to see what the dice do.",
            OneLife,
            Paper(
                "Play Pop Hop with a partner, with one life each. Who won, and how?",
                "Any result. Ask who hid on a blank, and what moved them off it.",
            ),
        ),
        "## How likely is it?\n\n"
        "Some things are impossible, and some are certain. Most things are somewhere in between. "
        "We can put them all on one line.",
        Task(
            "line",
            "Put it on the line",
            "Each side of a die is a **face**. Count the faces that make it happen. "
            "Then tap the word that fits.",
            LikelihoodLine,
            Paper(
                "Each side of a die is a **face**. Count faces, and mark each letter on the line. "
                + " ".join(f"**{tag}:** {event.words}" for tag, event in EVENTS.items()),
                "; ".join(
                    f"{tag}: {place_of(event.chance).lower()}, {event.chance}"
                    for tag, event in EVENTS.items()
                ),
                picture=partial(likelihood_line, {}),
            ),
        ),
        "A chance is a fraction. The bottom number counts all the faces. "
        "The top number counts the faces that you want.",
        Question(
            "poison",
            "Here is the action die. What is the chance of rolling POISON?",
            chance(lambda action: action == "poison", ACTION_DIE),
            [
                Mistake(
                    "1/2",
                    "That would be half of the faces. POISON happens or it does not, "
                    "but most faces are not POISON.",
                    Idea.ALL_EQUAL,
                ),
                Mistake(
                    "1/4",
                    "That would fit a die with four faces. Count all the faces, POISON too.",
                    Idea.ODDS,
                ),
                Mistake("1/6", "Most dice have six faces. Count this one.", Idea.MISCOUNT),
            ],
            ["How many faces are there in all?", "How many of them say POISON? Put that on top."],
            "One face of the five says POISON, so the chance is {answer}.",
            picture=partial(faces_picture, ACTION_DIE),
        ),
        Question(
            "two",
            "Here is the number die. What is the chance of rolling a 2?",
            chance(lambda number: number == 2, NUMBER_DIE),
            [
                Mistake(
                    "1/6", "That fits an ordinary die. This one has more than one 2.", Idea.MISCOUNT
                ),
                Mistake(
                    "1/2",
                    "That would be half of the faces. How many show a 2, and how many in all?",
                    Idea.ODDS,
                ),
            ],
            ["Count the faces with two spots.", "Put that count over the number of faces."],
            "Two faces of the six show a 2. That is 2/6, which is the same as {answer}.",
            picture=partial(faces_picture, NUMBER_DIE),
        ),
        Question(
            "least",
            "Which of these is the **least** likely?",
            min(CONTEST, key=CONTEST.__getitem__),
            [
                Mistake(
                    "Rolling a 3", "A 3 is on two faces of six. Can you find less?", Idea.MISCOUNT
                ),
                Mistake(
                    "Rolling POP or UNPOP",
                    "That is the most likely one. We want the least likely.",
                    Idea.OPPOSITE,
                ),
                Mistake(
                    "They are all the same",
                    "They can all happen, but some have more faces than others.",
                    Idea.ALL_EQUAL,
                ),
            ],
            ["Write each one as a fraction.", "Which slice is smaller: a third or a fifth?"],
            "{answer} is least likely: 1/5 is less than 1/3, and less than 2/5.",
            options=[*CONTEST, "They are all the same"],
        ),
        Screen(
            "## Back to your hiding place\n\n"
            "One turn does not tell us much. Luckily, a computer can replay the same turn "
            "again and again.",
            "## Back to your hiding place\n\n"
            "One turn does not tell us much. So play the same turn again and again.",
        ),
        Task(
            "replay",
            "Replay one turn",
            "The green frog is yours, and it tries to stay on a blank. "
            "Press Once a few times and watch. Then try 100 times.",
            ReplayTheTurn,
            Paper(
                "Put your frog on a blank. Roll and take your turn, trying to stay on a blank. "
                "Put it back, and do this 20 times.",
                f"About {20 * STAYS} of the 20 turns end on a blank. Only MOVE pushes it off.",
                [
                    ["After the turn", "Tally", "Total"],
                    ["Still on a blank", "", ""],
                    ["Pushed off", "", ""],
                ],
            ),
            after="guess",
        ),
        Explanation(
            "why",
            "Who pushed your frog?",
            "You did! When you roll MOVE, you must hop to a number. The other faces let you stay "
            f"on a blank. So staying is likely, but it is not certain. The chance is **{STAYS}**.",
            hiding_boxes,
            after="guess",
        ),
        Question(
            "on-blank",
            "Your frog is on a blank. The other frog is about to roll. "
            "What is the chance that this roll poisons you?",
            risk_on(0),
            [
                Mistake(
                    "1/5",
                    "That is the chance of rolling POISON. But can it reach you?",
                    Idea.RULE_MISSED,
                )
            ],
            ["Read the rule at the top of this page.", "What number means impossible?"],
            "POISON cannot reach a blank. No face works, so the chance is {answer}.",
        ),
        Question(
            "on-number",
            "Now your frog is on a 2. The other frog rolls, and will poison you if it can. "
            "What is the chance that you are **not** poisoned?",
            1 - risk_on(2),
            [
                Mistake("1/5", "That is the chance that you are poisoned.", Idea.OPPOSITE),
                Mistake("1/2", "Safe and poisoned are not equally likely.", Idea.ALL_EQUAL),
                Mistake(
                    "2/3",
                    "The number die does not matter here. POISON can reach any number.",
                    Idea.RULE_MISSED,
                ),
            ],
            ["Only the action die matters.", "Count the faces that are not POISON."],
            "Four faces of the five are not POISON, so the chance is {answer}.",
        ),
        Because(
            "because",
            "A friend says, “I am on a blank, so I can never be poisoned.” "
            "Do you agree? Use the word **because**.",
            "No, because one roll in five is MOVE, which forces the frog on to a number. "
            "It is safe only until its own next roll.",
        ),
        Question(
            "exit",
            "Someone has invented a new action die. What is its chance of POISON?",
            chance(lambda action: action == "poison", NEW_DIE),
            [
                Mistake(
                    "1/5",
                    "There are still five actions, but some are on more faces than others.",
                    Idea.ALL_EQUAL,
                ),
                Mistake("3/5", "That is POISON against the rest. Count every face.", Idea.ODDS),
                Mistake("1/8", "Look again: there is more than one POISON.", Idea.MISCOUNT),
            ],
            ["Count all the faces first.", "Now count every POISON face."],
            "Three faces of the eight say POISON, so the chance is {answer}.",
            picture=partial(faces_picture, NEW_DIE),
            is_exit=True,
        ),
        Task(
            "maker",
            "Make your own die",
            "Tap a face to change it. Can you meet all three goals?",
            DieMaker,
            Paper(
                "Fill in six faces so that MOVE has a chance of 1/3 and POP has a chance of 1/2.",
                "Two MOVE faces, three POP faces and one other.",
                [["Face", "1", "2", "3", "4", "5", "6"], ["Action", *[""] * 6]],
            ),
            is_stretch=True,
        ),
    ],
    plan=Plan(
        goals=[
            "Place events on a line from impossible (0) to certain (1).",
            "Find a chance by counting equally likely faces.",
        ],
        standards="CCSS 7.SP.C.5, 7.SP.C.7a",
        surprise="Your own roll can push you off the safe spot.",
        needs="For each pair: the Pop Hop board, two frogs, stars and both dice.",
        stages=[
            Stage(
                "Guess",
                3,
                2,
                "Alone",
                "Show a frog on a blank. Take a show of hands; do not judge it.",
            ),
            Stage(
                "Play", 8, 5, "Pairs", "One game is enough. Ask: when did you feel safe? Were you?"
            ),
            Stage(
                "The line",
                11,
                7,
                "Alone",
                "The line, then questions 1 to 3. Ask: what would make POISON an even chance?",
            ),
            Stage(
                "Replay",
                7,
                6,
                "Pairs, then class",
                "Once, several times, before 100. Ask: which roll pushed the frog off? "
                "Why do your bars differ from your neighbour's?",
            ),
            Stage(
                "Explain",
                7,
                0,
                "Alone",
                "Questions 4 and 5, and the written reason. Ask: safe from whom, and until when?",
            ),
            Stage("Exit", 4, 5, "Alone", "The exit question. Ask someone what the 8 counts."),
        ],
    ),
)
