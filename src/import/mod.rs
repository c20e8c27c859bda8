//! Readers of games, a module for each format.

mod csv;
mod efg;
mod encoding;
mod gambit;
mod greater_than;
pub(crate) mod json;
mod list;
mod lrs;
mod nfg;
pub(crate) mod source;
pub(crate) mod states;

use std::path::Path;

pub use csv::{Cells, Labels};
pub(crate) use encoding::decode;
pub use greater_than::read_fraction;
pub(crate) use list::read_gold;
pub use list::read_number;

use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::Game;
use crate::kernel::limits::{MAX_FILE_BYTES, at_most};

/// A format of game files.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// A payoff table as a spreadsheet saves it.
    Csv,
    /// Gambit's strategic games.
    Nfg,
    /// Gambit's game trees.
    Efg,
    /// The input of lrsnash.
    Lrs,
    /// One game of any kind as a JSON object.
    Json,
}

impl Format {
    /// The format that the file's extension names, if it names just one.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        match path.as_ref().extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "csv" | "tsv" => Some(Self::Csv),
            "nfg" => Some(Self::Nfg),
            "efg" => Some(Self::Efg),
            "json" => Some(Self::Json),
            _ => None,
        }
    }

    fn of_text(text: &str) -> Self {
        let start = text.trim_start();
        match start.get(..3).map(str::to_ascii_uppercase).as_deref() {
            Some("NFG") => Self::Nfg,
            Some("EFG") => Self::Efg,
            _ if start.starts_with(['{', '[']) => Self::Json,
            _ if lrs::has_header(text) => Self::Lrs,
            _ => Self::Csv,
        }
    }
}

/// Options for [`read_game`].
#[derive(Debug, Clone, Default)]
pub struct ReadOptions {
    format: Option<Format>,
    round_chance: bool,
    table: csv::Hints,
}

impl ReadOptions {
    /// The format of the text. Without one, the text's first words decide.
    #[must_use]
    pub fn format(self, format: impl Into<Option<Format>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// Whether a tree's chances are taken for rounded simple fractions where they do not sum to 1,
    /// or have 12 digits or more.
    #[must_use]
    pub fn round_chance(self, round_chance: bool) -> Self {
        Self { round_chance, ..self }
    }

    /// What the cells of a CSV table hold. Without it, a table whose `1,5` could be either is refused.
    #[must_use]
    pub fn cells(mut self, cells: impl Into<Option<Cells>>) -> Self {
        self.table.cells = cells.into();
        self
    }

    /// Which strategies a CSV table names. Labels that are words are found without it.
    #[must_use]
    pub fn labels(mut self, labels: impl Into<Option<Labels>>) -> Self {
        self.table.labels = labels.into();
        self
    }
}

/// Reads a game. Every number is taken exactly: `0.1` is 1/10.
///
/// ```
/// use equiproof::{ReadOptions, read_game, solve};
///
/// let game = read_game(r#"{"kind": "hagar", "gold": [1, 3, 4, 8]}"#, &ReadOptions::default())?;
/// assert_eq!(solve(game)?.answer().value.unwrap().to_string(), "48/17");
/// # Ok::<(), equiproof::Error>(())
/// ```
///
/// # Errors
/// If the text is malformed or past a limit, or its game breaks the rules. The message says where.
pub fn read_game(text: &str, options: &ReadOptions) -> Result<Game> {
    at_most(text.len(), MAX_FILE_BYTES, "bytes in a game")?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    require!(!text.trim_start().is_empty(), invalid!("the input is empty"));
    source::bound_exponents(text)?;
    match options.format.unwrap_or_else(|| Format::of_text(text)) {
        Format::Csv => csv::read(text, options.table).map(Game::from),
        Format::Nfg => nfg::read(text).map(Game::from),
        Format::Efg => efg::read(text, options.round_chance).map(Game::from),
        Format::Lrs => lrs::read(text).map(Game::from),
        Format::Json => json::read(text),
    }
}
