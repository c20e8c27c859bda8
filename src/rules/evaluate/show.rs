//! Values as text: `repr`, `str`, and their short forms for messages.

use std::cmp::Reverse;
use std::fmt::Write;

use super::library;
use super::list::MAXLEN;
use super::machine::{MAX_ITEMS, Machine, Outcome};
use super::named::FIELDS;
use super::table::FACTORY;
use super::value::{Tag, Value};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::rules::unfold::trail::shorten;

/// CPython neither reads nor writes an integer of more decimal digits.
pub const MAX_DECIMALS: usize = 4_300;
/// Containers within containers.
const MAX_DEPTH: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// As CPython would, or not at all.
    Python,
    /// For people, so anything goes.
    Loose,
    /// As Starlark would. Labels and parameters that were stored are spelt so.
    Star,
}

struct Printer<'a> {
    machine: &'a Machine<'a>,
    style: Style,
    /// Printing fails past so many bytes.
    most: usize,
    out: String,
    open: Vec<Value>,
}

/// Whether Python's `repr` shows the letter as it is. `None` where that hangs on the version of Unicode.
pub fn is_printable(letter: char) -> Option<bool> {
    match letter {
        '\0'..='\x1f' | '\x7f'..='\u{a0}' | '\u{ad}' => Some(false),
        ' '..='\u{377}' | 'Α'..='Ρ' | 'Σ'..='\u{52f}' | '\u{2010}'..='\u{2027}' | '\u{2030}'..='\u{205e}' => {
            Some(true)
        }
        'Ά'..='Ί' | 'Ό' | 'Ύ'..='ΐ' | '\u{1e00}'..='\u{1eff}' => Some(true),
        '\u{20a0}'..='\u{20bf}' | '\u{2190}'..='\u{2426}' | '\u{2460}'..='\u{2b73}' => Some(true),
        '\u{3041}'..='\u{3096}' | '\u{3099}'..='\u{30ff}' | '\u{4e00}'..='\u{9fef}' => Some(true),
        '\u{ac00}'..='\u{d7a3}' | '\u{1f300}'..='\u{1f6d4}' => Some(true),
        _ => None,
    }
}

/// With controls spelt out, for a terminal.
pub fn harmless(text: &str) -> String {
    let plain = |letter: char| if "\"'\\".contains(letter) { letter.into() } else { letter.escape_debug().to_string() };
    text.chars().map(plain).collect()
}

impl Printer<'_> {
    fn quoted(&mut self, text: &str) -> Result<()> {
        let is_star = self.style == Style::Star;
        let quote = if is_star || text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
        self.out.push(quote);
        for letter in text.chars().take(self.most) {
            let is_plain = if is_star {
                Some(matches!(letter, ' '..='~') || letter > 'ÿ' && letter.is_alphanumeric())
            } else {
                is_printable(letter)
            };
            let unsure = || invalid!("`repr` cannot tell how Python shows the letter {}", letter.escape_unicode());
            require!(is_plain.is_some() || self.style == Style::Loose, unsure());
            let _ = match (letter, u32::from(letter)) {
                ('\n' | '\r' | '\t' | '\\', _) => write!(self.out, "{}", letter.escape_default()),
                _ if letter == quote => write!(self.out, "\\{quote}"),
                _ if is_plain == Some(true) => self.out.write_char(letter),
                (_, code @ ..0x100) => write!(self.out, "\\x{code:02x}"),
                (_, code @ ..0x10000) => write!(self.out, "\\u{code:04x}"),
                (_, code) => write!(self.out, "\\U{code:08x}"),
            };
        }
        self.out.push(quote);
        Ok(())
    }

    fn listed<T>(
        &mut self,
        [open, close]: [&str; 2],
        items: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T) -> Result<()>,
    ) -> Result<()> {
        self.out += open;
        for (at, item) in items.into_iter().enumerate() {
            self.out += if at == 0 { "" } else { ", " };
            print(self, item)?;
        }
        self.out += close;
        Ok(())
    }

    fn entry(&mut self, (key, value): (Value, Value)) -> Result<()> {
        self.print(key)?;
        self.out += ": ";
        self.print(value)
    }

    fn print(&mut self, value: Value) -> Result<()> {
        let too_long = || Error::Limit("the value is too long or too deep to be written as text".into());
        require!(self.out.len() <= self.most && self.open.len() < MAX_DEPTH, too_long());
        if value.tag().0 > Tag::NAMED.0 && self.open.contains(&value) {
            // CPython would have stopped at a tuple that came round again, which has no identity here.
            let is_again = |(at, it): (usize, &Value)| it.is_tuple() && self.open[..at].contains(it);
            let is_plain = matches!(value.tag(), Tag::LIST | Tag::DICT) && !self.open.iter().enumerate().any(is_again)
                || self.style != Style::Python;
            require!(is_plain, invalid!("a {} that holds itself has no text", value.tag().name()));
            self.out += if value.is_dict() { "{...}" } else { "[...]" };
            return Ok(());
        }
        self.open.push(value);
        self.print_new(value)?;
        self.open.pop();
        Ok(())
    }

    fn print_new(&mut self, value: Value) -> Result<()> {
        let (machine, name, is_star) = (self.machine, value.tag().name(), self.style == Style::Star);
        let heap = &machine.heap;
        let items = heap.items(value).unwrap_or_default().iter().copied();
        let entries = || machine.entries(machine.viewed(value));
        let keys = || entries().map(|(key, _)| key);
        let text = match value.tag() {
            Tag::BOOL => (if value.flag() { "True" } else { "False" }).into(),
            Tag::INT | Tag::BIG => heap.as_integer(value).unwrap_or_default().to_string(),
            Tag::RATIO | Tag::FRACTION => {
                let number = heap.as_number(value).unwrap_or_default();
                format!("Fraction({}, {})", number.parts().0, number.parts().1)
            }
            Tag::INFINITY => (if value.flag() { "-inf" } else { "inf" }).into(),
            Tag::FORMULA => {
                let formula = heap.as_amount(value).unwrap_or_default().to_string();
                // `print` shows what was written before an error, in a .star file too.
                self.out += &formula;
                let why =
                    || invalid!("{} has no text, which would differ from point to point", machine.describe(value));
                return if self.style == Style::Loose { Ok(()) } else { Err(why()) };
            }
            Tag::NONE => "None".into(),
            Tag::TEXT => return self.quoted(heap.str(value)),
            Tag::TUPLE => return self.listed(["(", if value.len() == 1 { ",)" } else { ")" }], items, Self::print),
            Tag::NAMED => {
                let class = machine.class_of(value).unwrap_or(value);
                let fields = &heap.words[heap.field(class, FIELDS).span()];
                self.out += machine.class_name(class);
                return self.listed(["(", ")"], fields.iter().zip(items), |this, (&field, item)| {
                    this.out.extend([heap.str(field), "="]);
                    this.print(item)
                });
            }
            Tag::LIST => return self.listed(["[", "]"], items, Self::print),
            Tag::DEQUE => {
                self.listed(["deque([", "]"], items, Self::print)?;
                heap.field(value, MAXLEN).as_int().map_or(")".into(), |most| format!(", maxlen={most})"))
            }
            Tag::DICT => return self.listed(["{", "}"], entries(), Self::entry),
            Tag::DEFAULTDICT => {
                self.listed(["defaultdict(", ", "], [heap.field(value, FACTORY)], Self::print)?;
                return self.listed(["{", "})"], entries(), Self::entry);
            }
            Tag::SET if is_star => return self.listed(["set([", "])"], keys(), Self::print),
            Tag::SET | Tag::FROZENSET | Tag::COUNTER if machine.table_len(value) == 0 => format!("{name}()"),
            Tag::SET => return self.listed(["{", "}"], keys(), Self::print),
            Tag::FROZENSET => return self.listed(["frozenset({", "})"], keys(), Self::print),
            Tag::COUNTER => {
                let mut entries: Vec<_> = entries().collect();
                let are_counts = entries.iter().all(|(_, count)| count.is_number());
                require!(are_counts || self.style != Style::Python, invalid!("a Counter's counts must be numbers"));
                entries.sort_by_cached_key(|&(_, count)| Reverse(heap.as_number(count)));
                return self.listed(["Counter({", "})"], entries, Self::entry);
            }
            Tag::KEYS | Tag::VALUES | Tag::ITEMS => {
                self.out += name;
                return self.listed(["([", "])"], entries(), |this, (key, item)| match value.tag() {
                    Tag::ITEMS => this.listed(["(", ")"], [key, item], Self::print),
                    tag => this.print(if tag == Tag::KEYS { key } else { item }),
                });
            }
            Tag::RANGE => {
                let bounds = heap.fields::<3>(value);
                let from = usize::from(is_star && bounds[0] == Value::ZERO && bounds[2] == Value::ONE);
                let to = if bounds[2] == Value::ONE { 2 } else { 3 };
                return self.listed(["range(", ")"], bounds[from..to].iter().copied(), Self::print);
            }
            Tag::BUILTIN if is_star => library::builtin(value.start()).signature.name.clone(),
            Tag::BUILTIN if machine.is_builtin_type(value) => {
                format!("<class '{}'>", library::builtin(value.start()).path)
            }
            Tag::FUNCTION if is_star => format!("rules.{}", machine.program.codes[value.len()].signature.name),
            _ => {
                machine.doubt(value);
                let hint = if value.is(Tag::ITERATOR) { ": write list(items)" } else { "" };
                require!(self.style != Style::Python, invalid!("{} has no text{hint}", machine.describe(value)));
                format!("<{name}>")
            }
        };
        if self.style == Style::Python {
            machine.check_decimals(&text)?;
        }
        self.out += &text;
        Ok(())
    }
}

impl Machine<'_> {
    fn printed(&self, value: Value, style: Style, most: usize) -> (String, Result<()>) {
        let mut printer = Printer { machine: self, style, most, out: String::new(), open: Vec::new() };
        let outcome = printer.print(value);
        (printer.out, outcome)
    }

    /// Refuses the text of a number that CPython would not write.
    pub fn check_decimals(&self, text: &str) -> Result<()> {
        let is_long = |digits: &str| digits.len() > MAX_DECIMALS;
        let fits = !is_long(text) || !text.split(|letter: char| !letter.is_ascii_digit()).any(is_long);
        let past = || Error::Limit(format!("an integer as text is past the limit of {MAX_DECIMALS} digits").into());
        require!(fits || self.program.star.applies(), past());
        Ok(())
    }

    pub fn repr(&mut self, value: Value) -> Outcome<String> {
        let is_star = self.program.star.is_star();
        let (text, outcome) = self.printed(value, if is_star { Style::Star } else { Style::Python }, MAX_ITEMS);
        if text.contains(['\'', '"', '{', '<'])
            || text.contains("range")
            || text.contains("set")
            || text.len() > MAX_DECIMALS
        {
            self.program.star.applies();
        }
        outcome?;
        let work = if value.is(Tag::BIG) { text.len() * text.len() / 200 } else { 0 };
        self.burn(8 * text.len() + work).map(|()| text)
    }

    /// Python's `str`.
    pub fn str_of(&mut self, value: Value) -> Outcome<String> {
        if self.asked.is_some() {
            self.may_be_text(value)?;
        }
        match value.tag() {
            Tag::TEXT => self.burn(value.len()).map(|()| self.heap.str(value).into()),
            Tag::RATIO | Tag::FRACTION => {
                let text = self.heap.as_number(value).unwrap_or_default().to_string();
                self.check_decimals(&text)?;
                self.burn(text.len() * (1 + text.len() / 200)).map(|()| text)
            }
            _ => self.repr(value),
        }
    }

    /// As `print` shows it, which never fails.
    pub fn loosely(&self, value: Value) -> String {
        match value.tag() {
            Tag::TEXT => self.heap.str(value).into(),
            Tag::RATIO | Tag::FRACTION => self.heap.as_number(value).unwrap_or_default().to_string(),
            _ => self.printed(value, if self.program.star.is_star() { Style::Star } else { Style::Loose }, 1 << 20).0,
        }
    }

    /// A parameter as an answer's heading shows it. Proofs hold this text, so it is the same in any file.
    pub fn as_parameter(&self, value: Value) -> String {
        if value.is_number() && !value.is_integer() {
            return self.loosely(value);
        }
        shorten(&self.printed(value, Style::Star, 1_000).0, 200)
    }

    /// A short `repr`, for a message.
    pub fn brief(&self, value: Value) -> String {
        shorten(&self.printed(value, Style::Loose, 300).0, 60)
    }

    /// A value with its kind, for a message.
    pub fn describe(&self, value: Value) -> String {
        let name = value.tag().name();
        match value.tag() {
            Tag::NONE => "None".into(),
            Tag::INFINITY => format!("`{}`", self.brief(value)),
            Tag::FUNCTION => format!("the function `{}`", self.program.codes[value.len()].signature.name),
            Tag::BUILTIN => format!("the function `{}`", library::builtin(value.start()).signature.name),
            Tag::CLASS => format!("the class `{}`", self.class_name(value)),
            Tag::MODULE => format!("the module `{}`", library::MODULES[value.start()]),
            Tag::FORMULA => format!("the formula `{}`", self.brief(value)),
            Tag::STEP => "a `next`".into(),
            Tag::ITERATOR | Tag::ANNOTATION => format!("an {name}"),
            tag if tag.0 > Tag::ITERATOR.0 => format!("a {name}"),
            _ if self.container_len(value).is_some_and(|length| length > 100) => format!("a long {name}"),
            Tag::RATIO | Tag::FRACTION => self.brief(value),
            _ => format!("the {name} {}", self.brief(value)),
        }
    }
}
