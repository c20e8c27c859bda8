//! Games inside something else: a Markdown fence, or Gambit's workbook. Each line keeps its number.

use std::borrow::Cow;

use super::source::{line_at, offset_in};
use crate::kernel::error::{Result, invalid};

fn in_place(text: &str, part: &str, content: &str) -> String {
    "\n".repeat(line_at(text, offset_in(text, part)) - 1) + content
}

/// What stands inside the text's only fenced block, and what outside, if it has just one.
pub fn fenced(text: &str) -> Option<(String, String)> {
    let is_fence = |line: &&str| line.trim_start().starts_with("```") || line.trim_start().starts_with("~~~");
    if !text.contains("```") && !text.contains("~~~") {
        return None;
    }
    let [opening, closing] = text.split(['\n', '\r']).filter(is_fence).take(3).collect::<Vec<_>>()[..] else {
        return None;
    };
    let inside = &text[offset_in(text, opening) + opening.len()..offset_in(text, closing)];
    let outside = [&text[..offset_in(text, opening)], &text[offset_in(text, closing) + closing.len()..]].concat();
    Some((in_place(text, inside, inside), outside))
}

pub fn is_workbook(text: &str) -> bool {
    text.trim_start().starts_with('<')
        && ["<gambit:document", "<efgfile>", "<nfgfile>"].iter().any(|tag| text.contains(tag))
}

/// The .efg or .nfg text in a .gbt file.
///
/// Gambit pastes it between the tags without escaping `&` or `<`, so an XML parser would refuse its own files.
pub fn in_workbook(text: &str) -> Result<String> {
    let between = |tag: &str| Some(text.split_once(&format!("<{tag}>"))?.1.rsplit_once(&format!("</{tag}>"))?.0);
    let game = between("efgfile").or_else(|| between("nfgfile"));
    let game = game.ok_or_else(|| invalid!("the workbook holds no whole <efgfile> or <nfgfile>"))?;
    let raw = game.split_once("<![CDATA[").and_then(|(_, rest)| rest.rsplit_once("]]>")).map(|(raw, _)| raw);
    Ok(match raw {
        Some(raw) => in_place(text, raw, raw),
        None => in_place(text, game, &unescaped(game)),
    })
}

/// Only where an XML tool has written the file again is every `&` the start of an entity.
fn unescaped(game: &str) -> Cow<'_, str> {
    let is_entity =
        |rest: &str| ["amp;", "lt;", "gt;", "quot;", "apos;", "#"].iter().any(|name| rest.starts_with(name));
    let is_escaped = !game.contains('<') && game.split('&').skip(1).all(is_entity);
    if is_escaped { html_escape::decode_html_entities(game) } else { game.into() }
}
