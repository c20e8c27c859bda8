"""A game that is ready to be solved."""

from collections.abc import Callable
from typing import Any

from . import _native


class Game:
    """A game of any kind, as `read`, `parse`, `table`, `rules`, `game` and the puzzles' functions return it.

    A proof is about the game as it was taken, and `str(game)` says how that was. A game never changes.
    """

    __slots__ = ("_again", "_native")

    def __init__(self, native: _native.Game, again: Callable[[], "Game"] | None = None) -> None:
        if not isinstance(native, _native.Game):
            raise TypeError("a Game is made by equiproof.game(…), not by its constructor")
        self._native = native
        # A game on states has no file format, so it is pickled as the call that made it.
        self._again = again

    def __str__(self) -> str:
        return self._native.description()

    def __repr__(self) -> str:
        return f"<Game: {self}>"

    def __reduce__(self) -> tuple[Any, ...]:
        return (self._again, ()) if self._again else (from_json, (self._native.write({"to": "json"})[0],))


def from_json(text: str) -> Game:
    """The game that `convert` wrote as JSON."""
    return Game(_native.read(text.encode(), None, {"input_format": "json"}))
