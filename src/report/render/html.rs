//! One HTML page that loads nothing else.

use super::svg::{self, escape};
use crate::report::page::{Block, Grid, Page};
use crate::report::picture::Picture;

pub fn document(page: &Page, picture: &Picture) -> String {
    let (title, style) = (escape(&page.title), include_str!("page.css"));
    let body: String = page.blocks.iter().map(|each| block(each, picture) + "\n").collect();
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

fn block(block: &Block, picture: &Picture) -> String {
    match block {
        Block::Section(text) => format!("<h2>{}</h2>", escape(text)),
        Block::Heading(text) => format!("<h3>{}</h3>", escape(text)),
        Block::Headline(text) => format!("<p class=\"headline\">{}</p>", escape(text)),
        Block::Paragraph(text) => format!("<p>{}</p>", escape(text)),
        Block::Formula(text) => format!("<p class=\"formula\">{}</p>", escape(text)),
        Block::List(items) => {
            format!(
                "<ul>\n{}</ul>",
                items.iter().map(|item| format!("<li>{}</li>\n", escape(item))).collect::<String>()
            )
        }
        Block::Grid(cells) => grid(cells),
        Block::Picture => {
            format!("<figure>\n{}<figcaption>{}</figcaption>\n</figure>", svg::image(picture), escape(&picture.caption))
        }
    }
}

fn grid(grid: &Grid) -> String {
    let row = |tag: &str, cells: &[String]| {
        let cells = cells.iter().enumerate().map(|(column, cell)| {
            let class = if grid.holds_words(column) { " class=\"words\"" } else { "" };
            format!("<{tag}{class}>{}</{tag}>", escape(cell))
        });
        format!("<tr>{}</tr>\n", cells.collect::<String>())
    };
    let (header, body) = (row("th", &grid.header), grid.rows.iter().map(|cells| row("td", cells)).collect::<String>());
    format!("<div class=\"grid\"><table>\n<thead>{header}</thead>\n<tbody>\n{body}</tbody>\n</table></div>")
}
