"""The words of rules in plain Python, and the graph of a game as text: a line for each state, in the order of names."""

import fractions
import json
from collections import deque
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

# Two labels that read the same are an error only once play reaches them.
TWICE = "<twice>"


class Step:
    def __init__(self, form: str, edges: Iterable[Any]) -> None:
        self.form, self.edges = form, list(edges)


class Rules(NamedTuple):
    players: int
    start: Any
    step: Callable[[Any], Any]


def rank(value: Any) -> tuple[int, Any]:
    if isinstance(value, tuple):
        return 3, [rank(item) for item in value]
    if isinstance(value, frozenset):
        return 4, sorted(map(rank, value))
    return (0 if value is None else 2 if isinstance(value, str) else 1), value


def name(value: Any) -> str:
    if hasattr(value, "_fields"):
        return f"{type(value).__name__}({', '.join(f'{key}={name(item)}' for key, item in value._asdict().items())})"
    if isinstance(value, tuple):
        return f"({', '.join(map(name, value))}{',' * (len(value) == 1)})"
    if isinstance(value, frozenset):
        return f"frozenset({{{', '.join(map(name, sorted(value, key=rank)))}}})" if value else "frozenset()"
    return json.dumps(value) if isinstance(value, str) else str(value)


def differ_in_class(a: Any, b: Any) -> bool:
    """Of two equal values."""
    if isinstance(a, frozenset):
        a, b = tuple(sorted(a, key=rank)), tuple(sorted(b, key=rank))
    return isinstance(a, tuple) and (len({type(a), type(b)} - {tuple}) == 2 or any(map(differ_in_class, a, b)))


def listed(items: Iterable[Any]) -> str:
    return "[" + "; ".join(map(str, items)) + "]"


def labelled(labels: Iterable[Any]) -> str:
    texts = [label if isinstance(label, str) else name(label) for label in labels]
    return listed(texts) if len(set(texts)) == len(texts) else TWICE


def payoffs(given: Any) -> str:
    return listed(map(fractions.Fraction, given if isinstance(given, (list, tuple)) else [given, -given]))


def chance(cases: Iterable[Any]) -> Step:
    kept = [(fractions.Fraction(weight), then) for weight, then in cases if weight != 0]
    total = sum(weight for weight, _ in kept)
    if min(weight for weight, _ in kept) < 0 or total != 1 and any(weight.denominator > 1 for weight, _ in kept):
        raise ValueError("these are no odds")
    return Step(f"chance {listed(weight / total for weight, _ in kept)}", (then for _, then in kept))


def together(table: Any, labels: Any = None) -> Step:
    rows, columns = labels or (range(1, len(table) + 1), range(1, len(table[0]) + 1))
    return Step(f"together {labelled(rows)} {labelled(columns)}", (then for row in table for then in row))


# Every game has two players.
WORDS = {
    "rules": Rules,
    "end": lambda given: Step(f"end {payoffs(given)}", []),
    "pay": lambda given, then: Step(f"pay {payoffs(given)}", [then]),
    "chance": chance,
    "choose": lambda player, moves: Step(f"choose {player} {labelled(moves)}", moves.values()),
    "together": together,
}


def unfolded(rules: Rules) -> str:
    """The search is breadth first, as that decides which spelling of a state `step` gets."""
    states: list[Any] = []
    steps: dict[str, Step] = {}
    waiting: deque[Any] = deque()

    def reach(then: Any) -> Any:
        if isinstance(then, Step):
            waiting.append(copy := Step(then.form, then.edges))
            return copy
        for known in states:
            if known == then and not differ_in_class(known, then):
                return name(known)
        states.append(then)
        waiting.append(then)
        return name(then)

    def text(then: Any) -> str:
        return f"{then.form} {listed(map(text, then.edges))}" if isinstance(then, Step) else str(then)

    start = reach(rules.start)
    while waiting:
        if not isinstance(step := waiting.popleft(), Step):
            state, then = name(step), rules.step(step)
            step = steps[state] = Step(then.form, then.edges) if isinstance(then, Step) else chance([(1, then)])
        step.edges = [reach(then) for then in step.edges]
    graph = "\n".join([text(start), *sorted(f"{state}: {text(step)}" for state, step in steps.items())])
    if TWICE in graph:
        raise ValueError("two moves have one label")
    return graph
