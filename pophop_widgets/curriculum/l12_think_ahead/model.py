"""Lesson 12's sums: scores, minimax, and what pruning can skip."""

from collections.abc import Collection, Sequence
from functools import reduce
from typing import Any

from ...engine.record import replay
from ...games.checkers.game import HoppinCheckers
from ...games.checkers.simple_scores import pieces_across, rows_ahead, slides_ahead
from ...strategy.lookahead import Score
from ...support.words import listed
from ..shared.ponds import CHECKERS_MOVES, POND

RIVER = HoppinCheckers(no_camping=True)
SCORES: dict[str, Score] = {"Across": pieces_across, "Rows": rows_ahead, "Slides": slides_ahead}
SHARP, DEEP = ("Slides", 1), ("Rows", 3)
GAMES, LIMIT = 20, 120  # in a duel, and the moves after which a game is a draw


Tree = Sequence[Sequence[int]]  # for each of your moves, the score after each reply

OPENING = ("a1-b2", "c5-b4", "e1-d2", "a5-c3", "b2-d4", "c3-e1")
PUZZLE = reduce(HoppinCheckers.play, OPENING, HoppinCheckers(POND))
REPLIES = {  # three moves, each with blue's best reply and two others
    "c1-e3": ("b4-c5", "b4-c3", "e5-c3"),
    "d2-c3": ("b4-a5", "e1-d2", "b4-d2"),
    "c1-b2": ("e5-c3", "e1-c3", "b4-a3"),
}


def position_after(*moves: str) -> HoppinCheckers:
    game = replay(PUZZLE, moves).end
    assert isinstance(game, HoppinCheckers)
    return game


def puzzle_scores() -> dict[str, dict[str, int]]:
    return {
        move: {reply: slides_ahead(position_after(move, reply), 0) for reply in replies}
        for move, replies in REPLIES.items()
    }


def value_of(tree: Tree) -> int:
    return max(map(min, tree))


def signed(number: float) -> str:
    return f"{number:g}".replace("-", "−")


FIRST_TREE = ((7, 5, 9), (8, 2, 11), (4, 12, 6))
LETTERS = "ABC"


class Knowledge:
    """What the leaves seen so far prove. A leaf is named by its move and reply, such as B2."""

    def __init__(self, tree: Tree, looks: Collection[str]) -> None:
        self.moves = {
            letter: {f"{letter}{place}": score for place, score in enumerate(replies, 1)}
            for letter, replies in zip(LETTERS, tree, strict=True)
        }
        self.seen = {
            letter: [score for leaf, score in leaves.items() if leaf in looks]
            for letter, leaves in self.moves.items()
        }
        self.exact = {
            letter: min(scores)
            for letter, scores in self.seen.items()
            if len(scores) == len(self.moves[letter])
        }
        self.best = max(self.exact, key=self.exact.__getitem__, default="")
        self.cut = [
            letter
            for letter, scores in self.seen.items()
            if self.best and scores and letter not in self.exact
            if min(scores) <= self.exact[self.best]
        ]
        self.needed = [
            leaf
            for letter, leaves in self.moves.items()
            for leaf in leaves
            if leaf not in looks and letter not in self.cut
        ]


def alpha_beta_looks(tree: Tree) -> list[str]:
    """The leaves that a search from left to right has to see."""
    looks: list[str] = []
    while needed := Knowledge(tree, looks).needed:
        looks.append(needed[0])
    return looks


TO_SCORE = position_after("c1-e3", "b4-c5", "d2-c3", "e1-d2")
TO_PLAY = [[*replies.values()] for replies in puzzle_scores().values()]
TO_VALUE = ((4, 9, 5), (13, 1, 8), (7, 6, 10))
TO_PRUNE = ((5, 8, 6), (7, 3, 9), (2, 11, 4))
BACKWARDS = [replies[::-1] for replies in FIRST_TREE[::-1]]
TO_LEAVE = ((9, 3, 14), (8, 11, 7), (12, 10, 2))


def lines_of_play(game: HoppinCheckers, depth: int) -> int:
    return sum(lines_of_play(game.play(move), depth - 1) for move in game.moves()) if depth else 1


def fewest_looks(moves: int, replies: int) -> int:
    return replies + moves - 1


def rows_to_go(pieces: Sequence[str], far_row: int) -> int:
    """rows_to_go(["a1", "c3"], 5) is 4 + 2 = 6."""
    return sum(abs(far_row - int(piece[1])) for piece in pieces)


def minimax(tree: Any, my_turn: bool) -> Any:
    """minimax([[3, 8], [5, 6]], True) is 5."""
    if not isinstance(tree, list):
        return tree
    values = [minimax(branch, not my_turn) for branch in tree]
    return max(values) if my_turn else min(values)


def score(game: HoppinCheckers, seat: int) -> int:
    """Higher is better for seat: 0 is red, 1 is blue. You play both."""
    # One score of many. Counting rows alone overrates a team that is far from its empty rocks.
    pieces, goals = game.pieces(seat), game.goals(seat)
    empty = [rock for rock in goals if rock not in pieces]
    points = 0
    for piece in pieces:
        if piece not in goals:
            rows = abs(int(piece[1]) - int(goals[0][1]))
            columns = min(abs(ord(piece[0]) - ord(rock[0])) for rock in empty)
            points -= 3 * rows + columns
    return points


def score_cases() -> list[tuple[HoppinCheckers, int]]:
    """Both seats, from the first move of a greedy game to its last."""
    games = [RIVER]
    while moves := games[-1].moves():
        seat = games[-1].player
        games.append(max(map(games[-1].play, moves), key=lambda after: slides_ahead(after, seat)))
    return [(game, seat) for game in games[-2::-10][::-1] for seat in (0, 1)]


def skipped(tree: Tree) -> int:
    return sum(map(len, tree)) - len(alpha_beta_looks(tree))


rows_to_go_cases = [
    (["a1", "c3"], 5),
    (["e5"], 5),
    (["b4", "d2", "c5"], 1),
    (RIVER.pieces(0), 7),
    (RIVER.pieces(1), 1),
]
minimax_cases = [
    (7, True),
    ([3, 8], True),
    ([3, 8], False),
    ([[3, 8], [5, 6]], True),
    ([[3, 8], [5, 6]], False),
    ([[[1, 9], [4, 2]], [[-3, 0], 8], 2], True),
    ([[-104, 3], [-102]], True),
    ([[[[103, 1], [104]]], [[102, [5, 7]]]], False),
    ([[4, 6, 5, 9, 7, 8, 6, 5, 9, 7, 3, 2], [1]], True),
]

how_to_move = CHECKERS_MOVES
lines_at_depth_2 = lines_of_play(RIVER, 2)
reds_score, blues_score = rows_ahead(TO_SCORE, 0), rows_ahead(TO_SCORE, 1)
reds_rows, blues_rows = rows_to_go(TO_SCORE.pieces(0), 5), rows_to_go(TO_SCORE.pieces(1), 1)
puzzle_worths = listed((signed(min(replies)) for replies in TO_PLAY), "and")
puzzle_value = signed(value_of(TO_PLAY))
sure_score = value_of(TO_VALUE)
looks_forwards = len(alpha_beta_looks(FIRST_TREE))
looks_backwards = len(alpha_beta_looks(BACKWARDS))
scores_skipped = skipped(TO_PRUNE)
fewest_of_100 = fewest_looks(10, 10)
duel_games = GAMES
exit_value = value_of(TO_LEAVE)
best_and_worst_orders = " ".join(
    f"{tree} skips {skipped(tree)}."
    for tree in (((7, 8, 9), (1, 2, 3), (4, 5, 6)), ((1, 2, 3), (4, 5, 6), (7, 8, 9)))
)
