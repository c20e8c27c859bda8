"""Other solvers' answers, written as the text that `audit` reads."""

import json
import os
from collections.abc import Iterator, Mapping
from numbers import Number
from typing import Any

from . import _native
from ._arrays import is_array, items
from ._errors import InvalidInput
from ._fields import Equilibrium
from ._files import text_of
from ._result import Result
from ._types import is_from

_MOST_DEPTH = 20


def written(claims: Any) -> str:
    """Text stays as it is. Anything else becomes a Python literal, with the digits that printing would drop."""
    return text_of(claims, "a claim") if isinstance(claims, str | bytes | os.PathLike) else _literal(claims, 0)


def _literal(value: Any, depth: int) -> str:
    if depth > _MOST_DEPTH:
        raise InvalidInput("the claims are nested too deeply")
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False)
    if isinstance(value, Number):
        numer, _, denom = _native.spell(value).partition("/")
        return f"Fraction({numer}, {denom})" if denom else numer
    value = _unwrapped(value)
    if isinstance(value, Mapping):
        pairs = (f"{_literal(key, depth + 1)}: {_literal(it, depth + 1)}" for key, it in value.items())
        return f"{{{', '.join(pairs)}}}"
    found = items(value)
    if found is None:
        raise InvalidInput(f"a value of type {type(value).__name__} is not a profile, nor a part of one")
    if is_array(value) and getattr(value.dtype, "kind", "") == "f" and len(value.shape) == 1:
        found = list(value.__array__())
    inner = ", ".join(_literal(item, depth + 1) for item in found)
    return f"({inner})" if isinstance(value, tuple) and len(value) > 1 else f"[{inner}]"


def _unwrapped(value: Any) -> Any:
    """The profiles that a solver's own type holds."""
    if isinstance(value, Result | Equilibrium):
        return getattr(value, "equilibria", None) or value.strategies
    if is_from(value, "pygambit", "MixedStrategyProfile") or is_from(value, "pygambit", "MixedBehaviorProfile"):
        return [list(_probabilities(value[player])) for player in value.game.players]
    if type(value).__module__.startswith("pygambit") and hasattr(value, "equilibria"):
        return list(value.equilibria)
    if type(value).__module__.startswith("pygambit") and hasattr(value, "equilibrium"):
        return [] if value.equilibrium is None else [value.equilibrium]
    if is_from(value, "pyspiel", "TabularPolicy"):
        return value.policy_table()
    if is_from(value, "open_spiel", "Policy"):
        return (value if hasattr(value, "to_dict") else value.to_tabular()).to_dict()
    return value


def _probabilities(mix: Any) -> Iterator[Any]:
    """Those of a part of pygambit's profile, which lists pairs of a key and a number or a smaller part."""
    for _, inner in mix:
        yield from [inner] if isinstance(inner, Number) else _probabilities(inner)
