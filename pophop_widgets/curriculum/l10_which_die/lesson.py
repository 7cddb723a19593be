"""Lesson 10: from the chance of a roll given the die, to the chance of the die given the roll."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from ...engine.dice import ACTION_DIE
from ...pictures.charts import percent
from ...pictures.dice import faces_picture
from ...teaching.ideas import Idea
from ...teaching.lesson import (
    Because,
    Code,
    Exercise,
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
    EVEN,
    RARE,
    TRICK_DIE,
    TWO_POISONS,
    Detective,
    EvenTable,
    Meter,
    RareTable,
    Suspects,
    chance_of,
    chance_of_trick,
    suspects,
    suspects_bag,
)

EVIDENCE = {
    "No rolls at all": [],
    "One MOVE": ["move"],
    "POISON, then MOVE": ["poison", "move"],
    "POISON, then three MOVEs": ["poison", "move", "move", "move"],
}
CHEATS, CAUGHT, WRONGED = Fraction(1, 50), Fraction(9, 10), Fraction(1, 10)
HONEST_SUSPECTS, TRICK_SUSPECTS = (group.size for group in suspects())
RUNS = [["poison"], ["move"], [*TWO_POISONS], ["pop", "poison", "blank"], ["move", "unpop"] * 3, []]
PLOT = """import random

import matplotlib.pyplot as plt

from pophop_widgets import ACTION_DIE

rolls = 30  # try 100, then 500
trick_die = [*ACTION_DIE, "poison"]
for name, die, hatch in [("honest", ACTION_DIE, ""), ("trick", trick_die, "//")]:
    counts = [random.choices(die, k=rolls).count("poison") for _ in range(1000)]
    plt.hist(counts, bins=range(rolls * 2 // 3), label=name, alpha=0.6, hatch=hatch)
plt.xlabel(f"POISONs in {rolls} rolls")
plt.ylabel("Number of dice")
plt.legend()
plt.show()"""


def likelihood(die: Sequence[str], rolls: Sequence[str]) -> float:
    chance = 1.0
    for face in rolls:
        chance *= die.count(face) / len(die)
    return chance


def update(prior: float, if_trick: float, if_honest: float) -> float:
    trick = prior * if_trick
    honest = (1 - prior) * if_honest
    return trick / (trick + honest)


def belief(prior: float, rolls: Sequence[str]) -> float:
    honest = ["move", "pop", "unpop", "poison", "blank"]
    trick = [*honest, "poison"]
    return update(prior, likelihood(trick, rolls), likelihood(honest, rolls))


def on_paper(activity: type[EvenTable]) -> Paper:
    bag = " and ".join(f"{size} {kind} dice" for kind, size in activity.sizes.items())
    return Paper(
        f"You roll {bag}, once each. Fill in the counts that you would expect.",
        "; ".join(f"{box}: {count}" for box, count in activity.boxes().items()),
        [["", "POISON", "Other face"], ["Honest", "", ""], ["Trick", "", ""]],
    )


LESSON = Lesson(
    "10-which-die",
    "Which die is it?",
    "How much should one roll change your mind?",
    level=3,
    parts=[
        "An honest action die has five faces, and one is POISON. "
        "A trick die has a sixth: a second POISON.",
        Prediction(
            "guess",
            "One die in ten is a trick. Your rival takes one at random. If it rolls POISON twice "
            "running, how likely is it to be a trick?",
            ["About 10%", "About 25%", "About 50%", "About 75%", "About 95%"],
        ),
        Task(
            "detective",
            "Play: name the hidden die",
            "Start with an easier bag, in which half the dice are tricks. You see only the face "
            f"that comes up. Roll up to {Detective.most_rolls} times, then make your call. "
            "Name three dice, and notice what makes you change your mind.",
            Detective,
            Paper(
                "Your partner tosses a coin in secret to pick the honest die or the trick die, "
                "and calls out 20 rolls. Use a plain die: 1 is POISON, and a 6 is rolled again "
                "(honest) or is POISON too (trick). Which is it? Swap, and play three rounds.",
                "Many calls will be wrong: 20 rolls are weak evidence.",
                [["Round", "POISONs", "My call", "The truth"], *([n, "", "", ""] for n in "123")],
            ),
        ),
        "## From the die to the roll\n\n"
        "If you know which die you hold, the chance of a roll is a matter of counting faces. "
        "We write P(POISON | trick) for the chance of POISON **given** that the die is a trick. "
        "The part after the bar is what you already know.",
        Question(
            "forward",
            "Here is the trick die. What is P(POISON | trick), the chance that it rolls POISON?",
            chance_of(TRICK_DIE, "poison"),
            [
                Mistake("2/5", "The extra POISON is an extra face, too.", Idea.MISCOUNT),
                Mistake("1/5", "There are five actions, but one has two faces.", Idea.ALL_EQUAL),
                Mistake(
                    "1/2", "That is half the faces. Count the POISONs, then all faces.", Idea.ODDS
                ),
            ],
            ["Count all the faces.", "How many of them say POISON?"],
            "Two faces of the six say POISON, and 2/6 is {answer}.",
            picture=partial(faces_picture, TRICK_DIE),
        ),
        "A detective has the opposite problem. You know the roll, and you want the die: "
        "P(trick | POISON). The easy way to turn the question round is to imagine a whole "
        "bag of dice, and count.",
        Task(
            "table",
            "Roll the whole bag",
            "Imagine rolling 30 honest dice and 30 trick dice, once each. Fill in how many you "
            "would expect in each box. Then hide the dice that your evidence rules out.",
            EvenTable,
            on_paper(EvenTable),
        ),
        Question(
            "one",
            "Half the dice in a bag are tricks. You draw one, and it rolls POISON. "
            "What is the chance that it is a trick?",
            chance_of_trick(EVEN, "poison"),
            [
                Mistake(
                    "1/3",
                    "That is P(POISON | trick). You know the roll, and want the die.",
                    Idea.REVERSED,
                ),
                Mistake(
                    "1/2",
                    "That was so before the roll. The two kinds do not roll POISON equally often.",
                    Idea.ALL_EQUAL,
                ),
                Mistake(
                    "1/6",
                    "That is 10 tricks among all 60 dice, but most are ruled out.",
                    Idea.MISCOUNT,
                ),
                Mistake("3/8", "That is the chance that it is honest.", Idea.OPPOSITE),
            ],
            ["Look only at the dice that rolled POISON.", "What share of those are tricks?"],
            "Of 60 dice, 6 honest ones and 10 tricks roll POISON. So it is 10 ÷ (6 + 10) = "
            "10/16, or {answer}.",
        ),
        Question(
            "two",
            "Half the dice are tricks, as before. Yours rolls POISON **twice** running. "
            "What is the chance that it is a trick now?",
            chance_of_trick(EVEN, *TWO_POISONS),
            [
                Mistake("1/9", "That is the chance of the rolls, given a trick.", Idea.REVERSED),
                Mistake("5/8", "Rolls are independent, but each one tells you more about the die."),
                Mistake("25/64", "More POISON should make a trick likelier. Multiply the rolls."),
                Mistake("3/4", "Close, but evidence does not add in equal steps.", Idea.RISKS_ADD),
            ],
            [
                "Imagine 225 dice of each kind, each rolled twice.",
                "An honest die does it 1/5 × 1/5 of the time, and a trick 1/3 × 1/3.",
            ],
            "Of 225 of each kind, 9 honest dice and 25 tricks do it. So the chance is 25 ÷ (9 + "
            "25) = {answer}.",
        ),
        "## A different bag\n\n"
        "So far, trick dice have been as common as honest ones. In real life most people "
        "do not cheat. The share of tricks before any roll is called the **base rate**, or the "
        "**prior**. Does it still matter once you have evidence?",
        Task(
            "rare-table",
            "One die in ten",
            "This bag has 135 honest dice and 15 tricks. They are the same dice as before, "
            "and each is rolled once. Fill in the table again.",
            RareTable,
            on_paper(RareTable),
            after="guess",
        ),
        Question(
            "rare",
            "One die in ten is a trick. You draw one, and it rolls POISON once. "
            "What is the chance that it is a trick?",
            chance_of_trick(RARE, "poison"),
            [
                Mistake("5/8", "That was the other bag. Here tricks are rare.", Idea.BASE_RATE),
                Mistake("1/3", "That is P(POISON | trick), the other way round.", Idea.REVERSED),
                Mistake("1/10", "That is the prior. The roll should move it a little."),
                Mistake("5/27", "That is tricks against honest dice. Count both.", Idea.ODDS),
            ],
            ["Of 150 dice, how many roll POISON in all?", "How many of those are tricks?"],
            "27 honest dice and 5 tricks roll POISON, so the chance is 5 ÷ (27 + 5) = {answer}.",
            after="guess",
        ),
        Task(
            "suspects",
            "Round up the suspects",
            "Now test your guess. The computer draws dice from the one-in-ten bag, and rolls each "
            "twice. A die that shows two POISONs is a suspect, and we look to see what it is.",
            Suspects,
            Paper(
                f"Now test your guess. A bag has {suspects_bag():,} dice, and one in ten is a "
                "trick. Each is rolled twice, and one that shows two POISONs is a **suspect**. "
                "How many suspects of each kind would you expect? What share of them are tricks?",
                f"{HONEST_SUSPECTS} honest dice and {TRICK_SUSPECTS} tricks, so the share is "
                f"{chance_of_trick(RARE, *TWO_POISONS)}.",
            ),
            after="guess",
        ),
        Explanation(
            "why",
            "Why are the suspects like that?",
            "A trick die is nearly three times as likely to roll two POISONs. But honest dice are "
            "nine times as common, so they still supply most of the suspects. The chance of a "
            f"trick rises from {percent(RARE)} to only "
            f"**{percent(chance_of_trick(RARE, *TWO_POISONS))}**. Your rival is probably honest."
            "\n\nEvidence does not replace what you knew before. It **updates** it. Weigh each "
            "explanation by how common it is, and by how well it predicts what you saw. "
            "This is called Bayes' rule.",
            after="guess",
        ),
        Explanation(
            "odds",
            "Is there a short cut?",
            "Yes, think in **odds**. One trick for every nine honest dice is odds of 1 to 9. "
            "POISON is 5/3 times as likely from a trick die, so each POISON multiplies the odds "
            "by 5/3. Every other face multiplies them by 5/6. Two POISONs turn 1 to 9 into "
            "25 to 81, and those are the suspects that you counted.\n\n"
            "Doctors need the same sum. When a disease is rare, even a good test can flag more "
            "healthy people than ill ones. That is why a worrying result leads to a second test.",
            after="guess",
        ),
        Question(
            "least",
            "Half the dice are tricks. After which of these is your die **least** likely "
            "to be a trick?",
            min(EVIDENCE, key=lambda name: chance_of_trick(EVEN, *EVIDENCE[name])),
            [
                Mistake("No rolls at all", "A dull roll is evidence too. Which die prefers it?"),
                Mistake("POISON, then MOVE", "That makes a trick likeliest.", Idea.OPPOSITE),
                Mistake(
                    "POISON, then three MOVEs",
                    "Three MOVEs only just outweigh one POISON. Another choice goes lower.",
                ),
            ],
            [
                "MOVE has a chance of 1/5 on the honest die, and 1/6 on the trick.",
                "Each POISON multiplies the odds of a trick by 5/3, and each MOVE by 5/6.",
            ],
            "{answer} multiplies the odds by 5/6. A POISON and three MOVEs multiply them by "
            "625/648, which is nearly 1.",
            options=list(EVIDENCE),
        ),
        Screen(
            "## Teach the computer\n\n"
            "Tables get clumsy after a few rolls, so write the method down as three short "
            "functions. In each cell, replace the three dots with your own code, then run the "
            "cell. Your function is tried on several inputs, and you are told if one goes wrong.",
            "## Teach the computer\n\n"
            "Tables get clumsy after a few rolls, so write the method down as three short "
            "functions.",
        ),
        Exercise(
            "likelihood",
            "**1. How well does a die predict the rolls?** A die is a list of faces. Return the "
            "chance that it gives exactly these rolls, in this order. This is the **likelihood**. "
            "With no rolls, it is 1.",
            likelihood,
            lambda: [([*die], [*rolls]) for rolls in RUNS for die in (ACTION_DIE, TRICK_DIE)],
            [
                "One roll has the chance `die.count(face) / len(die)`.",
                "Start with 1, and multiply by that chance for each face in `rolls`.",
            ],
            starter="def likelihood(die, rolls):\n"
            '    """The chance that this die gives these rolls, '
            'such as ["poison", "move"]."""\n    ...',
        ),
        Exercise(
            "update",
            "**2. Write the update.** `prior` is the chance of a trick before the evidence. "
            "`if_trick` and `if_honest` are the two likelihoods. Return the chance of a trick "
            "afterwards. Think of the two POISON boxes of your table.",
            update,
            lambda: [
                (0.5, 0.6, 0.2),
                (0.2, 0.5, 0.25),
                (0.9, 0.1, 0.3),
                (0.3, 0.4, 0.4),
                (0, 1, 1),
            ],
            [
                "The share of all dice that are tricks and fit the evidence is `prior * if_trick`.",
                "Work out the same share for honest dice. Divide the first by the two together.",
            ],
            starter="def update(prior, if_trick, if_honest):\n"
            '    """The chance of a trick die, once the evidence is in."""\n    ...',
        ),
        Exercise(
            "belief",
            "**3. Put them together.** Return the chance of a trick after a whole list of rolls "
            "by calling your first two functions. The honest die is "
            '`["move", "pop", "unpop", "poison", "blank"]`. The trick die has a second `"poison"`.',
            belief,
            lambda: [(prior, [*rolls]) for prior in (0.4, 0.05) for rolls in RUNS],
            [
                'Store the honest die in `honest`. The trick die is `honest + ["poison"]`.',
                "Find the likelihood of the rolls for each die, and hand both to `update`.",
            ],
            starter="def belief(prior, rolls):\n"
            '    """The chance of a trick die after these rolls, such as ["pop", "poison"]."""\n'
            "    ...",
        ),
        "Why was the hidden die so hard to name? This cell rolls 1,000 dice of each kind, and "
        "plots their POISON counts. Where the two heaps overlap, the rolls could have come from "
        "either. Change `rolls` and run it again. How many rolls pull the heaps apart?",
        Code(PLOT),
        Because(
            "because",
            "A friend says, “An honest die rolls two POISONs only 4% of the time. So I am 96% "
            "sure that you are cheating.” What has gone wrong? Use the word **because**.",
            "4% is the chance of the rolls given an honest die, not of an honest die given the "
            "rolls. That can be much higher, because honest dice are common, and because a trick "
            "die seldom rolls two POISONs either.",
            after="guess",
        ),
        Question(
            "exit",
            "On a games website, 1 player in 50 cheats. A detector flags 90% of the cheats, and "
            "10% of the honest players. It flags Jo. What is the chance that Jo cheats?",
            CHEATS * CAUGHT / (CHEATS * CAUGHT + (1 - CHEATS) * WRONGED),
            [
                Mistake("9/10", "That is P(flag | cheat), and cheats are rare.", Idea.BASE_RATE),
                Mistake("9/500", "That is out of all players. Jo was flagged.", Idea.MISCOUNT),
                Mistake("9/49", "That is cheats against honest players. Count both.", Idea.ODDS),
                Mistake("1/50", "That is the prior. The flag should move it."),
            ],
            ["Imagine 1,000 players. How many cheat?", "How many of each kind are flagged?"],
            "Of 1,000 players, 18 cheats and 98 honest ones are flagged. So the chance is 18 ÷ "
            "(18 + 98) = {answer}.",
            is_exit=True,
            after="guess",
        ),
        Task(
            "meter",
            "Watch your belief move",
            "This die comes from the one-in-ten bag, and the chart runs the update after every "
            "roll. Call it only when you are 95% sure, either way. Which verdict comes sooner? "
            "Why does the line jump up, but only creep down?",
            Meter,
            Paper(
                "One die in ten is a trick. How many POISONs in a row make a trick likelier "
                "than not?",
                "Five. The odds start at 1 to 9, and each POISON multiplies them by 5/3.",
            ),
            after="guess",
            is_stretch=True,
        ),
    ],
    plan=Plan(
        goals=[
            "Find a conditional chance from a two-way table, and tell P(A | B) from P(B | A).",
            "Update a prior with evidence, by hand and in code.",
        ],
        standards="CCSS HSS-CP.A.3 to B.6",
        surprise="When trick dice are rare, a suspicious roll leaves the die probably honest.",
        needs="For each pair: a plain die and a coin.",
        stages=[
            Stage("Guess", 2, 2, "Alone", "Take a show of hands, and leave it on the board."),
            Stage("Detective", 5, 4, "Pairs", "Ask: can a good call turn out wrong?"),
            Stage("Even bag", 8, 7, "Alone", "Questions 1 to 3. Ask: what is the new total?"),
            Stage(
                "Rare bag",
                8,
                8,
                "Pairs, then class",
                "Question 4, the suspects, then question 5. Ask: the dice are the same, so "
                "what changed?",
            ),
            Stage("Code", 12, 0, "Pairs", "The update matters most. Ask: where is the table?"),
            Stage(
                "Exit", 5, 4, "Alone", "The reason and the exit question. Ask: would you ban Jo?"
            ),
        ],
    ),
)
