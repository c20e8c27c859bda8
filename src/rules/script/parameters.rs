//! Fills the parameters of a file's `game`.

use super::Script;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::message::{Topic, say};
use crate::kernel::number::Number;
use crate::request::hints::{FOR, SET};
use crate::rules::evaluate::machine::{Machine, Outcome};
use crate::rules::evaluate::signature::{self, Passing};
use crate::rules::evaluate::value::{Tag, Value};
use crate::rules::setting::{self, Arguments};
use crate::rules::value::{Value as Packed, View};

struct Parameter<'a> {
    name: &'a str,
    is_by_position: bool,
    default: Option<Value>,
    given: Option<Value>,
}

pub struct Read {
    /// For each case, the dict that `read` gives.
    pub cases: Vec<Option<Value>>,
    pub is_list: bool,
}

pub struct Filled {
    values: Vec<Value>,
    names: Vec<Value>,
    /// Every parameter with its value, given or not: as a dict, and as text.
    pub all: Value,
    pub text: String,
}

impl Filled {
    pub fn arguments(&self) -> signature::Arguments<'_> {
        signature::Arguments { values: &self.values, names: &self.names }
    }
}

impl Script {
    /// The cases of the input. With no input or no `read`, there is one.
    pub(super) fn read(&self, machine: &mut Machine, arguments: Arguments) -> Result<Read> {
        let Some((words, read)) = arguments.words.zip(self.global(machine, "read")) else {
            return Ok(Read { cases: vec![None], is_list: false });
        };
        let unpack = |word: &&str| match word.parse() {
            Ok(small) if !word.starts_with('0') => Ok(Value::small(small)),
            _ => machine.unpack(Packed::of_word(word)?.bytes()),
        };
        let words: Outcome<Vec<_>> = words.iter().map(unpack).collect();
        let words = words.and_then(|words| machine.list(&words)).map_err(|raised| raised.0.error)?;
        let found = self.call(machine, read, &[words])?;
        let (op, is_list) = (machine.last, found.is(Tag::ITERATOR) || machine.heap.items(found).is_some());
        let cases =
            if is_list { machine.collect(found).map_err(|raised| self.traced(raised, read))? } else { vec![found] };
        let is_case = |&case: &Value| case.is_dict() && machine.entries(case).all(|(name, _)| name.is(Tag::TEXT));
        if let Some(&unfit) = cases.iter().find(|case| !is_case(case)) {
            let cause = invalid!(
                "`read` must return a dict of parameters by name, or a list of them, not {}",
                machine.describe(unfit)
            );
            return Err(self.at_op(op, cause));
        }
        require!(!cases.is_empty(), self.at_op(op, invalid!("`read` finds no case in the input")));
        Ok(Read { cases: cases.into_iter().map(Some).collect(), is_list })
    }

    pub(super) fn fill(
        &self,
        machine: &mut Machine,
        game: Value,
        arguments: Arguments,
        case: Option<Value>,
    ) -> Result<Filled> {
        let mut parameters = self.declared(machine, game)?;
        for (name, value) in arguments.named {
            let given = find(&mut parameters, name).and_then(|it| it.give(value, machine).map_err(|it| it.0.error));
            given.map_err(about(Topic::Setting))?;
        }
        let letter = machine.varying.map(|varying| varying.domain.name());
        if let Some(name) = letter {
            let twice = || Error::Invalid(say![format!("the parameter {name} is given by both "), SET, " and ", FOR]);
            require!(arguments.named.iter().all(|(set, _)| set != name), twice());
            let parameter = find(&mut parameters, name).map_err(about(Topic::UnusedParameter))?;
            parameter.given = Some(machine.new_amount(Number::parameter()));
        }
        match (arguments.words, case) {
            (None, _) => {}
            (_, Some(case)) => {
                for (name, value) in machine.entries(case) {
                    find(&mut parameters, machine.heap.str(name))?.given = Some(value);
                }
            }
            (Some(words), None) => {
                let (count, open) = (words.len(), parameters.iter().filter(|it| it.given.is_none()).count());
                let (plural, takes) = (if count == 1 { "" } else { "s" }, takes(&parameters));
                require!(
                    count <= open && (count == 0) == (open == 0),
                    invalid!("the input has {count} word{plural}, but {takes}; define read(words) for another layout")
                );
                let mut open = parameters.iter_mut().filter(|parameter| parameter.given.is_none()).zip(words);
                open.try_for_each(|(parameter, word)| parameter.give_word(word, machine)).map_err(|it| it.0.error)?;
            }
        }
        let (mut values, mut names, mut texts, all) = (Vec::new(), Vec::new(), Vec::new(), machine.table(Tag::DICT));
        for Parameter { name, is_by_position, default, given } in parameters {
            let lacking = format!("the parameter {name} has no default: give it with ");
            let value =
                given.or(default).ok_or_else(|| Error::Invalid(say![lacking, SET.of(format!("{name}=VALUE"))]))?;
            texts.extend((letter != Some(name)).then(|| format!("{name} = {}", machine.as_parameter(value))));
            let name = machine.heap.new_text(name);
            machine.put(all, name, value).map_err(|raised| raised.0.error)?;
            names.extend((!is_by_position).then_some(name));
            values.push(value);
        }
        Ok(Filled { values, names, all, text: texts.join(", ") })
    }

    fn declared(&self, machine: &Machine, mut game: Value) -> Result<Vec<Parameter<'_>>> {
        while game.is(Tag::CACHED) {
            game = machine.heap.field(game, 0);
        }
        require!(game.is(Tag::FUNCTION), invalid!("`game` must be a function, not {}", machine.describe(game)));
        let defaults = machine.heap.items(machine.heap.field(game, 0)).unwrap_or_default();
        let all = self.0.program.codes[game.len()].signature.parameters.iter().enumerate();
        let single = all.filter(|(_, it)| !matches!(it.passing, Passing::Rest | Passing::Names));
        let parameters = single.map(|(at, it)| Parameter {
            name: &it.name,
            is_by_position: it.passing == Passing::ByPosition,
            default: defaults.get(at).and_then(|default| default.given()),
            given: None,
        });
        Ok(parameters.collect())
    }
}

fn about(topic: Topic) -> impl Fn(Error) -> Error {
    move |error| error.with(|message| *message = std::mem::take(message).about(topic))
}

fn takes(parameters: &[Parameter]) -> String {
    let names: Vec<&str> = parameters.iter().map(|parameter| parameter.name).collect();
    format!("`game` takes {}", if names.is_empty() { "no parameters".into() } else { names.join(", ") })
}

fn find<'a, 'b>(parameters: &'a mut [Parameter<'b>], name: &str) -> Result<&'a mut Parameter<'b>> {
    let at = parameters.iter().position(|parameter| parameter.name == name);
    let at = at.ok_or_else(|| invalid!("there is no parameter {}: {}", quote(name), takes(parameters)))?;
    require!(parameters[at].given.is_none(), invalid!("the parameter {name} is set twice"));
    Ok(&mut parameters[at])
}

impl Parameter<'_> {
    /// A parameter whose default is a string takes the word as it is written.
    fn give_word(&mut self, word: &str, machine: &mut Machine) -> Outcome<()> {
        let is_text = self.default.is_some_and(|default| default.is(Tag::TEXT));
        self.give(&if is_text { word.into() } else { Packed::of_word(word)? }, machine)
    }

    /// Reads the value as the default's type. Left as a string, `false` would count as true.
    fn give(&mut self, value: &Packed, machine: &mut Machine) -> Outcome<()> {
        let (name, default) = (self.name, self.default.unwrap_or(Value::NONE));
        let unfit =
            |wanted: &str| invalid!("the parameter {name} takes {wanted}, not {}", quote(&value.plain())).into();
        let is_sequence = matches!(default.tag(), Tag::LIST | Tag::TUPLE | Tag::NAMED | Tag::SET | Tag::FROZENSET);
        let given = match (default.tag(), value.view()) {
            (Tag::BOOL, View::Text(_) | View::Number(_)) => match value.plain().to_lowercase().as_str() {
                "true" | "1" => Value::TRUE,
                "false" | "0" => Value::FALSE,
                _ => return Err(unfit("True or False")),
            },
            (Tag::INFINITY, View::Text(text @ ("inf" | "-inf"))) => Value::INFINITY.flagged(text == "-inf"),
            (_, View::Text(text)) if default.is_number() || default.is(Tag::INFINITY) => match text.parse::<Number>() {
                Ok(padded) if text.starts_with('0') => machine.number(padded)?,
                _ => return Err(unfit("a number")),
            },
            (Tag::TEXT, View::Number(_)) => {
                let cause =
                    invalid!("the parameter {name} takes a string, so digits need quotes, as in {name}='\"10\"'");
                return Err(cause.into());
            }
            (_, View::Text(text)) if is_sequence => {
                machine.unpack(setting::read_value(&format!("[{text}]"))?.bytes())?
            }
            (_, View::Number(_)) if is_sequence => machine.unpack(Packed::tuple([value.clone()]).bytes())?,
            _ => machine.unpack(value.bytes())?,
        };
        self.given = Some(match (default.tag(), machine.class_of(default)) {
            _ if !given.is_tuple() => given,
            (Tag::LIST, _) => machine.list_of(given),
            (Tag::SET | Tag::FROZENSET, _) if !machine.program.star.applies() => {
                machine.set_of(given, default.tag())?
            }
            (_, Some(class)) => machine.apply(class, given, Value::EMPTY)?,
            _ => given,
        });
        Ok(())
    }
}
