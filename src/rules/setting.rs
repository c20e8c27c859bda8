//! Values for a game's parameters, as they are typed.

use std::str::FromStr;

use num_traits::ToPrimitive;

use super::value::{Value, View};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::limits::at_most;

const MAX_GAMES: u64 = 100_000;
const MAX_DEPTH: usize = 20;

/// `NAME=VALUE`, or `NAME=LOW..HIGH` for each integer from one to the other.
///
/// A value is a number, `True`, `False`, `None`, a list in brackets, or a string, which needs quotes only if it looks
/// like one of those.
///
/// ```
/// use equiproof::rules::Setting;
///
/// let all = Setting::combinations(&["goal=1..3".parse()?, "bias=1/3".parse()?])?;
/// assert_eq!(format!("{:?}", all[2]), r#"[("goal", 3), ("bias", 1/3)]"#);
/// # Ok::<(), equiproof::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Setting {
    name: String,
    values: Vec<Value>,
    is_range: bool,
}

impl FromStr for Setting {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let parts =
            text.split_once('=').map(|(name, value)| (name.trim(), value.trim())).filter(|(name, _)| !name.is_empty());
        let (name, value) =
            parts.ok_or_else(|| invalid!("a setting is NAME=VALUE or NAME=LOW..HIGH, such as goal=50"))?;
        let number = |end: &str| match Value::of_word(end.trim().trim_start_matches('=')).ok()?.view() {
            View::Number(number) => Some(number),
            _ => None,
        };
        let Some((low, high)) = value.split_once("..").and_then(|(low, high)| number(low).zip(number(high))) else {
            return Ok(Self { name: name.into(), values: vec![read_value(value)?], is_range: false });
        };
        require!(
            low.is_integer() && high.is_integer() && !value.contains("..."),
            invalid!("a range is LOW..HIGH, in integers")
        );
        let (low, high) = (low.to_integer(), high.to_integer());
        require!(low <= high, invalid!("the range is empty: {low} is above {high}"));
        let count = &high - &low + 1_u32;
        at_most(&count, &MAX_GAMES.into(), "values in a range")?;
        let values = (0..count.to_u64().unwrap_or(0)).map(|offset| Value::from(&low + offset)).collect();
        Ok(Self { name: name.into(), values, is_range: true })
    }
}

impl Setting {
    /// The parameter `name` at one value.
    pub fn new(name: impl Into<String>, value: impl Into<Value>) -> Self {
        Self { name: name.into(), values: vec![value.into()], is_range: false }
    }

    /// The parameters as they are typed, such as `goal=50 name=Ann`, with `between` between them.
    pub fn spell(parameters: &[(String, Value)], between: &str) -> String {
        parameters.iter().map(|(name, value)| format!("{name}={}", value.plain())).collect::<Vec<_>>().join(between)
    }

    /// Whether it was given as a range, even of one value.
    pub fn is_range(&self) -> bool {
        self.is_range
    }

    /// The parameters of every game that the settings ask for. The last setting varies fastest.
    ///
    /// # Errors
    /// If there are more than 100,000.
    pub fn combinations(settings: &[Self]) -> Result<Vec<Vec<(String, Value)>>> {
        let count = settings.iter().fold(1_u64, |count, setting| count.saturating_mul(setting.values.len() as u64));
        at_most(count, MAX_GAMES, "games in a table")?;
        Ok(settings.iter().fold(vec![Vec::new()], |all, Self { name, values, .. }| {
            let longer = |some: &Vec<_>, value: &Value| [some.clone(), vec![(name.clone(), value.clone())]].concat();
            all.iter().flat_map(|some| values.iter().map(|value| longer(some, value))).collect()
        }))
    }
}

pub(super) fn read_value(text: &str) -> Result<Value> {
    read_within(text, 0)
}

fn read_within(text: &str, depth: usize) -> Result<Value> {
    at_most(depth, MAX_DEPTH, "nested lists")?;
    let text = text.trim();
    let within = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    if let Some(string) = within('"', '"').or_else(|| within('\'', '\'')) {
        return Ok(string.into());
    }
    let Some(list) = within('[', ']').or_else(|| within('(', ')')) else {
        require!(!text.starts_with('['), invalid!("the list {} is not closed", quote(text)));
        return match text {
            "True" | "False" => Ok((text == "True").into()),
            "None" => Ok(Value::none()),
            _ => Value::of_word(text),
        };
    };
    let (mut open, mut quoted) = (0, false);
    let items = list.split(|letter: char| {
        quoted ^= "\"'".contains(letter);
        open += if quoted { 0 } else { i32::from("[(".contains(letter)) - i32::from("])".contains(letter)) };
        !quoted && open == 0 && (letter == ',' || letter.is_whitespace())
    });
    let items = items.filter(|item| !item.is_empty()).map(|item| read_within(item, depth + 1));
    items.collect::<Result<Vec<_>>>().map(Value::tuple)
}

/// What a file's `game` is to be called with.
#[derive(Clone, Copy)]
pub(super) struct Arguments<'a> {
    pub named: &'a [(String, Value)],
    /// A contest's input, for the parameters that are not named.
    pub words: Option<&'a [&'a str]>,
    /// Which case of that input, counted from 1.
    pub case: usize,
    /// Whether `print` writes nothing.
    pub silent: bool,
}
