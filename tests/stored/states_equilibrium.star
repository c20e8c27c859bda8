"""Two cats at one bowl. Each may eat at once, or wait and perhaps get more."""

def game():
    def step(who):
        share = [2, 1] if who == 0 else [0, 3]
        return choose(who, {"wait": chance([(3, 1 - who), (1, end([3, 2]))]), "eat": end(share), "stare": who})

    return rules(["Tom", "Tib"], 0, step)
