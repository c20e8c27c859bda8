"""The results as Markdown tables."""

from fractions import Fraction

from solvers import OURS, Result, Solver
from targets import TARGETS, Target

WIDTHS = (16, 9, 9, 9, 7, 9, 24)
LEGEND = """\
Ratio is a solver's wall time over equiproof's. Times are of the whole process, but for HiGHS of its solving alone.
No peak is shown lower than the memory of this script, which each process starts with.
"""


def line(*cells: str) -> str:
    padded = (cell.ljust(width) for cell, width in zip(cells, WIDTHS, strict=True))
    return f"| {' | '.join(padded)} |"


HEADER = "\n".join(
    [line("Game", "Solver", "Wall, s", "CPU, s", "Peak MB", "Ratio", "Answer"), line(*("-" * n for n in WIDTHS))]
)


def verdict(result: Result, ours: Result) -> str:
    if result.answer is None:
        return "timed out" if result.cost.timed_out else "none"
    if result is ours:
        return "proved" if isinstance(result.answer, Fraction) else f"proved, {len(result.answer)} equilibria"
    if ours.answer is None:
        return "not compared"
    if result.exact:
        return "the same" if result.answer == ours.answer else "DIFFERS"
    assert isinstance(result.answer, Fraction) and isinstance(ours.answer, Fraction)
    error = abs(result.answer - ours.answer)
    return f"off by {float(error):.0e}" if error else "the same, as a double"


def ratio(peer: Result, ours: Result) -> float | None:
    """A peer that timed out would have taken longer still. One that failed has no time."""
    comparable = ours.answer is not None and (peer.answer is not None or peer.cost.timed_out)
    return peer.cost.wall / ours.cost.wall if comparable else None


def row(game: str, solver: Solver, result: Result, ours: Result) -> str:
    cost, times = result.cost, ratio(result, ours)
    shown = "" if times is None or result is ours else f"{'> ' * cost.timed_out}{times:.1f}"
    figures = f"{cost.wall:.4f}", f"{cost.cpu:.4f}", f"{cost.megabytes:.0f}"
    return line(game, solver.name, *figures, shown, verdict(result, ours))


def outcome(target: Target, ours: Result, peers: dict[str, Result]) -> str:
    ratios = [times for name in target.peers if name in peers and (times := ratio(peers[name], ours))]
    if ours.answer is None:
        return "| MISSED"
    if not ratios:
        return "| not measured"
    met = min(ratios) >= target.times and (target.megabytes is None or ours.cost.megabytes <= target.megabytes)
    return f"{min(ratios):.1f} | {'met' if met else 'MISSED'}"


def targets(results: dict[str, dict[str, Result]]) -> list[str]:
    rows = []
    for game, found in results.items():
        if target := TARGETS.get(game.partition("@")[0]):
            aim = f"{target.times} × {' and '.join(target.peers)}"
            aim += f", within {target.megabytes} MB" if target.megabytes else ""
            rows.append(f"| {game} | {aim} | {outcome(target, found[OURS], found)} |")
    return ["| Game | Target | Ratio | Outcome |", "|---|---|---|---|", *rows] if rows else []


def is_sound(results: dict[str, Result]) -> bool:
    ours = results[OURS].answer
    return ours is not None and all(peer.answer in (None, ours) for peer in results.values() if peer.exact)
