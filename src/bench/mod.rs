//! The time that each stage takes on one game, and the true error of floating point on it.

use std::hint::black_box;
use std::time::Duration;

use num_rational::BigRational;
use serde::Serialize;
use web_time::Instant;

use crate::answer::{Answer, Kind};
use crate::audit::Auditor;
use crate::kernel::error::Result;
use crate::kernel::game::Game;
use crate::kernel::number::Number;
use crate::numeric::float::to_f64;
use crate::report::{json_line, printable};
use crate::request::question::Question;
use crate::request::search::Search;
use crate::solve::{check_own, prove, solve_fast};

/// A stage is repeated until it has taken this long, or run this often.
const PATIENCE: (Duration, u32) = (Duration::from_millis(200), 200);

/// What [`bench`] measured. Each time is that of the quickest run, by the clock.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Benchmark {
    /// To read the game, which for rules is to unfold them.
    pub read: Duration,
    /// To solve it in doubles, or why that gave no answer.
    pub fast: Result<Duration>,
    /// To find the proof.
    pub solve: Duration,
    /// To check it.
    pub check: Duration,
    /// How far the answer in doubles is from the proved one.
    pub fast_error: Option<FastError>,
}

/// The error of an answer in doubles, found in exact arithmetic.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum FastError {
    /// The largest distance of its value, a payoff or a share from the proved one.
    Distance(BigRational),
    /// The same where only an interval is proved: the distance from its further end.
    DistanceAtMost(BigRational),
    /// Where equilibria may differ in their payoffs: the most that a player gains by leaving its strategies.
    Regret(BigRational),
}

/// One figure, as github-action-benchmark reads it. Smaller is better.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Measurement {
    /// The game's name, a slash, and the stage.
    pub name: String,
    /// `ms`, or the kind of error.
    pub unit: &'static str,
    /// The figure.
    pub value: f64,
}

/// Times the reading of a game, the f64 path, the search for a proof and its check.
///
/// ```
/// use equiproof::{FastError, Hagar, Question, Search, bench};
///
/// let timed = bench(|| Ok("2 2".parse::<Hagar>()?.into()), &Question::Equilibrium, &Search::default())?;
/// assert!(matches!(timed.fast_error, Some(FastError::Distance(error)) if error.to_string() == "0"));
/// # Ok::<(), equiproof::Error>(())
/// ```
///
/// # Errors
/// If `read` fails, and as for [`ask`](crate::ask). A failure of the f64 path is a result, not an error.
pub fn bench(read: impl Fn() -> Result<Game>, question: &Question, search: &Search) -> Result<Benchmark> {
    let (read, game) = quickest(|| (), |()| read())?;
    let (solve, proof) = quickest(|| game.clone(), |game| prove(game, question, search))?;
    let (check, verified) = quickest(|| (), |()| check_own(&proof))?;
    let fast = quickest(|| (), |()| solve_fast(&game));
    let fast_error = fast.as_ref().ok().and_then(|(_, rough)| error_of(rough, &verified.exact_answer(), &game));
    Ok(Benchmark { read, fast: fast.map(|(time, _)| time), solve, check, fast_error })
}

/// The least time of `stage`, and its last result. Making its input and dropping its result are not timed.
fn quickest<I, T>(input: impl Fn() -> I, stage: impl Fn(I) -> Result<T>) -> Result<(Duration, T)> {
    let (begun, mut least, mut runs) = (Instant::now(), Duration::MAX, 0);
    loop {
        let input = black_box(input());
        let started = Instant::now();
        let result = black_box(stage(input))?;
        (least, runs) = (least.min(started.elapsed()), runs + 1);
        if begun.elapsed() >= PATIENCE.0 || runs == PATIENCE.1 {
            return Ok((least, result));
        }
    }
}

fn error_of(rough: &Answer<f64>, proved: &Answer<Number>, game: &Game) -> Option<FastError> {
    if proved.value.is_none() && matches!(proved.kind, Kind::Bimatrix | Kind::Table | Kind::Tree) {
        let exact = |own: &Vec<f64>| own.iter().map(|&chance| BigRational::from_float(chance.max(0.0))).collect();
        let strategies: Vec<Vec<_>> = rough.strategies.as_ref()?.iter().map(exact).collect::<Option<_>>()?;
        // The tolerance lets probabilities pass that do not quite sum to 1.
        let auditor = Auditor::new(game).ok()?.tolerance(BigRational::new(1.into(), 1_000_000.into())).ok()?;
        let regrets = auditor.judge(&strategies).ok()?.regrets.into_iter().filter_map(Number::from_rational);
        return regrets.max().map(|regret| FastError::Regret(regret.to_rational()));
    }
    let distance = |(rough, proved): (&f64, &Number)| {
        Some((&Number::from_rational(BigRational::from_float(*rough)?)? - proved).abs())
    };
    if let Some(ends) = &proved.interval {
        let rough = rough.value.or_else(|| rough.interval.map(|[low, high]| f64::midpoint(low, high)))?;
        let furthest = ends.iter().filter_map(|end| distance((&rough, end))).max()?;
        return Some(FastError::DistanceAtMost(furthest.to_rational()));
    }
    let payoffs = rough.payoffs.iter().flatten().zip(proved.payoffs.iter().flatten());
    let shares = rough.shares.iter().flatten().zip(proved.shares.iter().flatten());
    let shares = shares.filter_map(|(rough, proved)| rough.as_ref().zip(proved.as_ref()));
    let largest = rough.value.iter().zip(&proved.value).chain(payoffs).chain(shares).filter_map(distance).max()?;
    Some(FastError::Distance(largest.to_rational()))
}

impl Benchmark {
    /// The figures, each named `name/stage`. The stage `exact` is `solve` and `check` together.
    pub fn measurements(&self, name: &str) -> Vec<Measurement> {
        let figure = |stage: &str, unit, value| Measurement { name: format!("{name}/{stage}"), unit, value };
        let times = [
            ("read", Some(self.read)),
            ("f64", self.fast.as_ref().ok().copied()),
            ("exact", Some(self.solve + self.check)),
            ("solve", Some(self.solve)),
            ("check", Some(self.check)),
        ];
        let times =
            times.into_iter().filter_map(|(stage, time)| Some(figure(stage, "ms", time?.as_nanos() as f64 / 1e6)));
        let error = self.fast_error.iter().filter_map(|error| {
            let (unit, size) = match error {
                FastError::Distance(size) => ("absolute error", size),
                FastError::DistanceAtMost(size) => ("absolute error, at most", size),
                FastError::Regret(size) => ("regret", size),
            };
            Some(figure("f64 error", unit, to_f64(&Number::from_rational(size.clone())?)))
        });
        times.chain(error).collect()
    }

    /// The figures as a small table under this name.
    pub fn summary(&self, name: &str) -> String {
        let mut text = format!("{}\n", printable(name));
        for Measurement { name, unit, value } in self.measurements("") {
            let figure = if unit == "ms" { format!("{value:.4}") } else { format!("{value:.2e}") };
            text += &format!("  {:<10}{figure:>12} {unit}\n", &name[1..]);
        }
        text + &match &self.fast {
            Ok(fast) => {
                let ratio = (self.solve + self.check).as_secs_f64() / fast.as_secs_f64().max(1e-9);
                format!("  The proved answer takes {ratio:.1} times as long as the one in doubles.\n")
            }
            Err(cause) => format!("  Doubles gave no answer: {}\n", printable(&cause.to_string())),
        }
    }
}

impl Measurement {
    /// One line of JSON: the list that github-action-benchmark reads as `customSmallerIsBetter`.
    ///
    /// # Errors
    /// Never today; it mirrors [`Verified::to_json`](crate::Verified::to_json).
    pub fn list_to_json(list: &[Self]) -> Result<String> {
        json_line(&list)
    }
}
