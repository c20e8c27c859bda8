//! The players' names beside a matrix, as textbooks print them: one left of its rows, and one above its columns.

use super::block::Block;
use super::names;

/// The two names, of which one may be blank, or none.
pub fn players(block: &Block) -> Vec<String> {
    let in_corner = names::players(block.corner);
    if let Some(names) = [&in_corner, &block.grid.players].into_iter().find(|names| !names.is_empty()) {
        return names.clone();
    }
    let (margin, first) = (block.frame.margin, block.rows[0]);
    let left = names::only(block.rows.iter().flat_map(|row| row.cells().take(margin.saturating_sub(1))));
    let above = block.frame.header.and_then(|header| {
        let row = block.grid.rows().take_while(|row| row.line < header.line).last()?;
        names::only(row.cells()).filter(|_| row.indent() > first.indent())
    });
    // Alone, a word above the columns may be a centred title, and one in the corner a heading.
    let in_corner = above.and(Some(block.corner)).filter(|corner| !corner.is_empty() && !corner.contains('\\'));
    left.or(in_corner).map_or_else(Vec::new, |row| [row, above.unwrap_or_default()].map(names::unguarded).into())
}
