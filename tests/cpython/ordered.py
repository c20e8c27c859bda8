"""Sets that are visited in the order of insertion. They are real sets, which still answer every test and comparison."""

from collections.abc import Callable, ItemsView, Iterable, Iterator, KeysView
from typing import Any


def operator(method: str, in_place: bool = False) -> Any:
    def apply(self: Any, other: Any) -> Any:
        if not isinstance(other, (set, frozenset)):
            return NotImplemented
        result = getattr(self, method)(other)
        return self if in_place else result

    return apply


class Ordered:
    order: dict[Any, None]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.order)

    def members(self) -> str:
        return "{" + ", ".join(map(repr, self)) + "}"

    def like(self, items: Iterable[Any]) -> Any:
        return (Set if isinstance(self, set) else FrozenSet)(items)

    def within(self, kept: set[Any]) -> Any:
        return self.like(item for item in self if item in kept)

    def copy(self) -> Any:
        return self.like(self)

    def union(self, *others: Any) -> Any:
        return self.like(item for items in (self, *others) for item in items)

    def intersection(self, *others: Any) -> Any:
        return self.within(set(self).intersection(*others))

    def difference(self, *others: Any) -> Any:
        return self.within(set(self).difference(*others))

    def symmetric_difference(self, other: Any, /) -> Any:
        other = Set(other)
        return self.difference(other).union(other.difference(self))

    __or__ = operator("union")
    __and__ = operator("intersection")
    __sub__ = operator("difference")
    __xor__ = operator("symmetric_difference")


class FrozenSet(Ordered, frozenset[Any]):
    def __new__(cls, items: Iterable[Any] = (), /) -> Any:
        order = dict.fromkeys(items)
        self = super().__new__(cls, order)
        self.order = order
        return self

    def __repr__(self) -> str:
        return f"frozenset({self.members() if self else ''})"


class Set(Ordered, set[Any]):
    def __init__(self, items: Iterable[Any] = (), /) -> None:
        self.order = {}
        self.update(items)

    def __repr__(self) -> str:
        return self.members() if self else "set()"

    def forget(self) -> None:
        for item in [item for item in self.order if item not in self]:
            del self.order[item]

    def add(self, item: Any, /) -> None:
        super().add(item)
        self.order.setdefault(item)

    def update(self, *others: Any) -> None:
        for items in others:
            for item in items:
                self.add(item)

    def pop(self) -> Any:
        item = next(iter(self), None)
        self.remove(item)
        return item

    def symmetric_difference_update(self, other: Any, /) -> None:
        for item in Set(other):
            (self.remove if item in self else self.add)(item)

    __ior__ = operator("update", in_place=True)
    __iand__ = operator("intersection_update", in_place=True)
    __isub__ = operator("difference_update", in_place=True)
    __ixor__ = operator("symmetric_difference_update", in_place=True)


def forgetting(method: Callable[..., None]) -> Callable[..., None]:
    def apply(self: Set, *args: Any) -> None:
        method(self, *args)
        self.forget()

    return apply


for name in ["remove", "discard", "clear", "intersection_update", "difference_update"]:
    setattr(Set, name, forgetting(getattr(set, name)))
for shim, real in [(Set, set), (FrozenSet, frozenset)]:
    shim.__name__, shim.__qualname__, shim.__module__ = real.__name__, real.__name__, "builtins"


def with_views(operation: Callable[[Any, Any], Any]) -> Callable[[Any, Any], Any]:
    """An operator that orders the set which it makes of a dict's view."""

    def apply(a: Any, b: Any) -> Any:
        if type(a) is int is type(b) or not any(isinstance(side, (KeysView, ItemsView)) for side in (a, b)):
            return operation(a, b)
        a, b = (list(side) if isinstance(side, Iterator) else side for side in (a, b))
        result = operation(a, b)
        if type(result) is not set:
            return result
        members = list(result)
        return Set(item for item in (*a, *b) if item in members)

    return apply
