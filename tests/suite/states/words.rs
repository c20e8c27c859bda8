//! The checker works in machine words while they last. At their edges it must still be exact to the last unit.

use equiproof::{BigInt, BigRational};
use serde_json::{Value, json};

use super::rejections::{game, ranks};
use crate::common::number;
use crate::kernel::{accepted, proof, rejection};

/// Chance leads to two ends, one of them through a payment. The first node's bounds are as given.
fn gamble(chance: &BigRational, [pay, first, second]: &[BigInt; 3], scale: &BigInt, bounds: [BigInt; 2]) -> Value {
    let unscaled = |integer: &BigInt| BigRational::new(integer.clone(), scale.clone()).to_string();
    let forms = json!([
        {"chance": [chance.to_string(), (number("1") - chance).to_string()]},
        {"pay": [unscaled(pay)]},
        {"end": [unscaled(first)]},
        {"end": [unscaled(second)]},
    ]);
    let claim =
        json!({"value": {"between": bounds.each_ref().map(unscaled)}, "profile": {"moves": [0, 0, 0, 0], "mixes": []}});
    let [lower, upper] = bounds.map(|bound| {
        let numbers = [&bound, &(pay + first), first, second].map(BigInt::to_string);
        json!({"scale": scale.to_string(), "numbers": numbers, "nodes": [0, 1, 2, 3]})
    });
    let levels = ranks(&[2, 1, 0, 0]);
    let evidence = json!({"lower": lower, "upper": upper, "ranks": [levels, levels]});
    proof("states-value", game(1, forms, json!([1, 3, 2])), claim, evidence)
}

#[test]
fn the_tightest_bounds_pass_and_one_unit_more_fails_where_words_overflow() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..1_000 {
        let mut edge =
            || (BigInt::from(1) << [1, 31, 62, 63, 64, 65, 125, 126, 127, 128][random.usize(..10)]) + random.i8(-1..2);
        let (chance, scale) = (BigRational::new(edge(), 1.into()), edge());
        let chance = &chance / (&chance + edge());
        let integers @ [pay, first, second] = &[edge(), edge(), edge()].map(|it| if random.bool() { it } else { -it });
        let worth = &chance * (pay + first) + (number("1") - &chance) * second;
        let (low, high) = (worth.floor().to_integer(), worth.ceil().to_integer());
        accepted(&gamble(&chance, integers, &scale, [low.clone(), high.clone()]));
        for bounds in [[&low + 1, &high + 1], [low - 1, high - 1]] {
            assert!(rejection(&gamble(&chance, integers, &scale, bounds)).contains("does not survive a step"));
        }
    }
}
