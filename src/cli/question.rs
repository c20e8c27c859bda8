//! The flags of `equiproof solve` that say what is asked.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use equiproof::{BigRational, Concept, Error, Game, Question, Result, read_number};

/// A list in one argument. Under the name `Vec`, clap would take it for several arguments.
type Weights = Vec<BigRational>;

#[derive(clap::Args)]
#[command(next_help_heading = "Question")]
pub struct QuestionFlags {
    /// What to find
    #[arg(long, value_name = "NAME", default_value = "nash", ignore_case = true, value_parser = concept())]
    concept: Concept,
    /// List every extreme equilibrium, and prove that none is missing
    #[arg(long, conflicts_with = "fast")]
    pub all: bool,
    /// With a correlated concept, maximize this weighted sum of the payoffs, not their total
    #[arg(long, value_name = "W1,W2,…", allow_hyphen_values = true, value_parser = weights, conflicts_with = "fast")]
    weights: Option<Weights>,
    /// With commitment, who announces a strategy: a name, or a number from 1 [default: 1]
    #[arg(long, value_name = "PLAYER", conflicts_with = "fast")]
    leader: Option<String>,
    /// Solve a tree as its reduced table of plans
    #[arg(long, conflicts_with = "fast")]
    strategic_form: bool,
}

fn concept() -> impl TypedValueParser<Value = Concept> {
    let values = Concept::ALL.iter().map(|concept| PossibleValue::new(concept.name()).help(concept.meaning()));
    PossibleValuesParser::new(values).try_map(|name| name.parse())
}

fn weights(text: &str) -> Result<Weights> {
    let list = text.trim().trim_start_matches(['{', '[', '(']).trim_end_matches(['}', ']', ')']);
    let entries: Vec<&str> =
        if list.contains(',') { list.split(',').collect() } else { list.split_whitespace().collect() };
    (1..)
        .zip(entries)
        .map(|(place, entry)| read_number(entry).map_err(|cause| cause.at(format!("weight {place}"))))
        .collect()
}

impl QuestionFlags {
    /// Refuses flags that contradict each other, before any file is read. `fast` and `ne` are the flags of those names.
    pub fn validate(&self, fast: bool, ne: bool) -> Result<()> {
        use Concept::{Nash, Pure, Sequential, SubgamePerfect};
        let concept = self.concept;
        if fast && concept != Nash {
            return Err(Error::Invalid(format!("--fast finds only a Nash equilibrium: solve {concept} exactly")));
        }
        if ne && !matches!(concept, Nash | Pure | SubgamePerfect | Sequential) {
            return Err(Error::Invalid(format!("--ne prints Nash equilibria, which {concept} does not give")));
        }
        self.with_leader(self.leader.as_ref().map(|_| 0)).map(drop)
    }

    /// The question about this game, whose players `--leader` may name.
    pub fn about(&self, game: &Game) -> Result<Question> {
        self.with_leader(self.leader.as_deref().map(|name| game.player(name)).transpose()?)
    }

    fn with_leader(&self, leader: Option<usize>) -> Result<Question> {
        let mut question = Question::from(self.concept);
        if self.all {
            question = question.all()?;
        }
        if let Some(weights) = &self.weights {
            question = question.weighted(weights.clone())?;
        }
        if let Some(leader) = leader {
            question = question.led_by(leader)?;
        }
        if self.strategic_form { question.in_strategic_form() } else { Ok(question) }
    }
}
