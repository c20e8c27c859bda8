//! The output of lrsnash: blocks of lines `2 y… payoff1`, each closed by a line `1 x… payoff2`.

use super::{Printout, Statement, Written, check_length, lines, probabilities};
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::number::Number;

/// One player's probabilities, and what the other player gets.
type Half = Result<(Vec<Written>, Number)>;

pub fn printed(text: &str) -> bool {
    lines(text).any(|(_, line)| line.split_whitespace().next() == Some("2"))
}

pub fn read(text: &str, printout: &mut Printout) -> Result<()> {
    let (lengths, players) = (printout.lengths, printout.lengths.len());
    require!(
        players == 2,
        invalid!("this is the output of lrsnash, which is for 2 players, but the game has {players}")
    );
    let mut block: Vec<(usize, Half)> = Vec::new();
    for (number, line) in lines(text).filter(|(_, line)| !line.starts_with('*')) {
        match &line.split_whitespace().collect::<Vec<_>>()[..] {
            ["2", words @ ..] => block.push((number, half(words, 1, lengths))),
            ["1", ..] if block.is_empty() => {
                printout.push(number, Err(invalid!("no line of player 2 comes before this one of player 1")))?;
            }
            ["1", words @ ..] => {
                let first = half(words, 0, lengths).map_err(|cause| cause.at(format_args!("line {number}")));
                for (number, second) in block.drain(..) {
                    printout.push(number, join(first.clone(), second))?;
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

fn half(words: &[&str], player: usize, lengths: &[usize]) -> Half {
    let (payoff, chances) = words.split_last().unwrap_or((&"", &[]));
    check_length(chances.len(), player, lengths)?;
    Ok((probabilities(chances)?, payoff.parse::<Number>().map_err(|cause| cause.at("the payoff"))?))
}

fn join(first: Half, second: Half) -> Result<Statement> {
    let ((columns, first_gets), (rows, second_gets)) = (second?, first?);
    Ok(Statement { chances: [rows, columns].concat(), payoffs: vec![(0, first_gets), (1, second_gets)] })
}
