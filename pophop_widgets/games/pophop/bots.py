"""What the ready bots know about Pop Hop."""

import math
import random
from collections import Counter

from ...strategy.lookahead import different_moves
from .rules import PopHopPosition


def easy(game: PopHopPosition) -> str:
    """Notice only now and then that a rival can be poisoned."""
    return medium(game) if random.random() < 0.25 else random.choice(game.moves())


def medium(game: PopHopPosition) -> str:
    """Poison a rival whenever one can be reached."""
    moves = game.moves()
    return random.choice([balloon for balloon in game.rivals if balloon in moves] or moves)


def hard(game: PopHopPosition) -> str:
    """Try every way to finish the turn, and take the one that scores best."""
    seat, kinds = game.player, move_kinds(game)
    known: dict[tuple[str, ...], float] = {}

    def worth(before: PopHopPosition, move: str, earlier: tuple[str, ...] = ()) -> float:
        picks = tuple(sorted((*earlier, kinds[move])))  # the order of the stars does not matter
        if picks not in known:
            after = before.play(move)
            if after.action and after.player == seat:
                moves = different_moves(after, kinds)
                known[picks] = max(worth(after, then, picks) for then in moves)
            else:
                known[picks] = score(after, seat)
        return known[picks]

    return max(different_moves(game, kinds), key=lambda move: worth(game, move))


def alike_moves(game: PopHopPosition) -> list[list[str]]:
    """The legal moves, in groups that make no difference to the odds."""
    groups: dict[object, list[str]] = {}
    frogs, kinds = game.frogs, game.balloons
    for move in game.moves():
        groups.setdefault(move if move in frogs else kinds[move], []).append(move)
    return list(groups.values())


def move_kinds(game: PopHopPosition) -> dict[str, str]:
    """A hop goes anywhere, so all that sets a balloon apart is its number or a frog on it."""
    frogs = game.frogs
    return {name: name if name in frogs else str(mark) for name, mark in game.balloons.items()}


def score(game: PopHopPosition, seat: int) -> float:
    """A rough guess at the seat's chance of winning, from 0 to 1. The seats add up to 1.

    The weights were fitted to solved two-player boards, at the end of a turn.
    """
    if game.winner is not None:
        return float(game.winner == seat)
    balloons, stars = game.balloons, game.stars
    free = Counter(map(balloons.__getitem__, game.free))
    # From 0 on a fresh board to 3 with no number left. The more frogs are stranded, the less
    # lives matter: so the leader keeps the numbers even, and the others pop the rarest.
    scarcity = sum(0.8 ** free[number] for number in (1, 2, 3))
    strength = []
    for frog, lives in zip(game.frogs, game.lives, strict=True):
        safe = frog and (frog in stars or (game.rules.safe_blanks and not balloons[frog]))
        shelter = math.exp(0.4 / lives) if safe else 1
        strength.append(lives ** (1.8 - 0.5 * scarcity) * shelter)
    if not game.action:
        # Rolling next is a risk once a number has run out, and before that a chance to set a trap.
        run_out = sum(not free[number] for number in (1, 2, 3))
        strength[game.player] *= math.exp(0.07 * scarcity - 0.11 * run_out)
    return float(strength[seat] / sum(strength))
