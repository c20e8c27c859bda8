//! Seeded games, against the numeric solvers at seeded points, at each rational breakpoint and beside every one.

use equiproof::answer::Pieces;
use equiproof::{Aim, Answer, Proof, Question, Search, ask, check};
use fastrand::Rng;
use serde_json::Value;

use super::solved;
use crate::common::setting;
use crate::oracles::parametric::{confirm, points, proof_at};

/// What every right answer to the question shares.
fn settled(answer: Answer, question: &Question) -> String {
    let mut equilibria = Vec::from_iter(answer.equilibria.iter().flatten().map(|it| format!("{:?}", it.strategies)));
    equilibria.sort();
    let value = answer.value.filter(|_| !matches!(question, Question::PureEquilibria));
    format!("{value:?} {:?} {equilibria:?} {:?}", answer.infinite, answer.survivors)
}

fn compare(text: &str, range: &str, question: &Question) {
    let stored = solved(text, range, question).unwrap_or_else(|error| panic!("{text}\n{range} {question:?}: {error}"));
    let verified = check(&Proof::from_json(&stored.proof().to_json().unwrap()).unwrap()).unwrap();
    let (proof, answer): (Value, Pieces) =
        (verified.proof().to_json().unwrap().parse().unwrap(), verified.result().unwrap());
    assert_eq!(confirm(&verified, |_, _| None), Some(Ok(())), "{text}");
    assert!(answer.pieces.windows(2).all(|pair| pair[0].answer != pair[1].answer), "{text}\n{range} {question:?}");
    let question = if let Question::Optimum(_, inner) = question { inner } else { question };
    for at in points(&proof, 3) {
        let put_in = proof_at(&proof, &at).unwrap().1;
        let fresh = ask(put_in.game(), question, &Search::default()).unwrap().answer();
        assert_eq!(verified.at(&at).unwrap().answer(), put_in.answer(), "{text}\nat {at}");
        assert_eq!(settled(put_in.answer(), question), settled(fresh.clone(), question), "{text}\nat {at}");
        // The pieces that a user sees are joined, so they are asked too, where their bounds tell.
        let holds = |piece: &&equiproof::answer::Piece| {
            let ([from, to], closed) =
                ([&piece.interval.from, &piece.interval.to].map(|end| end.between()), piece.interval.closed);
            from.is_none_or(|[_, high]| high < at || (closed[0] && high == at))
                && to.is_none_or(|[low, _]| at < low || (closed[1] && low == at))
        };
        if let Some(Answer { value, payoffs, .. }) = answer.pieces.iter().find(holds).map(|piece| &piece.answer) {
            assert!(value.iter().all(|formula| formula.at(&at) == put_in.answer().value), "{text}\nat {at}");
            let payoffs = payoffs.as_ref().and_then(|all| all.iter().map(|formula| formula.at(&at)).collect());
            assert_eq!(payoffs, put_in.answer().payoffs, "{text}\nat {at}");
        }
    }
}

fn each_game(count: u64, test: impl Fn(&mut Rng) + Sync) {
    use rayon::prelude::*;
    let first = setting("EQUIPROOF_SEED", 0) * 1_000_000;
    (0..count * setting("EQUIPROOF_TIMES", 1)).into_par_iter().for_each(|seed| test(&mut Rng::with_seed(first + seed)));
}

/// Small coefficients, so that ties and coinciding breakpoints are common.
fn formula(random: &mut Rng) -> String {
    let [a, b] = [(); 2].map(|()| random.i8(-2..4));
    match random.u8(0..8) {
        0 => format!("{a}+q*q"),
        1 => format!("({a}+q)/(1+q*q)"),
        2 | 3 => format!("{a}{b:+}*q"),
        _ => a.to_string(),
    }
}

fn table(random: &mut Rng, has_pairs: bool) -> String {
    let (height, width) = (random.usize(2..4), random.usize(2..4));
    let mut payoffs = || {
        let mut rows: Vec<Vec<_>> = (0..height).map(|_| (0..width).map(|_| formula(random)).collect()).collect();
        rows[0][0] = "q".into();
        serde_json::to_string(&rows).unwrap()
    };
    match has_pairs {
        true => format!(r#"{{"kind": "bimatrix", "payoffs": {}, "column_payoffs": {}}}"#, payoffs(), payoffs()),
        false => format!(r#"{{"kind": "matrix", "payoffs": {}}}"#, payoffs()),
    }
}

fn range(random: &mut Rng) -> &'static str {
    random.choice(["q=-inf..inf", "q=-2..2", "q=0..inf", "q=0..1"]).unwrap()
}

fn optimum(random: &mut Rng) -> Question {
    Question::Optimum(random.choice([Aim::Max, Aim::Min]).unwrap(), Box::default())
}

#[test]
fn zero_sum_tables_have_the_numeric_values() {
    each_game(30, |random| compare(&table(random, false), range(random), &optimum(random)));
}

#[test]
fn every_question_about_a_table_has_the_numeric_answer() {
    use Question::{AllEquilibria, Dominance, Equilibrium, PureEquilibria, WeakDominance};
    each_game(20, |random| {
        let has_pairs = random.u8(0..4) > 0;
        let (text, range) = (table(random, has_pairs), range(random));
        [Equilibrium, AllEquilibria, PureEquilibria, Dominance, WeakDominance]
            .iter()
            .for_each(|it| compare(&text, range, it));
    });
}

#[test]
fn raids_have_the_numeric_values() {
    each_game(20, |random| {
        let golds = ["0", "1", "2", "3", "q", "2*q", "q*q", "4-q", "1/(1+q)", "(q-1)*(q-1)"];
        let gold: Vec<_> = (0..random.usize(1..5)).map(|_| random.choice(golds).unwrap()).chain(["q"]).collect();
        let text = format!(r#"{{"kind": "hagar", "gold": {gold:?}, "battalions": {}}}"#, random.u8(0..4));
        compare(&text, "q=0..4", &optimum(random));
    });
}

fn step(random: &mut Rng, depth: u8, leaf: &impl Fn(&mut Rng) -> String, with_together: bool) -> String {
    let kind = if depth == 0 { 0 } else { random.u8(0..5) };
    let mut next = || step(random, depth - 1, leaf, with_together);
    match kind {
        1 => format!("chance([(q, {}), (1 - q, {})])", next(), next()),
        2 if with_together => format!("together([[{}, {}], [{}, {}]])", next(), next(), next(), next()),
        2..=4 => format!("choose({}, {{'a': {}, 'b': {}}})", kind % 2, next(), next()),
        _ => leaf(random),
    }
}

#[test]
fn games_on_states_have_the_numeric_values() {
    each_game(45, |random| {
        let (has_cycles, has_pairs) = (random.bool(), random.u8(0..3) == 0);
        let state = |state: usize| {
            let leaf = |random: &mut Rng| match random.usize(if has_cycles { 0 } else { state + 1 }..7) {
                next @ 0..3 => next.to_string(),
                _ if has_pairs && !has_cycles => format!("end([{}, {}])", formula(random), formula(random)),
                _ => format!("end({})", formula(random)),
            };
            format!("lambda: {}", step(random, 2, &leaf, !has_cycles))
        };
        let steps = Vec::from_iter((0..3).map(state)).join(", ");
        let start = "chance([(q, 0), (1 - q, 1)])";
        let text = format!("def game(q = 0):\n    return rules(2, {start}, lambda state: [{steps}][state]())");
        compare(&text, "q=0..1", &if has_pairs && !has_cycles { Question::Equilibrium } else { optimum(random) });
    });
}

#[test]
fn trees_with_hidden_moves_have_the_numeric_values() {
    each_game(20, |random| {
        let has_pairs = random.bool();
        let mut end =
            || if has_pairs { format!("[{}, {}]", formula(random), formula(random)) } else { formula(random) };
        let ends = Vec::from_iter((0..8).map(|_| end())).join(", ");
        let text = format!(
            "def game(q = 0):
    def reply(kind, sent):
        return choose(1, {{act: end([{ends}][4 * kind + 2 * sent + act]) for act in range(2)}}, knows = sent)
    def send(kind):
        return choose(0, {{sent: reply(kind, sent) for sent in range(2)}}, knows = kind)
    return rules(2, chance([(q, send(0)), (1 - q, send(1))]))"
        );
        compare(&text, "q=0..1", &if has_pairs { Question::Equilibrium } else { optimum(random) });
    });
}
