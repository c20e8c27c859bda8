//! JSON Lines, read lazily: a game on each line.

use std::io::{BufRead, BufReader, Read};
use std::sync::Arc;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::encoding;
use super::format::Format;
use super::options::ReadOptions;
use super::read::{read_game, unreadable};
use crate::formula::Parameter;
use crate::kernel::error::{Error, Result, require};
use crate::kernel::game::Game;
use crate::kernel::limits::MAX_FILE_BYTES;
use crate::kernel::message::say;
use crate::request::hints::ENCODING;

/// The lines of a .jsonl file or stream that are not blank, each as soon as it has arrived.
///
/// Memory is needed for one line only, so the stream may be endless. An item is an error only if the stream itself
/// fails, and it is then the last.
///
/// ```
/// use equiproof::{GameLines, ReadOptions, solve};
///
/// let stream = "{\"kind\": \"hagar\", \"gold\": [1, 3, 4, 8]}\n\nnot a game\n".as_bytes();
/// let mut lines = GameLines::new(stream, &ReadOptions::default())?;
/// assert_eq!(solve(lines.next().unwrap()?.game()?)?.answer().value.unwrap().to_string(), "48/17");
/// let bad = lines.next().unwrap()?;
/// assert!(bad.number() == 3 && bad.game().is_err());
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug)]
pub struct GameLines<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    lines_read: usize,
    has_failed: bool,
    parameter: Option<Arc<Parameter>>,
}

/// One line of [`GameLines`]. It is parsed on demand, which other threads may do.
#[derive(Debug, Clone)]
pub struct GameLine {
    number: usize,
    bytes: Vec<u8>,
    parameter: Option<Arc<Parameter>>,
}

impl<R: Read> GameLines<R> {
    /// Of the options, only the encoding and the parameter apply.
    ///
    /// # Errors
    /// If the options name an unknown encoding.
    pub fn new(source: R, options: &ReadOptions) -> Result<Self> {
        let encoding = Some(encoding::named(options.encoding.as_deref())?).filter(|&named| named != encoding_rs::UTF_8);
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder.encoding(encoding).bom_override(true).strip_bom(true).utf8_passthru(true);
        Ok(Self {
            source: BufReader::with_capacity(1 << 16, decoder.build(source)),
            lines_read: 0,
            has_failed: false,
            parameter: options.parameter.clone().map(Arc::new),
        })
    }

    fn next_line(&mut self) -> Result<Option<GameLine>> {
        loop {
            let mut bytes = Vec::new();
            (&mut self.source).take(MAX_FILE_BYTES as u64 + 1).read_until(b'\n', &mut bytes).map_err(unreadable)?;
            self.lines_read += 1;
            let number = self.lines_read;
            require!(
                bytes.len() <= MAX_FILE_BYTES,
                Error::Limit(format!("line {number} is too long: the limit is {} MiB", MAX_FILE_BYTES >> 20).into())
            );
            if bytes.is_empty() {
                return Ok(None);
            }
            if !bytes.trim_ascii().is_empty() {
                bytes.truncate(bytes.trim_ascii_end().len());
                return Ok(Some(GameLine { number, bytes, parameter: self.parameter.clone() }));
            }
        }
    }
}

impl<R: Read> Iterator for GameLines<R> {
    type Item = Result<GameLine>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        self.next_line().inspect_err(|_| self.has_failed = true).transpose()
    }
}

impl GameLine {
    /// The line's number in the stream, from 1.
    pub fn number(&self) -> usize {
        self.number
    }

    /// The line as it was written, without its line break.
    ///
    /// # Errors
    /// If it is not in the stream's encoding.
    pub fn text(&self) -> Result<&str> {
        str::from_utf8(&self.bytes).map_err(|_| {
            Error::Invalid(say!["the line is not UTF-8: name the encoding, as in ", ENCODING.of("windows-1252")])
        })
    }

    /// The game on this line.
    ///
    /// # Errors
    /// As for [`read_game`].
    pub fn game(&self) -> Result<Game> {
        read_game(
            self.text()?,
            &ReadOptions::default().format(Format::Json).parameter(self.parameter.as_deref().cloned()),
        )
    }
}
