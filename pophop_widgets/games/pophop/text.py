"""A Pop Hop position as text, and back. Frogs are the letters A to H, and a star is *."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from ...engine.dice import ACTION_DIE
from ...support.refusal import Refusal
from ...support.words import listed, quote
from ..text_form import check_shape, read_form, write_form
from .rules import PopHopPosition
from .setup import HouseRules, checked_rules, setup_for

TITLE = "Pop Hop"
SEATS = "ABCDEFGH"
MARKS = "-123"
PRINTED = HouseRules(2, 25, 3, True, False, ACTION_DIE.faces)


@dataclass(frozen=True)
class Scene:
    """A position in plain words, for `game.arrange`."""

    rules: HouseRules
    stars: Sequence[str]
    frogs: Sequence[str | None]
    lives: tuple[int, ...]
    player: int = 0
    action: str | None = None
    number: int = 0


def write_position(game: PopHopPosition) -> str:
    stars = set(game.stars)
    letters = dict(zip(game.frogs, SEATS, strict=False))
    cells = [
        MARKS[number] + "*" * (name in stars) + letters.get(name, "")
        for name, number in game.balloons.items()
    ]
    doing = "won" if game.winner is not None else game.action or "roll"
    lines = {
        "lives": " ".join(map(str, game.lives)),
        "turn": f"{SEATS[game.player]} {doing} {game.number or ''}".strip(),
    }
    return write_form(TITLE, vars(game.rules), _in_rows(cells, game.rules), lines, width=4)


def read_scene(text: str) -> Scene:
    form = read_form(text, TITLE, vars(PRINTED), ("lives", "turn"))
    rules = checked_rules(**form.options)
    stars, frogs = _read_balloons(form.rows, rules)
    lives = _read_lives(form.lines.get("lives", ""), rules)
    player, doing, number = _read_turn(form.lines.get("turn", ""), rules)
    if doing == "place" and (stars or set(lives) != {rules.lives}):
        raise Refusal("While frogs are being placed there are no stars and no lost lives.")
    for seat, letter in enumerate(SEATS[: rules.players]):
        belongs = seat < player if doing == "place" else lives[seat] > 0
        if belongs and not frogs[seat]:
            raise Refusal(f"Frog {letter} is in the game, so write {letter} after a balloon.")
        if frogs[seat] and not belongs:
            raise Refusal(f"Frog {letter} is out or not yet placed, so take it off the board.")
    if not lives[player]:
        raise Refusal(f"Frog {SEATS[player]} is out. Give the turn to a frog that is in.")
    if (doing == "won") != (lives.count(0) == rules.players - 1):
        raise Refusal("The turn line must say 'won' when one frog is left, and only then.")
    action = None if doing in ("roll", "won") else doing
    return Scene(rules, stars, frogs, lives, player, action, number)


def _in_rows(cells: Sequence[str], rules: HouseRules) -> list[Sequence[str]]:
    columns = setup_for(rules).columns
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


def _read_balloons(rows: list[list[str]], rules: HouseRules) -> tuple[list[str], list[str | None]]:
    setup = setup_for(rules)
    check_shape(rows, [len(row) for row in _in_rows(setup.names, rules)])
    stars: list[str] = []
    frogs: list[str | None] = [None] * rules.players
    last = SEATS[rules.players - 1]
    for name, cell in zip(setup.names, (cell for row in rows for cell in row), strict=True):
        mark = MARKS[setup.balloons[name]]
        found = re.fullmatch(rf"{mark}(\*?)([A-{last}]?)", cell)
        if not found:
            raise Refusal(
                f"{name} cannot be {quote(cell)}. Write {mark}, then * if it is popped, "
                f"then a letter from A to {last} if a frog is on it."
            )
        if found[1]:
            stars.append(name)
        if found[2]:
            seat = SEATS.index(found[2])
            if frogs[seat]:
                raise Refusal(f"Frog {found[2]} is on {frogs[seat]} and {name}. Keep one.")
            frogs[seat] = name
    return stars, frogs


def _read_lives(line: str, rules: HouseRules) -> tuple[int, ...]:
    words = line.split()
    if len(words) != rules.players or not set(words) <= set(map(str, range(rules.lives + 1))):
        raise Refusal(
            f"The lives line needs a number from 0 to {rules.lives} for each frog, such as "
            f"'lives:{f' {rules.lives}' * rules.players}', not {quote(line)}."
        )
    return tuple(map(int, words))


def _read_turn(line: str, rules: HouseRules) -> tuple[int, str, int]:
    doings = {word: (word, 0) for word in ("place", "roll", "won")} | {
        f"{action} {number or ''}".strip(): (action, number)
        for action, number in setup_for(rules).meaning.values()
    }
    letter, _, doing = " ".join(line.split()).partition(" ")
    if letter not in list(SEATS[: rules.players]) or doing not in doings:
        raise Refusal(
            f"The turn line cannot be {quote(line)}. Write 'turn:', a frog's letter, "
            f"and then {listed(doings)}."
        )
    action, number = doings[doing]
    return SEATS.index(letter), action, number
