/** Rules to start from. Each is a whole game, whose comments say what to replace. */

export const TREE = `def game(fight=-1):
    """Market entry"""
    # choose(player, {move: what follows}). Players count from 0.
    # end([...]) stops play, with a payoff for each player.
    reply = choose(1, {
        "Fight": end([fight, fight]),
        "Share": end([1, 1]),
    })
    start = choose(0, {"Out": end([0, 2]), "In": reply})
    return rules(["Entrant", "Incumbent"], start)
`;

export const HIDDEN = `def game(p=1/2):
    """A bluff"""
    # knows= is all that the mover knows. Her moves with the
    # same knows are one information set.
    def ann(card, wins):
        moves = {"Bet": bob(wins), "Check": end([wins, -wins])}
        return choose(0, moves, knows=card)

    def bob(wins):
        moves = {"Call": end([2 * wins, -2 * wins]), "Fold": end([1, -1])}
        return choose(1, moves, knows="Ann has bet")

    # chance({name: (probability, what follows)})
    deal = chance({
        "King": (p, ann("King", 1)),
        "Queen": (1 - p, ann("Queen", -1)),
    })
    return rules(["Ann", "Bob"], deal)
`;

export const TYPES = `def game(p=1/4):
    """The sheriff's dilemma"""
    # A table for each type. A cell pays the row player first.
    criminal = [[(0, 0), (-1, -2)],
                [(-2, 2), (1, -1)]]
    civilian = [[(-1, -3), (-1, -2)],
                [(-2, -1), (0, 0)]]
    return bayesian(
        {"Criminal": (p, criminal), "Civilian": (1 - p, civilian)},
        informed=1,  # Who learns the type: 0, 1 or "both"
        labels=[["Shoot", "Hold"], ["Shoot", "Hold"]],
        players=["Sheriff", "Suspect"],
    )
`;

export const STATES = `def game(goal=6):
    """The fewest turns to the goal"""
    # A state is all that matters for the rest of play: a number,
    # a string or a tuple. Here it is the distance covered.
    def step(state):
        if state >= goal:
            return end(0)
        # To go on in another state, write that state.
        run = chance([(2/3, state + 3), (1/3, 0)])
        return pay(1, choose(0, {"Walk": state + 1, "Run": run}))

    # With minimize=True, payoffs are costs.
    return rules(1, start=0, step=step, minimize=True)
`;

/** What an empty editor shows. */
export const OUTLINE = `def game(parameter=1):
    # A state is a number, a string or a tuple that holds
    # all that matters for the rest of play.
    def step(state):
        return …  # a state, or end, pay, chance, choose or together

    return rules(players, start=…, step=step, minimize=False)`;
