//! Claims in JSON or as Python prints them: a profile, an object with its `strategies`, or a list of either.

use super::printout::{Printout, lines};
use super::statement::Statement;
use super::{names, strategies};
use crate::audit::spaces::Spaces;
use crate::import::literal::{Literal, Parser, opens};
use crate::import::source::{line_at, locate, offset_in};
use crate::kernel::error::{Result, invalid, quote, require};

const PROFILE: [&str; 4] = ["strategies", "profile", "equilibrium", "policy"];
/// The items of a list that are looked at, to tell a list of claims from one claim.
const MOST_SAMPLED: usize = 100;

/// The line from its first value on, which may follow a caption such as `Out[3]:` or `eq =`.
pub fn start_in(line: &str) -> Option<&str> {
    let after_caption = || line.split_once([':', '=']).map(|(_, rest)| rest.trim_start());
    Some(line).filter(|line| opens(line)).or_else(|| after_caption().filter(|rest| opens(rest)))
}

pub fn read(text: &str, printout: &mut Printout) -> Result<()> {
    let (mut done, mut after_fault, mut any_whole, mut first_fault) = (0, false, false, None);
    for (number, line) in lines(text) {
        let offset = offset_in(text, line);
        // Indented lines below a broken value are taken to belong to it.
        if offset < done || (after_fault && (text[..offset].ends_with([' ', '\t']) || !opens(line))) {
            continue;
        }
        let Some(start) = start_in(line).filter(|_| !line.starts_with(">>>")).map(|it| offset_in(text, it)) else {
            match printout.claims.is_empty() || line.starts_with(">>>") {
                true => printout.skipped_lines.push(number),
                false => printout.push(number, Err(invalid!("{} is not a list of strategies", quote(line))))?,
            }
            continue;
        };
        let mut parser = Parser::of_output(&text[start..]);
        let document = parser.document();
        let end = offset_in(text, parser.rest);
        after_fault = document.is_err();
        match document {
            Ok(document) => {
                (done, any_whole) = (end, true);
                push_claims(&document, &text[start..], number, printout)?;
            }
            Err(cause) => {
                first_fault.get_or_insert_with(|| locate(text, end, cause.clone()));
                printout.push(number, Err(cause))?;
            }
        }
    }
    first_fault.filter(|_| !any_whole).map_or(Ok(()), Err)
}

/// The document starts `text`, on that line.
fn push_claims(document: &Literal, text: &str, mut line: usize, printout: &mut Printout) -> Result<()> {
    let spaces = printout.spaces;
    let listed = match document.items() {
        Some(items) => Some(items)
            .filter(|items| items.is_empty() || items.iter().take(MOST_SAMPLED).any(|it| is_claim(it, items, spaces))),
        None => document.field(&["equilibria", "claims"]).and_then(Literal::items),
    };
    let mut counted = 0;
    for claim in listed.unwrap_or(std::slice::from_ref(document)) {
        let offset = claim.source().map_or(counted, |source| offset_in(text, source));
        (line, counted) = (line + line_at(&text[counted..], offset - counted) - 1, offset);
        printout.push(line, statement(claim, document.field(&["labels"]), spaces))?;
    }
    Ok(())
}

/// Whether an item of the outermost list is a whole profile, and not one player's strategy.
fn is_claim(item: &Literal, all: &[Literal], spaces: &Spaces) -> bool {
    let is_whole = || strategies::profile(item, spaces).is_ok();
    let are_strategies = || strategies::by_player(all.iter(), spaces).is_ok();
    match item.items() {
        _ if item.word().is_some() => false,
        None if item.field(&PROFILE).is_some() => true,
        Some(inner) if inner.iter().any(|it| it.word().is_none()) => !are_strategies(),
        _ => is_whole() && !are_strategies(),
    }
}

fn statement(claim: &Literal, outer_labels: Option<&Literal>, spaces: &Spaces) -> Result<Statement> {
    let Some(profile) = claim.field(&PROFILE) else {
        let is_answer = ["kind", "verified", "labels", "success"].iter().any(|name| claim.field(&[name]).is_some());
        require!(!is_answer, invalid!("it has no \"strategies\""));
        return labelled(strategies::profile(claim, spaces)?, claim, outer_labels, spaces);
    };
    for name in PROFILE.iter().chain(&["labels", "payoffs", "value"]) {
        let uses = claim.pairs().into_iter().flatten().filter(|(key, _)| key.word() == Some(name)).count();
        require!(uses <= 1, invalid!("it has \"{name}\" twice"));
    }
    let statement =
        labelled(strategies::profile(profile, spaces)?, profile, claim.field(&["labels"]).or(outer_labels), spaces)?;
    let not_listed = || invalid!("\"payoffs\" must be a list");
    let payoffs = claim.field(&["payoffs"]).map(|list| list.items().ok_or_else(not_listed)).transpose()?;
    if let Some(found) = payoffs.map(<[_]>::len) {
        let players = spaces.players();
        require!(found == players, invalid!("it states {found} payoffs for {players} players"));
    }
    let stated = payoffs.into_iter().flatten().enumerate().chain(claim.field(&["value"]).map(|value| (0, value)));
    let mut payoffs = stated.map(|(player, it)| Ok((player, it.spelling()?.parse()?))).collect::<Result<Vec<_>>>()?;
    payoffs.sort();
    payoffs.dedup();
    Ok(Statement { payoffs, ..statement })
}

/// `labels` name the entries of lists of numbers. A profile that names its own entries needs none.
fn labelled(statement: Statement, profile: &Literal, labels: Option<&Literal>, spaces: &Spaces) -> Result<Statement> {
    let Some(labels) = labels.filter(|_| !strategies::has_names(profile, spaces)) else { return Ok(statement) };
    let lists = labels.items().and_then(|lists| lists.iter().map(strategies::words).collect::<Option<Vec<_>>>());
    let lists = lists.ok_or_else(|| invalid!("\"labels\" must hold a list of names for each player"))?;
    names::reorder(statement, &lists, spaces).map_err(|cause| cause.at("its labels"))
}
