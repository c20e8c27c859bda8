//! Finds the information sets that a state of OpenSpiel stands for, and the ids of their actions.
//!
//! Of a tree that it loaded from an .efg file, OpenSpiel calls a state `PLAYER-PLAYER-NUMBER-NAME`. Any other state
//! must be the name of an information set, or one that the auditor was given.

use std::collections::HashMap;

use crate::audit::space::StrategySpace;
use crate::audit::spaces::InformationState;
use crate::kernel::error::{Result, invalid, quote};

/// A player, and the position of one of her mixes.
pub type Seat = (usize, usize);

#[derive(Default)]
struct Index {
    exact: HashMap<String, Vec<Seat>>,
    /// Printing loses some of a state's spaces and line breaks.
    loose: HashMap<String, Vec<Seat>>,
}

fn loosely(key: &str) -> String {
    key.split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Index {
    fn add(&mut self, key: &str, seat: Seat) {
        for seats in [self.exact.entry(key.into()).or_default(), self.loose.entry(loosely(key)).or_default()] {
            if seats.last() != Some(&seat) {
                seats.push(seat);
            }
        }
    }

    /// Also under the name that the state has once OpenSpiel has made a simultaneous game turn-based, and back.
    fn add_state(&mut self, key: &str, seat: Seat) {
        let turn = format!("Current player: {}\n", seat.0);
        let bare = key.strip_prefix(&turn).unwrap_or(key);
        self.add(bare, seat);
        self.add(&[&turn, bare].concat(), seat);
    }

    fn get(&self, key: &str) -> Option<&[Seat]> {
        self.exact.get(key).or_else(|| self.loose.get(&loosely(key))).map(Vec::as_slice)
    }
}

pub struct States<'a> {
    space: &'a StrategySpace<'a>,
    /// For each player and each of her mixes, or else empty.
    known: &'a [Vec<InformationState>],
    keys: Index,
    labels: Index,
}

impl<'a> States<'a> {
    pub fn of(space: &'a StrategySpace<'a>, known: &'a [Vec<InformationState>]) -> Self {
        let (mut keys, mut labels) = (Index::default(), Index::default());
        for (player, own) in known.iter().enumerate() {
            for (position, state) in own.iter().enumerate() {
                state.keys.iter().for_each(|key| keys.add_state(key, (player, position)));
            }
        }
        for player in (0..space.mixes.len()).filter(|_| space.tree().is_some()) {
            let own = space.set_labels(player);
            own.iter().enumerate().for_each(|(position, label)| labels.add_state(label, (player, position)));
            // The reader numbers a set whose name is empty. If a player has just one, the empty state names it.
            let is_number = |label: &str| label.strip_prefix('#').is_some_and(|rest| rest.parse::<u64>().is_ok());
            if let [position] = (0..own.len()).filter(|&it| is_number(&own[it])).collect::<Vec<_>>()[..] {
                labels.add_state("", (player, position));
            }
        }
        Self { space, known, keys, labels }
    }

    /// The sets, and whether the state is named as OpenSpiel names those of an .efg file.
    pub fn find(&self, state: &str) -> Result<(Vec<Seat>, bool)> {
        if let Some(seats) = self.keys.get(state).or_else(|| self.labels.get(state)) {
            return Ok((seats.to_vec(), false));
        }
        self.in_file(state).map(|seat| (vec![seat], true)).ok_or_else(|| {
            let advice = match self.known {
                [] => "each information set must have its state for a name, which export_gambit leaves out",
                _ => "is the policy one of another game?",
            };
            invalid!("{} names no player and no information set: {advice}", quote(state))
        })
    }

    fn in_file(&self, state: &str) -> Option<Seat> {
        let [player, _, number, name] = state.splitn(4, '-').collect::<Vec<_>>()[..] else { return None };
        let player: usize = player.trim().parse().ok()?;
        // The reader adds the number to a name that is empty or shared.
        let own = |label: &str| self.labels.get(label)?.iter().copied().find(|seat| seat.0 == player);
        own(&format!("{} #{number}", name.trim())).or_else(|| own(name))
    }

    /// The ids of a set's actions, if the auditor was given them or each label ends in one.
    pub fn ids(&self, (player, position): Seat) -> Option<Vec<u64>> {
        if let Some(own) = self.known.get(player) {
            return Some(own[position].ids.clone());
        }
        let labels = &self.space.tree()?.sets[self.space.mixes[player][position].set].actions;
        labels.iter().map(|label| name_and_id(label).1).collect()
    }
}

/// The parts of a label such as `Bet (id 1)`.
pub fn name_and_id(label: &str) -> (&str, Option<u64>) {
    let parts = || {
        let (name, id) = label.strip_suffix(')')?.rsplit_once(" (id ")?;
        Some((name, Some(id.parse().ok()?)))
    };
    parts().unwrap_or((label, None))
}
