//! A verified proof in the format that its reader asks for. Here the reports meet the solvers and the SMT-LIB scripts.

mod dominance;

use crate::answer::Visit;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::verified::Verified;
use crate::report::{ByName, Page, Picture, Provers, Report, Style, derivation, render, report_of, summary};
use crate::request::question::Question;
use crate::request::search::Search;
use crate::smt;
use crate::solve::ask;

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

const PROVERS: Provers = Provers {
    dominance: dominance::prove,
    maximin: |table| ask(table.clone(), &Question::Maximin, &Search::default()),
    perfect: |tree| ask(tree.clone(), &Question::SubgamePerfect, &Search::default()),
};

impl Output {
    /// Makes the one of the three that this form needs, and writes it.
    pub(crate) fn write(
        self,
        style: &Style,
        page: impl FnOnce() -> Result<Page>,
        picture: impl FnOnce() -> Result<Picture>,
        script: impl FnOnce() -> Result<String>,
    ) -> Result<String> {
        require!(
            !style.exercise || !matches!(self, Self::Svg | Self::Smtlib),
            invalid!("an exercise is written as text, Markdown, LaTeX or HTML: the other formats hold the answer")
        );
        Ok(match self {
            Self::Text => render::text::document(&page()?),
            Self::Markdown => render::markdown::document(&page()?, render::markdown::embedded),
            Self::Latex => render::latex::document(&page()?),
            Self::Html => render::html::document(&page()?),
            Self::Svg => render::svg::image(&picture()?),
            Self::Smtlib => script()?,
        })
    }
}

impl Verified {
    /// The answer in a few lines of plain text.
    pub fn summary(&self, style: &Style) -> String {
        summary(self, *style, PROVERS)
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
    /// [`Error::Limit`](crate::Error::Limit) if the game is too large for an SMT-LIB script, and
    /// [`Error::Unsupported`](crate::Error::Unsupported) if its kind of proof has none. The working of a small table
    /// draws on a second proof, of dominance; should the checker reject that, its rejection is the error.
    pub fn explain(&self, output: Output, style: &Style) -> Result<String> {
        let picture = || Ok(report_of(self.as_tree().as_ref().unwrap_or(self)).picture_in(*style));
        output.write(style, || page(self, output, style), picture, || smt::write(self))
    }

    /// The derivation in Markdown, with its pictures kept apart, for a viewer such as GitHub that shows no embedded
    /// ones.
    ///
    /// `store` is given each picture as SVG, and returns the address by which the page is to link it.
    ///
    /// # Errors
    /// As for [`Verified::explain`].
    pub fn markdown_with_pictures(&self, style: &Style, store: impl FnMut(String) -> String) -> Result<String> {
        Ok(render::markdown::document(&page(self, Output::Markdown, style)?, store))
    }

    /// The answer as one line of JSON, with fractions as strings in lowest terms, and decimals within the
    /// proved bounds for numbers that are not exact.
    ///
    /// If the style sets digits, `decimal` holds the rounded value, or optimum. With `steps`, that field holds the derivation.
    ///
    /// # Errors
    /// If a number is past the limit on digits, or the style asks for [values](Verified::values) that are not given.
    pub fn to_json(&self, style: &Style, steps: bool) -> Result<String> {
        self.to_json_with(None, style, steps)
    }

    /// The same, with the fields of what [`Verified::chance_of`] has proved about this answer's play.
    ///
    /// # Errors
    /// If a number is past the limit on digits.
    pub fn to_json_with(&self, visit: Option<&Visit>, style: &Style, steps: bool) -> Result<String> {
        let answer = visit.into_iter().fold(self.exact_answer(), |answer, visit| visit.added_to(answer));
        let values = style.values.then(|| ByName::of(self)).transpose()?;
        answer.json_with(style, values, steps.then(|| self.explain(Output::Text, style)).transpose()?)
    }
}

fn page(verified: &Verified, output: Output, style: &Style) -> Result<Page> {
    derivation(verified, *style, output != Output::Text, PROVERS)
}

#[cfg(test)]
mod tests;
