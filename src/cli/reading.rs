//! The flags and the steps for reading a user's file.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use equiproof::{Cells, Error, Format, Game, Labels, Proof, ReadOptions, Reading, Result, read_text};

#[derive(clap::Args, Default)]
pub struct TextFlags {
    /// The file's encoding [default: UTF-8, or what its byte order mark says]
    #[arg(long, value_name = "NAME")]
    encoding: Option<String>,
}

#[derive(clap::Args)]
pub struct GameFlags {
    #[command(flatten)]
    pub text: TextFlags,
    /// Take a tree's rounded chances, such as 0.3333333333333333, for the simple fractions that they round from
    #[arg(long)]
    round_chance: bool,
    /// What a cell such as `1,5` of a CSV table holds
    #[arg(long, value_name = "KIND", ignore_case = true)]
    cells: Option<CellKind>,
    /// Which strategies a CSV table names, where the names look like payoffs
    #[arg(long, value_name = "WHICH", ignore_case = true)]
    labels: Option<Labelled>,
    /// The game's format [default: what the file's extension or its first words say]
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    input_format: Option<FormatName>,
}

/// Declares the values of a flag, each of which stands for the library's variant of the same name.
macro_rules! flag_values {
    ($flag:ident for $library:ident: $($variant:ident $help:literal),*) => {
        #[derive(Clone, Copy, clap::ValueEnum)]
        enum $flag {
            $(#[value(help = $help)] $variant,)*
        }

        impl From<$flag> for $library {
            fn from(value: $flag) -> Self {
                match value {
                    $($flag::$variant => Self::$variant,)*
                }
            }
        }
    };
}

flag_values!(CellKind for Cells: Pairs "Both players' payoffs", DecimalCommas "One payoff of a zero-sum game");
flag_values!(Labelled for Labels: Rows "Each row's first cell", Columns "The first row", Both "Both of those");
flag_values!(FormatName for Format:
    Csv "A table, with any separator", Nfg "Gambit's table", Efg "Gambit's tree", Lrs "lrsnash's input", Json "JSON");

impl TextFlags {
    /// The text of a file, or of standard input for `-`.
    pub fn read(&self, path: &Path) -> Result<String> {
        read_text(open(path)?, self.encoding.as_deref()).map_err(|error| error.at(name_of(path)))
    }

    pub fn proof(&self, path: &Path) -> Result<Proof> {
        Proof::from_json(&self.read(path)?).map_err(|error| error.at(name_of(path)))
    }
}

impl GameFlags {
    pub fn options(&self, path: &Path) -> ReadOptions {
        ReadOptions::default()
            .format(self.input_format.map(Format::from).or_else(|| Format::of_path(path)))
            .encoding(self.text.encoding.as_deref())
            .round_chance(self.round_chance)
            .cells(self.cells.map(Cells::from))
            .labels(self.labels.map(Labels::from))
    }

    /// The game in `source`, which holds what `path` does.
    pub fn parse(&self, source: impl Read, path: &Path) -> Result<Reading> {
        Reading::of_reader(source, &self.options(path)).map_err(|error| error.at(name_of(path)))
    }

    pub fn reading(&self, path: &Path) -> Result<Reading> {
        self.parse(open(path)?, path)
    }

    pub fn game(&self, path: &Path) -> Result<Game> {
        self.reading(path).map(Reading::into_game)
    }
}

/// The file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read + Send>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    let file = File::open(path).map_err(|cause| Error::Io(format!("{}: cannot be read: {cause}", name_of(path))))?;
    Ok(Box::new(file))
}

/// What a message calls the file.
pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}
