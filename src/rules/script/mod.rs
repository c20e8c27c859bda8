//! Runs rules files with the `starlark` crate.
#![allow(unsafe_code, reason = "every type of Starlark value derives the unsafe trait `ProvidesStaticType`")]

mod arithmetic;
mod context;
mod convert;
mod hints;
mod meter;
mod numbers;
mod operators;
mod parameters;
mod per_process;
mod rewrite;
mod running;
mod sequences;
mod source;
mod words;

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};
use starlark::environment::{Globals, GlobalsBuilder, LibraryExtension};
use starlark::eval::Evaluator;
use starlark::syntax::AstModule;
use starlark::values::Value;

use super::setting::Arguments;
use super::setup::Unfolding;
use super::unfold::unfold;
use super::value::Token;
use crate::kernel::error::{Result, invalid};
use crate::kernel::game::Game;
use context::Context;
use per_process::PerProcess;
use rewrite::Outline;
use running::Running;
use source::Source;
use words::Declared;

static STANDARD: LazyLock<Globals> = LazyLock::new(Globals::standard);

/// All that a file can call. None of it reads anything outside.
static GLOBALS: LazyLock<Globals> = LazyLock::new(|| {
    GlobalsBuilder::extended_by(&[LibraryExtension::SetType, LibraryExtension::Map, LibraryExtension::Filter])
        .with(words::words)
        .with(operators::operators)
        .with(arithmetic::arithmetic)
        .with(sequences::sequences)
        .build()
});

/// The parser and the interpreter recurse, so their threads have deep stacks. A browser has no threads to give.
static THREADS: PerProcess<Option<ThreadPool>> = PerProcess::new();

fn on_deep_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match THREADS.get_or_init(|| ThreadPoolBuilder::new().stack_size(64 << 20).build().ok()) {
        Some(threads) => threads.install(work),
        None => work(),
    }
}

/// Starlark's own function of this name, which one of ours hides.
fn standard<'v>(name: &str) -> Value<'v> {
    STANDARD.iter().find(|(known, _)| *known == name).map_or_else(Value::new_none, |(_, function)| function.to_value())
}

#[derive(Debug)]
pub struct Script {
    source: Source,
    ast: AstModule,
    outline: Outline,
}

impl Script {
    pub fn parse(text: &str) -> Result<Self> {
        let source = Source::new(text)?;
        let read = on_deep_stack(|| source.parse().and_then(|ast| Ok((Outline::of(&ast, &source)?, ast))));
        let (outline, ast) = read.map_err(|error| source.quote_line(error))?;
        Ok(Self { source, ast, outline })
    }

    pub fn unfold(&self, arguments: Arguments, options: &Unfolding) -> Result<Game> {
        on_deep_stack(|| unfold(&self.run(arguments)?, options)).map_err(|error| self.source.quote_line(error))
    }

    pub fn accepts(&self, arguments: Arguments) -> Result<()> {
        let fill = || {
            context::set(self.context(arguments));
            meter::with_interpreter(
                |eval| parameters::fill(self.load(eval)?, arguments, eval).map(drop),
                |(), _| Ok(()),
            )
        };
        on_deep_stack(fill).map_err(|error| self.source.quote_line(error))
    }

    fn context(&self, arguments: Arguments) -> Context {
        let words: Vec<_> =
            arguments.words.into_iter().flatten().flat_map(|word| super::Value::of_word(word)).collect();
        let given = |wanted: fn(&Token) -> bool| {
            let tokens = |mut bytes| std::iter::from_fn(move || Token::read(&mut bytes));
            let mut values = arguments.named.iter().map(|(_, value)| value).chain(&words);
            values.any(|value| tokens(value.bytes()).any(|token| wanted(&token)))
        };
        // A string may turn out to be a list of fractions.
        let may_be_fraction = |token: &Token| match token {
            Token::Text(text) => text.contains(',') && text.contains(['/', '.']),
            other => matches!(other, Token::Other(_)),
        };
        Context {
            fractions: self.outline.names.contains("Fraction") || given(may_be_fraction),
            writes_none: self.outline.names.contains("None") || given(|token| matches!(token, Token::None)),
            silent: arguments.silent,
            players: None,
        }
    }

    fn run(&self, arguments: Arguments) -> Result<Running<'_>> {
        let context = self.context(arguments);
        context::set(context);
        meter::with_interpreter(
            |eval| self.declare(arguments, eval),
            |declared, module| {
                let frozen =
                    module.freeze().map_err(|cause| invalid!("the rules cannot be kept: {}", cause.err_msg))?;
                let step = frozen.owned_extra_value().ok_or_else(|| invalid!("the rules have no `step`"))?;
                let context = Context { players: Some(declared.setup.players), ..context };
                Ok(Running { script: self, declared, step, context })
            },
        )
    }

    /// Runs the file, and gives its `game`.
    fn load<'v>(&self, eval: &mut Evaluator<'v, '_, '_>) -> Result<Value<'v>> {
        let failed = |error: starlark::Error| hints::of_running(&error);
        let program = rewrite::program(&self.ast, &self.source, &self.outline, context::get().fractions);
        eval.eval_module(program.map_err(failed)?, &GLOBALS).map_err(failed)?;
        let game = eval.module().get("game");
        game.ok_or_else(|| invalid!("a rules file must define `game`, a function that returns rules(…)"))
    }

    /// Runs the file and its `game`, and leaves `step` as the module's extra value.
    fn declare(&self, arguments: Arguments, eval: &mut Evaluator) -> Result<Declared> {
        let game = self.load(eval)?;
        let filled = parameters::fill(game, arguments, eval)?;
        let named: Vec<_> = filled.named.iter().map(|(name, value)| (name.as_str(), *value)).collect();
        let result = eval.eval_function(game, &[], &named).map_err(|error| hints::of_running(&error))?;
        let pair =
            numbers::sequence(result).and_then(|pair| Some((Declared::from_value(*pair.first()?)?, *pair.get(1)?)));
        let Some((declared, step)) = pair else {
            let offset = self.outline.functions.get("game").map_or(0, |game| game.offset);
            let cause = invalid!("`game` must return rules(…), but returned {}", convert::describe(result));
            return Err(self.source.at(offset, cause));
        };
        eval.module().set_extra_value(step);
        let (title, description) = title_and_description(&self.outline.docstring);
        let setup = declared.setup.clone().title(title).description(description).parameters(filled.text);
        Ok(Declared { setup, start: declared.start.clone() })
    }
}

/// A docstring's first paragraph, and the rest.
fn title_and_description(docstring: &str) -> (String, String) {
    let lines: Vec<&str> = docstring.trim().lines().map(str::trim).collect();
    let mut paragraphs = lines.split(|line| line.is_empty()).filter(|it| !it.is_empty()).map(|lines| lines.join(" "));
    let title = paragraphs.next().unwrap_or_default();
    (title.strip_suffix('.').unwrap_or(&title).into(), paragraphs.collect::<Vec<_>>().join("\n\n"))
}
