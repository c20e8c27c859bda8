//! Compiles the subset of Python for the evaluator.
//!
//! The text is parsed, each name is resolved to a register, a global variable or a constant, and one pass over the tree
//! then writes the instructions.

mod ast;
mod calls;
mod comprehensions;
mod emit;
mod expressions;
mod functions;
mod names;
pub mod pattern;
mod scopes;
mod statements;
mod syntax;
mod targets;

use std::collections::HashMap;

use self::ast::{Expr, Statement, Stmt};
use self::emit::Compiler;
use super::dialect::Dialect;
use super::evaluate::program::{Program, Star};
use crate::kernel::error::Result;

#[derive(Debug)]
pub struct Compiled {
    pub program: Program,
    /// The word of the heap that holds each global variable.
    pub globals: HashMap<String, usize>,
    /// That of `game`, or else the file's.
    pub docstring: String,
    /// Whether `None` is written anywhere. If not, as a state it can only be a slip.
    pub writes_none: bool,
    /// Whether the text has syntax that Starlark lacks.
    pub is_only_python: bool,
}

/// The text has no byte order mark, and its lines end in LF.
pub fn compile(text: &str, dialect: Dialect) -> Result<Compiled> {
    let syntax::Parsed { body, is_only_python } = syntax::parse(text, dialect)?;
    let mut program = Program { source: text.into(), star: Star::new(dialect == Dialect::Star), ..Program::default() };
    let (imports, rest) =
        body.split_at(body.iter().take_while(|it| is_import(it) || as_docstring(it).is_some()).count());
    let names = names::resolve(imports, scopes::find(rest, text)?, &mut program)?;
    let mut compiler = Compiler::new(program, &names);
    compiler.file(rest)?;
    let game = body.iter().find_map(|statement| match &statement.kind {
        Stmt::Define(game) if game.name.text == "game" => as_docstring(game.function.body.first()?),
        _ => None,
    });
    let docstring = game.or_else(|| as_docstring(body.first()?)).unwrap_or_default().into();
    let (program, writes_none) = (compiler.program, compiler.writes_none);
    Ok(Compiled { program, globals: names.globals, docstring, writes_none, is_only_python })
}

fn is_import(statement: &Statement) -> bool {
    matches!(statement.kind, Stmt::Import { .. } | Stmt::ImportAll(_))
}

fn as_docstring(statement: &Statement) -> Option<&str> {
    let Stmt::Expression(expression) = &statement.kind else { return None };
    if let Expr::Text(text) = &expression.kind { Some(text) } else { None }
}
