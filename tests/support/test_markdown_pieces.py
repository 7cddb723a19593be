import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pophop_widgets.support.markdown_pieces import alt_and_address, pieces


@pytest.mark.parametrize(
    ("text", "maths"),
    [
        ("It costs $2 and wins $10.", []),
        ("$2-$10", []),
        ("5$ or 6$", []),
        ("${low}-${high}", []),
        ("$ x$ and $y $", []),
        ("$a\n\nb$", []),
        (r"\$x\$", []),
        ("Pay $2 for $x^2$.", ["$x^2$"]),
        ("$$\n- a\n$$ or $\\$2 + x$", ["$$\n- a\n$$", r"$\$2 + x$"]),
        ("if a<b, $x$ and c>d", ["$x$"]),
        ("a stray `\n\n$x$ and `", ["$x$"]),
        ("`$x$` ![$x$](a.png) [a](b$x$)\n\n~~~\n$x$\n\n$y$\n~~~\n\n    $x$", []),
    ],
)
def test_mathematics_is_found_by_pandocs_rule(text, maths):
    assert [piece for kind, piece in pieces(text) if kind == "maths"] == maths


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*"$`\\![]()\n x2", "\n\n", "```", "![", "]("])).map("".join))
def test_the_pieces_are_the_whole_text(text):
    assert "".join(piece.text for piece in pieces(text)) == text
    assert all(alt_and_address(piece) for kind, piece in pieces(text) if kind == "picture")


@pytest.mark.parametrize("address", ["frog (1).png", "<frog (1).png>", 'frog (1).png "Title"'])
def test_a_picture_has_two_halves(address):
    assert alt_and_address(rf"![A \] frog]({address})") == (r"A \] frog", "frog (1).png")
