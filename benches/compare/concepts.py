"""The linear programs of dominance and of correlated equilibria, solved in doubles by HiGHS through SciPy."""

import time
from importlib import import_module
from typing import Any

from tables import Payoffs


def timed_program(**program: Any) -> tuple[float, float]:
    """The seconds, and the least value."""
    linprog = import_module("scipy.optimize").linprog
    start = time.perf_counter()
    value = linprog(method="highs", **program).fun
    return time.perf_counter() - start, value


def dominance(first: Payoffs, second: Payoffs) -> tuple[float, str]:
    """One program for each strategy that is still there, in each round. The answer is the survivors."""
    np = import_module("numpy")
    payoffs = [np.array(first, float), np.array(second, float).T]
    alive, seconds = [list(range(len(own))) for own in payoffs], 0.0
    while True:
        survivors: list[list[int]] = [[], []]
        for player in (0, 1):
            table = payoffs[player][np.ix_(alive[player], alive[1 - player])]
            count, replies = table.shape
            for strategy, row in zip(alive[player], table, strict=True):
                taken, loss = timed_program(
                    c=[0] * count + [-1],
                    A_ub=np.c_[-table.T, np.ones(replies)],
                    b_ub=-row,
                    A_eq=[[1] * count + [0]],
                    b_eq=[1],
                )
                seconds += taken
                survivors[player] += [strategy] * int(loss > -1e-9)
        if survivors == alive:
            return seconds, str(alive)
        alive = survivors


def correlated(first: Payoffs, second: Payoffs) -> tuple[float, str]:
    np = import_module("numpy")
    a, b = np.array(first, float), np.array(second, float)
    gains = []
    for player, payoffs in enumerate([a, b.T]):
        for told in range(len(payoffs)):
            for other in set(range(len(payoffs))) - {told}:
                gain = np.zeros(payoffs.shape)
                gain[told] = payoffs[other] - payoffs[told]
                gains.append((gain.T if player else gain).ravel())
    program = {"A_ub": np.array(gains), "b_ub": np.zeros(len(gains)), "A_eq": np.ones((1, a.size)), "b_eq": [1]}
    seconds, loss = timed_program(c=-(a + b).ravel(), **program)
    return seconds, f"a total of {-loss:.6f}"
