"""Stop with what you have, or toss: a win adds a coin, and a loss may end the game or send you back."""

def game():
    def step(coins):
        if coins == 3:
            return end(10)
        return choose(0, {"stop": end(3 * coins), "toss": chance([(3, coins + 1), (1, 0), (1, end(0))])})

    return rules(1, start = 0, step = step)
