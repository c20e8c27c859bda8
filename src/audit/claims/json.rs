//! Claims in JSON: a profile, an object with its `strategies`, a list of either, or one of these on each line.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Printout, Statement, Written, check_lengths, lines, probabilities};
use crate::import::json::{parse, spelling};
use crate::import::source::{line_at, offset_in};
use crate::kernel::error::{Result, invalid, require};

/// Our own answers are such objects. Their other fields are not looked at.
#[derive(Deserialize)]
struct Fields<'a> {
    #[serde(borrow, alias = "profile")]
    strategies: Option<&'a RawValue>,
    #[serde(borrow)]
    payoffs: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    value: Option<&'a RawValue>,
    #[serde(borrow, alias = "claims")]
    equilibria: Option<Vec<&'a RawValue>>,
}

pub fn read(text: &str, printout: &mut Printout) -> Result<()> {
    let is_whole = |line: &str| line.starts_with(['{', '[']) && parse::<&RawValue>(line).is_ok();
    let starts = || lines(text).map(|(_, line)| (offset_in(text, line), line.len()));
    let (start, end) = (starts().next().map_or(0, |(at, _)| at), starts().last().map_or(0, |(at, length)| at + length));
    let documents: Vec<&str> = match parse::<&RawValue>(&text[start..end]) {
        Ok(document) => vec![document.get()],
        Err(_) if text.lines().any(is_whole) => lines(text).map(|(_, line)| line).collect(),
        Err(cause) => return Err(cause),
    };
    let (mut line, mut counted) = (1, 0);
    for document in documents {
        for claim in claims_in(document, printout) {
            let offset = offset_in(text, claim);
            (line, counted) = (line + line_at(&text[counted..], offset - counted) - 1, offset);
            printout.push(line, statement(claim, printout))?;
        }
    }
    Ok(())
}

/// The items of a list. Anything else has none.
fn items(json: &str) -> Option<Vec<&RawValue>> {
    json.starts_with('[').then(|| parse(json).ok())?
}

/// The claims that the document lists, or else the document itself.
fn claims_in<'a>(document: &'a str, printout: &Printout) -> Vec<&'a str> {
    let is_claim = |item: &&RawValue| match items(item.get()) {
        // A list of numbers is one player's strategy, unless it is as long as all of them together.
        Some(inner) if !inner.iter().any(|it| it.get().starts_with('[')) => {
            inner.len() == printout.total_length() && !printout.lengths.contains(&inner.len())
        }
        Some(_) => true,
        None => item.get().starts_with('{'),
    };
    let listed = match items(document) {
        Some(items) => (items.is_empty() || items.iter().any(is_claim)).then_some(items),
        None => parse::<Fields>(document).ok().and_then(|fields| fields.equilibria),
    };
    listed.map_or_else(|| vec![document], |claims| claims.into_iter().map(RawValue::get).collect())
}

fn statement(claim: &str, printout: &Printout) -> Result<Statement> {
    if !claim.starts_with('{') {
        return Ok(Statement { chances: profile(claim, printout)?, payoffs: Vec::new() });
    }
    let Fields { strategies, payoffs, value, .. } = parse(claim)?;
    let chances = profile(strategies.ok_or_else(|| invalid!("it has no \"strategies\""))?.get(), printout)?;
    let players = printout.lengths.len();
    if let Some(found) = payoffs.as_ref().map(Vec::len) {
        require!(found == players, invalid!("it states {found} payoffs for {players} players"));
    }
    let stated = payoffs.into_iter().flatten().enumerate().chain(value.map(|value| (0, value)));
    let mut payoffs = stated.map(|(player, raw)| Ok((player, spelling(raw)?.parse()?))).collect::<Result<Vec<_>>>()?;
    payoffs.sort();
    payoffs.dedup();
    Ok(Statement { chances, payoffs })
}

/// A list for each player, or all the probabilities in one.
fn profile(json: &str, printout: &Printout) -> Result<Vec<Written>> {
    let outer = items(json).ok_or_else(|| invalid!("a profile is a list of probabilities for each player"))?;
    match outer.iter().map(|item| items(item.get())).collect::<Option<Vec<_>>>() {
        Some(lists) => check_lengths(&lists, printout.lengths).and_then(|()| probabilities(&words(&lists.concat())?)),
        None => printout.flat(&words(&outer)?),
    }
}

fn words<'a>(list: &[&'a RawValue]) -> Result<Vec<Cow<'a, str>>> {
    list.iter().map(|raw| spelling(raw)).collect()
}
