"""Tests are taken in a row, one a day, and a failure sends you back to the first."""

from equiproof import chance, end, pay, rules


def game(percents=(10, 20, 50)):
    def step(passed):
        if passed == len(percents):
            return end(0)
        return pay(1, chance([(percents[passed], passed + 1), (100 - percents[passed], 0)]))

    return rules(1, 0, step)
