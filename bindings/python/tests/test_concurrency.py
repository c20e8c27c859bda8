"""The GIL, Ctrl-C and fork."""

import multiprocessing
import os
import signal
import subprocess
import sys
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
        "ep.read('examples/rules/pig.star', goal=1000)",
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
