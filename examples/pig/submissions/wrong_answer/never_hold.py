"""Both players roll until they win or lose the turn, which is best only for a small goal."""

goal, sides = map(int, input().split())
reach = [0.0] * goal + [1.0] * sides
for total in reversed(range(goal)):
    reach[total] = sum(reach[total + 2 : total + sides + 1]) / sides
print(1 / (2 - reach[0]))
