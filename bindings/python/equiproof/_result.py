"""An answer, with its proof."""

import gc
import json
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, partial
from typing import Any

from . import _native
from ._answer import Answer
from ._errors import Unsupported
from ._game import Game
from ._notebook import fragment
from ._types import Format

_HEADLINES = (
    "value",
    "residue",
    "modulus",
    "payoffs",
    "chance_of",
    "shares",
    "passes",
    "scores",
    "interval",
    "survivors",
)
_LONGEST = 60


@dataclass(frozen=True)
class Decision:
    """What one player does at one point of a game on states, or of a tree."""

    state: str
    """The state as text, or the information set. It is `start` before the first state."""
    after: str
    """What has happened since that state: moves by their labels, and chance as `case 3`, counted from 1."""
    player: int
    """Who moves, counted from 0."""
    moves: list[tuple[str, Fraction]]
    """Every move that is open to her, with the probability that she plays it. A long range has runs such as `1..6`."""

    @property
    def move(self) -> str | None:
        """The move that she makes for certain, or `None` if she mixes."""
        return next((label for label, probability in self.moves if probability == 1), None)


class Result(Answer):
    """What `solve` found, or what `check` verified.

    Its attributes are the fields of the command's JSON, and one that does not apply is `None`. Numbers are `Fraction`s.
    `print` shows the answer, and a notebook the worked solution. It is pickled as its proof, which is checked again.
    """

    def __init__(
        self, found: _native.Verified | tuple[str, str], digits: int | None, game: Game | None, state: str | None = None
    ) -> None:
        super().__init__(found[0] if isinstance(found, tuple) else found.answer)
        self._found, self._digits, self._game, self._state = found, digits, game, state

    @property
    def _verified(self) -> _native.Verified:
        if isinstance(self._found, tuple):
            raise Unsupported("an answer in floating point has no proof: solve the game without fast=True")
        return self._found

    @property
    def game(self) -> Game:
        """The game that the answer is about."""
        return self._game or Game(self._verified.game(), partial(_game_in, self))

    @cached_property
    def proof(self) -> str | None:
        """The proof as JSON text, which holds the game too. `check` verifies it. `None` under `fast=True`."""
        return self._verified.proof() if self.verified else None

    def explain(
        self, format: Format = "text", *, digits: int | None = None, full: bool = False, exercise: bool = False
    ) -> str:
        """The worked solution: the game, the answer, and why it is right.

        Args:
            format: `"latex"` and `"html"` are whole documents, `"svg"` is the picture alone, and `"smtlib"` is a script
                for which an SMT solver prints only `unsat`.
            digits: Decimals to show, correctly rounded.
            full: Whether to show long lists and long fractions whole.
            exercise: Whether to give only the game and the question, as a problem to hand out.
        """
        digits = self._digits if digits is None else digits
        return self._verified.explain({"format": format, "digits": digits, "full": full, "exercise": exercise})

    def policy(self) -> list[Decision]:
        """The proved move at every decision of a game on states, or of a tree."""
        # Python would search the new objects for cycles again and again, which takes as long as to make them.
        collects = gc.isenabled()
        gc.disable()
        try:
            return self._verified.policy(Decision)
        finally:
            if collects:
                gc.enable()

    def to_json(self) -> str:
        """The answer as the command prints it under `--json`."""
        return self._json

    def __str__(self) -> str:
        if isinstance(self._found, tuple):
            told = self._found[1]
        else:
            told = self._found.summary({"digits": self._digits}) + "\nProved: the checker has verified this answer."
        return f"The game is {self.game}.\n\n{told}".rstrip()

    def __repr__(self) -> str:
        parts = [f"{name}={_brief(self._raw[name])}" for name in _HEADLINES if name in self._raw]
        parts += [f"equilibria={len(self._raw['equilibria'])}"] if "equilibria" in self._raw else []
        parts += [f"{name}=False" for name in ("exact", "complete") if self._raw.get(name) is False]
        return f"<Result: {self.kind}, {'proved' if self.verified else 'unverified'}, {', '.join(parts)}>"

    def _repr_html_(self) -> str | None:
        return fragment(self.explain("html")) if self.verified else None

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(str(self))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Result):
            return NotImplemented
        if self._json != other._json or not self.verified:
            return self._found == other._found
        # Not by the proofs' text: one answer about one game can have several proofs.
        changes = json.loads(self._verified.diff(other._verified, {})[0])
        return not any(changes[sort]["count"] for sort in ("game", "value", "play"))

    def __hash__(self) -> int:
        return hash(self._json)

    def __reduce__(self) -> tuple[Any, ...]:
        if self.proof is None:
            return Result, (self._found, self._digits, self._game)
        return _checked, (self.proof, self._digits, self._state)


def _checked(proof: str, digits: int | None, state: str | None = None) -> Result:
    return Result(_native.check(proof, None, {"digits": digits, "chance_of": state}), digits, None, state)


def _game_in(result: Result) -> Game:
    return result.game


def _brief(field: object) -> str:
    text = str(field).replace("'", "")
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"
