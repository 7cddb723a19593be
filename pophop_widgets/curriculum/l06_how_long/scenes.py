"""What lesson 6's guess and questions show, and the moment that explains the guess."""

from collections.abc import Sequence

from ...engine.dice import ACTION_DIE, NUMBER_DIE
from ...games.pophop.signs import SIGNS
from ...pictures.charts import COLOURS, WIDTH, Axis, bar_chart, words
from ...pictures.dice import die, faces_picture
from ...pictures.frogs import frog
from ...pictures.shapes import Path, Picture, Shape, Sprite, through
from ...support.words import counted, listed
from ..shared.cast import UNROLLED
from .model import LIVES, NEW_DIE, NEW_LIVES, ROLLS_TITLE, lasting, likeliest
from .pictures import BEAM_LENGTH, beam_x, frog_with_hearts, see_saw


def face_off() -> Picture:
    shapes = (
        Sprite(frog_with_hearts(0, LIVES, LIVES), 70, 56, 1.4),
        Path("M 262 84 Q 240 16 206 40", "", COLOURS[1], 3, 6),
        Sprite(die("poison"), 182, 70, 0.75, -14),
        Sprite(frog(1), 300, 84, 1.1),
    )
    return Picture(360, 148, shapes, f"A rival rolls a die at a frog with {LIVES} lives")


def _against(lives: int, left: int, dice: Sequence[tuple[Shape, ...]], told: str) -> Picture:
    """A frog and its hearts, beside some dice in one row or two."""
    across = len(dice) if len(dice) < 5 else -(-len(dice) // 2)
    top = 72 if across == len(dice) else 37
    shapes = (
        Sprite(frog_with_hearts(0, left, lives), 76, 52, 1.1),
        *(
            Sprite(face, 186 + 70 * (i % across), top + 72 * (i // across), 0.72)
            for i, face in enumerate(dice)
        ),
    )
    return Picture(152 + 70 * across, 148, shapes, told)


def _out_on(roll: int) -> Picture:
    return _against(LIVES, 0, [UNROLLED] * roll, f"A frog that is out after {roll} hidden rolls")


def _facing(lives: int, faces: Sequence[str]) -> Picture:
    told = f"A frog with {counted(lives, 'life', 'lives')}. {faces_picture(faces).words}"
    return _against(lives, lives, [*map(die, faces)], told)


def out_in_three() -> Picture:
    return _out_on(3)


def out_in_four() -> Picture:
    return _out_on(4)


def usual_game() -> Picture:
    return _facing(LIVES, ACTION_DIE)


def new_die() -> Picture:
    return _facing(NEW_LIVES, NEW_DIE)


def lifetimes() -> Picture:
    bars = {str(rolls): lasting()[rolls] for rolls in range(3, 30)}
    picture = bar_chart(bars, ROLLS_TITLE, Axis("Chance", 0.08), names=("All frogs", "")).picture
    peak = listed(likeliest(), "and")
    return picture._replace(words=f"A histogram of lives. It peaks at {peak} rolls, and falls away")


def in_hiding() -> Picture:
    shapes = (Sprite(frog(0, "puzzled"), 52, 56), Sprite(SIGNS["blank"], 84, 58, 1.2, 12))
    return Picture(150, 116, shapes, "A frog peeps out from behind a blank balloon")


def both_dice() -> Picture:
    shapes = (
        Sprite(faces_picture(ACTION_DIE).shapes, scale=0.72),
        Sprite(faces_picture(NUMBER_DIE).shapes, 0, 84, 0.6),
    )
    told = f"{faces_picture(ACTION_DIE).words}. {faces_picture(NUMBER_DIE).words}"
    return Picture(360, 146, shapes, told)


def tail_drags() -> list[Picture]:
    """Ever luckier frogs climb on, and the pivot has to leave the peak to keep the beam level."""
    peak, frames = likeliest(), []
    top = beam_x(sum(peak) / len(peak))
    for longest in (*range(peak[-1], 32, 2), 35, 40, BEAM_LENGTH):
        shares = {rolls: share for rolls, share in lasting().items() if rolls <= longest}
        mean = float(sum(rolls * share for rolls, share in shares.items()) / sum(shares.values()))
        beam = see_saw(shares, BEAM_LENGTH, mean, 0)
        notes = (
            words(top, 12, f"Likeliest: {listed(peak, 'and')}", 15, True),
            Path(through((beam_x(mean), 26), (beam_x(mean), 122)), "", COLOURS[1], 2.5, 5),
            words(beam_x(mean) + 28, 168, "The mean", 15, True)._replace(anchor="start"),
            Sprite(frog(0), min(beam_x(longest) + 22, WIDTH - 22), 102, 0.45),
        )
        told = f"The peak is at {listed(peak, 'and')}, and the beam balances at {mean:.0f}"
        frames.append(beam._replace(shapes=(*beam.shapes, *notes), words=told))
    return frames
