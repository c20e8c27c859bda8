//! The loop of the machine.

use super::arithmetic::on_words;
use super::cursor::Cursor;
use super::library;
use super::machine::{LAP, Machine, Outcome, Raised, made_outside};
use super::named::FIELDS;
use super::operator::Binary;
use super::program::{Frame, Gathered, Op, Register, Site};
use super::signature::Arguments;
use super::value::{Tag, Value};
use crate::kernel::error::{invalid, require};

impl Machine<'_> {
    /// Runs from this instruction to a `return` or a `yield`.
    pub fn run(&mut self, frame: &mut Frame, entry: usize) -> Outcome {
        let program = self.program;
        let (ops, mut next) = (&program.ops[..], entry);
        macro_rules! r {
            ($register:expr) => {
                frame[$register as usize]
            };
        }
        macro_rules! attempt {
            ($outcome:expr) => {
                match $outcome {
                    Ok(value) => value,
                    Err(raised) => return Err(Raised::through(raised, program.places[next - 1])),
                }
            };
        }
        macro_rules! jump_if {
            ($holds:expr, $target:expr) => {
                if $holds {
                    next = $target as usize;
                }
            };
        }
        macro_rules! set_cursor {
            ($register:expr, $cursor:expr) => {{
                let Cursor { of, at, end } = $cursor;
                (r![$register], r![$register.wrapping_add(1)], r![$register.wrapping_add(2)]) =
                    (of, Value(at), Value(end));
            }};
        }
        let gather = |frame: &Frame, site: &Site| site.operands.map(|register| frame[register as usize]);
        loop {
            let op = &ops[next];
            next = next.wrapping_add(1);
            match *op {
                Op::Move { to, from } => r![to] = r![from],
                Op::Constant { to, word } => r![to] = self.heap.words[word as usize],
                Op::Load { to, word } => r![to] = attempt!(self.bound_value(self.heap.words[word as usize], next)),
                Op::Store { from, word } => attempt!(self.set_variable(word as usize, r![from])),
                Op::Bound { variable } => drop(attempt!(self.bound_value(r![variable], next))),
                Op::NewCell { variable } => r![variable] = self.heap.record(Tag::CELL, &[r![variable]]),
                Op::Cell { to, cell } => r![to] = attempt!(self.bound_value(self.heap.field(r![cell], 0), next)),
                Op::SetCell { cell, from } => attempt!(self.set_variable(r![cell].start(), r![from])),

                Op::Add { to, a, b } => r![to] = attempt!(self.binary(Binary::Add, r![a], r![b])),
                Op::Subtract { to, a, b } => r![to] = attempt!(self.binary(Binary::Subtract, r![a], r![b])),
                Op::Multiply { to, a, b } => r![to] = attempt!(self.binary(Binary::Multiply, r![a], r![b])),
                Op::Binary { operator, to, a, b } => r![to] = attempt!(self.binary(operator, r![a], r![b])),
                Op::Update { operator, to, a, b } => {
                    r![to] = match on_words(operator, r![a], r![b]) {
                        Some(value) => value,
                        None => attempt!(self.update_in_place(operator, r![a], r![b])),
                    }
                }
                Op::Unary { operator, to, a } => r![to] = attempt!(self.unary(operator, r![a])),
                Op::Extreme { is_max, to, a, b } => {
                    let (low, high) = if is_max { (r![a], r![b]) } else { (r![b], r![a]) };
                    r![to] = if r![a] == Value::UNSET || attempt!(self.less(low, high)) { r![b] } else { r![a] };
                }

                Op::Jump { target } => next = target as usize,
                Op::Loop { target } => {
                    attempt!(self.burn(LAP));
                    next = target as usize;
                }
                Op::If { when, a, target } => jump_if!(self.truth(r![a]) == when, target),
                Op::IfEqual { when, a, b, target } => jump_if!(attempt!(self.equal(r![a], r![b])) == when, target),
                Op::IfLess { when, a, b, target } => jump_if!(attempt!(self.less(r![a], r![b])) == when, target),
                Op::IfAtMost { when, a, b, target } => jump_if!(attempt!(self.at_most(r![a], r![b])) == when, target),
                Op::IfIn { when, a, b, target } => jump_if!(attempt!(self.contains(r![b], r![a])) == when, target),
                Op::IfIs { when, a, b, target } => jump_if!(attempt!(self.is_same(r![a], r![b])) == when, target),

                Op::Iterate { cursor, a } => set_cursor!(cursor, attempt!(self.cursor(r![a]))),
                Op::Count { cursor, start, stop, step } => match Cursor::counting(r![start], r![stop], r![step]) {
                    Some(counting) => set_cursor!(cursor, counting),
                    None => {
                        let range = attempt!(self.range([r![start], r![stop], r![step]]));
                        set_cursor!(cursor, attempt!(self.cursor(range)));
                    }
                },
                Op::Next { when, to, cursor, target } => {
                    let (at, end) = (r![cursor.wrapping_add(1)].0, r![cursor.wrapping_add(2)].0);
                    let mut moved = Cursor { of: r![cursor], at, end };
                    attempt!(self.burn(LAP));
                    let item = attempt!(self.advance(&mut moved));
                    set_cursor!(cursor, moved);
                    if let Some(item) = item {
                        r![to] = item;
                    }
                    jump_if!(item.is_some() == when, target);
                }

                Op::Tuple { to, count, items } => {
                    // Copying all five and dropping the rest is quicker than a loop.
                    let start = self.heap.record(Tag::TUPLE, &items.map(|item| r![item])).start();
                    self.heap.words.truncate(start + count as usize);
                    r![to] = Value::new(Tag::TUPLE, start, count.into());
                }
                Op::Mark { to } => r![to] = Value(self.stack.len() as u64),
                Op::Push { a } => self.stack.push(r![a]),
                Op::PushPair { a, b } => self.stack.extend_from_slice(&[r![a], r![b]]),
                Op::PushItems { a } => attempt!(self.push_items(r![a])),
                Op::PushEntries { a } => attempt!(self.push_entries(r![a])),
                Op::Gather { what, to, mark } => {
                    self.last = next - 1;
                    r![to] = attempt!(self.gather(what, r![mark].0 as usize));
                }
                Op::Choose { to, player, mark } => {
                    self.last = next - 1;
                    r![to] = attempt!(self.choose_pushed(r![player], r![mark].0 as usize));
                }
                Op::Unpack { a, count, items } => {
                    let mut tuple = r![a];
                    if !tuple.is_tuple() || tuple.len() != count as usize {
                        tuple = attempt!(self.spread(tuple, count.into(), None));
                    }
                    items.iter().zip(&self.heap.words[tuple.span()]).for_each(|(&to, &item)| r![to] = item);
                }
                Op::Spread { to, a, targets, starred } => {
                    r![to] = attempt!(self.spread(r![a], targets.into(), usize::from(starred).checked_sub(1)));
                }

                Op::Item { to, a, key } => r![to] = attempt!(self.item(r![a], r![key])),
                Op::SetItem { a, key, from } => attempt!(self.set_item(r![a], r![key], r![from])),
                Op::Slice { to, a, bounds } => r![to] = attempt!(self.slice(r![a], bounds.map(|bound| r![bound]))),
                Op::SetSlice { a, bounds, from } => attempt!(self.set_slice(r![a], bounds.map(|it| r![it]), r![from])),
                Op::Attribute { to, a, attribute } => {
                    r![to] = attempt!(self.attribute(r![a], &program.attributes[attribute as usize]));
                }

                Op::Call { to, function, site } => {
                    let (site, function) = (&program.sites[site as usize], r![function]);
                    let values = gather(frame, site);
                    self.last = next - 1;
                    let is_plain = function.is(Tag::CLASS) && site.names.is_empty();
                    r![to] = if is_plain && self.heap.field(function, FIELDS).len() == site.count {
                        let start = self.named(function, &values).start();
                        self.heap.words.truncate(start + site.count);
                        Value::new(Tag::NAMED, start, site.count)
                    } else {
                        attempt!(
                            self.call_with(function, Arguments { values: &values[..site.count], names: &site.names })
                        )
                    };
                }
                Op::Method { to, site } => {
                    let site = &program.sites[site as usize];
                    let given = Arguments { values: &gather(frame, site)[..site.count], names: &site.names };
                    self.last = next - 1;
                    r![to] = attempt!(self.call_method(site.callee, given));
                }
                Op::Native { to, site } => {
                    let site = &program.sites[site as usize];
                    self.last = next - 1;
                    r![to] = attempt!((library::builtin(site.callee).run)(self, &gather(frame, site)));
                }
                Op::Apply { to, function, positional, named } => {
                    self.last = next - 1;
                    r![to] = attempt!(self.apply(r![function], r![positional], r![named]));
                }
                Op::Function { to, defaults, code } => {
                    let (start, captures) = (self.heap.words.len(), &program.codes[code as usize].captures);
                    self.heap.words.extend([defaults].iter().chain(captures).map(|&from: &Register| r![from]));
                    r![to] = Value::new(Tag::FUNCTION, start, code as usize);
                }
                Op::Return { a } | Op::Yield { a } => {
                    self.last = next - 1;
                    return Ok(r![a]);
                }
                Op::Raise { name, values } => attempt!(self.raise(r![name], r![values])),
            }
        }
    }

    #[inline]
    fn bound_value(&self, value: Value, next: usize) -> Outcome {
        value.given().ok_or_else(|| self.unbound(next - 1))
    }

    #[cold]
    fn unbound(&self, op: usize) -> Raised {
        let rest = &self.program.source[self.program.places[op] as usize..];
        let name = rest.split(|letter: char| !letter.is_alphanumeric() && letter != '_').next().unwrap_or_default();
        invalid!("`{name}` has no value yet").into()
    }

    fn set_variable(&mut self, word: usize, value: Value) -> Outcome<()> {
        require!(word >= self.floor.words, made_outside("assign to a variable", "put what changes into the state"));
        self.heap.words[word] = value;
        Ok(())
    }

    fn push_entries(&mut self, dict: Value) -> Outcome<()> {
        require!(dict.is_dict(), invalid!("`**` takes a dict, not {}", self.describe(dict)));
        let pairs: Vec<_> = self.entries(dict).flat_map(<[Value; 2]>::from).collect();
        self.stack.extend_from_slice(&pairs);
        self.burn(pairs.len())
    }

    pub fn gather(&mut self, what: Gathered, mark: usize) -> Outcome {
        let value = match what {
            Gathered::Tuple => return self.pop_tuple(mark),
            Gathered::List => return self.pop_tuple(mark).map(|items| self.list_of(items)),
            Gathered::Chance => self.chance_pushed(mark)?,
            Gathered::Text => {
                self.room(
                    self.stack[mark..].iter().fold(0, |length: usize, piece| length.saturating_add(piece.len())),
                )?;
                let (start, mut is_wide) = (self.heap.text.len(), false);
                for piece in &self.stack[mark..] {
                    self.heap.text.extend_from_within(piece.span());
                    is_wide |= piece.flag();
                }
                Value::new(Tag::TEXT, start, self.heap.text.len() - start).flagged(is_wide)
            }
            Gathered::Set | Gathered::Dict => {
                let (tag, width) = if what == Gathered::Set { (Tag::SET, 1) } else { (Tag::DICT, 2) };
                let table = self.table(tag);
                self.reserve(table, ((self.stack.len() - mark) / width).min(1 << 16))?;
                for at in (mark..self.stack.len()).step_by(width) {
                    self.put(table, self.stack[at], self.stack[at + width - 1])?;
                }
                table
            }
        };
        self.stack.truncate(mark);
        Ok(value)
    }

    #[cold]
    pub fn raise(&mut self, name: Value, values: Value) -> Outcome<()> {
        let mut message = self.heap.str(name).to_owned();
        for (at, value) in self.collect(values)?.into_iter().enumerate() {
            message += if at == 0 { ": " } else { " " };
            message += &self.to_str(value)?;
        }
        Err(invalid!("{}", super::show::harmless(&crate::rules::unfold::trail::shorten(&message, 400))).into())
    }
}
