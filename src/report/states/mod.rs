//! Games on states.

mod answer;
mod average;
mod bounded;
mod picks;
mod picture;
mod play;
pub mod property;
mod reasons;
mod residue;
pub(super) mod rules;
pub mod solution;
mod steps;
pub(super) mod threshold;
pub mod tie;
pub(super) mod values;
mod visit;

use super::page::Page;
use super::picture::Picture;
use super::sections::{ProveDominance, Report};
use super::style::Style;
use crate::answer::policy::Fans;
use crate::kernel::argument::{StatesAcyclic, StatesAverage, StatesEquilibrium, StatesValue};
use crate::kernel::error::Result;
use crate::kernel::proof::states::Side;
use crate::kernel::verified::Checked;
use solution::{Argument, Solution};

fn acyclic(checked: &Checked<StatesAcyclic>) -> Argument<'_> {
    let facts = checked.facts();
    Argument::Acyclic { values: &checked.evidence().values, has_value: facts.has_value }
}

fn value(checked: &Checked<StatesValue>) -> Argument<'_> {
    Argument::of_value(checked.claim(), checked.evidence(), checked.facts().constant.as_ref())
}

fn equilibrium(checked: &Checked<StatesEquilibrium>) -> Argument<'_> {
    let evidence = checked.evidence();
    Argument::Equilibrium { values: &evidence.values, ranks: &evidence.ranks }
}

fn average(checked: &Checked<StatesAverage>) -> Argument<'_> {
    Argument::Average {
        bounds: Side::BOTH.map(|side| checked.evidence().bounds(side)),
        claimed: Side::BOTH.map(|side| checked.claim().value.bound(side)),
        sum: checked.facts().sum.as_ref(),
    }
}

macro_rules! reports {
    ($($argument:ident by $evidence:ident,)*) => {$(
        impl Checked<$argument> {
            pub(crate) fn solution(&self) -> Solution<'_> {
                let game = self.game();
                let (graph, profile) = (&game.graph, &self.claim().profile);
                Solution { game, graph, fans: Fans::new(graph), profile, argument: $evidence(self) }
            }
        }

        impl Report for Checked<$argument> {
            fn title(&self) -> String {
                rules::title(self.game())
            }

            fn game(&self, page: &mut Page) {
                rules::describe(&self.solution(), page);
            }

            fn task(&self) -> String {
                "Find the best move in each state, and what each player can expect from the start.".into()
            }

            fn result(&self, page: &mut Page) {
                answer::tell(&self.solution(), page);
            }

            fn working(&self, page: &mut Page, _: ProveDominance) -> Result<()> {
                match self.solution() {
                    solution @ Solution { argument: Argument::Average { bounds, .. }, .. } => {
                        average::follow(&solution, bounds[solution.secured_side() as usize], page)
                    }
                    solution => play::follow(&solution, page),
                }
                Ok(())
            }

            fn reasons(&self, page: &mut Page) {
                reasons::give(&self.solution(), page);
            }

            fn picture(&self) -> Picture {
                self.picture_in(Style::default())
            }

            fn picture_in(&self, style: Style) -> Picture {
                picture::draw(&self.solution(), style)
            }
        }
    )*};
}

reports! {
    StatesAcyclic by acyclic,
    StatesValue by value,
    StatesEquilibrium by equilibrium,
    StatesAverage by average,
}
