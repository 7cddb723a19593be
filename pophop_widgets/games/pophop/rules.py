"""The rules of Pop Hop."""

from collections.abc import Iterable, Mapping
from typing import Self

from ...engine.dice import ACTION_DIE
from ..position import Position
from .setup import HouseRules, Setup, checked_rules, setup_for


class PopHopPosition(Position):
    """The rules alone. `game.PopHop` adds the text, the picture, the words and the bots."""

    __slots__ = ("_action", "_frogs", "_legal", "_lives", "_number", "_setup", "_stars")
    _setup: Setup
    _stars: int
    _frogs: tuple[int, ...]  # each seat's balloon, or 0 while it is off the board
    _lives: tuple[int, ...]  # 0 once a frog is out
    _action: str | None
    _number: int
    _legal: int

    def __new__(
        cls,
        players: int = 2,
        *,
        per_kind: int = 25,
        lives: int = 3,
        safe_blanks: bool = True,
        permanent_stars: bool = False,
        action_faces: Iterable[str] = ACTION_DIE,
    ) -> Self:
        rules = checked_rules(players, per_kind, lives, safe_blanks, permanent_stars, action_faces)
        seats = rules.players
        blank = object.__new__(cls)
        blank._setup = setup_for(rules)
        return blank._acting(0, (0,) * seats, (rules.lives,) * seats, 0, "place", 0)

    @property
    def players(self) -> int:
        return len(self._frogs)

    def rolls(self) -> tuple[str, ...]:
        return () if self._action or self._winner is not None else self._setup.rolls

    def moves(self) -> list[str]:
        return self._setup.listing(self._legal) if self._legal else []

    def play(self, step: str) -> Self:
        if isinstance(step, str):
            setup = self._setup
            if self._action:
                balloon = setup.bit.get(step, 0)
                if balloon & self._legal:
                    return self._pick(balloon)
            elif self._winner is None and step in setup.meaning:
                action, n = setup.meaning[step]
                return self._acting(self._stars, self._frogs, self._lives, self._player, action, n)
        raise self._refusal(step)

    def _pick(self, balloon: int) -> Self:
        stars, frogs, lives = self._stars, self._frogs, self._lives
        player, action = self._player, self._action
        if action == "pop" or action == "poison":
            stars |= balloon
            if balloon in frogs:
                victim = frogs.index(balloon)
                lives = _put(lives, victim, lives[victim] - 1)
                if not lives[victim]:
                    frogs = _put(frogs, victim, 0)
            if self._number > 1 and lives.count(0) < len(lives) - 1:
                return self._acting(stars, frogs, lives, player, action, self._number - 1)
        elif action == "unpop":
            stars ^= balloon
        else:
            frogs = _put(frogs, player, balloon)
            if action == "place" and player + 1 < len(frogs):
                return self._acting(stars, frogs, lives, player + 1, "place", 0)
        return self._next_turn(stars, frogs, lives, player)

    @property
    def rules(self) -> HouseRules:
        """The house rules in force."""
        return self._setup.rules

    @property
    def balloons(self) -> Mapping[str, int]:
        """Every balloon's number by its name, 0 for a blank, popped or not."""
        return self._setup.balloons

    @property
    def stars(self) -> list[str]:
        """The popped balloons."""
        return self._setup.listing(self._stars)

    @property
    def free(self) -> list[str]:
        """The balloons with no star and no frog."""
        return self._setup.listing(self._setup.all & ~(self._stars | sum(self._frogs)))

    @property
    def frogs(self) -> tuple[str | None, ...]:
        """Each seat's balloon, or None while its frog is off the board."""
        return tuple(map(self._setup.name.get, self._frogs))

    @property
    def rivals(self) -> list[str]:
        """The balloons that the other frogs sit on."""
        own = self._frogs[self._player]
        return [self._setup.name[frog] for frog in self._frogs if frog and frog != own]

    @property
    def lives(self) -> tuple[int, ...]:
        """Each seat's lives left, 0 once its frog is out."""
        return self._lives

    @property
    def action(self) -> str | None:
        """The action being carried out, "place" during set-up, or None when no move is due."""
        return self._action

    @property
    def number(self) -> int:
        """For MOVE the number to hop to, for POP and POISON the stars left to place, else 0."""
        return self._number

    def _key(self) -> tuple[object, ...]:
        state = self._stars, self._frogs, self._lives, self._player, self._action, self._number
        return self._setup.rules, state

    def _acting(
        self,
        stars: int,
        frogs: tuple[int, ...],
        lives: tuple[int, ...],
        player: int,
        action: str,
        number: int,
    ) -> Self:
        """The player must pick a balloon for the action. If none will do, the turn ends."""
        setup, sat_on = self._setup, sum(frogs)
        legal = setup.all ^ (stars | sat_on)
        if action == "move":
            legal &= setup.marked[number]
            if not legal:
                frogs, lives = _put(frogs, player, 0), _put(lives, player, 0)
        elif action == "poison":
            legal |= (sat_on ^ frogs[player]) & setup.unsafe & ~stars
        elif action == "unpop":
            legal = 0 if setup.rules.permanent_stars else stars
        if not legal:
            return self._next_turn(stars, frogs, lives, player)
        game = object.__new__(type(self))
        game._setup, game._stars, game._frogs = setup, stars, frogs
        game._lives, game._player, game._winner = lives, player, None
        game._action, game._number, game._legal = action, number, legal
        return game

    def _next_turn(
        self, stars: int, frogs: tuple[int, ...], lives: tuple[int, ...], last: int
    ) -> Self:
        """The dice pass to the next frog that is still in, which has won if it is alone."""
        seats = len(lives)
        player = (last + 1) % seats
        while not lives[player]:
            player = (player + 1) % seats
        game = object.__new__(type(self))
        game._setup, game._stars, game._frogs = self._setup, stars, frogs
        game._lives, game._player = lives, player
        game._winner = player if lives.count(0) == seats - 1 else None
        game._action, game._number, game._legal = None, 0, 0
        return game


def _put(values: tuple[int, ...], seat: int, value: int) -> tuple[int, ...]:
    changed = list(values)
    changed[seat] = value
    return tuple(changed)
