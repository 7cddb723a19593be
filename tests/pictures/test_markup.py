from html.parser import HTMLParser

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pophop_widgets.pictures.markup import inline, literal, plain, prose

FROG = "![a *green* frog](data:image/png;base64,AAAA)"
SIGNS = [
    *"*_`$\\[]()<>|#{}^&!-\n x2",
    *["**", "$$", "\n\n", "```", "1. ", "<b>", FROG, r"\frac", r"\text{", "\ua66e0\ua66e"],
]
jumbles = st.lists(st.sampled_from(SIGNS), max_size=30).map("".join)


def elements(html):
    found, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def tags(html):
    return {tag for tag, _ in elements(html)}


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("**a**, *b* and `c`", {"b", "code", "em"}),
        ("_a_", {"em"}),
        ("**問:**答", {"b"}),
        ("- a\n- b\n\n1. c\n2. d", {"ul", "ol"}),
        ("| a | b |\n| - | - |\n| $P(a|b)$ | 2 |", {"table", "math"}),
        ("```python\na = 1\n```", {"pre"}),
        ("[a](https://example.org)", {"a"}),
        (f"**{FROG}**", {"b", "img"}),
        (r"**$\frac{1}{2}$**", {"b", "mfrac"}),
        ("So\n$$\n- a_1\n+ a_2\n$$", {"msub"}),
    ],
)
def test_words_may_hold(text, wanted):
    assert wanted <= tags(prose(text))


@pytest.mark.parametrize(
    "text",
    [
        "It costs $2 and wins $10.",
        "2*3*4, 2 * 3 * 4, 2 ** 3 ** 4 and (1/2)*(1/3)*2",
        "my_best_bot, __main__, and ___ out of ___",
        "12. That is right.",
        "12.",
        "- 3",
        "> 5",
        "<b>bold</b> &amp; <script>alert(1)</script>",
        "<div onclick='go()'>",
    ],
)
def test_what_only_looks_like_markdown_stays_as_typed(text):
    assert tags(prose(text)) == {"p"}
    assert plain(text) == text


@pytest.mark.parametrize(
    "text",
    [
        "[a](javascript:alert(1))",
        "[a](JaVaScRiPt&colon;go)",
        "[a](data:text/html,hello)",
        "<vbscript:a>",
        "![a](https://example.org/a.png)",
        "![a](frog.png)",
        '![a](data:image/png;base64,AA"onerror="go)',
        "![a][b]\n\n[b]: https://example.org/a.png",
        r"$\href{javascript:go}{a} \style{background:url(//example.org)}{a}$",
        r"$\text{<img src=a>} \text{&lt;img src=a&gt;}$",
    ],
)
def test_nothing_is_run_or_fetched(text):
    for _, attributes in elements(prose(text)):
        assert not {"href", "src", "style", "onerror"} & attributes.keys()


@pytest.mark.parametrize(
    "tex", [r"\frac{1}", "x^", "{", r"\left(", "{" * 900, "x" * 2001, r"\def\a{\a\a}\a"]
)
def test_bad_tex_is_shown_as_typed(tex):
    assert plain(f"See ${tex}$.") == f"See ${tex}$."


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (f"See {FROG}.", "See a *green* frog."),
        (r"$\frac{a+b}{2}$", "(a + b)/2"),
        (r"$1\frac{1}{2}$", "1 1/2"),
        (r"$\left(\frac{4}{5}\right)^{10}$", "(4/5)^10"),
        (r"$\sqrt{n} < 50% \times x_1$", "√n < 50% × x_1"),
        ("`$x$` and \\$y\\$\n\n- a\n- b", "$x$ and $y$ a b"),
    ],
)
def test_plain_text_says_the_same(text, read):
    assert plain(text) == read


def test_a_lead_joins_a_paragraph_and_leaves_a_list_whole():
    assert prose("Count.", "Hint:") == "<p><b>Hint:</b> Count.</p>"
    assert prose("- a\n- b", "Hint:").count("<li>") == 2
    assert not tags(inline("- a\n\n# b"))


@settings(max_examples=80)
@given(jumbles)
def test_any_words_can_be_shown_and_literal_ones_are_unchanged(text):
    assert not any("href" in each and ":" in each["href"] for _, each in elements(prose(text)))
    line = " ".join(text.replace("\ua66e", "").split())
    assert plain(f"Tried {literal(line)}.") == f"Tried {line}."
