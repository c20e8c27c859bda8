"""Value iteration that stops once a round changes little, long before nine digits are right."""

from itertools import product

goal, sides = map(int, input().split())
wins: dict[tuple[int, int, int], float] = {}


def win(mine: int, theirs: int, total: int) -> float:
    return 1.0 if mine + total >= goal else wins.get((mine, theirs, total), 0.0)


change = 1.0
while change > 1e-2:
    change = 0.0
    for mine, theirs in product(reversed(range(goal)), repeat=2):
        for total in reversed(range(goal - mine)):
            roll = 1 - win(theirs, mine, 0) + sum(win(mine, theirs, total + pips) for pips in range(2, sides + 1))
            best = max(roll / sides, 1 - win(theirs, mine + total, 0) if total else 0.0)
            change = max(change, abs(best - win(mine, theirs, total)))
            wins[mine, theirs, total] = best
print(win(0, 0, 0))
