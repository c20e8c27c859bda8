"""Greater Than: call ever larger numbers, and stay below a secret from 1 to n.

Whoever reaches the secret loses the overshoot. Each other player scores their last step.
"""

from typing import NamedTuple

from equiproof import chance, choose, end, rules


class Turn(NamedTuple):
    who: int
    last: int
    steps: tuple[int, ...]


def game(n=10, players=3):
    def step(state):
        who, last, steps = state

        def scoring(own):
            return (*steps[:who], own, *steps[who + 1:])

        def calling(call):
            busts = [(1, end(scoring(secret - call))) for secret in range(last + 1, call + 1)]
            return chance([*busts, (n - call, Turn((who + 1) % players, call, scoring(call - last)))])

        return choose(who, {call: calling(call) for call in range(last + 1, n + 1)})

    return rules(players, start=Turn(0, 0, (0,) * players), step=step)
