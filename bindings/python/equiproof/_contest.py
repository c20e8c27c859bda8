"""A contest problem's answers, and its judge."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Literal

from . import _native
from ._errors import InvalidInput
from ._files import dialect_of, read_case, text_of
from ._game import Game
from ._types import FileName, NumberLike

_RULES = {
    "hagar": {"battalions"},
    "pirates": {"majority", "votes", "merciful", "ties"},
    "greater-than": {"goal", "ties"},
    "matrix": set[str](),
}


@dataclass(frozen=True)
class Verdict:
    """What is said of a contestant's output. It is true if the output is accepted."""

    outcome: str
    """`accepted`, `wrong-answer` or `wrong-format`."""
    reason: str
    """One short line. It may give the answer away, so it is for the jury."""
    error: Fraction | None
    """The exact distance from the answer, where there is such a thing."""

    def __bool__(self) -> bool:
        return self.outcome == "accepted"


class Problem:
    """A contest problem, whose inputs and answers are those of the commands `answers` and `judge`.

    >>> Problem("hagar", digits=3).answer("4\\n1 3 4 8")
    '2.824\\n'

    Args:
        kind: `"hagar"`, `"pirates"`, `"greater-than"`, `"matrix"`, or the path of a rules file (.py or .star).
        form: How answers are written. The default is a fraction, unless `digits` or `modulus` is given.
        digits: The places of a decimal answer. The default is 12.
        modulus: The modulus of a residue. The default is 998244353.
        tolerance: The error that an output may have, absolute or relative. The default is 1e-9 for decimals and
            for Hagar. Any other answer must be matched exactly.
        infinite: What an infinite value is written as. The default is `inf` or `-inf`.
        state_limit: The most states that a rules file may unfold to.
        time_limit: The seconds after which the work on one input is given up.
        set: Fixed parameters of a rules file whose names are taken by the arguments above.
        rules: The puzzle's rules, as its function takes them; or fixed parameters of the rules file.
    """

    def __init__(
        self,
        kind: FileName,
        /,
        *,
        form: Literal["fraction", "decimal", "mod"] | None = None,
        digits: int | None = None,
        modulus: int | None = None,
        tolerance: NumberLike | None = None,
        infinite: str | int | None = None,
        state_limit: int | None = None,
        time_limit: NumberLike | None = None,
        set: Mapping[str, object] | None = None,
        **rules: object,
    ) -> None:
        name, rules = os.fspath(kind), {**(set or {}), **rules}
        if dialect := dialect_of(name):
            source = text_of(Path(name), "a rules file")
            name, rules = "rules", {"source": source, "input_format": dialect, "set": rules, "state_limit": state_limit}
        elif (name := name.replace("_", "-")) not in _RULES:
            raise InvalidInput(f"the kind {kind!r} is none of {', '.join(_RULES)}, nor a .py or .star file")
        elif unknown := rules.keys() - _RULES[name]:
            raise InvalidInput(f"{name} has no rule {min(unknown)!r}")
        writing = {"form": form, "digits": digits, "modulus": modulus, "tolerance": tolerance, "infinite": infinite}
        self._native = _native.Problem(name, rules, {**writing, "time_limit": time_limit})
        self._file = (os.fspath(kind), {**rules, "time_limit": time_limit}) if dialect else None

    def game(self, input: str | bytes, case: int = 1) -> Game:
        """The game that a rules file makes of one test case of what an .in file holds. Cases count from 1."""
        if self._file is None:
            raise InvalidInput("only a rules file gives the game of an input: build a puzzle with its own function")
        name, keywords = self._file
        return read_case(name, {**keywords, "input": text_of(_bytes(input), "an input"), "case": case})

    def answer(self, input: str | bytes) -> str:
        """The proved answer to what an .in file holds, as its .ans file would hold it."""
        return self._native.answer(_bytes(input))

    def judge(self, input: str | bytes, output: str | bytes) -> Verdict:
        """Compares a contestant's output with the proved answer to that input."""
        return Verdict(*self._native.judge(_bytes(input), _bytes(output)))


def _bytes(text: str | bytes) -> bytes:
    return text.encode(errors="replace") if isinstance(text, str) else text
