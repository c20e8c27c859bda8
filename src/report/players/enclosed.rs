//! One equilibrium of a table or a tree that is known to lie within bounds.

use super::cast::Cast;
use super::script::{self, Rules};
use super::{MOST_ACTIONS, MOST_PLAYERS, picture, table};
use crate::answer::{ClosedForms, middle};
use crate::float::to_f64;
use crate::kernel::algebra::Bounds;
use crate::kernel::argument::{TableEnclosed, TreeEnclosed};
use crate::kernel::check::enclosed::Facts;
use crate::kernel::error::Result;
use crate::kernel::proof::enclosed::{Claim, Evidence, Witness};
use crate::kernel::verified::Checked;
use crate::report::tree::game;
use crate::report::{Grid, Page, Picture, Report, Script, count_of};

const MOST_DECISIONS: usize = 24;
/// Characters in the longest formula that goes into a table.
const NARROW: usize = 72;
/// A picture gives probabilities to two places.
const WIDEST_DRAWN: f64 = 0.001;

/// What the checker accepted about one equilibrium, with the names to tell it in.
pub struct Enclosed<'a> {
    pub cast: &'a Cast,
    pub claim: &'a Claim,
    pub evidence: &'a Evidence,
    pub facts: &'a Facts,
    /// For each entry.
    pub bounds: Vec<&'a Bounds>,
}

impl<'a> Enclosed<'a> {
    pub fn new(cast: &'a Cast, claim: &'a Claim, evidence: &'a Evidence, facts: &'a Facts) -> Self {
        Self { cast, claim, evidence, facts, bounds: claim.strategies.iter().flatten().collect() }
    }

    /// The entries of a decision that may be played.
    pub fn played(&self, decision: usize) -> Vec<usize> {
        let entries = self.facts.layout.decisions[decision].entries.clone();
        entries.filter(|&entry| self.bounds[entry][1].is_positive()).collect()
    }

    pub fn action(&self, entry: usize) -> &str {
        self.cast.entry(&self.facts.layout, entry).1
    }

    pub fn concept(&self) -> &'static str {
        if self.claim.subgame_perfect { "subgame-perfect equilibrium" } else { "Nash equilibrium" }
    }

    fn result(&self, page: &mut Page) {
        page.headline(format!("The game has a {} with these probabilities. Every digit is proved.", self.concept()));
        self.show_numbers(page);
    }

    /// The probabilities and the payoffs, each beside its formula if it has one.
    pub fn show_numbers(&self, page: &mut Page) {
        let forms = ClosedForms::of(self.evidence, self.facts);
        let all = forms.iter().flat_map(|forms| forms.strategies.iter().flatten().chain(&forms.payoffs));
        let texts: Vec<&String> = all.collect();
        let longest = texts.iter().map(|text| text.chars().count()).max();
        let has_forms = longest.is_some_and(|longest| page.shows_all(longest, NARROW));
        let exactly = |index: usize, [low, high]: &Bounds| match has_forms && low != high {
            true => texts[index].clone(),
            false => String::new(),
        };
        let grid = |header: &[&str]| Grid::new(header.iter().copied().chain(has_forms.then_some("Exactly")));

        let mut mixes = grid(&["Player", "Plays", "With probability"]).words_in(1).words_in(3);
        for decision in page.pick(self.cast.decisions.len(), MOST_DECISIONS) {
            let Some(decision) = decision else {
                mixes = mixes.rows(vec![None], |_| Vec::new());
                continue;
            };
            let played = self.played(decision);
            mixes = mixes.rows(page.pick(played.len(), MOST_ACTIONS), |index| {
                let name = if index == 0 { self.cast.decisions[decision].name.clone() } else { String::new() };
                let (entry, bounds) = (played[index], self.bounds[played[index]]);
                vec![name, self.action(entry).into(), page.between(bounds), exactly(entry, bounds)]
            });
        }
        page.grid(mixes);
        let players = page.pick(self.cast.players.len(), MOST_PLAYERS);
        page.grid(grid(&["Player", "Expects"]).words_in(2).rows(players, |player| {
            let bounds = &self.claim.payoffs[player];
            vec![self.cast.players[player].clone(), page.between(bounds), exactly(self.bounds.len() + player, bounds)]
        }));
        if let (Some(ClosedForms { polynomial: Some(text), .. }), Witness::Root { polynomial, interval, .. }) =
            (&forms, &self.evidence.witness)
        {
            let (root, degree) = (page.between(interval), polynomial.len() - 1);
            page.say(format!(
                "Each number is a polynomial in t {root}, which solves this equation of degree {degree}:"
            ));
            page.formula(format!("{text} = 0"));
        }
    }

    fn reasons(&self, page: &mut Page, earnings: &str) {
        page.say(earnings);
        self.explain(page, true);
        page.heading("Conclusion");
        let place = if self.claim.subgame_perfect { " in any subgame" } else { "" };
        page.say(format!(
            "At that point every choice that is played earns the most, so no player gains{place} by changing alone. \
             It is a true {}, not a profile that is only nearly one. This proof does not say whether the game has \
             others.",
            self.concept()
        ));
    }

    pub fn picture(&self, what: &str) -> Picture {
        let mix =
            |entries: &std::ops::Range<usize>| entries.clone().map(|it| to_f64(&middle(self.bounds[it]))).collect();
        let is_wide = self.bounds.iter().any(|[low, high]| to_f64(&(high - low)) > WIDEST_DRAWN);
        let what = if is_wide { format!("{what}, roughly, as its bounds are wide") } else { what.into() };
        picture::bars(self.cast, &Vec::from_iter(self.facts.layout.decisions.iter().map(|it| mix(&it.entries))), &what)
    }

    fn script(&self, rules: Rules) -> Result<Script> {
        let mut script = Script::new(&self.cast.title, "ALL");
        rules.state(self.cast, &self.facts.layout, &mut script)?;
        script::deny_enclosed(self, "", &mut script)?;
        Ok(script)
    }

    /// "2 unknowns".
    pub fn unknowns(&self) -> String {
        count_of(self.facts.conditions.unknowns.len(), "unknown")
    }
}

impl Checked<TableEnclosed> {
    fn told<T>(&self, tell: impl FnOnce(&Enclosed) -> T) -> T {
        tell(&Enclosed::new(&Cast::of_table(self.game()), self.claim(), self.evidence(), self.facts()))
    }
}

impl Report for Checked<TableEnclosed> {
    fn title(&self) -> String {
        Cast::of_table(self.game()).title
    }

    fn game(&self, page: &mut Page) {
        table::describe(self.game(), &Cast::of_table(self.game()), page);
    }

    fn result(&self, page: &mut Page) {
        self.told(|it| it.result(page));
    }

    fn reasons(&self, page: &mut Page) {
        self.told(|it| it.reasons(page, table::EARNINGS));
    }

    fn picture(&self) -> Picture {
        self.told(|it| it.picture("The equilibrium"))
    }

    fn script(&self) -> Result<Script> {
        self.told(|it| it.script(Rules::Table(self.game())))
    }
}

impl Checked<TreeEnclosed> {
    fn told<T>(&self, tell: impl FnOnce(&Enclosed) -> T) -> T {
        let cast = Cast::of_tree(self.game(), &self.facts().layout);
        tell(&Enclosed::new(&cast, self.claim(), self.evidence(), self.facts()))
    }
}

impl Report for Checked<TreeEnclosed> {
    fn title(&self) -> String {
        game::title(self.game())
    }

    fn game(&self, page: &mut Page) {
        game::describe(self.game(), None, page);
    }

    fn result(&self, page: &mut Page) {
        self.told(|it| it.result(page));
        game::note_rounding(self.game(), page);
    }

    fn reasons(&self, page: &mut Page) {
        let start = if self.claim().subgame_perfect { " from the start of its smallest subgame" } else { "" };
        let earnings = format!(
            "An action earns what its player collects from there on, summed over the nodes of its information set, \
             each times the probability that chance and the other players lead there{start}. As all players have \
             perfect recall, one who gains at no single information set gains by no change at all."
        );
        self.told(|it| it.reasons(page, &earnings));
    }

    fn picture(&self) -> Picture {
        self.told(|it| it.picture("The equilibrium"))
    }

    fn script(&self) -> Result<Script> {
        self.told(|it| it.script(Rules::Tree(self.game(), self.claim().subgame_perfect)))
    }
}
