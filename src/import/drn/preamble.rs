//! What a DRN file says before `@model`.

use super::numbered::{Line, is_idle, on};
use crate::import::source::numbered_lines;
use crate::kernel::error::{Error, Result, invalid, quote, require};

const KEYS: [&str; 7] =
    ["type", "value_type", "parameters", "placeholders", "reward_models", "nr_states", "nr_choices"];

#[derive(Default)]
pub struct Preamble<'a> {
    pub by_storm: bool,
    pub is_chain: bool,
    /// Whether the values are declared to be rational. Storm's older files declare nothing.
    pub is_exact: bool,
    pub reward_models: Vec<&'a str>,
    pub states: Option<usize>,
    pub choices: Option<usize>,
}

pub fn is_model(text: &str) -> bool {
    numbered_lines(text)
        .map(|(_, line)| line.trim())
        .find(|line| !is_idle(line))
        .is_some_and(|it| it.starts_with("@type"))
}

impl<'a> Preamble<'a> {
    /// With the lines after `@model`.
    pub fn read(text: &'a str) -> Result<(Self, impl Iterator<Item = Line<'a>>)> {
        let (mut preamble, mut lines) = (Self::default(), numbered_lines(text));
        let (mut key, mut given) = ("", Vec::new());
        while let Some((number, whole)) = lines.next() {
            let line = whole.trim();
            preamble.by_storm |= line == "// Exported by storm";
            let stray = || on(number, invalid!("{} does not belong before @model", quote(line)));
            let value = match line.strip_prefix('@') {
                Some("model") => return Ok((preamble, lines)),
                Some(rest) => {
                    let (name, value) = rest.split_once([':', ' ', '\t']).unwrap_or((rest, ""));
                    require!(KEYS.contains(&name), stray());
                    key = name;
                    value.trim_start().trim_start_matches(':').trim_start()
                }
                // Storm follows each name with one space, so a model without a name is just that space.
                None if key == "reward_models" && (!is_idle(line) || whole == " " && !given.contains(&key)) => whole,
                None if is_idle(line) => "",
                None => line,
            };
            if !value.is_empty() {
                let may_go_on = key == "reward_models" && !line.starts_with('@');
                require!(!key.is_empty(), stray());
                require!(may_go_on || !given.contains(&key), on(number, invalid!("@{key} has a second value")));
                given.push(key);
                given.dedup();
                preamble.take(key, value).map_err(|cause| on(number, cause))?;
            }
        }
        Err(invalid!("the file ends before @model"))
    }

    fn take(&mut self, key: &str, value: &'a str) -> Result<()> {
        let count = || value.parse().map_err(|_| invalid!("{} is not a count", quote(value)));
        let unread = |what: String| Err(Error::Unsupported(format!("{what} is not read").into()));
        match (key, value.to_ascii_lowercase().as_str()) {
            ("type", "mdp") | ("value_type", "double") => {}
            ("type", "dtmc") => self.is_chain = true,
            ("type", _) => {
                return unread(format!("a model of the type {}, which is neither MDP nor DTMC,", quote(value)));
            }
            ("value_type", "rational") => self.is_exact = true,
            ("value_type", _) => return unread(format!("a model with values of the type {}", quote(value))),
            ("reward_models", _) => self.reward_models.extend(value.split_terminator([' ', '\t'])),
            ("nr_states", _) => self.states = Some(count()?),
            ("nr_choices", _) => self.choices = Some(count()?),
            _ => return unread(format!("a model with parameters ({})", quote(value))),
        }
        Ok(())
    }
}
