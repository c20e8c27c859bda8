#!/usr/bin/env python3
"""Runs the criterion benches, and compares the ratios of their stages with those of benches/baseline.json."""

import argparse
import html
import json
import math
import os
import re
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
BASELINE = ROOT / "benches" / "baseline.json"
PLOT = ROOT / "target" / "tracking.svg"
RATIOS = [("exact", "f64"), ("check", "solve")]
TOLERANCE = 1.5
RETRIES = 2
# On one thread, the ratios do not depend on the number of cores. And glibc keeps freed memory, as the page faults
# of a stage would otherwise depend on what ran before it.
STEADY = {"RAYON_NUM_THREADS": "1", "MALLOC_MMAP_MAX_": "0", "MALLOC_TRIM_THRESHOLD_": str(1 << 40)}

# Seconds by game, then by stage.
Times = dict[str, dict[str, float]]


@dataclass
class Row:
    game: str
    ratio: str
    before: float
    now: float
    slower: str | None
    faster: str | None

    def verdict(self) -> str:
        if self.slower:
            return f"REGRESSION in {self.slower}"
        return f"{self.faster} is faster: renew the baseline" if self.faster else "steady"


def measure(games: str, times: Times) -> None:
    """Keeps each stage's quickest sample, as noise only ever adds time."""
    with tempfile.TemporaryDirectory() as folder:
        settings = os.environ | STEADY | {"CRITERION_HOME": folder}
        stages = "|".join(stage for pair in RATIOS for stage in pair)
        command = ["cargo", "bench", "--bench", "stages", "--", "--quiet", f"^({games})/({stages})$"]
        subprocess.run(command, cwd=ROOT, env=settings, stdout=sys.stderr, check=True)
        for file in sorted(Path(folder).glob("**/new/benchmark.json")):
            name, sample = json.loads(file.read_text()), json.loads(file.with_name("sample.json").read_text())
            seconds = min(time / count for time, count in zip(sample["times"], sample["iters"], strict=True)) / 1e9
            known = times.setdefault(name["group_id"], {})
            known[name["function_id"]] = min(float(f"{seconds:.3g}"), known.get(name["function_id"], math.inf))


def compare(before: Times, now: Times) -> list[Row]:
    """Only a ratio raises an alarm. The times then tell which of its two stages has moved, and which way."""
    growth = {
        (game, stage): math.log(seconds / before[game][stage])
        for game in now
        for stage, seconds in now[game].items()
        if stage in before.get(game, {})
    }
    machine = statistics.median(growth.values()) if growth else 0.0
    rows = []
    for game in now:
        for top, bottom in RATIOS:
            if (game, top) not in growth or (game, bottom) not in growth:
                continue
            old, new = (times[game][top] / times[game][bottom] for times in (before, now))
            row = Row(game, f"{top} / {bottom}", old, new, None, None)
            if max(new / old, old / new) > TOLERANCE:
                moved = max((top, bottom), key=lambda stage: abs(growth[game, stage] - machine))
                row.slower, row.faster = (moved, None) if growth[game, moved] > machine else (None, moved)
            rows.append(row)
    return rows


def table(rows: list[Row]) -> str:
    lines = [f"{'Game':<34}{'Ratio':<15}{'Baseline':>10}{'Now':>10}{'Change':>9}  Verdict"]
    for row in rows:
        figures = f"{row.before:>10.3g}{row.now:>10.3g}{row.now / row.before - 1:>+9.0%}"
        lines.append(f"{row.game:<34}{row.ratio:<15}{figures}  {row.verdict()}")
    return "\n".join(lines)


def plot(rows: list[Row]) -> str:
    """A bar for each ratio, from the baseline to its value now, on a scale of powers of two."""

    def place(factor: float) -> float:
        return 560 + 100 * max(-2.0, min(2.0, math.log2(factor)))

    height = 50 + 18 * len(rows)
    left, right = place(1 / TOLERANCE), place(TOLERANCE)
    shapes = [
        '<rect width="100%" height="100%" fill="white"/>',
        '<text x="8" y="20" font-weight="bold">Each ratio against its baseline; grey is tolerated</text>',
        f'<rect x="{left:.1f}" y="28" width="{right - left:.1f}" height="{height - 36}" fill="#eee"/>',
        *(f'<text x="{place(it)}" y="20" text-anchor="middle">×{it}</text>' for it in (0.25, 0.5, 1, 2, 4)),
    ]
    for index, row in enumerate(rows):
        top, (start, end) = 34 + 18 * index, sorted([place(1), place(row.now / row.before)])
        colour = "#c0392b" if row.slower else "#2e8b57" if row.faster else "#4a6fa5"
        shapes.append(f'<text x="8" y="{top + 11}">{html.escape(row.game)}: {row.ratio}</text>')
        shapes.append(f'<rect x="{start:.1f}" y="{top}" width="{end - start + 1:.1f}" height="13" fill="{colour}"/>')
    frame = f'xmlns="http://www.w3.org/2000/svg" width="790" height="{height}" font-family="sans-serif" font-size="12"'
    return "\n".join([f"<svg {frame}>", *shapes, "</svg>\n"])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", default=".*", help="a regular expression, such as 'hagar/.*'")
    parser.add_argument("--renew", action="store_true", help="store this run as the baseline")
    arguments = parser.parse_args()
    before: Times = json.loads(BASELINE.read_text())
    now: Times = {}
    measure(arguments.games, now)
    if not now:
        parser.error(f"no game matches {arguments.games}")
    if arguments.renew:
        measure(arguments.games, now)
        kept = {game: times for game, times in before.items() if not re.fullmatch(arguments.games, game)}
        lines = [f"  {json.dumps(game)}: {json.dumps(times)}" for game, times in sorted((kept | now).items())]
        BASELINE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
        return 0

    for _ in range(RETRIES):
        if moved := {row.game for row in compare(before, now) if row.slower or row.faster}:
            measure("|".join(map(re.escape, moved)), now)
    rows = compare(before, now)
    PLOT.parent.mkdir(exist_ok=True)
    PLOT.write_text(plot(rows))
    new = [f"{game} has no baseline yet." for game in now if game not in before]
    print(table(rows), *new, f"The plot is in {PLOT.relative_to(ROOT)}.", sep="\n")
    return 1 if any(row.slower for row in rows) else 0


if __name__ == "__main__":
    sys.exit(main())
