"""One entry of a policy."""

from dataclasses import dataclass
from typing import Generic

from ._types import Exact


@dataclass(frozen=True)
class Decision(Generic[Exact]):
    """What one player does at one point of a game on states, or of a tree."""

    state: str
    """The state as text, or the information set. It is `start` before the first state."""
    after: str
    """What has happened since that state: moves by their labels, and chance as `case 3`, counted from 1."""
    player: int
    """Who moves, counted from 0."""
    moves: list[tuple[str, Exact]]
    """Every move that is open to her, with the probability that she plays it. A long range has runs such as `1..6`."""

    @property
    def move(self) -> str | None:
        """The move that she makes for certain, or `None` if she mixes."""
        return next((label for label, probability in self.moves if probability == 1), None)
