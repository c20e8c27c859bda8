//! Gambit's strategic games: strategies by count or by name, then payoffs or outcomes.

use super::gambit::Tokens;
use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::Rules;
use crate::kernel::game::table::Table;
use crate::kernel::number::Number;

pub fn read(text: &str) -> Result<Table> {
    let mut tokens = Tokens::new(text);
    let header = tokens.header("NFG", 1)?;
    let (shape, labels) = strategies(&mut tokens)?;
    let (lists, players) = (shape.len(), header.players.len());
    require!(lists == players, tokens.locate(invalid!("there are strategies for {lists} players, not {players}")));
    let cells = Table::cells_in(&shape).map_err(|cause| tokens.locate(cause))?;
    tokens.optional_string()?;
    let listed = match tokens.eat(b'{') {
        true => by_outcomes(&mut tokens, players, cells)?,
        false => by_payoffs(&mut tokens, players * cells)?,
    };
    require!(tokens.at_end(), tokens.expected(&format!("the end of the file after {cells} cells")));
    let payoffs = by_player(listed, &shape, players);
    let table = Table { title: header.title, players: header.players, labels, shape, payoffs };
    table.validate().map(|()| table)
}

/// `{ 2 3 }` or `{ { "a" "b" } { "x" "y" "z" } }`
fn strategies(tokens: &mut Tokens) -> Result<(Vec<usize>, Vec<Vec<String>>)> {
    tokens.open("the strategies")?;
    let (mut shape, mut labels) = (Vec::new(), Vec::new());
    let named = tokens.next_is(b'{');
    while !tokens.eat(b'}') {
        if named {
            let names = tokens.strings("a strategy's name in quotes")?;
            shape.push(names.len());
            labels.push(names);
        } else {
            shape.push(tokens.index("a count of strategies")?);
        }
    }
    Ok((shape, labels))
}

fn by_payoffs(tokens: &mut Tokens, count: usize) -> Result<Vec<Number>> {
    let mut payoffs = Vec::with_capacity(count.min(tokens.bytes_left()));
    for found in 0..count {
        require!(!tokens.at_end(), tokens.locate(invalid!("the file ends after {found} of its {count} payoffs")));
        payoffs.push(tokens.number("a payoff")?);
    }
    Ok(payoffs)
}

fn by_outcomes(tokens: &mut Tokens, players: usize, cells: usize) -> Result<Vec<Number>> {
    // Outcome 0 pays nobody.
    let mut outcomes = vec![Number::ZERO; players];
    while !tokens.eat(b'}') {
        tokens.open("an outcome")?;
        tokens.string("the outcome's name in quotes")?;
        tokens.payoffs_until_brace(players, &mut outcomes)?;
    }
    let last = outcomes.len() / players - 1;
    let mut payoffs = Vec::new();
    for found in 0..cells {
        require!(!tokens.at_end(), tokens.locate(invalid!("the file ends after {found} of its {cells} cells")));
        let outcome: usize = tokens.index("the number of an outcome")?;
        require!(outcome <= last, tokens.locate(invalid!("there is no outcome {outcome}: the file lists {last}")));
        payoffs.extend_from_slice(&outcomes[outcome * players..][..players]);
    }
    Ok(payoffs)
}

/// Deals out the payoffs of so many players. In the file the first strategy changes fastest; in a [`Table`], the last.
pub fn by_player(mut listed: Vec<Number>, shape: &[usize], players: usize) -> Vec<Vec<Number>> {
    let mut starts = vec![0];
    let mut stride = players;
    for &count in shape {
        starts = starts.iter().flat_map(|start| (0..count).map(move |strategy| start + strategy * stride)).collect();
        stride *= count;
    }
    let mut take = |at: usize| std::mem::replace(&mut listed[at], Number::ZERO);
    (0..players).map(|player| starts.iter().map(|start| take(start + player)).collect()).collect()
}
