//! Values modulo a number: large games with known answers, the command, and a false proof for each check.

use equiproof::answer::StatesResidue;
use equiproof::contest::{Form, Outcome, Problem};
use equiproof::rules::{Next, Rules, Setup, Unfolding, chance, choose, end, pay, to, unfold};
use equiproof::stages::{residue_at, solve_modulo};
use equiproof::{BigInt, BigRational, Game, Question, Result, Search, Verified, ask};
use serde_json::{Value, json};

use super::rejections::{self, game, ranks, values};
use crate::common::{equiproof, equiproof_with, number};
use crate::kernel::{accepted, assert_rejects, proof, refusal, rejection, with};
use crate::oracles::states::{document, residue_of};

const PRIME: u64 = 998_244_353;

/// A game of one player that starts in state 0.
struct Solitaire<F>(F);

impl<F: Fn(u64) -> Next<u64> + Sync> Rules for Solitaire<F> {
    type State = u64;

    fn setup(&self) -> Setup {
        Setup::new(1)
    }

    fn start(&self) -> Result<Next<u64>> {
        Ok(to(0))
    }

    fn step(&self, state: &u64) -> Result<Next<u64>> {
        Ok(self.0(*state))
    }
}

fn solitaire(step: impl Fn(u64) -> Next<u64> + Sync) -> Game {
    unfold(&Solitaire(step), &Unfolding::default()).unwrap()
}

fn asked(game: &Game, modulus: u64) -> Verified {
    ask(game.clone(), &Question::Residue(modulus), &Search::default()).unwrap()
}

/// The residue, which must have been proved without the exact value.
#[track_caller]
fn modular(game: &Game, modulus: u64) -> Option<u64> {
    let verified = asked(game, modulus);
    assert!(document(&verified)["evidence"].get("modular").is_some());
    verified.result().map(|found: StatesResidue| found.residue)
}

#[test]
fn a_long_cycle_is_solved_under_moduli_of_every_size() {
    let percent = |test: u64| [10, 20, 50, 80, 25][test as usize % 5];
    let game = solitaire(|passed| match passed {
        2_000 => end([0]),
        _ => pay([1], chance([(percent(passed), to(passed + 1)), (100 - percent(passed), to(0))])),
    });
    // To pass one more test takes those before it and a day, as often as it is tried.
    let days = (0..2_000)
        .fold(number("0"), |days, test| (days + number("1")) * BigInt::from(100) / BigInt::from(percent(test)));
    for modulus in [3, 21, PRIME, (1 << 32) - 5, (1 << 32) + 1, (1 << 61) - 1, u64::MAX - 2] {
        assert_eq!(modular(&game, modulus), residue_of(&days, modulus), "{modulus}");
    }
}

#[test]
fn a_walk_on_a_cube_and_one_that_may_jump_anywhere_need_another_order() {
    let cube = solitaire(|corner| match corner {
        255 => end([0]),
        _ => pay([1], chance((0..8).map(|axis| (1, to(corner ^ 1 << axis))))),
    });
    // Ehrenfest's urn: from k ones to k + 1 takes (8 + k times the steps before) / (8 − k) steps.
    let legs = (0..8).scan(number("0"), |leg, ones| {
        *leg = (&*leg * BigInt::from(ones) + BigInt::from(8)) / BigInt::from(8 - ones);
        Some(leg.clone())
    });
    assert_eq!(modular(&cube, PRIME), residue_of(&legs.sum::<BigRational>(), PRIME));

    // Each step on the torus ends play with a chance of 1 in 6, wherever it is taken.
    let torus = solitaire(|cell| match cell {
        400 => chance((0..400).map(|cell| (1, to(cell)))),
        _ => {
            let next = [(cell + 1) % 400, (cell + 399) % 400, (cell + 20) % 400, (cell + 380) % 400, 400];
            pay([1], chance(next.map(to).into_iter().chain([end([0])]).map(|it| (1, it))))
        }
    });
    assert_eq!(modular(&torus, PRIME), Some(6));
}

#[test]
fn thousands_of_denominators_and_of_small_cycles_are_inverted() {
    // State k is left with a chance of 1 in k + 2, by any of five edges, so play stays there for k + 2 steps.
    let game = solitaire(|state| match state {
        3_000 => end([0]),
        _ => {
            pay([1], chance([(1, state + 1); 5].into_iter().chain([(5 * state + 5, state)]).map(|it| (it.0, to(it.1)))))
        }
    });
    for modulus in [3_011, PRIME, u64::MAX - 58] {
        assert_eq!(modular(&game, modulus), Some((2..3_002).sum::<u64>() % modulus));
    }
}

#[test]
fn long_and_negative_payoffs_are_reduced() {
    for payoff in [number("-7/3"), number("-7/3").pow(101), number("10").pow(60), number(&i64::MIN.to_string())] {
        for modulus in [2, 1 << 32, PRIME, 1 << 63, u64::MAX - 2] {
            assert_eq!(modular(&solitaire(|_| end([payoff.clone()])), modulus), residue_of(&payoff, modulus));
        }
    }
}

#[test]
fn sharper_bounds_part_close_moves_and_a_tie_takes_exact_values() {
    let with_second = |prize: &BigRational| {
        let toss = |weight: i32, prize: &BigRational| chance([(1, end([prize.clone()])), (weight, end([0]))]);
        solitaire(|_| choose(0, [("first", toss(2, &number("1"))), ("second", toss(8, prize))]))
    };
    // The first is worth 1/3, and the second a ninth of its prize.
    assert_eq!(modular(&with_second(&number("2")), PRIME), residue_of(&number("1/3"), PRIME));
    let close = number("3") + number("1/10").pow(30);
    assert_eq!(modular(&with_second(&close), PRIME), residue_of(&(close / number("9")), PRIME));
    let tied = asked(&with_second(&number("3")), 10);
    assert!(document(&tied)["evidence"].get("exact").is_some());
    assert_eq!(tied.answer().residue, Some(7));
}

#[test]
fn a_contest_gets_the_residue_of_each_node_from_either_kind_of_proof() {
    // The second toss is worth 3, though its chances have no residue modulo 4.
    let game = solitaire(|state| match state {
        0 => chance([(1, end([1])), (2, to(1))]),
        _ => chance([(1, end([2])), (1, end([4]))]),
    });
    for (modulus, argument) in [(5, "states-residue"), (4, "states-acyclic")] {
        let verified = solve_modulo(game.clone(), modulus, &Search::default()).unwrap();
        let stored = document(&verified);
        assert_eq!(stored["argument"], argument);
        let second = stored["game"]["graph"]["names"].as_array().unwrap().iter().position(|name| name == "1").unwrap();
        for (node, value) in [(0, "7/3"), (second as u32, "3")] {
            let expected = residue_of(&number(value), modulus).unwrap();
            assert_eq!(residue_at(&verified, node, modulus).unwrap().to_string(), expected.to_string());
        }
        let cause = residue_at(&verified, 0, 3).unwrap_err().to_string();
        assert!(cause.contains(if modulus == 5 { "does not give each value" } else { "has no inverse" }), "{cause}");
    }
}

#[test]
fn the_command_proves_a_residue_and_check_repeats_it() {
    // The second sample of Codeforces 1265E.
    let expected = |modulus| json!({"kind": "states", "verified": true, "residue": 112 % modulus, "modulus": modulus});
    for (flags, modulus) in [("--as mod", PRIME), ("--as mod --modulus 9", 9), ("--modulus 10", 10)] {
        let command = format!("solve tests/cases/mirrors.py {flags}");
        assert_eq!(equiproof(&format!("{command} --json")).json(), expected(modulus));
        let stored = equiproof(&format!("{command} --proof -")).ok();
        assert_eq!(equiproof_with(&["check", "-", "--json"], stored).json(), expected(modulus));
    }
    let sweep = equiproof("solve examples/rules/pig.py --set goal=10..10 --modulus 101").ok();
    assert!(sweep.contains(&format!("{} (mod 101)", residue_of(&number("7776/10961"), 101).unwrap())), "{sweep}");
    let policy = |flags| equiproof(&format!("solve examples/rules/lingering.py --policy - {flags}")).ok();
    assert_eq!(policy("--as mod"), policy(""));
    assert_eq!(equiproof("solve tests/stored/states_infinite.star --as mod --json").json()["value"], "inf");
}

#[test]
fn a_contest_is_answered_without_the_exact_fraction() {
    // To pass 1,000 tests at 1 in 100 takes 100 + 100² + … + 100^1000 days.
    let days = (0..1_000).fold(0, |days, _| (days + 1) * 100 % PRIME);
    let rules = include_str!("../../cases/mirrors.py").to_owned() + "def read(words): return {'percents': words}";
    let problem = Problem::rules(rules.parse().unwrap(), Vec::new(), Unfolding::default());
    let problem = problem.with_form(Form::Residue(PRIME)).unwrap();
    let solution = problem.solve("1 ".repeat(1_000).as_bytes()).unwrap();
    assert_eq!((solution.text().unwrap(), solution.verified().answer().residue), (format!("{days}\n"), Some(days)));
    assert_eq!(solution.grade((days + 1).to_string().as_bytes()).outcome, Outcome::WrongAnswer);
}

#[test]
fn the_command_says_why_there_is_no_residue() {
    for (arguments, reason) in [
        ("examples/rules/lingering.py --modulus 14", "no residue modulo 14: its denominator has no inverse"),
        ("examples/rules/rematch.py --as mod", "may be irrational"),
        ("examples/rules/entry.py --as mod", "--as mod is for a game of one player, or of two with a constant sum"),
        ("examples/games/inspection.nfg --as mod", "--as mod is for games on states"),
        ("examples/rules/lingering.py --modulus 1", "--modulus must be at least 2"),
        ("examples/rules/lingering.py --as mod --fast", "--as mod cannot be used with --fast"),
        ("examples/rules/lingering.py --as mod --within 1", "--as mod cannot be used with --within"),
        ("examples/rules/lingering.py --as mod --all", "--as mod cannot be used with --all"),
    ] {
        equiproof(&format!("solve {arguments}")).fails(2, reason);
    }
}

fn by_equations(game: Value, modulus: u64, residues: &[u64], order: &[u32]) -> Value {
    let evidence = json!({"modular": {"residues": residues, "order": order}});
    proof("states-residue", game, json!({"modulus": modulus, "residue": residues[0]}), evidence)
}

/// Play ends with 2, after as many tosses as it takes. The one pivot that is not 1 is 3/4.
fn tossing(modulus: u64, residue: u64) -> Value {
    let game = game(1, json!([{"pay": ["0"]}, {"chance": ["1/4", "3/4"]}, {"end": ["2"]}]), json!([1, 0, 2]));
    by_equations(game, modulus, &[residue, residue, 2], &[2, 1, 0])
}

#[test]
fn each_residue_must_fit_its_equation_and_each_node_be_in_the_order() {
    let (residues, order) = ("/evidence/modular/residues", "/evidence/modular/order");
    assert_rejects(
        &tossing(35, 2),
        &[
            ("/claim/residue", json!(37), "states.residue.start", "is 2, not the claimed 37"),
            ("/claim/modulus", json!(10), "states.residue.denominator", "form 1"),
            (residues, json!([3, 3, 2]), "states.residue.equation", "node 1 is given as 3, but its step is worth 11"),
            (residues, json!([2, 2, 37]), "states.residue.equation", "node 2 is given as 37"),
            (residues, json!([2, 2]), "distribution.length", "residues"),
            (order, json!([2, 1]), "distribution.length", "the order"),
            (order, json!([2, 1, 1]), "states.residue.order", "node 1"),
            (order, json!([2, 1, 3]), "states.residue.order", "node 3"),
        ],
    );
    accepted(&with(&tossing(35, 2), order, json!([0, 1, 2])));
    assert!(refusal(&with(&tossing(35, 2), "/claim/modulus", json!(1))).contains("at least 2"));
}

#[test]
fn a_false_residue_on_a_singular_cycle_is_rejected_in_every_order() {
    let circle = by_equations(game(1, json!([{"pay": ["7"]}]), json!([0])), 7, &[5], &[0]);
    let orders = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let reordered = |proof: Value| orders.map(|order| with(&proof, "/evidence/modular/order", json!(order)));
    for false_proof in [tossing(3, 1), tossing(9, 5)].into_iter().flat_map(reordered).chain([circle]) {
        let reason = rejection(&false_proof);
        assert!(reason.contains("the pivot at") && reason.contains("has no inverse"), "{reason}");
    }
}

/// The mover may end with 1 or with 5.
fn choosing(players: usize, mover: usize, chosen: usize, bounds: [&str; 2]) -> Value {
    let ending = |payoff: i32| json!({"end": ([payoff, -payoff].map(|it| it.to_string())[..players])});
    let game = game(players, json!([rejections::choose(mover), ending(1), ending(5)]), json!([1, 2]));
    let claim = json!({"value": {"between": ["0", "9"]}, "profile": {"moves": [chosen, 0, 0], "mixes": []}});
    let levels = ranks(&[1, 0, 0]);
    let evidence = json!({"lower": values(bounds[0]), "upper": values(bounds[1]), "ranks": [levels, levels]});
    let mut proof = by_equations(game, 7, &[[1, 5][chosen], 1, 5], &[1, 2, 0]);
    proof["evidence"]["modular"]["bounds"] = json!({"claim": claim, "evidence": evidence});
    proof
}

#[test]
fn a_move_that_the_bounds_do_not_part_from_another_is_rejected() {
    let bounds = ["1 1 4", "6 2 6"];
    let at = |field: &str| format!("/evidence/modular/bounds{field}");
    assert_rejects(
        &choosing(1, 0, 1, bounds),
        &[
            (&at("/evidence/upper"), values("6 5 6"), "states.residue.unparted", "chosen move 2 from move 1"),
            (&at(""), Value::Null, "states.residue.unparted", "chosen move 1 from move 2"),
            (&at("/evidence/upper"), values("6 0 6"), "states.bound.step", "upper bound 0"),
            (&at("/evidence/lower"), values("1 -inf 4"), "states.residue.bounds", "finite"),
            (&at("/evidence/lower/scale"), json!("2"), "states.residue.bounds", "one scale"),
        ],
    );
    // The same bounds hold whoever moves, and whichever move is made.
    for (players, mover, minimize, best) in [(1, 0, false, 1), (1, 0, true, 0), (2, 1, false, 0), (2, 1, true, 1)] {
        let choose = |chosen| with(&choosing(players, mover, chosen, bounds), "/game/header/minimize", json!(minimize));
        accepted(&choose(best));
        assert!(rejection(&choose(1 - best)).contains("no bounds part"));
    }
}

#[test]
fn without_bounds_no_move_may_matter_and_the_players_must_be_opposed() {
    let game = game(2, json!([rejections::choose(1), {"end": ["1", "0"]}, {"end": ["0", "1"]}]), json!([1, 1]));
    let together = json!({"together": {"rows": [0], "columns": [0, 1]}});
    assert_rejects(
        &by_equations(game, 7, &[1, 1, 0], &[1, 2, 0]),
        &[
            ("/game/graph/forms/0", together, "states.residue.together", "node 0"),
            ("/game/graph/forms/2/end/1", json!("2"), "states.residue.opposed", "constant sum"),
        ],
    );
}

#[test]
fn an_exact_value_must_be_proved_and_have_the_residue() {
    let half = rejections::lingering();
    let evidence = json!({"exact": {"claim": half["claim"], "evidence": half["evidence"]}});
    let value = "/evidence/exact/claim/value";
    assert_rejects(
        &proof("states-residue", half["game"].clone(), json!({"modulus": 9, "residue": 5}), evidence),
        &[
            ("/claim/residue", json!(4), "states.residue.start", "is 5, not the claimed 4"),
            ("/claim/modulus", json!(8), "states.residue.exact", "modulo 8"),
            (value, json!({"between": ["1/2", "1"]}), "states.residue.exact", "modulo 9"),
            (value, json!({"exactly": "5"}), "states.value.start", "claimed 5"),
        ],
    );
}
