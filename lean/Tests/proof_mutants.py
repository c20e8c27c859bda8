"""Seeded changes to a proof. Most keep it well-formed, so that they reach the checks and not just the reader."""

import json
import re
from collections import Counter
from fractions import Fraction
from random import Random
from typing import Any

WORDS = [
    ["paid", "inf", "-inf"],
    ["senior", "junior", "random", "cautious"],
    ["strict", "half"],
    ["points", "survive"],
    ["low", "high"],
    ["total", "average"],
    ["0.77", "0.770", ".77", "4.77", "0.76", "0.33", "0.137", "0.8", "."],
]
# Steps of a tree of cases that have the same form.
PAIRS = [("chance", "regret"), ("shift", "line"), ("listed", "exchange")]
TWINS = dict(PAIRS) | {second: first for first, second in PAIRS}
# No check reads these.
PROSE = {"title", "description", "parameters", "label", "format", "version", "argument"}
STRAY = [b"", b" ", b"-", b"0", b".", b"e1", b",", b'"', b"/", b"+", b"\\u0031", b"\\ud800", b"\xff", b"null", b"}"]


def changed_vector(vector: str, rng: Random) -> str:
    """Negates the weights or moves some, so that they still sum to zero."""
    weights = Counter({int(strategy): int(weight) for strategy, weight in re.findall(r"(\d+):(-?\d+)", vector)})
    sign, amount = rng.choice([(-1, 0), (1, 1), (2, -1)])
    weights.update({strategy: (sign - 1) * weight for strategy, weight in weights.items()})
    weights[rng.choice(list(weights))] += amount
    weights[rng.randint(1, max(weights) + 1)] -= amount
    return " ".join(f"{strategy}:{weight}" for strategy, weight in sorted(weights.items()) if weight)


def changed(value: Any, rng: Random) -> Any:
    """A copy of a JSON value with one change somewhere in it."""
    match value:
        case bool():
            return not value
        case int():
            return rng.choice([value + 1, abs(value - 1), 0, value + 2])
        case None:
            return rng.choice([0, "0"])
        case str() if re.fullmatch(r"-?\d+(/\d+)?", value):
            number = Fraction(value)
            near = [number + 1, number - 1, -number, 0, number / 2, 1 - number, number + Fraction(1, 10**30)]
            return str(rng.choice([*near, rng.choice(["inf", "-inf"])]))
        case str() if re.fullmatch(r"(\d+:-?\d+ ?)+", value):
            return changed_vector(value, rng)
        case str() if "[" in value and (found := list(re.finditer(r"-?\d+", value))):
            one = rng.choice(found)
            return f"{value[: one.start()]}{int(one[0]) + rng.choice([-1, 1])}{value[one.end() :]}"
        case str():
            return rng.choice(next((words for words in WORDS if value in words), ["0", "1"]))
        case list() if value:
            items, i, j = value.copy(), rng.randrange(len(value)), rng.randrange(len(value))
            roll = rng.random()
            if roll < 0.05:
                items = rng.choice([items[:-1], [*items, items[i]]])
            elif roll < 0.35 and items[i] != items[j]:
                items[i], items[j] = items[j], items[i]
            else:
                items[i] = changed(items[i], rng)
            return items
        case dict() if len(value) == 1 and value.keys() <= TWINS.keys() and rng.random() < 0.3:
            return {TWINS[key]: item for key, item in value.items()}
        case dict() if value.keys() - PROSE:
            key = rng.choice(sorted(value.keys() - PROSE))
            return {**value, key: changed(value[key], rng)}
    return value


def mutant(proof: bytes, rng: Random) -> bytes:
    if rng.random() < 0.1:
        at = rng.randrange(len(proof))
        return proof[:at] + rng.choice(STRAY) + proof[at + rng.randint(0, 1) :]
    original = document = json.loads(proof)
    if original["argument"] == "tree" and rng.random() < 0.3:
        document = {**document, "claim": {**document["claim"], "subgame_perfect": True}}
    if original["argument"] == "parametric" and rng.random() < 0.5:
        document = json.loads(proof)
        piece = rng.choice(document["claim"]["pieces"])
        piece["proof"] = changed(piece["proof"], rng)
    while document == original or rng.random() < 0.2:
        document = changed(document, rng)
    return json.dumps(document).encode()
