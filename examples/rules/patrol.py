"""A patrol against intruders of several types.

The guard covers one target, and the intruder attacks one. Each type of intruder prizes the targets differently. A
caught intruder loses 2 and the guard gains 1. Otherwise the intruder gains the prize, and the guard loses her stake.
"""

from equiproof import bayesian

TARGETS = ["gate", "depot", "pier"]
STAKES = [2, 6, 4]
TYPES = {"thief": (3, [1, 7, 4]), "smuggler": (1, [3, 1, 8])}


def game():
    def table(prizes):
        targets = range(len(TARGETS))
        return [[(1, -2) if hit == held else (-STAKES[hit], prizes[hit]) for hit in targets] for held in targets]

    types = {name: (weight, table(prizes)) for name, (weight, prizes) in TYPES.items()}
    return bayesian(types, informed=1, labels=[TARGETS, TARGETS], players=["Guard", "Intruder"])
