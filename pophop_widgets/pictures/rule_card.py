"""A game's rules on one short card, through its optional member `rule_card` or its docstring."""

from html import escape
from textwrap import dedent

from ..engine.game import Game
from ..engine.game_checks import GameSlip, explaining, has_method
from ..support.refusal import Refusal
from ..support.words import quote
from .markup import prose
from .pieces import as_piece
from .shapes import Picture, Shape, Sprite
from .svg import svg

Rule = tuple[tuple[Shape, ...], str]  # a little picture, which may be empty, and the words


def rule_card(game: Game, sign_pixels: int = 36) -> str:
    """HTML, with a row of the class "ph-rule" for each rule."""
    try:
        rules = rules_of(game)
    except Refusal as slip:
        return escape(str(slip))
    rows = []
    for sign, words in rules:
        icon = svg(Picture(110, 116, (Sprite(sign, 55, 64),), ""), sign_pixels) if sign else ""
        rows.append(f'<span aria-hidden="true">{icon}</span><div>{prose(words)}</div>')
    return "".join(f'<div class="ph-rule">{row}</div>' for row in rows)


def rules_of(game: Game) -> list[Rule]:
    name = type(game).__name__
    if not has_method(game, "rule_card"):
        return [((), _docstring(game) or f"{name} has no rules here yet. Give it a docstring.")]
    with explaining(game):
        card = game.rule_card()  # type: ignore[attr-defined]
    rules: list[Rule] = []
    for rule in card if isinstance(card, list | tuple) else [card]:
        match rule:
            case str(words):
                rules.append(((), words))
            case (thing, str(words)):
                rules.append((as_piece(thing).shapes, words))
            case _:
                raise GameSlip(
                    f"{name}.rule_card() gave back {quote(rule)}. Give a list of rules, each in "
                    'words, or as a pair such as (frog(0), "Hop to the end").'
                )
    return rules


def _docstring(game: Game) -> str:
    first, _, rest = (type(game).__doc__ or "").partition("\n")
    made_up = first.startswith(f"{type(game).__name__}(")  # by dataclass or NamedTuple
    return "" if made_up else f"{first}\n{dedent(rest)}".strip()
