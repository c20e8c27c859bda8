//! Derivations in every format, stored proofs, and z3's second opinion.

use equiproof::{Error, Output, Proof, Style, Verified, check};

use crate::common::{equiproof, snapshot, z3};

const QUESTIONS: [(&str, &str); 4] = [
    ("", "12 --players 3"),
    ("fraction_", "12 --players 3 --fraction 2/5"),
    ("round_", "20 --players 3 --calls 8,12,15,17,19 --secret 18"),
    ("one_lap_", "--one-lap --players 3"),
];

fn run(arguments: &str) -> String {
    equiproof(&format!("greater-than {arguments}")).ok()
}

fn proved(game: &str) -> Verified {
    check(&Proof::from_json(&run(&format!("{game} --proof -"))).unwrap()).unwrap()
}

#[test]
fn each_question_has_its_derivation_and_its_proof() {
    for (name, game) in QUESTIONS {
        let verified = proved(game);
        snapshot!(format!("greater_than/{name}steps"), run(&format!("{game} --steps")));
        snapshot!(format!("greater_than/{name}proof"), verified.proof().to_json().unwrap());
        snapshot!(format!("greater_than/{name}smtlib"), z3::script(&verified));
        snapshot!(format!("greater_than/{name}html"), verified.explain(Output::Html, &Style::default()).unwrap());
    }
}

#[test]
fn the_best_calls_in_other_forms() {
    let verified = proved("6 --players 3");
    snapshot!("greater_than/markdown", verified.explain(Output::Markdown, &Style::default()).unwrap());
    snapshot!("greater_than/latex", verified.explain(Output::Latex, &Style::default()).unwrap());
    snapshot!("greater_than/result", run("6 --players 3"));
    snapshot!("greater_than/steps_survive", run("5 --players 3 --goal survive --ties high --steps"));
    snapshot!("greater_than/steps_large", run("100000 --players 3 --steps"));
}

#[test]
fn extreme_games_have_short_pages_and_finite_pictures() {
    let games = [
        "1 --players 2",
        "2 --players 5000 --goal survive",
        "20000 --players 2",
        "25 --players 2 --fraction 1",
        "3000 --players 40 --fraction 0",
        "1 --players 2 --calls 1 --secret 1",
        "1e15 --players 5000 --calls 1e14,1e15 --secret 2e14",
        "--one-lap --players 2 --digits 0",
        "--one-lap --players 1e6 --digits 300",
    ];
    for game in games {
        let page = proved(game).explain(Output::Html, &Style::default()).unwrap();
        assert!(page.len() < 40_000 && !page.contains("NaN") && !page.contains("inf,"), "{game}: {page}");
    }
}

#[test]
fn z3_confirms_true_claims() {
    let others = [
        "20 --players 3",
        "1 --players 2",
        "9 --players 2 --ties high",
        "8 --players 4 --goal survive --ties high",
        "10 --players 2 --fraction 1/4 --goal survive",
        "20 --players 3 --calls 4,7 --secret 7",
        "--one-lap --players 2",
        "--one-lap --players 12 --digits 30",
    ];
    for game in QUESTIONS.map(|(_, game)| game).into_iter().chain(others) {
        z3::assert_confirms(&z3::script(&proved(game)));
    }
}

#[test]
fn z3_refutes_false_claims() {
    let false_claims: [(&str, &[(&str, &str)]); 6] = [
        ("12 --players 3", &[("payoff_1", "1.5"), ("payoff_3", "0.0"), ("call_after_1", "2"), ("call_after_5", "5")]),
        // As good a call, but against the tie rule.
        ("4 --players 2", &[("call_after_1", "3")]),
        ("12 --players 3 --fraction 2/5", &[("reply_value", "1.5"), ("payoff_2", "1.0"), ("call_after_2", "6")]),
        ("20 --players 3 --calls 8,12,15,17,19 --secret 18", &[("score_1", "8"), ("score_2", "1"), ("secret", "17")]),
        ("20 --players 3 --calls 4,7 --secret 7", &[("score_3", "1")]),
        ("--one-lap --players 3", &[("low", "0.4069296691828"), ("high", "0.4069296691827"), ("low", "0.4")]),
    ];
    for (game, changes) in false_claims {
        let script = z3::script(&proved(game));
        changes.iter().for_each(|&change| z3::assert_refutes(&script, &[change]));
    }
}

#[test]
fn a_script_is_refused_past_its_size() {
    let calls: Vec<String> = (1..=101).map(|call| call.to_string()).collect();
    let games = [
        ("31 --players 3", "at most 30 numbers"),
        ("5 --players 31 --fraction 1/2", "at most 30 players"),
        (&format!("200 --players 2 --calls {} --secret 101", calls.join(",")), "at most 100 calls"),
        ("--one-lap --players 13", "at most 12 players"),
        ("--one-lap --players 3 --digits 31", "at most 30 decimal places"),
    ];
    for (game, reason) in games {
        let refused = proved(game).explain(Output::Smtlib, &Style::default());
        assert!(
            matches!(&refused, Err(Error::Limit(cause)) if cause.to_string().contains(reason)),
            "{game}: {refused:?}"
        );
    }
}
