//! Judges each claim: reads it, makes a profile of it, and finds the regrets.

use num_rational::BigRational;

use super::claims::{self, Statement, Written};
use super::findings::{Audit, Claim, Finding};
use super::nearby;
use super::profile::Profile;
use super::space::StrategySpace;
use super::spaces::{InformationState, Over, Spaces};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::{Game, exact};
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::kernel::verified::Verified;
use crate::numeric::rational::sum;
use crate::report::{Page, Style};
use crate::request::hints::STRATEGIC_FORM;

/// Judges claims about one table or tree, of any number of players.
#[derive(Debug)]
pub struct Auditor<'a> {
    pub(super) spaces: Spaces<'a>,
    tolerance: Number,
}

impl<'a> Auditor<'a> {
    /// An auditor that lets only exact equilibria pass.
    ///
    /// # Errors
    /// If the game is not valid, is neither a table nor a tree, or is a tree without perfect recall. Of such a tree,
    /// audit its [`strategic_form`](crate::Tree::strategic_form).
    pub fn new(game: &'a Game) -> Result<Self> {
        Ok(Self { spaces: Spaces::of(game)?, tolerance: Number::ZERO })
    }

    /// Lets a claim pass if no player can gain more than this, and no stated payoff is further off.
    ///
    /// # Errors
    /// If the tolerance is negative.
    pub fn tolerance(self, tolerance: BigRational) -> Result<Self> {
        let tolerance = exact(tolerance)?;
        require!(!tolerance.is_negative(), invalid!("the tolerance is {tolerance}, and cannot be negative"));
        Ok(Self { tolerance, ..self })
    }

    /// Says what OpenSpiel calls each player's information sets and their actions, so that its policies are placed by
    /// those. They go in the order of her probabilities, and in a table she has one.
    ///
    /// # Errors
    /// If they do not fit the game.
    pub fn information_states(mut self, states: Vec<Vec<InformationState>>) -> Result<Self> {
        let given = states.iter().map(|own| own.iter().map(|state| state.ids.len()).collect::<Vec<_>>());
        let needed = self.spaces.own.mixes.iter().map(|own| own.iter().map(|it| it.entries.len()).collect::<Vec<_>>());
        require!(given.eq(needed), invalid!("each information set needs a state, with an id for each of its actions"));
        self.spaces.states = states;
        Ok(self)
    }

    /// Judges each claim in the output of Gambit, lrsnash, Nashpy or OpenSpiel, in JSON, or in names such as `(Up,
    /// Left)`.
    ///
    /// # Errors
    /// If the text holds no claim or is past a limit. A malformed claim is no error here: its [`Claim`] says why.
    pub fn read(&self, text: &str) -> Result<Audit> {
        let printout = claims::read(text, &self.spaces)?;
        let claim = |(line, statement): (usize, Result<Statement>)| Claim {
            line,
            finding: statement.and_then(|statement| self.examine(statement)),
        };
        Ok(Audit {
            claims: printout.claims.into_iter().map(claim).collect(),
            skipped_lines: printout.skipped_lines,
            players: (0..self.spaces.players()).map(|player| self.spaces.own.player_name(player)).collect(),
            tolerance: self.tolerance.clone(),
        })
    }

    /// Judges one profile: each player's probabilities, in the order of [`Answer::strategies`](crate::Answer).
    /// For a tree they may also be over the plans of its reduced strategic form.
    ///
    /// # Errors
    /// If the lists are not a profile of the game, or the arithmetic is past its limit.
    pub fn judge(&self, strategies: &[Vec<BigRational>]) -> Result<Finding> {
        let lists = numbers(strategies)?;
        let over = self.fit(&lists)?;
        let chances = lists.into_iter().flatten().map(|value| Written { value, places: None }).collect();
        self.examine(Statement::of(chances, over))
    }

    /// A proof that these strategies, such as those of a [`Nearby`](super::Nearby), are an exact equilibrium.
    ///
    /// # Errors
    /// [`Error::Rejected`](crate::Error::Rejected) if they are not.
    pub fn prove(&self, strategies: &[Vec<BigRational>]) -> Result<Verified> {
        let strategies = numbers(strategies)?;
        self.in_first_that_fits(self.fit(&strategies)?, |space| {
            let payoffs = space.standings(&strategies)?.into_iter().map(|own| own.payoff).collect();
            space.prove(strategies.clone(), payoffs)
        })
    }

    fn fit(&self, lists: &[Vec<Number>]) -> Result<Over> {
        self.spaces.fit_lists(&lists.iter().map(Vec::len).collect::<Vec<_>>())
    }

    /// Where the count of probabilities fits both, information sets are tried before plans.
    fn in_first_that_fits<T>(&self, over: Over, attempt: impl Fn(&StrategySpace<'a>) -> Result<T>) -> Result<T> {
        match attempt(self.spaces.space(over)?) {
            Err(cause) if over == Over::Either && !matches!(cause, Error::Limit(_)) => {
                self.spaces.plans().and_then(attempt).map_err(|_| cause)
            }
            outcome => outcome,
        }
    }

    fn examine(&self, statement: Statement) -> Result<Finding> {
        let mut finding = self.in_first_that_fits(statement.over, |space| self.examine_in(space, &statement))?;
        if statement.over == Over::Either && !finding.strategic_form {
            let other = self.spaces.plans().and_then(|plans| self.examine_in(plans, &statement));
            require!(
                other.as_ref().ok().is_none_or(|it| it.equilibrium == finding.equilibrium),
                Error::Invalid(say![
                    "it could go by information set or over plans, and is an equilibrium in only one way: say ",
                    STRATEGIC_FORM,
                    ", or give a list for each information set"
                ])
            );
            finding.ambiguous =
                other.is_ok_and(|it| (&it.payoffs, &it.regrets) != (&finding.payoffs, &finding.regrets));
        }
        Ok(finding)
    }

    fn examine_in(&self, space: &StrategySpace, statement: &Statement) -> Result<Finding> {
        let profile = Profile::normalise(space, &statement.chances, &self.tolerance)?;
        let standings = space.standings(&profile.strategies)?;
        let exact = standings.iter().all(|own| own.regret.is_zero());
        let wants_nearby = if exact { !profile.adjustments.is_empty() } else { self.may_be_rounded(&profile) };

        let page = Page::new(String::new(), Style::default());
        let misstatement = |(player, stated): &(usize, Number)| {
            let (name, payoff) = (space.player_name(*player), &standings[*player].payoff);
            ((stated - payoff).abs() > self.tolerance)
                .then(|| format!("{name} gets {}, not the stated {}", page.both(payoff), page.both(stated)))
        };
        Ok(Finding {
            equilibrium: standings.iter().all(|own| own.regret <= self.tolerance),
            exact,
            misstatements: statement.payoffs.iter().filter_map(misstatement).collect(),
            payoffs: standings.iter().map(|own| own.payoff.to_rational()).collect(),
            regrets: standings.iter().map(|own| own.regret.to_rational()).collect(),
            nash_conv: sum(standings.iter().map(|own| &own.regret)).to_rational(),
            strategic_form: self.spaces.own.tree().is_some() && space.tree().is_none(),
            ambiguous: false,
            deviations: standings.into_iter().map(|own| own.deviation).collect(),
            nearby: wants_nearby.then(|| nearby::find(space, &profile)).flatten(),
            rounded: profile.places.is_some(),
            adjustments: profile.adjustments,
            profile: profile.strategies,
        })
    }

    /// An approximate solver may print fractions too. A tolerance is taken as the sign of that.
    fn may_be_rounded(&self, profile: &Profile) -> bool {
        profile.places.is_some() || self.tolerance.is_positive()
    }
}

fn numbers(lists: &[Vec<BigRational>]) -> Result<Vec<Vec<Number>>> {
    lists.iter().map(|list| list.iter().cloned().map(exact).collect()).collect()
}
