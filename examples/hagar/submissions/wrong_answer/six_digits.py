"""Wrong: the right method, printed with too few digits."""

input()
gold = sorted((int(word) for word in input().split() if int(word) > 0), reverse=True)
best = weight = 0.0
for others, bars in enumerate(gold):
    weight += 1 / bars
    best = max(best, others / weight)
print(f"{best:.6f}")
