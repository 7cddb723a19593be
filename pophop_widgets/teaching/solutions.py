"""An exercise's solution and cases as their writer gives them, and the starter that follows."""

import ast
import inspect
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import islice
from textwrap import dedent, indent
from typing import Any

from ..support.refusal import Refusal
from ..support.words import quote

MOST_CASES = 1000


def check_solution(key: str, solution: object) -> None:
    if not inspect.isroutine(solution) or not hasattr(inspect.unwrap(solution), "__code__"):
        raise Refusal(
            f"The solution of {key} must be a function that you wrote, not {quote(solution)}. "
            "Give its name with no brackets and no quotes."
        )
    if not solution.__name__.isidentifier():
        raise Refusal(f"The solution of {key} needs a name for pupils to use. Write it with def.")


def starter_for(solution: Callable[..., Any]) -> str:
    """Its first line without annotations, its docstring, and `...`."""
    about = inspect.getdoc(solution) or ""
    ending = "\n" if "\n" in about else " " * about.endswith('"')
    body = f'"""{about}{ending}"""\n...' if about else "..."
    return f"def {solution.__name__}({_parameters(solution)}):\n{indent(body, '    ')}"


def _parameters(solution: Callable[..., Any]) -> str:
    """As they were typed, so that a default keeps its name. With no source, only their names."""
    with suppress(OSError, SyntaxError):
        match ast.parse(dedent(inspect.getsource(solution))).body:
            case [ast.FunctionDef(args=arguments)]:
                for each in ast.walk(arguments):
                    if isinstance(each, ast.arg):
                        each.annotation = None
                return ast.unparse(arguments)
    return ", ".join(inspect.signature(solution).parameters)


def as_cases(key: str, solution: Callable[..., Any], given: object) -> list[tuple[Any, ...]]:
    """Each case as a tuple of arguments that the solution can take."""
    is_list = isinstance(given, Iterable) and not isinstance(given, str)
    cases = list(islice(given, MOST_CASES + 1)) if is_list else []  # type: ignore[call-overload]
    if not 0 < len(cases) <= MOST_CASES:
        raise Refusal(
            f"The cases of {key} must be a list of 1 to {MOST_CASES:,}, such as [1, 2, 10], "
            f"or [(1, 2), (5, 0)] for two arguments, not {quote(given)}."
        )
    takes_one = len(inspect.signature(solution).parameters) == 1
    for place, case in enumerate(cases):
        is_whole = isinstance(case, tuple) and (len(case) == 1 or not takes_one)
        cases[place] = case if is_whole else (case,)
        check_fits(solution, cases[place])
    return cases


def check_fits(solution: Callable[..., Any], case: tuple[Any, ...]) -> None:
    signature = inspect.signature(solution)
    try:
        signature.bind(*case)
    except TypeError:
        raise Refusal(
            f"The case ({', '.join(map(quote, case))}) does not fit {solution.__name__}"
            f"({', '.join(signature.parameters)}). Give one value for each argument."
        ) from None
