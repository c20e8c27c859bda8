from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from pathlib import Path
from typing import Any, TypeAlias, final

from ._result import Decision
from ._types import FileName, NumberLike

__all__ = [
    "Game",
    "Next",
    "Problem",
    "VERSION",
    "Verified",
    "ask",
    "chance",
    "check",
    "choose",
    "choose_between",
    "end",
    "estimate",
    "fraction",
    "generate",
    "impartial",
    "judge_claims",
    "octal",
    "pay",
    "read",
    "run_command",
    "spell",
    "state_name",
    "stress",
    "table",
    "time",
    "together",
    "unfold",
    "uniform",
]

_Keywords: TypeAlias = dict[str, Any]
_Payoffs: TypeAlias = NumberLike | Iterable[NumberLike]

VERSION: str

@final
class Next:
    """What happens next in a game by rules, as `end`, `pay`, `chance`, `choose` and `together` return it."""

def end(payoffs: _Payoffs) -> Next:
    """Play stops.

    `payoffs` has a number for each player. One number serves for one player, and for two means that the second loses
    what the first gains.
    """

def pay(payoffs: _Payoffs, next: Next | Hashable) -> Next:
    """Play earns `payoffs`, which are written as for `end`, and goes on to `next`."""

def chance(
    cases: Iterable[tuple[NumberLike, Next | Hashable]] | Mapping[Any, tuple[NumberLike, Next | Hashable]],
) -> Next:
    """Chance picks one of the pairs `(weight, next)`, which are a list, or the values of a dict that labels them.

    Whole weights are divided by their sum. If any is not whole, they must sum to 1. A case of weight 0 is never
    visited.
    """

def choose(player: int, moves: Mapping[Any, Next | Hashable], knows: Hashable = ...) -> Next:
    """A player, counted from 0, picks one of `moves`, a dict `{label: next}`. A tie goes to the first.

    `knows` is all that she knows. Her moves whose `knows` are equal under `==` are one information set, and the game
    is then a tree.
    """

def uniform(low: int, high: int, key: tuple[Hashable, ...] | None = None) -> Next:
    """Chance picks a whole `k` from `low` to `high`, both included. Play goes to the state `k`, or `key + (k,)`.

    It has an edge for each `k`. For long ranges, `read` the rules as a file: there they share their parts.
    """

def choose_between(player: int, low: int, high: int, key: tuple[Hashable, ...] | None = None) -> Next:
    """As `uniform`, but a player picks. A move's label is its `k`, and a tie goes to the least."""

def together(table: Iterable[Iterable[Next | Hashable]], labels: Iterable[Iterable[Hashable]] | None = None) -> Next:
    """Player 0 picks a row of `table` and player 1 a column, at once. `labels` is two lists: rows, and columns."""

@final
class Game:
    def description(self) -> str: ...
    def player_names(self) -> list[str]: ...
    def strategy_names(self) -> list[list[str]]: ...
    def as_in_proof(self) -> str | None: ...
    def write(self, keywords: _Keywords) -> tuple[str, list[str]]: ...

@final
class Verified:
    @property
    def answer(self) -> str: ...
    def proof(self) -> str: ...
    def game(self) -> Game: ...
    def summary(self, keywords: _Keywords) -> str: ...
    def explain(self, keywords: _Keywords) -> str: ...
    def policy(self, kind: type[Decision]) -> list[Decision]: ...
    def diff(self, new: Verified, keywords: _Keywords) -> tuple[str, str]: ...

@final
class Problem:
    def __new__(cls, kind: str, rules: _Keywords, keywords: _Keywords) -> Problem: ...
    def answer(self, input: bytes) -> str: ...
    def judge(self, input: bytes, output: bytes) -> tuple[str, str, Fraction | None]: ...

def read(bytes: bytes, name: str | None, keywords: _Keywords) -> Game: ...
def table(
    shape: list[int], payoffs: list[list[Any]], title: str, players: list[str], labels: list[list[str]]
) -> Game: ...
def unfold(start: object, step: Callable[[Any], object] | None, keywords: _Keywords) -> Game: ...
def impartial(start: list[Any], also: list[Any], moves: Callable[[Any], object], keywords: _Keywords) -> Game: ...
def octal(code: str, heaps: list[Any], also: list[Any], keywords: _Keywords) -> Game: ...
def ask(game: Game, keywords: _Keywords) -> Verified: ...
def estimate(game: Game, keywords: _Keywords) -> tuple[str, str]: ...
def check(proof: str, game: Game | None, keywords: _Keywords) -> Verified: ...
def judge_claims(
    game: Game, claims: str, states: list[list[tuple[list[str], list[int]]]], keywords: _Keywords
) -> tuple[str, str]: ...
def time(game: Game, keywords: _Keywords) -> tuple[float | None, float, float, Fraction | None]: ...
def generate(problem: Problem, folder: FileName | None, keywords: _Keywords) -> list[tuple[str, str]]: ...
def stress(
    problem: Problem, program: list[str], keep: FileName | None, keywords: _Keywords
) -> tuple[int, int, tuple[str, str, str, str, bytes, bytes, str, list[Path]] | None]: ...
def fraction(text: str) -> Fraction: ...
def spell(value: object) -> str: ...
def state_name(state: Hashable) -> str: ...
def run_command(words: list[str]) -> int: ...
