//! The flags and the steps that every solving command shares.

use std::path::{Path, PathBuf};

use equiproof::answer::{Pieces, Visit};
use equiproof::{Error, FileGuard, Game, Output, Question, Reading, Result, Search, Style, Verified, ask, solve_fast};

use super::derivation::DerivationFlags;
use super::progress::Meter;
use super::{arguments, console, guard};

const PROVED: &str = "\nProved: the checker has verified this answer.\n";

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct StyleFlags {
    /// Decimals to show, correctly rounded
    #[arg(long, value_name = "D", value_parser = arguments::digits)]
    pub digits: Option<usize>,
    /// Do not shorten long lists and long fractions, and add a worked solution's appendix of cases
    #[arg(long)]
    full: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct ShowFlags {
    /// Print the derivation too
    #[arg(long)]
    pub steps: bool,
    /// Print one JSON object, and nothing else
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub style: AnswerStyleFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct AnswerStyleFlags {
    /// Give the value of every state of a game on states
    #[arg(long)]
    values: bool,
    #[command(flatten)]
    common: StyleFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Output")]
pub struct AnswerFlags {
    /// Store the proof; `-` prints it in place of the answer
    #[arg(long, value_name = "FILE")]
    pub proof: Option<PathBuf>,
    /// Use floating point: no proof, and the answer is unverified
    #[arg(long, conflicts_with_all = ["proof", "steps", "format", "exercise", "values"])]
    pub fast: bool,
    #[command(flatten)]
    pub show: ShowFlags,
    #[command(flatten)]
    pub derivation: DerivationFlags,
}

impl StyleFlags {
    pub fn style(&self) -> Style {
        Style::default().digits(self.digits).full(self.full)
    }
}

impl AnswerStyleFlags {
    pub fn style(&self) -> Style {
        self.common.style().values(self.values)
    }
}

impl std::ops::Deref for AnswerStyleFlags {
    type Target = StyleFlags;

    fn deref(&self) -> &StyleFlags {
        &self.common
    }
}

impl ShowFlags {
    pub fn json_of(&self, verified: &Verified) -> Result<String> {
        verified.to_json(&self.style.style(), self.steps)
    }

    pub fn text_of(&self, verified: &Verified) -> Result<String> {
        let style = self.style.style();
        if self.style.values {
            verified.values().map(drop)?;
        }
        if self.steps { verified.explain(Output::Text, &style) } else { Ok(verified.summary(&style)) }
    }
}

impl AnswerFlags {
    /// Claims the files that the answer to one game is stored in.
    pub fn claim(&self, files: &mut FileGuard) -> Result<()> {
        guard::claim(files, self.proof.as_deref())?;
        self.derivation.claim(files)
    }

    /// Solves the game, stores and prints what the flags ask for, and gives the exit code.
    pub fn answer(&self, game: impl Into<Game>) -> Result<u8> {
        self.claim(&mut FileGuard::default())?;
        self.answer_from("the arguments", game)
    }

    /// The same, for a game that was read from `source`. The caller has claimed the files.
    pub fn answer_from(&self, source: &str, game: impl Into<Game>) -> Result<u8> {
        let reading = Reading::from(game.into());
        let opening = reading.line(source);
        self.answer_with(reading.into_game(), &opening, &Question::Equilibrium, Search::default(), |verified| {
            self.tell(verified, None)
        })
    }

    /// Puts the line that says what was read above an answer that is for a person. A document has no room for it.
    fn opened(&self, opening: &str, answer: String) -> String {
        if self.derivation.are_given() {
            console::tell(opening.trim_end());
            return answer;
        }
        if self.show.json || opening.is_empty() { answer } else { format!("{opening}\n{answer}") }
    }

    pub fn tell(&self, verified: &Verified, visit: Option<&Visit>) -> Result<String> {
        let style = self.show.style.style();
        match self.show.json {
            true if self.derivation.are_given() => {
                Err(Error::Invalid("--json gives the answer, and --format and --exercise a page: choose one".into()))
            }
            false if self.derivation.are_given() => self.derivation.write(verified, style),
            true => verified.to_json_with(visit, &style, self.show.steps),
            false => {
                let chance = visit.map(|visit| format!("\n{}", visit.summary(&style))).unwrap_or_default();
                Ok(self.show.text_of(verified)? + &chance + PROVED)
            }
        }
    }

    pub fn tell_pieces(&self, pieces: &Pieces) -> Result<String> {
        let style = self.show.style.style();
        if self.show.json { pieces.to_json(&style) } else { Ok(pieces.summary(&style) + PROVED) }
    }

    /// Refuses before the game is solved, where that can be told.
    fn allow_values(&self, game: &Game) -> Result<()> {
        let cause = match game {
            Game::Parametric(_) => "--values does not apply to a game with a parameter",
            Game::States(_) if self.proof.as_deref() == Some(Path::new("-")) => {
                "--values adds to the answer, so it does not go with `--proof -`"
            }
            Game::States(_) => return Ok(()),
            _ => "--values is for a game on states",
        };
        Err(Error::Invalid(cause.into()))
    }

    pub fn answer_with(
        &self,
        game: Game,
        opening: &str,
        question: &Question,
        search: Search,
        tell: impl Fn(&Verified) -> Result<String>,
    ) -> Result<u8> {
        if self.show.style.values {
            self.allow_values(&game)?;
        }
        if self.fast {
            let (answer, style) = (solve_fast(&game)?, self.show.style.style());
            let text = if self.show.json { answer.to_json(&style)? } else { answer.summary(&style) };
            console::print(self.opened(opening, text))?;
            return Ok(console::ANSWERED);
        }
        let verified = ask(game, question, &Meter::start().watching(search))?;
        if self.proof.as_deref() == Some(Path::new("-")) {
            console::print(verified.proof().to_json()?)?;
        } else {
            let text = self.opened(opening, tell(&verified)?);
            self.proof.as_ref().map(|path| verified.proof().save(path)).transpose()?;
            console::print(text)?;
        }
        // The process is about to end, and freeing millions of numbers would only delay that.
        std::mem::forget(verified);
        Ok(console::ANSWERED)
    }
}
