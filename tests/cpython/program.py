"""A program to compare, and the imports and definitions that it is given if it names them."""

import re
from pathlib import Path
from typing import NamedTuple


class Program(NamedTuple):
    source: str
    may_refuse: bool = False
    # Set where a program might not end. One that runs more lines is dropped.
    fuel: int | None = None
    # Set in written programs, so that a slip in one cannot pass for a test of an error.
    raises: bool | None = None
    # It has a `game`, whose graph is compared, and no `main`.
    is_game: bool = False


MODULES = {
    "fractions": "Fraction",
    "math": "inf floor ceil trunc gcd lcm isqrt factorial comb perm prod",
    "itertools": "accumulate chain combinations combinations_with_replacement compress count cycle dropwhile "
    "filterfalse groupby islice pairwise permutations product repeat starmap takewhile tee zip_longest",
    "bisect": "bisect bisect_left bisect_right insort insort_left insort_right",
    "heapq": "heapify heappush heappop heappushpop heapreplace merge nlargest nsmallest",
    "functools": "cache lru_cache reduce partial",
    "collections": "Counter defaultdict deque namedtuple",
    "typing": "NamedTuple",
}
DEFINITIONS = {
    "Pair": "Pair = namedtuple('Pair', 'x y')",
    "Point": """class Point(NamedTuple):
    x: int
    y: int = 7
    def moved(self, by=1):
        return self._replace(x=self.x + by)
    @property
    def size(self):
        return abs(self.x) + abs(self.y)""",
    "note": "log = []\ndef note(value):\n    log.append(value)\n    return value",
    "twice": "def twice(f):\n    return lambda value: f(f(value))",
    "noted": """def noted(f):
    def wrapper(*args, **named):
        note((args, named))
        return f(*args, **named)
    return wrapper""",
    "first": "def first(items):\n    return [item for _, item in zip(range(12), items)]",
    # Keeps text that is not ASCII away from repr.
    "codes": """def codes(value):
    if isinstance(value, str):
        return [ord(letter) for letter in value]
    return [codes(item) for item in value] if isinstance(value, (list, tuple)) else value""",
}
IMPORTS = {name: f"from {module} import {name}" for module, names in MODULES.items() for name in names.split()}
PROVIDED = IMPORTS | DEFINITIONS
NAME = re.compile(r"(?<![\w.])[A-Za-z]\w{2,}")


def complete(source: str) -> str:
    needed: dict[str, None] = {}

    def provide(text: str, own: str) -> None:
        for name in NAME.findall(text):
            if name in PROVIDED and name != own and name not in needed:
                if name in DEFINITIONS:
                    provide(DEFINITIONS[name], name)
                needed[name] = None

    provide(source, "")
    return "".join(f"{PROVIDED[name]}\n" for name in needed) + source


def as_main(lines: list[str]) -> str:
    return "def main():\n" + "".join(f"    {line}\n" for line in lines)


def data(name: str) -> str:
    return (Path(__file__).parent / "data" / f"{name}.txt").read_text(encoding="utf-8")


def entries(name: str) -> list[str]:
    return [line for line in data(name).split("\n") if line and not line.startswith("# ")]


def table(name: str) -> dict[str, list[str]]:
    """Reads lines `key: one ; another`. A key may have several lines."""
    rows: dict[str, list[str]] = {}
    for line in entries(name):
        key, choices = line.split(":", 1)
        rows.setdefault(key, []).extend(choice.strip() for choice in choices.split(";"))
    return rows
