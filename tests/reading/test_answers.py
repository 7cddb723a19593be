import random
import re
from fractions import Fraction

import pytest

from pophop_widgets import read_answer
from pophop_widgets.reading.answers import MOST_CHARACTERS, matches

WAYS = {
    "1/5": "1/5|3/15| 1 / 5 |0.2|.2|0,2|,2|0.200|20%|20 %|%20|20 per cent|twenty percent|1 in 5"
    "|3 out of 15|1 over 5|1÷5|⅕|¹\u2044₅|one fifth|A Fifth|one-fifth|1/5th|One in five."
    "|1/5 or 20%|1/5, or 20%|1/5 = 20%|1/5=0.2=20%|1/5 (20%)|3/15, which is 1/5|P = 1/5|p=.2"
    "|P(POISON) = 1/5|The chance is still 1/5.|1 of 5|one face of the five|one roll in 5"
    "|1 of the 5 faces|20% of the time|1 − 4/5 = 1/5|1 - 2 x 2/5 = 0.2"
    "|a 1 in 5 chance|1 chance in 5|1 in every 5|nought point two|0·2|\u201c1/5\u201d|(1/5)"
    "|\uff11\uff0f\uff15|\uff12\uff10\uff05|\u0660\u066b\u0662|\u200f٢\u0660٪|१/५|1\u00a0/\u202f5",
    "16/5": "3 1/5|3⅕|3 ⅕|3¹\u2044₅|3 and 1/5|three and a fifth|3,2|320%",
    "1/2": "half|a half|one half|½|50%|an even chance",
    "1/3": "33 1/3%|33⅓ %|a third|2 of 6|1/3 ≈ 0.333|1/3, or about 33.3%|0.33 = 1/3",
    "60": "60|60.|60!|about 60|~60|≈ 60|=60|+60|Sixty|exactly 60 POISONs|60ish|60 rolls on average",
    "4": "4 losses|4 times as many|4 times the games|4x|Just 4|$4|10,000 ÷ 2,500 = 4|4 or so",
    "20": "20 moves|20moves|twenty moves|020|20.0",
    "0": "0|0%|zero|none|impossible|0/15|0 in 5|no chance",
    "1": "1|100%|certain|15/15|1 life",
    "-3/2": "-1.5|−1,5|–1 1/2|- 3/2",
    "15000": "15000|15 000|15\u202f000|15’000|15,000 games|15.000 games|15,000.0|15.000,0|15k"
    "|15 thousand|fifteen thousand",
    "1000000": "1,000,000|1.000.000|10,00,000|a million",
    "5478": "five thousand four hundred and seventy-eight|5 478",
    "2101/3125": "2,101/3,125|2 101/3 125|0.67232|2101 out of 3,125",
    "1/1000": "1 in 1,000|1/1.000|0,001|one in a thousand|one thousandth",
    "2667/1000": "2.667|2,6670|266,700%",
    "4/5": "four fifths|4 fifths|0.8 stars a turn",
}


@pytest.mark.parametrize("value", WAYS)
def test_every_way_to_write_a_number(value):
    for text in WAYS[value].split("|"):
        assert read_answer(text) == Fraction(value), text
        assert matches(text, Fraction(value)) == "exact", text


REFUSED = {
    "no answer yet": "|  |\u200b",
    "odds": "1:4|1 : 4|4 to 1|four to one against|1\uff1a4",
    "even chance": "50/50|50-50|fifty-fifty|50:50",
    "different countries": "1,000|10.000|2,667|1.500|about 15,000",
    "two ways": "2 101/3125|2101/3.125",
    "0 on the bottom": "1/0|3 out of 0|0/0.0",
    "Work it out": "2+2|2²|3 x 5|10-11|2^3|3-1/5|half of 70|5% of 200|0.5 of 70|4 = 2+2",
    "more than one fraction": "1/5/2|1/5 or 1/4|1/5+1/3|1/5 = 25%|0.4 or 0.42|3 × 5 = 12",
    "for ever": "0.3...|0.16…|0.3 recurring",
    "not a number": "nan|inf|1e999999999|1_0|0x|2 dozen|3 squared|1 5|1,2,3|1.2.3|1,00,0|3 7/5|%|-"
    "|/5|1/|not 5|over 60|less than 5|fifth|twenty fifths|one two|moves|20%%|1,000,5|<b>1</b>"
    "|__import__('os')|5 million thousand|1.5k|--1|2 hundred 5",
}


@pytest.mark.parametrize("why", REFUSED)
def test_what_cannot_be_read_is_explained(why):
    for text in REFUSED[why].split("|"):
        with pytest.raises(ValueError, match=why):
            read_answer(text)


@pytest.mark.parametrize("text", ["1,000", "10.000", "2,667", "1.250", "2 101/3125"])
def test_both_spellings_that_a_message_offers_can_be_read(text):
    with pytest.raises(ValueError) as refusal:
        read_answer(text)
    one, other = re.search(r"Write (.+) or (.+), whichever", str(refusal.value)).groups()
    assert read_answer(one) != read_answer(other)


def test_only_short_text_is_taken():
    assert read_answer("9" * MOST_CHARACTERS) == 10**MOST_CHARACTERS - 1
    with pytest.raises(ValueError, match="longer than 100"):
        read_answer("9" * (MOST_CHARACTERS + 1))
    with pytest.raises(ValueError, match="in quotes"):
        read_answer(None)


@pytest.mark.parametrize(
    ("exact", "rounded", "wrong"),
    [
        ("1/3", "0.33|33%|0,333|33.3%|0.333...|about .33", "0.3|0.34|30%|33/100|0.330|33|junk"),
        ("1/15", "0.067|7%|0.07|6.7%|6,667%|0.0666", "0.1|0.06|6%|0|0.0"),
        ("1/5", "", "0.21|19%|0.199"),
        ("2/3", "0.67|0.666|66.6%", "0.7|0.66"),
        ("5/8", "0.62|0.63|63%", "0.6"),
        ("1/125", "", "0.01|1%|0.00"),
        ("999/1000", "", "100%|1.00|1"),
        ("10/3", "3.3|3,333|3.33", "3|3.0|3.4"),
        ("-10/3", "-3.3", "3.3"),
        ("0", "", "0.001"),
    ],
)
def test_sensible_rounding(exact, rounded, wrong):
    for text in filter(None, rounded.split("|")):
        assert matches(text, Fraction(exact)) == "rounded", text
    for text in wrong.split("|"):
        assert matches(text, Fraction(exact)) is None, text


def test_the_question_settles_a_thousands_mark():
    assert matches("15,000", Fraction(15_000)) == "exact"
    assert matches("5.478", Fraction(5_478)) == "exact"
    assert matches("3,125", Fraction(25, 8)) == "exact"
    assert matches("15,000", Fraction(1_500)) is None


def test_any_text_is_a_number_or_a_value_error():
    rng = random.Random(1)
    pieces = [
        *"0123456789 ,./%-:'½²₅٣",
        " in ",
        " or ",
        "=",
        "x",
        "one ",
        "fifth",
        "hundred ",
        " moves",
        "point ",
    ]
    read = 0
    for _ in range(4_000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 7)))
        try:
            value = read_answer(text)
        except ValueError as error:
            assert "Write" in str(error), text
        else:
            read += 1
            assert matches(text, value) == "exact", text
            assert read_answer(str(value)) == value, text
    assert read > 500
