//! A state as a user writes it, matched against the names of states.

use super::ast::{Binary, Call, Expr, Item, Stmt, Unary};
use super::syntax::parse;
use crate::kernel::number::Number;
use crate::rules::dialect::Dialect;

/// It fits the names of the values that equal it. Names are not parsed, as there may be millions.
pub enum Pattern {
    /// Each way in which a name may spell it.
    Leaf(Vec<String>),
    Tuple {
        class: Option<String>,
        positional: Vec<Pattern>,
        named: Vec<(String, Pattern)>,
    },
    Set(Vec<Pattern>),
}

impl Pattern {
    /// `None` unless the text is a value in Python's syntax. A bare word is a string.
    pub fn read(text: &str) -> Option<Self> {
        let parsed = parse(text.trim(), Dialect::Python).ok()?;
        let [statement] = &parsed.body[..] else { return None };
        if let Stmt::Expression(value) = &statement.kind { Self::of(&value.kind) } else { None }
    }

    pub fn text(text: &str) -> Self {
        Self::Leaf(vec![format!("{text:?}")])
    }

    pub fn fits(&self, name: &str) -> bool {
        self.strip(name) == Some("")
    }

    fn of(value: &Expr) -> Option<Self> {
        if let Some(number) = number(value) {
            let truth = [(Number::ZERO, "False"), (Number::ONE, "True")].into_iter().find(|it| it.0 == number);
            return Some(Self::Leaf([number.to_string()].into_iter().chain(truth.map(|it| it.1.into())).collect()));
        }
        Some(match value {
            Expr::None => Self::Leaf(vec!["None".into()]),
            Expr::Text(text) => Self::text(text),
            // Without quotes, for `inf`.
            Expr::Name(word) => Self::Leaf(vec![format!("{:?}", word.text), word.text.clone()]),
            Expr::Unary(Unary::Minus, inner) if matches!(&inner.kind, Expr::Name(word) if word.text == "inf") => {
                Self::Leaf(vec!["-inf".into()])
            }
            Expr::Tuple(items) | Expr::List(items) => {
                Self::Tuple { class: None, positional: Self::each(items)?, named: Vec::new() }
            }
            Expr::Set(items) => Self::Set(Self::each(items)?),
            Expr::Call(call) => Self::of_call(call)?,
            _ => return None,
        })
    }

    fn each(items: &[Item]) -> Option<Vec<Self>> {
        items.iter().map(|item| Self::of(&item.value.kind).filter(|_| !item.is_starred)).collect()
    }

    fn of_call(call: &Call) -> Option<Self> {
        let Expr::Name(class) = &call.function.kind else { return None };
        if class.text == "frozenset" {
            return match call.only_argument() {
                Some(Expr::Set(items) | Expr::List(items) | Expr::Tuple(items)) => Self::each(items).map(Self::Set),
                _ => call.plain_arguments()?.is_empty().then(|| Self::Set(Vec::new())),
            };
        }
        let named =
            call.named.iter().map(|(field, value)| Some((field.as_ref()?.text.clone(), Self::of(&value.kind)?)));
        let (positional, named) = (Self::each(&call.positional)?, named.collect::<Option<_>>()?);
        Some(Self::Tuple { class: Some(class.text.clone()), positional, named })
    }

    /// What follows this value, if the name begins with it.
    fn strip<'a>(&self, name: &'a str) -> Option<&'a str> {
        match self {
            Self::Leaf(spellings) => {
                let mut rests = spellings.iter().filter_map(|spelling| name.strip_prefix(spelling.as_str()));
                rests.find(|rest| rest.is_empty() || rest.starts_with([',', ')', '}']))
            }
            Self::Tuple { class, positional, named } => {
                let (own, mut rest) = word_before(name, '(')?;
                if own == "frozenset" || !own.is_empty() && class.as_ref().is_some_and(|class| class != own) {
                    return None;
                }
                for at in 0..positional.len() + named.len() {
                    rest = if at == 0 { rest } else { rest.strip_prefix(", ")? };
                    let (field, value) = word_before(rest, '=').unwrap_or(("", rest));
                    let by_name = || named.iter().find(|it| it.0 == field).map(|it| &it.1);
                    rest = positional.get(at).or_else(by_name)?.strip(value)?;
                }
                rest.strip_prefix(')').or_else(|| rest.strip_prefix(",)"))
            }
            Self::Set(members) if members.is_empty() => name.strip_prefix("frozenset()"),
            Self::Set(members) => {
                let (mut rest, mut missing) = (name.strip_prefix("frozenset({")?, Vec::from_iter(members));
                loop {
                    let mut after = None;
                    missing.retain(|member| member.strip(rest).inspect(|&it| after = Some(it)).is_none());
                    match after?.strip_prefix(", ") {
                        Some(more) => rest = more,
                        None => return after?.strip_prefix("})").filter(|_| missing.is_empty()),
                    }
                }
            }
        }
    }
}

/// The identifier at the start, which may be empty, and what follows the sign after it.
fn word_before(text: &str, sign: char) -> Option<(&str, &str)> {
    let (word, rest) = text.split_at(text.find(|letter: char| !letter.is_alphanumeric() && letter != '_')?);
    Some((word, rest.strip_prefix(sign)?))
}

fn number(value: &Expr) -> Option<Number> {
    match value {
        Expr::Bool(truth) => Some(u32::from(*truth).into()),
        Expr::Number(number) => Some(number.clone()),
        Expr::Unary(Unary::Plus, inner) => number(&inner.kind),
        Expr::Unary(Unary::Minus, inner) => Some(&Number::ZERO - &number(&inner.kind)?),
        Expr::Binary(above, Binary::Divide, below) => number(&above.kind)?.checked_div(&number(&below.kind)?),
        Expr::Call(call) if matches!(&call.function.kind, Expr::Name(name) if name.text == "Fraction") => {
            match call.plain_arguments()? {
                [whole] => number(&whole.value.kind),
                [above, below] => number(&above.value.kind)?.checked_div(&number(&below.value.kind)?),
                _ => None,
            }
        }
        _ => None,
    }
}
