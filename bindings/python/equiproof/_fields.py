"""Reads the fields of an answer from its JSON, each as its declared type."""

import dataclasses
import json
from collections.abc import Callable
from fractions import Fraction
from functools import cache, cached_property, partial
from numbers import Rational
from types import UnionType
from typing import Any, NamedTuple, TypeAlias, Union, cast, get_args, get_origin

from . import _native
from ._types import Exact, Number

_ReadNumber: TypeAlias = Callable[[str], Any]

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
    "holds",
)
_LONGEST = 60


class JsonFields:
    """The JSON of an answer."""

    _json: str

    @cached_property
    def _raw(self) -> dict[str, Any]:
        return dict(json.loads(self._json))

    def _reads_numbers(self) -> _ReadNumber:
        # Long lists mostly repeat a few numbers, and a Fraction is slow to make.
        return cache(exact_number) if self._raw["verified"] else float

    def _read(self, name: str, hint: object, default: object = None) -> Any:
        return _field(self._raw, name, reader(hint, self._reads_numbers())) if name in self._raw else default

    def _shown(self, name: str) -> object:
        return self._raw[name]

    def _headlines(self) -> list[str]:
        """The main fields, for a `repr`."""
        parts = [f"{name}={_brief(self._shown(name))}" for name in _HEADLINES if name in self._raw]
        parts += [f"equilibria={len(self._raw['equilibria'])}"] if "equilibria" in self._raw else []
        return parts + [f"{name}=False" for name in ("exact", "complete") if self._raw.get(name) is False]


def _brief(field: object) -> str:
    text = str(field).replace("'", "")
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST]}…"


class _Reduced(NamedTuple):
    """`Fraction` takes any other `Rational` to be in lowest terms, and so skips a costly gcd."""

    numerator: int
    denominator: int


Rational.register(_Reduced)


def reduced(numerator: int, denominator: int) -> Fraction:
    """The fraction of two integers that have no common factor."""
    return Fraction(cast(Rational, _Reduced(numerator, denominator)))


def exact_number(text: str) -> Number:
    """A number of a proved answer, whose fractions are in lowest terms."""
    numer, _, denom = text.partition("/")
    try:
        return reduced(int(numer), int(denom or 1))
    except ValueError:
        # It is infinite, a decimal, or past Python's limit on digits.
        return float(text) if text.endswith("inf") else _native.fraction(text)


def numbers(field: Any, number: _ReadNumber = exact_number) -> Any:
    """Nested lists of strings as numbers, with `None` left as it is."""
    if isinstance(field, list):
        return [numbers(item, number) for item in field]
    return None if field is None else number(field)


def reader(hint: Any, number: _ReadNumber) -> Callable[[Any], Any]:
    """The function that turns a piece of JSON into this type. `Any` stands for numbers in lists of any depth."""
    origin, arguments = get_origin(hint), get_args(hint)
    if origin in (Union, UnionType):
        first = reader(arguments[0], number)
        return lambda found: None if found is None else first(found)
    if origin is list:
        entry = reader(arguments[0], number)
        return lambda found: list(map(entry, found))
    if origin is tuple:
        parts = [reader(argument, number) for argument in arguments]
        return lambda found: tuple(read(part) for read, part in zip(parts, found, strict=True))
    if origin is dict:
        # JSON has a list of objects, each with a key and then its value.
        read = reader(arguments[1], number)
        return lambda found: {key: read(value) for key, value in map(dict.values, found)}
    hint = origin or hint
    if hasattr(hint, "_from_json"):
        return cast(Callable[[Any], Any], hint._from_json)
    if isinstance(hint, type) and dataclasses.is_dataclass(hint):
        return partial(_record, hint, {field.name: reader(field.type, number) for field in dataclasses.fields(hint)})
    if hint is Any:
        return partial(numbers, number=number)
    return number if hint in (Fraction, Exact) else cast(type, hint)


def _record(record: type[Any], readers: dict[str, Callable[[Any], Any]], found: dict[str, Any]) -> Any:
    """A dataclass from an object. A field that is left out has its default, or else `None`."""
    defaults = {name: getattr(record, name, None) for name in readers}
    return record(**defaults | {name: _field(found, name, read) for name, read in readers.items() if name in found})


def _field(fields: dict[str, Any], name: str, read: Callable[[Any], Any]) -> Any:
    """A number that has bounds is their middle, which is closer than the decimal that JSON has."""
    enclosures = fields.get("enclosures", {})
    bounds = enclosures["payoffs"][0] if enclosures and name == "value" else enclosures.get(name)
    return _middles(numbers(bounds)) if bounds else read(fields[name])


def _middles(bounds: Any) -> Any:
    """Nested lists with the middle of each `[low, high]`."""
    if bounds and isinstance(bounds[0], Fraction):
        return (bounds[0] + bounds[1]) / 2
    return [_middles(inner) for inner in bounds]
