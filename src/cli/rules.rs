//! The flags for a game by rules.

use std::time::Duration;

use equiproof::rules::{Setting, Unfolding};
use equiproof::{BigRational, Question, ReadOptions, Search, read_number};
use num_traits::Signed;

use crate::arguments;
use crate::progress::Meter;

#[derive(clap::Args)]
pub struct RulesFlags {
    /// Give a parameter of a rules file its value; `solve` and `bench` also take NAME=LOW..HIGH, for each value in turn
    #[arg(long = "set", value_name = "NAME=VALUE", help_heading = "Rules files")]
    pub settings: Vec<Setting>,
    #[command(flatten)]
    pub limit: StateLimit,
    #[arg(skip)]
    pub time_limit: Option<Duration>,
}

#[derive(clap::Args)]
pub struct StateLimit {
    /// The most states that a rules file may unfold to [default: 16000000]
    #[arg(long, value_name = "N", value_parser = arguments::count, help_heading = "Rules files")]
    state_limit: Option<u64>,
}

#[derive(clap::Args)]
pub struct Within {
    /// Prove only an interval of this width around the value of a game on states, such as 1e-12
    #[arg(long, value_name = "T", value_parser = width, allow_hyphen_values = true)]
    within: Option<BigRational>,
}

fn width(text: &str) -> Result<BigRational, String> {
    let width = read_number(text).map_err(|error| error.to_string())?;
    if width.is_positive() { Ok(width) } else { Err("it must be above 0; for the exact value, leave it out".into()) }
}

impl Within {
    pub fn question(&self) -> Option<Question> {
        self.within.clone().map(Question::Within)
    }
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
