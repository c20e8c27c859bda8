//! What a verified proof says, for people and for provers.
//!
//! Each kind of proof fills a [`Page`] from what the checker established. The renderers only lay it out.

mod all_equilibria;
mod concepts;
pub(crate) mod decimal;
mod description;
pub(crate) mod enclosed;
mod greater_than;
mod grid;
mod hagar;
mod json;
mod line;
mod page;
mod picture;
mod pirates;
mod players;
mod plot;
mod render;
mod script;
mod states;
mod style;
mod table;
mod title;
pub mod tree;
mod unverified;
mod wording;

pub use all_equilibria::Component;
pub(crate) use grid::{Cell, Grid, Mark};
pub(crate) use json::json_line;
pub(crate) use page::Page;
pub(crate) use picture::{Anchor, Ink, Picture, Stroke};
pub(crate) use plot::Plot;
pub use render::printable;
pub(crate) use script::Script;
pub use style::Style;
pub(crate) use wording::{count_of, join_and, short_list};

use crate::kernel::argument::each_argument;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::verified::{AnyChecked, Verified};

/// A form in which [`Verified::explain`] writes a derivation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Output {
    /// Plain text for a terminal.
    Text,
    /// Markdown, with its pictures embedded.
    Markdown,
    /// A whole LaTeX document.
    Latex,
    /// One page with its picture, which loads nothing else.
    Html,
    /// The picture alone.
    Svg,
    /// A script that states the rules and denies the claim, for which an SMT solver prints only `unsat`.
    Smtlib,
}

/// How one kind of checked proof is told. All text is plain: each renderer escapes it.
pub(crate) trait Report {
    fn title(&self) -> String;

    /// The rules and the data, for a reader who has not met the game.
    fn game(&self, page: &mut Page);

    /// What an exercise asks of its reader.
    fn task(&self) -> String {
        "Solve the game, and show that your answer is right.".into()
    }

    /// The answer. It stands alone too, as the command's usual output, and opens with a headline.
    fn result(&self, page: &mut Page);

    /// How a reader could find the answer by hand, in a section of its own, if the game is small.
    fn working(&self, _page: &mut Page) {}

    /// Why the answer is right.
    fn reasons(&self, page: &mut Page);

    fn picture(&self) -> Picture;

    /// # Errors
    /// If the game is past the size that a solver answers within seconds.
    fn script(&self) -> Result<Script>;
}

impl Verified {
    /// The answer in a few lines of plain text.
    pub fn summary(&self, style: &Style) -> String {
        let mut page = Page::new(self.report().title(), *style);
        self.report().result(&mut page);
        page.note_omissions();
        render::text::blocks(&page)
    }

    /// The game, the answer and why it is right.
    ///
    /// ```
    /// use equiproof::{Hagar, Output, Style, solve};
    ///
    /// let page = solve("1 3 4 8".parse::<Hagar>()?)?.explain(Output::Html, &Style::default())?;
    /// assert!(page.contains("48/17") && page.contains("<svg"));
    /// # Ok::<(), equiproof::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Limit`](crate::Error::Limit) if the game is too large for an SMT-LIB script.
    pub fn explain(&self, output: Output, style: &Style) -> Result<String> {
        let report = &self.report();
        require!(
            !style.exercise || !matches!(output, Output::Svg | Output::Smtlib),
            invalid!("an exercise is written as text, Markdown, LaTeX or HTML: the other formats hold the answer")
        );
        let page = || derivation(report, *style, output);
        Ok(match output {
            Output::Text => render::text::document(&page()),
            Output::Markdown => render::markdown::document(&page(), render::markdown::embedded),
            Output::Latex => render::latex::document(&page()),
            Output::Html => render::html::document(&page()),
            Output::Svg => render::svg::image(&report.picture()),
            Output::Smtlib => report.script()?.into_text(),
        })
    }

    /// The derivation in Markdown, with its pictures kept apart, for a viewer such as GitHub that shows no embedded ones.
    ///
    /// `store` is given each picture as SVG, and returns the address by which the page is to link it.
    pub fn markdown_with_pictures(&self, style: &Style, store: impl FnMut(String) -> String) -> String {
        render::markdown::document(&derivation(&self.report(), *style, Output::Markdown), store)
    }
}

macro_rules! reports {
    ($($argument:ident $details:tt,)*) => {
        impl Verified {
            fn report(&self) -> tree::Framed<'_> {
                let report: &dyn Report = match self.checked() {
                    $(AnyChecked::$argument(checked) => &**checked,)*
                };
                tree::Framed { report, tree: self.proof().strategic_form_of() }
            }
        }
    };
}
each_argument!(reports);

fn derivation(report: &dyn Report, style: Style, output: Output) -> Page {
    // A reader can solve only a game that is shown whole.
    let style = style.full(style.full || style.exercise);
    let mut page = Page::new(report.title(), style);
    page.section("The game");
    report.game(&mut page);
    if style.exercise {
        page.section("The exercise");
        page.say(report.task());
        return page;
    }
    page.section("The answer");
    report.result(&mut page);
    report.working(&mut page);
    page.section("Why it is right");
    if output != Output::Text {
        page.figure(report.picture());
    }
    report.reasons(&mut page);
    page.note_omissions();
    page
}
