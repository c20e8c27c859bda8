//! The output of lrsnash: blocks of lines `2 y… payoff1`, each closed by a line `1 x… payoff2`.

use super::printout::{Printout, lines};
use super::statement::{Statement, Written, probabilities};
use crate::audit::spaces::Spaces;
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::message::Place;
use crate::kernel::number::Number;

/// One player's probabilities, and what the other player gets.
type Half = Result<(Vec<Written>, Number)>;

pub fn printed(text: &str) -> bool {
    lines(text).any(|(_, line)| words(line).first() == Some(&"2"))
}

/// Under `-v`, the value of an objective comes before each strategy.
fn words(line: &str) -> Vec<&str> {
    let objective = ["p1's obj value:", "p2's obj value:"].into_iter().find_map(|start| line.strip_prefix(start));
    objective.unwrap_or(line).split_whitespace().skip(usize::from(objective.is_some())).collect()
}

/// Its comments, and what it says of its progress under `-v`.
fn is_remark(line: &str) -> bool {
    ["*", "Number of pivots", "p2: linearities"].iter().any(|start| line.starts_with(start)) || words(line).is_empty()
}

pub fn read(text: &str, printout: &mut Printout) -> Result<()> {
    let (spaces, players) = (printout.spaces, printout.spaces.players());
    require!(
        players == 2,
        invalid!("this is the output of lrsnash, which is for 2 players, but the game has {players}")
    );
    let mut block: Vec<(usize, Half)> = Vec::new();
    for (number, line) in lines(text).filter(|(_, line)| !is_remark(line)) {
        match &words(line)[..] {
            ["2", words @ ..] => block.push((number, half(words, 1, spaces))),
            // Under `-v` it prints every vertex of player 1, with or without an equilibrium.
            ["1", ..] if block.is_empty() && line.starts_with("p2's") => {}
            ["1", ..] if block.is_empty() => {
                printout.push(number, Err(invalid!("no line of player 2 comes before this one of player 1")))?;
            }
            ["1", words @ ..] => {
                let first = half(words, 0, spaces).map_err(|cause| cause.on(Place::line(number)));
                for (number, second) in block.drain(..) {
                    printout.push(number, join(first.clone(), second, spaces))?;
                }
            }
            _ if block.is_empty() && printout.claims.is_empty() => printout.skipped_lines.push(number),
            _ => {
                // It may have closed a block, whose lines the next block must not take for its own.
                abandon(&mut block, printout)?;
                printout.push(number, Err(invalid!("{} starts with neither 1 nor 2", quote(line))))?;
            }
        }
    }
    abandon(&mut block, printout)
}

fn abandon(block: &mut Vec<(usize, Half)>, printout: &mut Printout) -> Result<()> {
    let unclosed = || Err(invalid!("no line of player 1 closes this block"));
    block.drain(..).try_for_each(|(number, _)| printout.push(number, unclosed()))
}

fn half(words: &[&str], player: usize, spaces: &Spaces) -> Half {
    let (payoff, chances) = words.split_last().unwrap_or((&"", &[]));
    spaces.require_length(player, chances.len())?;
    Ok((probabilities(chances)?, payoff.parse::<Number>().map_err(|cause| cause.at("the payoff"))?))
}

fn join(first: Half, second: Half, spaces: &Spaces) -> Result<Statement> {
    let ((columns, first_gets), (rows, second_gets)) = (second?, first?);
    let over = spaces.fit_lists(&[rows.len(), columns.len()])?;
    Ok(Statement { chances: [rows, columns].concat(), payoffs: vec![(0, first_gets), (1, second_gets)], over })
}
