"""What the positions of both games share: they are values, and they show themselves."""

from typing import Any, Self

from ..engine.game import IllegalMove
from ..pictures.boards import board_svg


class Position:
    """Immutable by having no setters: a frozen dataclass takes ten times as long to build."""

    __slots__ = ("_player", "_winner")
    _player: int
    _winner: int | None

    @property
    def player(self) -> int:
        return self._player

    @property
    def winner(self) -> int | None:
        return self._winner

    @classmethod
    def parse(cls, text: str) -> Self:
        raise NotImplementedError

    def _key(self) -> tuple[object, ...]:
        raise NotImplementedError

    def _refusal(self, step: object) -> IllegalMove:
        raise NotImplementedError

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def __reduce__(self) -> tuple[object, ...]:
        return self.parse, (str(self),)

    def __repr__(self) -> str:
        return f'{type(self).__name__}.parse("""\n{self}\n""")'

    def _repr_svg_(self: Any) -> str:
        return board_svg(self)
