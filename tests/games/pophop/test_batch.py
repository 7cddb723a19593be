"""The batch player knows the rules a second time, so everything here ties it to the engine."""

import math
import random
from collections import Counter
from statistics import fmean, variance

import numpy as np
import pytest

from pophop_widgets import PopHop, card_bot, contest, random_bot, run
from pophop_widgets.games.pophop.batch import _Games
from pophop_widgets.games.pophop.cards import CARDS

RULES = [
    {},
    {"lives": 1},
    {"safe_blanks": False},
    {"permanent_stars": True},
    {"action_faces": ["poison", "poison", "pop", "unpop", "blank", "move"]},
    {"action_faces": ["poison", "unpop"], "safe_blanks": False, "lives": 2},
    {"players": 3, "lives": 1},
    {"players": 8, "lives": 1, "safe_blanks": False},
    {"players": 4, "per_kind": 1},
]


def small(rules):
    return PopHop(**{"per_kind": 3, **rules})


def counts(game):
    number = game.balloons
    free = [number[name] for name in game.free]
    popped = [number[name] for name in game.stars if name not in game.frogs]
    return (
        *game.lives,
        *(number.get(frog, -1) for frog in game.frogs),
        *(frog in game.stars for frog in game.frogs),
        *(kinds.count(kind) for kinds in (free, popped) for kind in range(4)),
    )


def exact_turn(game, bot):
    """The chance of each way that the engine can finish this turn: its steps, then its counts."""
    ends, now, steps = Counter(), {game: 1.0}, 0
    while now:
        steps += 1
        before, now = now, Counter()
        for position, chance in before.items():
            moves = bot.choices(position)
            for after in map(position.play, moves):
                if after.action and game.action != "place":
                    now[after] += chance / len(moves)
                else:
                    ends[steps, *counts(after)] += chance / len(moves)
    return ends


def check_turn(game, bot, size=1000):
    games = _Games(game, [bot.cards], np.zeros((game.players, size), int), 100, seed=1)
    games.act(game.player, games.all_doing(game.action), np.full(size, game.number, np.int8))
    rows = [games.steps, games.lives, games.kind, games.on_star, games.free, games.popped]

    # Once a game is won, only its steps and lives are ever read.
    def cut(end):
        won = end[1 : 1 + game.players].count(0) == game.players - 1
        return end[: 1 + game.players] if won else end

    seen, exact = Counter(), Counter()
    for end, times in Counter(map(tuple, np.vstack(rows).T.tolist())).items():
        seen[cut(end)] += times
    for end, chance in exact_turn(game, bot).items():
        exact[cut(end)] += chance * size
    assert seen.keys() <= exact.keys(), (game, bot)
    for end, due in exact.items():
        assert abs(seen[end] - due) <= 5 * math.sqrt(due * abs(1 - due / size)) + 4, (game, bot)


def positions(start, dice, count):
    found = []
    while len(found) < 3 * count:
        record = run(start, *[random_bot] * start.players, seed=dice.getrandbits(32), limit=80)
        found += [game for game in record.positions() if game.action]
    return dice.sample(found, count)


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_a_turn_has_the_engines_exact_chances_under_each_house_rule(rules):
    dice = random.Random(1)
    for game in positions(small(rules), dice, 100):
        check_turn(game, card_bot(*dice.sample(list(CARDS), dice.randint(0, 8))))


@pytest.mark.parametrize("card", CARDS)
def test_a_turn_has_the_engines_exact_chances_with_each_card(card):
    start = PopHop(3, per_kind=4, action_faces=["poison", "unpop", "pop", "blank"])
    bot, games = card_bot(card), positions(start, random.Random(2), 600)
    swayed = [game for game in games if bot.choices(game) != game.moves()][:12]
    assert len(swayed) >= 5
    for game in swayed + [game for game in games if game.action in CARDS[card].actions][:12]:
        check_turn(game, bot)


def check_contest(start, bots, games, limit=None):
    fast = contest(start, *bots, games=12_000, seed=1, limit=limit)
    stepping = [lambda game, bot=bot: bot(game) for bot in bots]
    slow = contest(start, *stepping, games=games, seed=1, limit=limit)
    spread = 4 * math.sqrt(1 / fast.games + 1 / slow.games)
    assert abs(fmean(fast.turns) - fmean(slow.turns)) <= spread * math.sqrt(variance(fast.turns))
    for many, few in zip(
        (*fast.wins, *fast.seat_wins, fast.draws),
        (*slow.wins, *slow.seat_wins, slow.draws),
        strict=True,
    ):
        share = many / fast.games
        assert abs(share - few / slow.games) <= spread * math.sqrt(share * (1 - share))
    return fast


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_whole_games_go_as_in_the_engine(rules):
    start = small(rules)
    bots = [card_bot("poison a rival", "set a trap"), random_bot, card_bot("hide on a blank")] * 3
    check_contest(start, bots[: start.players], 600, limit=400)


@pytest.mark.parametrize("limit", range(9))
def test_the_limit_counts_steps_as_the_engine_does(limit):
    start = PopHop(per_kind=1, lives=1, action_faces=["poison", "pop", "move", "unpop"])
    check_contest(start, [random_bot] * 2, 3000, limit)


def test_any_position_can_be_the_start():
    record = run(PopHop(3, per_kind=3, lives=1), *[random_bot] * 3, seed=5)
    games = record.positions()
    starts = {(game.action, game.lives.count(0)): game for game in reversed(games[1:])}
    assert {("place", 0), (None, 0), (None, 1), (None, 2)} < starts.keys()
    for start in starts.values():
        check_contest(start, [card_bot("poison a rival"), random_bot, random_bot], 300, limit=30)


def test_a_game_without_end_is_a_draw_at_the_limit():
    results = contest(PopHop(action_faces=["blank"]), random_bot, random_bot, games=5)
    assert (results.draws, results.turns) == (5, (2499,) * 5)


@pytest.mark.parametrize(("players", "rolls"), [(2, 159.2), (4, 169.4)])
def test_random_play_on_the_printed_board_lasts_as_long_as_it_should(players, rolls):
    results = contest(PopHop(players), *[random_bot] * players, games=100_000, seed=1)
    assert fmean(results.turns) == pytest.approx(rolls, abs=0.4)
