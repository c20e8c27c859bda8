"""A patrol against three types of intruder."""

from equiproof import bayesian


def game():
    def table(prizes):
        return [[(1, -2) if hit == held else (-2 * hit - 2, prizes[hit]) for hit in range(3)] for held in range(3)]

    return bayesian(
        {"thief": (3, table([1, 7, 4])), "smuggler": (1, table([3, 1, 8])), "vandal": (2, table([5, 5, 2]))}, 1
    )
