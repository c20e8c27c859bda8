"""The parts of a parameter's range, and their ends."""

import math
from dataclasses import dataclass
from fractions import Fraction
from importlib import import_module
from numbers import Real
from typing import Any, Literal

from . import _native
from ._errors import InvalidInput, Unsupported
from ._fields import exact_number
from ._mathematics import latex, sympy_root
from ._types import Number, NumberLike


@dataclass(frozen=True, eq=False, repr=False)
class End:
    """A point of a range, or the value of an optimum. It may be irrational or infinite.

    It compares exactly with numbers, and `float` takes it.
    """

    text: str
    """Such as `12/7` or `(√5 − 1)/2`."""
    between: list[Number]
    """Two fractions less than 10**-20 apart, which are equal if it is rational; or an infinity twice."""
    polynomial: list[int] | None = None
    """If it is irrational, the coefficients from the constant term up of one whose only root `between` it is."""

    @classmethod
    def _from_json(cls, found: dict[str, Any]) -> "End":
        terms = [int(exact_number(term)) for term in found.get("polynomial", ())]
        return cls(found["text"], [exact_number(bound) for bound in found["between"]], terms or None)

    def to_sympy(self) -> Any:
        """As SymPy's exact number. `sympy.sympify` gives the same."""
        low, high = self.between
        if low == high:
            return import_module("sympy").sympify(low)
        if self.polynomial is None:
            raise Unsupported(f"only bounds are proved of {self}, as its polynomial would be too long: see `between`")
        return sympy_root(self.polynomial, Fraction(low))

    def _sympy_(self) -> Any:
        return self.to_sympy()

    def _order(self, other: NumberLike) -> int:
        """The sign of this less the other."""
        theirs = other if isinstance(other, End) else _end_at(other)
        (low, high), (their_low, their_high) = self.between, theirs.between
        if self == theirs:
            return 0
        if high <= their_low or their_high <= low:
            return -1 if high <= their_low else 1
        if self.polynomial is None or their_low != their_high:
            if low == high and theirs.polynomial is not None:
                return -theirs._order(self)
            raise Unsupported(f"{self} and {theirs} are too close for their bounds to tell their order")
        return -1 if self._has_root(low, their_low) else 1

    def _has_root(self, low: Number, high: Number) -> bool:
        terms = list(enumerate(self.polynomial or ()))
        first, second = (sum(term * x**power for power, term in terms) for x in (low, high))
        return low < high and first * second < 0

    @property
    def _brief(self) -> str:
        return self.text.partition(" (a root")[0]

    def __float__(self) -> float:
        return float(sum(self.between) / 2)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, End):
            return self.between == [other, other] if isinstance(other, Real) else NotImplemented
        if self.polynomial is None or self.polynomial != other.polynomial:
            return (self.between, self.polynomial) == (other.between, other.polynomial)
        # Two proofs may bound one root differently.
        return self._has_root(max(self.between[0], other.between[0]), min(self.between[1], other.between[1]))

    def __hash__(self) -> int:
        return hash(self.between[0] if self.polynomial is None else tuple(self.polynomial))

    def __lt__(self, other: NumberLike) -> bool:
        return self._order(other) < 0

    def __le__(self, other: NumberLike) -> bool:
        return self._order(other) <= 0

    def __gt__(self, other: NumberLike) -> bool:
        return self._order(other) > 0

    def __ge__(self, other: NumberLike) -> bool:
        return self._order(other) >= 0

    def __format__(self, spec: str) -> str:
        return format(self.text, spec)

    def __repr__(self) -> str:
        return self.text

    def _repr_latex_(self) -> str:
        return f"$\\displaystyle {latex(self._brief)}$"


def _end_at(point: NumberLike) -> End:
    if isinstance(point, float) and math.isinf(point):
        return End(str(point), [point, point])
    given = _native.Formula.of_number(point)
    number = None if given is None else given.constant()
    if given is None or number is None:
        raise InvalidInput(f"an end is compared with numbers, not with a value of type {type(point).__name__}")
    return End(given.textbook(), [number, number])


def rational(point: NumberLike) -> NumberLike:
    """An end as the fraction that it is, and anything else as it stands."""
    if not isinstance(point, End):
        return point
    low, high = point.between
    if low != high or isinstance(low, float):
        raise Unsupported(f"{point} is no fraction: take a number beside it, or compute with its to_sympy()")
    return low


class Interval:
    """A part of a parameter's range, which is one point if its ends are equal. `x in interval` is exact."""

    def __init__(self, found: dict[str, Any]) -> None:
        self._ends, self._closed = [End._from_json(found[end]) for end in ("from", "to")], list(found["closed"])

    @classmethod
    def _from_json(cls, found: dict[str, Any]) -> "Interval":
        return Interval(found)

    @property
    def from_(self) -> End:
        """The lower end. `getattr(interval, "from")` is the same."""
        return self._ends[0]

    @property
    def to(self) -> End:
        """The upper end."""
        return self._ends[1]

    @property
    def closed(self) -> list[bool]:
        """Whether each end belongs to it."""
        return self._closed

    def __contains__(self, point: NumberLike) -> bool:
        is_above = self.from_ <= point if self.closed[0] else self.from_ < point
        return is_above and (self.to >= point if self.closed[1] else self.to > point)

    def __eq__(self, other: object) -> bool:
        if type(other) is not type(self):
            return NotImplemented
        return self._key() == other._key()

    def _key(self) -> object:
        return self._ends, self._closed

    def __repr__(self) -> str:
        return f"{'(['[self.closed[0]]}{self.from_._brief}, {self.to._brief}{')]'[self.closed[1]]}"


# The JSON's name is a keyword of Python.
setattr(Interval, "from", Interval.from_)


@dataclass(frozen=True)
class Optimum:
    """Where the value, or the chance of a state, is greatest or least."""

    aim: Literal["max", "min"]
    """Which of the two."""
    at: End
    """The least such place."""
    value: End
    """The value there."""
    attained: bool
    """False if the value is only approached, as the parameter tends to `at`."""

    @classmethod
    def _from_json(cls, found: dict[str, Any]) -> "Optimum":
        return cls(found["aim"], End._from_json(found["at"]), End._from_json(found["value"]), found["attained"])
