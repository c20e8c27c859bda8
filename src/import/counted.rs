//! Counts, then payoffs: lrsnash's `m n` with a matrix for each player, a contest's `m n` with one zero-sum matrix, and
//! GameTracer's .gam.

use super::format::Format;
use super::imported::Imported;
use super::source::{line_at, locate, offset_in};
use super::table::{Choice, Doubt};
use super::{nfg, parameter};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::table::Table;
use crate::kernel::message::{Message, say};
use crate::kernel::number::Number;
use crate::request::hints::INPUT_FORMAT;

/// The words outside comments, which are the lines that start with `*` or `#`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    lines(text).flat_map(str::split_whitespace)
}

fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with(['*', '#']))
}

/// The two counts at the start, and how many matrices of that size the other words make, if it is one or two.
fn counts(text: &str) -> Option<(u64, u64, Option<usize>)> {
    let mut rest = words(text);
    let mut count = || rest.next()?.parse::<u64>().ok().filter(|&count| count > 0);
    let (rows, columns) = (count()?, count()?);
    let payoffs = rest.count().max(1) as u64;
    Some((
        rows,
        columns,
        [1, 2].into_iter().find(|&times| rows.saturating_mul(columns).saturating_mul(times as u64) == payoffs),
    ))
}

/// A contest's input, or lrsnash's under that name. `None` if the text starts with no counts.
pub fn read_contest(text: &str) -> Option<Result<Imported>> {
    match counts(text)? {
        (.., Some(matrices)) => Some(read(text, matrices)),
        _ => read_if_counted(text),
    }
}

/// The game, or the doubt, if a text of no known format starts with counts. `None` if it is a plain table.
pub fn read_if_counted(text: &str) -> Option<Result<Imported>> {
    let (rows, columns, matrices) = counts(text)?;
    let mut widths = lines(text).map(|line| line.split_whitespace().count());
    let (first, height) = (widths.next()?, widths.clone().count() + 1);
    let could_be_plain = widths.all(|width| width == first) && !is_set_apart(text, height);
    let at = |cause| locate(text, lines(text).next().map_or(0, |line| offset_in(text, line)), cause);
    let ask = |counted: &str, format| {
        let doubt = Doubt::new(format!("{rows} and {columns} would count the rows and columns"))
            .or(counted, Choice::Format(format))
            .or(format!("a plain table of {height} × {first}"), Choice::Format(Format::Csv));
        Some(Err(at(doubt.into())))
    };
    match matrices {
        // `1 2 3` above `4 5 6` keeps the promise too, but nobody writes counts that way.
        _ if could_be_plain && first != 2 && height > 1 => None,
        Some(2) if could_be_plain => ask("lrsnash's format", Format::Lrs),
        Some(1) if could_be_plain && first == 2 => ask("a contest's zero-sum matrix", Format::Contest),
        Some(matrices) if first == 2 || matrices == 2 => Some(read(text, matrices)),
        // Only with two columns could the rows of a plain table be those of a file that was cut short.
        None if first == 2 && (!could_be_plain || columns == 2) => Some(read(text, 2)),
        _ => None,
    }
}

/// Whether a `*` comment or an empty line sets the counts or the second matrix apart, as a plain table has no cause to.
fn is_set_apart(text: &str, height: usize) -> bool {
    let line_of = |index: usize| lines(text).nth(index).map_or(0, |line| line_at(text, offset_in(text, line)));
    let gap_before = |index: usize| line_of(index).saturating_sub(line_of(index - 1));
    // In a file with an empty line after every line, a gap says nothing.
    let usual = (1..height.min(4)).map(gap_before).min().unwrap_or(1);
    // On a single line, wider gaps do the same.
    let is_counts = |start: &str| start.split(' ').count() == 2;
    text.lines().any(|line| line.starts_with('*'))
        || height == 1 && lines(text).any(|line| line.split_once("  ").is_some_and(|(start, _)| is_counts(start)))
        || [1, height / 2 + 1].into_iter().any(|index| height > 2 && gap_before(index) > usual)
}

/// The words of a text, and the place of the last one taken.
struct Words<'a, I> {
    text: &'a str,
    rest: I,
    last: &'a str,
}

impl<'a, I: Iterator<Item = &'a str>> Words<'a, I> {
    fn locate(&self, cause: Error) -> Error {
        locate(self.text, offset_in(self.text, self.last), cause)
    }

    fn count(&mut self, things: &str) -> Result<usize> {
        self.last =
            self.rest.next().ok_or_else(|| self.locate(invalid!("the file ends before the count of {things}")))?;
        self.last.parse().map_err(|_| self.locate(invalid!("{} is not a count of {things}", quote(self.last))))
    }

    /// The last words, which are a list for each of some players. `promise` says what the format holds.
    fn payoffs(mut self, lists: usize, shape: &[usize], promise: Message) -> Result<Vec<Vec<Number>>> {
        let cells = Table::cells_in(shape).map_err(|cause| self.locate(cause))?;
        let mut payoffs = vec![Vec::new(); lists];
        for found in 0..lists * cells {
            let next = self.rest.next();
            self.last = next
                .ok_or_else(|| self.locate(invalid!("the file ends after {found} payoffs: ").and(promise.clone())))?;
            payoffs[found / cells].push(self.last.parse().map_err(|cause| self.locate(cause))?);
        }
        let Some(extra) = self.rest.next() else { return Ok(payoffs) };
        self.last = extra;
        Err(self.locate(invalid!("{} comes after the last payoff: ", quote(extra)).and(promise)))
    }
}

pub fn read(text: &str, matrices: usize) -> Result<Imported> {
    let if_plain = say!["; if this is a plain table, part its cells with commas or say ", INPUT_FORMAT.of("csv")];
    require!(!parameter::is_named(), parameter::unfit("a text that starts with its counts").and(if_plain));
    let mut words = Words { text, rest: words(text), last: &text[..0] };
    let shape = vec![words.count("rows")?, words.count("columns")?];
    let promise = say![
        format!("lrsnash's format has two tables of {} × {} payoffs after the counts", shape[0], shape[1]),
        if_plain
    ];
    let payoffs = words.payoffs(matrices, &shape, promise)?;
    Ok(Imported::new(Table::from_payoffs(shape, payoffs)?).noting(match matrices {
        1 => "the first two numbers count its rows and columns",
        _ => "in lrsnash's format",
    }))
}

/// Whether the first line counts the numbers on the second, as that of no table does.
pub fn is_gam(text: &str) -> bool {
    let mut lines = lines(text);
    let players = lines.next().and_then(|line| line.parse::<usize>().ok()).filter(|&players| players > 1);
    let counts = lines.next().unwrap_or_default().split_whitespace().map(str::parse::<usize>);
    let counts = counts.collect::<Result<Vec<_>, _>>().ok().filter(|counts| Some(counts.len()) == players);
    // A square matrix may stand below its size.
    counts.is_some_and(|counts| words(text).count() != 1 + counts.len() * counts.len())
}

/// The count of players, their counts of strategies, and each one's payoffs with the first strategy changing fastest.
pub fn read_gam(text: &str) -> Result<Imported> {
    let mut words = Words { text, rest: words(text), last: &text[..0] };
    let players = words.count("players")?;
    let shape = (0..players).map(|_| words.count("strategies")).collect::<Result<Vec<_>>>()?;
    let promise =
        "GameTracer's format has the count of players, their counts of strategies, and all the payoffs of each";
    let lists = words.payoffs(players, &shape, promise.into())?;
    let payoffs = lists.into_iter().flat_map(|own| nfg::by_player(own, &shape, 1)).collect();
    Ok(Imported::new(Table::from_payoffs(shape, payoffs)?).noting("in GameTracer's format"))
}
