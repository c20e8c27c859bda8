"""The parts of an answer, and how they are read from its JSON."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from numbers import Rational
from typing import Any, NamedTuple, cast

from . import _native
from ._types import Number


@dataclass(frozen=True)
class Enclosures:
    """Proved bounds `[low, high]` on each number of an answer that is not exact."""

    strategies: list[list[list[Fraction]]] | None
    """For each probability, if the answer has any."""
    payoffs: list[list[Fraction]]
    """For each player's payoff."""


@dataclass(frozen=True)
class ClosedForms:
    """The numbers of an irrational equilibrium as formulas, such as `(639 − √26497)/1256` or `(1 + 2t − t²)/5`."""

    strategies: list[list[str]]
    """Each player's probabilities."""
    payoffs: list[str]
    """Each player's expected payoff."""
    polynomial: str | None
    """The polynomial of which `t` is a root, unless the formulas need only a square root."""
    root_between: list[Fraction] | None
    """Two fractions between which that root lies."""


@dataclass(frozen=True)
class Equilibrium:
    """One entry of a list of equilibria."""

    strategies: list[list[Fraction]]
    """Each player's probabilities."""
    payoffs: list[Fraction]
    """Each player's expected payoff."""
    exact: bool = True
    """If not, the numbers above are the middles of `enclosures`."""
    enclosures: Enclosures | None = None
    """Proved bounds on numbers that are not exact."""
    closed_forms: ClosedForms | None = None
    """Formulas for irrational numbers, if the proof gives them."""
    subgame_perfect: bool | None = None
    """In a tree, whether it is an equilibrium of every subgame."""


@dataclass(frozen=True)
class Deviation:
    """In Greater Than, the first player's best reply to a fixed fraction."""

    call: int
    """Her first call."""
    value: Number
    """What she then expects."""


@dataclass(frozen=True)
class Removal:
    """A dominated strategy. Players and strategies count from 0."""

    player: int
    """Whose it is."""
    strategy: int
    """Its position."""
    by: dict[int, Fraction]
    """The mix that dominates it: a probability for each strategy that is played."""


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
    """Every move that is open to her, with the probability that she plays it."""

    @property
    def move(self) -> str | None:
        """The move that she makes for certain, or `None` if she mixes."""
        return next((label for label, probability in self.moves if probability == 1), None)


class _Reduced(NamedTuple):
    """`Fraction` takes any other `Rational` to be in lowest terms, and so skips a costly gcd."""

    numerator: int
    denominator: int


Rational.register(_Reduced)


def exact_number(text: str) -> Number:
    """A number of a proved answer, whose fractions are in lowest terms."""
    numer, _, denom = text.partition("/")
    try:
        return Fraction(cast(Rational, _Reduced(int(numer), int(denom or 1))))
    except ValueError:
        # It is infinite, a decimal, or past Python's limit on digits.
        return float(text) if text.endswith("inf") else _native.fraction(text)


def numbers(field: Any, number: Callable[[str], Number] = exact_number) -> Any:
    """Nested lists of strings as numbers, with `None` left as it is."""
    if isinstance(field, list):
        return [numbers(item, number) for item in field]
    return None if field is None else number(field)


def middles(bounds: Any) -> Any:
    """Nested lists with the middle of each `[low, high]`, which is closer than the decimal that JSON has."""
    if bounds and isinstance(bounds[0], Fraction):
        return (bounds[0] + bounds[1]) / 2
    return [middles(inner) for inner in bounds]


def enclosures(fields: dict[str, Any]) -> Enclosures | None:
    """Those of an answer, or of an entry of its list."""
    found = fields.get("enclosures")
    return Enclosures(numbers(found.get("strategies")), numbers(found["payoffs"])) if found else None


def closed_forms(fields: dict[str, Any]) -> ClosedForms | None:
    """Those of an answer, or of an entry of its list."""
    if not (found := fields.get("closed_forms")):
        return None
    root = numbers(found.get("root_between"))
    return ClosedForms(found["strategies"], found["payoffs"], found.get("polynomial"), root)


def equilibrium(fields: dict[str, Any]) -> Equilibrium:
    """An entry of a list of equilibria."""
    bounds = enclosures(fields)
    return Equilibrium(
        strategies=middles(bounds.strategies) if bounds and bounds.strategies else numbers(fields["strategies"]),
        payoffs=middles(bounds.payoffs) if bounds else numbers(fields["payoffs"]),
        exact=fields.get("exact", True),
        enclosures=bounds,
        closed_forms=closed_forms(fields),
        subgame_perfect=fields.get("subgame_perfect"),
    )


def removal(fields: dict[str, Any]) -> Removal:
    """An entry of a round of dominance."""
    mix = {entry["strategy"]: _native.fraction(entry["probability"]) for entry in fields["by"]}
    return Removal(fields["player"], fields["strategy"], mix)
