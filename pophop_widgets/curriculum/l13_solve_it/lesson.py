"""Lesson 13: one equation, value iteration, and perfect play."""

from fractions import Fraction
from itertools import product

from ...games.pophop.solver import PRINTED_BOARD_VALUE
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
    Stage,
    Task,
)
from .activities import PerfectGame, RuleFinder, Solving, SolvingHouseRules
from .model import (
    EDGE,
    EITHER,
    HALF,
    ONE_BOX,
    POISON,
    expected,
    faces,
    first_wins,
    guesses,
    improved,
    small_table,
    update,
)
from .value_iteration import PoisonRace, Sweeping

PLOT = """
import matplotlib.pyplot as plt

from pophop_widgets import PopHop, run, solve

game = PopHop(per_kind=2)  # try 4, or add lives=1
best = solve(game)
for _ in range(5):
    record = run(game, best.bot, best.bot)
    plt.plot([best.value(position) for position in record.positions()])
plt.ylim(0, 1)
plt.xlabel("Step of the game")
plt.ylabel("First player's chance of winning")
plt.title("Five games between perfect players")
plt.show()
"""

LESSON = Lesson(
    "13-solve-it",
    "Solve it",
    "What is the best move, and how do we know?",
    level=3,
    parts=[
        "In Pop Hop, frogs on balloons try to poison each other. To **solve** a game "
        "is to know the exact chance of winning from every position.",
        Prediction(
            "guess",
            "Two perfect players sit down to Pop Hop on the printed board of 100 balloons. "
            "Would you rather go first or second?",
            ["First is better", "Second is better", "It makes no difference"],
        ),
        Task(
            "race",
            "Start small: a race to POISON",
            "Two players take turns with the five-faced action die, and the first to roll POISON "
            "wins. How much is it worth to roll first? Run at least 100 races: the next question "
            "needs the equation that then appears.",
            PoisonRace,
            Paper(
                "Take turns with the action die. The first to roll POISON wins. Tally ten races. "
                "Then call the roller's chance V, and explain why V = 1/5 + 4/5 × (1 − V).",
                f"After a miss the rival has V, which leaves 1 − V. V = {first_wins(POISON)}.",
                [["Winner", "First player", "Second player"], ["Tally", "", ""]],
            ),
        ),
        Question(
            "equation",
            "Change the race, so that the first to roll POISON **or** POP wins. "
            "Write the equation for V and solve it. What is the first player's chance?",
            first_wins(EITHER),
            [
                Mistake(EITHER, "That is the first roll only. You can win later.", Idea.MISCOUNT),
                Mistake(HALF, "The first player gets a shot before the other.", Idea.ALL_EQUAL),
                Mistake(
                    1, "After a miss it is your rival who has V. You have 1 − V.", Idea.OPPOSITE
                ),
                Mistake(1 - first_wins(EITHER), "That is the second player's.", Idea.OPPOSITE),
            ],
            [
                "You win at once 2/5 of the time. Otherwise your chance is 1 − V.",
                "Multiply out V = 2/5 + 3/5 × (1 − V), and gather the Vs on the left.",
            ],
            "V = 2/5 + 3/5 × (1 − V) = 1 − 3/5 × V. So 8/5 × V = 1, and V = {answer}.",
        ),
        "## Guess, and improve the guess\n\n"
        "A real game has an equation for every position, and each one leans on the others. "
        "Nobody wants to do that algebra. So start with any guess, put it into the right-hand "
        "side, and take what comes out as a better guess. Then do it again.",
        Question(
            "twice",
            "Use V = 1/5 + 4/5 × (1 − V), and start from the guess V = 0.5. "
            "What is V after **two** updates?",
            guesses(2)[-1],
            [
                Mistake(guesses(1)[-1], "That is one update. Put it back in.", Idea.MISCOUNT),
                Mistake(first_wins(POISON), "That is where it ends up. It takes longer."),
                Mistake(improved(1 - guesses(1)[-1]), "Use 1 − V, not V.", Idea.OPPOSITE),
            ],
            ["The first update is 0.2 + 0.8 × (1 − 0.5).", "Use that result in place of 0.5."],
            "The first update gives 0.2 + 0.8 × 0.5 = 0.6, and the second 0.2 + 0.8 × 0.4 = "
            "0.52, or {answer}. Each guess overshoots 5/9, but by less than the one before.",
        ),
        Exercise(
            "expected",
            "**Write it.** Every update is a weighted average: multiply each outcome's chance by "
            "its value, and add up. The outcomes come as a list of `(chance, value)` pairs.",
            expected,
            lambda: [
                ([(0.2, 1), (0.8, 0.5)],),
                ([(1, 0.3)],),
                ([(0.5, 0), (0.5, 1)],),
                ([(0.4, 0.9), (0.2, 0.1), (0.4, 0.45)],),
            ],
            ["Loop with `for chance, value in outcomes:`.", "Add `chance * value` to a total."],
            starter="def expected(outcomes):\n"
            '    """expected([(0.2, 1), (0.8, 0.5)]) is 0.2 + 0.4 = 0.6."""\n    ...',
        ),
        "## Add a choice\n\n"
        "Here is a duel. Each player has four lives, and before each roll you choose how to play. "
        "If you are **careful**, POISON is a **hit**: it takes a life from your rival. If you are "
        "**bold**, POP hits too, but MOVE is a **slip**: it takes one of your own. Any other roll "
        "is a **miss**. A position is worth as much as its better choice.",
        Question(
            "choice",
            "In a duel, a hit would leave you a 0.7 chance of winning, a slip 0.1, and a miss 0.3. "
            "Careful play hits 1/5 of the time, and otherwise misses. Bold play hits 2/5, slips "
            "1/5 and misses 2/5. What is your chance with the better choice?",
            max(
                POISON * Fraction(7, 10) + (1 - POISON) * Fraction(3, 10),
                (EITHER * 7 + faces("move") * 1 + faces("unpop", "blank") * 3) / 10,
            ),
            [
                Mistake("0.38", "That is careful play. Is bold worth more?", Idea.GREEDY),
                Mistake(
                    "0.4", "That lies between the two choices. Pick the better one.", Idea.ALL_EQUAL
                ),
                Mistake("0.7", "You choose how to play, but not what you roll.", Idea.ONE_OUTCOME),
            ],
            ["Careful is worth 0.2 × 0.7 + 0.8 × 0.3.", "Do the same for bold. Take the larger."],
            "Careful is worth 0.14 + 0.24 = 0.38. Bold is worth 0.28 + 0.02 + 0.12 = 0.42, or "
            "{answer}.",
        ),
        Task(
            "sweep",
            "Watch the duel being solved",
            "Each square holds your chance when it is your turn. A **sweep** updates them all. "
            "Press a square to see its sums, in the order hit, slip, miss. After your roll it is "
            "your rival's turn, so the lives swap places: their chances are in the dashed "
            "squares. With no lives the chance is 0. This method is called **value iteration**.",
            Sweeping,
            Paper(
                "Start from V = 0.5, and keep putting V into 0.2 + 0.8 × (1 − V). "
                "Where is it heading? Doing this for every position at once is a **sweep**, and "
                "sweeping until nothing changes is called **value iteration**.",
                f"{', '.join(f'{float(guess):.3f}' for guess in guesses(5))}: "
                f"towards {first_wins(POISON)}.",
                [["Update", "1", "2", "3", "4", "5"], ["V", "", "", "", "", ""]],
            ),
        ),
        Exercise(
            "update",
            "**Write the update** for one square of the duel. `values[a, b]` is the chance of the "
            "player whose turn it is, with `a` lives against `b`. So a miss is worth "
            "`1 - values[theirs, mine]` to you. Work out a hit and a slip in the same way, and "
            "return the worth of the better choice. `values` covers 0 lives too.",
            update,
            lambda: [(small_table(), *lives) for lives in product((1, 2), repeat=2)],
            [
                "A hit is worth `1 - values[theirs - 1, mine]`. After a slip you have `mine - 1`.",
                "Find the weighted average for each choice, and return the `max` of the two.",
            ],
            starter="def update(values, mine, theirs):\n"
            '    """Careful: hit 0.2, miss 0.8. Bold: hit 0.4, slip 0.2, miss 0.4."""\n    ...',
        ),
        "## Now the real game\n\n"
        "Pop Hop is solved by the very same sweeps. One trick makes it possible. A frog can hop "
        "anywhere, so it does not matter which balloons are popped, only how many of each kind. "
        "That shrinks a board of 28 balloons to a few hundred thousand positions.",
        Task(
            "solve",
            "Solve Pop Hop, live",
            "Your computer works these out when you press. Start with the smallest board, "
            "and see whether the answer holds as the board grows.",
            Solving,
            Paper(
                "Both frogs start on blanks, where POISON cannot reach them. Go through the five "
                "actions for the very first roll. Can any take a life? Can any put the roller at "
                "risk?",
                "None can take a life, and MOVE forces the roller on to a number. With best play "
                f"the first player wins {PRINTED_BOARD_VALUE:.1%} of games on the printed board.",
            ),
            after="guess",
        ),
        Explanation(
            "why",
            "Why does that player have the edge?",
            "On boards of 16, 28 and 100 balloons, going **second** is better. Perfect players "
            "begin by hiding on blanks, where POISON cannot reach them. So the first roll cannot "
            "hurt the rival, but a MOVE can push the roller out into the open. Rolling first "
            "means taking that risk first. A way to test this reason is to "
            "solve the game with no safe blanks.",
            after="guess",
        ),
        Question(
            "games",
            f"On the printed board, the better seat wins about {float(HALF + EDGE)} of games. "
            "Could a simulation have found that? After n games, its 95% margin is about 1 ÷ √n. "
            f"How many games bring the margin down to {float(EDGE)}?",
            1 / EDGE**2,
            [
                Mistake(1 / EDGE, "That is √n. Square it to find n.", Idea.SHORT_RUN),
                Mistake(2 / EDGE, "Squaring is not doubling.", Idea.SHORT_RUN),
            ],
            ["If 1 ÷ √n = 0.008, then √n = 1 ÷ 0.008.", "Square both sides."],
            "√n = 125, so n = {answer}. And you would need two perfect players to simulate.",
            after="guess",
        ),
        "A solution gives the chance at every step of a game. Run this cell a few times. Neither "
        "player ever makes a mistake, so every rise and fall that you see comes from the dice.",
        Code(PLOT),
        Task(
            "perfect",
            "Play: the perfect bot",
            "The last frog on the board wins: **Rules** has the rest. The bot looks up every "
            "move in the solution, and the meter shows your exact chance. Rolls move it either "
            "way, but your choices can only hold it or lower it. What do the best ones share?",
            PerfectGame,
            Paper(
                "Play Pop Hop with a partner, on the small board. After each roll and each "
                "choice, say whose chance went up. Can a choice ever raise the chooser's own "
                "exact chance?",
                "No. That chance already assumes the best choice, so a choice holds it or lowers "
                "it.",
            ),
            after="guess",
        ),
        Question(
            "beaten",
            "A friend plays the perfect bot once, and wins. What does that show?",
            "Very little: the dice can beat the best moves",
            [
                Mistake(
                    "The solution has a mistake in it",
                    "Perfect play gives the best chance, which is far from a certain win.",
                    Idea.ONE_OUTCOME,
                ),
                Mistake(
                    "The friend made no mistakes",
                    "Even random moves beat it now and then.",
                    Idea.ONE_OUTCOME,
                ),
            ],
            ["When two perfect players meet, must one lose?", "What else decides a game?"],
            "Even against its own twin, the perfect bot loses half of its games.",
            options=[
                "The solution has a mistake in it",
                "Very little: the dice can beat the best moves",
                "The friend made no mistakes",
            ],
        ),
        "## A rule that a person can remember\n\n"
        "Nobody can learn that many numbers. But the solution can mark any simple rule, move by "
        "move. Taking turns to start, you would win 50 games in 100 against perfect play. Each "
        "mistake gives away some of those 50 points, whatever the dice do next.",
        Question(
            "cost",
            "You take turns to start against the perfect bot. Your rule makes 20 choices in an "
            "average game, and each gives away 0.003 of your chance, on average. "
            "What is your chance of winning?",
            HALF - 20 * Fraction(3, 1000),
            [
                Mistake("0.06", "That is what you give away. What is left?", Idea.OPPOSITE),
                Mistake("0.497", "That is one choice, and there are 20.", Idea.MISCOUNT),
                Mistake("0.94", "Perfect play only starts you on 0.5.", Idea.ONE_OUTCOME),
            ],
            ["With no mistakes, your chance would be 0.5.", "Take away the cost of 20 choices."],
            "0.5 − 20 × 0.003 = 0.44, or {answer}. Small slips add up.",
        ),
        Task(
            "rule",
            "Find the best short rule",
            "Pick up to three cards, the most important first. Your rule plays the perfect bot, "
            "and the solution adds up what its moves gave away. Which single card is worth the "
            "most? How close to 50% can three cards get?",
            RuleFinder,
            Paper(
                "Write a rule for Pop Hop in two sentences. Swap with a partner, and play by "
                "each other's rules.",
                "A strong one: poison a rival whenever you can, and hide on a blank.",
            ),
            after="guess",
        ),
        Because(
            "because",
            "Value iteration never plays a single game. Explain how it can still know the best "
            "move better than a bot that has won thousands of games.",
            "It weighs every roll and every choice in every position, and goes on until all the "
            "equations hold. Games are only a sample, with a margin of error, and show only that "
            "a bot beats the rivals that it has met.",
        ),
        Question(
            "exit",
            "Two players take turns with both dice. The first to roll POISON together with a 3 "
            "wins, which has chance 1/15 on each turn. What is the first player's chance of "
            "winning the race?",
            first_wins(ONE_BOX),
            [
                Mistake(ONE_BOX, "That is the first roll only. You can win later.", Idea.MISCOUNT),
                Mistake(HALF, "It is close to a half, but going first helps.", Idea.ALL_EQUAL),
                Mistake(1 - first_wins(ONE_BOX), "That is the second player's.", Idea.OPPOSITE),
            ],
            ["After a miss, your chance is 1 − V.", "Solve V = 1/15 + 14/15 × (1 − V)."],
            "V = 1/15 + 14/15 × (1 − V), so 29/15 × V = 1, and V = {answer}.",
            is_exit=True,
        ),
        Task(
            "stretch",
            "Tip the balance",
            "These games have 16 balloons. Before each press, say which seat the change should "
            "help, and why. Does the reason given above survive the test?",
            SolvingHouseRules,
            Paper(
                "Go back to the race. The first player needs POISON, but the second wins with "
                "POISON or POP. Write the equation for the first player's chance, and solve it.",
                f"V = {POISON} + {1 - POISON} × {1 - EITHER} × V, "
                f"so V = {POISON / (1 - (1 - POISON) * (1 - EITHER))}.",
            ),
            is_stretch=True,
            after="guess",
        ),
    ],
    plan=Plan(
        goals=[
            "Write and solve an equation for the chance of winning a game that can repeat.",
            "Use value iteration to compare choices, and judge a rule by what it gives away.",
        ],
        standards="CCSS HSS-MD.B.7 (+)",
        surprise="With best play, going second is better.",
        needs="For each pair: the action die, a calculator and a Pop Hop set.",
        stages=[
            Stage("Race", 8, 7, "Class", "Build the equation together. Ask: why 1 − V?"),
            Stage("Improve", 5, 3, "Alone", "Question 2. The short cut skips both functions."),
            Stage("Sweep", 10, 6, "Pairs", "Ask: why does the first guess not matter?"),
            Stage("Solve", 4, 5, "Class", "Show hands first. Ask: would playing have shown this?"),
            Stage("Perfect bot", 5, 0, "Alone", "One game. Ask: which move mattered most?"),
            Stage("Rule", 5, 0, "Pairs", "Write up the class's best short rule."),
            Stage("Exit", 3, 4, "Alone", "The written reason and the exit question."),
        ],
    ),
)
