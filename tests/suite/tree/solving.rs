//! Each method, against closed forms and brute force.

use std::time::Duration;

use equiproof::{BigRational, Error, Proof, Search, Verified, check, solve_fast, solve_with};
use num_traits::{Signed, ToPrimitive};

use crate::common::{case, equiproof, equiproof_with, number, texts};
use crate::tree::oracle::{self, Recipe, random_tree};
use crate::tree::{chain, example, game, solved};

const TWO_PLAYERS: Recipe = Recipe { players: 2, depth: 4, hidden: true, zero_sum: false, spread: 2 };

/// Solves random trees, checks the stored proofs, and gives those that brute force has confirmed.
fn confirmed(recipe: Recipe, count: usize) -> Vec<(String, Verified)> {
    let mut random = fastrand::Rng::with_seed(count as u64);
    let mut all = Vec::new();
    for _ in 0..count {
        let text = random_tree(&mut random, recipe);
        let verified = check(&Proof::from_json(&solved(&text).proof().to_json().unwrap()).unwrap()).unwrap();
        verified.confirm_game(&game(&text)).unwrap();
        if let Some(verdict) = oracle::confirm(&verified) {
            assert_eq!(verdict, Ok(()), "{text}");
            all.push((text, verified));
        }
    }
    assert!(all.len() > count / 2, "only {} of {count} are small enough", all.len());
    all
}

fn assert_doubles_agree(text: &str, verified: &Verified) {
    let rough = solve_fast(&game(text)).unwrap();
    assert!(!rough.verified && rough.subgame_perfect.is_none());
    assert_eq!(rough.labels, verified.answer().labels);
    for (rough, exact) in rough.payoffs.unwrap().iter().zip(verified.answer().payoffs.unwrap()) {
        assert!((rough - exact.to_f64().unwrap()).abs() < 1e-6, "{rough} for {exact}: {text}");
    }
}

#[test]
fn kuhn_poker_is_worth_minus_one_eighteenth() {
    assert_eq!(equiproof(&format!("solve {} --json", case("three_card_poker.efg"))).json()["value"], "-1/18");
    let answer = solved(&example("kuhn")).answer();
    assert_eq!(answer.value, Some(number("-1/18")));
    // The second player has only one optimal strategy.
    let (labels, strategy) = (&answer.labels.unwrap()[1], texts(&answer.strategies.unwrap()[1]));
    let chance_of = |label: &str| &strategy[labels.iter().position(|other| other == label).unwrap()];
    assert_eq!([chance_of("J after check: bet"), chance_of("Q facing bet: call")], ["1/3", "1/3"]);
}

#[test]
fn gambits_line() {
    let line = |file: &str| equiproof(&format!("solve {file} --ne")).ok();
    assert_eq!(line(&case("chance_below_moves.efg")), "NE,1,0,7/33,26/33,4/11,7/11\n");
    assert_eq!(line(&case("unreached_infoset.efg")), "NE,0,1,0,1\n");
    assert_eq!(line("examples/games/poker.efg"), "NE,1,0,1/3,2/3,2/3,1/3\n");
    assert_eq!(line("examples/games/beer-quiche.efg"), "NE,1,0,1/2,1/2,1/2,1/2,1,0\n");
}

#[test]
fn constant_sum_trees_have_the_value_of_their_strategic_form() {
    for (text, verified) in confirmed(Recipe { zero_sum: true, ..TWO_PLAYERS }, 150) {
        let tree = oracle::Tree::of(&verified).unwrap();
        let rows = tree.deviations(&tree.play(&verified.answer().strategies.unwrap()).unwrap(), 0);
        let columns = tree.deviations(&rows[0], 1).len();
        if rows.len() * columns > 600 {
            continue;
        }
        // Gambit's tables run through the first player's strategies fastest, so hers are the second here.
        let cells = rows.iter().flat_map(|row| tree.deviations(row, 1)).map(|play| tree.payoff(0, &play, 0));
        let cells: String = cells.map(|cell| format!("{} {cell} ", -&cell)).collect();
        let table = format!("NFG 1 R \"\" {{ \"\" \"\" }} {{ {columns} {} }} {cells}", rows.len());
        assert_eq!(solved(&table).answer().value.map(|value| -value), verified.answer().value, "{text}");
        assert_doubles_agree(&text, &verified);
    }
}

#[test]
fn other_trees_of_two_players_get_an_equilibrium() {
    let mixes = |verified: &Verified| verified.answer().strategies.unwrap().concat().iter().any(|it| !it.is_integer());
    for (spread, count) in [(1, 300), (50, 301)] {
        let all = confirmed(Recipe { spread, ..TWO_PLAYERS }, count);
        assert!(all.iter().filter(|(_, verified)| mixes(verified)).count() > 5);
    }
}

#[test]
fn lemkes_method_solves_trees_that_no_strategic_form_would_hold() {
    let mut random = fastrand::Rng::with_seed(3);
    for spread in [1, 2, 1000].repeat(4) {
        let text = random_tree(&mut random, Recipe { depth: 12, spread, ..TWO_PLAYERS });
        assert!(solved(&text).answer().verified);
    }
    for _ in 0..6 {
        let text = random_tree(&mut random, Recipe { depth: 8, ..TWO_PLAYERS });
        let hard = text.replace("{ 2 ", "{ 2e30 ").replace(" 1 }", " 2.00000000000000000001 }");
        assert!(solved(&hard).answer().verified);
    }
}

#[test]
fn lemkes_method_takes_more_places_where_doubles_cannot() {
    // The only equilibrium has the first player match with probability 1 / (1 + gain).
    for gain in ["1e-30", "1e30", "1e-400", "1e400"] {
        let text = format!(
            r#"EFG 2 R "" {{ "" "" }} p "" 1 1 "" {{ "" "" }} 0
               p "" 2 1 "" {{ "" "" }} 0  t "" 1 "" {{ 1 0 }}  t "" 2 "" {{ 0 {gain} }}
               p "" 2 1 0                 t "" 3 "" {{ 0 1 }}  t "" 4 "" {{ {gain} 0 }}"#
        );
        let (gain, one) = (equiproof::read_number(gain).unwrap(), number("1"));
        let strategies = solved(&text).answer().strategies.unwrap();
        let expected: [BigRational; 2] = [&one / (&one + &gain), &gain / (&one + &gain)];
        assert_eq!(texts(&[strategies[0][0].clone(), strategies[1][0].clone()]), texts(&expected));
    }
}

#[test]
fn lemkes_method_in_doubles() {
    let text = example("beer-quiche");
    assert_doubles_agree(&text, &solved(&text));
    let rough = solve_fast(&game(&text)).unwrap().strategies.unwrap().concat();
    assert!(rough.iter().zip([1.0, 0.0, 0.5, 0.5, 0.5, 0.5, 1.0, 0.0]).all(|(a, b)| (a - b).abs() < 1e-9), "{rough:?}");
}

#[test]
fn a_search_that_is_out_of_time_gives_no_answer() {
    let stopped = solve_with(game(&example("beer-quiche")), &Search::default().time_limit(Duration::ZERO));
    assert!(matches!(stopped, Err(Error::NoAnswer(cause)) if cause.to_string().contains("stopped")));
}

#[test]
fn perfect_information_is_solved_in_every_subgame() {
    for players in 1..=4 {
        for (_, verified) in confirmed(Recipe { players, depth: 3, hidden: false, ..TWO_PLAYERS }, 60) {
            assert_eq!(verified.answer().subgame_perfect, Some(true));
        }
    }
    let text = example("centipede");
    assert_eq!(texts(&solved(&text).answer().strategies.unwrap().concat()), ["1", "0"].repeat(4));
    assert_doubles_agree(&text, &solved(&text));
}

#[test]
fn a_lone_player_gets_her_optimum() {
    for (text, verified) in confirmed(Recipe { players: 1, depth: 3, ..TWO_PLAYERS }, 200) {
        assert_doubles_agree(&text, &verified);
    }
}

#[test]
fn a_chain_of_a_hundred_thousand_moves() {
    let text = chain(100_000);
    let proof = equiproof_with(&["solve", "-", "--proof", "-"], &text).ok();
    let answer = equiproof_with(&["check", "-", "--json"], &proof).json();
    assert_eq!((&answer["payoffs"], &answer["subgame_perfect"]), (&["100002", "99999"].into(), &true.into()));
    assert!(equiproof_with(&["explain", "-", "--format", "html"], &proof).ok().len() < 30_000);
}

#[test]
fn a_set_that_its_own_player_avoids_gets_a_best_reply() {
    // Staying out is best, and after going in the second action is.
    for (out, good) in [("5 -5", "1 -1"), ("5 0", "1 1")] {
        let text = format!(
            r#"EFG 2 R "" {{ "" "" }} p "" 1 1 "" {{ "out" "in" }} 0  t "" 1 "" {{ {out} }}  p "" 2 1 "" {{ "" "" }} 0
               p "" 1 2 "" {{ "bad" "good" }} 0  t "" 0  t "" 2 "" {{ {good} }}  p "" 1 2 0  t "" 0  t "" 2"#
        );
        assert_eq!(texts(&solved(&text).answer().strategies.unwrap()[0]), ["1", "0", "0", "1"]);
    }
}

#[test]
fn the_oracles_seeds_are_true_and_varied() {
    let seeds: Vec<_> = oracle::seeds().iter().map(|seed| check(&Proof::from_json(seed).unwrap()).unwrap()).collect();
    assert!(seeds.iter().all(|seed| oracle::confirm(seed) == Some(Ok(()))));
    assert!(seeds.iter().any(|seed| seed.answer().value.is_some_and(|value| value.is_negative())));
}
