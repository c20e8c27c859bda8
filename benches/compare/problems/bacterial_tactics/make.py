"""make.py SEED small|large prints an input. A large one has 100 grids of 15 by 15, with few marks, so that most
rectangles arise.
"""

import random
import sys

seed, large = int(sys.argv[1]), sys.argv[2] == "large"
random.seed(seed)
count = 100 if large else random.randint(1, 4)
print(count)
for _ in range(count):
    height, width = (15, 15) if large else (random.randint(1, 6), random.randint(1, 6))
    grid = [["."] * width for _ in range(height)]
    for _ in range(random.randint(1, 6) if large else random.randint(0, 3)):
        grid[random.randrange(height)][random.randrange(width)] = "#"
    print(height, width)
    print(*map("".join, grid), sep="\n")
