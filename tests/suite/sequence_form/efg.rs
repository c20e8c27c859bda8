//! Writes zero-sum trees of two players in Gambit's format, a node at a time in preorder.

use std::collections::HashMap;
use std::fmt::{Display, Write};

use equiproof::{Game, ReadOptions, read_game};

pub struct Efg {
    text: String,
    sets: [HashMap<String, usize>; 2],
    nodes: usize,
}

impl Efg {
    pub fn new() -> Self {
        Self { text: "EFG 2 R \"\" { \"\" \"\" }\n".into(), sets: Default::default(), nodes: 0 }
    }

    pub fn chance(&mut self, chances: impl IntoIterator<Item = impl Display>) {
        self.nodes += 1;
        let actions: String = chances.into_iter().map(|chance| format!("\"\" {chance} ")).collect();
        writeln!(self.text, "c \"\" {} \"\" {{ {actions}}} 0", self.nodes).unwrap();
    }

    pub fn fair_chance(&mut self, actions: usize) {
        self.chance(vec![format!("1/{actions}"); actions]);
    }

    /// A move of player 0 or 1, who knows only what `seen` says.
    pub fn choice(&mut self, player: usize, seen: String, actions: usize) {
        let next = self.sets[player].len() + 1;
        let set = *self.sets[player].entry(seen).or_insert(next);
        writeln!(self.text, "p \"\" {} {set} \"\" {{ {}}} 0", player + 1, "\"\" ".repeat(actions)).unwrap();
    }

    /// A leaf at which the second player pays the first.
    pub fn leaf(&mut self, payoff: impl Display) {
        self.nodes += 1;
        let payoff = payoff.to_string();
        let loss = payoff.strip_prefix('-').map_or_else(|| format!("-{payoff}"), str::to_owned);
        writeln!(self.text, "t \"\" {} \"\" {{ {payoff} {loss} }}", self.nodes).unwrap();
    }

    pub fn game(&self) -> Game {
        read_game(&self.text, &ReadOptions::default()).unwrap()
    }
}
