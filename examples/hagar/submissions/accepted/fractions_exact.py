"""Hagar raids the j richest castles with odds that make each an equal loss to the king, for the best j."""

from fractions import Fraction

input()
gold = sorted((int(word) for word in input().split() if int(word) > 0), reverse=True)
best = weight = Fraction(0)
for others, bars in enumerate(gold):
    weight += Fraction(1, bars)
    best = max(best, others / weight)
print(best)
