//! States and labels as a few bytes each, which outlive the heap.

use super::compare::{fold, mix, share};
use super::machine::{Machine, Outcome};
use super::named::SERIAL;
use super::value::{Tag, Value};
use crate::kernel::error::{Error, invalid, require};
use crate::rules::value::Token;

/// A state that outgrows this is most likely a history that never ends.
pub const MAX_STATE_BYTES: usize = 4_096;
const MAX_TUPLE_DEPTH: usize = 100;

/// What a value is packed as.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Start,
    State,
    Label,
    Knows,
}

impl Role {
    fn name(self) -> &'static str {
        ["the start", "a state", "a label", "`knows`"][self as usize]
    }
}

#[cold]
fn too_deep(what: &str) -> Error {
    Error::Limit(format!("the tuples of {what} are nested past the limit of {MAX_TUPLE_DEPTH}").into())
}

impl Machine<'_> {
    /// Replaces the bytes of `out`, and returns a hash that equal values share.
    #[inline]
    pub fn pack(&mut self, value: Value, role: Role, out: &mut Vec<u8>) -> Outcome<u32> {
        out.clear();
        let hash = self.write(value, role, 0, out)?;
        require!(out.len() <= MAX_STATE_BYTES, too_long(role));
        Ok(fold(hash))
    }

    #[inline(always)]
    fn write(&mut self, value: Value, role: Role, depth: usize, out: &mut Vec<u8>) -> Outcome<u64> {
        if value.is_int() {
            Token::Integer(value.int()).write(out);
            return Ok(value.0);
        }
        self.write_other(value, role, depth, out)
    }

    fn write_other(&mut self, value: Value, role: Role, depth: usize, out: &mut Vec<u8>) -> Outcome<u64> {
        if value.is_tuple() {
            require!(depth < MAX_TUPLE_DEPTH, too_deep(role.name()));
            require!(out.len() + value.len() <= MAX_STATE_BYTES, too_long(role));
            if let Some(class) = self.class_of(value) {
                let inside = || {
                    invalid!("the class `{}` of {} must be defined outside `step`", self.class_name(class), role.name())
                };
                Token::Class(self.heap.field(class, SERIAL).as_int().ok_or_else(inside)? as usize).write(out);
            }
            Token::Tuple(value.len()).write(out);
            let mut hash = value.len() as u64;
            for at in value.span() {
                hash = mix(hash, self.write(self.heap.words[at], role, depth + 1, out)?);
            }
            return Ok(hash);
        }
        match value.tag() {
            Tag::FROZENSET => {
                require!(depth < MAX_TUPLE_DEPTH, too_deep(role.name()));
                require!(out.len() + self.table_len(value) <= MAX_STATE_BYTES, too_long(role));
                Token::Set(self.table_len(value)).write(out);
                let mut sum = 0_u64;
                for at in self.heap.field(value, 0).span().step_by(2) {
                    if let Some(member) = self.heap.words[at].given() {
                        sum = sum.wrapping_add(share(self.write(member, role, depth + 1, out)?));
                    }
                }
                return Ok(sum);
            }
            Tag::TEXT => {
                require!(out.len() + value.len() <= MAX_STATE_BYTES, too_long(role));
                Token::Text(self.heap.str(value)).write(out);
                return Ok(self.heap.hash_of_text(value));
            }
            Tag::FORMULA => {
                let is_state = matches!(role, Role::Start | Role::State);
                require!(is_state, self.no_key(role.name(), value, "use a name or a position for it"));
                let place = self.place_of_formula(value)?;
                Token::Formula(place).write(out);
                return Ok(mix(11, place as u64));
            }
            Tag::BOOL => Token::Bool(value.flag()).write(out),
            Tag::NONE => Token::None.write(out),
            Tag::INFINITY => Token::Infinity(value.flag()).write(out),
            _ => Token::of_number(self.heap.as_number(value).ok_or_else(|| self.unfit(value, role))?).write(out),
        }
        require!(out.len() <= MAX_STATE_BYTES, too_long(role));
        self.wide_hash(value)
    }

    #[cold]
    fn unfit(&self, value: Value, role: Role) -> Error {
        let instead = match value.tag() {
            Tag::LIST | Tag::DEQUE | Tag::RANGE | Tag::ITERATOR => "write a tuple, as (a, b) or tuple(items)",
            Tag::SET => "write frozenset(items)",
            _ if value.is_dict() => "write tuple(sorted(items.items())), or give moves to `choose`",
            Tag::STEP => "it stands alone, and only `chance` takes pairs of a weight and what follows",
            _ => "use integers, strings, booleans, None, Fractions, and tuples or frozensets of these",
        };
        invalid!("{} cannot be or hold {}: {instead}", role.name(), self.describe(value))
    }

    #[inline]
    pub fn unpack(&mut self, mut bytes: &[u8]) -> Outcome {
        self.read(&mut bytes, 0)
    }

    #[inline(always)]
    fn read(&mut self, bytes: &mut &[u8], depth: usize) -> Outcome {
        match Token::read_small(bytes) {
            Some(small) => Ok(Value::small(small.into())),
            None => self.read_other(bytes, depth),
        }
    }

    fn read_other(&mut self, bytes: &mut &[u8], depth: usize) -> Outcome {
        require!(depth <= MAX_TUPLE_DEPTH, too_deep("a value"));
        Ok(match Token::read(bytes).unwrap_or(Token::None) {
            Token::None => Value::NONE,
            Token::Bool(truth) => truth.into(),
            Token::Integer(integer) => self.heap.int(integer),
            Token::Other(number) => self.heap.new_number(number),
            Token::Infinity(is_negative) => Value::INFINITY.flagged(is_negative),
            Token::Formula(place) => self.new_amount(self.formula_at(place)),
            Token::Text(text) => self.text(text)?,
            Token::Class(class) => {
                self.heap.words.push(self.classes[class]);
                self.read_other(bytes, depth)?.retagged(Tag::NAMED)
            }
            Token::Tuple(length) => {
                self.room(length)?;
                let start = self.heap.words.len();
                self.heap.words.resize(start + length, Value::NONE);
                for at in start..start + length {
                    self.heap.words[at] = self.read(bytes, depth + 1)?;
                }
                Value::new(Tag::TUPLE, start, length)
            }
            Token::Set(length) => {
                let set = self.table(Tag::FROZENSET);
                self.reserve(set, length)?;
                for _ in 0..length {
                    let member = self.read(bytes, depth + 1)?;
                    self.put(set, member, Value::NONE)?;
                }
                set
            }
        })
    }
}

#[cold]
fn too_long(role: Role) -> Error {
    let doubt = if role == Role::State { ": does it grow for ever?" } else { "" };
    Error::Limit(format!("{} takes more than the limit of {MAX_STATE_BYTES} bytes{doubt}", role.name()).into())
}
