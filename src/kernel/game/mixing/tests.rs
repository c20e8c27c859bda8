//! The polynomials of the equilibrium conditions against sums over cells and histories. Solvers and checks both rely on
//! them.

use fastrand::Rng;
use num_rational::BigRational;
use num_traits::Zero;

use super::{Conditions, Mixing};
use crate::kernel::algebra::tests::{fraction, value_at};
use crate::kernel::budget::Budget;
use crate::kernel::game::table::Table;
use crate::kernel::game::tree::tests::{Histories, behaviour, random_mix, random_profile, random_tree};
use crate::kernel::number::Number;

/// Fixes some entries of the profile at random, and evaluates the conditions where the others have their values.
///
/// `earned` is what each entry earns, up to a constant for its decision. Returns the number of unknowns.
fn assert_conditions(
    game: &impl Mixing,
    profile: &[Number],
    subgame_perfect: bool,
    (earned, payoffs): (&[BigRational], &[BigRational]),
    random: &mut Rng,
) -> usize {
    let layout = game.layout(subgame_perfect).unwrap();
    let fixed: Vec<_> = profile.iter().map(|entry| (random.u8(..3) == 0).then(|| entry.clone())).collect();
    let conditions = Conditions::of(game, &layout, &fixed, subgame_perfect, &mut Budget::default()).unwrap();
    let point: Vec<_> = conditions.unknowns.iter().map(|&entry| profile[entry].to_rational()).collect();
    let values = |polynomials: &[_]| polynomials.iter().map(|it| value_at(it, &point)).collect::<Vec<_>>();
    assert_eq!(values(&conditions.probabilities), Vec::from_iter(profile.iter().map(Number::to_rational)));
    assert_eq!(values(&conditions.payoffs), payoffs);
    let reference = |entry: usize| conditions.references[layout.owners[entry]];
    let gains = (0..earned.len()).map(|entry| &earned[entry] - &earned[reference(entry)]);
    assert_eq!(values(&conditions.gains), Vec::from_iter(gains));
    for (decision, &reference) in layout.decisions.iter().zip(&conditions.references) {
        assert!(decision.entries.contains(&reference) && fixed[reference] != Some(Number::ZERO));
    }
    point.len()
}

#[test]
fn a_strategy_of_a_table_earns_its_expected_payoff() {
    let mut unknowns = 0;
    for seed in 0..150 {
        let random = &mut Rng::with_seed(seed);
        let shape: Vec<usize> = (0..random.usize(1..5)).map(|_| random.usize(1..4)).collect();
        let cells = shape.iter().fold(vec![Vec::new()], |cells, &count| {
            cells.iter().flat_map(|cell| (0..count).map(|own| [&cell[..], &[own]].concat())).collect()
        });
        let paid: Vec<Vec<Number>> = shape.iter().map(|_| cells.iter().map(|_| fraction(random)).collect()).collect();
        let mixes: Vec<_> = shape.iter().map(|&count| random_mix(count, random)).collect();
        let expected = |player: usize, mixes: &[Vec<Number>]| -> BigRational {
            let weighted = |(cell, payoff): (&Vec<usize>, &Number)| {
                cell.iter().zip(mixes).fold(payoff.to_rational(), |all, (&own, mix)| all * mix[own].to_rational())
            };
            cells.iter().zip(&paid[player]).map(weighted).sum()
        };
        let (mut earned, mut payoffs) = (Vec::new(), Vec::new());
        for (player, &count) in shape.iter().enumerate() {
            payoffs.push(expected(player, &mixes));
            for own in 0..count {
                let mut changed = mixes.clone();
                changed[player] = (0..count).map(|it| u32::from(it == own).into()).collect();
                earned.push(expected(player, &changed));
            }
        }
        let table = Table::from_payoffs(shape, paid).unwrap();
        unknowns += assert_conditions(&table, &mixes.concat(), false, (&earned, &payoffs), random);
    }
    assert!(unknowns > 100, "{unknowns}");
}

#[test]
fn an_action_of_a_tree_earns_its_counterfactual_value() {
    let mut unknowns = 0;
    for seed in 0..200 {
        let (random, subgame_perfect) = (&mut Rng::with_seed(seed), seed % 2 == 0);
        let tree = random_tree(4, true, random);
        let (model, profile) = (Histories::of(&tree), random_profile(&tree, random));
        let (played, roots) = (behaviour(&tree, &profile), if subgame_perfect { model.roots() } else { vec![0] });
        let (mut earned, mut payoffs) = (Vec::new(), Vec::new());
        for player in 0..tree.players.len() {
            payoffs.push(model.expected(0, &played, player));
            for (index, set) in tree.sets_of(player) {
                let mut values = vec![BigRational::zero(); set.actions.len()];
                for node in model.members(index) {
                    // Chance and the others lead to the node from the root of the smallest subgame that counts.
                    let history = &model.all[node];
                    let root = roots.iter().map(|&root| &model.all[root]).rfind(|it| history.starts_with(it)).unwrap();
                    let others = history[root.len()..].iter().filter(|it| tree.sets[it.0].player != set.player);
                    let reach: BigRational = others.map(|&(set, action)| &played[set][action]).product();
                    for (action, value) in values.iter_mut().enumerate() {
                        *value += &reach * model.expected(model.child(node, action), &played, player);
                    }
                }
                earned.extend(values);
            }
        }
        unknowns += assert_conditions(&tree, &profile.concat(), subgame_perfect, (&earned, &payoffs), random);
    }
    assert!(unknowns > 200, "{unknowns}");
}
