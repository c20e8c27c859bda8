"""A parameter, and the formulas that are computed from it."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import Any, overload

from . import _native
from ._errors import InvalidInput
from ._intervals import rational
from ._mathematics import latex, sympy_quotient
from ._types import NumberLike

_LARGEST_EXPONENT = 2**63 - 1


def parameter(name: str, low: NumberLike | None = None, high: NumberLike | None = None) -> "Formula":
    """A letter for every real number from `low` to `high`. A game that holds it is solved for all of them at once.

    >>> from equiproof import solve
    >>> q = parameter("q", 0, 1)
    >>> solve([[q, 0], [0, 1 - q]]).pieces[0].value
    q − q²

    Args:
        name: A letter, or a short word.
        low: The least value. `None` or `-math.inf` is no bound.
        high: The greatest value. An end at which the game is not valid, such as a discount of 1, is left out.
    """
    if not isinstance(name, str):
        raise InvalidInput(f"the name of a parameter is a string, not a value of type {type(name).__name__}")
    # The name is judged first, so that it cannot be taken for a part of the range.
    _native.Formula("0", name, None)
    return Formula(_native.Formula(name, name, (f"{name}={_end(low, '-inf')}..{_end(high, 'inf')}", [True, True])))


def _end(end: NumberLike | None, unbounded: str) -> str:
    if end is None or str(end).lower().lstrip("+-") in ("inf", "infinity"):
        return unbounded if end is None else str(end)
    number = _native.Formula.of_number(end)
    if number is None or isinstance(end, Formula):
        raise InvalidInput(f"an end of a range is a number or None, not a value of type {type(end).__name__}")
    return number.python()


def _operand(value: object) -> _native.Formula | None:
    if isinstance(value, Formula):
        return value._native
    return None if isinstance(value, str) else _native.Formula.of_number(value)


_Operation = Callable[[_native.Formula, _native.Formula], _native.Formula]


def _operator(operate: _Operation, is_reflected: bool = False) -> Callable[["Formula", NumberLike], "Formula"]:
    def method(self: "Formula", other: NumberLike) -> Any:
        theirs = _operand(other)
        if theirs is None:
            return NotImplemented
        return Formula(operate(theirs, self._native) if is_reflected else operate(self._native, theirs))

    return method


def _comparison(less: bool, equal: bool, greater: bool) -> Callable[["Formula", NumberLike], bool]:
    def method(self: "Formula", other: NumberLike) -> Any:
        if isinstance(other, float) and not math.isfinite(other):
            return not math.isnan(other) and (less if other > 0 else greater)
        theirs = _operand(other)
        return NotImplemented if theirs is None else self._native.compare([less, equal, greater], theirs)

    return method


_is_equal_throughout = _comparison(False, True, False)


class Formula:
    """A quotient of two polynomials in a parameter, which may be a constant. `f(x)` is its exact value at `x`.

    It has `+`, `-`, `*`, `/` and whole powers. One that is computed from a `parameter` has that range: a comparison,
    `==` too, gives the outcome that it has throughout, and raises if there is none. So it cannot be hashed.

    One from an answer has no range, and `==` says whether the other side is the same formula.
    """

    __slots__ = ("_native",)

    def __init__(self, native: _native.Formula) -> None:
        if not isinstance(native, _native.Formula):
            raise TypeError("a Formula is computed from equiproof.parameter(…), not made by its constructor")
        self._native = native

    @property
    def parameter(self) -> str:
        """The parameter's name."""
        return self._native.name()

    @property
    def constant(self) -> Fraction | None:
        """The number, if it does not depend on the parameter."""
        return self._native.constant()

    @property
    def coefficients(self) -> list[list[int]]:
        """Those of the numerator and of the denominator, each from the constant term up."""
        return self._native.coefficients()

    @overload
    def at(self, point: "Formula") -> "Formula": ...  # type: ignore[overload-overlap]
    @overload
    def at(self, point: NumberLike) -> Fraction: ...
    def at(self, point: NumberLike) -> "Fraction | Formula":
        """The exact value where the parameter is this number, or the formula with another put in for it."""
        if isinstance(point, Formula):
            numer, denom = (_horner(terms, point) for terms in self.coefficients)
            return numer / denom
        value = self._native.at(rational(point))
        if value is None:
            raise InvalidInput(f"{self} divides by zero at {self.parameter} = {point}")
        return value

    __call__ = at

    def to_python(self) -> str:
        """In Python's syntax, as the JSON of an answer has it."""
        return self._native.python()

    def to_latex(self) -> str:
        """As LaTeX, without dollar signs."""
        return latex(str(self), self.parameter)

    def to_sympy(self) -> Any:
        """As SymPy's expression in `Symbol(name)`. `sympy.sympify` gives the same."""
        return sympy_quotient(self.coefficients, self.parameter)

    def _sympy_(self) -> Any:
        return self.to_sympy()

    def _repr_latex_(self) -> str:
        return f"$\\displaystyle {self.to_latex()}$"

    def __repr__(self) -> str:
        return self._native.textbook()

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    __add__ = __radd__ = _operator(_native.Formula.plus)
    __mul__ = __rmul__ = _operator(_native.Formula.times)
    __sub__ = _operator(_native.Formula.minus)
    __rsub__ = _operator(_native.Formula.minus, is_reflected=True)
    __truediv__ = _operator(_native.Formula.over)
    __rtruediv__ = _operator(_native.Formula.over, is_reflected=True)
    __lt__ = _comparison(True, False, False)
    __le__ = _comparison(True, True, False)
    __gt__ = _comparison(False, False, True)
    __ge__ = _comparison(False, True, True)

    def __pow__(self, exponent: NumberLike) -> "Formula":
        theirs = _operand(exponent)
        if theirs is None:
            return NotImplemented
        whole = theirs.constant()
        if whole is None or whole.denominator != 1 or abs(whole) > _LARGEST_EXPONENT:
            raise InvalidInput("the exponent of a formula is a small whole number")
        # The exponent may have divided by zero at an end.
        return Formula(self._native.power(int(whole)).plus(theirs.minus(theirs)))

    def __neg__(self) -> "Formula":
        return 0 - self

    def __pos__(self) -> "Formula":
        return self

    def __abs__(self) -> "Formula":
        try:
            if self <= 0:
                return -self
        except InvalidInput:
            # It may only touch zero.
            pass
        return self if self >= 0 else -self

    def __eq__(self, other: Any) -> Any:
        is_answer = any(isinstance(side, Formula) and side._native.range() is None for side in (self, other))
        if not is_answer:
            return _is_equal_throughout(self, other)
        if isinstance(other, Formula):
            return self._native.is_same(other._native)
        return NotImplemented if (constant := self.constant) is None else constant == other

    def __hash__(self) -> int:
        if self._native.range() is not None:
            raise TypeError("unhashable type: 'Formula', which may equal a key at only some points of its range")
        return hash(self.to_python() if self.constant is None else self.constant)

    def __bool__(self) -> bool:
        return bool(self != 0)

    def __float__(self) -> float:
        if self.constant is None:
            raise TypeError(f"the formula {self} is no one number: call it with a value of {self.parameter}")
        return float(self.constant)

    def __reduce__(self) -> tuple[Any, ...]:
        return read_formula, (self.to_python(), self.parameter, self._native.range())


def _horner(coefficients: list[int], point: Formula) -> Formula:
    total = 0 * point
    for coefficient in reversed(coefficients):
        total = total * point + coefficient
    return total


def read_formula(text: str, name: str, range: tuple[str, list[bool]] | None = None) -> Formula:
    """From the text of `to_python`. Pickles call this by name."""
    return Formula(_native.Formula(text, name, range))
