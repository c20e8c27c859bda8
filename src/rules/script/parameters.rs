//! Fills the parameters of a file's `game`.

use std::collections::HashMap;

use starlark::eval::Evaluator;
use starlark::typing::Ty;
use starlark::values::dict::DictRef;
use starlark::values::list::AllocList;
use starlark::values::{Heap, Value};

use super::convert::{describe, show, unpack};
use super::hints;
use super::numbers::sequence;
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::request::hints::SET;
use crate::rules::setting;
use crate::rules::setting::Arguments;
use crate::rules::value::{Value as Packed, View};

struct Parameter<'v> {
    name: String,
    /// The default's type, and the default as it is shown.
    default: Option<(String, String)>,
    given: Option<Value<'v>>,
}

pub struct Filled<'v> {
    pub named: Vec<(String, Value<'v>)>,
    /// Every parameter with its value, given or not.
    pub text: String,
}

pub fn fill<'v>(game: Value<'v>, arguments: Arguments, eval: &mut Evaluator<'v, '_, '_>) -> Result<Filled<'v>> {
    let (mut parameters, heap) = (declared(game)?, eval.heap());
    for (name, value) in arguments.named {
        find(&mut parameters, name)?.give(value, heap)?;
    }
    match (arguments.words, eval.module().get("read")) {
        (None, _) => {}
        (Some(words), Some(read)) => {
            let words =
                heap.alloc(words.iter().map(|word| unpack(&Packed::of_word(word)?, heap)).collect::<Result<Vec<_>>>()?);
            let found = eval.eval_function(read, &[words], &[]).map_err(|error| hints::of_running(&error))?;
            let wrong = |what| invalid!("`read` must return a dict of parameters by name, not {}", describe(what));
            for (name, value) in DictRef::from_value(found).ok_or_else(|| wrong(found))?.iter() {
                find(&mut parameters, name.unpack_str().ok_or_else(|| wrong(found))?)?.given = Some(value);
            }
        }
        (Some(words), None) => {
            let (count, open) = (words.len(), parameters.len() - arguments.named.len());
            let (plural, takes) = (if count == 1 { "" } else { "s" }, takes(&parameters));
            require!(
                count <= open && (count == 0) == (open == 0),
                invalid!("the input has {count} word{plural}, but {takes}; define read(words) for another layout")
            );
            let open = parameters.iter_mut().filter(|parameter| parameter.given.is_none());
            open.zip(words).try_for_each(|(parameter, word)| parameter.give_word(word, heap))?;
        }
    }
    let shown = |Parameter { name, default, given }: &Parameter| {
        let value = given.map(show).or_else(|| Some(default.as_ref()?.1.clone()));
        let value = value.ok_or_else(|| {
            Error::Invalid(say![
                format!("the parameter {name} has no default: give it with "),
                SET.of(format!("{name}=VALUE"))
            ])
        })?;
        Ok(format!("{name} = {value}"))
    };
    let text = parameters.iter().map(shown).collect::<Result<Vec<_>>>()?.join(", ");
    Ok(Filled { named: parameters.into_iter().filter_map(|it| Some((it.name, it.given?))).collect(), text })
}

fn declared<'v>(game: Value<'v>) -> Result<Vec<Parameter<'v>>> {
    let spec = game.parameters_spec().ok_or_else(|| invalid!("`game` must be a function, not {}", describe(game)))?;
    // The interpreter gives out defaults only as text.
    let typed = |default: &Value| format!("{} {}", default.get_type(), show(*default));
    let listed = spec.documentation_with_default_value_formatter(vec![Ty::any(); spec.len()], HashMap::new(), typed);
    let split = |typed: &String| typed.split_once(' ').map(|(kind, shown)| (kind.into(), shown.into()));
    let parameters = listed.regular_params();
    Ok(parameters
        .map(|it| Parameter { name: it.name.clone(), default: it.default_value.as_ref().and_then(split), given: None })
        .collect())
}

fn takes(parameters: &[Parameter]) -> String {
    let names: Vec<&str> = parameters.iter().map(|parameter| parameter.name.as_str()).collect();
    format!("`game` takes {}", if names.is_empty() { "no parameters".into() } else { names.join(", ") })
}

fn find<'a, 'v>(parameters: &'a mut [Parameter<'v>], name: &str) -> Result<&'a mut Parameter<'v>> {
    let at = parameters.iter().position(|parameter| parameter.name == name);
    let at = at.ok_or_else(|| invalid!("there is no parameter {}: {}", quote(name), takes(parameters)))?;
    require!(parameters[at].given.is_none(), invalid!("the parameter {name} is set twice"));
    Ok(&mut parameters[at])
}

impl<'v> Parameter<'v> {
    /// A parameter whose default is a string takes the word as it is written.
    fn give_word(&mut self, word: &str, heap: Heap<'v>) -> Result<()> {
        let is_text = self.default.as_ref().is_some_and(|(kind, _)| kind == "string");
        self.give(&if is_text { word.into() } else { Packed::of_word(word)? }, heap)
    }

    /// Reads the value as the default's type. Left as a string, `false` would count as true.
    fn give(&mut self, value: &Packed, heap: Heap<'v>) -> Result<()> {
        let kind = self.default.as_ref().map_or("", |(kind, _)| kind);
        let unfit =
            |wanted: &str| invalid!("the parameter {} takes {wanted}, not {}", self.name, quote(&value.plain()));
        let given = match (kind, value.view()) {
            ("bool", View::Text(_) | View::Number(_)) => match value.plain().to_lowercase().as_str() {
                "true" | "1" => Value::new_bool(true),
                "false" | "0" => Value::new_bool(false),
                _ => return Err(unfit("True or False")),
            },
            ("int" | "Fraction", View::Text(text)) => match text.parse::<Number>() {
                Ok(padded) if text.starts_with('0') => unpack(&padded.to_rational().try_into()?, heap)?,
                _ => return Err(unfit("a number")),
            },
            ("string", View::Number(_)) => {
                let name = &self.name;
                return Err(invalid!(
                    "the parameter {name} takes a string, so digits need quotes, as in {name}='\"10\"'"
                ));
            }
            ("list" | "tuple", View::Text(text)) => unpack(&setting::read_value(&format!("[{text}]"))?, heap)?,
            ("list" | "tuple", View::Number(_)) => unpack(&Packed::tuple([value.clone()]), heap)?,
            _ => unpack(value, heap)?,
        };
        let as_list =
            sequence(given).filter(|_| kind == "list").map(|items| heap.alloc(AllocList(items.iter().copied())));
        self.given = as_list.or(Some(given));
        Ok(())
    }
}
