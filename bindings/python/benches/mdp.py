"""Times decision processes beside pymdptoolbox, in wall seconds. Name some cases, or none for all."""

import sys
import time
from collections.abc import Callable
from typing import Any, TypeVar

import equiproof as ep
import mdptoolbox.example  # type: ignore[import-untyped]
import mdptoolbox.mdp  # type: ignore[import-untyped]
import mdptoolbox.util  # type: ignore[import-untyped]
import numpy as np
from scipy import sparse  # type: ignore[import-untyped]

T = TypeVar("T")
DISCOUNT = 0.95
ACTIONS = 4


def scattered(states: int) -> tuple[Any, Any]:
    """Each action leads to three random states."""
    random, rows = np.random.default_rng(0), np.arange(states).repeat(3)
    chances = np.tile([0.8, 0.1, 1 - 0.9], states)
    targets = random.integers(states, size=(ACTIONS, 3 * states))
    matrices = [sparse.csr_matrix((chances, (rows, own)), shape=(states, states)) for own in targets]
    return matrices, random.integers(10, size=(states, ACTIONS))


def dense(states: int) -> tuple[Any, Any]:
    np.random.seed(0)
    transitions, rewards = mdptoolbox.example.rand(states, ACTIONS)
    return transitions, rewards


CASES: dict[str, tuple[Callable[[], tuple[Any, Any]], float | None]] = {
    "forest-100000": (lambda: mdptoolbox.example.forest(100_000, is_sparse=True), None),
    "scattered-1000": (lambda: scattered(1000), None),
    "scattered-100000-within": (lambda: scattered(100_000), 1e-9),
    "dense-300": (lambda: dense(300), None),
    "dense-1000-within": (lambda: dense(1000), 1e-9),
}


def timed(job: Callable[[], T]) -> tuple[T, float]:
    start = time.perf_counter()
    return job(), time.perf_counter() - start


def iterated(transitions: Any, rewards: Any) -> Any:
    """Its policy iteration, which makes sparse arrays dense; for those, value iteration."""
    if not sparse.issparse(transitions[0]):
        solver = mdptoolbox.mdp.PolicyIteration(transitions, rewards, DISCOUNT)
        solver.run()
        return np.array(solver.V)
    # Its own set-up takes quadratic time and memory, so only its Bellman operator is run.
    mdptoolbox.util.check = lambda *_: None
    solver, values = mdptoolbox.mdp.MDP(transitions, rewards, DISCOUNT, None, None), np.zeros(len(rewards))
    while np.abs((better := solver._bellmanOperator(values)[1]) - values).max() > 1e-9 * (1 - DISCOUNT):
        values = better
    return better


def compare(name: str) -> None:
    make, within = CASES[name]
    arrays = make()
    theirs, their_time = timed(lambda: iterated(*arrays))
    game, building = timed(lambda: ep.mdp(*arrays, discount=DISCOUNT))
    print(f"{name}: pymdptoolbox {their_time:.2f}; ep.mdp {building:.2f}", end="", flush=True)
    result, solving = timed(lambda: ep.solve(game, within=within))
    (values, _), listing = timed(lambda: (result.values, result.actions))
    gap = np.abs(np.array(values, dtype=float) - theirs).max()
    print(f", ep.solve {solving:.2f}, values and actions {listing:.2f}; they differ by {gap:.0e}")


if __name__ == "__main__":
    for case in sys.argv[1:] or CASES:
        compare(case)
