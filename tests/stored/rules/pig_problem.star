"""Pig: the first player's chance to win."""

def game(goal = 10, sides = 6):
    def step(state):
        who, mine, theirs, total = state
        if mine + total >= goal:
            return end([1, 0] if who == 0 else [0, 1])
        lost = (1 - who, theirs, mine, 0)
        rolls = [(1, (who, mine, theirs, total + pips)) for pips in range(2, sides + 1)]
        moves = {"roll": chance([(1, lost)] + rolls)}
        if total > 0:
            moves["hold"] = (1 - who, theirs, mine + total, 0)
        return choose(who, moves)

    return rules(["Ann", "Bob"], start = (0, 0, 0, 0), step = step)
