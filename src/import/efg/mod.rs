//! Gambit's game trees, as Gambit and OpenSpiel write them.

mod numbering;
mod outcomes;
mod sets;

use super::gambit::Tokens;
use super::imported::Imported;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::Rules;
use crate::kernel::game::tree::{MAX_NODE_VISITS, Node, Tree};
use crate::kernel::limits::at_most;
use outcomes::Outcomes;
use sets::Sets;

pub fn read(text: &str, round_chance: bool) -> Result<Imported> {
    let mut tokens = Tokens::new(text);
    let header = tokens.header("EFG", 2)?;
    let _description = tokens.optional_string()?;
    let players = header.players.len();
    let (mut sets, mut outcomes) = (Sets::new(players, round_chance), Outcomes::new(players));

    let mut nodes = Vec::new();
    let mut awaited = 1_usize;
    while awaited > 0 {
        require!(
            !tokens.at_end(),
            tokens.locate(invalid!("the file ends early: the tree lacks at least {awaited} of its nodes"))
        );
        at_most((nodes.len() + 1) * players, MAX_NODE_VISITS, "nodes times players")?;
        let kind = tokens.keyword(&["t", "p", "c"], "a node, which starts with p, c or t")?;
        let label = tokens.string("the node's label in quotes")?;
        let (set, children) = match kind {
            0 => (0, 0),
            1 => {
                let player: usize = tokens.index("the player's number")?;
                require!(
                    (1..=players).contains(&player),
                    tokens.locate(invalid!("player {player} does not exist: the players are 1 to {players}"))
                );
                sets.read(&mut tokens, player, label)?
            }
            _ => sets.read(&mut tokens, 0, label)?,
        };
        nodes.push(Node(set, outcomes.read(&mut tokens, children == 0)?));
        awaited = awaited - 1 + children;
    }
    require!(tokens.at_end(), tokens.expected("the end of the file, as the tree is complete"));

    let (sets, chances) = sets.finish();
    let tree = Tree {
        title: header.title,
        players: header.players,
        chance_rounded: chances.any_rounded(),
        sets,
        outcomes: outcomes.finish(),
        nodes,
    };
    tree.validate().map(|()| chances.noted(Imported::new(tree)))
}
