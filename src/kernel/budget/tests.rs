//! Metered arithmetic gives the right results, at the prices that docs/reference/limits.md states.

use num_rational::BigRational;

use super::*;
use crate::kernel::check::hagar::sort_largest_first;
use crate::kernel::check::table::earnings;
use crate::kernel::game::table::Table;

/// An odd integer of so many words.
fn long(words: u64) -> BigInt {
    (BigInt::one() << (64 * words - 1)) + 1
}

fn cost<T>(work: impl FnOnce(&mut Budget) -> Result<T>) -> u64 {
    let mut budget = Budget::default();
    work(&mut budget).unwrap();
    BASE_WORK - budget.left
}

#[test]
fn sums_and_common_denominators_agree_with_num_rational() {
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..200 {
        let mut term = || {
            let denom = BigInt::from(random.u64(1..4)) * [1, 7, u64::MAX][random.usize(0..3)];
            Number::fraction(random.i64(..) >> random.u8(0..64), denom).unwrap()
        };
        let terms: Vec<Number> = (0..6).map(|_| term()).collect();
        let expected: BigRational = terms.iter().map(Number::to_rational).sum();
        assert_eq!(Budget::default().sum(&terms).unwrap().to_rational(), expected);

        let Scaled { numers, denom } = Budget::default().scale(&terms).unwrap();
        let least =
            terms.iter().fold(BigInt::one(), |least, term| num_integer::lcm(least, term.parts().1.into_owned()));
        assert_eq!(denom, least);
        assert_eq!(Number::fractions(numers, &denom).unwrap(), terms);
    }
}

#[test]
fn each_operation_gives_its_own_result() {
    let (mut budget, seven, three) = (Budget::default(), 7.into(), 3.into());
    let results = [Budget::add, Budget::sub, Budget::mul].map(|operation| operation(&mut budget, &seven, &three));
    assert_eq!(results.map(Result::unwrap), [10, 4, 21].map(Number::from));
}

#[test]
fn sorting_stakes_costs_a_comparison_for_each_run_and_level() {
    let mut stakes: Vec<_> = (0..8_u8).map(|run| ((long(5) + run).into(), 1)).collect();
    let (left, right) = (5 * 3, 5);
    assert_eq!(cost(|budget| sort_largest_first(&mut stakes, budget)), 8 * (4 * left * right + 40 * (left + right)));
}

#[test]
fn each_payoff_costs_the_further_words_of_its_weight() {
    let rare = Number::fraction(1, long(4)).unwrap();
    let columns = vec![&Number::ONE - &rare, rare];
    let cost_with = |rows: usize| {
        let table = Table::from_payoffs(vec![rows, 2], vec![vec![Number::ZERO; 2 * rows]]).unwrap();
        let first_row = (0..rows).map(|row| usize::from(row == 0).into()).collect();
        cost(|budget| earnings(&table, &[first_row, columns.clone()], budget))
    };
    assert_eq!(cost_with(3) - cost_with(2), 2 * (4 - 1));
}

#[test]
fn an_operation_costs_the_product_of_its_lengths_and_a_word_is_free() {
    let (three, five) = (Number::from(long(3)), Number::from(long(5)));
    let plain = 4 * 3 * 5 + 40 * (3 + 5);
    let price = plain + 500 * 3 + 40 * (3 + 5);
    assert_eq!(cost(|budget| budget.add(&three, &five)), price);
    assert_eq!(cost(|budget| budget.sub(&three, &five)), price);
    assert_eq!(cost(|budget| budget.mul(&three, &five)), price);
    assert_eq!(cost(|budget| budget.compare(&three, &five)), plain);
    assert_eq!(cost(|budget| budget.reduce(long(3), &long(5))), price);
    assert_eq!(cost(|budget| budget.mul(&7.into(), &i64::MAX.into())), 0);
    assert_eq!(cost(|budget| budget.compare(&five, &five)), 0);
    assert_eq!(cost(|budget| budget.sum(&[1.into(), 2.into()])), 0);
}

#[test]
fn a_denominator_that_is_shared_already_is_not_widened_again() {
    let fraction = Number::fraction(1, long(3)).unwrap();
    let price = |left: u64, right: u64| 4 * left * right + 40 * (left + right);
    let numbers = [fraction.clone(), fraction, Number::ONE, Number::ZERO];
    // A trial division and a gcd to widen; a division and a product for 1; nothing for the fractions.
    assert_eq!(cost(|budget| budget.scale(&numbers)), (2 + 2) * price(1, 3) + 500 + 40 * 4);
    let divisors = [Number::fraction(1, long(5) * long(3)).unwrap(), Number::fraction(1, long(5)).unwrap()];
    let (to_widen, to_scale) = (2 * price(1, 8) + 500 + 40 * 9 + price(4, 5), price(4, 5) + price(1, 3));
    assert_eq!(cost(|budget| budget.scale(&divisors)), to_widen + to_scale);
}

#[test]
fn spelled_out_words_buy_work_and_the_budget_ends() {
    let mut budget = Budget { left: 1, ..Budget::default() };
    budget.allow_for(&[long(3).into(), 7.into(), long(2).into()]);
    budget.spend(1 + 3 * 6000).unwrap();
    assert!(matches!(budget.spend(1), Err(Error::Limit(why)) if why.to_string().contains("more work than the limit")));
}

#[test]
fn only_the_numbers_that_a_check_still_holds_take_room() {
    let (factor, count) = (Number::from(long(1_000)), BASE_ROOM / 1_000);
    let products = |budget: &mut Budget| (0..count).map(|_| budget.mul(&factor, &3.into())).collect::<Result<Vec<_>>>();
    let mut budget = Budget::unlimited().with_room();
    assert!(matches!(products(&mut budget), Err(Error::Limit(why)) if why.to_string().contains("limit of 64 MB")));
    (0..count).for_each(|_| drop(budget.mul(&factor, &3.into()).unwrap()));
    budget.allow_words(1_000);
    assert!(products(&mut budget).is_ok());
}

#[test]
fn a_common_denominator_has_a_limit() {
    let widen = |bits: u64| Budget::default().widen(&mut BigInt::one(), &(BigInt::one() << (bits - 1)));
    assert!(widen(664_384).is_ok());
    assert!(
        matches!(widen(664_385), Err(Error::Limit(why)) if why.to_string().contains("bits in a common denominator"))
    );
    assert_eq!(Budget::default().reduce(1.into(), &0.into()).unwrap_err().to_string(), "a denominator is zero");
}

#[test]
fn a_sum_of_products_agrees_with_num_rational() {
    let mut random = fastrand::Rng::with_seed(5);
    for round in 0..200 {
        let bits = [3, 20, 62][round % 3];
        let mut term = || Number::fraction(random.i64(-(1 << bits)..1 << bits), random.i64(1..1 << bits)).unwrap();
        let (mut budget, mut dot, mut expected) = (Budget::default(), Dot::ZERO, BigRational::default());
        for (weight, value) in [(); 4].map(|()| (term(), term())) {
            dot.add(&weight, &value, &mut budget).unwrap();
            expected += weight.to_rational() * value.to_rational();
        }
        assert_eq!(dot.sign(), expected.cmp(&BigRational::default()));
        assert_eq!(dot.reduced(&mut budget).unwrap().to_rational(), expected);
    }
}
