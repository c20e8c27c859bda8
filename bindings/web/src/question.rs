//! What is asked about a game, for how long, and how the answer is shown.

use std::time::Duration;

use equiproof::{Concept, Error, Game, Question, Search, Style, read_number};

use crate::failure::Result;
use crate::fields::{Fields, count, list};
use crate::host;

/// The page keeps the values of controls that it hides, so only those that suit the game and the concept count.
pub fn about(game: &Game, fields: &Fields) -> Result<Question> {
    match game {
        Game::Table(_) | Game::Tree(_) => {}
        Game::States(_) => return Ok(fields.optional("within", within)?.unwrap_or_default()),
        _ => return Ok(Question::Equilibrium),
    }
    let question = fields.optional("question", named)?.unwrap_or_default();
    let refined = match question.concept() {
        Concept::Correlated | Concept::CoarseCorrelated => {
            fields.optional("weights", |text| question.clone().weighted(list(text, read_number)?))?
        }
        Concept::Commitment => fields.optional("leader", |name| question.clone().led_by(game.player(name)?))?,
        _ => None,
    };
    Ok(refined.unwrap_or(question))
}

/// Reads a concept, and then any of the flags `all` and `strategic-form`.
fn named(text: &str) -> Result<Question, Error> {
    let mut words = text.split(' ');
    let concept: Concept = words.next().unwrap_or_default().parse()?;
    words.try_fold(concept.into(), |question: Question, word| match word {
        "all" => question.all(),
        "strategic-form" => question.in_strategic_form(),
        _ => Err(Error::Invalid(format!("there is no question {text:?}"))),
    })
}

fn within(text: &str) -> Result<Question, Error> {
    let width = Some(read_number(text)?).filter(|width| *width.numer() > 0.into());
    let not_positive = || Error::Invalid("the width must be above 0; for the exact value, leave it blank".into());
    width.map(Question::Within).ok_or_else(not_positive)
}

fn digits(fields: &Fields) -> Result<Option<usize>> {
    Ok(fields.optional("digits", count)?.map(|digits| digits.try_into().unwrap_or(usize::MAX)))
}

pub fn search(fields: &Fields) -> Result<Search> {
    let seconds = |text: &str| {
        let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        limit.ok_or_else(|| Error::Invalid("the time limit is a number of seconds, such as 60 or 0.5".into()))
    };
    let search = host::watched().digits(digits(fields)?);
    Ok(fields.optional("time-limit", seconds)?.into_iter().fold(search, Search::time_limit))
}

pub fn style(fields: &Fields) -> Result<Style> {
    Ok(Style::default().digits(digits(fields)?).full(fields.is_set("full")))
}
