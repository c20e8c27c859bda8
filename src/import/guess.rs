//! Which reader a text needs, where its file's name does not say or may be wrong.

use super::{Format, Imported, ReadOptions, csv, foreign, latex, literal, lrs, wrapping};
use crate::kernel::error::{Error, Result};

/// The format that the text's first words name beyond doubt.
fn declared(text: &str) -> Option<Format> {
    if super::drn::is_model(text) {
        return Some(Format::Drn);
    }
    let mut words = text.split_whitespace();
    match (words.next()?.to_ascii_uppercase().as_str(), words.next().is_some_and(|it| it.parse::<u8>().is_ok())) {
        ("NFG", true) => Some(Format::Nfg),
        ("EFG", true) => Some(Format::Efg),
        _ => text
            .trim_start()
            .strip_prefix('{')
            .filter(|rest| rest.trim_start().starts_with(['"', '\'', '}']))
            .map(|_| Format::Json),
    }
}

/// The text inside a workbook or a fence, if it has one. A table's own reader takes the title above a fence.
pub fn unwrapped(text: &str, format: Option<Format>) -> Result<Option<String>> {
    if wrapping::is_workbook(text) {
        return wrapping::in_workbook(text).map(Some);
    }
    let may_have_prose = matches!(format, None | Some(Format::Json | Format::Literal)) && declared(text).is_none();
    let inside = (may_have_prose || text.trim_start().starts_with("```")).then(|| wrapping::fenced(text)).flatten();
    Ok(inside.filter(|inside| declared(inside).is_some() || csv::read(text, csv::Hints::default()).is_err()))
}

/// The format of the text, given the one that was named. Spreadsheets' and Gambit's files are often misnamed.
pub fn format(text: &str, named: Option<Format>) -> Format {
    match (named, declared(text)) {
        (None, None) if super::rules::reading::defines_game(text) => Format::Rules,
        (None | Some(Format::Csv | Format::Contest | Format::Nfg | Format::Efg), Some(declared)) => declared,
        (Some(Format::Json), _) if text.trim_start().starts_with('[') && !text.contains('{') => Format::Literal,
        (None, None) if text.trim_start().starts_with('{') && !literal::is_literal(text) => Format::Json,
        (named, _) => named.unwrap_or(Format::Csv),
    }
}

/// Reads a table in whichever way it is written. The brackets of a literal never make a table, so that is tried first.
pub fn read_table(text: &str, options: &ReadOptions) -> Result<Imported> {
    if latex::is_table(text) {
        return latex::read(text, options.table);
    }
    if let Some(kind) = foreign::kind_of_text(text, false) {
        return Err(foreign::unread(kind.name));
    }
    let counted = match options.format {
        None => lrs::read_if_counted(text),
        Some(Format::Contest) => lrs::read_contest(text),
        _ => None,
    };
    counted.unwrap_or_else(|| match csv::read(text, options.table) {
        // An error that names a flag is about a table, however little the text looks like one.
        Err(Error::Invalid(cause)) => {
            match foreign::kind_of_text(text, options.format.is_none() && !names_a_flag(&cause)) {
                Some(kind) if kind.is_sure || !literal::is_literal(text) => Err(foreign::unread(kind.name)),
                _ if literal::is_literal(text) => literal::read(text, options.table),
                _ => Err(Error::Invalid(cause)),
            }
        }
        outcome => outcome,
    })
}

fn names_a_flag(message: &str) -> bool {
    ["--cells", "--labels", "--layout"].iter().any(|flag| message.contains(flag))
}
