//! The flags of `equiproof solve` that say what is asked.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use equiproof::{BigRational, Concept, Request};

use super::arguments::{self, List};

#[derive(clap::Args)]
#[command(next_help_heading = "Question")]
pub struct QuestionFlags {
    /// What to find
    #[arg(long, value_name = "NAME", default_value = "nash", ignore_case = true, value_parser = concept())]
    concept: Concept,
    /// List every extreme equilibrium, and prove that none is missing
    #[arg(long)]
    pub all: bool,
    /// With a correlated concept, maximize this weighted sum of the payoffs, not their total
    #[arg(long, value_name = "W1,W2,…", allow_hyphen_values = true, value_parser = arguments::numbers)]
    weights: Option<List<BigRational>>,
    /// With commitment, who announces a strategy: a name, or a number from 1 [default: 1]
    #[arg(long, value_name = "PLAYER")]
    leader: Option<String>,
    /// Solve a tree as its reduced table of plans
    #[arg(long)]
    strategic_form: bool,
}

fn concept() -> impl TypedValueParser<Value = Concept> {
    let values = Concept::ALL.iter().map(|concept| PossibleValue::new(concept.name()).help(concept.meaning()));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
}

impl QuestionFlags {
    pub fn request(&self) -> Request {
        let Self { concept, all, ref weights, ref leader, strategic_form } = *self;
        Request { concept, all, weights: weights.clone(), leader: leader.clone(), strategic_form, ..Request::default() }
    }
}
