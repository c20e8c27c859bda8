"""The games by name, and their files."""

import argparse
import re
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

import tables
import trees

NAMES = (
    "Games: dense-N, hilbert-N, ties-N (N even), span-N, blotto-A-B-FIELDS, bimatrix-N, degenerate-N, "
    "kuhn, leduc, dice-SIDES, goofspiel-CARDS. A random table takes another seed as in span-40@7."
)
COUNT = r"[1-9]\d*"
RANDOM_TABLE = rf"((dense|span|bimatrix|degenerate)-{COUNT}|ties-({COUNT}[02468]|[2468]))(@\d+)?"
PATTERN = rf"{RANDOM_TABLE}|(hilbert|dice|goofspiel)-{COUNT}|blotto(-{COUNT}){{3}}|kuhn|leduc"
# The largest size that a peer finishes within two minutes or so.
REACH = {
    ("dense", "QSopt_ex"): 600,
    ("dense", "SoPlex"): 600,
    ("bimatrix", "lrsnash"): 17,
    ("dice", "SoPlex"): 5,
}


class Kind(Enum):
    """Each value has the suffix of the file that equiproof reads, then that of the peers' file."""

    ZERO_SUM = (".csv", ".lp")
    BIMATRIX = (".txt", ".txt")
    TREE = (".efg", ".lp")


@dataclass(frozen=True)
class Game:
    name: str
    family: str
    sizes: list[int]
    seed: int

    @staticmethod
    def named(name: str) -> "Game":
        if not re.fullmatch(PATTERN, name):
            raise argparse.ArgumentTypeError(f"there is no game {name!r}. {NAMES}")
        stem, _, seed = name.partition("@")
        family, *sizes = stem.split("-")
        return Game(name, family, [int(size) for size in sizes], int(seed or 0))

    @property
    def kind(self) -> Kind:
        if self.family in trees.SPECS:
            return Kind.TREE
        return Kind.BIMATRIX if self.family in tables.TOP_PAYOFFS else Kind.ZERO_SUM

    def is_within_reach_of(self, peer: str) -> bool:
        reach = REACH.get((self.family, peer))
        return reach is None or self.sizes[0] <= reach

    def files(self, folder: Path) -> list[Path]:
        return [folder / f"{self.name}{suffix}" for suffix in self.kind.value]

    def texts(self) -> tuple[str, str]:
        if self.kind is Kind.TREE:
            return trees.efg_and_lp(self.family, self.sizes)
        if self.kind is Kind.BIMATRIX:
            text = tables.bimatrix(self.family, self.sizes[0], self.seed)
            return text, text
        payoffs = tables.zero_sum(self.family, self.sizes, self.seed)
        return tables.lines(payoffs, ","), tables.lp(payoffs)

    def write(self, folder: Path) -> None:
        for path, text in zip(self.files(folder), self.texts(), strict=True):
            # An interrupted run must not leave half a game for the next one.
            partial = path.with_suffix(".partial")
            partial.write_text(text)
            partial.replace(path)
