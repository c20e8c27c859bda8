"""The types that signatures share."""

import os
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import TYPE_CHECKING, Any, Literal, SupportsFloat, TypeAlias

# The type of an answer's numbers: `Fraction`, or in a piece `Formula`. Python takes a default only from 3.13 on.
if TYPE_CHECKING:
    from typing_extensions import TypeVar

    Exact = TypeVar("Exact", default=Fraction)
else:
    from typing import TypeVar

    Exact = TypeVar("Exact")

NumberLike: TypeAlias = int | float | Fraction | Decimal | str | SupportsFloat
"""Any number. A string is written as `-3`, `2/7` or `1e-30`.

A whole float below 2**63 is that integer, and any other float means the decimal that it prints as.
"""

Number: TypeAlias = Fraction | float
"""A `Fraction`. It is a float only if it is infinite, or comes from `fast=True`."""

GameLike: TypeAlias = Any
"""What `game` takes. The libraries whose games it takes need not be installed, so their types cannot be named."""

TableLike: TypeAlias = Iterable[Any]
"""Nested lists, a numpy array or a pandas frame."""

FileName: TypeAlias = str | os.PathLike[str]

Format: TypeAlias = Literal["text", "markdown", "latex", "html", "svg", "smtlib"]

Concept: TypeAlias = Literal[
    "nash",
    "pure",
    "dominance",
    "weak-dominance",
    "maximin",
    "correlated",
    "coarse-correlated",
    "commitment",
    "subgame-perfect",
    "sequential",
]


def is_from(value: object, package: str, name: str) -> bool:
    """Whether the value is an instance of a class of that name in that package, which is not imported to tell."""
    return any(it.__name__ == name and it.__module__.partition(".")[0] == package for it in type(value).__mro__)
