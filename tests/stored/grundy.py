"""Grundy's game.

A move splits one heap into two of different sizes. Who cannot move loses.
"""

from equiproof import impartial


def game(heaps=(5, 6)):
    def moves(heap):
        return {f"{small} + {heap - small}": [small, heap - small] for small in range(1, (heap + 1) // 2)}

    return impartial(heaps, moves)
