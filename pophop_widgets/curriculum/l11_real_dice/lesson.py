"""Lesson 11: a chi-square test, built by hand, judged by simulation, and tried on real dice."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import comb

from ...engine.dice import ACTION_DIE, NUMBER_DIE, chance
from ...engine.statistics import chi_square
from ...pictures.charts import percent
from ...support.words import listed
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
from .fair_dice import (
    LABBY,
    LOPSIDED,
    PLAIN_DIE,
    ROLLS,
    WOLF,
    CatchLabby,
    CatchWolf,
    FairClasses,
    Gaps,
)
from .real_dice import RealDice

RECORDS = {"6, 2, 1": (6, 2, 1), "40, 30, 20": (40, 30, 20), "340, 300, 260": (340, 300, 260)}
MEANINGS = [
    "The chance that the die is fair is 30%",
    "30% of fair dice would score at least this high",
    "The die has been proved fair",
]
PLOT = """import random
from collections import Counter

import matplotlib.pyplot as plt

from pophop_widgets import chi_square

fair = [1, 2, 3, 4, 5, 6]
weights = [1, 1, 1, 1, 1, 1]  # try 1.5 for the six
rolls = 120
tests = [Counter(random.choices(fair, weights, k=rolls)) for _ in range(1000)]
scores = [chi_square(counts, fair) for counts in tests]
plt.hist(scores, bins=30)
plt.title(f"Accused in {sum(score > 11.07 for score in scores)} of 1,000 tests")
plt.axvline(11.07, color="black", linestyle="--", label="accuse from here")
plt.xlabel("Chi-square score")
plt.ylabel("Number of tests")
plt.legend()
plt.show()"""


def score_of(*counts: int) -> float:
    return chi_square(dict(enumerate(counts, 1)), NUMBER_DIE)


@cache
def as_lopsided() -> Fraction:
    """The exact chance that a fair number die scores as much as LOPSIDED, or more."""
    line = score_of(*LOPSIDED.values())
    ways = sum(
        comb(ROLLS, ones) * comb(ROLLS - ones, twos)
        for ones in range(ROLLS + 1)
        for twos in range(ROLLS + 1 - ones)
        if score_of(ones, twos, ROLLS - ones - twos) >= line
    )
    return Fraction(ways, 3**ROLLS)


def expected_counts(die: Sequence[object], rolls: int) -> Mapping[object, float]:
    return {face: rolls * die.count(face) / len(die) for face in die}


def score(counts: Mapping[object, int], expected: Mapping[object, float]) -> float:
    total = 0.0
    for face in expected:
        total += (counts[face] - expected[face]) ** 2 / expected[face]
    return total


def p_value(ours: float, fair_scores: Sequence[float]) -> float:
    as_high = [other for other in fair_scores if other >= ours]
    return len(as_high) / len(fair_scores)


LESSON = Lesson(
    "11-real-dice",
    "Are our real dice fair?",
    "When is a lopsided result more than luck?",
    level=3,
    parts=[
        "The number die is marked 1, 1, 2, 2, 3, 3, so each number should come up equally often.",
        Prediction(
            "guess",
            "In 30 rolls, a die gives 14 ones, 10 twos and 6 threes. How often would a fair die "
            "be at least as lopsided as 14, 10, 6?",
            ["1 time in 1,000", "1 in 100", "1 in 20", "1 in 5", "More often than not"],
        ),
        Task(
            "sheet",
            "Play: roll a real die",
            "Roll a real die at least 30 times, and type each result with a space between. "
            "If it shows 1 to 6, pick **Plain die**. "
            "Or bring in your class's sheet, as pasted cells or a CSV or xlsx file. "
            "Check how it was read before you trust it.",
            RealDice,
            Paper(
                "Roll the number die 30 times, and tally the results. Does it look fair?",
                "Any counts that add up to 30. Very few pupils will get 10 of each.",
                [["Face", "Tally", "Count"], *([face, "", ""] for face in "123")],
            ),
        ),
        Screen(
            "## One number for lopsidedness\n\n"
            "Your bars are almost certainly uneven. So are those of a perfect die, and that is the "
            "difficulty. To judge them, we first need to measure how far they are from what a fair "
            "die would give on average: the **expected** counts.",
            "## One number for lopsidedness\n\n"
            "Your counts are almost certainly uneven, as a perfect die's would be. To judge"
            " them, we measure how far they are from what a fair die gives on average: the "
            "**expected** counts.",
        ),
        Question(
            "expected",
            "The number die has the faces 1, 1, 2, 2, 3, 3. "
            "What is the expected count of threes in 45 rolls?",
            45 * chance(lambda face: face == 3, NUMBER_DIE),
            [
                Mistake("15/2", "That fits a plain die. This one has two threes.", Idea.MISCOUNT),
                Mistake("1/3", "That is the chance on one roll. There are 45 rolls."),
            ],
            ["What is the chance of a 3 on one roll?", "Multiply that by the number of rolls."],
            "A third of 45 is {answer}. It is an average, and not a promise.",
        ),
        "For each face, take the gap between its count and its expected count. **Square** the "
        "gap, so that too many and too few cannot cancel out. **Divide** by the expected count, "
        "because a gap of 4 matters more in 10 than in 1,000. Add up the results. "
        "This is Pearson's **chi-square** score (say “kye square”).",
        Task(
            "gaps",
            "Build a score",
            "Share 30 rolls between the three faces. Each yellow square is a gap, squared. "
            "Meet the four goals, and watch how quickly a big gap takes over.",
            Gaps,
            Paper(
                "Work out the chi-square score of your own 30 rolls.",
                "For counts of 12, 7 and 11 it is 4/10 + 9/10 + 1/10 = 1.4.",
                [
                    ["Face", "Count", "Gap from 10", "Gap squared", "Divided by 10"],
                    *([face, "", "", "", ""] for face in "123"),
                ],
            ),
        ),
        Question(
            "score",
            "A number die is rolled 60 times. The counts are 28, 20 and 12. "
            "What is the chi-square score?",
            score_of(28, 20, 12),
            [
                Mistake(128, "Those are the squared gaps. Divide each by its expected count."),
                Mistake("64/5", "With 60 rolls, the expected count is no longer 10."),
                Mistake("4/5", "Square each gap before you divide."),
                Mistake(0, "The gaps cancel unless you square them first."),
            ],
            ["Each face is expected 20 times.", "The gaps are 8, 0 and 8."],
            "64/20 + 0/20 + 64/20 = {answer}, or 6.4.",
        ),
        Question(
            "times-ten",
            "The counts 14, 10 and 6 come from 30 rolls. Now suppose that 300 rolls give "
            "the same shares: 140, 100 and 60. What do those score?",
            score_of(140, 100, 60),
            [
                Mistake(
                    score_of(*LOPSIDED.values()),
                    "That is the score for 30 rolls. The same shares are more surprising in a "
                    "long run.",
                    Idea.SHORT_RUN,
                ),
                Mistake(320, "The expected count has grown too. It is now 100."),
            ],
            ["Each face is expected 100 times.", "The gaps are 40, 0 and 40."],
            "1600/100 + 0 + 1600/100 = {answer}. Ten times the rolls, ten times the score.",
        ),
        Screen(
            "## What do fair dice score?\n\n"
            "A score means little until you know what luck alone can do. So suppose that the die "
            "is fair, and let the computer repeat your experiment many times. The share of fair "
            "dice that score at least as high as yours is the **p-value**. By custom, we accuse a "
            "die when that is below 5%.",
            "## What do fair dice score?\n\n"
            "A score means little until you know what luck alone can do. The share of fair "
            "dice that score at least as high as yours is the **p-value**. By custom, we "
            "accuse a die when that is below 5%.",
        ),
        Task(
            "fair",
            "Put a die on trial",
            "Each test rolls a perfectly fair die, and scores it. Try Once a few times, and then "
            "build up the heap. Judge the counts from your guess first, and then your own rolls.",
            FairClasses,
            Paper(
                "Put everyone's score on one number line. What share of the class scored 3.2 or "
                "more, as 14, 10 and 6 would?",
                lambda: f"With fair dice, {percent(as_lopsided())} on average.",
            ),
            after="guess",
        ),
        Explanation(
            "why",
            "Was that die loaded?",
            lambda: (
                "There is no good reason to think so. Counting every way that 30 rolls can fall "
                f"shows that a fair die is at least that lopsided **{percent(as_lopsided())}** of "
                "the time. More than twice as many ones as threes looks damning, but short runs "
                "are wild.\n\nThat cuts both ways. If luck can make gaps so big, it can also hide "
                "a real fault. Thirty rolls say very little about any ordinary die."
            ),
            after="guess",
        ),
        Question(
            "meaning",
            "A die is tested, and its p-value is 30%. What does that mean?",
            MEANINGS[1],
            [
                Mistake(
                    MEANINGS[0],
                    "That turns it round. We supposed a fair die, and asked about the score.",
                    Idea.REVERSED,
                ),
                Mistake(MEANINGS[2], "A slightly unfair die would often pass too.", Idea.PROOF),
            ],
            ["Which dice is a p-value about?", "What does it count about them?"],
            "{answer}. It is a chance of the evidence, given a fair die.",
            options=MEANINGS,
        ),
        Screen(
            "## Twenty thousand throws\n\n"
            "In the 1800s, the Swiss astronomer Rudolf Wolf threw a red die 20,000 times. "
            f"Faces 1 to 6 came up {listed(WOLF.values(), 'and')} times. "
            "We quote his counts second-hand. Could a class have found anything wrong with his "
            "die?",
            "## Twenty thousand throws",
        ),
        Task(
            "wolf",
            "Catch Wolf's die",
            "This simulated die has the same shares as Wolf's. The dashed line is the score that "
            "only 5% of fair six-sided dice reach. How often is this die caught with 30 rolls? "
            "Try each size, and watch the heap move.",
            CatchWolf,
            Paper(
                f"Rudolf Wolf threw a die 20,000 times, and got {listed(WOLF.values(), 'and')} "
                "(quoted second-hand). Only 5% of fair dice score over 11.07. Was his fair?",
                f"No. It scores {chi_square(WOLF, PLAIN_DIE):.1f}, over half of it from the fours.",
            ),
            after="guess",
        ),
        Question(
            "least",
            "Here are three records from number dice. Which has the **smallest** p-value, and so "
            "makes the strongest case against its die?",
            max(RECORDS, key=lambda name: score_of(*RECORDS[name])),
            [
                Mistake("6, 2, 1", "Its shares are wildest, but it is nine rolls.", Idea.SHORT_RUN),
                Mistake("40, 30, 20", "That is suspicious, but one scores more.", Idea.SHORT_RUN),
            ],
            ["The expected counts are 3, 30 and 300.", "A higher score has a smaller p-value."],
            "They score about 4.7, 6.7 and 10.7. So it is {answer}, whose shares look the fairest.",
            options=list(RECORDS),
        ),
        Question(
            "thirty",
            "Thirty pupils each test a perfectly fair die. Each test has a 5% chance of accusing "
            "its die. What is the chance that at least one die is accused? Give three decimals.",
            1 - Fraction(95, 100) ** 30,
            [
                Mistake("3/2", "That is the expected number. Risks do not add.", Idea.RISKS_ADD),
                Mistake("1/20", "That is for one die. There are thirty chances to be unlucky."),
                Mistake(
                    Fraction(95, 100) ** 30,
                    "That is the chance that none is accused.",
                    Idea.OPPOSITE,
                ),
            ],
            ["Find the chance that no die is accused.", "That is 0.95 multiplied 30 times over."],
            "1 − 0.95³⁰ is about {answer}. In most classes, someone accuses an innocent die.",
        ),
        Screen(
            "## Write the test\n\n"
            "The whole test is three short functions. In each cell, replace the three dots with "
            "your own code, then run the cell.",
            "## Write the test\n\nThe whole test is three short functions.",
        ),
        Exercise(
            "expected-counts",
            "**1. What should a fair die give?** A die is a list of faces, and a face may be on it "
            "twice. Return a dictionary from each face to its expected count.",
            expected_counts,
            lambda: [
                ([*PLAIN_DIE], 60),
                ([*NUMBER_DIE], 30),
                ([*ACTION_DIE], 12),
                ([*ACTION_DIE, "poison"], 100),
            ],
            [
                "The chance of a face is `die.count(face) / len(die)`.",
                "Start with `{}`. For each face, store its chance times `rolls`.",
            ],
            starter="def expected_counts(die, rolls):\n"
            '    """For the die [1, 1, 2] and 30 rolls, this is {1: 20, 2: 10}."""\n    ...',
        ),
        Exercise(
            "chi-square",
            "**2. Score the counts.** Both arguments are dictionaries with the same faces. "
            "Return the chi-square score.",
            score,
            lambda: [
                ({1: 12, 2: 7, 3: 11}, {1: 10, 2: 10, 3: 10}),
                ({"heads": 5, "tails": 5}, {"heads": 5, "tails": 5}),
                ({"poison": 0, "other": 20}, {"other": 16, "poison": 4}),
                (dict(WOLF), dict.fromkeys(WOLF, 20_000 / 6)),
            ],
            [
                "Loop with `for face in expected:`. The gap is `counts[face] - expected[face]`.",
                "Add `gap ** 2 / expected[face]` to a total. In Python, `^` is not a power.",
            ],
            starter="def score(counts, expected):\n"
            '    """The chi-square score, for counts such as {1: 12, 2: 7, 3: 11}."""\n    ...',
        ),
        Exercise(
            "p-value",
            "**3. Judge the score.** You are given a list of scores from fair dice. Return the "
            "share of them that are at least as high as ours.",
            p_value,
            lambda: [(ours, [0.2, 5.6, 1.4, 2.6, 0.8]) for ours in (2, 2.6, 0, 9)] + [(1, [3, 0])],
            ["Count the scores that are `>= ours`. A tie counts.", "Divide by `len(fair_scores)`."],
            starter="def p_value(ours, fair_scores):\n"
            '    """The share of the fair scores that match or beat ours, from 0 to 1."""\n    ...',
        ),
        "Now load a die of your own. This cell tests one 1,000 times, and plots the scores. "
        "Change a weight and run it again. How heavy must the six be to get caught half the time?",
        Code(PLOT),
        Because(
            "because",
            "A pupil rolls a die 30 times, and it passes the test. She says, “So my die is fair.” "
            "Is she right? Use the word **because**.",
            "Not yet, because a slightly unfair die nearly always passes with so few rolls, as "
            "Wolf's does. She has found no evidence against it, which is not the same as proof.",
        ),
        Question(
            "exit",
            "The action die has five equally likely faces. In 50 rolls, their counts are 10, 7, "
            "13, 16 and 4. What is the chi-square score?",
            chi_square(dict(zip(ACTION_DIE, [10, 7, 13, 16, 4], strict=True)), ACTION_DIE),
            [
                Mistake(90, "Those are the squared gaps. Divide each by its expected count."),
                Mistake("9/5", "Square each gap, and divide by the expected count of one face."),
            ],
            ["Each face is expected 10 times.", "The gaps are 0, 3, 3, 6 and 6."],
            "(0 + 9 + 9 + 36 + 36) ÷ 10 = {answer}.",
            is_exit=True,
        ),
        Task(
            "labby",
            "Catch a nearly perfect die",
            "In 2009, Zacariah Labby reported on a machine that threw dice and counted "
            f"{sum(LABBY.values()):,} faces. Its counts, quoted second-hand, give this die its "
            "shares. Each is within 2% of its expected count. How many rolls catch it at least "
            "four times in five? Would so small a fault matter in a game?",
            CatchLabby,
            Paper(
                f"Zacariah Labby's machine (2009) counted {listed(LABBY.values(), 'and')} "
                "(quoted second-hand). Is the score over 11.07? Would it matter in a game?",
                f"Yes, it is {chi_square(LABBY, PLAIN_DIE):.1f}. But each count is within 2% of "
                "the expected one: a fault can be real and still be tiny.",
            ),
            after="guess",
            is_stretch=True,
        ),
    ],
    plan=Plan(
        goals=[
            "Score real counts against a fair die, and judge the score by simulation.",
            "Say what a p-value means, and why a short run can neither convict nor clear.",
        ],
        standards="CCSS HSS-IC.A.2",
        surprise="30 rolls show nothing; 20,000 convict a die.",
        needs="A die and a calculator each.",
        stages=[
            Stage("Guess", 2, 2, "Alone", "Ask: would you play with this die?"),
            Stage("Roll", 6, 5, "Pairs", "One rolls, one types. No dice? There is one on screen."),
            Stage("Score", 7, 6, "Alone", "Questions 1 to 3. Ask: why square? Why divide?"),
            Stage(
                "Trial", 6, 5, "Pairs, then class", "Question 4. Ask: whose die is accused? Is it?"
            ),
            Stage("Wolf", 6, 4, "Pairs", "Questions 5 and 6. Ask: could we have caught it?"),
            Stage("Code", 9, 0, "Pairs", "The score matters most; the rest can be homework."),
            Stage("Exit", 4, 3, "Alone", "The reason and the exit question."),
        ],
    ),
)
