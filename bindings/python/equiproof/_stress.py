"""Generated inputs, and the stress test of a program."""

import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from . import _native
from ._contest import Problem
from ._errors import InvalidInput
from ._types import FileName, NumberLike


@dataclass(frozen=True)
class Failure:
    """An input on which a program fails. `str` gives all of it as text that is safe for a terminal."""

    outcome: str
    """`wrong-answer`, `wrong-format`, `run-time-error`, `time-limit` or `output-limit`."""
    reason: str
    """The verdict, in one line."""
    input: str
    """What the program was given."""
    answer: str
    """The proved answer."""
    output: bytes = field(repr=False)
    """The program's standard output."""
    errors: bytes = field(repr=False)
    """The end of its standard error."""
    _text: str = field(repr=False)
    files: list[Path]
    """The .in file and the .ans file, if they were kept."""

    def __str__(self) -> str:
        return self._text


@dataclass(frozen=True)
class StressReport:
    """What a stress test has found. It is true if every input passed."""

    passed: int
    """How many inputs passed, before any failed."""
    different: int
    """How many of those were different."""
    failure: Failure | None
    """The smallest failing input that was found."""

    def __bool__(self) -> bool:
        return self.failure is None


def generate(
    problem: Problem,
    folder: FileName | None = None,
    *,
    sizes: tuple[int, int] | None = None,
    values: tuple[int, int] | None = None,
    random: int = 10,
    seed: int = 0,
    edges: bool = True,
    worst: int = 0,
    tries: int = 2000,
    force: bool = False,
) -> dict[str, str]:
    """Inputs by name, as the command `generate` makes them.

    >>> generate(Problem("pirates"), sizes=(5, 5), values=(100, 100))
    {'01-smallest': '5 100\\n'}

    Args:
        problem: A built-in kind, or a rules file that defines `generate(random, size)`.
        folder: Where to write each as NAME.in too. It is made if need be.
        sizes: The least size and the greatest.
        values: The least value and the greatest, for a built-in kind.
        random: How many random inputs to make.
        seed: The same seed and arguments give the same inputs.
        edges: Whether to start with a built-in kind's edge cases.
        worst: How many to add of the inputs on which floating point errs most, for a built-in kind.
        tries: How many inputs the search for those solves.
        force: Whether to replace a file that holds another input.
    """
    counts = {"random": random, "seed": seed, "worst": worst, "tries": tries}
    keywords = {"sizes": sizes, "values": values, "edges": edges, "force": force, **counts}
    return dict(_native.generate(_native_of(problem), folder, keywords))


def stress(
    problem: Problem,
    program: Sequence[FileName],
    *,
    sizes: tuple[int, int] | None = None,
    values: tuple[int, int] | None = None,
    tries: int = 500,
    seed: int = 0,
    time_limit: NumberLike = 5,
    keep: FileName | None = None,
) -> StressReport:
    """Runs a program on generated inputs until it fails, and then looks for a smaller input that fails too.

    >>> import sys
    >>> failure = stress(Problem("hagar"), [sys.executable, "-c", "print(0)"]).failure
    >>> failure.outcome, failure.input, failure.answer
    ('wrong-answer', '2\\n1 1\\n', '1/2\\n')

    Args:
        problem: A built-in kind, or a rules file that defines `generate(random, size)`.
        program: The command and its arguments, which no shell reads. It gets each input on standard input.
        sizes: The least size and the greatest.
        values: The least value and the greatest, for a built-in kind.
        tries: How many inputs to try in all.
        seed: The same seed and arguments give the same inputs.
        time_limit: The seconds that the program may run on one input, by the clock.
        keep: A folder in which to store the failing input and its answer. It is made if need be.
    """
    if isinstance(program, str | bytes | os.PathLike):
        raise InvalidInput('the program is a list of its name and its arguments, as in ["python3", "solution.py"]')
    keywords = {"sizes": sizes, "values": values, "tries": tries, "seed": seed, "time_limit": time_limit}
    words = [os.fspath(word) for word in program]
    passed, different, failure = _native.stress(_native_of(problem), words, keep, keywords)
    return StressReport(passed, different, None if failure is None else Failure(*failure))


def _native_of(problem: Problem) -> _native.Problem:
    if not isinstance(problem, Problem):
        raise InvalidInput('the first argument is a Problem, such as Problem("hagar")')
    return problem._native
