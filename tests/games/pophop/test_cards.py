import pickle
from pathlib import Path

import pytest

from pophop_widgets import HoppinCheckers, PopHop, card_bot, contest, random_bot, run
from pophop_widgets.games.pophop.cards import CARDS
from pophop_widgets.games.pophop.game import arrange
from pophop_widgets.games.pophop.text import Scene

START = PopHop(per_kind=4)
BLANKS, ONES, TWOS, THREES = (
    [name for name, number in START.balloons.items() if number == kind] for kind in range(4)
)


def scene(action, number=0, rival=THREES[0], also=()):
    """Free are one 1, two 2s, three 3s and two blanks, with the rival where it usually is."""
    stars = [BLANKS[1], *ONES[:3], *TWOS[:2], *also]
    return arrange(Scene(START.rules, stars, [BLANKS[0], rival], (3, 3), 0, action, number))


@pytest.mark.parametrize(
    ("card", "game", "allowed"),
    [
        ("poison a rival", scene("poison", 1), THREES[:1]),
        ("hide on a blank", scene("blank"), BLANKS[2:]),
        ("hide on a blank", START, BLANKS),
        ("set a trap", scene("pop", 1), ONES[3:]),
        ("set a trap", scene("poison", 2, also=ONES[3:]), TWOS[2:]),
        ("pop a blank", scene("poison", 1), BLANKS[2:]),
        ("pop the rarest number", scene("pop", 1, also=ONES[3:]), TWOS[2:]),
        ("pop the commonest number", scene("poison", 1), THREES[1:]),
        ("unpop a rival", scene("unpop", also=THREES[:1]), THREES[:1]),
        ("unpop a blank", scene("unpop"), BLANKS[1:2]),
        ("unpop the rarest number", scene("unpop"), ONES[:3]),
        ("sit on the rarest number", scene("blank"), ONES[3:]),
    ],
)
def test_a_card_does_what_it_says(card, game, allowed):
    assert card_bot(card).choices(game) == allowed
    assert card_bot(card)(game) in allowed


@pytest.mark.parametrize(
    ("card", "game"),
    [
        ("poison a rival", scene("pop", 1)),
        ("poison a rival", scene("poison", 1, rival=BLANKS[2])),
        ("set a trap", scene("pop", 1, also=ONES[3:])),
        ("unpop a rival", scene("unpop")),
        ("hide on a blank", scene("move", 2)),
    ],
)
def test_a_card_that_does_not_apply_leaves_every_move(card, game):
    assert card_bot(card).choices(game) == game.moves()


def test_the_first_card_that_applies_decides():
    game = scene("poison", 1)
    assert card_bot("hide on a blank", "set a trap", "poison a rival")(game) == ONES[3]
    assert card_bot("poison a rival", "set a trap")(game) == THREES[0]


def test_the_order_of_the_same_cards_changes_who_wins():
    cards = ["poison a rival", "hide on a blank", "pop a blank"]
    bots = card_bot(*cards), card_bot(*reversed(cards))
    results = contest(PopHop(per_kind=7), *bots, games=2000, seed=1)
    assert results.wins[0] > 1100


def test_traps_matter_on_a_small_board_and_not_on_the_printed_one():
    plain = ["poison a rival", "hide on a blank"]
    bots = card_bot(*plain, "set a trap"), card_bot(*plain)
    assert contest(PopHop(per_kind=5), *bots, games=10_000, seed=1).wins[0] > 5200
    assert abs(contest(PopHop(), *bots, games=10_000, seed=1).wins[0] - 5000) < 150


def test_cards_keep_their_places_because_codes_store_them():
    assert list(CARDS)[:10] == [
        "poison a rival",
        "hide on a blank",
        "set a trap",
        "pop a blank",
        "pop the rarest number",
        "pop the commonest number",
        "unpop a rival",
        "unpop a blank",
        "unpop the rarest number",
        "sit on the rarest number",
    ]


def test_a_bot_forgives_typing_and_has_a_name_and_pickles():
    bot = card_bot("  Poison  A rival", "SETATRAP", "poison a rival")
    assert bot.cards == ("poison a rival", "set a trap")
    assert bot.__name__ == "poison a rival, set a trap"
    assert repr(bot) == "card_bot('poison a rival', 'set a trap')"
    assert pickle.loads(pickle.dumps(bot)) == bot
    assert card_bot().__name__ == "no cards"
    assert card_bot(*CARDS).__name__ == "poison a rival, hide on a blank and 8 more cards"


def test_an_unknown_card_gets_the_nearest_and_the_list():
    with pytest.raises(ValueError, match="Did you mean 'hide on a blank'") as error:
        card_bot("hide on blanks")
    assert all(card in str(error.value) for card in CARDS)
    with pytest.raises(ValueError, match=r"card_bot\(\*cards\)"):
        card_bot(["poison a rival"])


@pytest.mark.parametrize("runner", [run, contest])
def test_other_games_are_refused(runner):
    with pytest.raises(ValueError, match="plays only Pop Hop, not HoppinCheckers"):
        runner(HoppinCheckers(), card_bot(), random_bot)


def test_the_manual_lists_every_card_as_it_is():
    manual = (Path(__file__).parents[3] / "docs" / "bots.md").read_text(encoding="utf-8")
    for card in CARDS.values():
        assert f"| {card.name} | {card.explanation} |" in manual
