"""One turn of Pig: the points that it is worth."""

def game(goal = 100):
    def step(total):
        if total >= goal:
            return end(total)
        roll = chance([(1, end(0))] + [(1, total + pips) for pips in range(2, 7)])
        return choose(0, {"hold": end(total), "roll": roll})

    return rules(1, start = 0, step = step)
