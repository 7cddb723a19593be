import random
from itertools import combinations, pairwise

import pytest

from pophop_widgets import HoppinCheckers, easy_bot, hard_bot, run, solve
from pophop_widgets.curriculum.l04_leapfrog.model import POND, PUDDLE
from pophop_widgets.curriculum.l09_break_the_game.activities import (
    FrogPlug,
    Wall,
)
from pophop_widgets.curriculum.l09_break_the_game.model import (
    CAMP,
    HUDDLE,
    PROOF,
    SPARES,
    Matchup,
    camping,
    careful_camping,
    escapes,
    proof_lines,
    racing,
    sealed_rocks,
)
from pophop_widgets.curriculum.l09_break_the_game.pictures import plugged_game
from pophop_widgets.engine.record import replay
from pophop_widgets.engine.referee import bots_seeded
from pophop_widgets.games.checkers.pond import RIVER_MAP, pond_for
from tests.curriculum.pupil import after_restart, answers, opened
from tests.hands import pick, play_to_the_end, press, words


def reachable(start, habits):
    seen, waiting = {start}, [start]
    while waiting:
        game = waiting.pop()
        fresh = {game.play(move) for move in habits[game.player](game)} - seen
        seen |= fresh
        waiting += fresh
    return seen


def play(card, move):
    for square in move.split("-"):
        pick(card, square)


def test_the_answers_agree_with_games_and_with_counting_by_hand():
    def camper(game):
        return random.choice([move for move in game.moves() if move[:2] != "a7"])

    record = run(HoppinCheckers(), easy_bot, camper, seed=1)
    assert record.end.winner is None
    filled = max(len({*game.pieces(0)} & {*game.goals(0)}) for game in record.positions())
    assert answers(9) == {
        "rocks": filled,
        "best": "A draw",
        "rare": 4,
        "know": "It rarely loses to that rival",
        "pen": len(["b4", "c3", "d2", "c5", "d4", "e3"]),
        "exit": 1,
    }
    assert escapes(HUDDLE, SPARES) == {"b4", "c3", "d2", "c5", "d4", "e3"}


def test_nobody_can_beat_the_mystery_bot_and_it_beats_nobody():
    games = reachable(HoppinCheckers(POND), [HoppinCheckers.moves, careful_camping])
    assert all(CAMP in game.pieces(1) and game.winner is None for game in games)


@pytest.mark.parametrize("no_camping", [False, True])
def test_best_play_is_a_draw_with_the_house_rule_or_without(no_camping):
    game = HoppinCheckers(PUDDLE, no_camping=no_camping)
    assert solve(game).value(game) == pytest.approx(0.5)


def test_five_pieces_can_never_pen_in_a_corner_campers_spares_on_the_river():
    pond = pond_for(RIVER_MAP)
    ends = {square: set() for square in pond.bit}
    for move in pond.paths:
        ends[move[:2]].add(move[3:])
    others = [square for square in pond.bit if square != "a7"]
    needed = (
        len(set().union(*map(ends.get, spares)) - {*spares, "a7"})
        for spares in combinations(others, 4)
    )
    assert min(needed) == answers(9)["pen"] > 5


def test_the_arena_plays_legal_games():
    matchup, luck = Matchup(racing, no_camping=False), random.Random(1)
    for winner, games in (matchup.play(luck) for _ in range(30)):
        assert winner == games[-1].winner
        for game, then in pairwise(games):
            assert then in map(game.play, racing(game))


def test_the_first_game_is_done_with_one_rock_to_go():
    card = opened(9, "meet")
    card.table.match._luck = 1
    with bots_seeded(random.Random(1)):
        while not card.saved.get("done"):
            assert "One rock to go" not in words(card)
            play(card, hard_bot(card.table.game))
    assert "One rock to go" in words(card)


def test_the_house_rule_beats_the_mystery_bot():
    card = opened(9, "mended")
    card.table.match._luck = 1
    with bots_seeded(random.Random(1)):
        play_to_the_end(card.table, hard_bot)
    assert "Mended!" in words(after_restart(card))


def test_a_hundred_games_miss_the_loss_that_ten_thousand_find():
    card = opened(9, "bench")
    card.luck.seed(1)
    press(card, "100 times")
    assert "No loss yet" in words(card)
    press(card, "10,000 times")
    assert 1 <= card.saved["results"]["Camper"]["Blue lost"] <= 12
    assert "It can lose!" in words(after_restart(card))
    fell = HoppinCheckers.parse(card.saved["fell"])
    assert fell.player == 1
    assert {move[:2] for move in camping(fell)} == {CAMP}


def test_the_house_rule_punishes_camping_and_leaves_a_race_alone():
    def blue_loses(habit, no_camping):
        matchup, luck = Matchup(habit, no_camping), random.Random(1)
        return sum(matchup.play(luck).winner == 0 for _ in range(1000)) / 1000

    assert blue_loses(camping, True) > 0.97
    assert blue_loses(racing, True) == pytest.approx(blue_loses(racing, False), abs=0.06)


def test_the_proof_takes_only_sound_sentences():
    card = opened(9, "proof")
    for cards, sound in zip(PROOF.values(), proof_lines(), strict=True):
        for line, fault in cards.items():
            if fault:
                press(card, line)
                assert fault in words(card)
        assert "So I never lose" not in words(card)
        press(card, sound)
    assert "So I never lose" in words(after_restart(card))


@pytest.mark.parametrize(("key", "way"), [("frogs", FrogPlug.way), ("wall", Wall.way)])
def test_the_worked_way_shuts_a_rock_off_for_good(key, way):
    card = opened(9, key)
    card.table.match._luck = 1
    for move in way:
        assert not card.saved.get("done")
        play(card, move)
    assert "no blue piece can reach a1" in words(after_restart(card))
    start = card.table.game
    guards = sealed_rocks(start, key == "frogs")["a1"]

    def guard(game):
        return random.choice([move for move in game.moves() if move[:2] not in guards])

    record = run(start, guard, easy_bot, seed=1)
    assert not any("a1" in game.pieces(1) for game in record.positions())
    assert record.end.winner is None


def test_a_rock_with_a_jump_into_it_is_not_sealed():
    assert not sealed_rocks(replay(HoppinCheckers(), ["a1-b2"]).end, with_frog=False)


def test_the_board_beside_the_written_proof_has_its_rock_shut_off():
    assert sealed_rocks(plugged_game(), with_frog=True) == {"a1": ["b2"]}


def test_beating_a_friend_does_not_show_that_the_rule_is_mended():
    card = opened(9, "mended")
    press(card, "Play a friend")
    luck = random.Random(1)
    with bots_seeded(luck):
        play_to_the_end(card.table, lambda g: luck.choice(camping(g)) if g.player else hard_bot(g))
    assert card.table.game.winner == 0
    assert "Mended!" not in words(card)
    assert not card.saved.get("done")
