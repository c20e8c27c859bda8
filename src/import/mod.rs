//! Readers of games, a module for each format.

mod chances;
mod counted;
pub(crate) mod delimited;
mod drn;
mod efg;
mod encoding;
mod foreign;
mod gambit;
mod greater_than;
mod guess;
pub(crate) mod json;
mod julia;
mod latex;
mod lines;
mod list;
pub(crate) mod literal;
mod nfg;
pub(crate) mod rules;
pub(crate) mod source;
#[cfg(feature = "spreadsheets")]
mod spreadsheet;
pub(crate) mod table;
mod wrapping;

use std::path::Path;

pub(crate) use encoding::decode;
pub use greater_than::read_fraction;
pub use lines::{GameLine, GameLines};
pub(crate) use list::read_gold;
pub use list::{read_count, read_list, read_number};
pub use table::{Cells, Hidden, Labels, Layout};

use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::Game;
use crate::kernel::limits::{MAX_FILE_BYTES, at_most};
use crate::kernel::message::Message;
use crate::kernel::message::say;
use crate::request::hints::{MINIMIZE, REACH, REWARD, SHEET};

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
    /// A contest's matrix: the counts of rows and columns, and then the payoffs of a zero-sum game.
    Contest,
    /// Matrices as Python, numpy, Julia or MATLAB write them.
    Literal,
    /// The input of lrsnash.
    Lrs,
    /// One game of any kind as a JSON object.
    Json,
    /// A game given by [`rules`](crate::rules), in Starlark.
    Rules,
    /// A Markov chain or decision process, as Storm exports it. It needs [`ReadOptions::reach`].
    Drn,
    /// GameTracer's strategic games, which QuantEcon writes too.
    Gam,
    /// The lists of transitions, labels and rewards of Storm and PRISM. They look like tables, and are refused.
    Tra,
}

impl Format {
    /// Each format that is read, with the name that users know it by.
    pub const NAMES: &[(&str, Self)] = &[
        ("csv", Self::Csv),
        ("nfg", Self::Nfg),
        ("efg", Self::Efg),
        ("contest", Self::Contest),
        ("literal", Self::Literal),
        ("lrs", Self::Lrs),
        ("gam", Self::Gam),
        ("json", Self::Json),
        ("rules", Self::Rules),
        ("drn", Self::Drn),
    ];

    /// The format that the file's extension names, if it names just one.
    pub fn of_path(path: impl AsRef<Path>) -> Option<Self> {
        match path.as_ref().extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "csv" | "tsv" => Some(Self::Csv),
            "in" => Some(Self::Contest),
            "lrs" => Some(Self::Lrs),
            "nfg" => Some(Self::Nfg),
            "efg" => Some(Self::Efg),
            "json" => Some(Self::Json),
            "drn" => Some(Self::Drn),
            "gam" => Some(Self::Gam),
            "tra" | "sta" | "lab" | "rew" | "srew" | "trew" => Some(Self::Tra),
            "star" => Some(Self::Rules),
            _ => None,
        }
    }
}

/// Options for [`read_game`].
#[derive(Debug, Clone, Default)]
pub struct ReadOptions {
    format: Option<Format>,
    encoding: Option<String>,
    sheet: Option<String>,
    round_chance: bool,
    table: table::Hints,
    rules: rules::Choices,
    query: drn::Query,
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

    /// The sheet of a workbook, by its name or its number from 1. It is needed where several hold numbers.
    #[must_use]
    pub fn sheet(self, name: Option<&str>) -> Self {
        Self { sheet: name.map(Into::into), ..self }
    }

    /// Whether a sheet's hidden cells count. Without it, a sheet that hides something is refused.
    #[must_use]
    pub fn hidden(mut self, hidden: impl Into<Option<Hidden>>) -> Self {
        self.table.hidden = hidden.into();
        self
    }

    /// Where a table has the players' payoffs. Without it, one that looks like two tables is refused.
    #[must_use]
    pub fn layout(mut self, layout: impl Into<Option<Layout>>) -> Self {
        self.table.layout = layout.into();
        self
    }

    /// Whether chances, and a Markov model's rewards, are taken for the simple fractions that they round from.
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
    pub notes: Vec<Message>,
}

impl Imported {
    pub fn new(game: impl Into<Game>) -> Self {
        Self { game: game.into(), notes: Vec::new() }
    }

    #[must_use]
    pub fn noting(mut self, note: impl Into<Message>) -> Self {
        self.notes.push(note.into());
        self
    }
}

pub fn read_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Imported> {
    require!(
        bytes.len() <= MAX_FILE_BYTES,
        Error::Limit(format!("the input is too large: the limit is {} MiB", MAX_FILE_BYTES >> 20).into())
    );
    // A zip archive, as .xlsx and .ods are, or the container of an .xls file.
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        #[cfg(feature = "spreadsheets")]
        return spreadsheet::read(bytes, options);
        #[cfg(not(feature = "spreadsheets"))]
        return Err(Error::Unsupported(
            Message::from("this build reads no spreadsheets: save the sheet as CSV")
                .about(crate::kernel::message::Topic::Feature),
        ));
    }
    foreign::refuse_by_signature(bytes)?;
    require!(options.sheet.is_none(), Error::Invalid(say![SHEET, " is for .xlsx and .ods files, and this is none"]));
    let outcome = encoding::decode_in_place(bytes, options.encoding.as_deref()).and_then(|text| read(&text, options));
    outcome.map_err(|cause| if options.encoding.is_none() { foreign::explain_bytes(bytes, cause) } else { cause })
}

pub fn read(text: &str, options: &ReadOptions) -> Result<Imported> {
    at_most(text.len(), MAX_FILE_BYTES, "bytes in a game")?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    require!(!text.trim_start().is_empty(), invalid!("the input is empty"));
    source::bound_exponents(text)?;
    let inside = guess::unwrapped(text, options.format)?;
    // An entity in a workbook could have hidden an exponent.
    inside.as_deref().map(source::bound_exponents).transpose()?;
    let text = inside.as_deref().unwrap_or(text);
    let format = guess::format(text, options.format);
    options.rules.suit(format)?;
    require!(
        format == Format::Drn || options.query.is_empty(),
        Error::Invalid(say![
            REACH,
            ", ",
            REWARD,
            " and ",
            MINIMIZE,
            " are for Storm's models (.drn), and this is none"
        ])
    );
    match format {
        Format::Drn => drn::read(text, &options.query, options.round_chance),
        Format::Rules => rules::read(text, &options.rules),
        Format::Csv | Format::Contest | Format::Literal => guess::read_table(text, options),
        Format::Gam => counted::read_gam(text),
        Format::Tra => Err(foreign::unread(foreign::TRANSITIONS)),
        Format::Nfg => nfg::read(text).map(Imported::new),
        Format::Efg => efg::read(text, options.round_chance),
        Format::Lrs => counted::read(text, 2),
        Format::Json => json::read(text).map(Imported::new),
    }
}

pub fn unreadable(cause: std::io::Error) -> Error {
    Error::Io(format!("cannot be read: {cause}").into())
}
