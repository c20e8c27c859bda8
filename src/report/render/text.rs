//! Plain text for a terminal, in which `_this_` is underlined and `~this~` is struck out.

use textwrap::Options;
use unicode_width::UnicodeWidthStr;

use crate::report::grid::{Cell, Grid};
use crate::report::page::{Block, Page};
use crate::report::printable::printable;

const LINE: usize = 100;

pub fn document(page: &Page) -> String {
    format!("{}\n\n{}", underlined(&page.title, "="), blocks(page))
}

pub fn blocks(page: &Page) -> String {
    page.blocks.iter().filter_map(block).collect::<Vec<_>>().join("\n\n") + "\n"
}

fn block(block: &Block) -> Option<String> {
    Some(match block {
        Block::Section(text) => underlined(text, "-"),
        Block::Heading(text) => format!("{}:", printable(text)),
        Block::Headline(text) | Block::Paragraph(text) | Block::Shortened(text) => wrapped(text, "", ""),
        Block::Formula(text) => wrapped(text, "    ", "      "),
        Block::List(items) => items.iter().map(|item| wrapped(item, "  - ", "    ")).collect::<Vec<_>>().join("\n"),
        Block::Grid(cells) => grid(cells),
        Block::Figure(_) => return None,
    })
}

fn underlined(text: &str, rule: &str) -> String {
    let text = printable(text);
    format!("{text}\n{}", rule.repeat(text.width().min(LINE)))
}

/// A long fraction is never broken, so that it can be copied.
fn wrapped(text: &str, first: &str, later: &str) -> String {
    let options = Options::new(LINE).initial_indent(first).subsequent_indent(later).break_words(false);
    textwrap::fill(&printable(text), options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

fn grid(grid: &Grid) -> String {
    let written = |cell: &Cell| cell.written(|text| printable(text).into_owned(), ["_", "_"], ["~", "~"]);
    let rows: Vec<Vec<_>> = grid.lines().map(|row| row.iter().map(written).collect()).collect();
    // One huge cell does not widen every row.
    let width_of = |column: usize| rows.iter().map(|row| row[column].width().min(LINE)).max().unwrap_or(0);
    let widths: Vec<usize> = (0..grid.header.len()).map(width_of).collect();
    let lines = rows.iter().map(|row| {
        let cells = row.iter().enumerate().map(|(column, cell)| {
            let padding = " ".repeat(widths[column].saturating_sub(cell.width()));
            if grid.holds_words(column) { format!("  {cell}{padding}") } else { format!("  {padding}{cell}") }
        });
        cells.collect::<String>().trim_end().to_owned()
    });
    lines.collect::<Vec<_>>().join("\n")
}
