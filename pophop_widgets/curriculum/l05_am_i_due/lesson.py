"""Lesson 5: a die has no memory, and repeated risks do not add."""

from ...engine.dice import ACTION_DIE, NUMBER_DIE, chance
from ...pictures.charts import percent
from ...teaching.ideas import Idea
from ...teaching.lesson import (
    Because,
    Code,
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
from .dry_spells import AfterEverySpell, WhenItIsDue
from .model import LENGTH, TARGETS, at_least_one, less_likely, repeat_chance, rolls_to_pass
from .pictures import empty_tree, real_repeats
from .risk_tree import GrowTheTree, NeverCertain
from .streak_detective import StreakDetective

STREAK, JUMBLE, SAME = "POP, POP, POP", "MOVE, BLANK, POP", "They are equally likely"
USUAL_REPEATS = round((LENGTH - 1) * POISON)
FEW_REPEATS = repeat_chance(0, 1, 2)


LESSON = Lesson(
    "05-am-i-due",
    "Am I due?",
    "Does the die remember?",
    level=2,
    parts=[
        "The action die has POISON on one face of five. Yet you have rolled it eight times with "
        "no POISON. That is a **dry spell**. “You are due,” says your friend.",
        Prediction(
            "guess",
            "How likely is POISON on your next roll?",
            ["More likely than usual", "The same as usual", "Less likely than usual"],
        ),
        Task(
            "due",
            "Play: roll when it is due",
            "The computer rolls until it hits a dry spell of eight. Then it hands the die to you. "
            "Have at least five goes, and compare with a neighbour.",
            WhenItIsDue,
            Paper(
                "Roll the action die 60 times, and write down each roll. Ring every roll that "
                "comes straight after three or more with no POISON. Tally the ringed rolls.",
                "About a fifth of the ringed rolls are POISON. Pool the class to see it.",
                [["Ringed rolls", "Tally", "Total"], ["POISON", "", ""], ["Safe", "", ""]],
            ),
            after="guess",
        ),
        Task(
            "spells",
            "Tally every dry spell",
            "A few goes cannot settle it. So sort every roll by how many dry rolls came just "
            "before it. If POISON gets due, the bars on the right will be taller.",
            AfterEverySpell,
            Paper(
                "Sort your 60 rolls by how many dry rolls came just before each. Then add up the "
                "class. If POISON gets due, its share will grow from left to right.",
                f"The share is close to {POISON} in every column.",
                [
                    ["Dry rolls before", "0", "1", "2", "3", "4 or more"],
                    ["Rolls", *[""] * 5],
                    ["POISONs", *[""] * 5],
                ],
            ),
            after="guess",
        ),
        Question(
            "after-dry",
            "You have rolled the action die 20 times with no POISON. The die is fair. "
            "What is the chance of POISON on the next roll?",
            POISON,
            [
                Mistake(1, "The die owes you nothing. It still has four safe faces.", Idea.DUE),
                Mistake("4/5", "A dry spell does not change the faces on the die.", Idea.DUE),
                Mistake("1/2", "POISON has one face, and safe has four.", Idea.ALL_EQUAL),
                Mistake("1/21", "The die does not count its rolls. Count its faces.", Idea.DUE),
                Mistake(0, "Luck does not stick to a die. POISON is still on it.", Idea.SHORT_RUN),
            ],
            ["Was POISON commoner after a dry spell?", "Has anything about the die changed?"],
            "It is the same die with the same five faces, so the chance is still {answer}.",
        ),
        Explanation(
            "why",
            "Does the die remember?",
            "No. The share stays flat, because a die has nowhere to keep a memory. After any dry "
            f"spell, the chance of POISON is still **{POISON}**. We say that the rolls are "
            "**independent**.\n\n"
            "So how does the share settle in the long run? The die never pays back a dry spell. "
            "It just buries those few rolls under thousands more.",
            after="guess",
        ),
        "## Can you be a die?\n\n"
        "A die has no brain at all, and you have a very good one. It should be easy to copy.",
        Prediction(
            "fool",
            "You make up 30 rolls, and a real die rolls 30 more. "
            "Will a detective spot which list is yours?",
            ["Yes, it will spot mine", "No, it can only guess"],
        ),
        Task(
            "detective",
            "Fool the detective",
            "Tap the faces to make up 30 rolls. Make them look as random as you can. "
            "The detective sees both lists, but is not told which is yours.",
            StreakDetective,
            Paper(
                "Make up 30 rolls that look random. Then roll 30 real ones. In each list, count "
                "the rolls that are the same as the one before. Can a partner spot your fake?",
                f"Real lists have about {USUAL_REPEATS} repeats, and only {percent(FEW_REPEATS)} "
                "have two or fewer. Invented lists tend to have too few.",
                [["List", "Made up", "Real"], ["Repeats", "", ""]],
            ),
            after="fool",
        ),
        Explanation(
            "streaks",
            "What gives people away?",
            "Real rolls are streakier than most made-up ones. After a POP, we feel that it is "
            "another face's turn. The die feels nothing, and repeats itself one time in five. "
            f"That makes about **{USUAL_REPEATS}** repeats in {LENGTH} rolls. "
            f"Only {percent(FEW_REPEATS)} of real lists have two or fewer.",
            real_repeats,
            after="fool",
        ),
        Question(
            "lists",
            "You roll three times. Which list is **less** likely to come up, in just this order?",
            less_likely(STREAK, JUMBLE),
            [
                Mistake(
                    STREAK,
                    "It looks special, but the die does not know that it just rolled POP.",
                    Idea.DUE,
                ),
                Mistake(
                    JUMBLE,
                    "A die does not favour streaks either. Each roll must hit one face of five.",
                    Idea.SHORT_RUN,
                ),
            ],
            ["What is the chance of the first roll in each list?", "And the second? The third?"],
            "Each is one list out of 5 × 5 × 5 = 125. Jumbles are common only because there are "
            "so many different ones.",
            options=[STREAK, JUMBLE, SAME],
        ),
        "## Three rolls ahead\n\n"
        "So far we have looked one roll ahead. What is the risk over the next three? "
        "A tree shows every way that they can go.",
        Task(
            "tree",
            "Grow a tree",
            "Start with 125 frogs. At each roll, we expect a fifth of any group to roll POISON. "
            "The rest are safe for now.",
            GrowTheTree,
            Paper(
                "125 frogs roll three times. At each fork, a fifth roll POISON. Fill in the "
                "boxes. Tick each ending with at least one POISON on its path.",
                "Roll 1: 25, 100. Roll 2: 5, 20, 20, 80. Roll 3: 1, 4, 4, 16, 4, 16, 16, 64. "
                "Every ending is ticked but the 64.",
                picture=empty_tree,
            ),
        ),
        Question(
            "two-safe",
            "You roll twice. What is the chance that **neither** roll is POISON?",
            chance(lambda *rolls: "poison" not in rolls, ACTION_DIE, ACTION_DIE),
            [
                Mistake(
                    "3/5",
                    "That is 1, less two fifths. But roll 2 only risks those who are still safe.",
                    Idea.RISKS_ADD,
                ),
                Mistake("4/5", "That is one safe roll. You need two in a row.", Idea.MISCOUNT),
                Mistake("1/25", "That is the chance that both are POISON.", Idea.OPPOSITE),
                Mistake("1/4", "There are four paths, but some are far busier.", Idea.ALL_EQUAL),
            ],
            ["Follow safe, then safe, on the tree.", "How many of the 125 frogs get there?"],
            "80 of the 125 frogs are safe twice. Or multiply along the path: 4/5 × 4/5 = {answer}.",
        ),
        Question(
            "three",
            "You roll three times. What is the chance of **at least one** POISON?",
            chance(lambda *rolls: "poison" in rolls, *[ACTION_DIE] * 3),
            [
                Mistake(
                    "3/5",
                    "Adding 1/5 three times counts some frogs twice, or even three times.",
                    Idea.RISKS_ADD,
                ),
                Mistake("1/125", "That is POISON on all three rolls.", Idea.MISCOUNT),
                Mistake("64/125", "That is the chance of no POISON at all.", Idea.OPPOSITE),
                Mistake("48/125", "That is exactly one. Two or three count too.", Idea.MISCOUNT),
                Mistake("7/8", "The eight endings are not equally likely.", Idea.ALL_EQUAL),
            ],
            ["Add up the frogs at the endings you ticked.", "Or take the safe frogs from 125."],
            "64 frogs are safe all three times. That leaves 125 − 64 = 61, "
            "so the chance is {answer}.",
        ),
        "A tree of five rolls would have 32 endings. Can you manage without drawing them all?",
        Question(
            "five",
            "You roll five times. What is the chance of at least one POISON? "
            "You may use a calculator.",
            at_least_one(5),
            [
                Mistake(
                    1,
                    "Five fifths would make it certain. But a dry spell can last much longer.",
                    Idea.RISKS_ADD,
                ),
                Mistake(poisons([0], 5), "That is no POISON. Take it from 1.", Idea.OPPOSITE),
                Mistake(POISON, "That is one roll. Five rolls give it five tries.", Idea.MISCOUNT),
            ],
            [
                "Only one path has no POISON. Multiply along it.",
                "Work out 4/5 × 4/5 × 4/5 × 4/5 × 4/5, and take it from 1.",
            ],
            f"Five safe rolls have a chance of {poisons([0], 5)}. That leaves "
            f"1 − {poisons([0], 5)} = {{answer}}, or about {percent(at_least_one(5))}.",
        ),
        Because(
            "because",
            "Kit says, “Nine dry rolls in a row are rare. I have had eight, so the next one "
            "must be POISON.” What would you tell Kit? Use the word **because**.",
            "It is still 1/5, because the die cannot remember. Nine dry rolls are rare before "
            "you start, but eight of them have already happened.",
        ),
        Question(
            "exit",
            "The number die shows 1, 2 or 3, each as often as the others. You have had no 3 all "
            "game. What is the chance of at least one 3 in your next two rolls?",
            chance(lambda *rolls: 3 in rolls, NUMBER_DIE, NUMBER_DIE),
            [
                Mistake("2/3", "Adding counts one case twice: a 3 on both rolls.", Idea.RISKS_ADD),
                Mistake(1, "The rolls so far change nothing. A 3 is never due.", Idea.DUE),
                Mistake("4/9", "That is the chance of no 3. Take it from 1.", Idea.OPPOSITE),
                Mistake("1/9", "That is a 3 on both rolls. One is enough.", Idea.MISCOUNT),
            ],
            ["Forget the rolls so far. Find the chance of no 3 in two rolls.", "Take that from 1."],
            "No 3 twice has a chance of 2/3 × 2/3 = 4/9. That leaves 1 − 4/9 = {answer}.",
            is_exit=True,
        ),
        Task(
            "certain",
            "Is it ever certain?",
            "Add rolls one at a time, and watch the risk of at least one POISON grow. "
            "Guess when it will pass 50%, 90% and 99%.",
            NeverCertain,
            Paper(
                "With a calculator, find how many rolls take the risk of at least one POISON "
                "past 50%, past 90% and past 99%. Does it ever reach 100%?",
                ", ".join(str(rolls_to_pass(target)) for target in TARGETS)
                + " rolls. It never reaches 100%, since every roll could be safe.",
            ),
            is_stretch=True,
        ),
        "Python can count the paths for you. If you like, change `and` to `or` below. "
        "Guess the new answer, then run the cell.",
        Code(
            "from pophop_widgets import ACTION_DIE, chance\n\n"
            'print(chance(lambda one, two: one == "pop" and two == "move", ACTION_DIE, ACTION_DIE))'
        ),
    ],
    plan=Plan(
        goals=[
            "Explain that rolls are independent, so that no result is ever due.",
            "Use a tree, and the chance of none, to find the chance of at least one.",
        ],
        standards="CCSS 7.SP.C.8, HSS-CP.A.2",
        surprise="Real rolls are streakier than invented ones.",
        needs="For each pair: an action die, lined paper and a calculator.",
        stages=[
            Stage("Guess and roll", 6, 4, "Alone", "Pool the ninth rolls. Ask: was it due?"),
            Stage(
                "Dry spells",
                6,
                5,
                "Pairs",
                "Then question 1. Ask: what would the bars do if the die remembered?",
            ),
            Stage(
                "Detective",
                9,
                0,
                "Alone",
                "Keep the clue secret. Count who was found out, then do question 2.",
            ),
            Stage(
                "The tree",
                12,
                12,
                "Pairs",
                "Questions 3 to 5 follow. Ask: what would adding say for six rolls?",
            ),
            Stage("Exit", 7, 4, "Alone", "The written reason, then the exit question."),
        ],
    ),
)
