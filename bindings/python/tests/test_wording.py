"""Options are validated as the command validates them, and are always named as keywords."""

import re

import equiproof as ep
import pytest

BATTLE = [[2, 0], [0, 1]], [[1, 0], [0, 2]]


def assert_names(text, keyword):
    assert keyword in text and not re.search(r"--[a-z]", text), text


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"size_limit": 5}, "size_limit=… goes only with all=True"),
        ({"within": 0}, "within=… must be above 0"),
        ({"within": 1, "all": True}, "within=… cannot be used with all=True"),
        ({"fast": True, "concept": "pure"}, 'cannot be used with concept="pure"'),
        ({"fast": True, "time_limit": 1}, "cannot be used with time_limit=…"),
        ({"time_limit": -1}, "time_limit=… must be a number of seconds"),
        ({"digits": 10_001}, "digits=… is too large"),
        ({"leader": 1}, "leader=… goes with concept"),
        ({"concept": "commitment", "leader": "Zoe"}, 'the game has no player "Zoe"'),
        ({"weights": [1, 2]}, "weights=… goes with concept"),
        ({"concept": "maximin", "all": True}, "all=True goes with concept"),
    ],
)
def test_a_request_is_refused_in_keywords(keywords, cause):
    with pytest.raises(ep.InvalidInput) as refusal:
        ep.solve(*BATTLE, **keywords)
    assert_names(str(refusal.value), cause)


def test_a_readers_doubt_and_note_name_keywords(tmp_path):
    (path := tmp_path / "doubt.csv").write_text("1,5;2,5")
    with pytest.raises(ep.InvalidInput) as refusal:
        ep.read(path)
    assert_names(str(refusal.value), 'cells="decimal-commas"')
    (path := tmp_path / "thirds.efg").write_text(
        'EFG 2 R "" { "A" "B" }\nc "" 1 "" { "x" 0.3333333333 "y" 0.6666666667 } 0\n'
        't "" 1 "" { 1, -1 }\nt "" 2 "" { 2, -2 }\n'
    )
    assert_names(str(ep.read(path)), "round_chance=True")


def test_a_users_own_words_are_not_reworded():
    with pytest.raises(ep.InvalidInput, match='no player "--all"'):
        ep.solve(*BATTLE, concept="commitment", leader="--all")


def test_a_shortened_result_and_diff_name_the_keyword():
    old, new = (ep.solve(ep.hagar(range(first, first + 300))) for first in (1, 2))
    assert_names(str(old), "full=True")
    assert "shortened" in ep.explain(old) and "full=True" not in ep.explain(old)
    assert_names(str(ep.diff(old, new)), "full=True")


def test_an_audit_and_its_claims_name_the_keyword():
    audit = ep.audit([[2, -1], [-1, 1]], "NE,0.41,0.59,0.4,0.6\nNE,0.401,0.604,0.4,0.6")
    assert_names(str(audit), "tolerance=T")
    assert_names(audit.claims[1].error, "tolerance=…")
