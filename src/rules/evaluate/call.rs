//! Calls of functions of every kind.

use super::library::{self, MAX_PARAMETERS};
use super::machine::{LAP, Machine, Outcome};
use super::program::{Code, FEW_CONSTANTS, Frame, MAX_OPERANDS};
use super::signature::{Arguments, Signature};
use super::value::{Tag, Value};
use crate::kernel::error::{invalid, quote, require};

/// For a word or two, a call of `memcpy` costs more than the copy.
#[inline(always)]
fn copy_few(to: &mut [Value], from: &[Value]) {
    match (to, from) {
        (_, []) => {}
        ([to, ..], [from]) => *to = *from,
        ([a, b, ..], [c, d]) => (*a, *b) = (*c, *d),
        (to, _) => to[..from.len()].copy_from_slice(from),
    }
}

impl Machine<'_> {
    #[inline]
    pub fn call(&mut self, function: Value, values: &[Value]) -> Outcome {
        self.call_with(function, Arguments::by_position(values))
    }

    pub fn call_with(&mut self, function: Value, given: Arguments) -> Outcome {
        match function.tag() {
            Tag::FUNCTION => self.enter(function, given),
            Tag::CLASS => self.construct(function, given),
            Tag::BUILTIN => {
                let builtin = library::builtin(function.start());
                if let Some(&receiver) = given.positional().first().filter(|&&it| !builtin.accepts(it)) {
                    return Err(invalid!("`{}` does not take {}", builtin.path, self.describe(receiver)).into());
                }
                self.call_builtin(function.start(), given)
            }
            // The function itself counts for the depth.
            Tag::CACHED if self.heap.field(function, 0).is(Tag::FUNCTION) => self.call_cached(function, given),
            Tag::CACHED => self.nested(|machine| machine.call_cached(function, given)),
            Tag::PARTIAL => self.nested(|machine| machine.call_partial(function, given)),
            _ => Err(invalid!("{} is not a function, and cannot be called", self.describe(function)).into()),
        }
    }

    pub fn call_builtin(&mut self, number: usize, given: Arguments) -> Outcome {
        let (builtin, mut slots) = (library::builtin(number), [Value::UNSET; MAX_PARAMETERS]);
        self.fill(&builtin.signature, given, &mut slots)?;
        (builtin.run)(self, &slots)
    }

    fn fill(&mut self, signature: &Signature, given: Arguments, slots: &mut [Value]) -> Outcome<()> {
        if given.names.is_empty() && signature.takes(given.values.len()) {
            for (at, slot) in slots[..signature.parameters.len()].iter_mut().enumerate() {
                *slot = given.values.get(at).copied().unwrap_or(Value::UNSET);
            }
            return Ok(());
        }
        let surplus = signature.bind(given, slots, &self.heap)?;
        if let Some((at, rest)) = surplus.rest {
            slots[at] = self.tuple(rest)?;
        }
        if let Some((at, pairs)) = surplus.names {
            slots[at] = self.table(Tag::DICT);
            pairs.chunks_exact(2).try_for_each(|pair| self.put(slots[at], pair[0], pair[1]))?;
        }
        Ok(())
    }

    #[inline]
    fn take_frame(&mut self, code: &Code) -> Box<Frame> {
        let mut frame = self.frames.pop().unwrap_or_else(|| Box::new([Value::UNSET; 256]));
        match <&[Value; FEW_CONSTANTS]>::try_from(&code.constants[..]) {
            Ok(few) => frame[256 - FEW_CONSTANTS..].copy_from_slice(few),
            Err(_) => frame[256 - code.constants.len()..].copy_from_slice(&code.constants),
        }
        frame
    }

    #[inline]
    pub fn enter(&mut self, function: Value, given: Arguments) -> Outcome {
        let code = &self.program.codes[function.len()];
        let (count, mut frame) = (code.signature.parameters.len(), self.take_frame(code));
        self.burn(LAP)?;
        if given.values.len() == count && given.names.is_empty() && code.signature.takes(count) {
            copy_few(&mut frame[..], given.values);
        } else {
            self.fill(&code.signature, given, &mut frame[..])?;
            let defaults = self.heap.field(function, 0);
            for (slot, &default) in frame.iter_mut().zip(&self.heap.words[defaults.span()]) {
                *slot = slot.given().unwrap_or(default);
            }
        }
        let captures = &self.heap.words[function.start() + 1..][..code.captures.len()];
        copy_few(&mut frame[count..], captures);
        code.unset.iter().for_each(|&variable| frame[variable as usize] = Value::UNSET);
        let result = match code.is_generator {
            true => self.generator(function.len(), frame[..code.registers].to_vec()),
            false => self.nested(|machine| machine.run(&mut frame, code.entry)),
        };
        self.frames.push(frame);
        result
    }

    /// An iterator that runs the code from one `yield` to the next.
    fn generator(&mut self, code: usize, mut saved: Vec<Value>) -> Outcome {
        let mut resume = Some(self.program.codes[code].entry);
        self.heap.outside += 8 * saved.len();
        self.lazy(move |machine| {
            let (Some(entry), code) = (resume.take(), &machine.program.codes[code]) else { return Ok(None) };
            let mut frame = machine.take_frame(code);
            frame[..code.registers].copy_from_slice(&saved);
            let item = machine.run(&mut frame, entry)?.given();
            resume = item.map(|_| machine.last + 1);
            saved.copy_from_slice(&frame[..code.registers]);
            machine.frames.push(frame);
            Ok(item)
        })
    }

    /// A function with its first argument given, such as a method of a value.
    pub fn bound(&mut self, function: Value, receiver: Value) -> Value {
        let first = self.heap.record(Tag::TUPLE, &[receiver]);
        self.heap.record(Tag::PARTIAL, &[function, first, Value::NONE])
    }

    fn call_partial(&mut self, partial: Value, given: Arguments) -> Outcome {
        let [function, first, named] = self.heap.fields(partial);
        let mut values = [&self.heap.words[first.span()], given.positional()].concat();
        let named = if named.is_none() { self.table(Tag::DICT) } else { self.copy_table(named, Tag::DICT)? };
        given.named().try_for_each(|(name, value)| self.put(named, name, value))?;
        let (names, more): (Vec<_>, Vec<_>) = self.entries(named).unzip();
        values.extend(more);
        self.burn(values.len())?;
        self.call_with(function, Arguments { values: &values, names: &names })
    }

    /// A call with a tuple of arguments, and a tuple of names and values in turn.
    pub fn apply(&mut self, function: Value, positional: Value, named: Value) -> Outcome {
        let (mut values, mut names) = (self.heap.words[positional.span()].to_vec(), Vec::new());
        let seen = if named.len() > 0 { self.table(Tag::SET) } else { Value::NONE };
        for at in named.span().step_by(2) {
            let (name, value) = (self.heap.words[at], self.heap.words[at + 1]);
            require!(name.is(Tag::TEXT), invalid!("the name of an argument is a string, not {}", self.describe(name)));
            let is_new = self.lookup(seen, name)?.is_none();
            require!(is_new, invalid!("the argument {} is given twice", quote(self.heap.str(name))));
            self.put(seen, name, Value::NONE)?;
            names.push(name);
            values.push(value);
        }
        self.call_with(function, Arguments { values: &values, names: &names })
    }

    /// Calls an attribute of the first argument.
    #[inline]
    pub fn call_method(&mut self, attribute: usize, given: Arguments) -> Outcome {
        let (receiver, attribute) = (given.values[0], &self.program.attributes[attribute]);
        if receiver.is(Tag::NAMED) {
            if let Some(method) = self.method_of(receiver, attribute.name)?.filter(|it| !it.is(Tag::PROPERTY)) {
                return self.call_with(method, given);
            }
            if given.positional().len() == 1 && self.heap.bytes(attribute.name) == b"_replace" {
                return self.replace(receiver, given.named());
            }
        }
        match attribute.builtins[receiver.tag().index()].map(usize::from) {
            Some(number) if library::builtin(number).is_method && !self.shadows(receiver, attribute.name)? => {
                self.call_builtin(number, given)
            }
            _ => {
                let function = self.attribute(receiver, attribute)?;
                self.call_with(function, Arguments { values: &given.values[1..], ..given })
            }
        }
    }
}

const _: () = assert!(MAX_PARAMETERS <= MAX_OPERANDS);
