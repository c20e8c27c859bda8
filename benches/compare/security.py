"""Security games with types of attacker, and their mixed-integer program for SciPy (Paruchuri and others, 2008)."""

import time
from importlib import import_module
from itertools import combinations

from tables import SplitMix

# For each type: its weight, and by the defender's strategy and then the target, both players' payoffs.
Types = list[tuple[int, list[list[tuple[int, int]]]]]


def draw_types(targets: int, types: int, guards: int, seed: int) -> Types:
    draw = SplitMix("security", 100 * targets + types, seed).draw
    drawn = []
    for _ in range(types):
        caught = [(draw(1, 100), draw(-100, -1)) for _ in range(targets)]
        missed = [(draw(-100, -1), draw(1, 100)) for _ in range(targets)]
        postings = combinations(range(targets), guards)
        table = [[(caught if hit in held else missed)[hit] for hit in range(targets)] for held in postings]
        drawn.append((draw(1, 20), table))
    return drawn


def rules(types: Types) -> str:
    return f"def game():\n    return bayesian({dict(enumerate(types, 1))}, informed=1)\n"


def milp(types: Types) -> tuple[float, str]:
    """The variables are z by type, strategy and target, then x, then q by type and target, which is 0 or 1."""
    np, optimize, sparse = map(import_module, ["numpy", "scipy.optimize", "scipy.sparse"])
    weights, payoffs = np.array([it[0] for it in types]), np.array([it[1] for it in types], float)
    count, strategies, targets, _ = payoffs.shape
    z = np.arange(count * strategies * targets).reshape(count, strategies, targets)
    x, q = z.size + np.arange(strategies), z.size + strategies + np.arange(count * targets).reshape(count, targets)
    size, rows = q.max() + 1, [(x, np.ones(strategies), 1, 1)]
    for kind in range(count):
        rows += [([*z[kind, own], x[own]], [1] * targets + [-1], 0, 0) for own in range(strategies)]
        for hit in range(targets):
            rows.append(([*z[kind, :, hit], q[kind, hit]], [1] * strategies + [-1], 0, 0))
            margins = payoffs[kind, :, hit, 1] - payoffs[kind, :, :, 1].T
            rows += [(z[kind, :, hit], margin, 0, np.inf) for margin in margins if margin.any()]
    matrix = sparse.lil_matrix((len(rows), size))
    for row, (variables, factors, _, _) in enumerate(rows):
        matrix[row, variables] = factors
    costs = np.zeros(size)
    costs[z] = -payoffs[..., 0] * (weights / weights.sum())[:, None, None]
    bounds = optimize.LinearConstraint(matrix.tocsr(), [it[2] for it in rows], [it[3] for it in rows])
    start = time.perf_counter()
    found = optimize.milp(costs, constraints=bounds, integrality=np.arange(size) >= q.min(), options={"mip_rel_gap": 0})
    return time.perf_counter() - start, f"{-found.fun:.6f}"
