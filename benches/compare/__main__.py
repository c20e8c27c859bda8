"""Times equiproof beside other solvers, and checks that all exact answers agree.

Exits with 1 if an exact answer differs, or if equiproof gives none. A missed target is only reported.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import games
import summary
from games import Game
from solvers import PEERS, Result, Solver, equiproof
from targets import DEFAULT_GAMES
from timing import Limits

ROOT = Path(__file__).resolve().parents[2]


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python3 benches/compare", description=__doc__, epilog=games.NAMES)
    option = parser.add_argument
    option("games", nargs="*", type=Game.named, metavar="GAME", help="default: those in targets.py")
    option("--folder", type=Path, default=ROOT / "target/games", help="keeps the games (default: target/games)")
    option("--equiproof", type=Path, metavar="FILE", help="the program to time (default: a fresh release build)")
    option("--peers", nargs="*", choices=PEERS, help="default: those that finish the game")
    option("--runs", type=int, default=5, help="the best of so many runs counts; slow runs are fewer (default: 5)")
    option("--timeout", type=float, default=120, metavar="SECONDS", help="for one run (default: 120)")
    return parser.parse_args()


def release_build() -> Path:
    command = ["cargo", "build", "--release", "--bin", "equiproof", "--message-format=json-render-diagnostics"]
    messages = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout.splitlines()
    return next(Path(path) for message in messages if (path := json.loads(message).get("executable")))


def is_made(game: Game, folder: Path) -> bool:
    if all(path.exists() for path in game.files(folder)):
        return True
    print(f"Making {game.name} in {folder}", file=sys.stderr)
    # A solver's peak memory starts from that of this process, which must stay small.
    with ProcessPoolExecutor(1) as maker:
        try:
            maker.submit(game.write, folder).result()
        except ModuleNotFoundError:
            return False
    return True


def peers_for(game: Game, asked: list[str] | None) -> list[Solver]:
    suited = [peer for name, peer in PEERS.items() if game.kind in peer.kinds and (asked is None or name in asked)]
    return [peer for peer in suited if asked or game.is_within_reach_of(peer.name)]


def main() -> int:
    options = arguments()
    ours = equiproof((options.equiproof or release_build()).resolve())
    folder, limits = options.folder.resolve(), Limits(options.runs, options.timeout)
    folder.mkdir(parents=True, exist_ok=True)
    results: dict[str, dict[str, Result]] = {}
    advice: set[str] = set()
    print(summary.HEADER)
    for game in options.games or map(Game.named, DEFAULT_GAMES):
        if not is_made(game, folder):
            advice.add("The trees come from OpenSpiel: pip install open-spiel")
            continue
        results[game.name] = {}
        for solver in [ours, *peers_for(game, options.peers)]:
            if not solver.is_installed():
                advice.add(f"{solver.name} is not installed: {solver.get_it}")
                continue
            with tempfile.TemporaryDirectory() as scratch:
                result = results[game.name][solver.name] = solver.run(game, folder, Path(scratch), limits)
            print(summary.row(game.name, solver, result, results[game.name][ours.name]), flush=True)
    print("", summary.LEGEND, *summary.targets(results), *sorted(advice), sep="\n")
    faults = [name for name, found in results.items() if not summary.is_sound(found)]
    print(f"\nNO ANSWER OR DIFFERENT ANSWERS: {', '.join(faults)}" if faults else "\nAll exact answers agree.")
    return 1 if faults else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
