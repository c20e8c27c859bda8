"""Ordinary proofs of `repeated`. The solver writes that argument only inside an answer for every discount."""

import json
from collections.abc import Iterator
from fractions import Fraction
from typing import Any


def evaluated(value: Any, discount: Fraction) -> Any:
    """A copy of a JSON value with the discount put into each formula."""
    match value:
        case str() if value.startswith("["):
            above, below, *_ = (
                sum(coefficient * discount**power for power, coefficient in enumerate(json.loads(polynomial)))
                for polynomial in f"{value}/[1]".split("/")
            )
            return str(above / below)
        case list():
            return [evaluated(item, discount) for item in value]
        case dict():
            return {key: evaluated(item, discount) for key, item in value.items()}
    return value


def at_fixed_discounts(proof: bytes) -> Iterator[bytes]:
    """One proof from the middle of each piece, if this is an answer about a repeated table."""
    document = json.loads(proof)
    if game := document["game"].get("family", {}).get("repeated"):
        for piece in document["claim"]["pieces"]:
            ends = [(piece["span"]["from"], 1), (piece["span"]["to"], 0)]
            low, high = (Fraction(end if isinstance(end, str) else end["between"][inner]) for end, inner in ends)
            if low < high:
                parts = evaluated({"game": game, **piece["proof"]["repeated"]}, (low + high) / 2)
                yield json.dumps({**document, "argument": "repeated", **parts}).encode()
