//! Greater Than, through the library and the command.

mod input;
mod report;

use crate::common::{equiproof, number};
use crate::oracles::greater_than as oracle;
use equiproof::{BigInt, BigRational, CallTies, Game, Goal, GreaterThan, OneLap, Proof, check, solve, solve_fast};
use num_traits::{Pow, ToPrimitive};
use serde_json::{Value, json};

fn answer(arguments: &str) -> Value {
    equiproof(&format!("greater-than {arguments} --json")).json()
}

#[test]
fn known_best_calls() {
    let known = [
        ("2 --players 2", 1, "1/2"),
        ("20 --players 2", 1, "1/2"),
        ("1000 --players 2", 1, "1/2"),
        ("20 --players 2 --ties high", 5, "11/10"),
        ("1000 --players 2 --ties high", 33, "4831/200"),
        ("12 --players 3", 3, "5/4"),
        ("20 --players 3", 5, "2"),
        ("100 --players 3", 32, "227/25"),
        ("1000 --players 3", 234, "11118/125"),
        ("1000 --players 3 --ties high", 369, "84297/1000"),
        ("1000 --players 4", 357, "120483/1000"),
        ("1000 --players 5", 295, "132673/1000"),
        ("1000 --players 10", 349, "162311/1000"),
        ("20 --players 3 --goal survive", 1, "13/20"),
    ];
    for (game, call, value) in known {
        let answer = answer(game);
        assert_eq!([&answer["first_call"], &answer["value"]], [&json!(call), &json!(value)], "{game}");
    }
    assert_eq!(answer("12 --players 3")["payoffs"], json!(["5/4", "5/6", "5/12"]));
    assert_eq!(answer("20 --players 3")["payoffs"], json!(["2", "23/20", "11/20"]));
}

#[test]
fn known_rounds_and_fractions() {
    assert_eq!(answer("20 --players 3 --calls 8,12,15,17,19 --secret 18")["scores"], json!([2, -1, 3]));
    assert_eq!(answer("20 --players 3 --calls 4,7 --secret 7")["scores"], json!([4, 0, 0]));
    let three = answer("1000 --players 3 --fraction 0.40693");
    assert_eq!(three["value"], "77057/1000");
    assert_eq!(three["deviation"], json!({"call": 276, "value": "98161/1000"}));
    let two = answer("1000 --players 2 --fraction 1/3");
    assert_eq!([&two["value"], &two["deviation"]["value"]], ["23407/1000", "23677/500"]);
}

#[test]
fn known_one_lap_optima() {
    let known = [
        (2, "0.333333333333"),
        (3, "0.406929669183"),
        (4, "0.405300020764"),
        (5, "0.394573088394"),
        (10, "0.352518703282"),
        (1_000_000, "0.333333333333"),
    ];
    for (players, optimum) in known {
        let text = equiproof(&format!("greater-than --one-lap --players {players}")).ok();
        assert!(text.contains(&format!("\n\nThe best fraction is {optimum}, to 12 decimal places.")), "{text}");
    }
}

#[test]
fn the_one_lap_interval_for_three_players_holds_its_closed_form() {
    for digits in [0, 1, 15, 16, 17, 100, 2000] {
        let ends = &answer(&format!("--one-lap --players 3 --digits {digits}"))["interval"];
        let [low, high] = [0, 1].map(|end| number(ends[end].as_str().unwrap()));
        assert!((&high - &low) * Pow::pow(BigInt::from(10), digits as u32) <= number("1"));
        // The optimum is (9 − √33) / 8.
        let square = |p: &BigRational| Pow::pow(number("9") - p * BigInt::from(8), 2_u32);
        assert!(square(&low) > number("33") && square(&high) < number("33"), "{digits}");
    }
}

fn random_rules(random: &mut fastrand::Rng, n: u64, players: u64) -> GreaterThan {
    let goal = random.choice([Goal::Points, Goal::Points, Goal::Survive]).unwrap();
    let ties = random.choice([CallTies::Low, CallTies::High]).unwrap();
    let game = GreaterThan::new(n, players).unwrap().with_goal(goal).with_ties(ties);
    match random.u8(0..3) {
        // Doubles hold these fractions exactly.
        0 => game.with_fraction(BigRational::new(random.u8(0..=32).into(), 32.into())).unwrap(),
        _ => game,
    }
}

#[test]
fn random_games_agree_with_brute_force() {
    let mut random = fastrand::Rng::with_seed(3);
    for turn in 0..900 {
        let (n, players) = (random.u64(1..=11), random.u64(2..=if turn % 5 == 0 { 13 } else { 4 }));
        let game: Game = match turn % 6 {
            0 => OneLap::new(random.u64(2..=20)).unwrap().with_digits(random.usize(0..16)).unwrap().into(),
            1 => {
                let secret = random.u64(1..=n);
                let bust = random.u64(secret..=n);
                let calls = (1..secret).filter(|_| random.bool()).chain([bust]);
                GreaterThan::new(n, players).unwrap().with_round(calls, secret).unwrap().into()
            }
            _ => random_rules(&mut random, n, players).into(),
        };
        let stored = solve(game.clone()).unwrap().proof().to_json().unwrap();
        let verified = check(&Proof::from_json(&stored).unwrap()).unwrap();
        verified.confirm_game(&game).unwrap();
        assert_eq!(oracle::confirm(&verified), Some(Ok(())), "{game:?}");
    }
    for seed in oracle::seeds() {
        assert_eq!(oracle::confirm(&check(&Proof::from_json(&seed).unwrap()).unwrap()), Some(Ok(())), "{seed}");
    }
}

#[test]
fn larger_games_are_proved_and_agree_with_doubles() {
    let mut random = fastrand::Rng::with_seed(4);
    for turn in 0..400 {
        let (n, players) = (random.u64(1..5000), random.u64(2..[5, 20, 200, 6000][turn % 4]));
        let game = random_rules(&mut random, n, players);
        let (exact, fast) = (solve(game.clone()).unwrap().answer(), solve_fast(&game.clone().into()).unwrap());
        assert!(exact.verified && !fast.verified);
        assert_eq!((exact.first_call, exact.best_calls), (fast.first_call, fast.best_calls), "{game:?}");
        let nearest = |payoff: &BigRational| payoff.to_f64().unwrap();
        assert_eq!(exact.payoffs.map(|payoffs| payoffs.iter().map(nearest).collect()), fast.payoffs, "{game:?}");
        let reply = exact.deviation.map(|reply| (reply.call, nearest(&reply.value)));
        assert_eq!(reply, fast.deviation.map(|reply| (reply.call, reply.value)), "{game:?}");
    }
}

#[test]
fn a_million_numbers_match_the_closed_forms() {
    let value = |game: GreaterThan| solve(game).unwrap().answer().value.unwrap();
    assert_eq!(value(GreaterThan::new(1_000_000, 2).unwrap()), number("1/2"));
    // All step 1, so the first of 100 players busts at every hundredth secret.
    assert_eq!(value(GreaterThan::new(1_000_000, 100).unwrap().with_goal(Goal::Survive)), number("99/100"));
}

#[test]
fn doubles_round_a_half_the_wrong_way() {
    // 0.29 × 50 is 14.5, but 14.499999999999998 in doubles.
    let game = "50 --players 3 --fraction 0.29";
    assert_eq!(answer(game)["first_call"], 15);
    let fast = answer(&format!("{game} --fast"));
    assert_eq!([&fast["first_call"], &fast["verified"]], [&json!(14), &json!(false)]);
}

#[test]
fn the_fast_path_scores_rounds_and_finds_the_one_lap_optimum() {
    assert_eq!(answer("20 --players 3 --calls 8,12,15,17,19 --secret 18 --fast")["scores"], json!([2, -1, 3]));
    let [low, high] = solve_fast(&OneLap::new(3).unwrap().into()).unwrap().interval.unwrap();
    let optimum = (9.0 - 33_f64.sqrt()) / 8.0;
    assert!(low < optimum && optimum < high && high - low < 1.1e-12);
}
