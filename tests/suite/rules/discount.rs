//! `rules(…, discount = d)`. Each value is a geometric series, summed by algebra.

use equiproof::contest::{Form, Problem};
use equiproof::rules::{Amount, Dialect, Next, Rules, RulesFile, Setup, Unfolding, pay, to, unfold};
use equiproof::{Answer, Game, Result, Search, solve};

use super::{payoff, unfolded};
use crate::common::{equiproof, equiproof_with};

/// The game of these arguments to `rules`, with a discount of 1/2.
fn halved(arguments: &str) -> Result<Game> {
    unfolded(&format!("def game(): return rules({arguments}, discount = 1/2)"), "")
}

fn answer(arguments: &str) -> Answer {
    solve(halved(arguments).unwrap()).unwrap().answer()
}

fn payoffs(answer: &Answer) -> Vec<String> {
    answer.payoffs.iter().flatten().map(ToString::to_string).collect()
}

#[test]
fn each_state_counts_less_than_the_one_before() {
    for (arguments, wanted) in [
        ("1, 0, lambda k: pay(1, k)", "2"),
        ("1, 0, lambda k: end(5)", "5"),
        ("1, 0, lambda k: end(8) if k == 3 else k + 1", "1"),
        ("1, 0, lambda k: pay(1, pay(2, end(4))) if k else pay(1, chance([(1, 1), (1, end(4))]))", "19/4"),
        // Steps before the first state take no time.
        ("1, pay(3, chance([(1, 0), (1, end(10))])), lambda k: pay(1, k)", "9"),
        ("1, end(7)", "7"),
        ("1, 0, lambda k: choose(0, {'now': end(3), 'later': 1}) if k == 0 else end(5)", "3"),
        ("1, 0, lambda k: choose(0, {'now': end(3), 'later': 1}) if k == 0 else end(5), minimize = True", "5/2"),
        ("1, 0, lambda k: pay(k + 1, k), also = [1, 2]", "2"),
    ] {
        assert_eq!(payoff(halved(arguments)), wanted, "{arguments}");
    }
}

#[test]
fn the_parts_of_a_range_take_no_time() {
    for (arguments, wanted) in [
        ("1, -1, lambda k: uniform(1, 99) if k < 0 else end(k)", "25"),
        ("1, -1, lambda k: choose_between(0, 1, 99) if k < 0 else end(k)", "99/2"),
        // Here the start and the states share the parts.
        ("1, uniform(1, 99), lambda k: pay(k, uniform(1, 99))", "100"),
        ("1, choose_between(0, 1, 99), lambda k: pay(k, choose_between(0, 1, 99))", "198"),
        ("1, pay(1, uniform(0, 63)), lambda k: pay(k, uniform(0, 63)), also = [70]", "64"),
    ] {
        assert_eq!(payoff(halved(arguments)), wanted, "{arguments}");
    }
}

#[test]
fn a_constant_sum_is_kept_where_every_state_pays_it() {
    // Each round has the value 1/2, and 3/2 for the second player.
    let round = "together([[pay([1, 1], 0), pay([0, 2], 0)], [pay([0, 2], 0), pay([1, 1], 0)]])";
    let kept = answer(&format!("2, 0, lambda k: {round}"));
    assert_eq!((payoffs(&kept), kept.value.unwrap().to_string()), (vec!["1".into(), "3".into()], "1".into()));
    // To end pays just what going on for ever would.
    let kept = answer("2, 0, lambda k: choose(1, {'on': pay([1, 1], 0), 'out': end([1, 3])})");
    assert_eq!((payoffs(&kept), kept.value.is_some()), (vec!["1".into(), "3".into()], true));
    // Two rounds pay 2 + 1 in all, and the end 8/4.
    let rounds = "lambda k: choose(1, {'a': pay([2, 0], k + 1), 'b': pay([1, 1], k + 1)}) if k < 2 else end([0, 8])";
    let kept = answer(&format!("2, 0, {rounds}"));
    assert_eq!((payoffs(&kept), kept.value.is_some()), (vec!["3/2".into(), "7/2".into()], true));
    assert_eq!(answer("2, 0, lambda k: pay(1, k)").value.unwrap().to_string(), "2");
    assert_eq!(payoffs(&answer("2, pay([1, 2], 0), lambda k: pay([1, 3], k)")), ["3", "8"]);
}

#[test]
fn a_constant_sum_at_the_end_is_lost() {
    // Were the second player out to harm the first, she would wait.
    let step = "lambda k: choose(1, {'wait': 1, 'yield': end([2, 1])}) if k == 0 else end([2, 1])";
    let lost = answer(&format!("2, 0, {step}"));
    assert_eq!((payoffs(&lost), lost.value), (vec!["2".into(), "1".into()], None));
    let text = format!("def game(): return rules(2, 0, {step}, discount = 1/2)");
    let run = equiproof_with(&["solve", "-"], text);
    assert!((run.stderr + &run.stdout).contains("no longer have a constant sum"));
}

#[test]
fn a_tree_has_its_payoffs_scaled() {
    let step = "lambda k: pay(4, choose(0, {'on': k + 1, 'out': end(1)}, knows = k)) if k < 2 else end(8)";
    let Game::Tree(tree) = halved(&format!("1, pay(1, 0), {step}")).unwrap() else { panic!("it is no tree") };
    assert_eq!(tree.title(), "A game (discounted by 1/2)");
    assert_eq!(payoff(Ok(tree.into())), (1 + 4 + 2 + 2).to_string());
}

#[test]
fn the_reader_sees_the_discount_and_the_policy() {
    let run = equiproof("solve examples/parameters/machine.py");
    let text = run.stderr + &run.stdout;
    assert!(text.contains("with a discount of 9/10 for each state") && text.contains("1910/29"), "{text}");
    let policy = equiproof("solve examples/parameters/machine.py --set d=1/5 --policy -").ok();
    let moves: Vec<Vec<_>> = policy.lines().skip(1).map(|line| line.split('\t').collect()).collect();
    let moves: Vec<_> = moves.iter().map(|row| [row[0], row[1], row[3]]).collect();
    assert_eq!(moves, [["\"worn\"", "", "keep"], ["\"broken\"", "", "replace"]]);
}

#[test]
fn a_long_range_is_one_decision_of_the_policy() {
    let step = "lambda k: choose_between(0, 1, 30) if k < 0 else end(k % 17)";
    let text = format!("def game(): return rules(1, -1, {step}, discount = 1/2)");
    let policy = equiproof_with(&["solve", "-", "--policy", "-"], text).ok();
    assert_eq!(policy.lines().skip(1).collect::<Vec<_>>(), ["-1\t\tPlayer 1\t16\t1..15, 16, 17..30"]);
}

#[test]
fn cases_share_a_graph_only_with_the_same_discount() {
    let rules = "def step(k): return pay(k, k)\n\
        def game(n, d): return rules(1, n, step, also = [7], discount = d)\n\
        def read(words): return [{'n': n, 'd': d} for n, d in zip(words[::2], words[1::2])]\n\
        def write(solved, case): return [solved.value, solved.value_at(7)]\n";
    let problem = Problem::rules(RulesFile::new(rules, Dialect::Python).unwrap(), Vec::new(), Unfolding::default());
    let solution = problem.with_form(Form::Fraction).unwrap().solve(b"1 1/2 2 1/2 1 3/4").unwrap();
    assert_eq!((solution.text().unwrap(), solution.all_verified().len()), ("2 14\n4 14\n4 28\n".into(), 2));
}

#[test]
fn what_makes_no_sense_with_a_discount_is_refused() {
    for (arguments, reason) in [
        ("discount = 1", "the discount 1 is not strictly between 0 and 1"),
        ("discount = 0", "the discount 0 is not strictly between 0 and 1"),
        ("discount = -1/2", "the discount -1/2 is not"),
        ("discount = '0.9'", "`discount` is a number between 0 and 1, or None, not the str '0.9'"),
        ("discount = 0.9, endless = 'inf'", "takes no `endless`"),
    ] {
        let error = unfolded(&format!("def game():\n    return rules(1, end(0), {arguments})"), "").unwrap_err();
        assert!(error.to_string().contains(reason) && error.to_string().contains("line 2"), "{error}");
    }
    let verified = solve(halved("1, 0, lambda k: end(1) if k else 1").unwrap()).unwrap();
    let error = verified.chance_of("1", &Search::default()).unwrap_err();
    assert!(error.to_string().contains("does not go with a discount"), "{error}");
}

#[test]
fn rules_in_rust_take_a_discount() {
    struct Annuity;

    impl Rules for Annuity {
        type State = ();

        fn setup(&self) -> Setup {
            Setup::new(1).discount(Amount::ratio(9, 10))
        }

        fn start(&self) -> Result<Next<()>> {
            Ok(to(()))
        }

        fn step(&self, (): &()) -> Result<Next<()>> {
            Ok(pay(3, to(())))
        }
    }
    assert_eq!(payoff(unfold(&Annuity, &Unfolding::default())), "30");
}
