//! `equiproof pirates`

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use equiproof::{Majority, Pirates, Result, Ties};

use super::answering::AnswerFlags;
use super::arguments;

#[derive(clap::Args)]
pub struct Args {
    /// How many pirates there are
    #[arg(value_parser = equiproof::read_count, allow_negative_numbers = true)]
    count: u64,
    /// How many coins they split
    #[arg(value_parser = equiproof::read_count, allow_negative_numbers = true)]
    coins: u64,
    /// Put this split to the vote, most senior first, and say how each pirate votes and why
    #[arg(long, value_name = "S1,S2,…", value_parser = arguments::counts, allow_hyphen_values = true)]
    offer: Option<arguments::List<u64>>,
    #[command(flatten)]
    rules: PirateRules,
    #[command(flatten)]
    output: AnswerFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The pirates' rules")]
pub struct PirateRules {
    /// The votes that pass an offer: more than half, at least half, or at least a share such as 2/3 or 60%
    #[arg(long, value_name = "strict|half|P/Q", default_value = "strict", allow_negative_numbers = true)]
    majority: Majority,
    /// The votes that pass an offer with 1, 2, … pirates aboard
    #[arg(long, value_name = "V1,V2,…", value_parser = arguments::counts, allow_hyphen_values = true)]
    #[arg(conflicts_with = "majority")]
    votes: Option<arguments::List<u64>>,
    /// A pirate who gains and loses nothing by an offer votes for it
    #[arg(long)]
    pub merciful: bool,
    /// Which of several equally cheap votes a proposer buys
    #[arg(long, value_name = "RULE", value_parser = tie_rules(), ignore_case = true)]
    pub ties: Option<Ties>,
}

impl PirateRules {
    pub fn majority(&self) -> Majority {
        self.votes.clone().map_or_else(|| self.majority.clone(), Majority::Votes)
    }
}

fn tie_rules() -> impl TypedValueParser<Value = Ties> {
    PossibleValuesParser::new([
        PossibleValue::new("senior").help("The most senior (the default)"),
        PossibleValue::new("junior").help("The most junior"),
        PossibleValue::new("random").help("Any, by lot: a share is an expectation"),
        PossibleValue::new("cautious").help("Nobody knows: a share is what the pirate is sure of"),
    ])
    .try_map(|name| name.parse::<Ties>())
}

pub fn run(args: Args) -> Result<u8> {
    let Args { count, coins, offer, rules, output } = args;
    let game = Pirates::new(count, coins)?
        .with_majority(rules.majority())
        .merciful(rules.merciful)
        .with_ties(rules.ties.unwrap_or_default());
    output.answer(match offer {
        Some(offer) => game.with_offer(offer),
        None => game,
    })
}
