"""One turn of Pig: the points that it is worth."""

from equiproof import chance, choose, end, rules


def game(goal=100):
    def step(total):
        if total >= goal:
            return end(total)
        roll = chance((1, end(0) if pips == 1 else total + pips) for pips in range(1, 7))
        return choose(0, {"hold": end(total), "roll": roll})

    return rules(1, start=0, step=step)
