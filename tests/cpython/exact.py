"""Numbers without floats: `/` is exact, and a whole fraction is an integer."""

import fractions
import math
from collections.abc import Callable
from typing import Any


class Unmodelled(BaseException):
    """The language's definition does not fix the outcome, so the program is dropped."""


def has_float(value: Any, depth: int = 6) -> bool:
    if isinstance(value, (tuple, list)):
        return depth > 0 and any(has_float(item, depth - 1) for item in value)
    return isinstance(value, complex) or isinstance(value, float) and not math.isinf(value)


def normal(value: Any) -> Any:
    if type(value) is fractions.Fraction:
        return Fraction(value)
    if has_float(value):
        raise ArithmeticError("there are no floats")
    return tuple(map(normal, value)) if type(value) is tuple else value


class Fraction(fractions.Fraction):
    __module__ = "fractions"

    def __new__(cls, *args: Any, **named: Any) -> Any:
        value = super().__new__(cls, *args, **named)
        return int(value.numerator) if value.denominator == 1 else value

    def __format__(self, spec: str, /) -> str:
        if spec:
            raise Unmodelled  # Each of 3.11, 3.12 and 3.13 has its own answer.
        return str(self)


def normalising(method: Callable[..., Any]) -> Callable[..., Any]:
    return lambda *args, **named: normal(method(*args, **named))


BINARY = "add sub mul truediv floordiv mod divmod pow".split()
SPECIAL = [*BINARY, *(f"r{name}" for name in BINARY), "neg", "pos", "abs", "round"]
for name in [*(f"__{name}__" for name in SPECIAL), "limit_denominator"]:
    setattr(Fraction, name, normalising(getattr(fractions.Fraction, name)))


def divide(a: Any, b: Any) -> Any:
    return Fraction(a, b) if isinstance(a, int) and isinstance(b, int) else normal(a / b)


def power(base: Any, exp: Any, mod: Any = None) -> Any:
    if isinstance(exp, Fraction):
        raise ArithmeticError("there are no floats")
    if mod is None and isinstance(base, int) and isinstance(exp, int) and exp < 0:
        return Fraction(1, base**-exp)
    return normal(pow(base, exp, mod))
