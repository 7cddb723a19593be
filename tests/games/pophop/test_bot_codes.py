from pathlib import Path

import pytest

from pophop_widgets import card_bot
from pophop_widgets.games.pophop.bot_codes import CardEntry, bot_code, find_entries
from pophop_widgets.support.codes import pack

ADA = CardEntry("Ada", card_bot("poison a rival", "set a trap"))
BEN = CardEntry("Ben", card_bot())


def test_the_first_version_of_a_code_still_reads():
    text = (Path(__file__).parents[2] / "samples" / "bot-code-v1.txt").read_text()
    cards = "sit on the rarest number", "poison a rival", "set a trap"
    assert find_entries(text) == ([CardEntry("Zoë 🐸", card_bot(*cards))], [])


def test_a_heap_gives_its_bots_and_a_note_on_all_that_is_odd():
    ada, ben = bot_code(" Ada ", *ADA.bot.cards), bot_code("Ben")
    lines = [ada, ben[:-2], ada.lower(), ben, bot_code("ben", "pop a blank")]
    lines += [pack("BOT", 2, b"\0A"), pack("BOT", 1, b"\1\xf0A"), pack("BOT", 1, b"\0\xff")]
    entries, notes = find_entries("\n".join(f"Pupil: {line}" for line in lines))
    assert entries == [ADA, BEN, CardEntry("ben", card_bot("pop a blank"))]
    expected = [
        "line 2 (Pupil: BOT",
        "lines 1 and 3",
        "Lines 4 and 5",
        "newer",
        "newer",
        "nickname",
    ]
    for words, note in zip(expected, notes, strict=True):
        assert words in note


@pytest.mark.parametrize("nickname", ["", " ", "x" * 21, 7, "a\0", "\ud800"], ids=ascii)
def test_a_bad_nickname_is_refused(nickname):
    with pytest.raises(ValueError, match="1 to 20 letters"):
        bot_code(nickname)
