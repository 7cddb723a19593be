"""The words beside the board, as HTML: whose turn it is, the seats, and the latest turns."""

from functools import lru_cache
from html import escape

from ..engine.narration import instruction, last_turns, status, turn_words
from ..pictures.board_picture import BoardPicture
from ..pictures.boards import Presses, as_pressed
from ..pictures.frogs import FROGS, frog, portrait
from ..pictures.pieces import Piece
from ..pictures.svg import svg
from ..support.words import counted
from .match import Match


def prompt(
    match: Match, picture: BoardPicture | None, presses: Presses, held: str | None, stuck: bool
) -> str:
    game, name = match.game, match.seat.name
    if game.winner is not None and is_solitaire(match):
        title, words = f"{name} did it!", f"That took {counted(len(match.steps), 'move')}."
    elif game.winner is not None:
        title, words = f"{name} won!", "Press New game to play again."
    elif match.over:
        title = "It is a draw." if game.players > 1 else "The game is over."
        cause = f"Nobody won in {counted(len(match.steps), 'step')}."
        words = cause if match.at_limit else "Nobody can move."
    else:
        title = "Your turn" if name == "You" else f"{name}’s turn"
        if match.seat.bot:
            words = "It is stuck." if stuck else "Thinking…"
        elif held and hasattr(game, "presses"):  # they need not be a piece and its target
            words = f"Pick the next glowing square, or {held} again to go back."
        elif held:
            words = f"Pick a target for {held} to land on."
        else:
            move = "Pick a glowing square." if any(presses.values()) else "Pick a move."
            words = instruction(game) or ("Roll the dice." if game.rolls() else move)
    return headline(match, picture, title, words)


def headline(match: Match, picture: BoardPicture | None, title: str, words: str) -> str:
    face = _face(match, picture, match.seat_number, 60)
    return f"{face}<div><b>{escape(title)}</b>{escape(words)}</div>"


def seats(match: Match, picture: BoardPicture | None) -> str:
    items = []
    for index, seat in enumerate(match.seats):
        doing = status(match.game, index)
        if doing.is_absent:
            continue
        is_due = index == match.seat_number and not match.over
        style = "ph-out" if doing.is_out else "ph-turn" if is_due else ""
        state = escape(doing.words)
        if doing.hearts:
            hearts = escape(doing.hearts)
            state = f'<span class="ph-hearts" role="img" aria-label="{state}">{hearts}</span>'
        name = f"<div><b>{escape(seat.name)}</b>{state}</div>"
        items.append(f'<li class="{style}">{_face(match, picture, index, 34)}{name}</li>')
    return f'<ul class="ph-seats">{"".join(items)}</ul>'


def latest(match: Match) -> list[str]:
    """A sentence for each turn of the last round."""
    names = [seat.name for seat in match.seats]
    turns = last_turns(match.positions, max(3, len(names)))
    return [turn_words(match.positions, match.steps, turn, names) for turn in turns]


def last_moves(match: Match) -> tuple[str, ...]:
    """The moves of the latest turn that had any."""
    for turn in reversed(last_turns(match.positions, 2)):
        if chosen := [i for i in turn if not match.positions[i].rolls()]:
            return tuple(as_pressed(match.positions[i], match.steps[i]) for i in chosen)
    return ()


def is_solitaire(match: Match) -> bool:
    """Whether a game for several has been set up for one, so that there is nobody to beat."""
    return any(status(match.game, seat).is_absent for seat in range(len(match.seats)))


def _face(match: Match, picture: BoardPicture | None, seat: int, pixels: int) -> str:
    won, index = seat == match.game.winner, match.seats[seat].frog % len(FROGS)
    own = picture.portrait(seat, won) if picture else None
    shapes = frog(index, "crowned" if won else "happy")
    return _portrait(own or Piece(shapes, f"{FROGS[index].name} frog"), pixels)


@lru_cache(maxsize=64)
def _portrait(piece: Piece, pixels: int) -> str:
    return svg(portrait(piece.shapes, piece.words), pixels)
