//! Dual steepest-edge pricing: the variable that leaves is the most infeasible for the length of its edge (Forrest and
//! Goldfarb, "Steepest-edge simplex algorithms for linear programming", 1992).

/// Weights are clamped to this range, whatever rounding or a tiny pivot makes of them.
const WEIGHT_RANGE: [f64; 2] = [1e-4, 1e100];

/// All lists are by position in the basis. Pricing is only a heuristic, so doubles serve at any precision.
#[derive(Clone)]
pub struct Pricing {
    /// Estimates of the squared length of each row of the basis's inverse.
    weights: Vec<f64>,
    /// The square of how far each value is out of bounds.
    shortfalls: Vec<f64>,
    /// Every place with a shortfall, and some that have had one.
    candidates: Vec<u32>,
    is_candidate: Vec<bool>,
    overlaps: Vec<f64>,
}

impl Pricing {
    pub fn new(places: usize) -> Self {
        Self {
            weights: vec![1.0; places],
            shortfalls: vec![0.0; places],
            candidates: Vec::new(),
            is_candidate: vec![false; places],
            overlaps: vec![0.0; places],
        }
    }

    #[inline]
    pub fn set_shortfall(&mut self, place: usize, shortfall: f64) {
        self.shortfalls[place] = shortfall * shortfall;
        if shortfall > 0.0 && !std::mem::replace(&mut self.is_candidate[place], true) {
            self.candidates.push(place as u32);
        }
    }

    pub fn choose(&mut self) -> Option<usize> {
        let (mut best, mut steepest) = (None, -1.0);
        self.candidates.retain(|&place| {
            let place = place as usize;
            let (shortfall, weight) = (self.shortfalls[place], self.weights[place]);
            let is_short = shortfall > 0.0;
            if is_short && shortfall > steepest * weight {
                (best, steepest) = (Some(place), shortfall / weight);
            }
            self.is_candidate[place] = is_short;
            is_short
        });
        best
    }

    /// Forrest and Goldfarb's update, for a pivot at `place` in this column. `weight` is that place's true
    /// weight, and `overlaps` are the products of its row of the inverse with the other rows.
    pub fn update(
        &mut self,
        place: usize,
        weight: f64,
        inverse_pivot: f64,
        column: impl Iterator<Item = (u32, f64)>,
        overlaps: impl Iterator<Item = (u32, f64)> + Clone,
    ) {
        overlaps.clone().for_each(|(other, overlap)| self.overlaps[other as usize] = overlap);
        for (other, rate) in column {
            let (other, ratio) = (other as usize, rate * inverse_pivot);
            self.weights[other] = next_weight(self.weights[other], weight, ratio, self.overlaps[other]);
        }
        overlaps.for_each(|(other, _)| self.overlaps[other as usize] = 0.0);
        self.weights[place] = bounded(weight * inverse_pivot * inverse_pivot);
    }
}

/// A row's weight once `ratio` times the pivot's row is taken from it. `overlap` is the product of the two.
#[inline]
pub fn next_weight(weight: f64, pivot_weight: f64, ratio: f64, overlap: f64) -> f64 {
    bounded(weight + ratio * (ratio * pivot_weight - 2.0 * overlap))
}

#[inline]
#[allow(clippy::manual_clamp, reason = "`clamp` would let a NaN through")]
fn bounded(weight: f64) -> f64 {
    weight.max(WEIGHT_RANGE[0]).min(WEIGHT_RANGE[1])
}
