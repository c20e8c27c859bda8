//! The tables that Gambit's tools print under `-D`: one for each player, with a row for each strategy or action.

use super::printout::{Printout, lines};
use super::statement::{Statement, Written};
use crate::audit::spaces::{Over, Spaces};
use crate::kernel::error::{Result, invalid};
use crate::kernel::number::Number;

/// One player's table: the line of its heading, whether its rows are actions, and the words of each row.
struct Block<'a> {
    line: usize,
    is_behavior: bool,
    rows: Vec<Vec<&'a str>>,
}

fn heading(line: &str) -> Option<bool> {
    match line.split_whitespace().take(3).collect::<Vec<_>>()[..] {
        [kind @ ("Behavior" | "Strategy"), "profile", "for"] => Some(kind == "Behavior"),
        _ => None,
    }
}

pub fn printed(text: &str) -> bool {
    lines(text).any(|(_, line)| heading(line).is_some())
}

pub fn read(text: &str, printout: &mut Printout) -> Result<()> {
    let (mut blocks, mut in_rows) = (Vec::<Block>::new(), false);
    for (number, line) in lines(text) {
        let words: Vec<&str> = line.split_whitespace().collect();
        if let Some(is_behavior) = heading(line) {
            blocks.push(Block { line: number, is_behavior, rows: Vec::new() });
        }
        match (blocks.last_mut(), &words[..]) {
            (None, _) => printout.skipped_lines.push(number),
            (_, [.., "Prob", "Value"]) => in_rows = true,
            // The tables of beliefs and of plays follow from the first.
            (_, [.., "Belief", "Prob"]) => in_rows = false,
            _ if heading(line).is_some() => in_rows = false,
            (Some(block), _) if in_rows && !line.starts_with("-------") => block.rows.push(words),
            _ => {}
        }
    }
    for claim in blocks.chunks(printout.spaces.players()) {
        printout.push(claim[0].line, statement(claim, printout.spaces))?;
    }
    Ok(())
}

fn statement(blocks: &[Block], spaces: &Spaces) -> Result<Statement> {
    let is_behavior = blocks[0].is_behavior;
    let over = match spaces.fit_lists(&blocks.iter().map(|block| block.rows.len()).collect::<Vec<_>>())? {
        Over::Either if is_behavior => Over::Own,
        Over::Either => Over::Plans,
        over => over,
    };
    let mut chances = Vec::new();
    for (player, block) in blocks.iter().enumerate() {
        let tree = spaces.own.tree().filter(|_| is_behavior);
        let mut labels = tree.into_iter().flat_map(|tree| tree.sets_of(player)).flat_map(|(_, set)| &set.actions);
        for row in &block.rows {
            // An action that play never reaches has no value, and then its row ends in its probability.
            let label_words = labels.next().map(|label| label.split_whitespace().count().max(1));
            let chance = match row[..] {
                [.., last] if label_words.is_some_and(|count| row.len() == count + 2) => last,
                [_, .., chance, _] if chance.parse::<Number>().is_ok() => chance,
                [_, .., last] if is_behavior => last,
                _ => return Err(invalid!("the table at line {} has a row without a probability", block.line)),
            };
            chances.push(Written::read(chance)?);
        }
    }
    Ok(Statement::of(chances, over))
}
