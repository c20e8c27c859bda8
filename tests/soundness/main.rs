//! Seeded attacks on the checker and the readers. `EQUIPROOF_ROUNDS` and `EQUIPROOF_SEED` choose a longer or another run.

mod campaign;
#[path = "../common/mod.rs"]
mod common;
mod fuzz;
mod mutation;

#[path = "../oracles"]
#[allow(dead_code, reason = "each kind's own tests use more of its oracle")]
mod oracles {
    pub mod all_equilibria;
    pub mod greater_than;
    pub mod hagar;
    pub mod pirates;
    pub mod table;
    pub mod tree;
}

use equiproof::{Output, Style, Verified};

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |text| text.parse().unwrap())
}

/// Each round has its own generator, so that the run is the same on any number of threads.
fn random_for(round: u64) -> fastrand::Rng {
    fastrand::Rng::with_seed(setting("EQUIPROOF_SEED", 0) << 32 | round)
}

/// Whatever the checker accepts can be told in every format.
fn tell_in_every_format(verified: &Verified) {
    let style = Style::default();
    for output in [Output::Text, Output::Markdown, Output::Latex, Output::Html] {
        verified.explain(output, &style).unwrap();
    }
    assert!(matches!(verified.explain(Output::Smtlib, &style), Ok(_) | Err(equiproof::Error::Limit(_))));
    verified.to_json(&style, false).unwrap();
}
