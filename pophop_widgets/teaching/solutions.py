"""An exercise's solution and cases as their writer gives them, and the starter that follows."""

import inspect
from collections.abc import Callable, Iterable
from itertools import islice
from textwrap import indent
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
    parameters = inspect.signature(solution).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in parameters])
    about = inspect.getdoc(solution) or ""
    ending = "\n" if "\n" in about else " " * about.endswith('"')
    body = f'"""{about}{ending}"""\n...' if about else "..."
    return f"def {solution.__name__}{bare}:\n{indent(body, '    ')}"


def as_cases(key: str, solution: Callable[..., Any], given: object) -> list[tuple[Any, ...]]:
    """Each case as a tuple of arguments that the solution can take."""
    is_list = isinstance(given, Iterable) and not isinstance(given, str)
    cases = list(islice(given, MOST_CASES + 1)) if is_list else []  # type: ignore[call-overload]
    if not 0 < len(cases) <= MOST_CASES:
        raise Refusal(
            f"The cases of {key} must be a list of 1 to {MOST_CASES:,}, such as [1, 2, 10], "
            f"or [(1, 2), (5, 0)] for two arguments, not {quote(given)}."
        )
    signature = inspect.signature(solution)
    takes_one = len(signature.parameters) == 1
    for place, case in enumerate(cases):
        is_whole = isinstance(case, tuple) and (len(case) == 1 or not takes_one)
        cases[place] = case if is_whole else (case,)
        try:
            signature.bind(*cases[place])
        except TypeError:
            raise Refusal(
                f"The case {quote(case)} does not fit {solution.__name__}"
                f"({', '.join(signature.parameters)}). Give a value for each, in round brackets."
            ) from None
    return cases
