//! Whether some distribution over a cell's corners lets no swap gain, by the dual simplex method in doubles.
//!
//! These are the correlated equilibria of the game whose strategies are the corners (Aumann 1974). Every Nash
//! equilibrium in the cell gives one, so where there is none, Farkas's lemma gives the swaps that rule the cell out.

const FEASIBLE: f64 = 1e-9;
const LEAST_PIVOT: f64 = 1e-9;
/// A row whose gains are all smaller than this may be nothing but rounding errors.
const NOISE: f64 = 1e-14;

pub enum Verdict {
    /// A distribution over the corners.
    Feasible(Vec<f64>),
    /// A weight for each swap, under which they gain at every corner.
    Infeasible(Vec<f64>),
    Unknown,
}

/// Variables are numbered: the corners' probabilities, the swaps' slacks, and the slack of the sum.
struct Tableau {
    /// A coefficient for each nonbasic variable, and then the basic variable's value.
    rows: Vec<Vec<f64>>,
    costs: Vec<f64>,
    basic: Vec<usize>,
    nonbasic: Vec<usize>,
    /// For each variable, whether it must be zero.
    is_fixed: Vec<bool>,
}

/// `gains` has a row for each swap, whose mean must be at most zero, or for a tie zero.
pub fn relax(gains: &[Vec<f64>], ties: impl Iterator<Item = bool>, corners: usize) -> Verdict {
    let size = |row: &Vec<f64>| row.iter().fold(0.0, |size: f64, gain| size.max(gain.abs()));
    let scales: Vec<f64> = gains.iter().map(size).map(|size| if size < NOISE { 0.0 } else { size.recip() }).collect();
    let scaled = |(row, scale): (&Vec<f64>, &f64)| row.iter().map(|gain| gain * scale).chain([0.0]).collect();
    let rows: Vec<Vec<f64>> = gains.iter().zip(&scales).map(scaled).chain([vec![1.0; corners + 1]]).collect();
    // Corners at which the swaps gain little are the likeliest to be in a solution. No two costs tie.
    let cost =
        |corner: usize| rows.iter().map(|row| row[corner] * row[corner]).sum::<f64>() + 1e-4 * (corner as f64).sin();
    let mut tableau = Tableau {
        costs: (0..corners).map(cost).collect(),
        basic: (corners..corners + rows.len()).collect(),
        nonbasic: (0..corners).collect(),
        is_fixed: (0..corners).map(|_| false).chain(ties).chain([true]).collect(),
        rows,
    };
    for _ in 0..4 * (tableau.rows.len() + corners) {
        let Some(row) = tableau.leaving() else {
            let mut weights = vec![0.0; corners];
            for (row, &variable) in tableau.rows.iter().zip(&tableau.basic).filter(|(_, it)| **it < corners) {
                weights[variable] = row[corners].max(0.0);
            }
            return Verdict::Feasible(weights);
        };
        let sign = -tableau.rows[row][corners].signum();
        let Some(column) = tableau.entering(row, sign) else {
            let mut weights = vec![0.0; tableau.is_fixed.len()];
            tableau.nonbasic.iter().zip(&tableau.rows[row]).for_each(|(&variable, entry)| weights[variable] = *entry);
            weights[tableau.basic[row]] = 1.0;
            return Verdict::Infeasible(
                weights[corners..].iter().zip(scales).map(|(it, scale)| sign * it * scale).collect(),
            );
        };
        tableau.pivot(row, column);
    }
    Verdict::Unknown
}

impl Tableau {
    /// The row that is furthest from feasible, for its length.
    fn leaving(&self) -> Option<usize> {
        let mut worst = (0.0, None);
        for (index, (row, &variable)) in self.rows.iter().zip(&self.basic).enumerate() {
            let value = row[self.costs.len()];
            if value < -FEASIBLE || (value > FEASIBLE && self.is_fixed[variable]) {
                let score = value * value / (1.0 + squared_length(row));
                worst = if score > worst.0 { (score, Some(index)) } else { worst };
            }
        }
        worst.1
    }

    /// The column that moves the row's value toward zero at the least cost.
    fn entering(&self, row: usize, sign: f64) -> Option<usize> {
        let mut best = (0.0, None);
        for (column, ((entry, cost), &variable)) in
            self.rows[row].iter().zip(&self.costs).zip(&self.nonbasic).enumerate()
        {
            if -sign * entry > LEAST_PIVOT && !self.is_fixed[variable] {
                let score = entry.abs() / (cost.max(0.0) + 1e-7);
                best = if score > best.0 { (score, Some(column)) } else { best };
            }
        }
        best.1
    }

    fn pivot(&mut self, row: usize, column: usize) {
        let mut pivot = std::mem::take(&mut self.rows[row]);
        let inverse = std::mem::replace(&mut pivot[column], 1.0).recip();
        pivot.iter_mut().for_each(|entry| *entry *= inverse);
        for other in self.rows.iter_mut().chain([&mut self.costs]).filter(|other| !other.is_empty()) {
            let factor = std::mem::take(&mut other[column]);
            if factor != 0.0 {
                other.iter_mut().zip(&pivot).for_each(|(entry, by)| *entry -= factor * by);
            }
        }
        self.rows[row] = pivot;
        std::mem::swap(&mut self.basic[row], &mut self.nonbasic[column]);
    }
}

/// Four sums at once, which the compiler may not choose for itself.
fn squared_length(row: &[f64]) -> f64 {
    let mut sums = [0.0; 4];
    for four in row.chunks(4) {
        sums.iter_mut().zip(four).for_each(|(sum, entry)| *sum += entry * entry);
    }
    sums.iter().sum()
}
