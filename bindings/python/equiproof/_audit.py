"""A second opinion on another solver's equilibria."""

import json
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from . import _inputs, _native
from ._claims import written
from ._errors import Unsupported
from ._fields import numbers
from ._game import Game
from ._notebook import fragment
from ._types import Format, GameLike, NumberLike


@dataclass(frozen=True)
class Switch:
    """A move that a deviating player makes for certain."""

    index: int
    """Its position in her list of probabilities."""
    action: str
    """The label of the strategy or the action, or else its number from 1."""
    information_set: str | None
    """In a tree, where she makes it."""


@dataclass(frozen=True)
class Nearby:
    """An exact equilibrium next to a rounded claim. The checker has accepted its proof."""

    strategies: list[list[Fraction]]
    """Each player's probabilities."""
    payoffs: list[Fraction]
    """Each player's expected payoff."""
    distance: Fraction
    """The most by which a probability differs from the claim's."""


@dataclass(frozen=True)
class Claim:
    """What holds of one profile. If it has an `error`, it is no equilibrium and has no numbers."""

    line: int
    """Where it stands in a text of claims, counted from 1."""
    error: str | None
    """Why it is not a profile of the game."""
    equilibrium: bool
    """Whether no regret is above the tolerance."""
    exact: bool
    """Whether every regret is 0."""
    regrets: list[Fraction] | None
    """How much more each player could get by changing alone."""
    nash_conv: Fraction | None
    """The sum of the regrets."""
    payoffs: list[Fraction] | None
    """Each player's expected payoff."""
    deviations: list[list[Switch]]
    """For each player, the changes that earn her regret."""
    strategic_form: bool
    """Whether it was read over the plans of a tree's reduced strategic form."""
    ambiguous: bool
    """Whether it was read by information set, and would have other payoffs or regrets over plans."""
    adjustments: list[str]
    """What was done to make rounded probabilities a profile."""
    misstatements: list[str]
    """The payoffs that it states wrongly, which fail it."""
    nearby: Nearby | None
    """An exact equilibrium next to it, if it is rounded and one was found."""


@dataclass(frozen=True)
class Audit:
    """The findings on all the claims. It is true if they pass. `print` shows them, and a notebook the working."""

    passes: bool
    """Whether every claim is an equilibrium, with the payoffs that it states, within the tolerance."""
    tolerance: Fraction
    """The largest regret that passes."""
    claims: list[Claim]
    """In the order in which they were given."""
    skipped_lines: list[int]
    """The lines of a text that are neither claims nor comments, such as a solver's banner."""
    _summary: str = field(repr=False, compare=False)
    _given: tuple[Game, str, dict[str, Any]] | None = field(default=None, repr=False, compare=False)

    def explain(
        self, format: Format = "text", *, digits: int | None = None, full: bool = False, exercise: bool = False
    ) -> str:
        """The worked solution: the game, each claim's verdict, and who gains by which deviation.

        The arguments are as for `Result.explain`, but an audit has no `"smtlib"`.
        """
        if self._given is None:
            raise Unsupported("this audit was stored without its game: audit the claims again")
        game, claims, keywords = self._given
        digits = keywords["digits"] if digits is None else digits
        style = {"format": format, "digits": digits, "full": full, "exercise": exercise}
        return _native.explain_claims(game._native, claims, _states(game), keywords | style)

    def _repr_html_(self) -> str | None:
        return fragment(self.explain("html")) if self._given else None

    def __bool__(self) -> bool:
        return self.passes

    def __str__(self) -> str:
        return self._summary


def audit(
    game: GameLike,
    claims: object,
    *,
    tolerance: NumberLike = 0,
    strategic_form: bool = False,
    digits: int | None = None,
) -> Audit:
    """Finds the exact regret of each profile that another solver gave for a table or a tree.

    >>> audit([[2, -1], [-1, 1]], [[0.5, 0.5], [0.4, 0.6]]).claims[0].regrets
    [Fraction(0, 1), Fraction(1, 5)]

    Args:
        game: Anything that `equiproof.game` takes.
        claims: A profile or several: a list of probabilities for each player, what a solver of Nashpy or pygambit
            returns, or a policy of OpenSpiel. Or the text that a solver printed, or a `pathlib.Path` to it.
            Dicts, Series, frames and results are matched with the game by their labels.
        tolerance: Lets a claim pass if no player can gain more than this.
        strategic_form: Whether every claim about a tree is over the plans of its reduced strategic form.
        digits: The decimals to show.

    Raises:
        InvalidInput: If there is no claim at all. A malformed one among them has an `error` instead.
    """
    keywords = {"tolerance": tolerance, "strategic_form": strategic_form, "digits": digits}
    taken = _inputs.table_or_tree(game)
    given = written(claims, taken)
    text, summary = _native.judge_claims(taken._native, given, _states(taken), keywords)
    fields = json.loads(text)
    return Audit(
        passes=fields["passes"],
        tolerance=numbers(fields["tolerance"]),
        claims=[_claim(claim) for claim in fields["claims"]],
        skipped_lines=fields.get("skipped_lines", []),
        _summary=summary.rstrip(),
        _given=(taken, given, keywords),
    )


def _states(game: Game) -> Any:
    return game._spiel.states if game._spiel else []


def _claim(fields: dict[str, Any]) -> Claim:
    near = fields.get("nearby")
    return Claim(
        line=fields["line"],
        error=fields.get("error"),
        equilibrium=fields.get("equilibrium", False),
        exact=fields.get("exact", False),
        regrets=numbers(fields.get("regrets")),
        nash_conv=numbers(fields.get("nash_conv")),
        payoffs=numbers(fields.get("payoffs")),
        deviations=[[_switch(switch) for switch in own] for own in fields.get("deviations", [])],
        strategic_form=fields.get("strategic_form", False),
        ambiguous=fields.get("ambiguous", False),
        adjustments=fields.get("adjustments", []),
        misstatements=fields.get("misstatements", []),
        nearby=near and Nearby(numbers(near["strategies"]), numbers(near["payoffs"]), numbers(near["distance"])),
    )


def _switch(fields: dict[str, Any]) -> Switch:
    return Switch(fields["index"], fields["action"], fields.get("information_set"))
