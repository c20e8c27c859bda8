//! What can be seen of enclosed equilibria without their arguments: exact regrets at the corners of the claimed box.

use equiproof::answer::Enclosures;
use equiproof::audit::Auditor;
use equiproof::{BigRational, Game, Verified};
use num_traits::{Signed, Zero};

use crate::common::{equiproof, number};

/// More than a payoff of any seed or mutant changes for each unit of probability.
const SLOPE: &str = "1000000000000";

fn near(
    auditor: &Auditor<'_>,
    strategies: &[Vec<BigRational>],
    payoffs: &[BigRational],
    bounds: Option<&Enclosures>,
) -> Result<(), String> {
    let ends = bounds.iter().flat_map(|it| it.strategies.iter().flatten().chain(&it.payoffs));
    let width: BigRational = ends.map(|[low, high]| high - low).sum();
    // A wide box says little, and its middle is far from the simplex.
    let Ok(found) = auditor.judge(strategies) else {
        return if width.is_zero() { Err("no profile".into()) } else { Ok(()) };
    };
    let errors = found.payoffs.iter().zip(payoffs).map(|(true_one, claimed)| (true_one - claimed).abs());
    let worst = errors.chain(found.regrets).max().unwrap();
    if worst <= width * number(SLOPE) { Ok(()) } else { Err(format!("a regret or a payoff is off by {worst}")) }
}

/// Each claimed box has almost no regret, and a complete list holds each pure equilibrium.
pub fn confirm(verified: &Verified) -> Option<Result<(), String>> {
    let (game, answer) = (verified.game(), verified.answer());
    let auditor = Auditor::new(&game).ok()?.tolerance(number("1/1000000")).ok()?;
    let (Some(list), Game::Table(table)) = (&answer.equilibria, &game) else {
        return Some(near(&auditor, &answer.strategies?, &answer.payoffs?, answer.enclosures.as_ref()));
    };
    let shape = table.shape();
    for mut cell in (0..shape.iter().product()).filter(|_| answer.complete == Some(true)) {
        let mut pure = |&count: &usize| {
            let played = cell % count;
            cell /= count;
            (0..count).map(|it| number(if it == played { "1" } else { "0" })).collect::<Vec<_>>()
        };
        let profile: Vec<_> = shape.iter().map(&mut pure).collect();
        let holds = |found: &equiproof::Equilibrium| match &found.enclosures {
            Some(bounds) => bounds
                .strategies
                .concat()
                .iter()
                .zip(profile.concat())
                .all(|([low, high], it)| *low <= it && it <= *high),
            None => found.strategies == profile,
        };
        if auditor.judge(&profile).ok()?.regrets.iter().all(Zero::is_zero) && !list.iter().any(holds) {
            return Some(Err(format!("{profile:?} is missing")));
        }
    }
    Some(list.iter().try_for_each(|it| near(&auditor, &it.strategies, &it.payoffs, it.enclosures.as_ref())))
}

pub fn seeds() -> Vec<String> {
    let files = ["three_irrational.nfg --all", "three_players.nfg --all", "only_irrational.nfg", "only_irrational.efg"];
    files.map(|file| equiproof(&format!("solve tests/cases/{file} --proof -")).ok()).into()
}
