"""The pirates' split, with every offer and every vote spelled out.

The most senior proposes, and goes overboard unless more than half agree. That is worth -1, less than any share.
"""

def offers(coins, crew):
    """Every split, those that favour the most senior first: a tie goes to the move listed first."""
    if crew == 1:
        return [(coins,)]
    return [(own,) + rest for own in range(coins, -1, -1) for rest in offers(coins - own, crew - 1)]

def game(count = 5, coins = 10):
    def step(state):
        first, offer, voter, ayes = state
        if first == count:
            return end([0] * count)
        if offer == None:
            return choose(first, {offer: (first, offer, first, 0) for offer in offers(coins, count - first)})
        if 2 * ayes > count - first:
            return end([0] * first + list(offer))
        if voter == count:
            return pay([-1 if pirate == first else 0 for pirate in range(count)], (first + 1, None, 0, 0))

        # "no" comes first, so a pirate who loses nothing by it votes no.
        return choose(voter, {"no": (first, offer, voter + 1, ayes), "aye": (first, offer, voter + 1, ayes + 1)})

    return rules(count, start = (0, None, 0, 0), step = step)
