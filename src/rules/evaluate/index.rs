//! Items and slices.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};

use super::machine::{Machine, Outcome, Raised};
use super::operator::Binary;
use super::table::FACTORY;
use super::value::{Tag, Value};
use crate::kernel::error::{invalid, require};

/// The start, the stop and the step of a slice of a sequence of this length, as `slice.indices` gives them.
fn clamp<N: Signed + Ord + Clone>([start, stop, step]: [Option<N>; 3], length: &N) -> [N; 3] {
    let step = step.unwrap_or_else(N::one);
    let low = if step.is_negative() { -N::one() } else { N::zero() };
    let high = length.clone() + low.clone();
    let within =
        |bound: N| if bound.is_negative() { bound + length.clone() } else { bound }.clamp(low.clone(), high.clone());
    let [first, last] = if step.is_negative() { [&high, &low] } else { [&low, &high] };
    [start.map_or_else(|| first.clone(), within), stop.map_or_else(|| last.clone(), within), step]
}

/// The positions that a slice picks.
#[derive(Clone, Copy)]
struct Picked {
    first: i64,
    step: i64,
    count: usize,
}

impl Picked {
    fn positions(self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.count).map(move |at| (self.first + at as i64 * self.step) as usize)
    }

    /// If the step is 1.
    fn run(self) -> Option<std::ops::Range<usize>> {
        (self.step == 1).then(|| self.first as usize..self.first as usize + self.count)
    }
}

impl Machine<'_> {
    /// An integer, cut to a size that no position or length reaches.
    pub fn saturated(&self, value: Value, what: &str) -> Outcome<i64> {
        let far = || self.heap.as_integer(value).map(|big| if big.is_negative() { -1 << 62 } else { 1 << 62 });
        Ok(value
            .as_int()
            .or_else(far)
            .ok_or_else(|| invalid!("{what} must be an integer, not {}", self.describe(value)))?)
    }

    /// The position that an index stands for.
    #[inline]
    pub fn position(&self, sequence: Value, index: Value, length: usize) -> Outcome<usize> {
        let at = self.saturated(index, "an index")?;
        let position = if at < 0 { at + length as i64 } else { at };
        if (0..length as i64).contains(&position) {
            Ok(position as usize)
        } else {
            Err(self.out_of_range(sequence, index))
        }
    }

    #[cold]
    fn out_of_range(&self, sequence: Value, index: Value) -> Raised {
        invalid!("the index {} is out of range for {}", self.brief(index), self.describe(sequence)).into()
    }

    #[cold]
    pub fn no_such_key(&self, table: Value, key: Value) -> Raised {
        invalid!(
            "the {} has no {} {}",
            table.tag().name(),
            if table.is_set() { "member" } else { "key" },
            self.brief(key)
        )
        .into()
    }

    #[inline(always)]
    pub fn item(&mut self, of: Value, key: Value) -> Outcome {
        match self.heap.extent(of) {
            Some(extent) if key.is_int() && (key.int() as u64) < extent.len() as u64 => {
                Ok(self.heap.field(extent, key.int() as usize))
            }
            None if of.is(Tag::TEXT) && !of.flag() && key.is_int() && (key.int() as u64) < of.len() as u64 => {
                Ok(Value::letter(self.heap.bytes(of)[key.int() as usize]))
            }
            _ => self.other_item(of, key),
        }
    }

    fn other_item(&mut self, of: Value, key: Value) -> Outcome {
        if let Some(extent) = self.heap.extent(of) {
            return Ok(self.heap.field(extent, self.position(of, key, extent.len())?));
        }
        match of.tag() {
            Tag::DICT | Tag::COUNTER | Tag::DEFAULTDICT => {
                self.lookup(of, key)?.map_or_else(|| self.missing(of, key), Ok)
            }
            Tag::TEXT if !of.flag() => self.position(of, key, of.len()).map(|at| self.heap.substring(of, at..at + 1)),
            Tag::TEXT => {
                let letters = self.tuple_of(of)?;
                let letter = self.position(of, key, letters.len()).map(|at| self.heap.field(letters, at));
                self.heap.words.truncate(letters.start());
                letter
            }
            Tag::RANGE => {
                let is_from_end = self.saturated(key, "an index")? < 0;
                let ([start, _, step], length) = (self.heap.fields(of), self.integer(self.range_len(of))?);
                let at = self.binary(Binary::Add, key, if is_from_end { length } else { Value::ZERO })?;
                require!(self.at_most(Value::ZERO, at)? && self.less(at, length)?, self.out_of_range(of, key));
                let offset = self.binary(Binary::Multiply, at, step)?;
                self.binary(Binary::Add, start, offset)
            }
            _ if of == Value::ANNOTATION || self.is_generic(of) => Ok(Value::ANNOTATION),
            _ => Err(invalid!("{} has no items to pick with […]", self.describe(of)).into()),
        }
    }

    fn missing(&mut self, dict: Value, key: Value) -> Outcome {
        let factory = self.heap.field(dict, FACTORY);
        match dict.tag() {
            Tag::COUNTER => Ok(Value::ZERO),
            Tag::DEFAULTDICT if !factory.is_none() => {
                let value = self.call(factory, &[])?;
                // What is not stored must not be changed either, or the change would be lost.
                if self.is_fixed(dict) {
                    self.seal(value)?
                } else {
                    self.insert(dict, key, value)?
                }
                Ok(value)
            }
            _ => Err(self.no_such_key(dict, key)),
        }
    }

    /// Sets an item, or with an unset value deletes it.
    pub fn set_item(&mut self, of: Value, key: Value, value: Value) -> Outcome<()> {
        if of.is_dict() && value != Value::UNSET {
            return self.insert(of, key, value);
        }
        if of.is_dict() {
            require!(self.remove(of, key)?.is_some() || of.is(Tag::COUNTER), self.no_such_key(of, key));
            return Ok(());
        }
        require!(of.is(Tag::LIST) || of.is(Tag::DEQUE), self.unchangeable(of));
        self.may_change(of)?;
        let extent = self.heap.field(of, 0);
        let at = self.position(of, key, extent.len())?;
        if value == Value::UNSET {
            return self.splice(of, at..at + 1, &[]);
        }
        self.heap.set_field(extent, at, value);
        Ok(())
    }

    #[cold]
    fn unchangeable(&self, of: Value) -> Raised {
        let instead =
            if of.is_tuple() || of.is(Tag::TEXT) { ": change list(items), and make a new one of that" } else { "" };
        invalid!("the items of {} cannot be set or deleted so{instead}", self.describe(of)).into()
    }

    #[inline]
    fn pick(&self, bounds: [Value; 3], length: usize) -> Outcome<Picked> {
        let within = |bound: Value, open: usize| match bound.is_int() {
            true => {
                Some(if bound.int() < 0 { bound.int() + length as i64 } else { bound.int() }.clamp(0, length as i64))
            }
            false => bound.is_none().then_some(open as i64),
        };
        match (within(bounds[0], 0), within(bounds[1], length)) {
            (Some(first), Some(stop)) if bounds[2].is_none() => {
                Ok(Picked { first, step: 1, count: (stop - first).max(0) as usize })
            }
            _ => self.pick_any(bounds, length),
        }
    }

    fn pick_any(&self, bounds: [Value; 3], length: usize) -> Outcome<Picked> {
        let [start, stop, step] =
            bounds.map(|bound| bound.unless_none().map(|it| self.saturated(it, "a bound of a slice")));
        let [first, stop, step] = clamp([start.transpose()?, stop.transpose()?, step.transpose()?], &(length as i64));
        require!(step != 0, invalid!("the step of a slice must not be 0"));
        let way = ((stop - first) * step.signum()).max(0) as u64;
        Ok(Picked { first, step, count: if step == 1 { way } else { way.div_ceil(step.unsigned_abs()) } as usize })
    }

    pub fn slice(&mut self, of: Value, bounds: [Value; 3]) -> Outcome {
        match of.tag() {
            Tag::TUPLE | Tag::NAMED | Tag::LIST => {
                let extent = self.heap.extent(of).unwrap_or(of);
                let picked = self.pick(bounds, extent.len())?;
                if let Some(run) = picked.run().filter(|_| of.is_tuple()) {
                    return Ok(Value::new(Tag::TUPLE, extent.start() + run.start, run.len()));
                }
                self.room(picked.count)?;
                let start = self.heap.words.len();
                picked.positions().for_each(|at| self.heap.words.push(self.heap.field(extent, at)));
                self.like(of, Value::new(Tag::TUPLE, start, picked.count))
            }
            Tag::TEXT => {
                if let (false, Some(run)) = (of.flag(), self.pick(bounds, of.len())?.run()) {
                    return Ok(self.heap.substring(of, run));
                }
                self.burn(of.len())?;
                let letters: Vec<char> = self.heap.str(of).chars().collect();
                let text: String = self.pick(bounds, letters.len())?.positions().map(|at| letters[at]).collect();
                self.text(&text)
            }
            Tag::RANGE => {
                self.pick(bounds, 0)?;
                let bounds = bounds.map(|bound| self.heap.as_integer(bound).map(|bound| bound.into_owned()));
                let ([first, last, stride], [start, _, step]) =
                    (clamp(bounds, &self.range_len(of)), self.range_bounds(of));
                let at = |position: BigInt| &start + position * &step;
                let bounds = [self.integer(at(first))?, self.integer(at(last))?, self.integer(&stride * &step)?];
                self.range(bounds)
            }
            _ => Err(invalid!("{} cannot be sliced", self.describe(of)).into()),
        }
    }

    /// Sets a slice, or with an unset value deletes it.
    pub fn set_slice(&mut self, of: Value, bounds: [Value; 3], value: Value) -> Outcome<()> {
        require!(of.is(Tag::LIST), self.unchangeable(of));
        self.may_change(of)?;
        let before = self.heap.field(of, 0).len();
        let items = value.given().map_or(Ok(Vec::new()), |value| self.collect(value))?;
        let extent = self.heap.field(of, 0);
        require!(extent.len() == before, invalid!("the list has changed its length while its slice was set"));
        let picked = self.pick(bounds, before)?;
        if let Some(run) = picked.run() {
            return self.splice(of, run, &items);
        }
        let fits = value == Value::UNSET || items.len() == picked.count;
        require!(fits, invalid!("a slice with a step has {} items, but is given {}", picked.count, items.len()));
        for (at, item) in picked.positions().zip(items.into_iter().chain(std::iter::repeat(Value::UNSET))) {
            self.heap.set_field(extent, at, item);
        }
        let left: Vec<_> = self.heap.words[extent.span()].iter().filter_map(|item| item.given()).collect();
        self.splice(of, 0..before, &left)
    }

    /// Python's `len`.
    pub fn length(&mut self, of: Value) -> Outcome<usize> {
        match of.tag() {
            Tag::TEXT if !of.flag() => Ok(of.len()),
            Tag::TEXT => self.burn(of.len() / 8).map(|()| self.heap.str(of).chars().count()),
            Tag::RANGE => {
                let length =
                    self.range_len(of).to_isize().filter(|length| length.is_zero() || *length as i64 <= i64::MAX >> 1);
                Ok(length.ok_or_else(|| invalid!("the range is too long for `len`"))? as usize)
            }
            _ => Ok(self.container_len(of).ok_or_else(|| invalid!("{} has no length", self.describe(of)))?),
        }
    }
}
