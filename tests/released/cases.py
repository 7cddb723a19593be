"""Objects and seeded runs, made with released names only, so that version 0.1.0 can run this file.

recorded.json holds what that version made of them. To add a case, unpack it and record again:

    git archive --prefix=old/ 651daf9 | tar -x -C /tmp
    PYTHONPATH=/tmp/old python tests/released/cases.py
"""

import json
import pickle
from base64 import b64encode
from functools import cache
from pathlib import Path

import pophop_widgets as kit
from pophop_widgets import HoppinCheckers, PopHop, course
from pophop_widgets.course.sheets import read_sheet
from pophop_widgets.strategy.tournament.entries import bot_code, find_entries, python_entry
from pophop_widgets.strategy.tournament.round_robin import Tournament
from tests.other_games import Pig, TicTacToe

RECORDED = Path(__file__).with_name("recorded.json")
POND = "B.B.B\n~o~o~\no~F~o\n~o~o~\nR.R.R"
SMALL = PopHop(per_kind=2, lives=2)
HUNTER = kit.card_bot("poison a rival", "hide on a blank")
CODES = f"{bot_code('Trapper', 'set a trap')} {bot_code('Hider', 'hide on a blank')}"
FIRST_MOVE = python_entry("first.py", b"def bot(game):\n    return game.moves()[0]\n")
NUMBER_OF_ROWS = python_entry(
    "rows.py",
    b"def score(game, seat):\n"
    b"    return (1 - 2 * seat) * sum(int(square[1:]) for square in game.pieces(seat))\n",
)


def lives_ahead(game, seat):
    return game.lives[seat] - game.lives[1 - seat]


def rows_ahead(game, seat):
    return (1 - 2 * seat) * sum(int(square[1:]) for side in (0, 1) for square in game.pieces(side))


def points_ahead(game, seat):
    return game.scores[seat] - game.scores[1 - seat]


def error_from(call, *arguments):
    try:
        call(*arguments)
    except ValueError as error:
        return error
    raise AssertionError("Nothing was raised.")


@cache
def league(kind):
    cards = find_entries(CODES)[0]
    game, entries, games = {
        "cards": (SMALL, cards, 20),
        "mixed": (SMALL, [cards[0], FIRST_MOVE], 2),
        "checkers": (HoppinCheckers(POND), [NUMBER_OF_ROWS, FIRST_MOVE], 2),
    }[kind]
    return Tournament(game, entries, games=games, seed=1, limit=60, seconds=20).wait()


def summary(thing):
    """What the docs promise about an object, as JSON. The wording of an error may change."""
    if isinstance(thing, ValueError):
        return [summary(getattr(thing, "position", None)), list(getattr(thing, "choices", ()))]
    if isinstance(thing, kit.Record):
        return [str(thing.start), ",".join(thing.steps), str(thing.end)]
    if isinstance(thing, kit.Results):
        return repr([thing.names, thing.wins, thing.seat_wins, thing.draws, list(thing.turns)])
    if hasattr(thing, "matches"):
        records = [replay.record for match in thing.matches for replay in match.replays]
        table = [(standing.name, standing.points) for standing in thing.standings]
        return [repr(table), [",".join(record.steps) for record in records]]
    if hasattr(thing, "skipped"):
        return repr([dict(thing.counts), [tuple(cell) for cell in thing.skipped], thing.layout])
    if isinstance(thing, course.Lesson):
        return [thing.name, thing.title, len(thing.parts), thing.plan.stages[0].title]
    if hasattr(thing, "name"):
        return [thing.name, summary(getattr(thing, "bot", None)), getattr(thing, "source", "")]
    if callable(thing):
        return ",".join(kit.run(SMALL, thing, thing, seed=1, limit=12).steps)
    if hasattr(thing, "per_kind"):
        return [thing.players, thing.per_kind, thing.lives]
    return str(thing)


def own_lesson():
    parts = [
        "Toss two coins.",
        course.Prediction("guess", "Which is likelier?", ["A match", "A mix"]),
        course.Question("mix", "What is the chance of a mix?", "1/2"),
        course.Explanation("why", "Why", "There are four ways."),
        course.Because("because", "Say why.", "Two ways of four."),
        course.Code("print(1)"),
    ]
    plan = course.Plan(["Count ways."], "", "", [course.Stage("Toss", 5, 5, "Pairs", "Go.")])
    return course.Lesson("two-coins", "Two coins", "Is it fair?", parts, plan=plan)


PICKLED = {
    "Pop Hop": lambda: kit.run(PopHop(3, per_kind=3), *[kit.random_bot] * 3, seed=1, limit=9).end,
    "house rules": lambda: SMALL.rules,
    "checkers": lambda: HoppinCheckers(POND, frogs=True, no_camping=True).play("a1-b2"),
    "solitaire": lambda: HoppinCheckers().alone(),
    "die": lambda: kit.Die(["heads", "tails", 3]),
    "action die": lambda: kit.ACTION_DIE,
    "record": lambda: kit.run(SMALL, HUNTER, HUNTER, seed=1),
    "results": lambda: kit.contest(SMALL, HUNTER, kit.easy_bot, games=4, seed=1),
    "card bot": lambda: HUNTER,
    "random_bot": lambda: kit.random_bot,
    "easy_bot": lambda: kit.easy_bot,
    "medium_bot": lambda: kit.medium_bot,
    "hard_bot": lambda: kit.hard_bot,
    "illegal move": lambda: error_from(SMALL.play, "z9"),
    "bot's mistake": lambda: error_from(kit.run, SMALL, lambda game: None, HUNTER),
    "refusal": lambda: error_from(PopHop, 99),
    "doubtful sheet": lambda: error_from(read_sheet, "1,2\n2,3\n3,1", kit.NUMBER_DIE),
    "rolls": lambda: read_sheet("Roll,Ida,Tom\n1,3,2\n2,3,absent", kit.NUMBER_DIE),
    "answer": lambda: kit.read_answer("2 in 5"),
    "card entry": lambda: find_entries(CODES)[0][0],
    "Python entry": lambda: FIRST_MOVE,
    "league": lambda: league("cards"),
    "lesson": own_lesson,
}


def _runs():
    """Each game with each kind of bot, against `random_bot` in the other seats."""
    ready = {name: getattr(kit, name) for name in ("random_bot", "easy_bot", "medium_bot")}
    ready |= {"hard_bot": kit.hard_bot, "monte_carlo": kit.monte_carlo(2, depth=4)}
    games = {
        "Pop Hop": (PopHop(per_kind=4), lives_ahead, 60),
        "Pop Hop for three": (PopHop(3, per_kind=3, permanent_stars=True), None, 40),
        "printed Pop Hop": (PopHop(), None, 14),
        "checkers": (HoppinCheckers(), rows_ahead, 6),
        "checkers with frogs": (HoppinCheckers(POND, frogs=True), rows_ahead, 10),
        "tic-tac-toe": (TicTacToe(), lambda game, seat: 0, None),
        "Pig": (Pig(12), points_ahead, 12),
    }
    for game_name, (game, score, limit) in games.items():
        bots = dict(ready)
        if score:
            bots["alpha_beta"] = kit.alpha_beta(score, 2)
            bots["monte_carlo with a score"] = kit.monte_carlo(2, score, 3)
        if isinstance(game, PopHop):
            bots["cards"] = HUNTER
        for bot_name, bot in bots.items():
            seats = [bot] + [kit.random_bot] * (game.players - 1)
            yield f"run: {game_name}, {bot_name}", _steps(game, seats, limit)


def _steps(game, bots, limit):
    return lambda: ",".join(kit.run(game, *bots, seed=7, limit=limit).steps)


def _contest(game, *bots, **options):
    return lambda: kit.contest(game, *bots, seed=7, **options)


SEEDED = {
    **dict(_runs()),
    "contest: batch": _contest(PopHop(per_kind=5), HUNTER, kit.random_bot, games=40),
    "contest: batch of three": _contest(PopHop(3), HUNTER, HUNTER, kit.random_bot, games=12),
    "contest: Pop Hop": _contest(SMALL, kit.medium_bot, kit.easy_bot, games=10),
    "contest: checkers": _contest(HoppinCheckers(POND), kit.easy_bot, kit.random_bot, games=4),
    "contest: tic-tac-toe": _contest(TicTacToe(), kit.easy_bot, kit.random_bot, games=10),
    "contest: Pig": _contest(Pig(12), kit.random_bot, kit.random_bot, games=10, limit=20),
    "tournament: cards": lambda: league("cards"),
    "tournament: cards and Python": lambda: league("mixed"),
    "tournament: checkers": lambda: league("checkers"),
}

if __name__ == "__main__":
    pickles = {}
    for name, make in PICKLED.items():
        made = make()
        written = [b64encode(pickle.dumps(made, protocol)).decode() for protocol in (2, 5)]
        pickles[name] = {"summary": summary(made), "pickles": written}
    seeded = {name: summary(make()) for name, make in SEEDED.items()}
    cells = {}
    for path in sorted(Path(kit.__file__).parents[1].glob("lessons/**/*.ipynb")):
        code = [cell for cell in json.loads(path.read_text())["cells"] if "outputs" in cell]
        cells[path.stem] = ["".join(cell["source"]) for cell in code]
    everything = {"pickles": pickles, "seeded": seeded, "cells": cells}
    RECORDED.write_text(json.dumps(everything, indent=1) + "\n")
