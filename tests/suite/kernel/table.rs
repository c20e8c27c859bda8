//! The argument `table`, and the rules of tables.

use equiproof::{BigInt, BigRational, Error, Game, Kind, Proof, Table, check};
use num_traits::Pow;
use serde_json::{Value, json};

use crate::common::numbers::{number, texts};
use crate::kernel::{accepted, proof, refusal, rejection, with};

fn words(text: &str) -> Vec<&str> {
    text.split_whitespace().collect()
}

/// Lists are written with spaces in them, and with `|` between them.
fn table(shape: &[usize], payoffs: &str, strategies: &str, earned: &str) -> Value {
    let lists = |text| str::split(text, '|').map(words).collect::<Vec<_>>();
    let claim = json!({"strategies": lists(strategies), "payoffs": words(earned)});
    proof("table", json!({"shape": shape, "payoffs": lists(payoffs)}), claim, json!({}))
}

/// The third column is not played, and concedes 31/7.
fn zero_sum() -> Value {
    table(&[2, 3], "3 -1 5  -2 1 4", "3/7 4/7 | 2/7 5/7 0", "1/7 -1/7")
}

/// The third row is not played, and earns 2.
fn bimatrix() -> Value {
    table(&[3, 2], "3 3  2 5  0 3 | 3 2  2 6  3 1", "4/5 1/5 0 | 2/3 1/3", "3 14/5")
}

fn rows(text: &str) -> Vec<Vec<BigRational>> {
    text.split('|').map(|row| words(row).into_iter().map(number).collect()).collect()
}

fn names(text: &str) -> Vec<String> {
    text.split(',').map(Into::into).collect()
}

#[test]
fn a_zero_sum_table_has_a_value() {
    let answer = accepted(&zero_sum()).answer();
    assert_eq!((answer.kind, answer.verified, answer.value), (Kind::Matrix, true, Some(number("1/7"))));
    assert_eq!(texts(&answer.payoffs.unwrap()), ["1/7", "-1/7"]);
    assert_eq!(answer.strategies, Some(rows("3/7 4/7 | 2/7 5/7 0")));
    assert_eq!((answer.labels, answer.unique, answer.complete), (None, None, None));
}

#[test]
fn only_a_constant_sum_table_has_a_value() {
    let constant = table(&[2, 3], "3 -1 5  -2 1 4 | 7 11 5  12 9 6", "3/7 4/7 | 2/7 5/7 0", "1/7 69/7");
    let answer = accepted(&constant).answer();
    assert_eq!((answer.kind, answer.value), (Kind::Matrix, Some(number("1/7"))));

    // The last cell alone breaks the sum, and is never reached.
    let answer = accepted(&with(&constant, "/game/payoffs/1/5", json!("5"))).answer();
    assert_eq!((answer.kind, answer.value), (Kind::Bimatrix, None));
    assert_eq!(texts(&answer.payoffs.unwrap()), ["1/7", "69/7"]);
    assert_eq!(texts(&accepted(&bimatrix()).answer().payoffs.unwrap()), ["3", "14/5"]);
}

#[test]
fn a_player_may_have_one_strategy() {
    accepted(&table(&[1, 1], "-5/2", "1 | 1", "-5/2 5/2"));
    accepted(&table(&[1, 3], "4 2 2", "1 | 0 1/3 2/3", "2 -2"));
    accepted(&table(&[3, 1], "2 4 4", "0 1/3 2/3 | 1", "4 -4"));
    assert_eq!(
        rejection(&table(&[1, 3], "4 2 3", "1 | 0 0 1", "3 -3")),
        "strategy 2 of player 2 would earn -2, above the claimed -3"
    );
}

#[test]
fn the_claim_has_a_distribution_and_a_payoff_for_each_player() {
    let faults = [
        ("/claim/payoffs", json!(["1/7"]), "the list of payoffs has 1 entries, not 2"),
        ("/claim/payoffs", json!(["1/7", "-1/7", "0"]), "the list of payoffs has 3 entries, not 2"),
        ("/claim/strategies", json!([]), "the list of strategies has 0 entries, not 2"),
        ("/claim/strategies", json!([["3/7", "4/7"]]), "the list of strategies has 1 entries, not 2"),
        ("/claim/strategies/0", json!(["3/7", "4/7", "0"]), "the strategy of player 1 has 3 entries, not 2"),
        ("/claim/strategies/1", json!(["2/7", "5/7"]), "the strategy of player 2 has 2 entries, not 3"),
        ("/claim/strategies/0", json!(["0", "0"]), "the strategy of player 1 sums to 0, not 1"),
        ("/claim/strategies/1", json!(["4/7", "10/7", "0"]), "the strategy of player 2 sums to 2, not 1"),
        (
            "/claim/strategies/1",
            json!(["3/7", "5/7", "-1/7"]),
            "entry 3 of the strategy of player 2 is -1/7, a negative probability",
        ),
    ];
    for (pointer, value, reason) in faults {
        assert_eq!(rejection(&with(&zero_sum(), pointer, value)), reason);
    }
}

#[test]
fn each_player_gets_the_claimed_payoff() {
    let faults = [
        (zero_sum(), json!(["1/6", "-1/7"]), "player 1 gets 1/7, not the claimed 1/6"),
        (zero_sum(), json!(["1/8", "-1/7"]), "player 1 gets 1/7, not the claimed 1/8"),
        (zero_sum(), json!(["1/7", "1/7"]), "player 2 gets -1/7, not the claimed 1/7"),
        (bimatrix(), json!(["14/5", "3"]), "player 1 gets 3, not the claimed 14/5"),
    ];
    for (sound, payoffs, reason) in faults {
        assert_eq!(rejection(&with(&sound, "/claim/payoffs", payoffs)), reason);
    }
    // The rows earn 1 and -1/2. The claim is what the best row earns, but not what the mix does.
    let short = table(&[2, 3], "3 -1 5  -2 1 4", "1/3 2/3 | 1/2 1/2 0", "1 -1");
    assert_eq!(rejection(&short), "player 1 gets 0, not the claimed 1");
}

#[test]
fn no_pure_strategy_earns_more() {
    let faults = [
        (
            with(&bimatrix(), "/game/payoffs/0/5", json!("10")),
            "strategy 3 of player 1 would earn 10/3, above the claimed 3",
        ),
        (
            with(&zero_sum(), "/game/payoffs/0/2", json!("-6")),
            "strategy 3 of player 2 would earn 2/7, above the claimed -1/7",
        ),
        (
            table(&[2, 3], "3 -1 5  -2 1 4", "1/3 2/3 | 1/2 1/2 0", "0 0"),
            "strategy 1 of player 1 would earn 1, above the claimed 0",
        ),
        (table(&[3, 1], "1 2 2", "1 0 0 | 1", "1 -1"), "strategy 2 of player 1 would earn 2, above the claimed 1"),
    ];
    for (proof, reason) in faults {
        assert_eq!(rejection(&proof), reason);
    }
    // A tie is no gain.
    accepted(&with(&bimatrix(), "/game/payoffs/0/5", json!("9")));
    accepted(&with(&zero_sum(), "/game/payoffs/0/2", json!("-5")));
}

/// The table `a b / c d` with its closed-form solution, and a third row that earns `extra` above the value.
fn two_by_two([a, b, c, d]: &[BigRational; 4], extra: &BigRational) -> (Value, BigRational) {
    let spread = a - b - c + d;
    let (top, left, value) = ((d - c) / &spread, (d - b) / &spread, (a * d - b * c) / &spread);
    let (one, third) = (number("1"), &value + extra);
    let strategies = format!("{top} {} 0 | {left} {}", &one - &top, &one - &left);
    (table(&[3, 2], &format!("{a} {b} {c} {d} {third} {third}"), &strategies, &format!("{value} {}", -&value)), value)
}

#[test]
fn sums_are_exact_for_numbers_of_every_length() {
    let long = |text: &str| Pow::pow(number(text), 60_u32).to_string();
    let tables = [
        "1/2 -1/3 -3/4 5/6".into(),
        "1/4 -1/2 -3 5/12".into(),
        "2147483647 -2147483648 -2147483647 2147483646".into(),
        "2147483648 -1 -3 7".into(),
        "1073741824 -1/2 -1/3 7".into(),
        "1/65537 -1/65539 -1/65543 1/65551".into(),
        "1/4294967297 -1 -3 7".into(),
        "9223372036854775807 -9223372036854775807 -1/9223372036854775807 3".into(),
        // The small numbers of a line are weighed by chances of many words.
        format!("2147483647 -2147483648 -{} {}", long("7/3"), long("11/2")),
        format!("{} -5/7 -{} 3/2", long("13"), long("17/19")),
    ];
    let tiny = Pow::pow(number("1/10"), 400_u32);
    for entries in tables {
        let entries = rows(&entries).remove(0).try_into().unwrap();
        let (tied, value) = two_by_two(&entries, &number("0"));
        assert_eq!(accepted(&tied).answer().value.unwrap().to_string(), value.to_string());
        let gain = format!("strategy 3 of player 1 would earn {}, above the claimed {value}", &value + &tiny);
        assert_eq!(rejection(&two_by_two(&entries, &tiny).0), gain);
    }
}

#[test]
fn a_short_proof_cannot_ask_for_endless_work() {
    // Each denominator is new, so their common multiple outgrows any number that a proof may hold.
    let payoffs: Vec<String> = (1..=40).map(|odd| format!("1/1{}{:02}", "0".repeat(9_000), 2 * odd + 1)).collect();
    let proof = table(&[1, 40], &payoffs.join(" "), &format!("1 | {}", "1/40 ".repeat(40)), "0 0");
    assert!(refusal(&proof).contains("bits in a common denominator"));
}

#[test]
fn a_few_long_chances_cannot_make_a_large_table_costly() {
    // Two chances of 4,000 words make each of the others as long, for each of 1,000 rows.
    let (whole, even) = (Pow::pow(BigInt::from(2), 256_000_u32), "1/1024 ".repeat(1_022));
    let (share, denom) = (&whole >> 10_u8, whole.to_string());
    let strategies = format!("1 {}| {}/{denom} {}/{denom} {even}", "0 ".repeat(999), &share + 1, &share - 1);
    let text = table(&[1_000, 1_024], "cells", &strategies, "0 0").to_string();
    let cells = r#""0","#.repeat(1_024_000);
    let proof = Proof::from_json(&text.replace(r#""cells""#, cells.trim_end_matches(','))).unwrap();
    assert!(
        matches!(check(&proof), Err(Error::Limit(cause)) if cause.to_string().contains("more work than the limit allows"))
    );
}

#[test]
fn a_malformed_table_is_refused() {
    let faults = [
        ("/game/shape", json!([]), "the table has no players"),
        ("/game/shape", json!([2, 0]), "the table is empty: a player has no strategy"),
        ("/game/shape", json!([2, 4]), "player 1 has 6 payoffs for 8 cells"),
        ("/game/shape", json!([2, 3, 1]), "the table has 1 lists of payoffs for 3 players"),
        ("/game/shape", json!(vec![1; 1001]), "too many players: 1001, and the limit is 1000"),
        ("/game/shape", json!([5_000, 5_000]), "player 1 has 6 payoffs for 25000000 cells"),
        ("/game/shape", json!([25_000_001, 1]), "the limit is 50000000 payoffs"),
        ("/game/shape", json!([1_u64 << 32, 1_u64 << 32]), "the limit is 50000000 payoffs"),
        ("/game/payoffs", json!([]), "the table has 0 lists of payoffs for 2 players"),
        ("/game/payoffs", json!(vec![vec!["0"; 6]; 3]), "the table has 3 lists of payoffs for 2 players"),
        ("/game/payoffs", json!([vec!["0"; 6], vec!["0"; 7]]), "player 2 has 7 payoffs for 6 cells"),
        ("/evidence", json!({"basis": []}), "unknown field `basis`"),
    ];
    for (pointer, value, reason) in faults {
        let cause = refusal(&with(&zero_sum(), pointer, value));
        assert!(cause.contains(reason), "{cause}");
    }
}

/// The first wants to match the second, the second the third, and the third wants to differ from the first.
fn three_players() -> Value {
    let payoffs = "1 1 0 0  0 0 2 2 | 1 0 0 3  1 0 0 3 | 0 1 0 1  4 0 4 0";
    table(&[2, 2, 2], payoffs, "4/5 1/5 | 2/3 1/3 | 3/4 1/4", "2/3 3/4 4/5")
}

#[test]
fn a_table_may_have_any_number_of_players() {
    let answer = accepted(&three_players()).answer();
    assert_eq!((answer.kind, answer.exact, answer.value), (Kind::Table, Some(true), None));
    let moved = with(&three_players(), "/claim/strategies/2", json!(["1/2", "1/2"]));
    let moved = with(&moved, "/claim/payoffs/1", json!("5/6"));
    assert_eq!(rejection(&moved), "strategy 2 of player 2 would earn 3/2, above the claimed 5/6");

    let alone = accepted(&table(&[3], "4 7 7", "0 1/2 1/2", "7"));
    assert_eq!(alone.answer().kind, Kind::Table);
    let timid = table(&[3], "4 7 7", "1 0 0", "4");
    assert_eq!(rejection(&timid), "strategy 2 of player 1 would earn 7, above the claimed 4");
}

#[test]
fn a_table_of_any_number_of_players_is_built_and_read_back() {
    let lists = rows("1 1 0 0  0 0 2 2 | 1 0 0 3  1 0 0 3 | 0 1 0 1  4 0 4 0");
    let cell =
        |choices: &[usize]| lists.iter().map(|own| own[choices[0] * 4 + choices[1] * 2 + choices[2]].clone()).collect();
    for built in [Table::new(vec![2, 2, 2], lists.clone()), Table::from_fn(vec![2, 2, 2], cell)] {
        accepted(&three_players()).confirm_game(&built.unwrap().into()).unwrap();
    }
    let built =
        Table::new(vec![2, 2, 2], lists).unwrap().with_title("Ring").with_player_names(names("Ann,,Cy")).unwrap();
    let built = built.with_strategy_names(vec![vec![], names("in,out"), vec![]]).unwrap();
    assert_eq!((built.title(), built.shape()), ("Ring", &[2, 2, 2][..]));
    assert_eq!([0, 1, 3].map(|player| built.player_name(player)), [Some("Ann"), None, None]);
    assert_eq!([0, 1].map(|player| built.strategy_name(player, 1)), [None, Some("out")]);
    assert_eq!(texts(&built.payoffs_at(&[1, 1, 0]).unwrap()), ["2", "0", "4"]);
    assert_eq!([&[1, 1][..], &[0, 2, 0], &[0; 4]].map(|choices| built.payoffs_at(choices)), [None, None, None]);

    let cause = |table: Result<Table, Error>| table.unwrap_err().to_string();
    assert_eq!(cause(Table::new(vec![1, 1], rows("3"))), "the table has 1 lists of payoffs for 2 players");
    assert_eq!(cause(Table::from_fn(vec![1, 2], |_| vec![])), "the cell [0, 0] has 0 payoffs for 2 players");
    assert_eq!(cause(built.with_player_names(names("Ann"))), "the table has 1 names for 3 players");
}

fn named(field: &str, value: Value) -> Value {
    let mut proof = zero_sum();
    proof["game"][field] = value;
    proof
}

#[test]
fn names_are_for_all_or_for_none() {
    accepted(&named("players", json!(["Ann", "Bob"])));
    assert_eq!(refusal(&named("players", json!(["Ann"]))), "the table has 1 names for 2 players");
    assert_eq!(refusal(&named("labels", json!([["a", "b"]]))), "the table has 1 lists of labels for 2 players");
    assert_eq!(refusal(&named("labels", json!([[], ["a", "b"]]))), "player 2 has 2 labels for 3 strategies");
}

#[test]
fn a_strategy_without_a_label_goes_by_its_number() {
    let labels = |value| accepted(&named("labels", value)).answer().labels;
    assert_eq!(labels(json!([[], ["x", "", "z"]])), Some(vec![names("1,2"), names("x,2,z")]));
    assert_eq!(labels(json!([["up", "down"], []])), Some(vec![names("up,down"), names("1,2,3")]));
    assert_eq!(labels(json!([["", ""], []])), None);
}

#[test]
fn a_proof_is_tied_to_its_game() {
    let verified = accepted(&named("labels", json!([["1", ""], ["x", "", "z"]])));
    let difference = |table: Table| verified.confirm_game(&Game::from(table)).err().map(|error| error.to_string());
    let own = || Table::zero_sum(rows("3 -1 5 | -2 1 4")).unwrap();
    let both = |second| Table::bimatrix(rows("3 -1 5 | -2 1 4"), rows(second)).unwrap();
    for same in [own(), both("-3 1 -5 | 2 -1 -4")] {
        assert_eq!(difference(same.with_labels(Vec::new(), names("x,y,z")).unwrap()), None);
    }
    let others = [
        (Table::zero_sum(rows("3 -1 | 5 -2 | 1 4")).unwrap(), "the shape is [2, 3] in the proof, but [3, 2]"),
        (Table::zero_sum(rows("3 -1 5 | -2 1 6")).unwrap(), "player 1 in cell 6 is 4 in the proof, but 6"),
        (both("-3 1 0 | 2 -1 -4"), "player 2 in cell 3 is -5 in the proof, but 0"),
        (own(), "strategy 1 of player 2 is \"x\" in the proof, but has no name in the given game"),
        (own().with_labels(names("2,1"), names("x,y,z")).unwrap(), "of player 1 is \"1\" in the proof, but \"2\""),
        (
            own().with_labels(Vec::new(), names("x,y,w")).unwrap(),
            "strategy 3 of player 2 is \"z\" in the proof, but \"w\" in the given game",
        ),
    ];
    for (other, reason) in others {
        let cause = difference(other).unwrap();
        assert!(cause.contains(reason), "{cause}");
    }
}

#[test]
fn swapped_players_are_another_game() {
    let difference = |proved, given| {
        let users = accepted(&named("players", given)).game();
        accepted(&named("players", proved)).confirm_game(&users).err().map(|error| error.to_string())
    };
    assert_eq!(difference(json!(["1", "2"]), json!([])), None);
    assert_eq!(difference(json!([]), json!(["Ann", "Bob"])), None);
    let swapped = difference(json!(["Bob", "Ann"]), json!(["Ann", "Bob"])).unwrap();
    assert!(swapped.contains("player 1 is \"Bob\" in the proof, but \"Ann\""), "{swapped}");
    let renumbered = difference(json!(["", "1"]), json!([])).unwrap();
    assert!(renumbered.contains("player 2 is \"1\" in the proof, but has no name"), "{renumbered}");
}

#[test]
fn tables_built_from_rows_are_validated() {
    let cause = |table: equiproof::Result<Table>| table.unwrap_err().to_string();
    assert_eq!(cause(Table::zero_sum(Vec::new())), "the table is empty: a player has no strategy");
    assert_eq!(cause(Table::zero_sum(rows("1 2 | 3 | 4 5 6"))), "row 2 has 1 cells, not 2");
    assert_eq!(cause(Table::bimatrix(rows("1 2"), rows("1 | 2"))), "row 1 has 1 cells, not 2");
    assert_eq!(cause(Table::bimatrix(rows("1 2"), rows("1 2 | 3 4"))), "player 2 has 4 payoffs for 2 cells");
    let labelled = Table::zero_sum(rows("1 2")).unwrap().with_labels(names("a,b"), Vec::new());
    assert_eq!(cause(labelled), "player 1 has 2 labels for 1 strategies");
}
