//! The flags that choose the form of a derivation.

use std::fs;
use std::path::{Path, PathBuf};

use equiproof::{Error, FileGuard, Output, Result, Style, Verified};

/// Takes a picture as SVG, and gives its address.
pub type Store<'a> = &'a mut dyn FnMut(String) -> String;

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct DerivationFlags {
    /// Write the worked solution in this form
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Write only the game and the question, as a problem to hand out
    #[arg(long)]
    exercise: bool,
    /// Store Markdown's pictures as STEM-1.svg, STEM-2.svg, … and link them, as GitHub needs
    #[arg(long, value_name = "STEM", requires = "format")]
    pictures: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// For a terminal
    Text,
    /// With its pictures embedded
    #[value(alias = "md")]
    Markdown,
    /// A whole document
    #[value(alias = "tex")]
    Latex,
    /// One page with its picture, which loads nothing else
    Html,
    /// The picture alone
    Svg,
    /// The rules and the denied claim, for which an SMT solver such as z3 prints only `unsat`
    #[value(alias = "smt2")]
    Smtlib,
}

impl DerivationFlags {
    pub fn are_given(&self) -> bool {
        self.format.is_some() || self.exercise
    }

    pub fn claim(&self, files: &mut FileGuard) -> Result<()> {
        self.pictures.iter().try_for_each(|stem| files.claim_numbered(format!("{}-", stem.display()), ".svg"))
    }

    pub fn write(&self, verified: &Verified, style: Style) -> Result<String> {
        let markdown = |style: &Style, store: Store| verified.markdown_with_pictures(style, store);
        self.write_with(style, |output, style| verified.explain(output, style), markdown)
    }

    /// For anything that has a worked solution, given its two ways to write one.
    pub fn write_with(
        &self,
        style: Style,
        explain: impl FnOnce(Output, &Style) -> Result<String>,
        markdown: impl FnOnce(&Style, Store) -> Result<String>,
    ) -> Result<String> {
        let style = style.exercise(self.exercise);
        let output = match self.format.unwrap_or(Format::Text) {
            Format::Text => Output::Text,
            Format::Markdown => Output::Markdown,
            Format::Latex => Output::Latex,
            Format::Html => Output::Html,
            Format::Svg => Output::Svg,
            Format::Smtlib => Output::Smtlib,
        };
        match &self.pictures {
            None => explain(output, &style),
            Some(stem) if output == Output::Markdown => with_picture_files(stem, |store| markdown(&style, store)),
            Some(_) => Err(Error::Invalid("--pictures is for --format markdown: other formats hold their own".into())),
        }
    }
}

fn with_picture_files(stem: &Path, markdown: impl FnOnce(Store) -> Result<String>) -> Result<String> {
    let mut files = Vec::new();
    let page = markdown(&mut |svg| {
        let path = format!("{}-{}.svg", stem.display(), files.len() + 1);
        let link = format!("<{}>", path.replace('\\', "/").replace('<', "%3C").replace('>', "%3E"));
        files.push((path, svg));
        link
    })?;
    for (path, svg) in files {
        fs::write(&path, svg).map_err(|cause| Error::Io(format!("cannot write {path}: {cause}").into()))?;
    }
    Ok(page)
}
