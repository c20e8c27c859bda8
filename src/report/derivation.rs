//! Puts a report's sections together.

use super::page::Page;
use super::render;
use super::sections::{ProveDominance, ProveMaximin, Report, Told};
use super::style::Style;
use super::tree::strategic_form::Framed;
use crate::kernel::argument::each_argument;
use crate::kernel::error::Result;
use crate::kernel::verified::{AnyChecked, Verified};

impl Verified {
    /// The answer in a few lines of plain text.
    pub fn summary(&self, style: &Style) -> String {
        let mut page = Page::new(String::new(), *style);
        report_of(self).result(&mut page);
        page.note_omissions();
        render::text::blocks(&page)
    }
}

macro_rules! reports {
    ($($argument:ident $details:tt,)*) => {
        pub fn report_of(verified: &Verified) -> impl Report {
            let report = match verified.checked() {
                $(AnyChecked::$argument(checked) => Told::from(&**checked),)*
            };
            Framed { report, tree: verified.proof().strategic_form_of() }
        }
    };
}
each_argument!(reports);

/// The game, the answer and why it is right; or, for an exercise, the game and the task.
pub fn derivation(
    report: &dyn Report,
    style: Style,
    with_picture: bool,
    dominance: ProveDominance,
    maximin: ProveMaximin,
) -> Result<Page> {
    // A reader can solve only a game that is shown whole.
    let style = style.full(style.full || style.exercise);
    let mut page = Page::new(report.title(), style);
    page.section("The game");
    report.game(&mut page);
    if style.exercise {
        page.section("The exercise");
        page.say(report.task());
        return Ok(page);
    }
    page.section("The answer");
    report.result(&mut page);
    report.working(&mut page, dominance)?;
    page.section("Why it is right");
    if with_picture {
        page.figure(report.picture_in(style));
    }
    report.reasons(&mut page);
    report.outlook(&mut page, maximin)?;
    page.note_omissions();
    Ok(page)
}
