//! Markdown as GitHub renders it. GitHub drops inline SVG, so there is no picture.

use super::printable;
use crate::report::page::{Block, Grid, Page};

pub fn document(page: &Page) -> String {
    let blocks: Vec<String> = page.blocks.iter().filter_map(block).collect();
    format!("# {}\n\n{}\n", escape(&page.title), blocks.join("\n\n"))
}

fn block(block: &Block) -> Option<String> {
    Some(match block {
        Block::Section(text) => format!("## {}", escape(text)),
        Block::Heading(text) => format!("### {}", escape(text)),
        Block::Headline(text) => format!("**{}**", escape(text)),
        Block::Paragraph(text) => line(text),
        Block::Formula(text) => format!("> {}", line(text)),
        Block::List(items) => items.iter().map(|item| format!("- {}", line(item))).collect::<Vec<_>>().join("\n"),
        Block::Grid(cells) => grid(cells),
        Block::Picture => return None,
    })
}

fn grid(grid: &Grid) -> String {
    let row = |cells: &Vec<String>| cells.iter().map(|cell| format!("| {} ", escape(cell))).collect::<String>() + "|";
    let rule = (0..grid.header.len()).map(|column| if grid.holds_words(column) { "|:--" } else { "|--:" });
    let top = [row(&grid.header), rule.collect::<String>() + "|"];
    top.into_iter().chain(grid.rows.iter().map(row)).collect::<Vec<_>>().join("\n")
}

/// Text that starts a line, where `-`, `+` or `1.` would open a list.
fn line(text: &str) -> String {
    let mut escaped = escape(text);
    let digits = escaped.bytes().take_while(u8::is_ascii_digit).count();
    let markers: &[char] = if digits == 0 { &['-', '+'] } else { &['.', ')'] };
    if escaped[digits..].strip_prefix(markers).is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit())) {
        escaped.insert(digits, '\\');
    }
    escaped
}

fn escape(text: &str) -> String {
    let text = printable(text);
    let text = text.trim();
    let mut escaped = String::with_capacity(text.len());
    for (index, c) in text.char_indices() {
        let (before, after) = (&text[..index], &text[index + c.len_utf8()..]);
        let is_markup = match c {
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '#' | '$' | '&' | '~' | '@' => true,
            // These would make a link, as in https://… or www.…, or an emoji.
            ':' => after.starts_with(|next: char| next != ' '),
            '.' => before.ends_with("www"),
            _ => false,
        };
        if is_markup {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
