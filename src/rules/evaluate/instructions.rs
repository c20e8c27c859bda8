//! The instructions that are too long for the machine's loop.

use super::machine::{Machine, Outcome, Raised, made_outside};
use super::program::{Frame, Gathered};
use super::show::harmless;
use super::value::{Tag, Value};
use crate::kernel::error::{invalid, require};
use crate::rules::unfold::trail::shorten;

impl Machine<'_> {
    #[inline(always)]
    pub fn bound_value(&self, value: Value, op: usize) -> Outcome {
        value.given().ok_or_else(|| self.unbound(op))
    }

    #[cold]
    fn unbound(&self, op: usize) -> Raised {
        let rest = &self.program.source[self.program.places[op] as usize..];
        let name = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or_default();
        invalid!("`{name}` has no value yet").into()
    }

    #[inline(never)]
    pub fn set_variable(&mut self, word: usize, value: Value) -> Outcome<()> {
        require!(word >= self.floor.words, made_outside("assign to a variable", "put what changes into the state"));
        self.note_change(word);
        self.heap.words[word] = value;
        Ok(())
    }

    #[inline(never)]
    pub fn closure(&mut self, code: usize, defaults: Value, frame: &Frame) -> Value {
        let start = self.heap.words.len();
        self.heap.words.push(defaults);
        self.heap.words.extend(self.program.codes[code].captures.iter().map(|&from| frame[from as usize]));
        Value::new(Tag::FUNCTION, start, code)
    }

    #[inline(never)]
    pub fn push_entries(&mut self, dict: Value) -> Outcome<()> {
        require!(dict.is_dict(), invalid!("`**` takes a dict, not {}", self.describe(dict)));
        let pairs: Vec<_> = self.entries(dict).flat_map(<[Value; 2]>::from).collect();
        self.stack.extend_from_slice(&pairs);
        self.burn(pairs.len())
    }

    #[inline(never)]
    pub fn gather(&mut self, what: Gathered, mark: usize) -> Outcome {
        let value = match what {
            Gathered::Tuple => return self.pop_tuple(mark),
            Gathered::List => return self.pop_tuple(mark).map(|items| self.list_of(items)),
            Gathered::Text => self.joined(mark)?,
            Gathered::Set if self.stack.len() == mark + 1 && self.stack[mark].is_int() => {
                self.stack.push(Value::NONE);
                self.small_dict(mark).unwrap_or(Value::NONE).retagged(Tag::SET)
            }
            Gathered::Set => self.pushed_table(Tag::SET, 1, mark)?,
            Gathered::Dict => self.small_dict(mark).map_or_else(|| self.pushed_table(Tag::DICT, 2, mark), Ok)?,
        };
        self.stack.truncate(mark);
        Ok(value)
    }

    fn joined(&mut self, mark: usize) -> Outcome {
        self.room(self.stack[mark..].iter().fold(0, |length: usize, piece| length.saturating_add(piece.len())))?;
        let (start, mut is_wide) = (self.heap.text.len(), false);
        for piece in &self.stack[mark..] {
            self.heap.text.extend_from_within(piece.span());
            is_wide |= piece.flag();
        }
        Ok(Value::new(Tag::TEXT, start, self.heap.text.len() - start).flagged(is_wide))
    }

    /// Each entry is so many words of the stack.
    fn pushed_table(&mut self, tag: Tag, width: usize, mark: usize) -> Outcome {
        let table = self.table(tag);
        self.reserve(table, ((self.stack.len() - mark) / width).min(1 << 16))?;
        for at in (mark..self.stack.len()).step_by(width) {
            self.put(table, self.stack[at], self.stack[at + width - 1])?;
        }
        Ok(table)
    }

    #[cold]
    pub fn raise(&mut self, name: Value, values: Value) -> Outcome<()> {
        let values: Vec<_> = self.collect(values)?.into_iter().map(|value| self.loosely(value)).collect();
        let message =
            format!("{}{}{}", self.heap.str(name), if values.is_empty() { "" } else { ": " }, values.join(" "));
        Err(invalid!("{}", harmless(&shorten(&message, 400))).into())
    }
}
