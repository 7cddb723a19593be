"""Lesson 12: minimax, pruning, and what a score is worth beside a deeper search."""

from functools import partial

from ...games.checkers.game import HoppinCheckers
from ...games.checkers.simple_scores import rows_ahead
from ...pictures.boards import board_picture
from ...pictures.shapes import resized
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
from ..shared.ponds import CHECKERS_MOVES, POND
from .activities import BeatTheDeepSearch, BeatTheSearch, Duel, WholeTree
from .minimax import Minimax, Pruning
from .model import (
    BACKWARDS,
    FIRST_TREE,
    GAMES,
    TO_LEAVE,
    TO_PLAY,
    TO_PRUNE,
    TO_SCORE,
    TO_VALUE,
    alpha_beta_looks,
    fewest_looks,
    lines_of_play,
    minimax,
    rows_to_go,
    signed,
    value_of,
)
from .own_score import OwnScore
from .pictures import plain_tree

PLOT = """
import matplotlib.pyplot as plt

from pophop_widgets import HoppinCheckers, alpha_beta


def positions_scored(depth):
    seen = []

    def score(game, seat):  # red wants every piece on a high row, and blue on a low one
        seen.append(game)
        return sum(int(piece[1]) for piece in game.pieces(0) + game.pieces(1))

    alpha_beta(score, depth)(HoppinCheckers())
    return len(seen)


depths = range(1, 6)  # try 7 in place of 6
plt.semilogy(depths, [10**depth for depth in depths], "s--", label="Ten moves a turn, no pruning")
plt.semilogy(depths, [positions_scored(depth) for depth in depths], "o-", label="Alpha-beta")
plt.xticks(depths)
plt.xlabel("Depth, in moves")
plt.ylabel("Positions scored")
plt.legend()
plt.show()
"""

LESSON = Lesson(
    "12-think-ahead",
    "Think ahead",
    "How does a computer choose a move?",
    level=3,
    parts=[
        "Hoppin' Checkers is a race to the far row. A bot looks ahead, then gives each position "
        "a score.",
        Prediction(
            "guess",
            "Deep looks three moves ahead, and counts the rows left to cross. Sharp "
            "looks only one move ahead, but counts columns too. Which wins more games?",
            ["Deep, easily", "They are about level", "Sharp, easily"],
        ),
        Task(
            "play",
            "Play: beat a bot that thinks ahead",
            "Slide diagonally, or jump any neighbour, and fill the far rocks first. Blocking a "
            "rock does not save you. As you play, notice how you choose: which moves do you "
            "imagine, and how do you decide that a position is good?",
            BeatTheSearch,
            Paper(
                f"Play a partner on this pond, red first. {CHECKERS_MOVES} You win when every far "
                "rock is filled, and at least one by you. Before each move, say the reply that you "
                "expect. How often were you right?",
                "Replies that jump are the easiest to foresee.",
                picture=lambda: resized(board_picture(HoppinCheckers(POND)), 260),
            ),
        ),
        "## Too many futures\n\n"
        "A computer could imagine every move, every reply to it, and so on to the end of the "
        "game. Those lines of play form a **search tree**. The number of moves that it looks "
        "ahead, counting both players, is its **depth**.",
        Question(
            "lines",
            "On the full board, the big river, red has 8 first moves. Whichever red picks, blue "
            "has 8 replies. How many lines of play are there at depth 2?",
            partial(lines_of_play, HoppinCheckers(), 2),
            [
                Mistake(16, "You added. Each of red's moves has its own 8 replies.", Idea.MISCOUNT),
                Mistake(
                    256, "That is 2 to the power 8. There are 8 choices, twice.", Idea.MISCOUNT
                ),
            ],
            ["Draw red's 8 branches.", "Each of those branches splits into 8 more."],
            "8 moves × 8 replies = {answer} lines. The tree multiplies at every level.",
        ),
        "A game lasts about fifty moves, so no computer can follow every line to its end. The "
        "search has to stop early and make a guess. A **score** is that guess: one number, which "
        "is higher when the position looks better for you.",
        Question(
            "rows",
            "A simple score is the rows that your rival's pieces still have to cross, minus the "
            "rows that yours have to cross. Red is going up to row 5, and blue down to row 1. "
            "What is the score for red here?",
            rows_ahead(TO_SCORE, 0),
            [
                Mistake(
                    rows_ahead(TO_SCORE, 1),
                    "That is blue's score. Take red's rows away from blue's.",
                    Idea.OPPOSITE,
                ),
                Mistake(
                    rows_to_go(TO_SCORE.pieces(0), 5),
                    "That is red's rows to go. It is a race, so compare it with blue's.",
                    Idea.MISCOUNT,
                ),
            ],
            [
                "Add up the rows to go for the three blue pieces.",
                "Do the same for red, and subtract.",
            ],
            f"Blue has {rows_to_go(TO_SCORE.pieces(1), 1)} rows to go and red has "
            f"{rows_to_go(TO_SCORE.pieces(0), 5)}, so the score is {{answer}}.",
            picture=lambda: resized(board_picture(TO_SCORE), 240),
        ),
        Exercise(
            "rows_to_go",
            '**Write it.** A square is a string such as `"c3"`, so its row is `int(piece[1])`. '
            "Add up how many rows each piece is from the far row. It must work for blue too, "
            "whose far row is 1.",
            rows_to_go,
            lambda: [
                (["a1", "c3"], 5),
                (["e5"], 5),
                (["b4", "d2", "c5"], 1),
                (HoppinCheckers().pieces(0), 7),
                (HoppinCheckers().pieces(1), 1),
            ],
            ["Loop over the pieces, and keep a total.", "`abs(far_row - row)` is never negative."],
            starter="def rows_to_go(pieces, far_row):\n"
            '    """rows_to_go(["a1", "c3"], 5) is 4 + 2 = 6."""\n    ...',
        ),
        "## Expect the best reply\n\n"
        "You cannot simply head for the highest score in the tree, because your rival chooses "
        "every other move. Assume that they always pick what is worst for you, and work upwards "
        "from the bottom. This is called **minimax**.",
        Task(
            "minimax",
            "Be the computer",
            "Red is to move. Here are three of red's moves, each with three replies, and red's "
            "score at the end of each line. Press any part of the tree to see that position.",
            Minimax,
            Paper(
                "Here are three of red's moves, each with three replies, and red's score after "
                "each. Be blue, and ring the worst reply for red under each move. Then be red, "
                "and choose.",
                f"The moves are worth {listed((signed(min(row)) for row in TO_PLAY), 'and')}, "
                f"so red is sure of {signed(value_of(TO_PLAY))}.",
                picture=partial(plain_tree, TO_PLAY),
            ),
        ),
        Question(
            "value",
            "You choose A, B or C, and then your rival replies. What is the highest score that "
            "you can be **sure** of?",
            value_of(TO_VALUE),
            [
                Mistake(13, "Your rival chooses the reply, and would pick the 1.", Idea.GREEDY),
                Mistake(1, "That is the worst score, but you need not choose B.", Idea.OPPOSITE),
                Mistake(9, "You swapped the roles. The rival takes the lowest.", Idea.OPPOSITE),
                Mistake(10, "C is the right move, but your rival picks the reply.", Idea.GREEDY),
            ],
            ["Write the lowest score under each move in its circle.", "Take the highest circle."],
            "A is worth 4, B is worth 1 and C is worth 6. You choose C, and are sure of {answer}.",
            picture=partial(plain_tree, TO_VALUE),
        ),
        Exercise(
            "write_minimax",
            "**Write it.** A tree is either a number, which is a score, or a list of smaller "
            "trees. On your turn take the highest of their values, and on your rival's turn the "
            "lowest. Turns alternate, and the tree can be any depth, so let the function call "
            "itself.",
            minimax,
            lambda: [
                (7, True),
                ([3, 8], True),
                ([3, 8], False),
                ([[3, 8], [5, 6]], True),
                ([[3, 8], [5, 6]], False),
                ([[[1, 9], [4, 2]], [[-3, 0], 8], 2], True),
            ],
            [
                "Start with the easy case: `if not isinstance(tree, list): return tree`.",
                "Otherwise find `minimax(branch, not my_turn)` for each branch, then max or min.",
            ],
            starter="def minimax(tree, my_turn):\n"
            '    """minimax([[3, 8], [5, 6]], True) is 5."""\n    ...',
        ),
        "## Skip what cannot matter\n\n"
        "Scoring positions takes time. But once you have found one strong reply to a move, do "
        "you need to see the others? Cutting off branches that cannot change your choice is "
        "called **alpha-beta pruning**.",
        Task(
            "prune",
            "Prove it in the fewest looks",
            "These scores are hidden, and each look costs time. Turn over only as many as you "
            "need to prove which move is best. Or let the computer look, from left to right.",
            Pruning,
            Paper(
                "Cover the nine scores with counters. Lift them from left to right, but skip any "
                "that cannot change your choice. Which stay covered?",
                f"It takes {len(alpha_beta_looks(FIRST_TREE))} looks, and A is best. "
                "The 11, the 12 and the 6 stay covered.",
                picture=partial(plain_tree, FIRST_TREE),
            ),
        ),
        Question(
            "skipped",
            "Alpha-beta reads these nine scores from left to right, pruning whenever it can. "
            "How many of them does it **never** look at?",
            9 - len(alpha_beta_looks(TO_PRUNE)),
            [
                Mistake(6, "That is how many it does look at.", Idea.OPPOSITE),
                Mistake(4, "The 7 under B beats A's 5, so it has to look on.", Idea.MISCOUNT),
                Mistake(2, "There is a cut under B as well as under C.", Idea.MISCOUNT),
            ],
            ["Move A is sure of 5.", "Leave a move as soon as one of its replies is 5 or less."],
            "A is worth 5. The 3 rules out B, and the 2 rules out C. It skips 9, 11 and 4: "
            "{answer} scores.",
            picture=partial(plain_tree, TO_PRUNE),
        ),
        Task(
            "whole",
            "Prune a real search",
            "This is the whole tree for the first move on the big river, growing outwards from "
            "the middle. Does it matter in which order the search tries the moves?",
            WholeTree,
            Paper(
                "Cover the scores of the pruning activity again, and lift them from right to left. "
                "Does the order change the number of looks? Does it change the best move?",
                f"It takes {len(alpha_beta_looks(BACKWARDS))} looks, and A is still best.",
            ),
        ),
        Question(
            "fewest",
            "You have 10 moves, and each has 10 replies, which makes 100 scores. If you are "
            "lucky with the order, what is the fewest looks that can prove which move is best?",
            fewest_looks(10, 10),
            [
                Mistake(10, "That values one move. The others need ruling out.", Idea.PROOF),
                Mistake(20, "The best move needs no extra look: only 9 remain.", Idea.MISCOUNT),
                Mistake(100, "That is with no pruning. One reply can sink a move.", Idea.MISCOUNT),
            ],
            [
                "To be sure of the best move's value, you need all of its replies.",
                "How few looks can rule out each of the other nine?",
            ],
            "10 looks value the best move, and one reply sinks each of the rest. "
            "10 + 9 = {answer}.",
        ),
        "Pruning helps, but the work still multiplies with depth. On this plot, each step up the "
        "side is ten times the work. Change the code if you like, and run it again.",
        Code(PLOT),
        "## Deeper, or sharper?",
        Task(
            "duel",
            "Score against depth",
            "**Across** counts the pieces that have arrived. **Rows** is the score from question "
            "2. **Slides** gives each piece a rock of its own, and counts the slides to reach "
            "it, sideways too. Bot 1 starts as Sharp, and bot 2 as Deep. Then change "
            "one thing at a time: what is depth worth when both bots use Slides?",
            Duel,
            Paper(
                "Deep's score, **Rows**, counts the rows to go. Sharp's, **Slides**, gives each "
                "piece a rock of its own, and counts the slides to reach it. On the pond, red "
                "has a5 and c5, and a third piece on b4 or on d4. Count both ways for each. What "
                "can Deep not see?",
                "Both have 1 row to go. But d4 needs 1 slide, and b4 needs 3.",
            ),
            after="guess",
        ),
        Explanation(
            "why",
            "Which bot wins, and why?",
            "Sharp wins about three games in four, with a small part of the work. Deep "
            "usually leads on rows at half time. But its score cannot see columns, so its pieces "
            "bunch up, and then waste moves shuffling sideways to the empty rocks.\n\n"
            "A search only finds more of what its score asks for. With the Slides score on both "
            "sides, the deeper bot does win. With Rows on both sides, it does not.",
            after="guess",
        ),
        Task(
            "own",
            "Write a score for the class tournament",
            "This one only counts pieces that have arrived. Improve it, try it, and watch a "
            "replay to see what it overlooks. Higher is better, so subtract the rows to go. "
            "Then think about columns, or your rival, who is `1 - seat`. Every entry searches "
            "two moves ahead. This box cannot see your other cells: copy in what you need.",
            OwnScore,
            Paper(
                "Invent a score that a partner can work out from the board. Then draw a position "
                "that your partner's score judges badly.",
                "Counting rows overrates a team that is bunched far from its empty rocks.",
                lines=5,
            ),
        ),
        Because(
            "because",
            Screen(
                "A friend says that a faster computer will always make their bot play better. "
                "Use your results to explain why that may not be true.",
                "A friend says that a faster computer will always make their bot play better. "
                "Think of a score that judges badly, and explain why that may not be true.",
            ),
            "Speed only buys depth, and each extra move multiplies the work. The search heads for "
            "whatever the score rewards, so looking a little further does not cure a blind spot.",
        ),
        Question(
            "exit",
            "You choose, and then your rival replies. What score does minimax expect here?",
            value_of(TO_LEAVE),
            [
                Mistake(14, "That needs your rival's help. They would pick the 3.", Idea.GREEDY),
                Mistake(11, "The rival takes the lowest reply, not the highest.", Idea.OPPOSITE),
                Mistake(2, "You choose first, so you can avoid C.", Idea.OPPOSITE),
            ],
            ["Find the lowest score under each move.", "Choose the highest of those three."],
            "The moves are worth 3, 7 and 2. Minimax chooses B, and expects {answer}.",
            picture=partial(plain_tree, TO_LEAVE),
            is_exit=True,
        ),
        Task(
            "stretch",
            "Outwit four moves of search",
            "This bot uses the Slides score at depth 4. You know what it counts and how far it "
            "sees. Can you set up a run of jumps that lies beyond its sight?",
            BeatTheDeepSearch,
            Paper(
                "Draw a tree with three moves, and three replies to each. Place the scores 1 to 9 "
                "so that alpha-beta skips as many as it can. Then make it skip none.",
                " ".join(
                    f"{tree} skips {9 - len(alpha_beta_looks(tree))}."
                    for tree in (
                        ((7, 8, 9), (1, 2, 3), (4, 5, 6)),
                        ((1, 2, 3), (4, 5, 6), (7, 8, 9)),
                    )
                )
                + " It pays to try the best move first, and the strongest reply to each other one.",
                lines=5,
            ),
            is_stretch=True,
        ),
    ],
    plan=Plan(
        goals=[
            "Work out a tree's value by minimax, and say which branches can be pruned.",
            "Write a score for a game, and test it against a deeper search.",
        ],
        standards="CSTA 3B-AP-09 to 11",
        surprise="A better score, looking one move ahead, beats a search that looks three.",
        needs="For each pair: nine counters, three each in two colours.",
        stages=[
            Stage("Guess and play", 5, 2, "Alone", "Ask: how did you judge a position?"),
            Stage("Score", 6, 3, "Alone", "Questions 1 and 2. The short cut skips both functions."),
            Stage("Minimax", 8, 5, "Pairs", "Ask: why not head for the highest score?"),
            Stage("Prune", 7, 6, "Pairs", "Ask: could a pruned score ever change the choice?"),
            Stage(
                "Duel",
                4,
                6,
                "Class",
                f"Pool everyone's {GAMES} games. Ask: what can Deep not see? "
                "On paper, compare the two positions.",
            ),
            Stage(
                "Own score",
                7,
                0,
                "Pairs",
                "Collect the files for the tournament. On paper, swap scores.",
            ),
            Stage("Exit", 3, 3, "Alone", "The written reason and the exit question."),
        ],
    ),
)
