//! The information set of a node: `number ["name" { "action" [probability] … }]`.

use std::borrow::Cow;
use std::collections::HashMap;

use super::numbering::Numbering;
use crate::import::chances::Chances;
use crate::import::gambit::Tokens;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::tree::InfoSet;

pub struct Sets<'a> {
    sets: Vec<InfoSet>,
    origins: Vec<Origin<'a>>,
    /// For chance, and then for each player.
    by_number: Vec<Numbering>,
    chances: Chances<'a>,
    actions: Vec<Cow<'a, str>>,
    chance_words: Vec<&'a str>,
}

/// What can name a set whose own name is empty or taken.
struct Origin<'a> {
    number: i128,
    /// The label of its node, while it has only one.
    node_label: Cow<'a, str>,
}

impl<'a> Sets<'a> {
    pub fn new(players: usize, round_chance: bool) -> Self {
        Self {
            sets: Vec::new(),
            origins: Vec::new(),
            by_number: vec![Numbering::default(); players + 1],
            chances: Chances::new(round_chance),
            actions: Vec::new(),
            chance_words: Vec::new(),
        }
    }

    /// Returns the set as a node holds it, and how many actions it has. Player 0 is chance.
    pub fn read(&mut self, tokens: &mut Tokens<'a>, player: usize, node_label: Cow<'a, str>) -> Result<(u32, usize)> {
        let place = tokens.mark();
        let number: i128 = tokens.index("the information set's number")?;
        let name = tokens.optional_string()?.unwrap_or_default();
        let described = tokens.eat(b'{');
        if described {
            self.read_actions(tokens, player == 0)?;
        }
        let located = |cause: Error| {
            let owner = if player == 0 { "chance".into() } else { format!("player {player}") };
            tokens.locate_at(place, cause.at(format_args!("information set {number} of {owner}")))
        };
        let set = match self.by_number[player].get(number) {
            Some(set) => {
                self.origins[set as usize - 1].node_label = Cow::default();
                if described {
                    self.confirm(set as usize - 1).map_err(located)?;
                }
                set
            }
            None => {
                require!(described, located(invalid!("it appears for the first time, without its actions")));
                let set = self.add(player, name.into_owned()).map_err(located)?;
                self.origins.push(Origin { number, node_label });
                self.by_number[player].insert(number, set);
                set
            }
        };
        Ok((set, self.sets[set as usize - 1].actions.len()))
    }

    fn read_actions(&mut self, tokens: &mut Tokens<'a>, with_chances: bool) -> Result<()> {
        self.actions.clear();
        self.chance_words.clear();
        while !tokens.eat(b'}') {
            self.actions.push(tokens.string("an action in quotes, or a }")?);
            if with_chances {
                self.chance_words.push(tokens.word("the action's probability")?);
            }
        }
        Ok(())
    }

    fn add(&mut self, player: usize, label: String) -> Result<u32> {
        require!(!self.actions.is_empty(), invalid!("there is no action"));
        let chances = if player == 0 { self.chances.read(&self.chance_words)? } else { Vec::new() };
        let actions = self.actions.drain(..).map(Cow::into_owned).collect();
        self.sets.push(InfoSet { player, label, actions, chances });
        Ok(self.sets.len() as u32)
    }

    /// Sees that the description which was just read agrees with the set's first.
    fn confirm(&mut self, set: usize) -> Result<()> {
        let InfoSet { player, actions, chances, .. } = &self.sets[set];
        let (here, first) = (self.actions.len(), actions.len());
        require!(here == first, invalid!("its actions differ between nodes: it has {here} here, but {first} before"));
        for (here, first) in self.actions.iter().zip(actions) {
            require!(
                here == first,
                invalid!("its actions differ between nodes: {} here is {} before", quote(here), quote(first))
            );
        }
        require!(
            *player > 0 || self.chances.read(&self.chance_words)? == *chances,
            invalid!("its probabilities differ between nodes")
        );
        Ok(())
    }

    /// Gives each set a label by which its player's others can be told from it, and found in the file.
    pub fn finish(mut self) -> (Vec<InfoSet>, Chances<'a>) {
        for (set, origin) in self.sets.iter_mut().zip(&self.origins) {
            if set.label.trim().is_empty() {
                set.label = origin.node_label.trim().into();
            }
        }
        let mut uses: HashMap<(usize, &str), usize> = HashMap::new();
        for set in self.sets.iter().filter(|set| !set.label.is_empty()) {
            *uses.entry((set.player, &set.label)).or_default() += 1;
        }
        let is_shared = |set: &InfoSet| !set.label.is_empty() && uses[&(set.player, set.label.as_str())] > 1;
        let shared: Vec<bool> = self.sets.iter().map(is_shared).collect();
        for ((set, Origin { number, .. }), shared) in self.sets.iter_mut().zip(&self.origins).zip(shared) {
            if set.label.is_empty() {
                set.label = format!("#{number}");
            } else if shared {
                set.label = format!("{} #{number}", set.label);
            }
        }
        (self.sets, self.chances)
    }
}
