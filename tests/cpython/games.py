"""Small games, whose states come in each form that is packed in its own way, and whose words in each spelling."""

from collections.abc import Iterator
from random import Random

from program import Program, complete

# The bits of each item of a short state, by their count.
WIDTHS = [60, 60, 30, 20, 15, 12, 10, 8, 7, 6, 6, 5, 5, 5]
LEAVES = "0 1 True False None '' 'a' '1' 'a_b' 247 248 -1 2**62 2**63 2**64 1/2 2/2 1/2**26 -2**28/3 () inf".split()
LABELS = "0 1 True 2 -1 'go' 'stop' (1,2) Pair(1,2) (True,2) 1/2 2**64 None state (state,) f'{at}th' at%2".split()
WHOLE = "0 0 1 1 2 3 True False 4/2 2**62 2**64 at at%2".split()
PARTS = [["1/2", "1/2"], ["1/3", "0", "2/3"], ["1/2**40", "1 - 1/2**40"], ["1/(at + 2)", "1 - 1/(at + 2)"], ["1"]]
PAYOFFS = "0 1 -1 True 1/2 2**64 1/2**40 at at/3 [1,2] (at,True) [2**64+at,1/2]".split()
HEAD = """Other = namedtuple('Other', 'x y')
def roll(weight, a, b):
    return chance([(weight, a), (1, b)])
def pick(label, a, b):
    return choose(1, {label: a, 'else': b})
def game():
"""


def integers(random: Random, count: int) -> list[str]:
    low = -(2 ** (WIDTHS[count] - 2))
    edges = [low - 1, low, -3 * low - 1, -3 * low, -4 * low]
    return [str(random.choice(edges if random.random() < 1 / (count + 1) else [0, 1])) for _ in range(max(count, 1))]


def spellings(random: Random, pairs: list[str], depth: int) -> list[str]:
    """A few states that are equal, or nearly."""
    kind = random.random()
    if kind < 0.3:
        return random.sample(LEAVES, 2) if kind < 0.2 else integers(random, 0)
    count = random.choice([1, 2, 2, 2, 3, 4, random.randint(5, 13)])
    if kind < 0.7 or depth == 0:
        choices = [[item, item, {"0": "False", "1": "True"}.get(item, item)] for item in integers(random, count)]
    else:
        choices = [spellings(random, pairs, depth - 1) for _ in range(min(count, 3))]
    is_set, states = random.random() < 0.2, []
    for _ in range(random.randint(1, 3)):
        items = [random.choice(choice) for choice in choices]
        if is_set:
            states.append(f"frozenset([{', '.join(random.sample(items, len(items)))}])")
        else:
            states.append(f"{random.choice(pairs) if len(items) == 2 else ''}({', '.join(items)},)")
    return states


def following(random: Random, states: list[str], depth: int) -> str:
    def then() -> str:
        return following(random, states, depth - 1)

    def some(pool: list[str]) -> list[str]:
        return random.choices(pool, k=random.choice([1, 2, 2, 3, 3, 10 if depth == 1 else 4]))

    if depth == 0 or random.random() < 0.15:
        at = random.randrange(len(states))
        return random.choice([states[at], states[at], f"pool[{at}]", f"pool[at - {at}]", "state", "shared", "kept(at)"])
    kind = random.random()
    if kind < 0.35:
        pairs = [f"({weight}, {then()})" for weight in (random.choice(PARTS) if kind < 0.1 else [*some(WHOLE), "1"])]
        cases, cut = ", ".join(pairs), random.randint(0, len(pairs))
        halves = f"[{', '.join(pairs[:cut])}] + [{', '.join(pairs[cut:])}]"
        each = f"(weight, to) for weight, to in [{cases}]"
        return f"chance({random.choice([f'[{cases}]', f'({cases},)', halves, each, f'[{each}]', f'cases=[{cases}]'])})"
    if kind < 0.7:
        moves = [(label, then()) for label in some(LABELS)]
        display, items = (", ".join(form % move for move in moves) for form in ("%s: %s", "(%s, %s)"))
        forms = [f"{{{display}}}", f"{{label: to for label, to in [{items}]}}", f"dict([{items}])"]
        return f"choose({random.randint(0, 1)}, {random.choice([*forms, f'{{0: state, **{forms[0]}}}'])})"
    rows = random.choice(["None", "[[1, 2], ['go']]", "(['a', state], [at])", "[[(1, 2), 'b'], [1/2]]"])
    others = [
        lambda: f"end({random.choice(PAYOFFS)})",
        lambda: f"pay({random.choice(PAYOFFS)}, {then()})",
        lambda: f"roll({random.choice(WHOLE)}, {then()}, {then()})",
        lambda: f"pick({random.choice(LABELS)}, {then()}, {then()})",
        lambda: f"together([[{then()}], [{then()}]], {rows})",
    ]
    return random.choice(others)()


def programs(random: Random) -> Iterator[Program]:
    while True:
        # A plain pair would be one state with each of two that are not.
        pairs = random.choice([["", "Pair"], ["Pair", "Other"]])
        states = [state for _ in range(random.randint(1, 4)) for state in spellings(random, pairs, 2)]
        lines = [
            f"pool = [{', '.join(states)}]",
            f"shared = chance([(k % 3, pool[k % len(pool)]) for k in range({random.choice([3, 60])})])",
            "kept = cache(lambda at: choose(0, {(at, 'x'): pay(at/7, pool[at - 1]), str(at): end(2**64 + at)}))",
            "def step(state):",
            "    at = pool.index(state)",
            *(f"    if at % 4 == {at}: return {following(random, states, 2)}" for at in range(3)),
            f"    return {following(random, states, 1)}",
            f"return rules(2, {random.choice(['pool[-1]', 'shared', 'chance((1, it) for it in pool)'])}, step)",
        ]
        yield Program(complete(HEAD + "".join(f"    {line}\n" for line in lines)), is_game=True)
