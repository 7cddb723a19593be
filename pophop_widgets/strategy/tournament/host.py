"""What the referee needs from the place where a bot runs."""

from collections.abc import Generator
from typing import Any, Protocol, Self, TypeVar

T = TypeVar("T")
Work = Generator[None, None, T]  # it yields wherever it can be put aside for a while

START_SECONDS = 60


class Failed(Exception):
    """The host gave no answer. The message says why."""

    def __init__(self, problem: str) -> None:
        """It may quote the bot, so it is made short and safe to show."""
        super().__init__(problem[:500].encode(errors="replace").decode())


class Stopped(Exception):
    """The tournament was stopped."""


class Host(Protocol):
    def __enter__(self) -> Self: ...

    def __exit__(self, *_: object) -> None: ...

    def ask(self, job: str, seconds: float, too_slow: str, **arguments: object) -> Any:
        """Have one of the `Jobs` done. Raises Failed or Stopped."""

    def batch(self, **arguments: Any) -> Work[Any]:
        """The same for `Jobs.batch`, which is long and holds no pupil's code."""
