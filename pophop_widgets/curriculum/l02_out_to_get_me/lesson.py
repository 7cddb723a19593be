"""Lesson 2: a short run is wild, and a long run settles on the chance."""

from fractions import Fraction
from functools import partial
from random import Random

from ...engine.dice import ACTION_DIE
from ...pictures.charts import percent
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
    Stage,
    Task,
)
from ..shared.poisons import POISON, poisons
from ..shared.roll_pictures import class_chart, rolls_picture
from .activities import (
    CHILDREN,
    FACES,
    ROLLS,
    LongRun,
    PoolTheClass,
    SimulatedClasses,
    TenRolls,
    someone_is_unlucky,
    ten_rolls_chart,
)
from .catch_the_cheat import CatchTheCheat

SAMS = ["pop", "poison", "poison", "move", "blank", "pop", "unpop", "poison", "pop", "move"]
FRIENDS = [0, 5, 2]
TWO = poisons([2], ROLLS)
IN_100 = {
    "Fewer than 20 POISONs": poisons(range(20), 100),
    "Exactly 20 POISONs": poisons([20], 100),
    "More than 20 POISONs": 1 - poisons(range(21), 100),
}
BAD_LUCK = {
    "Ava: 4 or more in 10 rolls": 1 - poisons(range(4), 10),
    "Ben: 20 or more in 50 rolls": 1 - poisons(range(20), 50),
}
MADE_UP = [Random(child).choices(ACTION_DIE, k=ROLLS).count("poison") for child in range(CHILDREN)]
FEWER, EXACTLY, MORE = IN_100
AVA, BEN = BAD_LUCK

LESSON = Lesson(
    "02-out-to-get-me",
    "Is the die out to get me?",
    "What does a fair die really do?",
    level=1,
    parts=[
        "POISON again! It is on one of the action die's five faces. "
        "So ten rolls should bring two POISONs. Or should they?",
        Prediction(
            "guess",
            "Thirty children roll ten times each. How many get exactly two POISONs?",
            ["All of them", "Most of them", "About half", "About a third", "Hardly any"],
        ),
        Task(
            "ten",
            "Play: your ten rolls",
            "Tap the die ten times. Is it kind to you?",
            TenRolls,
            Paper(
                "Roll the action die ten times, and keep a tally.",
                "The totals add up to 10. Any number of POISONs can happen.",
                [["Face", *FACES], ["Tally", *[""] * len(FACES)], ["Total", *[""] * len(FACES)]],
            ),
            after="guess",
        ),
        Question(
            "share",
            "Here are Sam's ten rolls. What fraction of them were POISON?",
            Fraction(SAMS.count("poison"), len(SAMS)),
            [
                Mistake(
                    POISON,
                    "That is the chance. Ten rolls need not match it. Count what Sam got.",
                    Idea.SHORT_RUN,
                ),
                Mistake("3/7", "That is POISON against the rest. Count every roll.", Idea.ODDS),
                Mistake(3, "That is how many. Now put it over the number of rolls."),
            ],
            ["Count the POISONs.", "Put that count over the number of rolls."],
            "Three of the ten rolls were POISON. That is {answer}.",
            picture=partial(rolls_picture, SAMS, ROLLS),
        ),
        Task(
            "pool",
            "Add up the class",
            "Ask your classmates how many POISONs they got. Tap the number for each child.",
            PoolTheClass,
            Paper(
                "Draw a face for each child in your class, above their number of POISONs. "
                "Then add up everyone's POISONs, and everyone's rolls.",
                f"In a class of {CHILDREN}, about {round(CHILDREN * TWO)} get exactly two. "
                f"The pooled share is usually close to {POISON}.",
                picture=lambda: class_chart([], None, ROLLS).picture,
            ),
            after="guess",
        ),
        Task(
            "classes",
            "Visit other classes",
            "These classes are simulated: the computer rolls a fair die for thirty "
            "made-up children. Look for the unluckiest child.",
            SimulatedClasses,
            Paper(
                "A computer rolled ten times for each of thirty made-up children. These are their "
                f"POISONs: {', '.join(map(str, MADE_UP))}. How many got exactly two? "
                "What did the unluckiest get?",
                f"{MADE_UP.count(2)} got exactly two. The unluckiest got {max(MADE_UP)}.",
            ),
            after="guess",
        ),
        Question(
            "pooled",
            "Three friends roll ten times each. They get 0, 5 and 2 POISONs. "
            "What fraction of all their rolls were POISON?",
            Fraction(sum(FRIENDS), ROLLS * len(FRIENDS)),
            [
                Mistake("7/10", "Each friend rolled ten times. Add the rolls too.", Idea.MISCOUNT),
                Mistake("7/20", "The friend with no POISONs rolled ten times too.", Idea.MISCOUNT),
                Mistake("7/23", "That is POISON against the rest. Count every roll.", Idea.ODDS),
                Mistake(POISON, "That is the chance. Count what they got.", Idea.SHORT_RUN),
            ],
            ["Add up the POISONs.", "How many rolls were there in all?"],
            "There were 0 + 5 + 2 = 7 POISONs in 30 rolls. That is {answer}.",
        ),
        Task(
            "long",
            "Keep on rolling",
            "The line shows POISON's **share**: its fraction of the rolls so far. "
            "Roll more and more. Where is the line wild, and where is it calm?",
            LongRun,
            Paper(
                "Add up the class again, one child at a time. Work out POISON's **share**: its "
                "fraction of the rolls so far. Where is it wild, and where is it calm?",
                f"It swings at first, and then settles near {POISON}.",
                [
                    ["Rolls so far", "10", "20", "50", "100", "200"],
                    ["POISONs", *[""] * 5],
                    ["Share", *[""] * 5],
                ],
            ),
            after="guess",
        ),
        Explanation(
            "why",
            "So is it out to get you?",
            lambda: (
                f"No. Ten rolls are just wild! Only **{float(TWO):.0%}** of children get exactly "
                f"two, which is about a third. In **{float(someone_is_unlucky()):.0%}** of "
                "classes, someone gets five or more. It takes many rolls for the share to "
                f"settle near {POISON}."
            ),
            lambda: ten_rolls_chart().picture,
            after="guess",
        ),
        Question(
            "expect",
            "You roll the action die 300 times. About how many POISONs do you expect?",
            300 * POISON,
            [
                Mistake(150, "That is half. POISON is only one face of five.", Idea.ALL_EQUAL),
                Mistake(50, "That fits a die with six faces. This one has five.", Idea.MISCOUNT),
                Mistake(75, "That is one in four. Count all five faces.", Idea.ODDS),
            ],
            ["Each face gets about the same share.", "Share 300 rolls between five faces."],
            "A fifth of 300 is {answer}. Expect about that many, but not exactly that many.",
        ),
        Question(
            "least",
            "You roll the action die 100 times. Which is **least** likely?",
            min(IN_100, key=IN_100.__getitem__),
            [
                Mistake(FEWER, "That could be 19, or 18, or 17, and so on.", Idea.SHORT_RUN),
                Mistake(MORE, "That could be 21, or 22, or 23, and so on.", Idea.SHORT_RUN),
            ],
            ["Did most children get exactly two in ten?", "Which answer has only one count in it?"],
            f"Near 20 is likely, but spot on is not. Exactly 20 has a chance of about "
            f"{float(IN_100[EXACTLY]):.0%}. Fewer has {float(IN_100[FEWER]):.0%}, "
            f"and more has {float(IN_100[MORE]):.0%}.",
            options=list(IN_100),
        ),
        Question(
            "short",
            "Ava rolls 10 times, and Ben rolls 50 times. "
            "Who is **more** likely to get at least double the usual POISONs?",
            max(BAD_LUCK, key=BAD_LUCK.__getitem__),
            [
                Mistake(BEN, "More rolls give the share more time to settle.", Idea.OPPOSITE),
                Mistake(
                    "Both the same",
                    "The share is the same, but short runs and long runs are not equally wild.",
                    Idea.SHORT_RUN,
                ),
            ],
            [
                "Look at the share in your long run.",
                "Did it swing more after 10 rolls, or after 50?",
            ],
            f"Short runs are wilder. Ava's chance is about {percent(BAD_LUCK[AVA])}, "
            f"and Ben's is only {percent(BAD_LUCK[BEN])}.",
            options=[*BAD_LUCK, "Both the same"],
        ),
        Because(
            "because",
            "Jo gets five POISONs in ten rolls. She says, “This die is a cheat!” "
            "Can she be sure? Use the word **because**.",
            "No, because ten rolls are too few. A fair die does that to someone in most classes. "
            "She should roll it hundreds of times.",
        ),
        Question(
            "exit",
            "A lumpy old die has five faces. It shows POISON 400 times in 1,000 rolls. "
            "What is your best guess at its chance of POISON?",
            Fraction(400, 1000),
            [
                Mistake(
                    POISON,
                    "That fits a fair die. After 1,000 rolls, trust the rolls.",
                    Idea.ALL_EQUAL,
                ),
                Mistake("2/3", "That is POISON against the rest. Count every roll.", Idea.ODDS),
            ],
            ["A long run settles near the chance.", "What fraction of the rolls were POISON?"],
            "400/1,000 is {answer}. So many rolls are hard to argue with. This die is not fair!",
            is_exit=True,
        ),
        Task(
            "cheat",
            "Catch the cheat",
            "One of these three dice really is out to get you. Roll them, then name it. "
            "How many rolls do you need?",
            CatchTheCheat,
            Paper(
                "Your partner rolls in secret and calls out each roll. They choose first: "
                "be honest, or call every BLANK a POISON. How many rolls do you need to tell?",
                "Ten rolls often mislead. After 50, expect about 10 POISONs from an honest "
                "partner and 20 from a cheat.",
            ),
            is_stretch=True,
        ),
    ],
    plan=Plan(
        goals=[
            "See that short runs vary, and that a long run settles near the chance.",
            "Predict a rough count from a chance, and estimate a chance from a count.",
        ],
        standards="CCSS 7.SP.C.6, 7.SP.C.7b",
        surprise=f"Only {float(TWO):.0%} get exactly two POISONs in ten rolls. In "
        f"{float(someone_is_unlucky()):.0%} of classes of {CHILDREN}, someone gets five or more.",
        needs="An action die for each pair.",
        stages=[
            Stage("Guess", 3, 2, "Alone", "Ask who has felt picked on by a die. Do not judge."),
            Stage("Ten rolls", 5, 4, "Alone", "Then question 1. Ask: who got the most? Who none?"),
            Stage(
                "Pool",
                11,
                8,
                "Class",
                "Each pupil calls out a count, and all tap it. Then other classes, and question 2. "
                "Ask: is our unluckiest die a cheat?",
            ),
            Stage("Long run", 7, 6, "Pairs", "Compare lines. Ask: where do yours agree?"),
            Stage(
                "Explain",
                10,
                0,
                "Pairs",
                "Questions 3 to 5, and the written reason. Ask: why do we say “about”?",
            ),
            Stage("Exit", 4, 5, "Alone", "Ask: why trust these rolls, but not Jo's ten?"),
        ],
    ),
)
