"""Stored proofs whose states and labels are spelled as release 0.1.0 did.

It wrote `State(who=0)` as `("<State>", 0)`, and kept apart states that are equal in Python. Only names are changed
here, and only to the game's own, so the checker still decides whether the proof is about that game.
"""

import json
import re
from collections.abc import Iterable

# Each pattern takes a string in quotes whole, so that nothing within one is changed.
_STRING = r'("(?:[^"\\]|\\.)*")'
_FIELDS = re.compile(rf"{_STRING}|\b(\w+)\((?=\w+=|\))|\b\w+=")
_LAST_COMMA = re.compile(rf"{_STRING}|, ?(?=\))")
_TRUTH = re.compile(rf"{_STRING}|\b(True|False)\b")
_CLASS = re.compile(rf'(?<=\()"<\w+>"(?:, )?|{_STRING}')


def _forms(name: str) -> list[str]:
    """The name without fields, then also with booleans as numbers, then also without classes."""
    old = _FIELDS.sub(lambda it: it[1] or (f'("<{it[2]}>", ' if it[2] else ""), name)
    old = _LAST_COMMA.sub(r"\1", old)
    numbers = _TRUTH.sub(lambda it: it[1] or str(int(it[2] == "True")), old)
    return [old, numbers, _CLASS.sub(r"\1", numbers)]


def _nearest(names: Iterable[str], own: Iterable[str]) -> list[str]:
    """For each name, the first of `own` that is most like it, if any is."""
    known: dict[tuple[int, str], str] = {}
    for name in filter(None, own):
        for key in enumerate([name, *_forms(name)]):
            known.setdefault(key, name)
    return [next((known[key] for key in enumerate([name, *_forms(name)]) if key in known), name) for name in names]


def respelled(proof: str, game: str | None) -> str | None:
    """A sound proof in the names of a game, which is given as a proof holds it. `None` if that changes nothing."""
    if game is None or not any(mark in text for mark in ('(\\"<', "True", "False") for text in (proof, game)):
        return None
    document, own = json.loads(proof), json.loads(game)
    proved, before = document["game"], json.dumps(document)
    if "graph" in proved and "graph" in own:
        for part in proved["graph"].keys() & own["graph"].keys() & {"names", "labels"}:
            proved["graph"][part] = _nearest(proved["graph"][part], own["graph"][part])
    for old, new in zip(proved.get("sets", []), own.get("sets", []), strict=False):
        if "label" in old and "label" in new:
            [old["label"]] = _nearest([old["label"]], [new["label"]])
        old["actions"] = _nearest(old["actions"], new["actions"])
    after = json.dumps(document)
    return None if after == before else after
