//! Readers of what solvers print. A malformed claim is kept as an error in its place, and reading goes on.

mod gambit;
mod gambit_detail;
mod information_states;
mod lrsnash;
mod names;
mod openspiel;
mod printed;
mod printout;
mod statement;
mod strategies;

use std::borrow::Cow;

pub use statement::{Statement, Written};

use super::spaces::Spaces;
use crate::import::source::bound_exponents;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::limits::{MAX_FILE_BYTES, at_most};
use printout::{Printout, lines};

pub fn read<'a>(text: &str, spaces: &'a Spaces<'a>) -> Result<Printout<'a>> {
    at_most(text.len(), MAX_FILE_BYTES, "bytes of claims")?;
    let text = &*without_colours(text.strip_prefix('\u{feff}').unwrap_or(text));
    bound_exponents(text)?;
    let mut printout = Printout::new(spaces);
    match lines(text).next().is_some_and(|(_, line)| line.starts_with(['{', '[', '('])) {
        _ if openspiel::printed(text) => openspiel::read(text, &mut printout)?,
        true => printed::read(text, &mut printout)?,
        false if gambit_detail::printed(text) => gambit_detail::read(text, &mut printout)?,
        false if gambit::printed(text) => gambit::read(text, &mut printout)?,
        false if lrsnash::printed(text) => lrsnash::read(text, &mut printout)?,
        false if lines(text).any(|(_, line)| printed::start_in(line).is_some()) => {
            printed::read(text, &mut printout)?;
            // Brackets among other text, none of which holds a profile, are some other kind of file.
            if !printout.skipped_lines.is_empty() && printout.claims.iter().all(|(_, claim)| claim.is_err()) {
                printout.claims.clear();
            }
        }
        false => {}
    }
    require!(
        !printout.claims.is_empty(),
        invalid!(
            "there is no claim: give Gambit's lines such as NE,1/2,1/2,1,0, names such as (Up, Left), JSON, or what \
             lrsnash, Nashpy or OpenSpiel prints"
        )
    );
    Ok(printout)
}

/// Output that was saved from a terminal or a notebook may hold its codes for colours.
fn without_colours(text: &str) -> Cow<'_, str> {
    let Some((first, rest)) = text.split_once('\u{1b}') else { return text.into() };
    let mut plain = String::from(first);
    for part in rest.split('\u{1b}') {
        let code =
            part.strip_prefix('[').map(|code| code.trim_start_matches(|it: char| it.is_ascii_digit() || it == ';'));
        match code.and_then(|end| end.strip_prefix(['m', 'K'])) {
            Some(after) => plain.push_str(after),
            None => plain.extend(["\u{1b}", part]),
        }
    }
    plain.into()
}
