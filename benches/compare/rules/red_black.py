"""Turn over cards while you like: a red one gains 1, and a black one loses 1. The odds differ in every state."""

from equiproof import chance, choose, end, pay, rules


def game(size=500):
    def step(deck):
        red, black = deck
        if red == 0 or black == 0:
            return end(red)
        turn = chance([(red, pay(1, (red - 1, black))), (black, pay(-1, (red, black - 1)))])
        return choose(0, {"stop": end(0), "turn": turn})

    return rules(1, (size, size), step)
