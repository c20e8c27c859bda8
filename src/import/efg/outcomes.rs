//! The outcome at the end of a node: `id ["name" { payoff, … }]`.

use std::collections::HashMap;

use super::numbering::Numbering;
use crate::import::gambit::Tokens;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::number::Number;

/// OpenSpiel gives each leaf an outcome of its own, so those that are spelled alike are parsed and kept once.
pub struct Outcomes<'a> {
    players: usize,
    payoffs: Vec<Vec<Number>>,
    by_number: Numbering,
    by_spelling: HashMap<Vec<&'a str>, u32>,
    words: Vec<&'a str>,
    /// Whether outcome 0 has been seen with payoffs, and at a leaf without them.
    zero_pays: bool,
    zero_ends_play: bool,
}

impl<'a> Outcomes<'a> {
    pub fn new(players: usize) -> Self {
        let (by_number, by_spelling) = Default::default();
        Self {
            players,
            payoffs: Vec::new(),
            by_number,
            by_spelling,
            words: Vec::new(),
            zero_pays: false,
            zero_ends_play: false,
        }
    }

    /// Returns the outcome as a node holds it: counted from 1, with 0 for none.
    pub fn read(&mut self, tokens: &mut Tokens<'a>, is_leaf: bool) -> Result<u32> {
        let place = tokens.mark();
        let number: i128 = tokens.index("the outcome's number")?;
        let _name = tokens.optional_string()?;
        let described = tokens.next_is(b'{').then(|| self.read_payoffs(tokens)).transpose()?;
        let refuse = |cause| Err(tokens.locate_at(place, cause));
        match (number, self.by_number.get(number), described) {
            // Gambit's outcome 0 is none, but some programs count from 0 and give it payoffs.
            (0, _, own) => {
                self.zero_pays |= own.is_some();
                self.zero_ends_play |= own.is_none() && is_leaf;
                match self.zero_pays && self.zero_ends_play {
                    true => refuse(invalid!(
                        "outcome 0 has payoffs at one node and none at a leaf, where it could pay the same or nothing: \
                         give the one with payoffs another number"
                    )),
                    false => Ok(own.unwrap_or(0)),
                }
            }
            (_, None, None) => refuse(invalid!("outcome {number} appears for the first time, without its payoffs")),
            (_, Some(known), None) => Ok(known),
            (_, None, Some(new)) => {
                self.by_number.insert(number, new);
                Ok(new)
            }
            (_, Some(known), Some(again)) => {
                let payoffs = |outcome: u32| &self.payoffs[outcome as usize - 1];
                require!(
                    known == again || payoffs(known) == payoffs(again),
                    tokens.locate_at(place, invalid!("outcome {number} has other payoffs than where it first appears"))
                );
                Ok(known)
            }
        }
    }

    fn read_payoffs(&mut self, tokens: &mut Tokens<'a>) -> Result<u32> {
        let from_start = tokens.clone();
        tokens.open("the payoffs")?;
        self.words.clear();
        while self.words.len() <= self.players && !tokens.eat(b'}') {
            self.words.push(tokens.word("a payoff or a }")?);
        }
        if let Some(&known) = self.by_spelling.get(&self.words) {
            return Ok(known);
        }
        let mut payoffs = Vec::with_capacity(self.players);
        // This cursor goes on, as it has counted what the numbers expand to.
        *tokens = from_start;
        tokens.payoffs(self.players, &mut payoffs)?;
        self.payoffs.push(payoffs);
        let outcome = self.payoffs.len() as u32;
        self.by_spelling.insert(self.words.clone(), outcome);
        Ok(outcome)
    }

    pub fn finish(self) -> Vec<Vec<Number>> {
        self.payoffs
    }
}
