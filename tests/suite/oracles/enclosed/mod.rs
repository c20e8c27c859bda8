//! Enclosed equilibria without their arguments: Newton's method finds each to 60 digits, and looks for those that a list lacks.

mod newton;
pub mod payoffs;

use equiproof::answer::Enclosures;
use equiproof::{Answer, BigRational, Verified};
use num_bigint::BigInt;
use num_traits::{Signed, Zero};

use crate::common::equiproof;
use payoffs::{Game, Real, fixed, rough};

/// The search for missing equilibria tries so many supports, the small ones first, each from so many points.
const SUPPORTS: usize = 200;
const STARTS: usize = 3;

type Bounds = [BigInt; 2];

fn bounds(list: &[[BigRational; 2]]) -> Vec<Bounds> {
    list.iter().map(|ends| ends.each_ref().map(fixed)).collect()
}

/// Bounds on the probabilities and on the payoffs.
fn claim(strategies: &[Vec<BigRational>], payoffs: &[BigRational], boxed: &Option<Enclosures>) -> [Vec<Bounds>; 2] {
    let points = |list: &[BigRational]| list.iter().map(|it| [fixed(it), fixed(it)]).collect();
    match boxed {
        Some(boxed) => [bounds(&boxed.strategies.concat()), bounds(&boxed.payoffs)],
        None => [points(&strategies.concat()), points(payoffs)],
    }
}

fn holds(bounds: &[Bounds], point: &[BigInt], slack: &BigInt) -> bool {
    let is_within = |([low, high], it): (&Bounds, &BigInt)| low - slack <= *it && *it <= high + slack;
    bounds.len() == point.len() && bounds.iter().zip(point).all(is_within)
}

fn holds_equilibrium(game: &Game, [probabilities, payoffs]: &[Vec<Bounds>; 2]) -> Result<(), String> {
    let played: Vec<bool> = probabilities.iter().map(|[_, high]| high.is_positive()).collect();
    let free: Vec<bool> = probabilities.iter().map(|[low, high]| low != high).collect();
    let from = |share: u8| {
        let start = probabilities.iter().map(|[low, high]| low + (high.min(&BigInt::unit()) - low) * share / 2);
        let point = newton::refine(game, &played, &free, start.collect());
        let facts = [
            ("is no equilibrium", game.is_equilibrium(&point)),
            ("is outside the box", holds(probabilities, &point, &payoffs::negligible())),
            ("has other payoffs", holds(payoffs, &game.payoffs(&point), &game.negligible_payoff())),
        ];
        let shown: Vec<f64> = point.iter().map(rough).collect();
        facts.iter().find(|(_, holds)| !holds).map_or(Ok(()), |(fault, _)| Err(format!("{shown:?} {fault}")))
    };
    // The middle of a wide box may be far from its equilibrium, so two corners are tried too.
    from(1).or_else(|fault| from(0).or_else(|_| from(2)).map_err(|_| fault))
}

/// An equilibrium that lies in none of the boxes.
fn missing(game: &Game, boxes: &[Vec<Bounds>]) -> Option<Vec<f64>> {
    let (mut random, near) = (fastrand::Rng::with_seed(1), payoffs::precise(1e-9));
    let is_listed = |point: &[BigInt]| boxes.iter().any(|bounds| holds(bounds, point, &near));
    let mut supports: Vec<u32> = (0..1 << game.entries()).collect();
    supports.retain(|support| game.decisions.iter().all(|(_, own)| own.clone().any(|entry| support >> entry & 1 == 1)));
    supports.sort_by_key(|support| support.count_ones());
    for support in supports.iter().take(SUPPORTS).flat_map(|support| [support; STARTS]) {
        let played: Vec<bool> = (0..game.entries()).map(|entry| support >> entry & 1 == 1).collect();
        let start = played.iter().map(|&is_played| if is_played { random.f64() } else { 0.0 }).collect();
        let Some(point) = newton::search(game, &played, start) else { continue };
        let point: Vec<BigInt> = point.into_iter().map(payoffs::precise).collect();
        if !is_listed(&point) && game.regret(&point) < &game.largest_payoff >> 20 {
            let point = newton::refine(game, &played, &played, point);
            if game.is_equilibrium(&point) && !is_listed(&point) {
                return Some(point.iter().map(rough).collect());
            }
        }
    }
    None
}

fn confirm_answer(game: &Game, answer: &Answer) -> Result<(), String> {
    let Some(list) = &answer.equilibria else {
        let (strategies, payoffs) = answer.strategies.as_ref().zip(answer.payoffs.as_ref()).ok_or("no profile")?;
        return holds_equilibrium(game, &claim(strategies, payoffs, &answer.enclosures));
    };
    let claims: Vec<_> = list.iter().map(|it| claim(&it.strategies, &it.payoffs, &it.enclosures)).collect();
    claims.iter().try_for_each(|claim| holds_equilibrium(game, claim))?;
    let mut boxes: Vec<Vec<Bounds>> = claims.into_iter().map(|[probabilities, _]| probabilities).collect();
    if (1..boxes.len()).any(|later| boxes[..later].contains(&boxes[later])) {
        return Err("an equilibrium is listed twice".into());
    }
    boxes.extend(answer.unresolved.iter().flatten().map(|open| bounds(&open.concat())));
    missing(game, &boxes).map_or(Ok(()), |point| Err(format!("{point:?} is missing")))
}

pub fn confirm(verified: &Verified) -> Option<Result<(), String>> {
    Some(confirm_answer(&Game::of(verified)?, &verified.answer()))
}

pub fn seeds() -> Vec<String> {
    let lists = ["three_irrational.nfg --all", "three_players.nfg --all", "three_segment.nfg --all"];
    let files = lists.into_iter().chain(["only_irrational.nfg", "only_irrational.efg"]);
    files.map(|file| equiproof(&format!("solve tests/cases/{file} --proof -")).ok()).collect()
}

#[test]
fn false_answers_are_seen() {
    let proof = equiproof::Proof::from_json(include_str!("../../../stored/table_list.proof")).unwrap();
    let verified = equiproof::check(&proof).unwrap();
    let game = Game::of(&verified).unwrap();
    let verdict = |change: &dyn Fn(&mut Vec<equiproof::Equilibrium>)| {
        let mut answer = verified.answer();
        change(answer.equilibria.as_mut().unwrap());
        confirm_answer(&game, &answer)
    };
    let shift = |[low, high]: &mut [BigRational; 2]| (*low, *high) = (high.clone(), &*high + (&*high - &*low));
    assert_eq!(verdict(&|_| ()), Ok(()));
    for dropped in 0..3 {
        assert!(verdict(&|list| drop(list.remove(dropped))).unwrap_err().ends_with("is missing"));
    }
    let moved = verdict(&|list| shift(&mut list[1].enclosures.as_mut().unwrap().strategies[2][0]));
    assert!(moved.unwrap_err().ends_with("is outside the box"));
    let overpaid = verdict(&|list| shift(&mut list[2].enclosures.as_mut().unwrap().payoffs[1]));
    assert!(overpaid.unwrap_err().ends_with("has other payoffs"));
    let swapped =
        verdict(&|list| list[0].strategies.iter_mut().filter(|own| own[0].is_zero()).for_each(|own| own.reverse()));
    assert!(swapped.unwrap_err().ends_with("is no equilibrium"));
}
