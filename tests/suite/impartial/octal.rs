//! Octal games, against brute force and published periods.

use equiproof::answer::Move;
use equiproof::{BigInt, Error, Octal, solve};

use super::solved;
use crate::oracles::impartial::{Play, confirm, octal_moves, octal_numbers};

fn huge() -> BigInt {
    BigInt::from(10).pow(18)
}

#[test]
fn published_periods() {
    for (code, period, preperiod) in [("0.77", 12, 71), (".137", 34, 52), (".356", 142, 7_315), (".165", 1_550, 5_181)]
    {
        let answer = solve(Octal::new(code, [huge()]).unwrap()).unwrap().answer();
        assert_eq!((answer.period, answer.preperiod), (Some(period), Some(preperiod)), "{code}");
    }
}

/// Project Euler 306.
#[test]
fn one_period_answers_for_a_million_strips() {
    let strip = |length: u32| Octal::new("0.07", [length]).unwrap();
    let verified = solve(strip(1)).unwrap();
    let won = (1..=1_000_000).filter(|&length| verified.sum_of(&strip(length)).unwrap().grundy() != 0);
    assert_eq!(won.count(), 852_938);
    assert!(verified.sum_of(&Octal::new("0.77", [1]).unwrap()).is_none());
}

#[test]
fn every_short_code_agrees_with_a_search_of_whole_sums() {
    let mut random = fastrand::Rng::with_seed(0);
    for code in (0..128).map(|at| format!("{}.{:02o}", at / 64 * 4, at % 64)) {
        let heaps: Vec<usize> = (0..random.usize(1..4)).map(|_| random.usize(0..8)).collect();
        let verified = solve(Octal::new(&code, heaps.clone()).unwrap().with_state_limit(40)).unwrap();
        assert_eq!(confirm(&verified), Some(Ok(())), "{code} {heaps:?}");
    }
}

#[test]
fn a_heap_past_the_limit_gets_one_winning_move() {
    for (code, limit) in [("0.77", 170), ("0.137", 180), ("0.33", 10), ("4.0", 10), ("0.31", 12)] {
        let numbers = octal_numbers(code, 260);
        for heap in 200..260 {
            let verified = solve(Octal::new(code, [heap, 3]).unwrap().with_state_limit(limit)).unwrap();
            let answer = verified.answer();
            let wins = |parts: &[usize]| parts.iter().fold(numbers[3], |sum, &part| sum ^ numbers[part]) == 0;
            let first = octal_moves(code, heap).into_iter().find(|(_, parts)| wins(parts)).map(|(label, _)| (0, label));
            let given: Vec<_> = answer.winning_moves.unwrap().into_iter().filter(|(at, _)| *at == 0).collect();
            assert_eq!(answer.complete, first.as_ref().map(|_| false));
            assert_eq!((given, answer.grundy), (Vec::from_iter(first), Some(numbers[heap] ^ numbers[3])));
        }
    }
}

/// In one row of Kayles, the first player wins by leaving two equal rows, or any two of one Grundy number.
#[test]
fn a_heap_may_have_any_size() {
    let heap = BigInt::from(10).pow(40);
    let verified = solve(Octal::new("0.77", [heap.clone()]).unwrap()).unwrap();
    let sum = verified.sum().unwrap();
    let [(0, Move::Octal { taken, smaller, larger })] = &sum.winning_moves().moves[..] else { panic!("not one move") };
    assert_eq!(larger + taken + smaller, heap);
    assert_eq!(sum.grundy_at(&smaller.to_string()).unwrap(), sum.grundy_at(&larger.to_string()).unwrap());
    assert!(sum.grundy_at("-1").is_err() && sum.grundy_at("1/2").is_err());
}

#[test]
fn without_a_period_only_small_heaps_are_solved() {
    let game = |heap: u32| Octal::new("0.007", [heap]).unwrap().with_state_limit(100);
    let verified = solve(game(100)).unwrap();
    assert_eq!((verified.answer().period, verified.answer().grundy), (None, octal_numbers("0.007", 101).pop()));
    assert!(verified.sum_of(&game(50)).is_some() && verified.sum_of(&game(101)).is_none());
    let error = solve(game(101)).unwrap_err();
    assert!(matches!(error, Error::Limit(_)) && error.to_string().contains("needs a period"), "{error}");
    let further = solved("", "impartial([3], octal('0.007'), also=[1200])").unwrap();
    assert!(further.sum().unwrap().grundy_at("1200").is_ok());
}

#[test]
fn a_file_may_call_the_moves_of_a_code() {
    let verified = solved("kayles = octal('0.77')", "impartial([9, 4], lambda heap: kayles(heap))").unwrap();
    assert_eq!(Play::new(&|heap| octal_moves("0.77", heap)).confirm(&[9, 4], &verified), Some(Ok(())));
}
