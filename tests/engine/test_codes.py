import random

import pytest

from pophop_widgets.support.codes import ALPHABET, LONGEST_TEXT, MOST_BYTES, find_codes, pack

DATA = b"\x00\x01 frogs \xff"
CODE = pack("BOT", 3, DATA)
BARE = CODE.replace("-", "")


def read(text):
    return [None if code.broken else code.data for code in find_codes(text, "BOT")]


def test_any_bytes_come_back():
    dice = random.Random(1)
    for size in [*range(40), MOST_BYTES]:
        data, version = dice.randbytes(size), dice.randint(1, 31)
        (code,) = find_codes(pack("HAND", version, data), "HAND")
        assert (code.version, code.data) == (version, data)


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        BARE,
        " ".join(CODE),
        CODE.replace("0", "o").replace("1", "l").replace("O", "0"),
        CODE.replace("1", "I").replace("-", "–\u00a0\u200b"),
        f"> {CODE[:2]}\r\n> {CODE[2:20]}\r\n> {CODE[20:]}",
        f'12:01,"Zoë","{CODE}",7',
        f"myrobot{CODE}thanks",
        f"Both robots? Hop bot quiz! ß İ {CODE}",
    ],
)
def test_a_code_survives_its_journey(text):
    assert read(text) == [DATA]


def test_one_slip_is_never_misread_and_never_passed_over():
    slips = set()
    for at in range(len(BARE)):
        before, here, after = BARE[:at], BARE[at], BARE[at + 1 :]
        slips |= {before + after, before + after[:1] + here + after[1:]}
        for symbol in ALPHABET + "U":
            slips |= {before + symbol + after, before + symbol + here + after}
    for slip in slips:
        assert read(f"hi {slip} then {CODE}") in ([None, DATA], [DATA, DATA]), slip
    for at in range(5, len(BARE)):
        assert read(BARE[:at] + "XY"[BARE[at] == "X"] + BARE[at + 1 :]) == [None]


def test_a_cut_code_is_reported_with_its_place_and_does_not_swallow_the_next():
    text = f"Hello\r\nAda: {CODE}\rBen: {CODE[:17]}\n{CODE}{CODE}\n{CODE[:6]}"
    found = find_codes(text, "BOT")
    assert [(code.line, code.broken) for code in found] == [
        (2, False),
        (3, True),
        (4, False),
        (4, False),
        (5, True),
    ]
    assert found[1].where == f"line 3 (Ben: {CODE[:17]}…)"


def test_other_kinds_of_code_are_left_alone():
    assert read(pack("HAND", 1, DATA)) == read(pack("BAT", 1, DATA)) == []


def test_limits():
    with pytest.raises(ValueError, match="4,000 bytes"):
        pack("BOT", 1, bytes(MOST_BYTES + 1))
    with pytest.raises(ValueError, match="too long"):
        read(" " * (LONGEST_TEXT + 1))
    with pytest.raises(ValueError, match="as text"):
        read(None)
