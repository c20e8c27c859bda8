//! The options of a question as a user gives them, whether as flags, as keywords or in a form.

use std::time::Duration;

use num_rational::BigRational;
use num_traits::{Signed, ToPrimitive};

use super::hints::{
    ALL, AS, CHANCE_OF, CONCEPT, DIGITS, FAST, FOR, LEADER, MODULUS, OPTIMUM, SIZE_LIMIT, STRATEGIC_FORM, TIME_LIMIT,
    WEIGHTS, WITHIN,
};
use super::question::{Concept, Question};
use super::search::Search;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::Game;
use crate::kernel::message::say;
use crate::kernel::proof::parametric::Aim;

const MOST_DIGITS: u64 = 10_000;

/// What a user asks of a game. Each field is the command's flag of that name.
///
/// ```
/// use equiproof::{Concept, ReadOptions, Request, Search, ask, read_game};
///
/// let game = read_game("Ann\\Bob,L,R\nU,(2, 1),(4, 0)\nD,(1, 0),(3, 1)", &ReadOptions::default())?;
/// let mut request = Request::default();
/// (request.concept, request.leader) = (Concept::Commitment, Some("Ann".into()));
/// let (question, search) = (request.question(&game)?, request.search(Search::default())?);
/// assert_eq!(ask(game, &question, &search)?.answer().payoffs.unwrap()[0].to_string(), "7/2");
///
/// request.all = true;
/// assert!(request.validate().is_err());
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Request {
    /// What to find.
    pub concept: Concept,
    /// Whether to list every such equilibrium.
    pub all: bool,
    /// With a correlated concept, a weight for each player's payoff.
    pub weights: Option<Vec<BigRational>>,
    /// With commitment, who announces: a name, or a number from 1.
    pub leader: Option<String>,
    /// Whether a tree is solved as its table of plans.
    pub strategic_form: bool,
    /// The width of an interval to prove, in place of the exact value of a game on states.
    pub within: Option<BigRational>,
    /// The number modulo which to prove the value of a game on states, in place of the exact value.
    pub modulus: Option<u64>,
    /// The state to give to [`Verified::chance_of`](crate::Verified::chance_of), once the question is answered.
    pub chance_of: Option<String>,
    /// In a game with a parameter, which optimum of the value to find; with `chance_of`, of that chance.
    pub optimum: Option<Aim>,
    /// Whether to use floating point, and prove nothing.
    pub fast: bool,
    /// The decimals to show, and to prove of an irrational number.
    pub digits: Option<u64>,
    /// The seconds after which the search stops.
    pub time_limit: Option<BigRational>,
    /// The steps of a list's proof after which the search stops.
    pub size_limit: Option<u64>,
}

pub fn size_limit_without_list() -> Error {
    Error::Invalid(say![SIZE_LIMIT, " goes only with ", ALL])
}

pub fn optimum_without_parameter() -> Error {
    Error::Invalid(say![OPTIMUM, " is over the range of a parameter, so it goes only with ", FOR])
}

impl Request {
    /// The modulus of a residue, where a user asks for one and names none.
    pub const USUAL_MODULUS: u64 = 998_244_353;

    /// Refuses options that contradict each other, before any game is read.
    ///
    /// # Errors
    /// If so, or if one is out of range. The first [hint](crate::Message::hints) names the option at fault.
    pub fn validate(&self) -> Result<()> {
        self.search(Search::default())?;
        self.with_leader(self.leader.as_ref().map(|_| 0)).map(drop)
    }

    /// The question about this game, whose players `leader` may name.
    ///
    /// # Errors
    /// As for [`Request::validate`], and if the game has no such leader.
    pub fn question(&self, game: &Game) -> Result<Question> {
        self.validate()?;
        require!(self.optimum.is_none() || matches!(game, Game::Parametric(_)), optimum_without_parameter());
        let leader = self.leader.as_deref().map(|name| game.player(name)).transpose();
        self.with_leader(leader.map_err(|cause| Error::Invalid(say![LEADER, ": ", cause.message().clone()]))?)
    }

    /// The search, with this request's limits and digits.
    ///
    /// # Errors
    /// If one of those is out of range.
    pub fn search(&self, search: Search) -> Result<Search> {
        let search =
            self.time_limit.as_ref().map(Self::seconds).transpose()?.into_iter().fold(search, Search::time_limit);
        let digits = self.digits.map(Self::digits).transpose()?;
        Ok(self.size_limit.into_iter().fold(search, Search::size_limit).digits(digits))
    }

    /// A time limit of so many seconds.
    ///
    /// # Errors
    /// If it is negative, or too long for a clock.
    pub fn seconds(seconds: &BigRational) -> Result<Duration> {
        let limit = seconds.to_f64().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        limit.ok_or_else(|| Error::Invalid(say![TIME_LIMIT, " must be a number of seconds, such as 60 or 0.5"]))
    }

    /// The count, if so many decimals may be asked for.
    ///
    /// # Errors
    /// If it is above 10,000.
    pub fn digits(count: u64) -> Result<usize> {
        require!(
            count <= MOST_DIGITS,
            Error::Limit(say![DIGITS, format!(" is too large: the limit is {MOST_DIGITS} digits")])
        );
        Ok(count as usize)
    }

    /// The question, once the leader is known by her position.
    pub(crate) fn with_leader(&self, leader: Option<usize>) -> Result<Question> {
        require!(self.all || self.size_limit.is_none(), size_limit_without_list());
        let asked = [
            (self.concept != Concept::Nash, CONCEPT.of(self.concept.name())),
            (self.all, ALL),
            (self.weights.is_some(), WEIGHTS),
            (leader.is_some(), LEADER),
            (self.strategic_form, STRATEGIC_FORM),
            (self.optimum.is_some(), OPTIMUM),
            ((self.fast || self.modulus.is_some()) && self.chance_of.is_some(), CHANCE_OF),
            (self.fast && self.within.is_some(), WITHIN),
            (self.fast && self.time_limit.is_some(), TIME_LIMIT),
        ];
        if let Some(modulus) = self.modulus {
            let others = [(self.fast, FAST), (self.within.is_some(), WITHIN)];
            if let Some((_, other)) = others.into_iter().chain(asked).find(|(is_given, _)| *is_given) {
                return Err(Error::Invalid(say![AS.of("mod"), " cannot be used with ", other]));
            }
            require!(modulus >= 2, Error::Invalid(say![MODULUS, " must be at least 2"]));
            return Ok(Question::Residue(modulus));
        }
        if let Some((_, other)) = asked.into_iter().find(|(is_given, _)| *is_given) {
            let unproved = " finds only a Nash equilibrium, and cannot be used with ";
            require!(!self.fast, Error::Invalid(say![FAST, unproved, other]));
            require!(self.within.is_none(), Error::Invalid(say![WITHIN, " cannot be used with ", other]));
        }
        if let Some(width) = &self.within {
            let cause = say![WITHIN, " must be above 0; for the exact value, leave it out"];
            require!(width.is_positive(), Error::Invalid(cause));
            return Ok(Question::Within(width.clone()));
        }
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
        if self.strategic_form {
            question = question.in_strategic_form()?;
        }
        let of_value = self.optimum.filter(|_| self.chance_of.is_none());
        Ok(of_value.into_iter().fold(question, |question, aim| Question::Optimum(aim, Box::new(question))))
    }
}
