//! The flags and the steps for reading a user's file.

use std::fs::File;
use std::io;
use std::path::Path;

use equiproof::{Error, Format, Game, Proof, ReadOptions, Result, read_game, read_text};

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
}

impl TextFlags {
    /// The text of a file, or of standard input for `-`.
    pub fn read(&self, path: &Path) -> Result<String> {
        let encoding = self.encoding.as_deref();
        let text = match path == Path::new("-") {
            true => read_text(io::stdin().lock(), encoding),
            false => File::open(path)
                .map_err(|cause| Error::Io(format!("cannot be read: {cause}")))
                .and_then(|file| read_text(file, encoding)),
        };
        text.map_err(|error| error.at(name_of(path)))
    }

    pub fn proof(&self, path: &Path) -> Result<Proof> {
        Proof::from_json(&self.read(path)?).map_err(|error| error.at(name_of(path)))
    }
}

impl GameFlags {
    pub fn options(&self, path: &Path) -> ReadOptions {
        ReadOptions::default().format(Format::of_path(path)).round_chance(self.round_chance)
    }

    /// The game in `text`, which was read from `path`.
    pub fn parse(&self, text: &str, path: &Path) -> Result<Game> {
        read_game(text, &self.options(path)).map_err(|error| error.at(name_of(path)))
    }

    pub fn game(&self, path: &Path) -> Result<Game> {
        self.parse(&self.text.read(path)?, path)
    }
}

/// What a message calls the file.
pub fn name_of(path: &Path) -> String {
    if path == Path::new("-") { "standard input".into() } else { path.display().to_string() }
}
