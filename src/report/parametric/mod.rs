//! Games with a parameter. Whatever prints a formula runs where the parameter has its name.

mod cases;
mod conditions;
pub mod decimals;
mod discounts;
mod game;
mod guards;
mod moves;
mod pen;
mod picture;
mod reasons;
mod segments;
mod summary;
mod thresholds;

use std::cell::OnceCell;

use super::page::Page;
use super::picture::Picture;
use super::repeated::region;
use super::sections::{ProveDominance, ProveMaximin, Report, Told};
use crate::answer::Pieces;
use crate::kernel::argument::Piecewise;
use crate::kernel::error::Result;
use crate::kernel::game::parametric::Family;
use crate::kernel::parameter::allowing_formulas;
use crate::kernel::verified::Checked;

/// A checked proof, with its pieces joined once for all sections.
struct Study<'a> {
    checked: &'a Checked<Piecewise>,
    pieces: OnceCell<Pieces>,
}

impl<'a> From<&'a Checked<Piecewise>> for Told<'a> {
    fn from(checked: &'a Checked<Piecewise>) -> Self {
        Self::Through(Box::new(Study { checked, pieces: OnceCell::new() }))
    }
}

impl Study<'_> {
    fn pieces(&self) -> &Pieces {
        let checked = self.checked;
        self.pieces.get_or_init(|| {
            Pieces::of(checked.game(), checked.stretches(), checked.claim().optimum.as_ref()).by_policy()
        })
    }

    fn named<T>(&self, code: impl FnOnce() -> T) -> T {
        allowing_formulas(&self.checked.game().parameter, code)
    }
}

impl Report for Study<'_> {
    fn title(&self) -> String {
        game::title(self.checked)
    }

    fn game(&self, page: &mut Page) {
        self.named(|| game::describe(self.checked, page));
    }

    fn task(&self) -> String {
        game::task(self.checked)
    }

    fn result(&self, page: &mut Page) {
        self.named(|| summary::tell(self.pieces(), page));
    }

    fn working(&self, page: &mut Page, _: ProveDominance) -> Result<()> {
        self.named(|| {
            if let Family::Hagar(game) = &self.checked.game().family {
                guards::show(game, self.pieces(), page);
            }
            thresholds::explain(self.checked, self.pieces(), page);
        });
        Ok(())
    }

    fn outlook(&self, page: &mut Page, maximin: ProveMaximin) -> Result<()> {
        let Family::Repeated(game) = &self.checked.game().family else { return Ok(()) };
        region::show(game, maximin, page)
    }

    fn reasons(&self, page: &mut Page) {
        reasons::give(self.checked, cases::cases(self.pieces()).len(), page);
    }

    fn picture(&self) -> Picture {
        self.named(|| picture::draw(self.pieces()))
    }
}
