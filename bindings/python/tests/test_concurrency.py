"""The GIL, Ctrl-C and fork."""

import multiprocessing
import os
import signal
import subprocess
import sys
import textwrap
import time
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction as F

import equiproof as ep
import numpy as np
import pytest

# No machine lists all the equilibria of this game in a day.
ENDLESS = np.random.default_rng(0).integers(0, 1000, (2, 40, 40))
posix = pytest.mark.skipif(os.name != "posix", reason="it needs signals and fork")


def value_of(n):
    return ep.solve([[n, 0], [0, n]])


def test_other_threads_run_and_solve_during_a_search():
    with ThreadPoolExecutor(1) as pool:
        long, solved = pool.submit(ep.solve, *ENDLESS, all=True, time_limit=2), 0
        time.sleep(0.3)
        while not long.done():
            solved += value_of(1).value == F(1, 2)
    assert solved > 10 and long.result().complete is False


def test_many_threads_get_their_own_answers():
    with ThreadPoolExecutor(12) as pool:
        assert [it.value for it in pool.map(value_of, range(200))] == [F(n, 2) for n in range(200)]


@posix
@pytest.mark.parametrize(
    "call",
    [
        f"ep.solve(*{ENDLESS.tolist()}, all=True)",
        "ep.rules(1, 0, lambda n: n + 1)",
        "ep.rules(1, 0, (1).__add__)",
        "ep.read('examples/rules/pig.py', goal=1000)",
    ],
    ids=["search", "function", "built-in function", "rules file"],
)
def test_ctrl_c_stops_the_work(call):
    script = f"""
import signal, time, equiproof as ep
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    print("started", flush=True)
    {call}
except KeyboardInterrupt:
    time.sleep(1)
    before = time.process_time()
    time.sleep(0.5)
    print("idle" if time.process_time() - before < 0.05 else "busy", ep.solve([[7]]).value)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "started\n"
            time.sleep(0.5)
            child.send_signal(signal.SIGINT)
            assert child.communicate(timeout=10)[0] == "idle 7\n"
        finally:
            child.kill()


@posix
@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_solves_after_its_parent_has():
    value_of(1)
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert [it.value for it in pool.map_async(value_of, [2, 4, 6]).get(60)] == [1, 2, 3]


WORK = {
    "rules file": "ep.solve(ep.read('examples/rules/pig.py', goal=10)).value",
    "contest": "ep.Problem('examples/rules/pig.py').answer('10')",
    "function": "ep.solve(ep.rules(1, ep.chance([(1, n) for n in range(500)]), ep.end)).value",
    "table": "ep.solve([[(row * column) % 17 for row in range(60)] for column in range(60)]).value",
    "all equilibria": "len(ep.solve([[2, 0], [0, 1]], [[1, 0], [0, 2]], all=True).equilibria)",
    "command": "ep._native.run_command(['equiproof', 'answers', 'hagar', str(FOLDER), '--force'])",
}


def run_and_fork(script):
    """In a process group of its own, so that a child that hangs can be ended."""
    opening = "import multiprocessing, threading, time, equiproof as ep\nfork = multiprocessing.get_context('fork')\n"
    command = [sys.executable, "-c", opening + textwrap.dedent(script)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, start_new_session=True) as parent:
        try:
            return parent.communicate(timeout=120)[0].splitlines()[-1]
        except subprocess.TimeoutExpired:
            os.killpg(parent.pid, signal.SIGKILL)
            raise


@posix
@pytest.mark.parametrize("work", WORK.values(), ids=WORK)
def test_a_child_and_a_grandchild_do_the_work_that_their_parent_has_done(work, tmp_path):
    for name in "a.in", "b.in":
        (tmp_path / name).write_text("2\n1 3\n")
    script = f"""
        FOLDER = {str(tmp_path)!r}
        first = {work}
        def again(generations):
            assert {work} == first
            if generations:
                child = fork.Process(target=again, args=[generations - 1])
                child.start()
                child.join()
                assert child.exitcode == 0
        again(2)
        print("done")
    """
    assert run_and_fork(script) == "done"


@posix
def test_a_fork_during_a_heavy_step_of_a_rules_file():
    # A call that holds this much memory takes a lock, which the first then keeps for its long loop.
    script = """
        RULES = "def game(laps):\\n  held = [0] * 5000000\\n  for _ in range(laps): pass\\n  return rules(1, end(7))"
        def value(laps):
            return ep.solve(ep.parse(RULES, laps=laps)).value
        value(0)
        def keep_busy():
            while True:
                value(20_000_000)
        threading.Thread(target=keep_busy, daemon=True).start()
        time.sleep(0.5)
        with fork.Pool(2) as pool:
            print(*pool.map(value, [0, 0]))
    """
    assert run_and_fork(script) == "7 7"
