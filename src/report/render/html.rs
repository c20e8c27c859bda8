//! One HTML page that loads nothing else.

use unicode_width::UnicodeWidthStr;

use super::mathml;
use super::svg::{self, escape};
use crate::report::grid::{Cell, Grid};
use crate::report::page::{Block, Page};
use crate::report::printable::printable;
use crate::report::text::{Mark, Text};

/// Characters side by side that a phone can show in the smallest type that page.css allows.
const PHONE: usize = 55;

pub fn document(page: &Page) -> String {
    let (title, style) = (escape(&page.title), include_str!("page.css"));
    let body: String = page.blocks.iter().map(|each| block(each) + "\n").collect();
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<main>
<h1>{title}</h1>
{body}</main>
</body>
</html>
"#
    )
}

fn block(block: &Block) -> String {
    match block {
        Block::Section(text) => format!("<h2>{}</h2>", escape(text)),
        // Browsers set no mathematics in bold.
        Block::Heading(text) => format!("<h3>{}</h3>", escape(&text.text())),
        Block::Headline(text) => format!("<p class=\"headline\">{}</p>", escape(&text.text())),
        Block::Paragraph(text) => format!("<p>{}</p>", written(text, false)),
        Block::Shortened(text) => format!("<p class=\"shortened\">{}</p>", escape(text)),
        Block::Formulas(lines) => {
            Vec::from_iter(lines.iter().map(|line| format!("<p class=\"formula\">{}</p>", written(line, true))))
                .join("\n")
        }
        Block::List(items) => {
            format!(
                "<ul>\n{}</ul>",
                items.iter().map(|item| format!("<li>{}</li>\n", written(item, true))).collect::<String>()
            )
        }
        Block::Grid(cells) => grid(cells),
        Block::Figure(picture) => {
            format!("<figure>\n{}<figcaption>{}</figcaption>\n</figure>", svg::image(picture), escape(&picture.caption))
        }
    }
}

/// `is_large` is for a text that stands apart, and so has room for tall fractions.
fn written(text: &Text, is_large: bool) -> String {
    text.written(|mark, piece| match mark {
        Mark::Plain => escape(piece),
        Mark::Underlined => format!("<u>{}</u>", escape(piece)),
        Mark::Struck => format!("<s>{}</s>", escape(piece)),
        Mark::Math => mathml::formula(piece, is_large).unwrap_or_else(|| escape(piece)),
    })
}

fn grid(grid: &Grid) -> String {
    let row = |tag: &str, cells: &[Cell]| {
        let cells = cells.iter().enumerate().map(|(column, cell)| {
            let class = if grid.holds_words(column) { " class=\"words\"" } else { "" };
            format!("<{tag}{class}>{}</{tag}>", written(cell, true))
        });
        format!("<tr>{}</tr>\n", cells.collect::<String>())
    };
    let (header, body) = (row("th", &grid.header), grid.rows.iter().map(|cells| row("td", cells)).collect::<String>());
    // On a narrow screen the type shrinks until the longest words fit side by side. Past that, words are broken.
    let as_words = |mark, piece: &str| match (mark == Mark::Math).then(|| mathml::least_width(piece)).flatten() {
        Some(width) => "0".repeat(width),
        None => printable(piece).into(),
    };
    let longest_word = |cell: &Cell| cell.written(as_words).split(' ').map(UnicodeWidthStr::width).max();
    let column_width = |column: usize| grid.lines().filter_map(|line| longest_word(&line[column])).max().unwrap_or(0);
    let characters: usize = (0..grid.header.len()).map(|column| column_width(column) + 1).sum();
    let class = if characters > PHONE { "grid crowded" } else { "grid" };
    format!(
        "<div class=\"{class}\"><table style=\"--characters: \
         {characters}\">\n<thead>{header}</thead>\n<tbody>\n{body}</tbody>\n</table></div>"
    )
}
