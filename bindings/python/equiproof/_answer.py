"""The fields of an answer, as attributes. Each is converted from the JSON when it is first read."""

import json
from fractions import Fraction
from functools import cached_property
from typing import Any, cast

from . import _fields
from ._fields import ClosedForms, Deviation, Enclosures, Equilibrium, Removal
from ._types import Number


class Answer:
    """The attributes of a `Result`."""

    def __init__(self, text: str) -> None:
        self._json = text

    @cached_property
    def _raw(self) -> dict[str, Any]:
        return dict(json.loads(self._json))

    def _numbers(self, field: Any) -> Any:
        return _fields.numbers(field, _fields.exact_number if self.verified else float)

    @cached_property
    def kind(self) -> str:
        """`hagar`, `pirates`, `greater-than`, `matrix` (constant-sum), `bimatrix`, `table`, `tree` or `states`."""
        return str(self._raw["kind"])

    @cached_property
    def verified(self) -> bool:
        """Whether the checker has accepted a proof of this answer. Only `fast=True` gives one without."""
        return bool(self._raw["verified"])

    @cached_property
    def concept(self) -> str:
        """The solution concept."""
        return str(self._raw.get("concept", "nash"))

    @cached_property
    def value(self) -> Number | None:
        """The first player's payoff, in a puzzle or a constant-sum game."""
        if "value" in self._raw and self.enclosures and self.payoffs:
            return self.payoffs[0]
        return cast("Number | None", self._numbers(self._raw.get("value")))

    @cached_property
    def payoffs(self) -> list[Number] | None:
        """Each player's expected payoff; in Greater Than, each seat's."""
        bounds = self.enclosures and self.enclosures.payoffs
        found = _fields.middles(bounds) if bounds else self._numbers(self._raw.get("payoffs"))
        return cast("list[Number] | None", found)

    @cached_property
    def strategies(self) -> list[list[Number]] | None:
        """Each player's probabilities. Hagar: attack, then guard. Trees: by information set, then action."""
        bounds = self.enclosures and self.enclosures.strategies
        found = _fields.middles(bounds) if bounds else self._numbers(self._raw.get("strategies"))
        return cast("list[list[Number]] | None", found)

    @cached_property
    def labels(self) -> list[list[str]] | None:
        """The name of each entry of `strategies`, if the game gives names."""
        return self._raw.get("labels")

    @cached_property
    def exact(self) -> bool:
        """Whether the numbers are exact. If a proved answer's are not, they are the middles of `enclosures`."""
        return bool(self._raw.get("exact", self.verified))

    @cached_property
    def enclosures(self) -> Enclosures | None:
        """Proved bounds on an answer that is irrational, or was asked for `within` a width."""
        return _fields.enclosures(self._raw)

    @cached_property
    def closed_forms(self) -> ClosedForms | None:
        """Formulas for an irrational equilibrium, if the proof gives them."""
        return _fields.closed_forms(self._raw)

    @cached_property
    def interval(self) -> list[Number] | None:
        """Two numbers that enclose the value under `within`, or the best fraction under `one_lap`."""
        return cast("list[Number] | None", self._numbers(self._raw.get("interval")))

    @cached_property
    def unique(self) -> bool | None:
        """Whether there is no other equilibrium, or no other best offer, where the proof tells."""
        return self._raw.get("unique")

    @cached_property
    def equilibria(self) -> list[Equilibrium] | None:
        """With `all=True`, the extreme equilibria; for the concept `pure`, the pure ones."""
        found = self._raw.get("equilibria")
        return None if found is None else list(map(_fields.equilibrium, found))

    @cached_property
    def complete(self) -> bool | None:
        """Whether `equilibria` is proved to lack none."""
        return self._raw.get("complete")

    @cached_property
    def unresolved(self) -> list[list[list[list[Fraction]]]] | None:
        """Boxes that hold every equilibrium which a partial list lacks, as bounds on each probability."""
        return cast("list[list[list[list[Fraction]]]] | None", self._numbers(self._raw.get("unresolved")))

    @cached_property
    def shares(self) -> list[Number | None] | None:
        """Each pirate's coins, most senior first; `None` for one who goes overboard."""
        return cast("list[Number | None] | None", self._numbers(self._raw.get("shares")))

    @cached_property
    def votes(self) -> list[bool] | None:
        """Whether each pirate votes for the `offer`."""
        return self._raw.get("votes")

    @cached_property
    def passes(self) -> bool | None:
        """Whether the `offer` passes."""
        return self._raw.get("passes")

    @cached_property
    def could_keep(self) -> Number | None:
        """The most that the proposer can keep with any offer that passes."""
        return cast("Number | None", self._numbers(self._raw.get("could_keep")))

    @cached_property
    def first_call(self) -> int | None:
        """Greater Than: the first player's first call."""
        return self._raw.get("first_call")

    @cached_property
    def best_calls(self) -> list[int] | None:
        """Greater Than: entry `c` is the best call after a call of `c`."""
        return self._raw.get("best_calls")

    @cached_property
    def scores(self) -> list[int] | None:
        """Greater Than: each seat's points in the given round."""
        return self._raw.get("scores")

    @cached_property
    def deviation(self) -> Deviation | None:
        """Greater Than: the first player's best reply to the given `fraction`."""
        found = self._raw.get("deviation")
        return Deviation(found["call"], self._numbers(found["value"])) if found else None

    @cached_property
    def survivors(self) -> list[list[int]] | None:
        """Dominance: each player's strategies that are left, as positions from 0."""
        return self._raw.get("survivors")

    @cached_property
    def rounds(self) -> list[list[Removal]] | None:
        """Dominance: what each round removed, and why."""
        found = self._raw.get("rounds")
        return None if found is None else [list(map(_fields.removal, it)) for it in found]

    @cached_property
    def weights(self) -> list[Fraction] | None:
        """Correlated: the weight of each player's payoff in the sum that is largest."""
        return cast("list[Fraction] | None", self._numbers(self._raw.get("weights")))

    @cached_property
    def distribution(self) -> list[Any] | None:
        """Correlated: the probability of each cell, nested by player with the first outermost."""
        return cast("list[Any] | None", self._numbers(self._raw.get("distribution")))

    @cached_property
    def leader(self) -> int | None:
        """Commitment: who announces, as a position from 0 in `strategies`."""
        return self._raw.get("leader")

    @cached_property
    def pure_commitment(self) -> Equilibrium | None:
        """Commitment: the outcome if the leader can announce only a pure strategy."""
        found = self._raw.get("pure_commitment")
        return _fields.equilibrium(found) if found else None

    @cached_property
    def subgame_perfect(self) -> bool | None:
        """Trees: `True` if the strategies are proved to be an equilibrium of every subgame."""
        return self._raw.get("subgame_perfect")

    @cached_property
    def beliefs(self) -> list[list[Fraction]] | None:
        """Sequential: each player's beliefs, by information set and then by node."""
        return cast("list[list[Fraction]] | None", self._numbers(self._raw.get("beliefs")))

    @cached_property
    def strategic_form(self) -> bool:
        """Whether the answer is about a tree's table of plans."""
        return bool(self._raw.get("strategic_form", False))

    @cached_property
    def chance_rounded(self) -> bool:
        """Whether the game's chances are simple fractions taken for rounded decimals."""
        return bool(self._raw.get("chance_rounded", False))
