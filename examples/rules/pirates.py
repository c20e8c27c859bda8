"""The pirates' split, with every offer and every vote spelled out.

The most senior proposes, and goes overboard unless more than half agree. That is worth -1, less than any share.
"""

from typing import NamedTuple

from equiproof import choose, end, pay, rules


class Vote(NamedTuple):
    first: int
    offer: tuple[int, ...] | None = None
    voter: int = 0
    ayes: int = 0


def offers(coins, crew):
    """Every split, those that favour the most senior first: a tie goes to the move listed first."""
    if crew == 1:
        return [(coins,)]
    return [(own, *rest) for own in reversed(range(coins + 1)) for rest in offers(coins - own, crew - 1)]


def game(count=5, coins=10):
    def step(state):
        first, offer, voter, ayes = state
        if first == count:
            return end([0] * count)
        if offer is None:
            return choose(first, {offer: Vote(first, offer, voter=first) for offer in offers(coins, count - first)})
        if 2 * ayes > count - first:
            return end([0] * first + list(offer))
        if voter == count:
            return pay([-1 if pirate == first else 0 for pirate in range(count)], Vote(first + 1))

        # "no" comes first, so a pirate who loses nothing by it votes no.
        passed = state._replace(voter=voter + 1)
        return choose(voter, {"no": passed, "aye": passed._replace(ayes=ayes + 1)})

    return rules(count, start=Vote(first=0), step=step)
