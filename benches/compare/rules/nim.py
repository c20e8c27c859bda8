"""Nim on five heaps, which are kept sorted."""

from equiproof import choose, end, rules


def game(size=14):
    def step(state):
        mover, heaps = state
        if not any(heaps):
            return end(1 if mover else -1)
        moves = {}
        for at, heap in enumerate(heaps):
            for left in range(heap):
                moves[at, left] = (1 - mover, tuple(sorted((*heaps[:at], left, *heaps[at + 1 :]))))
        return choose(mover, moves)

    return rules(2, (0, (size,) * 5), step)
