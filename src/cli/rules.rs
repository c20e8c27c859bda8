//! The flags for reading a rules file.

use std::time::Duration;

use equiproof::rules::{Setting, Unfolding};
use equiproof::{ReadOptions, Search};

use crate::arguments;
use crate::progress::Meter;

#[derive(clap::Args)]
pub struct RulesFlags {
    /// Give a parameter of a rules file its value; `solve` also takes NAME=LOW..HIGH, and prints a line for each
    #[arg(long = "set", value_name = "NAME=VALUE")]
    pub settings: Vec<Setting>,
    #[command(flatten)]
    pub limit: StateLimit,
    #[arg(skip)]
    pub time_limit: Option<Duration>,
}

#[derive(clap::Args)]
pub struct StateLimit {
    /// The most states that a rules file may unfold to [default: 16000000]
    #[arg(long, value_name = "N", value_parser = arguments::count)]
    state_limit: Option<u64>,
}

impl StateLimit {
    pub fn unfolding(&self) -> Unfolding {
        Unfolding::default().state_limit(self.state_limit)
    }
}

impl RulesFlags {
    /// Its progress is shown until it is dropped.
    pub fn unfolding(&self) -> Unfolding {
        let search = self.time_limit.into_iter().fold(Search::default(), Search::time_limit);
        self.limit.unfolding().search(Meter::start().watching(search))
    }

    pub fn apply(&self, options: ReadOptions) -> ReadOptions {
        options.settings(self.settings.clone()).unfolding(self.unfolding())
    }
}
