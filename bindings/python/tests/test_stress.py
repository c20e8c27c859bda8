"""Generated inputs, and the stress test."""

import os
import signal
import sys
from pathlib import Path

import equiproof as ep
import pytest

EXAMPLE = Path("examples/game_on_graph")
RULES = """
def game(n):
    return rules(1, end(n))

def generate(random, size):
    return str(random.randint(size, 10 * size))
"""


@pytest.fixture
def echo(tmp_path):
    (tmp_path / "echo.star").write_text(RULES)
    return ep.Problem(tmp_path / "echo.star")


def test_generated_inputs_replace_no_others(echo, tmp_path):
    cases = ep.generate(echo, tmp_path / "data", random=3, sizes=(2, 4))
    assert cases == {path.stem: path.read_text() for path in (tmp_path / "data").iterdir()} and len(cases) == 3
    with pytest.raises(ep.InvalidInput, match=r"holds another input.*force=True"):
        ep.generate(echo, tmp_path / "data", seed=1)
    assert len(ep.generate(echo, tmp_path / "data", seed=1, force=True)) == 10


def test_a_right_program_passes(echo):
    report = ep.stress(echo, ["cat"], tries=20)
    assert report and report.passed == 20 and report.failure is None


def test_a_failure_is_made_small_and_kept(echo, tmp_path):
    report = ep.stress(echo, ["sh", "-c", "read n; echo $((n % 30))"], sizes=(20, 40), keep=tmp_path / "kept")
    failure = report.failure
    assert not report and (failure.outcome, failure.input, failure.output) == ("wrong-answer", "30", b"0\n")
    assert [path.read_text() for path in failure.files] == ["30", "30\n"]
    assert str(failure).endswith(f"Verdict: {failure.reason}\n")


def test_a_search_that_forgets_cycles_is_caught():
    problem = ep.Problem(EXAMPLE / "rules.py", infinite="INFINITY")
    assert ep.stress(problem, [sys.executable, "-S", EXAMPLE / "wrong.py"]).failure.outcome == "wrong-answer"


@pytest.mark.parametrize(
    ("script", "limit", "outcome"),
    [("exit 3", 60, "run-time-error"), ("sleep 600", 0.1, "time-limit"), ("echo no", 60, "wrong-format")],
)
def test_each_failure_has_its_outcome(echo, script, limit, outcome):
    assert ep.stress(echo, ["sh", "-c", script], time_limit=limit).failure.outcome == outcome


def test_ctrl_c_ends_the_test(echo):
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        ep.stress(echo, ["sh", "-c", f"kill -s INT {os.getpid()}; sleep 600"], time_limit=600)
    signal.signal(signal.SIGINT, previous)


def test_bad_arguments_are_refused(echo):
    with pytest.raises(ep.InvalidInput, match="a list of its name"):
        ep.stress(echo, "cat")
    with pytest.raises(ep.InvalidInput, match="sizes: it is two integers"):
        ep.stress(echo, ["cat"], sizes=5)
    with pytest.raises(ep.InvalidInput, match="is a Problem"):
        ep.generate("hagar")
