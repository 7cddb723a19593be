"""The scenes beside lesson 8's guess and questions, and the moment that explains the guess."""

import random
from collections import Counter
from itertools import combinations

from ...pictures.charts import COLOURS, words
from ...pictures.frogs import CROWN, frog
from ...pictures.shapes import (
    THEME_INK,
    Box,
    Path,
    Picture,
    Shape,
    Sprite,
    circle,
    through,
)
from ..shared.cast import UNROLLED, crowd, robot, saying
from .model import GAMES_EACH, LEAGUE_BOTS, LEAGUE_GAMES, NEW_CARD, even_margin, even_share
from .pictures import error_bars

SEED = 36  # its first champion has the usual score


def eight_copies() -> Picture:
    shapes = (
        Sprite((CROWN,), 150, 34, 1.5),
        Sprite(UNROLLED, 216, 30, 0.5),
        *(
            Sprite(robot(bot), 45 + 90 * (bot % 4), 118 + 88 * (bot // 4), 0.75)
            for bot in range(LEAGUE_BOTS)
        ),
    )
    return Picture(360, 244, shapes, f"{LEAGUE_BOTS} robot frogs, and one crown")


def season(luck: random.Random) -> list[Counter[int]]:
    """Each bot's wins after each round. Between copies, a game is the toss of a coin."""
    wins = [Counter[int]()]
    for _ in range(LEAGUE_GAMES):
        pairs = combinations(range(LEAGUE_BOTS), 2)
        wins.append(wins[-1] + Counter(luck.choice(pair) for pair in pairs))
    return wins


def _race(title: str, wins: Counter[int], is_over: bool) -> tuple[Shape, ...]:
    unit = 3.4
    half = 4 + unit * even_share
    shapes: list[Shape] = [
        words(4, 11, title, 16, True)._replace(anchor="start"),
        words(half, 292, f"An even share: {even_share}"),
    ]
    for bot in range(LEAGUE_BOTS):
        y, length = 48 + 31 * bot, unit * wins[bot]
        is_top = is_over and wins[bot] == max(wins.values())
        shapes += [
            Box(4, y - 9, length, 20, "#ffd23f" if is_top else "#3d8be666", radius=4),
            Sprite(robot(bot, "crowned" if is_top else "happy"), length + 20, y, 0.3),
            words(length + 48, y, str(wins[bot]), 18 if is_top else 14, is_top),
        ]
    return (Path(through((half, 30), (half, 282)), "", THEME_INK, 1.2, 4), *shapes)


def two_seasons() -> list[Picture]:
    luck = random.Random(SEED)
    first, second = season(luck), season(luck)
    tables = [(now, second[0]) for now in first[2::2]]
    tables += [(first[-1], now) for now in (second[0], *second[::2])]
    (champion, top), (_, next_top) = (each[-1].most_common(1)[0] for each in (first, second))
    told = (
        f"Two seasons. The first champion wins {top} games, and then only "
        f"{second[-1][champion]}. Another bot takes the crown, with {next_top}"
    )
    return [
        Picture(
            440,
            302,
            (
                *_race("One season", one, one is first[-1]),
                Sprite(_race("The next season", two, two is second[-1]), 222),
            ),
            told,
        )
        for one, two in tables
    ]


def twins() -> Picture:
    shapes = (Sprite(robot(0), 55, 68), words(140, 72, "v", 30, True), Sprite(robot(0), 225, 68))
    return Picture(280, 118, shapes, "Two robot frogs, just the same")


def half_the_margin() -> Picture:
    margin = round(100 * even_margin(100))
    shapes: list[Shape] = []
    for y, games, points in ((46, "100 games", margin), (126, "? games", margin / 2)):
        left, right = 160 - 14 * points, 160 + 14 * points
        ends = " ".join(through((x, y - 9), (x, y + 9)) for x in (left, right))
        shapes += [
            words(160, y - 30, games, 18, True),
            Path(f"{through((left, y), (right, y))} {ends}", "", COLOURS[0], 3.5),
            circle(160, y, 6, COLOURS[0]),
            words((160 + right) / 2, y + 20, f"{points:g} points", 14),
        ]
    return Picture(320, 158, tuple(shapes), "An error bar, and another that is half as long")


def crowd_of_200() -> Picture:
    return Picture(360, 182, crowd(200, 20), "200 little frogs, in ten rows of twenty")


def proud_champion() -> Picture:
    return saying(
        robot(4, "crowned"), "The champion", f"44 wins of {GAMES_EACH}!", "Just you wait."
    )


def victory_dance() -> Picture:
    return saying(frog(1), "A friend", "6 to 4!", "My bot is", "the best!")


def introducing(nickname: str) -> Picture:
    lines = ("Beep! I am", nickname) if nickname else ("Beep!", "Who am I?")
    return saying(robot(0), "Your bot", *lines)


def new_card_test() -> Picture:
    return error_bars([NEW_CARD], 1, "Bot", left=70, step=56).picture
