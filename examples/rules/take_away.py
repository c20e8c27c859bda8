"""Take 1, 3 or 4 counters from a heap. Who cannot, loses."""

from equiproof import choose, end, rules


def read(words):
    return [{"heap": heap} for heap in words[1:]]


def step(state):
    mover, heap = state
    moves = {taken: (1 - mover, heap - taken) for taken in (1, 3, 4) if taken <= heap}
    return choose(mover, moves) if moves else end(1 if mover else -1)


def game(heap=10):
    return rules(2, (0, heap), step)


def write(solved, case):
    if solved.value < 0:
        return f"Case {solved.case_number}: lose"
    return [f"Case {solved.case_number}: take", *solved.best_moves((0, case["heap"]))]
