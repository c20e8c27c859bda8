"""The sheriff's dilemma.

A sheriff faces an armed suspect, and both must decide at once whether to shoot. Only the suspect knows whether he is a
criminal, who would rather shoot, or a civilian, who would rather not. The sheriff wants to do as the suspect does.
"""

from fractions import Fraction

from equiproof import bayesian


def game(p=Fraction(1, 4)):
    criminal = [[(0, 0), (-1, -2)], [(-2, 2), (1, -1)]]
    civilian = [[(-1, -3), (-1, -2)], [(-2, -1), (0, 0)]]
    return bayesian(
        {"criminal": (p, criminal), "civilian": (1 - p, civilian)},
        informed=1,
        labels=[["shoot", "hold"], ["shoot", "hold"]],
        players=["Sheriff", "Suspect"],
    )
