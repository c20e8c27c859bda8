"""Wrong: raids every castle that has gold, though the poor ones are not worth it."""

from fractions import Fraction

input()
gold = [int(word) for word in input().split() if int(word) > 0]
print((len(gold) - 1) / sum(Fraction(1, bars) for bars in gold) if gold else 0)
