"""Pólya's urn: the chance that red leads after so many draws. The odds are fractions, and differ in every state."""

from fractions import Fraction

from equiproof import chance, end, rules


def game(size=500):
    def step(urn):
        red, blue = urn
        if red + blue == size:
            return end(red > blue)
        p = Fraction(red, red + blue)
        return chance([(p, (red + 1, blue)), (1 - p, (red, blue + 1))])

    return rules(1, (2, 1), step)
