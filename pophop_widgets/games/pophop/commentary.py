"""Pop Hop in words: what to do now, what a turn did, and the rule card."""

from collections.abc import Sequence

from ...engine.narration import Status
from ...pictures.frogs import frog
from ...pictures.rule_card import Rule
from ...support.words import counted, listed
from .rules import PopHopPosition
from .signs import SIGNS


def instruction(game: PopHopPosition) -> str:
    if game.action in ("pop", "poison"):
        stars = ("one star", "two stars", "three stars")[game.number - 1]
        hit = " You can hit a frog!" if set(game.rivals) & set(game.moves()) else ""
        return f"{game.action.upper()}: {stars} to place. Pick a balloon.{hit}"
    return {
        None: "Roll the dice.",
        "place": "Pick a frog, then any balloon to start on.",
        "move": f"MOVE {game.number}: hop to a balloon marked {game.number}.",
        "unpop": "UNPOP: pick a star to lift.",
        "blank": "BLANK: hop anywhere. Pick any free balloon.",
    }[game.action]


def status(game: PopHopPosition, seat: int) -> Status:
    lives = game.lives[seat]
    if not lives:
        return Status("out", is_out=True)
    return Status(counted(lives, "life", "lives"), "♥" * lives + "♡" * (game.rules.lives - lives))


def describe(before: PopHopPosition, steps: Sequence[str], names: Sequence[str]) -> str:
    after, name = before, names[before.player]
    for step in steps:
        after = after.play(step)
    if before.action == "place":
        return f"{name} started on {steps[0]}."
    if before.action:  # the game was set up in the middle of this turn
        action, opening, picks = before.action, f"{name} had {before.action.upper()}", steps
    else:
        action, picks = steps[0].split()[0], steps[1:]
        opening = f"{name} rolled {(action if action in ('unpop', 'blank') else steps[0]).upper()}"
    if not picks:
        if after.action:
            return f"{opening}."
        stuck = {
            "move": "no other balloon with that number was free. Out of the game!",
            "unpop": "could not lift a star.",
            "blank": "had nowhere to hop, so stayed put.",
        }
        return f"{opening} but {stuck.get(action, 'had nothing to pop.')}"
    verb = {"move": "hopped to", "blank": "hopped to", "unpop": "lifted the star on"}
    words = f"{opening} and {verb.get(action, 'popped')} {listed(picks, 'and')}."
    for victim, had, has in zip(names, before.lives, after.lives, strict=True):
        if has < had:
            fate = f"{counted(has, 'life', 'lives')} left" if has else "out of the game"
            words += f" {victim} got poisoned: {fate}!"
    return words


def rule_card(game: PopHopPosition) -> list[Rule]:
    rules = game.rules
    actions = {
        "move": "Hop to a free balloon with your number. None left? You are out!",
        "pop": "Put a star on that many free balloons.",
        "poison": "Like POP, but you may hit other frogs, and each loses a life. "
        + ("A frog on a blank is safe." if rules.safe_blanks else "Even a blank is not safe."),
        "unpop": "Nothing happens: stars stay." if rules.permanent_stars else "Lift any one star.",
        "blank": "Hop to any free balloon.",
    }
    goal = (
        f"**The last frog wins.** Roll both dice. You have {counted(rules.lives, 'life', 'lives')}."
    )
    return [
        (frog(0, "crowned"), goal),
        *(
            (SIGNS[face], f"**{face.upper()}:** {words}")
            for face, words in actions.items()
            if face in rules.action_faces
        ),
    ]
