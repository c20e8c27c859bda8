"""Seeded changes to a proof. Most keep it well-formed, so that they reach the checks and not just the reader."""

import json
import re
from fractions import Fraction
from random import Random
from typing import Any

WORDS = [
    ["paid", "inf", "-inf"],
    ["senior", "junior", "random", "cautious"],
    ["strict", "half"],
    ["points", "survive"],
    ["low", "high"],
]
# No check reads these.
PROSE = {"title", "description", "parameters", "names", "label", "format", "version", "argument"}
STRAY = [b"", b" ", b"-", b"0", b".", b"e1", b",", b'"', b"/", b"+", b"\\u0031", b"\\ud800", b"\xff", b"null", b"}"]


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
    while document == original or rng.random() < 0.2:
        document = changed(document, rng)
    return json.dumps(document).encode()
