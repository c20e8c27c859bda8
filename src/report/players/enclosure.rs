//! One equilibrium of a table or a tree that is known to lie within bounds.

use std::cell::OnceCell;

use crate::answer::{ClosedForms, middle};
use crate::kernel::algebra::Bounds;
use crate::kernel::check::enclosed::Facts;
use crate::kernel::number::Number;
use crate::kernel::proof::enclosed::{Claim, Evidence, Witness};
use crate::numeric::float::to_f64;
use crate::report::bars::bars;
use crate::report::cast::Cast;
use crate::report::grid::Grid;
use crate::report::naming;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::table::sheet::{MOST_LINES, MOST_PLAYERS};
use crate::report::text::{Text, math, text};
use crate::report::wording::{count_of, equation, short_rows};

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
    /// Each probability's formula and then each payoff's, if there are any.
    forms: OnceCell<Vec<String>>,
}

impl<'a> Enclosed<'a> {
    pub fn new(cast: &'a Cast, claim: &'a Claim, evidence: &'a Evidence, facts: &'a Facts) -> Self {
        Self {
            cast,
            claim,
            evidence,
            facts,
            bounds: claim.strategies.iter().flatten().collect(),
            forms: OnceCell::new(),
        }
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

    fn forms(&self) -> &[String] {
        let all = |forms: ClosedForms| forms.strategies.into_iter().flatten().chain(forms.payoffs).collect();
        self.forms.get_or_init(|| ClosedForms::of(self.evidence, self.facts).map(all).unwrap_or_default())
    }

    /// The bounds on a probability; the payoffs follow the last. They meet if its formula is a fraction.
    pub fn number(&self, index: usize) -> Bounds {
        let fraction = self.forms().get(index).and_then(|form| form.replace('−', "-").parse::<Number>().ok());
        let bounds =
            || self.bounds.get(index).copied().unwrap_or_else(|| &self.claim.payoffs[index - self.bounds.len()]);
        fraction.map_or_else(|| bounds().clone(), |fraction| [fraction.clone(), fraction])
    }

    /// "(Ann: in, Bob: out, Cy: in)", if every player of a table has one strategy for certain.
    pub fn name(&self) -> Option<String> {
        naming::profile(self.cast.decisions.len(), |_, player| match self.played(player)[..] {
            [only] => Some(format!("{}: {}", self.cast.players[player], self.action(only))),
            _ => None,
        })
    }

    /// The probabilities and the payoffs, each beside its formula if it has one and needs one.
    pub fn show_numbers(&self, page: &mut Page) {
        let (forms, entries) = (ClosedForms::of(self.evidence, self.facts), self.bounds.len());
        let longest = self.forms().iter().map(|text| text.chars().count()).max();
        let has_forms = longest.is_some_and(|longest| page.shows_all(longest, NARROW));
        let needs_form = |index: usize| has_forms && matches!(self.number(index), [low, high] if low != high);
        let cells = |name: &str, index: usize, page: &Page| -> Vec<Text> {
            let form = if needs_form(index) { math(&self.forms()[index]) } else { Text::default() };
            vec![name.into(), page.between(&self.number(index)).into(), form]
        };
        let grid = |header: &[&str], mut indices: std::ops::Range<usize>| {
            Grid::new(header.iter().copied().chain(indices.any(needs_form).then_some("Exactly")))
        };

        let mixes = grid(&["Player", "Plays", "With probability"], 0..entries).words_in(1).words_in(3);
        page.grid(mixes.groups(page.pick(self.cast.decisions.len(), MOST_DECISIONS), |decision| {
            let played = self.played(decision);
            let row = |index: usize| cells(self.action(played[index]), played[index], page);
            (vec![self.cast.decisions[decision].name.clone()], short_rows(page.pick(played.len(), MOST_LINES), row))
        }));
        let players = &self.cast.players;
        let payoffs = grid(&["Player", "Expects"], entries..entries + players.len()).words_in(2);
        page.grid(payoffs.marked_rows(page.pick(players.len(), MOST_PLAYERS), |player| {
            cells(&players[player], entries + player, page)
        }));
        if let (Some(ClosedForms { polynomial: Some(text), .. }), Witness::Root { polynomial, interval, .. }) =
            (&forms, &self.evidence.witness)
        {
            let (root, degree) = (page.between(interval), polynomial.len() - 1);
            let rest = format!(", which solves this equation of degree {degree}:");
            page.say(text!["Each number is a polynomial in ", math(equation("t", &root)), rest]);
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
