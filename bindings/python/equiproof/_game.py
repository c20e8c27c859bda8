"""A game that is ready to be solved."""

from collections.abc import Callable
from typing import Any

from . import _native
from ._spiel_walk import InformationState, Spiel


class Game:
    """A game of any kind, as `read`, `parse`, `table`, `rules`, `game` and the puzzles' functions return it.

    A proof is about the game as it was taken, and `str(game)` says how that was. A game never changes.
    """

    __slots__ = ("_again", "_native", "_spiel")

    def __init__(
        self, native: _native.Game, again: Callable[[], "Game"] | None = None, spiel: Spiel | None = None
    ) -> None:
        if not isinstance(native, _native.Game):
            raise TypeError("a Game is made by equiproof.game(…), not by its constructor")
        self._native = native
        # A game on states or with a parameter has no file format, so it is pickled as the call that made it.
        self._again = again
        self._spiel = spiel

    def __str__(self) -> str:
        return self._native.description()

    def __repr__(self) -> str:
        return f"<Game: {self}>"

    def __reduce__(self) -> tuple[Any, ...]:
        if self._again:
            return self._again, ()
        return from_json, (self._native.write({"to": "json"})[0], self._spiel and self._spiel.states)


def from_json(text: str, states: list[list[InformationState]] | None = None) -> Game:
    """The game that `convert` wrote as JSON."""
    return Game(_native.read(text.encode(), None, {"input_format": "json"}), spiel=Spiel(states) if states else None)
