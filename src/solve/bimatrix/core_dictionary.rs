//! One side's simplex dictionary in revised form: only the rows of the support and the columns of the best responses
//! are kept. A pivot then costs the table's width times the support's size, rather than the whole table.

use multiversion::multiversion;

use super::side::Side;

/// How the variables of a side move along an edge, or what they are at a vertex.
#[derive(Clone)]
pub struct Move {
    /// What a best response earns, and then the probability of each strategy of the support.
    pub core: Vec<f64>,
    /// By reply.
    pub regrets: Vec<f64>,
}

/// The equations `regret = best − Σ payoff · probability − t · bonus` for each reply, and `Σ probability = 1`.
pub struct CoreDictionary<'a> {
    side: &'a Side<'a>,
    /// Labels, in the order of [`Move::core`].
    pub support: Vec<usize>,
    /// The replies without regret.
    tight: Vec<usize>,
    /// How the core moves with the sum of the probabilities, and then with the regret of each of `tight`.
    inverse: Vec<Vec<f64>>,
    /// The variables are `constant + t · slope`.
    pub constant: Move,
    pub slope: Move,
}

impl<'a> CoreDictionary<'a> {
    /// The vertex at which `own` is played surely, and `best` is the best response.
    pub fn new(side: &'a Side<'a>, own: usize, best: usize, bonuses: &[f64]) -> Self {
        let (payoffs, place) = (&side.rough_payoffs()[own - side.own.start], best - side.replies.start);
        let behind = |values: &[f64]| values.iter().map(|value| values[place] - value).collect();
        Self {
            side,
            support: vec![own],
            tight: vec![best],
            inverse: vec![vec![payoffs[place], 1.0], vec![1.0, 0.0]],
            constant: Move { core: vec![payoffs[place], 1.0], regrets: behind(payoffs) },
            slope: Move { core: vec![bonuses[place], 0.0], regrets: behind(bonuses) },
        }
    }

    /// The edge on which this label's variable grows, or `None` if it is in the basis.
    pub fn edge(&self, label: usize) -> Option<Move> {
        let (side, mut regrets) = (self.side, vec![0.0; self.side.replies.len()]);
        let payoffs = |own: usize| &side.rough_payoffs()[own - side.own.start][..];
        let core = if side.own.contains(&label) {
            if self.support.contains(&label) {
                return None;
            }
            let weights = [-1.0].into_iter().chain(self.tight.iter().map(|&reply| side.rough(reply, label)));
            let mut core = vec![0.0; self.inverse.len()];
            add_lines(&mut core, &Vec::from_iter(weights.zip(self.inverse.iter().map(Vec::as_slice))));
            core
        } else {
            self.inverse[1 + self.tight.iter().position(|&reply| reply == label)?].clone()
        };
        let mut lines = Vec::with_capacity(core.len());
        lines.extend(self.support.iter().zip(&core[1..]).map(|(&own, rate)| (-rate, payoffs(own))));
        lines.extend(side.own.contains(&label).then(|| (-1.0, payoffs(label))));
        regrets.fill(core[0]);
        add_lines(&mut regrets, &lines);
        self.tight.iter().for_each(|&reply| regrets[reply - side.replies.start] = f64::from(reply == label));
        Some(Move { core, regrets })
    }

    /// Of the variables that fall at these rates from their values at `t`, the first to reach zero, and how soon.
    pub fn first_to_vanish(&self, t: f64, rates: &Move, sign: f64) -> Option<(usize, f64)> {
        let lists = |part: fn(&Move) -> &[f64]| [&self.constant, &self.slope, rates].map(part);
        let played = steepest(lists(|it| &it.core[1..]), t, sign).map(|(index, step)| (self.support[index], step));
        let reply = steepest(lists(|it| &it.regrets), t, sign);
        let reply = reply.map(|(index, step)| (self.side.replies.start + index, step));
        played.into_iter().chain(reply).min_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// Lets `entering`, whose edge this is, take the place of `leaving` in the basis. Returns its slope in t.
    pub fn pivot(&mut self, entering: usize, mut edge: Move, leaving: usize) -> f64 {
        let side = self.side;
        if side.own.contains(&entering) {
            self.support.push(entering);
            edge.core.push(1.0);
            self.inverse.iter_mut().chain([&mut self.constant.core, &mut self.slope.core]).for_each(|it| it.push(0.0));
        } else if let Some(index) = self.tight.iter().position(|&reply| reply == entering) {
            self.tight.swap_remove(index);
            self.inverse.swap_remove(index + 1);
        }
        let played = self.support.iter().position(|&own| own == leaving);
        let value = |it: &Move| played.map_or_else(|| it.regrets[leaving - side.replies.start], |at| it.core[at + 1]);
        let rate = value(&edge);
        let [_, slope] = [&mut self.constant, &mut self.slope].map(|values| {
            let step = -value(values) / rate;
            add_lines(&mut values.core, &[(step, &edge.core)]);
            add_lines(&mut values.regrets, &[(step, &edge.regrets)]);
            step
        });

        if let Some(index) = played {
            for line in &mut self.inverse {
                let step = -line[index + 1] / rate;
                add_lines(line, &[(step, &edge.core)]);
            }
            self.support.swap_remove(index);
            let lines = self.inverse.iter_mut().chain([&mut self.constant.core, &mut self.slope.core]);
            lines.for_each(|line| _ = line.swap_remove(index + 1));
        } else {
            let row =
                Vec::from_iter([1.0].into_iter().chain(self.support.iter().map(|&own| -side.rough(leaving, own))));
            eliminate(&mut self.inverse, &row, &edge.core, rate);
            self.tight.push(leaving);
            self.inverse.push(edge.core.iter().map(|entry| entry / rate).collect());
            let place = leaving - side.replies.start;
            (self.constant.regrets[place], self.slope.regrets[place]) = (0.0, 0.0);
        }
        slope
    }
}

/// Rates this close to zero count as zero.
const TOLERANCE: f64 = 1e-11;

/// The ratio test on constants, slopes and rates.
fn steepest([constants, slopes, rates]: [&[f64]; 3], t: f64, sign: f64) -> Option<(usize, f64)> {
    let (mut first, mut step) = (None, f64::MAX);
    for (index, ((constant, slope), rate)) in constants.iter().zip(slopes).zip(rates).enumerate() {
        let (value, fall) = ((constant + t * slope).max(0.0), -sign * rate);
        if (value < step * fall) & (fall > TOLERANCE) {
            (first, step) = (Some(index), value / fall);
        }
    }
    first.map(|index| (index, step))
}

/// Adds each line times its weight. The order of the sums is fixed, so all processors round alike.
#[multiversion(targets("x86_64+avx2"))]
fn add_lines(sums: &mut [f64], lines: &[(f64, &[f64])]) {
    let (fours, rest) = lines.as_chunks::<4>();
    for &[(p, a), (q, b), (r, c), (s, d)] in fours {
        for (sum, (((a, b), c), d)) in sums.iter_mut().zip(a.iter().zip(b).zip(c).zip(d)) {
            *sum += (p * a + q * b) + (r * c + s * d);
        }
    }
    for &(weight, line) in rest {
        sums.iter_mut().zip(line).for_each(|(sum, entry)| *sum += weight * entry);
    }
}

/// Adds to each line the multiple of `edge` that makes its product with `row` zero. That of `edge` itself is `rate`.
#[multiversion(targets("x86_64+avx2"))]
fn eliminate(lines: &mut [Vec<f64>], row: &[f64], edge: &[f64], rate: f64) {
    for line in lines {
        let ((fours, rest), (row_fours, row_rest)) = (line.as_chunks::<4>(), row.as_chunks::<4>());
        let mut sums = [0.0; 4];
        for (four, beside) in fours.iter().zip(row_fours) {
            (0..4).for_each(|lane| sums[lane] += four[lane] * beside[lane]);
        }
        let product = rest.iter().zip(row_rest).map(|(a, b)| a * b).chain(sums).sum::<f64>();
        let step = -product / rate;
        line.iter_mut().zip(edge).for_each(|(entry, along)| *entry += step * along);
    }
}
