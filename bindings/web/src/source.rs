//! Game files and rules, with the options for reading them.

use equiproof::rules::{Setting, Unfolding};
use equiproof::{Cells, Error, Format, Hidden, Labels, Layout, ReadOptions, Reading, Topic, read_count, read_text};

use crate::failure::{Failure, Result};
use crate::fields::Fields;
use crate::{question, range};

pub fn read(bytes: &[u8], fields: &Fields) -> Result<Reading> {
    let unfolding =
        Unfolding::default().state_limit(fields.optional("state-limit", read_count)?).search(question::search(fields)?);
    let settings = |text: &str| settings_in(text).into_iter().map(str::parse).collect::<Result<Vec<Setting>, _>>();
    // Text from the editor has been decoded already.
    let encoding = if fields.is_set("binary") { fields.optional("encoding", known_encoding)? } else { None };
    let options = ReadOptions::default()
        .format(fields.choice("input-format", Format::NAMES)?.or_else(|| Format::of_path(fields.text("name")?)))
        .encoding(encoding.as_deref())
        .sheet(fields.text("sheet"))
        .cells(fields.choice("cells", Cells::NAMES)?)
        .labels(fields.choice("labels", Labels::NAMES)?)
        .layout(fields.choice("layout", Layout::NAMES)?)
        .hidden(fields.choice("hidden", Hidden::NAMES)?)
        .round_chance(fields.is_set("round-chance"))
        .property(fields.text("property"))
        .properties(fields.lines("properties"))
        .reach(fields.text("reach"))
        .reward(fields.text("reward"))
        .minimize(fields.is_set("minimize"))
        .settings(fields.optional("set", settings)?.unwrap_or_default())
        .parameter(range::parameter(fields)?)
        .unfolding(unfolding);
    Reading::of_bytes(bytes, &options).map_err(|error| match error.message().topic() {
        Some(Topic::Setting) => Failure::in_field(error, "set"),
        Some(Topic::UnusedParameter) => Failure::in_field(error, "for"),
        _ => error.into(),
    })
}

fn known_encoding(name: &str) -> Result<String, Error> {
    read_text(std::io::empty(), Some(name)).map(|_| name.into())
}

/// Parts `goal=10, dishes=1,1,1` before each name. A value may hold commas and spaces itself.
fn settings_in(text: &str) -> Vec<&str> {
    let (mut starts, mut quote) = (vec![0], None);
    for (at, letter) in text.char_indices() {
        if quote.is_some() {
            quote = quote.filter(|&opening| opening != letter);
        } else if matches!(letter, '"' | '\'') {
            // An apostrophe, as in O'Brien, would hide each setting after it.
            let starts_word = !text[..at].ends_with(char::is_alphanumeric);
            quote = Some(letter).filter(|_| starts_word && text[at + 1..].contains(letter));
        } else if letter == '=' {
            let before =
                text[..at].trim_end().trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '_');
            starts.push(before.len());
        }
    }
    starts.push(text.len());
    let parts = starts.windows(2).map(|ends| text[ends[0]..ends[1]].trim_end_matches([',', ';', ' ']));
    parts.filter(|part| !part.is_empty()).collect()
}
