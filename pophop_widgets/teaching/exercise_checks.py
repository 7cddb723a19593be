"""A pupil's function: checked case by case against the lesson's own, and then called safely."""

import ast
import builtins
import dis
import inspect
import math
import re
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout, suppress
from decimal import Decimal
from fractions import Fraction
from functools import cache, lru_cache, partial
from io import StringIO
from itertools import chain, takewhile
from numbers import Real
from textwrap import dedent
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from ..support.refusal import Refusal
from ..support.time_limit import OutOfTime, within
from ..support.words import quote
from .lesson import Exercise, Lesson

CHECKING_SECONDS = 2  # any longer, and a list that grows without end fills a small machine
LONGEST_SHOWN = 600
MOST_LINES = 10


class Fault(NamedTuple):
    """Which input went wrong and how, and what the function printed on the way."""

    words: str
    printed: str = ""
    is_own: bool = True  # False if an earlier exercise is to blame, so this was no try


class _FirstWords(StringIO):
    """Catches what is printed. It keeps only the start, since a loop may print without end."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, LONGEST_SHOWN + 1 - self.tell())])
        return len(text)


def _refuse_input(prompt: object = "") -> str:
    """Stands in for input(), which if interrupted would stop JupyterLab from running cells."""
    raise RuntimeError("leave out input(), and use the function's arguments.")


def first_fault(
    exercise: Exercise, work: Callable[..., Any], lesson: Lesson | None = None
) -> Fault | None:
    """What is wrong with the function, or with an earlier exercise's function that it calls."""
    fault = _first_wrong_case(exercise, work)
    if fault and lesson:
        called = used_by(work)
        for earlier in takewhile(lambda other: other is not exercise, lesson.each(Exercise)):
            name = earlier.solution.__name__
            if name in called and (state := _unfinished(earlier, called[name])):
                words = f"{exercise.solution.__name__} calls {name}, which {state}."
                return Fault(
                    f"{words}\nFinish {name} above and run its cell. Then run this one.",
                    is_own=False,
                )
    return fault


def _unfinished(exercise: Exercise, work: Any) -> str:
    if not callable(work) or is_unwritten(work):
        return "is not written yet"
    return "is not right yet" if _first_wrong_case(exercise, work) else ""


def used_by(work: Any) -> dict[str, Any]:
    """The notebook's names that it reads, directly or not, with their values; None if undefined."""
    work = inspect.unwrap(work)
    scope, used = getattr(work, "__globals__", {}), dict[str, Any]()
    waiting = [getattr(work, "__code__", None)]
    while waiting:
        for name in _names_read(waiting.pop()):
            if name not in used:
                used[name] = scope.get(name)
                if isinstance(used[name], FunctionType) and used[name].__globals__ is scope:
                    waiting.append(used[name].__code__)
    return used


@lru_cache
def _names_read(code: CodeType | None) -> tuple[str, ...]:
    """The global names in a function's code, and in the lambdas and comprehensions inside it."""
    if code is None:
        return ()
    own = (step.argval for step in dis.get_instructions(code) if step.opname == "LOAD_GLOBAL")
    inner = (_names_read(each) for each in code.co_consts if isinstance(each, CodeType))
    return tuple(chain(own, *inner))


def _first_wrong_case(exercise: Exercise, work: Callable[..., Any]) -> Fault | None:
    if exercise.is_open:
        return _first_unusable_case(exercise, work)
    # The cases are made twice, in case the pupil's function changes its arguments.
    for case, own in zip(exercise.fresh_cases(), exercise.fresh_cases(), strict=True):
        wanted, printed = exercise.solution(*case), _FirstWords()
        got, problem = _try(work, partial(work, *own), CHECKING_SECONDS, printed)
        problem = problem or _difference(got, _plain(wanted), work, bool(printed.getvalue()))
        if problem:
            return Fault(f"{_call(exercise, case)} {problem}", _cut(printed.getvalue()))
    return None


def _first_unusable_case(exercise: Exercise, work: Callable[..., Any]) -> Fault | None:
    call = exercise.starter.removeprefix("def ").partition(":")[0]  # a case may be a whole board
    given = set()
    for case in exercise.fresh_cases():
        printed = _FirstWords()
        got, problem = _try(work, partial(work, *case), CHECKING_SECONDS, printed)
        if not problem and got is None:
            problem = _difference(got, 0, work, bool(printed.getvalue()))
        elif not problem and not _is_number(got):
            problem = f"gave {_shown(got)}, but it should give one number."
        if problem:
            return Fault(f"{call} {problem}", _cut(printed.getvalue()))
        given.add(got)
    if len(given) == 1:
        return Fault(f"{call} always gave {_shown(got)}, so it cannot tell good from bad.")
    return None


def guarded(exercise: Exercise, work: Callable[..., Any], seconds: float) -> Callable[..., Any]:
    """The function, for a card to call. Passing its cases does not make it right for all others.

    It refuses in words if it crashes, runs too long, or gives no number where it always should.
    """

    @cache
    def gives_numbers() -> bool:
        return all(_is_number(exercise.solution(*case)) for case in exercise.fresh_cases())

    def call(*arguments: Any, **named: Any) -> Any:
        got, problem = _try(work, partial(work, *arguments, **named), seconds, _FirstWords())
        if not problem and not _is_number(got) and gives_numbers():
            problem = f"gave {_shown(got)}, but it should give a number."
        if problem:
            words = f"Your {_call(exercise, arguments)} {problem}"
            raise Refusal(f"{words}\nMend it above, and run its cell again.")
        return got

    call.__name__ = exercise.solution.__name__
    return call


def _try(
    work: Callable[..., Any], call: Callable[[], Any], seconds: float, printed: StringIO
) -> tuple[Any, str]:
    """What the call gave, or else words that say why it gave nothing."""
    real_input, builtins.input = builtins.input, _refuse_input
    try:
        with redirect_stdout(printed):
            return _plain(within(seconds, call)), ""
    except OutOfTime:
        return None, f"ran for over {seconds:g} seconds. Is it stuck in a loop?"
    except (Exception, SystemExit) as error:
        return None, _crash(error, work)
    finally:
        builtins.input = real_input


def _call(exercise: Exercise, arguments: Sequence[Any]) -> str:
    return f"{exercise.solution.__name__}({', '.join(map(_shown, arguments))})"


def _is_number(value: Any) -> bool:
    return isinstance(value, Real) and value == value  # NaN is not equal to itself


def source_of(function: Any) -> str:
    with suppress(OSError, TypeError):
        return dedent(inspect.getsource(function))
    return ""


def is_unwritten(work: Callable[..., Any]) -> bool:
    """Whether its body holds nothing but a docstring, comments, `...` and `pass`."""
    definition = _definition(work)
    return definition is not None and all(
        isinstance(line, ast.Pass)
        or (isinstance(line, ast.Expr) and isinstance(line.value, ast.Constant))
        for line in definition.body
    )


def as_a_pupil_writes(solution: Callable[..., Any]) -> str:
    """A solution's source without type annotations, to match the starter."""
    definition, source = _definition(solution), source_of(solution)
    if definition is None or definition.body[0].lineno == 1:
        return source
    for argument in definition.args.args:
        argument.annotation = None
    head = f"def {definition.name}({ast.unparse(definition.args)}):\n"
    signature_ends = (definition.returns or definition).lineno
    return head + "".join(source.splitlines(True)[signature_ends:])


def _definition(function: Any) -> ast.FunctionDef | None:
    with suppress(SyntaxError):  # a lambda's source may be part of a line
        match ast.parse(source_of(function)).body:
            case [ast.FunctionDef() as definition]:
                return definition
    return None


def _crash(error: BaseException, work: Callable[..., Any]) -> str:
    file = getattr(getattr(work, "__code__", None), "co_filename", None)
    lines = [at.line for at in traceback.extract_tb(error.__traceback__) if at.filename == file]
    where = f"\nThe line was: {lines[-1]}" if lines and lines[-1] else ""
    return f"stopped with {type(error).__name__}: {str(error)[:200]}{where}"


def _difference(got: Any, wanted: Any, work: Callable[..., Any], has_printed: bool) -> str:
    if _agree(got, wanted, 1e-9):
        return ""
    if got is None or got is ...:
        advice = "Use return, not print." if has_printed else 'Did you forget "return"?'
        return f"gave back nothing. {advice}"
    advice = ""
    if _agree(got, wanted, 0.02) and re.search(r"\bround\(", source_of(work)):
        advice = " That is close. If you rounded, leave the rounding out."
    elif isinstance(got, str) and isinstance(wanted, Real):
        advice = " Give back a number, not text."
    return f"gave {_shown(got)}, but it should give {_shown(wanted)}.{advice}"


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays, and decimals, as Python's ordinary ones."""
    if type(value).__module__ == "numpy" and hasattr(value, "tolist"):
        return value.tolist()
    return float(value) if isinstance(value, Decimal) else value


def _agree(got: Any, wanted: Any, tolerance: float) -> bool:
    got = _plain(got)
    if isinstance(wanted, Real) and not isinstance(wanted, bool):
        with suppress(OverflowError):
            is_number = isinstance(got, Real) and not isinstance(got, bool)
            return is_number and math.isclose(got, wanted, rel_tol=tolerance, abs_tol=1e-12)
        return False
    if isinstance(wanted, Mapping):
        same_keys = isinstance(got, Mapping) and got.keys() == wanted.keys()
        return same_keys and all(_agree(got[key], wanted[key], tolerance) for key in wanted)
    if isinstance(wanted, list | tuple):
        same_length = isinstance(got, list | tuple) and len(got) == len(wanted)
        return same_length and all(map(partial(_agree, tolerance=tolerance), got, wanted))
    return type(got) is type(wanted) and bool(got == wanted)


def _shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.10g}"
    try:
        return _cut(str(value) if isinstance(value, Fraction) else repr(value))
    except ValueError:  # a number of thousands of digits
        return quote(value)


def _cut(text: str) -> str:
    start = "".join(text[:LONGEST_SHOWN].splitlines(True)[:MOST_LINES])
    return start if start == text else f"{start}…"
