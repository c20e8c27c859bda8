//! One equilibrium of a table or a tree that is known to lie within bounds.

use crate::answer::{ClosedForms, middle};
use crate::kernel::algebra::Bounds;
use crate::kernel::check::enclosed::Facts;
use crate::kernel::proof::enclosed::{Claim, Evidence, Witness};
use crate::numeric::float::to_f64;
use crate::report::bars::bars;
use crate::report::cast::Cast;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::table::sheet::{MOST_LINES, MOST_PLAYERS};
use crate::report::wording::{count_of, short_rows};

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

        let mixes = grid(&["Player", "Plays", "With probability"]).words_in(1).words_in(3);
        page.grid(mixes.groups(page.pick(self.cast.decisions.len(), MOST_DECISIONS), |decision| {
            let played = self.played(decision);
            let rows = short_rows(page.pick(played.len(), MOST_LINES), |index| {
                let (entry, bounds) = (played[index], self.bounds[played[index]]);
                vec![self.action(entry).into(), page.between(bounds), exactly(entry, bounds)]
            });
            (vec![self.cast.decisions[decision].name.clone()], rows)
        }));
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

    pub fn picture(&self, what: &str) -> Picture {
        let mix =
            |entries: &std::ops::Range<usize>| entries.clone().map(|it| to_f64(&middle(self.bounds[it]))).collect();
        let is_wide = self.bounds.iter().any(|[low, high]| to_f64(&(high - low)) > WIDEST_DRAWN);
        let what = if is_wide { format!("{what}, roughly, as its bounds are wide") } else { what.into() };
        bars(self.cast, &Vec::from_iter(self.facts.layout.decisions.iter().map(|it| mix(&it.entries))), &what)
    }

    /// "2 unknowns".
    pub fn unknowns(&self) -> String {
        count_of(self.facts.conditions.unknowns.len(), "unknown")
    }
}
