//! What is asked about a game, for how long, and how the answer is shown.

use equiproof::{
    BigRational, Concept, Error, Game, Question, Request, Search, Style, Verified, read_count, read_list, read_number,
};

use crate::failure::{Failure, Result};
use crate::fields::{Fields, in_words};
use crate::host;

/// The family decides the options to offer.
pub fn family(game: &Game) -> &'static str {
    match game {
        Game::Table(_) => "table",
        Game::Tree(_) => "tree",
        Game::States(_) => "states",
        Game::Parametric(game) if game.family() != "hagar" => game.family(),
        _ => "puzzle",
    }
}

pub fn has_parameter(game: &Game) -> bool {
    matches!(game, Game::Parametric(_))
}

/// The players' names, if the game takes the questions of a table or of a tree. A name may be blank.
pub fn players(game: &Game) -> Vec<String> {
    match game {
        Game::Table(table) => {
            (0..table.shape().len()).map(|own| table.player_name(own).unwrap_or_default().into()).collect()
        }
        Game::Tree(tree) => tree.players().into(),
        Game::States(states) => states.as_small_tree().map(|tree| tree.players().into()).unwrap_or_default(),
        _ => Vec::new(),
    }
}

/// The family whose questions the game takes. Rules that make a small tree take a tree's, unless one player is alone.
pub fn menu(game: &Game) -> Option<&'static str> {
    match family(game) {
        own @ ("table" | "tree") => Some(own),
        _ => (players(game).len() > 1).then_some("tree"),
    }
}

fn weights(text: &str, players: usize) -> Result<Vec<BigRational>, Error> {
    let weights = Some(read_list(text, read_number)?).filter(|weights| players == 0 || weights.len() == players);
    weights.ok_or_else(|| Error::Invalid(format!("give one for each of the {players} players").into()))
}

/// The page keeps the values of controls that it hides, so only those that suit the game and the concept count.
pub fn about(game: &Game, fields: &Fields) -> Result<Question> {
    let (mut request, family, has_parameter) = (Request::default(), family(game), has_parameter(game));
    if menu(game).is_some() {
        // A concept, and then any of `all` and `strategic-form`.
        let words: Vec<&str> = fields.text("question").unwrap_or("nash").split(' ').collect();
        request.concept = fields.optional("question", |_| words[0].parse())?.unwrap_or_default();
        (request.all, request.strategic_form) = (words.contains(&"all"), words.contains(&"strategic-form"));
    }
    match (family, request.concept) {
        ("repeated", _) => {}
        (_, Concept::Nash | Concept::SubgamePerfect) if has_parameter => {
            request.optimum = fields.optional("optimum", str::parse)?;
        }
        ("states", Concept::Nash) if !request.all && !request.strategic_form => {
            request.within = fields.optional("within", read_number)?
        }
        (_, Concept::Correlated | Concept::CoarseCorrelated) => {
            request.weights = fields.optional("weights", |text| weights(text, players(game).len()))?;
        }
        (_, Concept::Commitment) => request.leader = fields.text("leader").map(Into::into),
        _ => {}
    }
    request.question(game).map_err(Failure::of_request)
}

pub fn search(fields: &Fields) -> Result<Search> {
    let mut request = Request::default();
    request.digits = fields.optional("digits", read_count)?;
    request.time_limit = fields.optional("time-limit", read_number)?;
    request.search(host::watched()).map_err(Failure::of_request)
}

pub fn style(fields: &Fields) -> Result<Style> {
    let digits = fields.optional("digits", |text| Request::digits(read_count(text)?))?;
    Ok(Style::default().wording(in_words).digits(digits).full(fields.is_set("full")))
}

/// The page keeps the value of the control while it is hidden, so it counts only where there are values.
pub fn with_values(style: Style, verified: &Verified, fields: &Fields) -> Style {
    style.values(fields.is_set("values") && verified.values().is_ok())
}
