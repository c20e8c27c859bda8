//! What a rules file computes, against what Python gives for the same text.

use equiproof::solve;

use super::{stepping, unfolded};

fn value(text: &str, settings: &str) -> String {
    let game = unfolded(text, settings).unwrap_or_else(|error| panic!("{text}\n{error}"));
    solve(game).unwrap().answer().payoffs.unwrap()[0].to_string()
}

#[test]
fn expressions() {
    for (expression, python) in [
        ("1 - Fraction(1, 3) * 2", "1/3"),
        ("2 / Fraction(4, 3) + 1", "5/2"),
        ("Fraction(-7, 2) // 1", "-4"),
        ("Fraction(-7, 2) % 2", "1/2"),
        ("-7 // 2 + -7 % 3", "-2"),
        ("Fraction(\"0.125\")", "1/8"),
        ("(Fraction(1, 2) + Fraction(1, 4)).denominator", "4"),
        ("int(Fraction(-7, 2))", "-3"),
        ("int(0 < Fraction(1, 9))", "1"),
        ("int((1, Fraction(1, 2)) < (1, 1))", "1"),
        ("max([(True, 5), (1, 7)])[1] + min([(1, 7), (True, 5)])[1]", "12"),
        ("int(Fraction(4, 2) in {2: 0})", "1"),
        ("max(1, Fraction(3, 2), 0)", "3/2"),
        ("sorted([1, Fraction(1, 2), 0])[1]", "1/2"),
        ("sum([Fraction(1, k) for k in range(1, 5)])", "25/12"),
        ("pow(Fraction(2, 3), -2)", "9/4"),
        ("pow(2, 70)", "1180591620717411303424"),
        ("65536 * 65536 * 65536 * 65536", "18446744073709551616"),
        ("pow(3, 200, 1000)", "1"),
        ("divmod(-7, 2)[0] + gcd(12, -18) + lcm(4, 6)", "14"),
        ("comb(52, 5) + factorial(5) + isqrt(99)", "2599089"),
        ("len([*permutations(range(5), 3), *combinations(range(5), 3)])", "70"),
        ("list(product([1, 2], [3, 4], repeat=2))[6][1]", "4"),
        ("len(set([1, 1, 2]) | set([3]))", "3"),
        ("len(f\"{state}ab\")", "3"),
        ("(1, 2, 1).count(1) + 10 * [5, 6].index(6) + 100 * \"banana\".count(\"an\")", "212"),
        ("([1] + [1, 2]).count([2, 1].index(1)) + (7, 8).index(8)", "3"),
        ("[0, 1].count(Fraction(1, 2).numerator)", "1"),
        ("[0, 3].count(len(range(3))) + [[1]].count([k for k in range(1, 2)])", "2"),
    ] {
        assert_eq!(value(&stepping(&format!("return end({expression})")), ""), python, "{expression}");
    }
}

#[test]
fn assignments_know_fractions() {
    let body = "x = [3]\nx[0] -= Fraction(1, 2)\nx[0] *= 2 + 2\nx[0] /= 4\nx[0] %= 2\nx[0] += 1\nreturn end(x[0])";
    assert_eq!(value(&stepping(body), ""), "3/2");
}

#[test]
fn equal_states_are_one_state() {
    let body = "return pay(1, chance([(1, Fraction(0, 5)), (1, end(0))]))";
    let verified = solve(unfolded(&stepping(body), "").unwrap()).unwrap();
    let proof: serde_json::Value = serde_json::from_str(&verified.proof().to_json().unwrap()).unwrap();
    let names = proof["game"]["graph"]["names"].as_array().unwrap();
    assert_eq!(names.iter().filter(|name| *name != "").collect::<Vec<_>>(), ["0"]);
    assert_eq!(verified.answer().value.unwrap().to_string(), "2");
}

#[test]
fn a_case_of_weight_zero_is_never_visited() {
    assert_eq!(value(&stepping("return chance([(0, 1), (5, end(3))]) if state == 0 else 1 // 0"), ""), "3");
}

#[test]
fn a_setting_is_read_as_its_default_is() {
    let text = "def game(n = 1, on = True, all = [1], word = \"a\"):\n    \
        return rules(1, end(n * (2 if on else 3) + sum(all) + len(word)))";
    for (settings, expected) in
        [("", "4"), ("n=0.25", "5/2"), ("on=false", "5"), ("all=1/2,1/3", "23/6"), ("all=[] word=four", "6")]
    {
        assert_eq!(value(text, settings), expected, "{settings}");
    }
}

#[test]
fn files_are_read_as_editors_save_them() {
    let text = stepping("return end(Fraction(1, 3))");
    for variant in
        [text.replace('\n', "\r\n"), text.replace("    ", "\t"), format!("\u{feff}{text}"), text.trim_end().into()]
    {
        assert_eq!(value(&variant, ""), "1/3");
    }
}

#[test]
fn knowing_none_is_refused_as_ambiguous() {
    let guess = |knows: &str| {
        let guess = format!("choose(0, {{side: end(int(side == coin)) for side in [0, 1]}}{knows})");
        format!("def game(): return rules(1, chance([(1, {guess}) for coin in [0, 1]]))")
    };
    assert_eq!([value(&guess(", knows = ()"), ""), value(&guess(""), "")], ["1/2", "1"]);
    assert!(unfolded(&guess(", knows = None"), "").unwrap_err().to_string().contains("could mean two things"));
}

#[test]
fn integers_never_wrap() {
    for (expression, python) in [
        ("1 << 31", "2147483648"),
        ("3 << 30", "3221225472"),
        ("-3 << 30", "-3221225472"),
        ("(1 << 31) - 1 << 31", "4611686016279904256"),
        ("1 << 63", "9223372036854775808"),
        ("(1 << 64) >> 33", "2147483648"),
        ("1 + 1 << 30 + 1", "4294967296"),
        ("True << 31", "2147483648"),
        ("0 << (1 << 40)", "0"),
        ("-(-1 << 31)", "2147483648"),
        ("(-1 << 31) // -1", "2147483648"),
        ("len(range(-2000000000, 2000000000, 1000000000))", "4"),
        ("int(1000000000 in range(-2000000000, 2000000000, 1500000000))", "1"),
        ("len(range(1 << 40))", "1099511627776"),
        ("sum(range(1 << 40, (1 << 40) - 5, -2))", "3298534883322"),
        ("list(enumerate([7, 8], 2147483647))[1][0]", "2147483648"),
    ] {
        assert_eq!(value(&stepping(&format!("return end({expression})")), ""), python, "{expression}");
    }
    assert_eq!(value(&stepping("x = [3]\nx[0] <<= 29 + 2\nreturn end(x[0])"), ""), "6442450944");
    for (expression, reason) in [
        ("1 << -1", "must not be negative"),
        ("1 << (1 << 70)", "the shift is past the limit"),
        ("Fraction(1, 2) << 1", "must be an integer"),
        ("len(range(1, 2, 0))", "must not be 0"),
    ] {
        let error = unfolded(&stepping(&format!("return end({expression})")), "").unwrap_err();
        assert!(error.to_string().contains(reason), "{error}");
    }
}
