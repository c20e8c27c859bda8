//! What the parser refuses, why, and where.

use equiproof::{Error, Place};

use super::unfolded;

/// Each case is a text, the line and the column of its error, and a part of the reason.
fn assert_refused(cases: &[(&str, usize, usize, &str)]) {
    for &(text, line, column, reason) in cases {
        let error = unfolded(text, "").unwrap_err();
        assert!(error.to_string().contains(reason), "{text:?}: {error}");
        assert_eq!(Place::of(&error).map(|place| (place.line, place.column)), Some((line, Some(column))), "{text:?}");
    }
}

#[test]
fn what_lies_outside_the_subset_says_what_to_write() {
    assert_refused(&[
        ("try:\n    pass", 1, 1, "no `try`"),
        ("with a as b: pass", 1, 1, "no `with`"),
        ("match x:\n    case 1: pass", 1, 1, "no `match`"),
        ("async def f(): pass", 1, 1, "no `async`"),
        ("def f():\n    x = await y", 2, 9, "no `async`"),
        ("x = [a async for a in b]", 1, 8, "no `async`"),
        ("a.b = 1", 1, 3, "_replace"),
        ("del a.b", 1, 7, "an attribute cannot be changed"),
        ("x = a @ b", 1, 7, "no `@`"),
        ("a @= b", 1, 3, "no `@`"),
        ("x = b'a'", 1, 5, "no bytes"),
        ("x = 2j", 1, 5, "no complex numbers"),
        ("x = 'a\\N{DASH}'", 1, 7, "write the character itself"),
        ("x = '\\ud800'", 1, 6, "the code of no character"),
        ("def f():\n    x = yield 1", 2, 9, "a statement of its own"),
        ("raise", 1, 1, "raise ValueError("),
        ("raise a.b", 1, 1, "the name of an error"),
        ("raise E from x", 1, 9, "leave out the cause"),
        ("from . import a", 1, 6, "no file beside it"),
        ("import os.path", 1, 8, "a dot in its name"),
        ("x = a[1:, 2]", 1, 6, "one dimension"),
        ("load('a.star', 'b')", 1, 1, "load nothing"),
        ("a[0]: int", 1, 2, "add `= value`"),
        ("x: (y := 1) = 2", 1, 7, "in an annotation"),
        ("x² = 1", 1, 2, "cannot hold ² (U+00B2)"),
        ("ﬁ = 1", 1, 1, "write a plain letter"),
    ]);
}

#[test]
fn the_only_classes_are_named_tuples() {
    assert_refused(&[
        ("class C: pass", 1, 1, "class State(NamedTuple)"),
        ("class C(A, B): pass", 1, 1, "class State(NamedTuple)"),
        ("@dataclass\nclass C: pass", 1, 1, "no decorator"),
        ("class C(NamedTuple):\n    a = 1", 2, 5, "`score: int = 0`"),
        ("class C(NamedTuple):\n    def __lt__(a, b): pass", 2, 9, "two underscores"),
        ("class C(NamedTuple):\n    def f(a): return a.__b", 2, 24, "two underscores"),
        ("class C(NamedTuple):\n    a: int\n    a: int", 3, 5, "given twice"),
    ]);
}

#[test]
fn statements_that_cpython_refuses_are_refused() {
    assert_refused(&[
        ("return 1", 1, 1, "outside a function"),
        ("yield 1", 1, 1, "outside a function"),
        ("break", 1, 1, "outside a loop"),
        ("for a in b:\n    def f(): continue", 2, 14, "outside a loop"),
        ("while a: pass\nelse: break", 2, 7, "outside a loop"),
        ("def f():\n    from math import *", 2, 5, "cannot be in a function"),
        ("x = 1\nfrom __future__ import annotations", 2, 1, "to the top"),
        ("from __future__ import braces", 1, 24, "no feature"),
        ("from math import comb,", 1, 23, "expected a name"),
        ("else: pass", 1, 1, "follows no `if`"),
        ("if a\n    pass", 1, 5, "expected `:`"),
        ("def class(): pass", 1, 5, "`class` is a keyword"),
    ]);
}

#[test]
fn targets_are_names_items_and_lists_of_them() {
    assert_refused(&[
        ("1 = x", 1, 1, "a number cannot be assigned"),
        ("None = x", 1, 1, "None cannot be assigned"),
        ("f(x) = 1", 1, 1, "a call cannot be assigned"),
        ("for a + b in c: pass", 1, 7, "cannot be assigned"),
        ("*a, *b = c", 1, 6, "only one target"),
        ("*a = b", 1, 1, "unpacks only into"),
        ("a, b += 1", 1, 1, "one name or item at a time"),
        ("a, b: int = c", 1, 1, "one name at a time"),
        ("del *a, b", 1, 5, "cannot unpack"),
        ("__debug__ = 1", 1, 1, "cannot be given a value"),
    ]);
}

#[test]
fn parameters_and_arguments_keep_their_order() {
    assert_refused(&[
        ("def f(a, a): pass", 1, 10, "parameter \"a\" is given twice"),
        ("def f(a=1, b): pass", 1, 12, "without a default"),
        ("def f(a, *): pass", 1, 10, "must follow this `*`"),
        ("def f(*a, *b): pass", 1, 11, "only one parameter"),
        ("def f(**a, b): pass", 1, 12, "must be the last"),
        ("def f(/, a): pass", 1, 7, "`/` comes once"),
        ("def f(*a=1): pass", 1, 9, "has no default"),
        ("f = lambda (a, b): a", 1, 12, "unpack it in the body"),
        ("f(a=1, a=2)", 1, 8, "argument \"a\" is given twice"),
        ("f(a=1, 2)", 1, 8, "without a name"),
        ("f(**a, *b)", 1, 8, "without a name"),
        ("f(x for x in y, 1)", 1, 3, "its own brackets"),
        ("f(1, x for x in y)", 1, 6, "its own brackets"),
    ]);
}

#[test]
fn expressions_that_cpython_refuses_are_refused() {
    assert_refused(&[
        ("[x for x in (y := z)]", 1, 16, "loops over"),
        ("x := 1", 1, 3, "needs brackets"),
        ("[*x for x in y]", 1, 3, "a second loop"),
        ("[a, b for a in c]", 1, 7, "a tuple in brackets"),
        ("[a for a in b if a else 0]", 1, 20, "has no `else`"),
        ("x = a == not b", 1, 10, "needs brackets"),
        ("x = a if b", 1, 11, "expected `else`"),
        ("x = 007", 1, 5, "cannot begin with 0"),
        ("x = 2y", 1, 5, "2 * x"),
        ("x = 1__0", 1, 5, "not a number"),
        ("x = '\\x4'", 1, 6, "2 hexadecimal digits"),
        ("x = 1 \\ + 2", 1, 7, "the last thing on its line"),
    ]);
}

#[test]
fn habits_from_elsewhere_are_named() {
    assert_refused(&[
        ("print x", 1, 1, "write print(x)"),
        ("if x = 1: pass", 1, 6, "write =="),
        ("while f(x) = 1: pass", 1, 12, "write =="),
        ("if a: pass\nelse if b: pass", 2, 1, "write `elif`"),
        ("x = a && b", 1, 8, "write `and`"),
        ("x = !a", 1, 5, "write `not`"),
        ("x = “a”", 1, 5, "typographic quote"),
        ("x = −1", 1, 5, "typographic minus"),
        ("x =\u{a0}1", 1, 4, "no-break space"),
        ("if a:\n  \u{a0} pass", 2, 3, "no-break space"),
        ("x = a ≤ b", 1, 7, "write <="),
        ("x = \u{200b}1", 1, 5, "U+200B"),
    ]);
}

#[test]
fn an_indent_marks_its_own_line() {
    assert_refused(&[
        ("x = 1\n  y = 2", 2, 3, "no block opens"),
        ("if a:\n\npass", 3, 1, "that line 1 opens is missing"),
        ("if a:\n", 1, 6, "that line 1 opens is missing"),
        ("def f():\n    x = 1\n  y = 2", 3, 3, "matches no block"),
        ("if a:\n\tx = 1\n        y = 2", 3, 9, "tabs and spaces"),
    ]);
}

#[test]
fn what_is_left_open_is_named_where_it_opened() {
    assert_refused(&[
        ("x = [1, 2", 1, 5, "`[` is never closed"),
        ("x = f(1,\ny = 2\nif y: pass", 1, 6, "`(` is never closed"),
        ("x = {1: 2\ndef f(): g(", 1, 5, "`{` is never closed"),
        ("x = [1,\n2)", 2, 2, "`)` does not match the `[` of line 1"),
        ("x = 1)", 1, 6, "closes no bracket"),
        ("x = 'a\ny = 'b'", 1, 5, "string is never closed"),
        ("x = '''a\n\ny = 1", 1, 5, "end it with '''"),
        ("x = f('a, 'c')", 1, 13, "string is never closed"),
    ]);
}

#[test]
fn places_in_f_strings_are_those_of_the_file() {
    assert_refused(&[
        ("x = f'é\\n{a +}'", 1, 14, "expected a value"),
        ("x = f'''\n{a}\n{b:{2j}}'''", 3, 5, "no complex numbers"),
        ("x = f'{a'", 1, 7, "never closed"),
        ("x = f'a}'", 1, 8, "write }}"),
        ("x = f'{}'", 1, 7, "field is empty"),
        ("x = f'{a!x}'", 1, 9, "!r, !s or !a"),
        ("x = f'{a:{b:{c}}}'", 1, 13, "compute it first"),
        ("x = f'{g(\"\\n\")}'", 1, 11, "a backslash"),
        ("x = f'{lambda: 1}'", 1, 14, "needs brackets"),
    ]);
}

#[test]
fn a_main_block_is_skipped_unless_it_has_an_else() {
    assert_refused(&[
        ("if __name__ == '__main__':\n    with a: b.c = b''\nx = 2j", 3, 5, "no complex numbers"),
        ("if __name__ == '__main__':\n    with a: pass\nelse: pass", 2, 5, "no `with`"),
        ("if __name__ == '__main__':\n    f(", 2, 6, "never closed"),
    ]);
}

#[test]
fn every_kind_of_nesting_has_a_limit() {
    let shapes = [("(", ")"), ("[", "]"), ("f(", ")"), ("-", ""), ("lambda: ", ""), ("f'{", "}'"), ("1 ** ", "")];
    let chains = [" + 1", " .a", "()", "[0]", " if 1 else 1"].map(|link| ("", link));
    for (before, after) in shapes.into_iter().chain(chains) {
        let error = unfolded(&format!("x = {}1{}", before.repeat(1001), after.repeat(1001)), "").unwrap_err();
        assert!(matches!(error, Error::Limit(_)), "{before}{after}: {error}");
        assert!(error.to_string().contains("nested past 1000 deep"), "{before}{after}: {error}");
    }
}

#[test]
fn chains_of_branches_and_of_tests_are_flat() {
    let (branches, tests) = ("elif x == 1: pass\n".repeat(3000), " or x".repeat(3000));
    let game = "def game():\n    return rules(1, 0, lambda state: end(1))\n";
    unfolded(&format!("x = 0\nif x{tests}: pass\n{branches}{game}"), "").unwrap();
}
