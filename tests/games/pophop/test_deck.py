import pytest

from pophop_widgets import card_bot
from pophop_widgets.games.pophop.cards import CARDS
from pophop_widgets.games.pophop.deck import Deck
from tests.hands import buttons, labels, press, words

POISON, HIDE, TRAP = "poison a rival", "hide on a blank", "set a trap"


def test_every_card_is_on_show_with_its_explanation():
    deck = Deck()
    assert labels(deck) == list(CARDS)
    assert all(card.explanation in words(deck) for card in CARDS.values())
    assert (deck.cards, deck.bot) == ((), card_bot())
    assert "No cards yet" in words(deck)


def test_buttons_add_move_and_remove_cards():
    deck, heard = Deck(POISON), []
    deck.observe(lambda change: heard.append(change.new), "cards")
    for label in (
        HIDE,
        TRAP,
        f"Move up: {TRAP}",
        f"Move down: {POISON}",
        f"Remove: {POISON}",
        HIDE,
    ):
        press(deck, label)
    assert heard == [
        (POISON, HIDE),
        (POISON, HIDE, TRAP),
        (POISON, TRAP, HIDE),
        (TRAP, POISON, HIDE),
        (TRAP, HIDE),
        (TRAP,),
    ]
    assert deck.bot == card_bot(TRAP)
    assert [b.description for b in buttons(deck) if getattr(b, "on", False)] == [TRAP]


def test_no_card_can_be_moved_off_an_end():
    moves = [label for label in labels(Deck(POISON, HIDE)) if label.startswith("Move")]
    assert moves == [f"Move down: {POISON}", f"Move up: {HIDE}"]


def test_a_late_press_on_a_place_that_has_emptied_does_nothing():
    deck = Deck(POISON, HIDE)
    late = [button for button in buttons(deck) if button.tooltip and HIDE in button.tooltip]
    deck.cards = [POISON]
    for button in late:
        button.click()
    assert (len(late), deck.cards) == (2, (POISON,))


def test_setting_the_cards_tidies_and_redraws_them():
    deck = Deck()
    deck.cards = ["Set a TRAP", *CARDS]
    assert deck.cards == (TRAP, *(card for card in CARDS if card != TRAP))
    assert f"1. {TRAP}" in words(deck)
    assert f"{len(CARDS)}. {deck.cards[-1]}" in words(deck)


@pytest.mark.parametrize(
    ("cards", "advice"), [(["poison"], "Did you mean"), (POISON, "a list"), ([3], "not a card")]
)
def test_bad_cards_are_refused_and_the_old_ones_kept(cards, advice):
    deck = Deck(HIDE)
    with pytest.raises(ValueError, match=advice):
        deck.cards = cards
    assert deck.cards == (HIDE,)
