"""An answer, with its proof."""

import gc
import json
from collections.abc import Callable
from fractions import Fraction
from functools import cached_property, partial
from typing import Any

from . import _native
from ._answer import Answer
from ._decision import Decision
from ._errors import Unsupported
from ._fields import reduced
from ._game import Game
from ._intervals import rational
from ._notebook import fragment
from ._pieces import Piece
from ._types import Format, Number, NumberLike


class Result(Answer[Fraction]):
    """What `solve` found, or what `check` verified.

    Its attributes are the fields of the command's JSON, and one that does not apply is `None`. Numbers are `Fraction`s.
    `print` shows the answer, and a notebook the worked solution. It is pickled as its proof, which is checked again.
    """

    def __init__(
        self, found: _native.Verified | tuple[str, str], digits: int | None, game: Game | None, state: str | None = None
    ) -> None:
        self._json = found[0] if isinstance(found, tuple) else found.answer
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

    @cached_property
    def pieces(self) -> list[Piece] | None:
        """Games with a parameter: the answer on each part of the range, in rising order."""
        return None if self.parameter is None else [Piece(found, self.parameter) for found in self._raw["pieces"]]

    @cached_property
    def values(self) -> Any:
        """Games on states: what play is worth from each state on. It is a list for `mdp`, and else a dict by name.

        Where only bounds are proved it is their middle, or `None` if one is infinite: see `value_bounds`. In a game
        without a value, each state has a list with every player's payoff.
        """
        return self._by_state(lambda it: it if not isinstance(it, tuple) else _middle(*it))

    @cached_property
    def value_bounds(self) -> Any:
        """As `values`, but a proved `(low, high)` for each state. The two are equal where its value is exact."""
        return self._by_state(lambda it: it if isinstance(it, tuple) else (it, it))

    @cached_property
    def actions(self) -> list[int] | None:
        """For `mdp`, a best action in each state. With a horizon it is the first action, when all steps are left."""
        if self.kind != "states" or (states := self.game._native.numbered_states()) is None:
            return None
        moves = dict(self._verified.moves())
        return [int(moves[str(state)]) for state in range(states)]

    def _by_state(self, convert: Callable[[Any], Any]) -> Any:
        if self.kind != "states":
            return None
        values = {name: convert(value) for name, value in self._proved_values}
        if len(values) < len(self._proved_values):
            raise Unsupported("two states have the same name, so their values cannot be given by name")
        states = self.game._native.numbered_states()
        return values if states is None else [values[str(state)] for state in range(states)]

    @cached_property
    def _proved_values(self) -> list[tuple[str, Any]]:
        return self._verified.values(reduced)

    def at(self, point: NumberLike) -> "Result":
        """The ordinary result, with a proof of its own, where the parameter is this number."""
        found = self._verified.at(rational(point), {"digits": self._digits, "chance_of": self._state})
        return Result(found, self._digits, None, self._state)

    def explain(
        self, format: Format = "text", *, digits: int | None = None, full: bool = False, exercise: bool = False
    ) -> str:
        """The worked solution: the game, the answer, and why it is right.

        Args:
            format: `"latex"` and `"html"` are whole documents, `"svg"` is the picture alone, and `"smtlib"` is a script
                for which an SMT solver prints only `unsat`.
            digits: Decimals to show, correctly rounded.
            full: Whether to show long lists and long fractions whole, and the appendix of cases.
            exercise: Whether to give only the game and the question, as a problem to hand out.
        """
        digits = self._digits if digits is None else digits
        return self._verified.explain({"format": format, "digits": digits, "full": full, "exercise": exercise})

    def policy(self) -> list[Decision]:
        """The proved move at every decision of a game on states, or of a tree."""
        if self.parameter is not None:
            raise Unsupported("the moves depend on the parameter: see each piece's `policies`, or .at(…).policy()")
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
        parts = [self.kind, "proved" if self.verified else "unverified", *self._headlines()]
        if self.pieces is not None:
            parts += [f"parameter={self.parameter}", f"pieces={len(self.pieces)}"]
            parts += [] if self.discounts is None else [f"discounts={self.discounts}"]
        return f"<Result: {', '.join(parts)}>"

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
        aim = () if self._state is None or self.optimum is None else (self.optimum.aim,)
        return _checked, (self.proof, self._digits, self._state, *aim)


def _middle(low: Number, high: Number) -> Fraction | None:
    return (low + high) / 2 if isinstance(low, Fraction) and isinstance(high, Fraction) else None


def _checked(proof: str, digits: int | None, state: str | None = None, optimum: str | None = None) -> Result:
    keywords = {"digits": digits, "chance_of": state, "optimum": optimum}
    return Result(_native.check(proof, None, keywords), digits, None, state)


def _game_in(result: Result) -> Game:
    return result.game
