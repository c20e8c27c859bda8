//! The flags for a game by rules.

use equiproof::rules::{Setting, Unfolding};
use equiproof::{BigRational, ReadOptions, Search, read_number};

use super::progress::Meter;

#[derive(clap::Args)]
pub struct RulesFlags {
    /// Give a parameter of a rules file its value; `solve` and `bench` also take NAME=LOW..HIGH, for each value in turn
    #[arg(long = "set", value_name = "NAME=VALUE", help_heading = "Rules files")]
    pub settings: Vec<Setting>,
    #[command(flatten)]
    pub limit: StateLimit,
    #[arg(skip)]
    pub search: Search,
}

#[derive(clap::Args)]
pub struct StateLimit {
    /// The most states that a rules file may unfold to [default: 16000000]
    #[arg(long, value_name = "N", value_parser = equiproof::read_count, help_heading = "Rules files")]
    state_limit: Option<u64>,
}

#[derive(clap::Args)]
pub struct Within {
    /// Prove only an interval of this width around the value of a game on states, such as 1e-12
    #[arg(long, value_name = "T", value_parser = read_number, allow_hyphen_values = true)]
    pub within: Option<BigRational>,
}

impl StateLimit {
    pub fn unfolding(&self) -> Unfolding {
        Unfolding::default().state_limit(self.state_limit)
    }
}

impl RulesFlags {
    /// Its progress is shown until it is dropped.
    pub fn unfolding(&self) -> Unfolding {
        self.limit.unfolding().search(Meter::start().watching(self.search.clone()))
    }

    pub fn apply(&self, options: ReadOptions) -> ReadOptions {
        options.settings(self.settings.clone()).unfolding(self.unfolding())
    }
}
