//! Readers of games, a module for each format.

mod csv;
mod efg;
mod encoding;
mod gambit;
mod greater_than;
pub(crate) mod json;
mod lines;
mod list;
mod lrs;
mod nfg;
pub(crate) mod source;
pub(crate) mod states;

use std::path::Path;

pub use csv::{Cells, Labels};
pub(crate) use encoding::decode;
pub use greater_than::read_fraction;
pub use lines::{GameLine, GameLines};
pub(crate) use list::read_gold;
pub use list::read_number;

use crate::kernel::error::{Error, Result, invalid, require};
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
    encoding: Option<String>,
    round_chance: bool,
    table: csv::Hints,
}

impl ReadOptions {
    /// The format of the text. Without one, the text's first words decide.
    #[must_use]
    pub fn format(self, format: impl Into<Option<Format>>) -> Self {
        Self { format: format.into(), ..self }
    }

    /// The encoding of bytes that are text. Without one, it is UTF-8 or what a byte order mark says.
    #[must_use]
    pub fn encoding(self, name: Option<&str>) -> Self {
        Self { encoding: name.map(Into::into), ..self }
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
    read(text, options).map(|imported| imported.game)
}

/// A game, and the choices that its reader made, each as a short clause.
#[derive(Debug, Clone)]
pub struct Imported {
    pub game: Game,
    pub notes: Vec<String>,
}

impl Imported {
    pub fn new(game: impl Into<Game>) -> Self {
        Self { game: game.into(), notes: Vec::new() }
    }

    #[must_use]
    pub fn noting(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }
}

pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Imported> {
    require!(
        bytes.len() <= MAX_FILE_BYTES,
        Error::Limit(format!("the input is too large: the limit is {} MiB", MAX_FILE_BYTES >> 20))
    );
    read(&encoding::decode_in_place(bytes, options.encoding.as_deref())?, options)
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Imported> {
    at_most(text.len(), MAX_FILE_BYTES, "bytes in a game")?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    require!(!text.trim_start().is_empty(), invalid!("the input is empty"));
    source::bound_exponents(text)?;
    match options.format.unwrap_or_else(|| Format::of_text(text)) {
        Format::Csv => csv::read(text, options.table).map(Imported::new),
        Format::Nfg => nfg::read(text).map(Imported::new),
        Format::Efg => efg::read(text, options.round_chance).map(Imported::new),
        Format::Lrs => lrs::read(text).map(|table| Imported::new(table).noting("in lrsnash's format")),
        Format::Json => json::read(text).map(Imported::new),
    }
}

pub fn unreadable(cause: std::io::Error) -> Error {
    Error::Io(format!("cannot be read: {cause}"))
}
