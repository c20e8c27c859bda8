//! Named tuples, and the attributes of values.

use super::library;
use super::machine::{Machine, Outcome, Raised};
use super::program::Attribute;
use super::signature::Arguments;
use super::value::{Tag, Value};
use crate::kernel::error::{invalid, quote, require};

pub const NAME: usize = 0;
pub const FIELDS: usize = 1;
pub const DEFAULTS: usize = 2;
const METHODS: usize = 3;
/// Its position among the classes that were made outside `step`, or `None`.
pub const SERIAL: usize = 4;

const KEYWORDS: &str = "False None True and as assert async await break class continue def del elif else except finally \
    for from global if import in is lambda nonlocal not or pass raise return try while with yield";

impl Machine<'_> {
    /// A class of named tuples. The defaults are those of the last fields, and the methods a dict or `None`.
    pub fn class(&mut self, name: Value, fields: &[Value], defaults: Value, methods: Value) -> Outcome {
        let seen = self.table(Tag::SET);
        for (at, &word) in [name].iter().chain(fields).enumerate() {
            let text = self.heap.as_str(word).unwrap_or_default();
            let is_name = text.starts_with(|first: char| first.is_alphabetic() || first == '_' && at == 0)
                && text
                    .chars()
                    .all(|it| it.is_ascii_alphanumeric() || it == '_' || it.is_lowercase() || it.is_uppercase())
                && !KEYWORDS.split(' ').any(|keyword| keyword == text);
            require!(is_name, invalid!("{} cannot name a named tuple or one of its fields", self.brief(word)));
            if at > 0 {
                require!(self.lookup(seen, word)?.is_none(), invalid!("there are two fields {}", self.brief(word)));
                self.put(seen, word, Value::NONE)?;
            }
        }
        require!(defaults.len() <= fields.len(), invalid!("there are more defaults than fields"));
        // With the program's own word for each name, a field is found without reading it.
        let program = self.program;
        self.burn(fields.len() * program.attributes.len())?;
        let own = |&field: &Value| {
            let mut names = program.attributes.iter().map(|attribute| attribute.name);
            names.find(|&name| self.heap.bytes(name) == self.heap.bytes(field)).unwrap_or(field)
        };
        let fields = self.tuple(&fields.iter().map(own).collect::<Vec<_>>())?;
        let serial = if self.players.is_none() { Value::count(self.classes.len()) } else { Value::NONE };
        let class = self.heap.record(Tag::CLASS, &[name, fields, defaults, methods, serial]);
        self.classes.extend(serial.as_int().map(|_| class));
        Ok(class)
    }

    #[inline]
    pub fn class_of(&self, value: Value) -> Option<Value> {
        value.is(Tag::NAMED).then(|| self.heap.words[value.start() - 1])
    }

    /// A named tuple with an item for each field.
    #[inline]
    pub fn named(&mut self, class: Value, items: &[Value]) -> Value {
        self.heap.words.push(class);
        self.heap.record(Tag::NAMED, items)
    }

    fn field_named(&self, class: Value, name: Value) -> Outcome<usize> {
        let fields = &self.heap.words[self.heap.field(class, FIELDS).span()];
        let by_text = || fields.iter().position(|&field| self.heap.bytes(field) == self.heap.bytes(name));
        let found = fields.iter().position(|&field| field == name).or_else(by_text);
        Ok(found.ok_or_else(|| invalid!("`{}` has no field {}", self.class_name(class), quote(self.heap.str(name))))?)
    }

    pub fn class_name(&self, class: Value) -> &str {
        self.heap.str(self.heap.field(class, NAME))
    }

    pub fn construct(&mut self, class: Value, given: Arguments) -> Outcome {
        let ([_, fields, defaults], count) = (self.heap.fields(class), given.positional().len());
        let too_many = || invalid!("`{}` has {} fields, but is given {count}", self.class_name(class), fields.len());
        require!(count <= fields.len(), too_many());
        self.room(fields.len())?;
        let start = self.named(class, given.positional()).start();
        self.heap.words.resize(start + fields.len(), Value::UNSET);
        for (name, value) in given.named() {
            let at = start + self.field_named(class, name)?;
            let twice = || invalid!("`{}` is given its field {} twice", self.class_name(class), self.brief(name));
            require!(self.heap.words[at] == Value::UNSET, twice());
            self.heap.words[at] = value;
        }
        for at in count..fields.len() {
            if self.heap.words[start + at] == Value::UNSET {
                let missing = || self.brief(self.heap.field(fields, at));
                let default = (at + defaults.len()).checked_sub(fields.len());
                let default = default
                    .ok_or_else(|| invalid!("`{}` is not given its field {}", self.class_name(class), missing()))?;
                self.heap.words[start + at] = self.heap.field(defaults, default);
            }
        }
        Ok(Value::new(Tag::NAMED, start, fields.len()))
    }

    /// A copy of a named tuple with these fields changed.
    pub fn replace(&mut self, tuple: Value, changes: impl Iterator<Item = (Value, Value)>) -> Outcome {
        self.room(tuple.len())?;
        let (class, start) = (self.heap.words[tuple.start() - 1], self.heap.words.len() + 1);
        self.heap.words.extend_from_within(tuple.start() - 1..tuple.span().end);
        for (name, value) in changes {
            let at = self.field_named(class, name)?;
            self.heap.words[start + at] = value;
        }
        Ok(Value::new(Tag::NAMED, start, tuple.len()))
    }

    /// The method or the property that the class of a named tuple defines, or that a class does.
    #[inline]
    pub fn method_of(&mut self, of: Value, name: Value) -> Outcome<Option<Value>> {
        let methods = self.heap.field(self.class_of(of).unwrap_or(of), METHODS);
        if methods.is_none() { Ok(None) } else { self.lookup(methods, name) }
    }

    #[inline]
    fn own_field(&self, of: Value, name: Value) -> Option<Value> {
        let fields = &self.heap.words[self.heap.field(self.class_of(of)?, FIELDS).span()];
        fields.iter().position(|&field| field == name).map(|at| self.heap.field(of, at))
    }

    /// Whether a named tuple has something of its own by the name of a built-in method, such as a field `count`.
    #[inline]
    pub fn shadows(&mut self, of: Value, name: Value) -> Outcome<bool> {
        Ok(of.is(Tag::NAMED) && (self.own_field(of, name).is_some() || self.method_of(of, name)?.is_some()))
    }

    #[inline]
    pub fn attribute(&mut self, of: Value, attribute: &Attribute) -> Outcome {
        self.own_field(of, attribute.name).map_or_else(|| self.other_attribute(of, attribute), Ok)
    }

    fn other_attribute(&mut self, of: Value, attribute: &Attribute) -> Outcome {
        let is_own = of.is(Tag::NAMED) || of.is(Tag::CLASS);
        match if is_own { self.method_of(of, attribute.name)? } else { None } {
            Some(method) if of.is(Tag::CLASS) => return Ok(method),
            Some(property) if property.is(Tag::PROPERTY) => return self.call(self.heap.field(property, 0), &[of]),
            Some(method) => return Ok(self.bound(method, of)),
            None => {}
        }
        let Some(number) = attribute.builtins[of.tag().index()].map(usize::from) else {
            let member = library::member(of, self.heap.str(attribute.name), &self.program.star)?;
            return member.ok_or_else(|| self.no_attribute(of, attribute.name));
        };
        let (builtin, function) = (library::builtin(number), Value::new(Tag::BUILTIN, number, 0));
        match (builtin.is_property, builtin.is_method) {
            (true, _) => self.call_builtin(number, Arguments::by_position(&[of])),
            (false, true) => Ok(self.bound(function, of)),
            (false, false) => Ok(function),
        }
    }

    #[cold]
    fn no_attribute(&self, of: Value, name: Value) -> Raised {
        let name = self.heap.str(name);
        let hint = match name {
            _ if of.is(Tag::RANDOM) => ": it has randint, randrange, choice, sample and shuffle",
            "elems" => ": a string is a sequence of its letters as it is",
            _ => "",
        };
        invalid!("{} has no attribute `{name}`{hint}", self.describe(of)).into()
    }
}
