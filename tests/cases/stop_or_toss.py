"""Two players take turns to stop for a third of the prize, or to toss for all of it."""

from equiproof import chance, choose, end, rules


def game():
    def step(mover):
        def share(own):
            return end([own, 3 - own] if mover == 0 else [3 - own, own])

        return choose(mover, {"stop": share(1), "toss": chance([(1, share(3)), (1, 1 - mover)])})

    return rules(2, 0, step)
