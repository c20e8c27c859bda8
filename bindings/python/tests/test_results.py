"""Proofs, and how a result is shown and stored."""

import pickle
from fractions import Fraction as F

import equiproof as ep
import pytest
from IPython.core.formatters import DisplayFormatter

RAID = ep.hagar([1, 3, 4, 8])


def test_a_proof_is_checked_from_text_bytes_or_a_file(tmp_path):
    result, path = ep.solve(RAID), tmp_path / "proof.json"
    path.write_text(result.proof, encoding="utf-16")
    assert ep.check(result.proof) == ep.check(result.proof.encode()) == ep.check(path, game=RAID) == result
    assert ep.explain(path, "markdown") == result.explain("markdown")


def test_a_false_proof_is_rejected_with_its_step():
    with pytest.raises(ep.Rejected, match="47/17") as raised:
        ep.check(ep.solve(RAID).proof.replace("48/17", "47/17"))
    assert pickle.loads(pickle.dumps(raised.value)).code == raised.value.code
    assert raised.value.code.startswith("hagar.")


def test_a_proof_of_another_game_is_rejected():
    with pytest.raises(ep.Rejected, match="another game") as raised:
        ep.check(ep.solve([[1, 2]]), [[1, 3]])
    assert raised.value.code == "other-game"


@pytest.mark.parametrize(
    ("proof", "reason"), [("", "empty"), ('{"a', "truncated"), (7, "text or a path"), ("proof.json", "pathlib.Path")]
)
def test_what_is_no_proof_is_invalid(proof, reason):
    with pytest.raises(ep.InvalidInput, match=reason):
        ep.check(proof)


@pytest.mark.parametrize(
    ("format", "sign"),
    [("text", "48/17"), ("latex", r"\documentclass"), ("html", "<!DOCTYPE"), ("svg", "<svg"), ("smtlib", "check-sat")],
)
def test_explain_writes_each_format(format, sign):
    assert sign in ep.solve(RAID).explain(format)


def test_explain_takes_its_style():
    assert "48/17" not in ep.solve(RAID).explain(exercise=True)
    assert "2.82352941176470588235" in ep.solve(RAID, digits=20).explain()


def test_a_result_prints_its_game_and_its_answer():
    result = ep.solve([[3, -1], [-2, 1]])
    assert repr(result) == "<Result: matrix, proved, value=1/7, payoffs=[1/7, -1/7]>"
    assert str(result).startswith("The game is a 2 × 2 zero-sum table") and "3/7" in str(result)


def test_a_notebook_shows_the_worked_solution_with_labels_as_text():
    game = ep.table([[3, -1], [-2, 1]], labels=[["<script>alert(1)</script>", "</main><svg>"], ["a", "b"]])
    shown, _ = DisplayFormatter().format(ep.solve(game))
    page = shown["text/html"]
    assert "1/7" in shown["text/plain"] and "Why it is right" in page and "data:image/svg+xml" in page
    assert "&lt;script&gt;" in page and not any(tag in page for tag in ("<script", "<svg", "<body", "<main"))
    assert list(DisplayFormatter().format(ep.solve(game, fast=True))[0]) == ["text/plain"]


@pytest.mark.parametrize("options", [{}, {"digits": 3}, {"fast": True}])
def test_a_result_is_pickled(options):
    result = ep.solve(RAID, **options)
    copy = pickle.loads(pickle.dumps(result))
    assert copy == result and str(copy) == str(result) and copy.value == pytest.approx(48 / 17)


def test_a_pickle_is_checked_again():
    with pytest.raises(ep.Rejected, match="47/17"):
        pickle.loads(pickle.dumps(ep.solve(RAID)).replace(b"48/17", b"47/17"))


def test_games_are_pickled():
    pig = ep.read("examples/rules/pig.py", goal=5)
    named = ep.table([[F(1, 3), 2]], labels=[["a"], ["b", "c"]], title="T")
    own = ep.rules(["Ann"], 3, ep.end)
    for game in RAID, named, ep.read("examples/games/kuhn.efg"), pig, own, ep.check(ep.solve(pig).proof).game:
        assert ep.solve(pickle.loads(pickle.dumps(game))) == ep.solve(game)


def test_diff():
    old, new = ep.solve([[1, 2]]), ep.solve([[1, 3]])
    changes = ep.diff(old, new.proof)
    assert changes and (changes.game.count, changes.value.count, changes.play.count) == (1, 0, 0)
    assert "2 -> 3" in str(changes) and not ep.diff(old, old) and old != new


def test_an_audit_has_a_worked_solution():
    audit = ep.audit(ep.read("examples/games/inspection.nfg"), ("Work", "Trust"))
    assert "Worker expects 4, but Shirk earns 7: a gain of 3." in audit.explain()
    assert "Worker can do better" in audit._repr_html_() and "\\begin{document}" in audit.explain("latex")
    assert "gain of" not in audit.explain(exercise=True)
    assert pickle.loads(pickle.dumps(audit)).explain() == audit.explain()
    with pytest.raises(ep.Unsupported, match="SMT-LIB"):
        audit.explain("smtlib")
