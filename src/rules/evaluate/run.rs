//! The loop of the machine.

use super::arithmetic::on_words;
use super::cursor::Cursor;
use super::library;
use super::machine::{LAP, Machine, Outcome, Raised};
use super::named::FIELDS;
use super::operator::Binary;
use super::program::{Frame, MAX_OPERANDS, Op, Register, Site};
use super::signature::Arguments;
use super::value::{Tag, Value};

/// The three registers of a cursor.
#[inline(always)]
fn cursor_at(frame: &mut Frame, first: Register) -> &mut [Value] {
    &mut frame[usize::from(first.min(253))..][..3]
}

#[inline(always)]
fn set_cursor(registers: &mut [Value], Cursor { of, at, end }: Cursor) {
    registers.copy_from_slice(&[of, Value(at), Value(end)]);
}

#[inline(always)]
fn operands(frame: &Frame, site: &Site) -> [Value; MAX_OPERANDS] {
    let mut values = [Value::UNSET; MAX_OPERANDS];
    let mut load = |range: std::ops::Range<usize>| range.for_each(|at| values[at] = frame[site.operands[at] as usize]);
    load(0..3);
    if site.count > 3 {
        load(3..MAX_OPERANDS);
    }
    values
}

impl Machine<'_> {
    /// Runs from this instruction to a `return` or a `yield`.
    pub fn run(&mut self, frame: &mut Frame, entry: usize) -> Outcome {
        let program = self.program;
        let mut ops = program.ops[entry..].iter();
        macro_rules! r {
            ($register:expr) => {
                frame[$register as usize]
            };
        }
        macro_rules! here {
            () => {
                program.ops.len().wrapping_sub(ops.len()).wrapping_sub(1)
            };
        }
        macro_rules! attempt {
            ($outcome:expr) => {
                match $outcome {
                    Ok(value) => value,
                    Err(raised) => return Err(self.passing(raised, ops.len())),
                }
            };
        }
        macro_rules! jump_if {
            ($holds:expr, $target:expr) => {
                if $holds {
                    ops = program.ops[$target as usize..].iter();
                }
            };
        }
        macro_rules! binary {
            ($operator:expr, $to:expr, $a:expr, $b:expr) => {
                r![$to] = match on_words($operator, r![$a], r![$b]) {
                    Some(value) => value,
                    None => attempt!(self.operate($operator, r![$a], r![$b])),
                }
            };
        }
        // For what may make a step, which remembers its instruction.
        macro_rules! calling {
            ($to:expr, $outcome:expr) => {{
                self.last = here!();
                r![$to] = attempt!($outcome);
            }};
        }
        while let Some(op) = ops.next() {
            match *op {
                Op::Move { to, from } => r![to] = r![from],
                Op::Constant { to, word } => r![to] = self.heap.words[word as usize],
                Op::Load { to, word } => r![to] = attempt!(self.bound_value(self.heap.words[word as usize], here!())),
                Op::Store { from, word } => attempt!(self.set_variable(word as usize, r![from])),
                Op::Bound { variable } => _ = attempt!(self.bound_value(r![variable], here!())),
                Op::NewCell { variable } => r![variable] = self.heap.record(Tag::CELL, &[r![variable]]),
                Op::Cell { to, cell } => r![to] = attempt!(self.bound_value(self.heap.field(r![cell], 0), here!())),
                Op::SetCell { cell, from } => attempt!(self.set_variable(r![cell].start(), r![from])),

                Op::Add { to, a, b } => binary!(Binary::Add, to, a, b),
                Op::Subtract { to, a, b } => binary!(Binary::Subtract, to, a, b),
                Op::Multiply { to, a, b } => binary!(Binary::Multiply, to, a, b),
                Op::FloorDivide { to, a, b } => binary!(Binary::FloorDivide, to, a, b),
                Op::Remainder { to, a, b } => binary!(Binary::Remainder, to, a, b),
                Op::And { to, a, b } => binary!(Binary::And, to, a, b),
                Op::Binary { operator, to, a, b } => binary!(operator, to, a, b),
                Op::Update { operator, to, a, b } => {
                    r![to] = match on_words(operator, r![a], r![b]) {
                        Some(value) => value,
                        None => attempt!(self.update_in_place(operator, r![a], r![b])),
                    }
                }
                Op::Unary { operator, to, a } => r![to] = attempt!(self.unary(operator, r![a])),
                Op::Extreme { is_max, to, a, b } => {
                    let (a, b) = (r![a], r![b]);
                    let is_beyond =
                        a == Value::UNSET || attempt!(if is_max { self.is_lesser(a, b) } else { self.is_lesser(b, a) });
                    r![to] = if is_beyond { b } else { a };
                }

                Op::Jump { target } => jump_if!(true, target),
                Op::Loop { target } => jump_if!(attempt!(self.burn(LAP).map(|()| true)), target),
                Op::If { when, a, target } => jump_if!(attempt!(self.truth(r![a])) == when, target),
                Op::IfEqual { when, a, b, target } => jump_if!(attempt!(self.equal(r![a], r![b])) == when, target),
                Op::IfLess { when, a, b, target } => jump_if!(attempt!(self.less(r![a], r![b])) == when, target),
                Op::IfAtMost { when, a, b, target } => jump_if!(attempt!(self.at_most(r![a], r![b])) == when, target),
                Op::IfIn { when, a, b, target } => jump_if!(attempt!(self.contains(r![b], r![a])) == when, target),
                Op::IfIs { when, a, b, target } => jump_if!(attempt!(self.is_same(r![a], r![b])) == when, target),

                Op::Iterate { cursor, a } => {
                    let started = attempt!(self.cursor(r![a]));
                    set_cursor(cursor_at(frame, cursor), started);
                }
                Op::Count { cursor, start, stop, step } => {
                    let counting = match Cursor::counting(r![start], r![stop], r![step]) {
                        Some(counting) => counting,
                        None => attempt!(self.range([r![start], r![stop], r![step]]).and_then(|it| self.cursor(it))),
                    };
                    set_cursor(cursor_at(frame, cursor), counting);
                }
                Op::Next { when, to, cursor, target } => {
                    attempt!(self.burn(LAP));
                    let registers = cursor_at(frame, cursor);
                    let mut moved = Cursor { of: registers[0], at: registers[1].0, end: registers[2].0 };
                    let item = attempt!(self.advance(&mut moved));
                    set_cursor(registers, moved);
                    match item {
                        Some(item) => {
                            r![to] = item;
                            jump_if!(when, target);
                        }
                        None => jump_if!(!when, target),
                    }
                }

                Op::Pair { to, a, b } => r![to] = self.heap.pair(r![a], r![b]),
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
                Op::Gather { what, to, mark } => r![to] = attempt!(self.gather(what, r![mark].0 as usize)),
                Op::End { to, payoffs } => calling!(to, self.earn(r![payoffs], None)),
                Op::Pay { to, payoffs, next } => calling!(to, self.earn(r![payoffs], Some(r![next]))),
                Op::Chance { to, mark } => calling!(to, self.chance_pushed(r![mark].0 as usize)),
                Op::Choose { to, player, mark } => calling!(to, self.choose_pushed(r![player], r![mark].0 as usize)),
                Op::Unpack { a, count, items } => {
                    let tuple = match self.heap.extent(r![a]) {
                        Some(tuple) if tuple.len() == count as usize => tuple,
                        _ => attempt!(self.spread(r![a], count.into(), None)),
                    };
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
                    calling!(to, self.call_at(r![function], frame, &program.sites[site as usize]))
                }
                Op::Method { to, site } => calling!(to, self.method_at(frame, &program.sites[site as usize])),
                Op::Native { to, site } => {
                    let site = &program.sites[site as usize];
                    calling!(to, (library::builtin(site.callee).run)(self, &operands(frame, site)));
                }
                Op::Apply { to, function, positional, named } => {
                    calling!(to, self.apply(r![function], r![positional], r![named]))
                }
                Op::Function { to, defaults, code } => r![to] = self.closure(code as usize, r![defaults], frame),
                Op::Return { a } | Op::Yield { a } => {
                    self.last = here!();
                    return Ok(r![a]);
                }
                Op::Raise { name, values } => attempt!(self.raise(r![name], r![values])),
            }
        }
        Ok(Value::NONE)
    }

    /// Adds the place of the instruction that has so many after it.
    #[cold]
    fn passing(&self, raised: Raised, after: usize) -> Raised {
        raised.through(self.program.places[self.program.ops.len() - after - 1])
    }

    #[inline(never)]
    fn call_at(&mut self, function: Value, frame: &Frame, site: &Site) -> Outcome {
        let values = operands(frame, site);
        if function.is(Tag::CLASS) && site.names.is_empty() && self.heap.field(function, FIELDS).len() == site.count {
            let start = self.named(function, &values).start();
            self.heap.words.truncate(start + site.count);
            return Ok(Value::new(Tag::NAMED, start, site.count));
        }
        let given = Arguments { values: &values[..site.count], names: &site.names };
        if function.is(Tag::FUNCTION) { self.enter(function, given) } else { self.call_with(function, given) }
    }

    #[inline(never)]
    fn method_at(&mut self, frame: &Frame, site: &Site) -> Outcome {
        self.call_method(site.callee, Arguments { values: &operands(frame, site)[..site.count], names: &site.names })
    }
}
