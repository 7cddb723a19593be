"""Two ways to build a bot for any game: look ahead, or play it out at random."""

from ..engine.game import Bot, Game
from ..engine.referee import step_limit
from ..support.refusal import Refusal
from ..support.watch import watched
from ..support.words import quote, whole_number
from .expert import expert_of
from .lookahead import (
    Lookahead,
    Score,
    best_by_playouts,
    different_moves,
    no_score,
    score_name,
    shuffled_moves,
)

DEEPEST = 200  # well inside Python's limit on recursion


def alpha_beta(score: Score, depth: int) -> Bot:
    """A bot that looks `depth` steps ahead and trusts `score(game, seat)` from there.

    Rolls are averaged, and every other seat is taken to play against the bot.

    The chance of winning or losing within sight counts first, so the score need not know about
    winning. A quick win and a slow loss are preferred, and a draw is scored like any position.
    """
    _check_score(score)
    depth = whole_number("depth", depth, 1, DEEPEST)

    def bot(game: Game) -> str:
        moves = shuffled_moves(game)
        with watched(f"{bot.__name__} is still thinking"):
            return Lookahead(score, game.player).best(game, moves, depth)

    bot.__name__ = f"alpha_beta({score_name(score)}, {depth})"
    return bot


def monte_carlo(playouts: int, score: Score | None = None, depth: int | None = None) -> Bot:
    """A bot that follows each move with `playouts` random games, and picks what did best.

    A playout stops after `depth` steps, the move included, and is then scored. With no `depth`
    it stops at the game's step limit, and with no `score` an unfinished one counts as a draw.
    """
    playouts = whole_number("playouts", playouts, 1)
    if score is not None:
        _check_score(score)
    if depth is not None:
        depth = whole_number("depth", depth, 1)

    def bot(game: Game) -> str:
        moves = shuffled_moves(game)
        if score is None and (kinds := expert_of(game).move_kinds(game)):
            moves = different_moves(game, kinds)  # the rest have just the same chances
        steps = step_limit(game, depth)
        with watched(f"{bot.__name__} is still thinking"):
            return best_by_playouts(game, moves, playouts, score or no_score, steps)

    settings = [playouts, score and score_name(score), depth]
    while settings[-1] is None:
        settings.pop()
    bot.__name__ = f"monte_carlo({', '.join(map(str, settings))})"
    return bot


def _check_score(score: object) -> None:
    from inspect import signature  # slow to import, and only needed here

    how = "Write def score(game, seat): and give its name, with no quotes and no brackets."
    if not callable(score):
        raise Refusal(f"{quote(score)} is not a score function. {how}")
    try:
        signature(score).bind("game", "seat")
    except TypeError:
        raise Refusal(f"{score_name(score)} must take a game and a seat. {how}") from None
    except ValueError:  # a built-in that does not tell its arguments
        pass
