//! Plain text for a terminal, in which `_this_` is underlined and `~this~` is struck out.

use textwrap::Options;
use unicode_width::UnicodeWidthStr;

use crate::report::grid::{Cell, Grid};
use crate::report::page::{Block, Page};
use crate::report::printable::{printable, with_minus};
use crate::report::text::{Mark, Text};

const LINE: usize = 100;

pub fn document(page: &Page) -> String {
    with_one_minus(format!("{}\n\n{}", underlined(&page.title, "="), blocks(page)))
}

pub fn blocks(page: &Page) -> String {
    with_one_minus(page.blocks.iter().filter_map(block).collect::<Vec<_>>().join("\n\n") + "\n")
}

/// Numbers keep their hyphens, which any program reads, unless a formula beside them has the true sign.
fn with_one_minus(text: String) -> String {
    if text.contains('−') { with_minus(&text) } else { text }
}

fn block(block: &Block) -> Option<String> {
    Some(match block {
        Block::Section(text) => underlined(text, "-"),
        Block::Heading(text) => format!("{}:", printable(&text.text())),
        Block::Headline(text) | Block::Paragraph(text) => wrapped(&text.text(), "", ""),
        Block::Shortened(text) => wrapped(text, "", ""),
        Block::Formulas(lines) => each_wrapped(lines, "    ", "      "),
        Block::List(items) => each_wrapped(items, "  - ", "    "),
        Block::Grid(cells) => grid(cells),
        Block::Figure(_) => return None,
    })
}

fn underlined(text: &str, rule: &str) -> String {
    let text = printable(text);
    format!("{text}\n{}", rule.repeat(text.width().min(LINE)))
}

fn each_wrapped(texts: &[Text], first: &str, later: &str) -> String {
    Vec::from_iter(texts.iter().map(|text| wrapped(&text.text(), first, later))).join("\n")
}

/// A long fraction is never broken, so that it can be copied.
fn wrapped(text: &str, first: &str, later: &str) -> String {
    let options = Options::new(LINE).initial_indent(first).subsequent_indent(later).break_words(false);
    textwrap::fill(&printable(text), options.word_splitter(textwrap::WordSplitter::NoHyphenation))
}

fn grid(grid: &Grid) -> String {
    let written = |cell: &Cell| {
        cell.written(|mark, piece| match mark {
            Mark::Plain | Mark::Math => printable(piece).into(),
            Mark::Underlined => format!("_{}_", printable(piece)),
            Mark::Struck => format!("~{}~", printable(piece)),
        })
    };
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
