import io
from base64 import b64decode
from unittest.mock import Mock

import ipywidgets
import pytest
from PIL import Image

from pophop_widgets import Board, Dice, HoppinCheckers, PopHop, play
from pophop_widgets.curriculum.display import card_for
from pophop_widgets.curriculum.l00_start.playroom import Playroom
from pophop_widgets.games.pophop.deck import Deck
from pophop_widgets.pictures.png import Inset, png
from pophop_widgets.pictures.shapes import Box, Label, Path, Picture, Sprite, circle
from pophop_widgets.pictures.still import NOT_LIVE
from pophop_widgets.widgets.stills import still_bundle, still_of
from pophop_widgets.widgets.umpire import Umpire


def painted(*shapes):
    return Image.open(io.BytesIO(png(Picture(100, 100, shapes, "")))).convert("L")


def dark_part(image):
    return image.point(lambda level: 255 * (level < 128)).getbbox()


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: play(PopHop(per_kind=2), "<i>Mia</i>", "Sam"), "<i>Mia</i>"),
        (lambda: Board(HoppinCheckers()), "a1"),
        (lambda: Dice(range(1, 21), ["heads", "tails"], value=(17, "tails")), "17 and tails"),
        (lambda: Deck("poison a rival"), "1. poison a rival"),
        (Playroom, "Easy bot"),
        (Umpire, "Ready"),
    ],
)
def test_a_widget_leaves_words_and_a_picture_and_is_still_a_widget(make, words):
    bundle = make()._repr_mimebundle_()
    assert words in bundle["text/plain"]
    assert NOT_LIVE in bundle["text/plain"]
    assert len(Image.open(io.BytesIO(b64decode(bundle["image/png"]))).getcolors()) > 20
    assert "application/vnd.jupyter.widget-view+json" in bundle


def test_a_plain_box_gives_only_what_is_on_show():
    hidden = ipywidgets.Label("hidden", layout={"display": "none"})
    tabs = ipywidgets.Tab([ipywidgets.HTML("<p>in &amp; front</p>"), ipywidgets.Label("behind")])
    dice = Dice()
    box = ipywidgets.HBox([dice, hidden, tabs, ipywidgets.Button(description="Press")])
    assert still_of(box) == [*dice.still(), "in & front"]


def test_endless_words_make_a_picture_of_a_fit_size():
    still = [*Dice().still(), "word " * 10_000, "x" * 10_000, "\ud800 蛙"]
    assert max(Image.open(io.BytesIO(b64decode(still_bundle(still)["image/png"]))).size) < 800


@pytest.mark.handler_fails
def test_a_picture_that_cannot_be_painted_leaves_its_words():
    bundle = still_bundle([Picture(9, 9, (Path("A 1 2"),), "an arc")])
    assert list(bundle) == ["text/plain"]


def test_edges_are_smooth_and_an_area_is_right():
    levels = painted(circle(50, 50, 30, "#000")).histogram()
    assert sum(levels[20:235]) > 100
    ink = sum(count * (255 - level) / 255 for level, count in enumerate(levels))
    assert ink == pytest.approx(3.1416 * 30**2, rel=0.02)


def test_sprites_move_scale_turn_and_fade():
    bar = (Box(0, 0, 20, 5, "#000"),)
    assert dark_part(painted(Sprite(bar, 50, 10, 2, 90))) == (40, 10, 50, 50)
    faded = painted(Sprite(bar, scale=5, opacity=0.5)).getpixel((50, 10))
    assert faded == pytest.approx(128, abs=3)


def test_dashes_have_gaps_and_labels_keep_to_their_anchor():
    dashed = painted(Path("M 0 50 L 100 50", "", "#000", 2, 10))
    assert [dashed.getpixel((x, 50)) < 128 for x in (5, 15, 25, 35)] == [True, False] * 2
    left, top, right, bottom = dark_part(painted(Label(50, 50, "HH", 20, "currentColor", "end")))
    assert left < 30 < right <= 50
    assert top < 50 < bottom


def test_an_inset_is_cut_off_at_its_edges():
    spilling = Picture(10, 10, (Box(-50, -50, 1e6, 1e6, "#000"),), "")
    image = Image.open(io.BytesIO(png(Picture(100, 100, (), ""), Inset(spilling, 20, 30, 2))))
    assert dark_part(image.convert("L")) == (20, 30, 40, 50)


@pytest.mark.parametrize("is_voila", [False, True])
def test_under_voila_no_picture_is_drawn_and_nothing_follows_the_play(monkeypatch, is_voila):
    shell = Mock(parent_header={})
    monkeypatch.setattr("pophop_widgets.widgets.cells.get_ipython", lambda: shell)
    if is_voila:
        monkeypatch.setenv("VOILA_BASE_URL", "/")
    assert ("text/html" in card_for(1, "game")._repr_mimebundle_()) != is_voila
    assert ("image/png" in Dice()._repr_mimebundle_()) != is_voila
    assert shell.display_formatter.mimebundle_formatter.for_type.called != is_voila
