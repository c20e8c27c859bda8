"""Runs a program in this CPython, with exact numbers and ordered sets."""

import ast
import builtins
import operator
import re
import sys
from collections import Counter
from collections.abc import Callable, ItemsView, KeysView
from types import FrameType, SimpleNamespace
from typing import Any

from exact import Fraction, Unmodelled, divide, has_float, power
from graph import WORDS, unfolded
from ordered import FrozenSet, Set, with_views
from program import Program
from rewrite import rewrite

FILE = "<program>"
# Without any of these a program runs as it stands, which is faster.
TOUCHED = re.compile(r"[/|&^{]|\*\*|[\w)\]'\"]\s*-|\d[.eE]|\.\d|\bis\b")
# Why the running program may be refused, where only running it shows that.
excuses: list[str] = []


def identical(a: Any, b: Any) -> bool:
    if isinstance(a, (int, float, Fraction, str, tuple, frozenset, range)) and not isinstance(a, bool) and a == b:
        excuses.append("the identity of equal values")
    return a is b


def advance(*args: Any) -> Any:
    try:
        return next(*args)
    except StopIteration:
        excuses.append("a StopIteration that ends a map or a filter")
        raise


def intersecting(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    def apply(a: Any, b: Any) -> Any:
        if isinstance(a, (KeysView, ItemsView)) or isinstance(b, (KeysView, ItemsView)):
            try:
                hash(tuple(item for side in (a, b) if isinstance(side, (ItemsView, list, tuple)) for item in side))
            except TypeError:
                excuses.append("`&` of a view and items that have no hash")
        return with_views(operation)(a, b)

    return apply


def store(item: tuple[Any, Any, Any], operation: Callable[[Any, Any], Any], operand: Any) -> None:
    container, key, old = item
    container[key] = operation(old, operand)


def importing(name: str, *args: Any) -> Any:
    return SimpleNamespace(Fraction=Fraction) if name == "fractions" else __import__(name, *args)


HELPERS: dict[str, Any] = {
    "Div": divide,
    "Div=": divide,
    "Pow": power,
    "Pow=": power,
    "BitOr": with_views(operator.or_),
    "BitOr=": with_views(operator.ior),
    "BitAnd": intersecting(operator.and_),
    "BitAnd=": intersecting(operator.iand),
    "BitXor": with_views(operator.xor),
    "BitXor=": with_views(operator.ixor),
    "Sub": with_views(operator.sub),
    "Sub=": with_views(operator.isub),
    "Is": identical,
    "IsNot": lambda a, b: not identical(a, b),
    "load": lambda container, key: (container, key, container[key]),
    "store": store,
    "decimal": Fraction,
    "set": Set,
}
BUILTINS = vars(builtins) | {f"<{name}>": helper for name, helper in HELPERS.items()}
BUILTINS |= {"set": Set, "frozenset": FrozenSet, "pow": power, "next": advance, "__import__": importing}


def meter(fuel: int) -> Any:
    def trace(frame: FrameType, event: str, _: Any) -> Any:
        nonlocal fuel
        if event == "call" and frame.f_code.co_filename != FILE:
            return None
        fuel -= 1
        # Raised while a generator is being closed, it would be lost.
        if fuel < 0 and event == "line":
            raise Unmodelled
        return trace

    return trace


def run(program: Program) -> str:
    source = program.source
    code = compile(rewrite(ast.parse(source), source) if TOUCHED.search(source) else source, FILE, "exec")
    module: dict[str, Any] = {"__builtins__": BUILTINS, "__name__": "rules"}
    if program.is_game:
        module |= WORDS
        exec(code, module)
        return unfolded(module["game"]())
    sys.settrace(meter(program.fuel) if program.fuel else None)
    try:
        exec(code, module)
        value = module["main"]()
    finally:
        sys.settrace(None)
    if has_float(value):
        raise ArithmeticError("there are no floats")
    if isinstance(value, Counter) and not all(isinstance(count, (int, Fraction)) for count in value.values()):
        excuses.append("the order of counts that are no numbers")
    if "type(" in source and re.search(r"\.(keys|values|items)\(\)", source):
        excuses.append("the type of a view")
    return repr(value)


def judge(program: Program) -> dict[str, Any] | None:
    """None if the outcome is not one that another implementation could be held to."""
    excuses.clear()
    expected, failure = None, None
    try:
        expected = run(program)
    except (Unmodelled, MemoryError, RecursionError):
        assert program.raises is None, program.source
        return None
    except Exception as error:
        failure = error
    assert program.raises in (None, expected is None), f"{program.source}\n{failure!r}"
    if expected is not None and (" at 0x" in expected or len(expected) > (40_000 if program.is_game else 4000)):
        return None
    may_refuse = program.may_refuse or expected is not None and (bool(excuses) or not expected.isascii())
    return {"source": program.source, "expected": expected, "may_refuse": may_refuse}
