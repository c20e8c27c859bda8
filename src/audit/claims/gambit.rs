//! Gambit's `NE,1/2,1/2,1,0`, also as a spreadsheet saves it again.

use super::printout::{Printout, lines};
use super::statement::{Statement, probabilities};
use crate::kernel::error::{Result, invalid, quote};
use crate::kernel::number::Number;

pub fn printed(text: &str) -> bool {
    lines(text).any(|(_, line)| is_claim(&fields(line)))
}

pub fn read(text: &str, printout: &mut Printout) -> Result<()> {
    let spaces = printout.spaces;
    let total: usize = spaces.own.lengths.iter().sum();
    for (number, line) in lines(text) {
        let fields = fields(line);
        let numbers = fields.iter().filter(|field| field.parse::<Number>().is_ok()).count();
        let is_banner = printout.claims.is_empty() && (numbers == 0 || numbers < total.min(3));
        // gambit-logit and others trace their way to a claim, with a parameter before each profile.
        let is_trace = numbers == fields.len() && spaces.total_fits(numbers.saturating_sub(1)).is_some();
        match &fields[..] {
            [] => {}
            [_, words @ ..] if is_claim(&fields) => {
                let over = spaces.fit_total(words.len());
                printout.push(number, over.and_then(|over| Ok(Statement::of(probabilities(words)?, over))))?;
            }
            [tag, ..] if is_banner || is_trace || is_step(tag) => printout.skipped_lines.push(number),
            _ => printout.push(number, Err(invalid!("{} does not start with NE", quote(line))))?,
        }
    }
    Ok(())
}

/// gambit-enummixed -c lists the equilibria again, as the corners of convex sets.
fn is_claim(fields: &[String]) -> bool {
    fields.first().is_some_and(|tag| tag.eq_ignore_ascii_case("NE") || is_numbered(tag, "convex-"))
}

/// The tags under which the verbose tools print what they try, and claim nothing.
fn is_step(tag: &str) -> bool {
    ["start", "end", "pert", "prior", "candidate", "singular", "budget-exceeded"].contains(&tag)
        || is_numbered(tag, "iter-")
}

fn is_numbered(tag: &str, prefix: &str) -> bool {
    tag.strip_prefix(prefix).is_some_and(|number| number.parse::<u64>().is_ok())
}

/// The cells of a line, but for empty ones at its ends. The first separator in it is the only one.
fn fields(line: &str) -> Vec<String> {
    let cells: Vec<&str> = match line.chars().find(|letter| matches!(letter, ',' | ';' | '\t' | '|')) {
        Some(separator) => line.split(separator).map(|cell| cell.trim().trim_matches('"').trim()).collect(),
        None => line.split_whitespace().collect(),
    };
    let end = cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    // A comma that is left in a cell is not the separator, so it is a decimal mark.
    cells[..end].iter().skip_while(|cell| cell.is_empty()).map(|cell| cell.replace(',', ".")).collect()
}
