"""A student's slips in their own game are refused with the cure, and their game is unharmed."""

import random
from dataclasses import dataclass, field, replace
from types import SimpleNamespace

import pytest

from pophop_widgets import IllegalMove, contest, hard_bot, play, random_bot, run, solve


@dataclass
class Count:
    total: int = 0
    seen: list = field(default_factory=list)
    players, player = 1, 0

    @property
    def winner(self):
        return 0 if self.total >= 3 else None

    def rolls(self):
        return []

    def moves(self):
        return [] if self.total >= 3 else ["1", "2"]

    def play(self, step):
        return type(self)(self.total + int(step), self.seen)


class InPlace(Count):
    def play(self, step):
        self.total += int(step)
        return self


class SharesAList(Count):
    def play(self, step):
        self.seen.append(step)
        return super().play(step)


class NoReturn(Count):
    def play(self, step):
        super().play(step)


class NoProperty(Count):
    def winner(self):
        return None


class NoStep(Count):
    def play(self):
        return self


class NamedWinner(Count):
    winner = property(lambda self: "X" if self.total >= 3 else None)


class FromOne(Count):
    player = 1


class NeverStops(Count):
    def moves(self):
        return ["1"]


class Lazy(Count):
    def moves(self):
        return (move for move in "12")


class Misspelt(Count):
    @property
    def winner(self):
        return self.totl


class ChangesATuple(Count):
    def play(self, step):
        scores = (0, 0)
        scores[0] += 1


@dataclass(frozen=True)
class Frozen:
    total: int = 0
    players, player, winner = 1, 0, None
    rolls, moves = Count.rolls, Count.moves

    def play(self, step):
        self.total += 1


class NoSuchField(Frozen):
    lives: int = 3

    def play(self, step):
        return replace(self, lives=2)


SLIPS = {
    InPlace: "changed the position.*replace",
    SharesAList: "changed the position.*tuples",
    NoReturn: 'forget "return"',
    NoProperty: "@property above",
    NoStep: r"def play\(self, step\)",
    NamedWinner: "'X'.*number of the seat",
    FromOne: "count from 0",
    Lazy: r"list\(",
    Misspelt: "totl.*\n.*line.*return self.totl",
    ChangesATuple: r"tuple cannot change.*\n.*scores\[0\]",
    NoSuchField: "@dataclass above",
    Frozen: "tried to change the position.*replace",
}
USES = {
    "run": lambda game: run(game, random_bot),
    "contest": lambda game: contest(game, random_bot, games=2),
}


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("kind", SLIPS)
def test_a_slip_is_refused_with_its_cure(kind, use):
    game = kind()
    with pytest.raises(ValueError, match=SLIPS[kind]) as refusal:
        USES[use](game)
    assert game.total == 0 and not getattr(game, "seen", None)
    assert refusal.value._render_traceback_() == [str(refusal.value)]


def test_fields_that_share_a_name_with_an_optional_member_are_left_alone():
    class Busy(Count):
        dice, status, picture, limit, presses = [3, 4], "playing", "frog.png", 0, 2
        step_limit = None

        def score(self, seat):
            raise AssertionError("not for bots")

    assert run(Busy(), hard_bot).end.winner == 0
    assert play(Busy(), random_bot).game.winner == 0


def test_steps_after_a_win_get_a_warning_and_end_the_game_at_the_table(capsys):
    assert len(run(NeverStops(), random_bot, limit=9).steps) == 9
    assert "moves() still offers" in capsys.readouterr().err
    assert len(play(NeverStops(), random_bot).record.steps) == 3


def test_what_the_hash_leaves_out_is_no_change():
    @dataclass(unsafe_hash=True)
    class Scratch(Count):
        seen: list = field(default_factory=list, compare=False)

        def play(self, step):
            self.seen.append(step)
            return super().play(step)

    assert run(Scratch(), random_bot).end.winner == 0


def test_a_cache_on_a_position_is_no_change():
    class Remembers(Count):
        def play(self, step):
            self._last = self.cached = step
            return super().play(step)

    assert run(Remembers(), random_bot).end.winner == 0


def test_moves_beside_rolls_get_a_warning(capsys):
    class Both(Count):
        rolls = Count.moves

    assert run(Both(), random_bot).end.winner == 0
    assert "at once" in capsys.readouterr().err


def test_a_slip_that_a_ready_bot_meets_is_the_games_and_one_that_mine_makes_is_mine():
    class Brittle(Count):
        def play(self, step):
            return {"1": super().play}[step](step)

    with pytest.raises(ValueError, match=r"^Brittle\.play stopped with KeyError"):
        run(Brittle(), hard_bot)
    with pytest.raises(IllegalMove, match=r"^your lambda stopped"):
        run(Brittle(), lambda game: game.play("9"))


def test_a_missing_member_is_named():
    with pytest.raises(ValueError, match=r"no rolls\..*spelling"):
        run(SimpleNamespace(players=1, player=0, winner=None, moves=list, play=str), random_bot)


def test_rolls_that_use_random_run_but_are_refused_where_they_must_repeat():
    @dataclass(unsafe_hash=True)
    class Thrower(Count):
        seen: tuple = ()

        def rolls(self):
            return [random.choice("12")] if self.total < 3 else []

        def moves(self):
            return []

    assert run(Thrower(), random_bot).end.winner == 0
    assert "rolls() uses random" in play(Thrower(), random_bot).notice.value
    with pytest.raises(ValueError, match=r"rolls\(\) uses random"):
        solve(Thrower())


def test_the_table_refuses_a_play_that_rolls_by_itself():
    class Rolls(Count):
        def play(self, step):
            return super().play(random.choice("12"))

    table = play(Rolls(), random_bot)
    assert "rolls()" in table.notice.value and not table.record.steps
