//! Every extreme equilibrium at a locus. The tree of cases comes from a sample, and is kept from one locus to the next:
//! only a leaf that no longer holds is worked out again.

use std::cmp::Reverse;

use super::marks::{CHANCE, Marks, Quantity, REGRET, pin, read, written};
use super::one::{at, equalising};
use crate::kernel::error::{Error, Result};
use crate::kernel::game::table::{PlayerView, Table};
use crate::kernel::limits::at_most;
use crate::kernel::number::Number;
use crate::kernel::proof::all_equilibria::{Claim, Evidence, Sign, Step};
use crate::kernel::proof::table;
use crate::request::search::Watch;
use crate::solve::bimatrix::all::list_all;
use crate::solve::concepts::payoffs::expected;
use crate::solve::sample::Sample;

/// Strategies of both players together.
const MOST_STRATEGIES: usize = 24;

enum Case {
    Split(Quantity, Box<[Case; 2]>),
    /// By this player, with these weights.
    Shift(usize, Vec<Number>),
    /// To be worked out at each locus.
    Unknown,
}

#[derive(Default)]
pub struct Lister {
    cases: Option<Case>,
    /// The steps in the last tree, and in the first one since the last sample.
    sizes: [usize; 2],
}

struct Walk<'a> {
    views: Vec<PlayerView<'a>>,
    steps: Vec<Step>,
    /// Each with its signs and the position of its step.
    found: Vec<(Marks, table::Claim, usize)>,
    watch: &'a Watch,
}

impl Lister {
    pub fn list(&mut self, table: &Table, sample: &Sample, watch: &Watch) -> Result<(Claim, Evidence)> {
        at_most(table.shape.iter().sum(), MOST_STRATEGIES, "strategies to list all equilibria in a parameter")?;
        let kept = self.cases.take().filter(|_| 2 * self.sizes[0] <= 3 * self.sizes[1]);
        let is_new = kept.is_none();
        let mut cases = kept.map_or_else(|| sampled(table, sample, watch), Ok)?;
        let mut walk = Walk { views: table.views(), steps: Vec::new(), found: Vec::new(), watch };
        walk.mend(&mut cases, &Marks::open(&table.shape))?;
        self.sizes = [walk.steps.len(), if is_new { walk.steps.len() } else { self.sizes[1] }];
        self.cases = Some(cases);
        walk.finish()
    }
}

fn sampled(table: &Table, sample: &Sample, watch: &Watch) -> Result<Case> {
    fn case(steps: &mut impl Iterator<Item = Step>, shape: &[usize]) -> Case {
        let quantity = match steps.next() {
            Some(Step::Chance(player, strategy)) => (CHANCE, usize::from(player) - 1, strategy - 1),
            Some(Step::Regret(player, strategy)) => (REGRET, usize::from(player) - 1, strategy - 1),
            Some(Step::Shift(player, vector)) => {
                return Case::Shift(usize::from(player) - 1, read(&vector, shape[usize::from(player) - 1]));
            }
            _ => return Case::Unknown,
        };
        Case::Split(quantity, Box::new([case(steps, shape), case(steps, shape)]))
    }
    Ok(case(&mut list_all(&at(table, sample)?, watch)?.1.cases.into_iter(), &table.shape))
}

impl Walk<'_> {
    fn mend(&mut self, case: &mut Case, marks: &Marks) -> Result<()> {
        match case {
            Case::Split(quantity, halves) => {
                let (measure, player, strategy) = *quantity;
                self.steps.push([Step::Chance, Step::Regret][measure](player as u8 + 1, strategy + 1));
                halves.iter_mut().zip(marks.halves(*quantity)).try_for_each(|(half, marks)| self.mend(half, &marks))
            }
            Case::Shift(player, weights) if marks.is_closed_by(&self.views[*player], weights) => {
                self.steps.push(Step::Shift(*player as u8 + 1, written(weights)));
                Ok(())
            }
            _ => self.close(case, marks),
        }
    }

    fn close(&mut self, case: &mut Case, marks: &Marks) -> Result<()> {
        self.watch.unless_stopped()?;
        *case = Case::Unknown;
        let is_undecided = |&(measure, player, strategy): &Quantity| {
            marks.of((measure, player, strategy)) == Sign::Open
                && marks.of((1 - measure, player, strategy)) != Sign::Zero
        };
        let mut split = marks.quantities().find(is_undecided);
        if split.is_none()
            && let Some((signs, claim)) = self.only_equilibrium(marks)?
        {
            split = marks.quantities().find(|&it| signs.of(it) == Sign::Zero && marks.of(it) == Sign::Open);
            if split.is_none() {
                self.found.push((signs, claim, self.steps.len()));
                self.steps.push(Step::Listed(0));
                return Ok(());
            }
        }
        for view in &self.views {
            if let Some(weights) = marks.shift(view, self.watch)? {
                self.steps.push(Step::Shift(view.player as u8 + 1, written(&weights)));
                *case = Case::Shift(view.player, weights);
                return Ok(());
            }
        }
        for view in self.views.iter().filter(|_| split.is_none()) {
            if let Some(weights) = marks.line(view, self.watch)? {
                self.steps.push(Step::Line(2 - view.player as u8, written(&weights)));
                return Ok(());
            }
        }
        let split = split.or_else(|| marks.quantities().find(|&it| marks.of(it) == Sign::Open));
        let split = split.ok_or_else(|| Error::NoAnswer("a case of the list could not be closed".into()))?;
        *case = Case::Split(split, Box::new([Case::Unknown, Case::Unknown]));
        self.mend(case, marks)
    }

    /// The pair of mixes that the zeros fix, with its signs, if it is in the case.
    fn only_equilibrium(&self, marks: &Marks) -> Result<Option<(Marks, table::Claim)>> {
        let mut claim = table::Claim { strategies: Vec::new(), payoffs: vec![Number::ZERO; 2] };
        let mut signs = marks.clone();
        for (player, view) in self.views.iter().rev().enumerate() {
            let used = marks.marked(CHANCE, player, |sign| sign != Sign::Zero);
            let replies = marks.marked(REGRET, view.player, |sign| sign == Sign::Zero);
            let (mix, level) = equalising(view, &used, &replies, &vec![Number::ZERO; view.profiles], self.watch)?;
            if !mix.is_unique || used.is_empty() {
                return Ok(None);
            }
            let regret = |reply| &level - &expected(&mix.values, |own| view.payoff(reply, own));
            let chances = mix.values.iter().cloned().enumerate().map(|(own, chance)| ((CHANCE, player, own), chance));
            for (it, number) in chances.chain((0..view.strategies).map(|it| ((REGRET, view.player, it), regret(it)))) {
                let sign = if number.is_zero() { Sign::Zero } else { Sign::Positive };
                if number.is_negative() || ![Sign::Open, sign].contains(&marks.of(it)) {
                    return Ok(None);
                }
                signs.0[it.0][it.1][it.2] = sign;
            }
            claim.strategies.push(mix.values);
            claim.payoffs[view.player] = level;
        }
        Ok(Some((signs, claim)))
    }

    /// The list is in the order of the supports, which cannot change within a piece.
    fn finish(mut self) -> Result<(Claim, Evidence)> {
        let order =
            |signs: &Marks| Reverse(signs.quantities().map(|it| signs.of(it) == Sign::Positive).collect::<Vec<_>>());
        self.found.sort_by_cached_key(|(signs, ..)| order(signs));
        let (mut equilibria, mut pins) = (Vec::new(), Vec::new());
        for (signs, claim, step) in self.found {
            let [first, second] = [0, 1].map(|player| {
                let used = signs.marked(CHANCE, player, |sign| sign == Sign::Positive);
                let replies = signs.marked(REGRET, 1 - player, |sign| sign == Sign::Zero);
                let pin = |count| pin(&self.views[1 - player], &replies, &used[..count], self.watch);
                (2..=used.len()).map(pin).collect::<Result<Vec<_>>>()
            });
            pins.push([first?, second?]);
            equilibria.push(claim);
            self.steps[step] = Step::Listed(equilibria.len());
        }
        Ok((Claim { equilibria, complete: true }, Evidence { pins, cases: self.steps }))
    }
}
