//! A game together with an account of what was read, for its user to confirm.

use std::io::Read;

use crate::formula::Parameter;
use crate::import::{self, GameLine, Imported, ReadOptions};
use crate::kernel::error::Result;
use crate::kernel::game::Game;
use crate::kernel::game::parametric::Parametric;
use crate::kernel::game::table::Table;
use crate::kernel::limits::MAX_FILE_BYTES;
use crate::kernel::message::{Hint, Place, Wording};
use crate::report::printable;
use crate::rules::{RulesFile, Unfolding, Value};

/// A game, and what its input was taken for. A proof is only as good as this reading, so show [`Reading::line`].
///
/// ```
/// use equiproof::{ReadOptions, Reading};
///
/// let reading = Reading::of_text(",C,D\nC,(3,3),(0,5)\nD,(5,0),(1,1)", &ReadOptions::default())?;
/// assert_eq!(
///     reading.line("prisoners.csv"),
///     "Read prisoners.csv as a 2 × 2 table of pairs: Row (C, D) against Column (C, D).\n"
/// );
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Reading(Imported);

impl Reading {
    /// Reads a game from text, as [`read_game`](crate::read_game) does.
    ///
    /// # Errors
    /// If the text is malformed, ambiguous or past a limit, or its game breaks the rules. The message says where.
    pub fn of_text(text: &str, options: &ReadOptions) -> Result<Self> {
        import::read(text, options).map(Self)
    }

    /// Reads a game from the bytes of a file: a spreadsheet, or text in the encoding that the options name.
    ///
    /// # Errors
    /// As for [`Reading::of_text`], and if the bytes are of a kind of file that holds no game.
    pub fn of_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Self> {
        import::read_bytes(bytes, options).map(Self)
    }

    /// Reads a game from an open file or a stream, and stops at the limit on an input's size.
    ///
    /// # Errors
    /// As for [`Reading::of_bytes`], and if reading fails.
    pub fn of_reader(source: impl Read, options: &ReadOptions) -> Result<Self> {
        let mut bytes = Vec::new();
        source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(import::unreadable)?;
        Self::of_bytes(&bytes, options)
    }

    /// Reads one game from all the lines, for a stream that has turned out to be no batch.
    ///
    /// # Errors
    /// As for [`Reading::of_reader`].
    pub fn of_lines(lines: impl IntoIterator<Item = Result<GameLine>>, options: &ReadOptions) -> Result<Self> {
        let (mut text, mut last) = (String::new(), 1);
        for line in lines {
            let line = line?;
            // Blank lines are put back, so that errors name the right line.
            text.extend(std::iter::repeat_n('\n', line.number().saturating_sub(last)));
            text.push_str(line.text().map_err(|cause| cause.on(Place::line(line.number())))?);
            last = line.number();
            if text.len() > MAX_FILE_BYTES {
                break;
            }
        }
        Self::of_text(&text, options)
    }

    /// Unfolds one game of a rules file that has been read already, as [`RulesFile::unfold`] does.
    ///
    /// # Errors
    /// As for [`RulesFile::unfold`].
    pub fn of_rules(file: &RulesFile, parameters: &[(String, Value)], options: &Unfolding) -> Result<Self> {
        import::rules::unfold(file, parameters, options).map(Self)
    }

    /// Reads Hagar's gold from a list such as `1 3 4 8`. With a parameter, its entries may be formulas.
    ///
    /// # Errors
    /// If an entry is malformed or ambiguous, or some gold is negative.
    pub fn of_gold(list: &str, battalions: u64, parameter: Option<&Parameter>) -> Result<Self> {
        import::read_hagar(list, battalions, parameter).map(Self)
    }

    /// The table with these payoffs in place of its own, each read as by [`read_payoff`](crate::read_payoff).
    ///
    /// They are listed as for [`Table::new`]. For two players, one list alone makes the game zero-sum.
    ///
    /// # Errors
    /// If one is malformed, none depends on the parameter, or the lists do not fit the table.
    pub fn of_payoffs(table: &Table, payoffs: &[Vec<&str>], parameter: &Parameter) -> Result<Self> {
        import::read_payoffs(table, payoffs, parameter).map(Self)
    }

    /// The table that was read, repeated for ever with the plan of [`Parametric::sustaining`]. The notes stay.
    ///
    /// # Errors
    /// As for [`Parametric::sustaining`].
    pub fn sustaining(self, sustain: &str, punish: &str, rounds: Option<u64>) -> Result<Self> {
        let game = Parametric::sustaining(&self.0.game, sustain, punish, rounds)?.into();
        Ok(Self(Imported { game, ..self.0 }))
    }

    /// The same with each cell given by position, as each player's strategy from 0, whatever the labels are.
    ///
    /// # Errors
    /// As for [`Parametric::sustaining`].
    pub fn sustaining_at(self, sustain: &[usize], punish: &[usize], rounds: Option<u64>) -> Result<Self> {
        let game = Parametric::punishing(&self.0.game, |_| Ok([sustain.into(), punish.into()]), rounds)?.into();
        Ok(Self(Imported { game, ..self.0 }))
    }

    /// The game that was read.
    pub fn game(&self) -> &Game {
        &self.0.game
    }

    /// The game, to be solved.
    pub fn into_game(self) -> Game {
        self.0.game
    }

    /// Each choice that the reader made, as a short clause that is safe to print.
    ///
    /// [`Reading::line`] ends with these. A program that does not show that line should show them.
    pub fn notes(&self) -> Vec<String> {
        self.0.notes.iter().map(|note| printable(&note.to_string()).into_owned()).collect()
    }

    /// The game's [description](Game::description), and its [notes](Reading::notes).
    pub fn description(&self) -> String {
        self.description_in(Hint::AS_FLAG)
    }

    /// The same, with any option named so, and not as the command's flag.
    pub fn description_in(&self, wording: Wording) -> String {
        let notes = self.0.notes.iter().map(|note| format!("; {}", printable(&note.worded(wording))));
        self.0.game.description() + &notes.collect::<String>()
    }

    /// The line "Read `source` as …", with its line break.
    pub fn line(&self, source: &str) -> String {
        format!("Read {} as {}.\n", printable(source), self.description())
    }
}

/// A game that was built, not read, has the same line.
impl From<Game> for Reading {
    fn from(game: Game) -> Self {
        Self(Imported::new(game))
    }
}
