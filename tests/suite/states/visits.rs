//! The chance of visiting a state. Every expected number is worked out by hand.

use serde_json::{Value, json};

use crate::common::{Run, equiproof, equiproof_with};

/// `steps` is a dict from each state to its step. Play starts in `"s"`.
fn run(players: u8, steps: &str, state: &str, flags: &str) -> Run {
    let rules = format!(
        "from collections import namedtuple\nfrom fractions import Fraction\nTurn = namedtuple('Turn', 'who mine')\n\
         def game():\n    return rules({players}, 's', lambda state: {{{steps}}}[state])\n"
    );
    let arguments = ["solve", "-", "--input-format", "python", "--chance-of", state];
    equiproof_with(&arguments.into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>(), rules)
}

/// The chance of `"t"`, its range, and whether that is complete.
fn visit(players: u8, steps: &str) -> Value {
    let answer = run(players, steps, "t", "--json").json();
    json!([answer["chance_of"], answer["chance_of_range"], answer["chance_of_complete"]])
}

fn words(players: u8, steps: &str, flags: &str) -> String {
    run(players, steps, "t", flags).ok().split_whitespace().collect::<Vec<_>>().join(" ")
}

const TIED: &str = "'s': choose(0, {'a': chance([(1, 't'), (1, end(1))]), 'b': chance([(1, 't'), (2, end(1))]), \
    'c': chance([(3, 't'), (1, end(1))]), 'worse': end(0)}), 't': end(1)";

#[test]
fn a_state_that_is_visited_again_counts_once() {
    // p = 1/4 + p/4.
    assert_eq!(visit(1, "'s': chance([(1, 't'), (1, 's'), (2, end(1))]), 't': 's'"), json!(["1/3", null, true]));
    assert_eq!(run(1, TIED, "s", "--json").json()["chance_of"], "1");
    assert_eq!(visit(1, "'s': choose(0, {'a': 't', 'b': end(2)}), 't': end(1)"), json!(["0", null, true]));
}

#[test]
fn tied_moves_give_a_range() {
    assert_eq!(visit(1, TIED), json!(["1/2", ["1/3", "3/4"], true]));
    let text = words(1, TIED, "");
    assert!(text.contains("visits \"t\" is 1/2") && text.contains("Other best play gives another chance"), "{text}");
    assert!(text.contains("the least is 1/3") && text.contains("the greatest 3/4"), "{text}");
    let second = "'s': choose(1, {'a': end(1), 'b': 't', 'c': pay(1, 's')}), 't': end(1)";
    assert_eq!(visit(2, second), json!(["0", ["0", "1"], true]));
}

#[test]
fn circling_is_best_play_only_where_it_loses_nothing() {
    let waiting = |prize| format!("'s': choose(0, {{'go': 't', 'wait': 's'}}), 't': end({prize})");
    assert_eq!(visit(1, &waiting(1)), json!(["1", null, true]));
    assert_eq!(visit(1, &waiting(0))[1], json!(["0", "1"]));
    // Waiting is worth 0 too, but it comes to the state in the end.
    let leaking = "'s': choose(0, {'go': 't', 'wait': chance([(1, 's'), (1, 't')])}), 't': end(0)";
    assert_eq!(visit(1, leaking), json!(["1", null, true]));
    let ways = "'s': choose(0, {'wait': 's', 'go': 't', 'toss': chance([(1, 't'), (1, end(1))])}), 't': end(1)";
    assert_eq!(visit(1, ways)[1], json!(["1/2", "1"]));
}

#[test]
fn what_is_not_compared_is_said() {
    // Both play their first move with 2/5.
    let mixed = "'s': together([['t', end(-1)], [end(-1), end(1)]]), 't': end(2)";
    assert_eq!(visit(2, mixed), json!(["4/25", null, false]));
    assert!(words(2, mixed, "").contains("other best mixes are not compared"));
    let spiteful = "'s': choose(0, {'a': end([1, 0]), 'b': 't'}), 't': end([1, 5])";
    assert_eq!(visit(2, spiteful), json!(["0", ["0", "1"], false]));
    let text = words(2, spiteful, "");
    assert!(text.contains("as good for their mover") && text.contains("may have other equilibria"), "{text}");
    let endless = "'s': chance([(1, 't'), (2, end(0))]), 't': pay(1, 't')";
    assert_eq!(visit(1, endless), json!(["1/3", null, false]));
    assert!(words(1, endless, "").contains("As the value is infinite"));
    let thirds = "'s': chance([(1, 't'), (1, 's'), (2, end(0))]), 't': end(1)";
    assert!(words(1, thirds, "--within 1e-3").contains("only proved to be nearly best"));
}

#[test]
fn a_state_is_written_as_in_python() {
    let states = [
        ("Turn(0, 3)", &["(0,3)", " 0, 3", "Turn(who=0, mine=3)", "Turn(mine=3, who=0)", "Turn(False, mine=3)"][..]),
        ("Turn(0, 30)", &["Turn(0, 30)"]),
        ("'new'", &["new", "'new'", "\"new\""]),
        ("'game over'", &["game over"]),
        ("Fraction(-1, 2)", &["-1/2", "Fraction(-2, 4)", "-0.5"]),
        ("1", &["True", "1"]),
        ("'1'", &["'1'"]),
        ("frozenset({1, 2})", &["frozenset({2, 1})", "{1,2,2}"]),
        ("frozenset({1})", &["frozenset([True])"]),
        ("(frozenset(),)", &["(frozenset(), )"]),
        ("(True, 'a, b', None)", &["(1,'a, b',None)"]),
    ];
    let cases: String = (1..).zip(states).map(|(weight, (state, _))| format!("({weight}, {state}), ")).collect();
    let ends: String = states.iter().map(|(state, _)| format!("{state}: end(0), ")).collect();
    // The weights sum to 67, a prime.
    let steps = format!("{ends}'s': chance([{cases}(1, end(0))])");
    for (weight, (_, spellings)) in (1..).zip(states) {
        for state in spellings {
            assert_eq!(run(1, &steps, state, "--json").json()["chance_of"], format!("{weight}/67"), "{state}");
        }
    }
    for state in ["(0, 4)", "(0,)", "Other(0, 3)", "Turn(0, who=3)", "{1, 2, 3}", "1/0", "(0,", ""] {
        let message = run(1, &steps, state, "").fails(2, "--chance-of: the game has no state");
        assert!(message.contains("Turn(who=0, mine=3)"), "{message}");
    }
}

#[test]
fn a_models_states_are_its_numbers() {
    let model = "@type: DTMC\n@parameters\n\n@reward_models\n\n@nr_states\n3\n@nr_choices\n3\n@model\n\
        state 0 init\n\taction 0\n\t\t1 : 1/4\n\t\t2 : 3/4\nstate 1\n\taction 0\n\t\t2 : 1\n\
        state 2 goal\n\taction 0\n\t\t2 : 1\n";
    let run =
        equiproof_with(&["solve", "-", "--input-format", "drn", "--reach=goal", "--chance-of=1", "--json"], model);
    assert_eq!(run.json()["chance_of"], "1/4");
}

#[test]
fn the_option_is_never_passed_over() {
    for flags in ["--fast", "--as mod"] {
        run(1, TIED, "t", flags).fails(2, "cannot be used with --chance-of");
    }
    for flags in ["--proof -", "--policy -", "--format html", "--exercise"] {
        run(1, TIED, "t", flags).fails(2, "--chance-of adds to the answer");
    }
    equiproof("solve examples/rules/pig.py --set goal=2..3 --chance-of 0").fails(2, "--chance-of does not apply");
    equiproof("solve examples/rules/kuhn.py --chance-of 0").fails(2, "--chance-of is for a game on states");
    let batch = "{\"kind\":\"matrix\",\"row_payoffs\":[[1]]}\n".repeat(2);
    equiproof_with(&["solve", "-", "--chance-of", "0"], batch).fails(2, "--chance-of does not apply to a batch");
}
