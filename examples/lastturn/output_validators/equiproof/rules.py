"""The last turn of Pig."""

from typing import NamedTuple

from equiproof import chance, choose, end, rules


class Turn(NamedTuple):
    total: int
    rolls: int


def read(words):
    return [{"sides": words[i], "total": words[i + 1], "rolls": words[i + 2]} for i in range(1, len(words), 3)]


def game(sides, total, rolls):
    def step(turn):
        if turn.rolls == 0:
            return end(turn.total)
        gains = [(1, Turn(turn.total + pips, turn.rolls - 1)) for pips in range(2, sides + 1)]
        return choose(0, {"hold": end(turn.total), "roll": chance([(1, end(0)), *gains])})

    return rules(1, start=Turn(total, rolls), step=step)


def write(solved, case):
    best = solved.best_moves(Turn(case["total"], case["rolls"]))
    return ["hold" if "hold" in best else "roll", solved.value]


def generate(random, size):
    cases = [
        f"{random.randint(2, size + 1)} {random.randint(0, 5 * size)} {random.randint(1, size)}\n"
        for _ in range(random.randint(1, size))
    ]
    return f"{len(cases)}\n" + "".join(cases)
