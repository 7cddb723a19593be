"""What the ready bots know about Pop Hop."""

import random
from collections import Counter

from ..engine.pophop import PopHop


def easy(game: PopHop) -> str:
    """Notice only now and then that a rival can be poisoned."""
    return medium(game) if random.random() < 0.25 else random.choice(game.moves())


def medium(game: PopHop) -> str:
    """Poison a rival whenever one can be reached."""
    moves = game.moves()
    return random.choice([balloon for balloon in game.rivals if balloon in moves] or moves)


def hard(game: PopHop) -> str:
    """Try every way to finish the turn, and take the one that scores best."""
    seat = game.player

    def worth(after: PopHop) -> float:
        if after.action and after.player == seat:
            return max(worth(after.play(move)) for move in different_moves(after))
        return score(after, seat)

    return max(different_moves(game), key=lambda move: worth(game.play(move)))


def different_moves(game: PopHop) -> list[str]:
    """One move of each sort, picked at random: only a balloon's number and its frog matter."""
    moves, balloons, frogs = game.moves(), game.balloons, game.frogs
    random.shuffle(moves)
    return list({move if move in frogs else balloons[move]: move for move in moves}.values())


def score(game: PopHop, seat: int) -> float:
    """A rough guess at the seat's chance of winning, from 0 to 1."""
    if game.winner is not None:
        return float(game.winner == seat)
    stars, balloons = game.stars, game.balloons
    free = Counter(map(balloons.__getitem__, game.free))
    safe = [f and (f in stars or (game.rules.safe_blanks and not balloons[f])) for f in game.frogs]
    strength = [(n + 0.5 * bool(s)) ** 2 if n else 0 for n, s in zip(game.lives, safe, strict=True)]
    risk = sum(not free[n] for n in (1, 2, 3)) / 15
    strength[game.player] *= 1 - risk
    return strength[seat] / sum(strength)
