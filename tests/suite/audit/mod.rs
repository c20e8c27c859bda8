//! The audit of other solvers' claims.

mod command;
mod formats;
mod lrsnash;
mod names;
mod peers;
mod regrets;
mod rounded;
mod working;

use crate::common::{ROOT, number, texts};
use equiproof::audit::{Audit, Auditor, Finding};
use equiproof::{BigRational, Game, ReadOptions, read_game};

fn game(text: &str) -> Game {
    read_game(text, &ReadOptions::default()).unwrap()
}

/// A game from its path in the project.
fn stored(path: &str) -> Game {
    game(&std::fs::read_to_string(format!("{ROOT}/{path}")).unwrap())
}

fn audit(game: &Game, claims: &str, tolerance: &str) -> Audit {
    Auditor::new(game).unwrap().tolerance(number(tolerance)).unwrap().read(claims).unwrap()
}

#[track_caller]
fn finding(game: &Game, claim: &str, tolerance: &str) -> Finding {
    let mut claims = audit(game, claim, tolerance).claims;
    assert_eq!(claims.len(), 1, "{claim}");
    claims.remove(0).finding.unwrap()
}

/// Each claim's regrets, as in "3 0", or why it is no profile.
fn outcomes(audit: &Audit) -> Vec<String> {
    let findings = audit.claims.iter().map(|claim| claim.finding.as_ref());
    findings.map(|finding| finding.map_or_else(ToString::to_string, |it| texts(&it.regrets).join(" "))).collect()
}

/// The profile as Gambit prints it with so many decimals.
fn rounded_line(strategies: &[Vec<BigRational>], places: usize) -> String {
    use num_traits::ToPrimitive;
    let chances = strategies.iter().flatten().map(|chance| format!(",{:.places$}", chance.to_f64().unwrap()));
    format!("NE{}\n", chances.collect::<String>())
}

/// A table in lrsnash's format, with payoffs in the range.
fn random_table(random: &mut fastrand::Rng, [rows, columns]: [usize; 2], payoffs: std::ops::Range<i32>) -> String {
    let mut row = |_| (0..columns).map(|_| format!("{} ", random.i32(payoffs.clone()))).collect::<String>() + "\n";
    format!("{rows} {columns}\n{}", (0..2 * rows).map(&mut row).collect::<String>())
}
