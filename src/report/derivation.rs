//! Puts a report's sections together.

use super::page::{Block, Page};
use super::render;
use super::sections::{ProveDominance, ProveMaximin, ProvePerfect, Report, Told};
use super::states::{rules, threshold, values};
use super::style::Style;
use super::tree::strategic_form::Framed;
use crate::kernel::argument::each_argument;
use crate::kernel::error::Result;
use crate::kernel::verified::{AnyChecked, Verified};

/// The side results on which a page may draw.
#[derive(Clone, Copy)]
pub struct Provers {
    pub dominance: ProveDominance,
    pub maximin: ProveMaximin,
    pub perfect: ProvePerfect,
}

/// The answer alone, in plain text.
pub fn summary(verified: &Verified, style: Style, provers: Provers) -> String {
    let mut page = Page::new(String::new(), style);
    tell_answer(verified, &report_of(verified), style, provers, &mut page);
    page.note_omissions();
    render::text::blocks(&page)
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

/// The report's result, with what is told alike for every argument on states, and what a list of a tree lacks.
fn tell_answer(verified: &Verified, report: &dyn Report, style: Style, provers: Provers, page: &mut Page) {
    let headline = page.blocks.len();
    report.result(page);
    if let Some(verdict) = threshold::verdict(verified) {
        page.blocks.insert(headline + 1, Block::Paragraph(verdict.into()));
    }
    if let AnyChecked::TreeEquilibria(list) = verified.checked() {
        list.add_perfect(provers.perfect, page);
    }
    if style.values {
        values::tell(verified, page);
    }
}

/// The game, the answer and why it is right; or, for an exercise, the game and the task.
pub fn derivation(verified: &Verified, style: Style, with_picture: bool, provers: Provers) -> Result<Page> {
    let as_tree = verified.as_tree();
    let report = report_of(as_tree.as_ref().unwrap_or(verified));
    let style = style.for_handout();
    let mut page = Page::new(report.title(), style);
    page.section("The game");
    if let (AnyChecked::StatesAcyclic(checked), Some(_)) = (verified.checked(), &as_tree) {
        rules::introduce(checked.game(), &mut page);
    }
    report.game(&mut page);
    if style.exercise {
        page.section("The exercise");
        page.say(report.task());
        return Ok(page);
    }
    page.section("The answer");
    tell_answer(verified, &report, style, provers, &mut page);
    if with_picture {
        page.figure(report.picture_in(style));
    }
    report.working(&mut page, provers.dominance)?;
    page.section("Why it is right");
    report.reasons(&mut page);
    report.outlook(&mut page, provers.maximin)?;
    if style.full {
        report.appendix(&mut page);
    }
    page.note_omissions();
    Ok(page)
}
