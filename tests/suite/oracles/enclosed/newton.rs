//! Newton's method, by least squares, so that it takes any number of equations.

use num_bigint::BigInt;

use super::payoffs::{Game, negligible, precise, rough};

/// A point of the simplices at which, in doubles, the entries that are played earn the same.
pub fn search(game: &Game, played: &[bool], mut point: Vec<f64>) -> Option<Vec<f64>> {
    for _ in 0..15 {
        let step = step(game, played, played, &point, &game.residuals(played, &point));
        point.iter_mut().zip(&step).for_each(|(own, step)| *own -= step);
        if step.iter().all(|it| it.abs() < 1e-11) || point.iter().any(|it| it.abs() > 100.0) {
            break;
        }
    }
    point.iter().all(|it| (-1e-9..1.0 + 1e-9).contains(it)).then_some(point)
}

/// Moves the free entries until the residuals vanish. Those are precise, so each step in doubles adds many digits.
pub fn refine(game: &Game, played: &[bool], free: &[bool], mut point: Vec<BigInt>) -> Vec<BigInt> {
    for _ in 0..100 {
        let residuals: Vec<f64> = game.residuals(played, &point).iter().map(rough).collect();
        let step = step(game, played, free, &point.iter().map(rough).collect::<Vec<_>>(), &residuals);
        point.iter_mut().zip(&step).for_each(|(own, &step)| *own -= precise(step));
        if step.iter().all(|it| it.abs() < 1e-10 * rough(&negligible())) || step.iter().any(|it| it.abs() > 100.0) {
            break;
        }
    }
    point
}

fn step(game: &Game, played: &[bool], free: &[bool], point: &[f64], residuals: &[f64]) -> Vec<f64> {
    // Each residual is linear in each entry, so a difference is a derivative.
    let here = game.residuals(played, point);
    let derivative = |entry: usize| -> Vec<f64> {
        if !free[entry] {
            return vec![0.0; here.len()];
        }
        let mut moved = point.to_vec();
        moved[entry] += 1.0;
        game.residuals(played, &moved).iter().zip(&here).map(|(after, before)| after - before).collect()
    };
    let (columns, count): (Vec<_>, _) = ((0..point.len()).map(derivative).collect(), point.len());
    let mut system = vec![vec![0.0; count + 1]; count];
    for (equation, residual) in residuals.iter().enumerate() {
        let row: Vec<f64> = columns.iter().map(|column| column[equation]).chain([*residual]).collect();
        let scale = row[..count].iter().map(|it| it * it).sum::<f64>().max(1e-20);
        for (sums, own) in system.iter_mut().zip(&row) {
            sums.iter_mut().zip(&row).for_each(|(sum, other)| *sum += own * other / scale);
        }
    }
    // A little damping picks the shortest step where the solutions form a continuum.
    (0..count).for_each(|entry| system[entry][entry] += 1e-11);
    for pivot in 0..count {
        let row: Vec<f64> = system[pivot].iter().map(|it| it / system[pivot][pivot]).collect();
        for other in &mut system {
            let factor = other[pivot];
            other.iter_mut().zip(&row).for_each(|(own, taken)| *own -= factor * taken);
        }
        system[pivot] = row;
    }
    system.iter().map(|row| row[count]).collect()
}
