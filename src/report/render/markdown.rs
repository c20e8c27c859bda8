//! Markdown as GitHub renders it. Pictures are images, whose sources stand at the end.
//!
//! Formulas stay plain: viewers disagree on dollar signs, and some take a label's escaped one to end a formula.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;

use super::svg;
use crate::report::grid::{Cell, Grid};
use crate::report::page::{Block, Page};
use crate::report::printable::{printable, with_minus};
use crate::report::text::{Mark, Text};

/// A picture as an address that holds it.
pub fn embedded(svg: String) -> String {
    format!("data:image/svg+xml;base64,{}", BASE64_STANDARD.encode(svg))
}

/// `address_of` is given each picture as SVG, and says where a viewer finds it.
pub fn document(page: &Page, mut address_of: impl FnMut(String) -> String) -> String {
    let mut sources = Vec::new();
    let blocks = page.blocks.iter().map(|each| {
        if let Block::Figure(picture) = each {
            sources.push(format!("[picture-{}]: {}", sources.len() + 1, address_of(svg::image(picture))));
        }
        block(each, sources.len())
    });
    let blocks: Vec<String> = blocks.collect();
    format!("# {}\n\n{}\n", escape(&page.title), [blocks, sources].concat().join("\n\n"))
}

fn block(block: &Block, picture_number: usize) -> String {
    match block {
        Block::Section(text) => format!("## {}", escape(text)),
        Block::Heading(text) => format!("### {}", escape(&text.text())),
        Block::Headline(text) => format!("**{}**", escape(&text.text())),
        Block::Paragraph(text) => line(&text.text()),
        Block::Shortened(text) => line(text),
        Block::Formulas(lines) => each_after("> ", lines).join("\n>\n"),
        Block::List(items) => each_after("- ", items).join("\n"),
        Block::Grid(cells) => grid(cells),
        Block::Figure(picture) => {
            format!("![Picture {picture_number}][picture-{picture_number}]\n\n*{}*", escape(&picture.caption))
        }
    }
}

fn each_after(marker: &str, texts: &[Text]) -> Vec<String> {
    texts.iter().map(|text| format!("{marker}{}", line(&text.text()))).collect()
}

fn grid(grid: &Grid) -> String {
    let written = |cell: &Cell| {
        cell.written(|mark, piece| match mark {
            Mark::Plain | Mark::Math => escape_piece(piece),
            Mark::Underlined => format!("<ins>{}</ins>", escape_piece(piece)),
            Mark::Struck => format!("<del>{}</del>", escape_piece(piece)),
        })
    };
    let row =
        |cells: &Vec<Cell>| cells.iter().map(|cell| format!("| {} ", written(cell).trim())).collect::<String>() + "|";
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
    escape_piece(text).trim().into()
}

fn escape_piece(text: &str) -> String {
    let text = with_minus(&printable(text));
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
