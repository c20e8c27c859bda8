"""make.py SEED small|large prints an input. A large one has 7000 places and about 3500 distances each. With an odd
seed, no play loops.
"""

import random
import sys

seed, large = int(sys.argv[1]), sys.argv[2] == "large"
random.seed(seed)
if not large:
    n = random.randint(2, 14)
    sets = [random.sample(range(1, n), random.randint(1, min(n - 1, 4))) for _ in range(2)]
else:
    n = 7000
    if seed % 2:
        sets = [random.sample(range(1, 3601), 3600), random.sample(range(1, 3601), 3400)]
    else:
        sets = [random.sample(range(1, n), 3500) for _ in range(2)]
print(n)
for distances in sets:
    print(len(distances), *distances)
