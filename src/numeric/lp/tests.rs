//! Each outcome is held to its certificate, which proves it, and small optima to the best vertex by brute force.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::numeric::linear::{solve_dense, solve_sparse};

type Row = (Vec<Number>, Relation, Number);

#[derive(Debug, Clone)]
struct Case {
    objective: Vec<Number>,
    free: Vec<bool>,
    rows: Vec<Row>,
}

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() }
}

fn dot<'a>(left: impl IntoIterator<Item = &'a Number>, right: &[Number]) -> Number {
    left.into_iter().zip(right).fold(Number::ZERO, |sum, (a, b)| &sum + &(a * b))
}

fn holds(left: &Number, relation: Relation, right: &Number) -> bool {
    left == right || relation == if left < right { Relation::AtMost } else { Relation::AtLeast }
}

impl Case {
    fn program(&self) -> Program {
        let mut program = Program::maximise(self.objective.clone());
        (0..self.free.len()).filter(|&variable| self.free[variable]).for_each(|variable| program.free(variable));
        for (factors, relation, right) in &self.rows {
            program.constrain(factors.iter().cloned().enumerate(), *relation, right.clone());
        }
        program
    }

    /// With the right sides taken `times` times.
    fn is_feasible(&self, point: &[Number], times: i32) -> bool {
        point.len() == self.free.len()
            && point.iter().zip(&self.free).all(|(value, &free)| free || !value.is_negative())
            && self
                .rows
                .iter()
                .all(|(row, relation, right)| holds(&dot(row, point), *relation, &(right * &times.into())))
    }

    /// The bound on `times` the objective that these multiples of the rows prove.
    fn bound(&self, multipliers: &[Number], times: i32) -> Number {
        assert_eq!(multipliers.len(), self.rows.len());
        for (multiplier, (_, relation, _)) in multipliers.iter().zip(&self.rows) {
            assert!(*relation == Relation::Equal || holds(&Number::ZERO, *relation, multiplier));
        }
        for (variable, gain) in self.objective.iter().enumerate() {
            let relation = if self.free[variable] { Relation::Equal } else { Relation::AtLeast };
            let sum = dot(self.rows.iter().map(|row| &row.0[variable]), multipliers);
            assert!(holds(&sum, relation, &(gain * &times.into())));
        }
        dot(self.rows.iter().map(|row| &row.2), multipliers)
    }

    /// Asserts that the outcome is proved, and gives its kind.
    fn verify(&self, outcome: &Outcome) -> usize {
        match outcome {
            Outcome::Optimal(Optimum { value, primal, dual }) => {
                assert!(self.is_feasible(primal, 1));
                assert_eq!((&dot(&self.objective, primal), &self.bound(dual, 1)), (value, value));
                0
            }
            Outcome::Infeasible { farkas } => {
                assert!(self.bound(farkas, 0).is_negative());
                1
            }
            Outcome::Unbounded { point, ray } => {
                assert!(self.is_feasible(point, 1) && self.is_feasible(ray, 0));
                assert!(dot(&self.objective, ray).is_positive());
                2
            }
        }
    }

    /// The same program without rows of `AtLeast`, whose multipliers the methods give as they are.
    fn upright(mut self) -> Self {
        self.rows.iter_mut().filter(|row| row.1 == Relation::AtLeast).for_each(|row| row.1 = Relation::AtMost);
        self
    }

    /// The best of the feasible points at which two of the rows and axes meet, by Cramer's rule.
    fn best_corner(&self) -> Option<Number> {
        let axes = [[1, 0, 0], [0, 1, 0]].map(|line| line.map(Number::from));
        let lines = self.rows.iter().map(|(row, _, right)| [row[0].clone(), row[1].clone(), right.clone()]).chain(axes);
        let lines: Vec<_> = lines.collect();
        let corners = lines.iter().flat_map(|a| lines.iter().map(move |b| (a, b))).filter_map(|(a, b)| {
            let minor = |i: usize, j: usize| &(&a[i] * &b[j]) - &(&a[j] * &b[i]);
            Some([minor(2, 1).checked_div(&minor(0, 1))?, minor(0, 2).checked_div(&minor(0, 1))?])
        });
        corners.filter(|corner| self.is_feasible(corner, 1)).map(|corner| dot(&self.objective, &corner)).max()
    }
}

/// Small fractions, many of them zero. If `nudged`, some are off by far less than doubles can tell.
fn numbers(nudged: bool) -> impl Strategy<Value = Number> + Clone {
    let nudges = prop::sample::select(if nudged { vec!["0", "0", "1e-30", "-1e-30", "1e-90"] } else { vec!["0"] });
    (prop_oneof![Just(0), -3..4, 0..4], 1..3, nudges)
        .prop_map(|(numer, denom, nudge)| &Number::fraction(numer, denom).unwrap() + &nudge.parse().unwrap())
}

fn cases(widths: std::ops::Range<usize>, most_rows: usize, nudged: bool) -> impl Strategy<Value = Case> {
    use Relation::*;
    widths.prop_flat_map(move |width| {
        let line = prop::collection::vec(numbers(nudged), width);
        let relations = prop::sample::select(vec![AtMost, AtMost, AtMost, AtMost, AtLeast, Equal]);
        let rows = prop::collection::vec((line.clone(), relations, numbers(nudged)), 0..=most_rows);
        (line, prop::collection::vec(prop::bool::weighted(0.25), width), rows)
            .prop_map(|(objective, free, rows)| Case { objective, free, rows })
    })
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn an_optimum_in_the_plane_is_the_best_corner(case in cases(2..3, 5, false)) {
        let case = Case { free: vec![false; 2], ..case };
        match case.program().solve(&Watch::default()).unwrap() {
            Outcome::Optimal(optimum) => assert_eq!(Some(optimum.value), case.best_corner()),
            other => assert_eq!(case.verify(&other) == 1, case.best_corner().is_none()),
        }
    }

    #[test]
    fn both_methods_prove_the_same_outcome(case in prop_oneof![cases(0..7, 6, false), cases(1..6, 5, true)]) {
        let (case, watch) = (case.upright(), Watch::default());
        let form = case.program().form;
        let outcomes = [small::solve(&form, &watch).unwrap(), search::solve(form, &watch).unwrap()];
        assert_eq!(case.verify(&outcomes[0]), case.verify(&outcomes[1]));
    }
}

#[test]
fn larger_programs_meet_every_outcome_and_prove_it() {
    let seen = std::cell::Cell::new([0; 3]);
    proptest!(seeded(100), |(case in cases(12..20, 30, false))| {
        let mut counts = seen.get();
        counts[case.verify(&case.program().solve(&Watch::default()).unwrap())] += 1;
        seen.set(counts);
    });
    assert!(seen.get().iter().all(|&count| count >= 3), "{seen:?}");
}

#[test]
fn terms_of_one_variable_add_up() {
    let mut program = Program::maximise(vec![Number::ONE, Number::ZERO]);
    let terms = [(0, 2), (1, 5), (0, 1), (1, -5)].map(|(variable, factor)| (variable, factor.into()));
    program.constrain(terms, Relation::AtMost, 6.into());
    assert_eq!(program.solve(&Watch::default()).unwrap().optimum().unwrap().value, 2.into());
}

#[test]
fn a_random_walk_has_the_gamblers_ruin_probabilities() {
    // With steps up twice as likely as steps down, the top is reached from `k` with probability (1 - 2^-k) / (1 -
    // 2^-n).
    for top in [3_u32, 10, 300] {
        let third = |numer: i32| Number::fraction(numer, 3).unwrap();
        let equation = |k: u32| {
            let steps = (k > 0 && k < top).then(|| [(k - 1, third(-1)), (k + 1, third(-2))]);
            steps.into_iter().flatten().chain([(k, Number::ONE)])
        };
        let right: Vec<Number> = (0..=top).map(|k| i32::from(k == top).into()).collect();
        let solution = solve_sparse(&(0..=top).map(equation).collect(), &right, &Watch::default()).unwrap().unwrap();
        let rest = |k: u32| &Number::ONE - &Number::fraction(1, num_bigint::BigInt::from(1) << k).unwrap();
        let expected = (0..=top).map(|k| rest(k).checked_div(&rest(top))).collect();
        assert_eq!(Number::fractions(solution.numers, &solution.denom), expected);
    }
}

#[test]
fn a_singular_system_has_no_solution_but_a_multiple_of_the_first_prime_does_not_make_one() {
    let watch = Watch::default();
    assert!(solve_dense(2, |row| [1, 2, row as i32].map(Number::from).into(), &watch).unwrap().is_none());
    let diagonal = |entry: i32| (0..50).map(|row| [(row, Number::from(entry))]).collect();
    assert!(solve_sparse(&diagonal(0), &[Number::ONE; 50], &watch).unwrap().is_none());
    assert_eq!(solve_sparse(&diagonal(i32::MAX), &[Number::ONE; 50], &watch).unwrap().unwrap().denom, i32::MAX.into());
}
