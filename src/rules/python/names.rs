//! Decides what each name means, and which variables must be shared through cells.
//!
//! A function captures a variable's value, and reads it from a register, unless the variable can change afterwards.

use std::collections::{HashMap, HashSet};

use super::ast::{Makes, Name, Statement, Stmt};
use super::scopes::{Declared, Kind, Occurrence, Scopes, Use, address};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::request::place::locate;
use crate::rules::evaluate::library;
use crate::rules::evaluate::program::Program;
use crate::rules::evaluate::value::{Tag, Value};

/// The functions that use up a generator at once, and in a way that lets it be a loop of the caller.
const EAGER: [&str; 11] =
    ["sum", "any", "all", "min", "max", "list", "tuple", "sorted", "set", "frozenset", "equiproof.chance"];

#[derive(Clone, Copy)]
pub enum Meaning {
    Variable(usize),
    /// A word of the heap.
    Global(u32),
    Constant(Value),
}

#[derive(Default)]
pub struct Variable {
    pub is_cell: bool,
    /// Whether `:=` may change it while an operation waits for its other operand.
    pub is_volatile: bool,
    pub is_deleted: bool,
    /// Whether it occurs before its first binding.
    pub is_read_early: bool,
    last_bound: Option<usize>,
    first_captured: Option<usize>,
}

/// The variables of a function or a comprehension.
#[derive(Default)]
pub struct Layout {
    /// Its parameters come first.
    pub own: Vec<usize>,
    pub captured: Vec<usize>,
    /// Whether it runs in the registers of what is around it.
    pub is_inline: bool,
}

#[derive(Default)]
pub struct Names {
    meanings: HashMap<usize, Meaning>,
    pub variables: Vec<Variable>,
    layouts: HashMap<usize, Layout>,
    pub globals: HashMap<String, usize>,
}

impl Names {
    pub fn meaning(&self, name: &Name) -> Meaning {
        self.meanings[&address(name)]
    }

    pub fn layout<T>(&self, node: &T) -> &Layout {
        &self.layouts[&address(node)]
    }
}

/// What an `import` binds.
pub fn imported(module: &Name, member: Option<&Name>, program: &Program) -> Result<Value> {
    let at = |name: &Name, cause| locate(&program.source, name.at as usize, cause);
    let whole = library::module(&module.text).map_err(|cause| at(module, cause))?;
    let Some(member) = member else { return Ok(whole) };
    Ok(library::member(whole, &member.text, &program.star).map_err(|cause| at(member, cause))?.unwrap_or(whole))
}

/// `imports` are those at the top of the file. They come before all else, so what they bind is known beforehand.
pub fn resolve(imports: &[Statement], scopes: Scopes, program: &mut Program) -> Result<Names> {
    let mut presets = HashMap::from([("__name__", program.heap.new_text("rules"))]);
    for statement in imports {
        match &statement.kind {
            Stmt::Import { module, member, name } => {
                presets.insert(&name.text, imported(module, member.as_ref(), program)?);
            }
            Stmt::ImportAll(module) => {
                let module = imported(module, None, program)?;
                for name in library::members(module) {
                    presets.extend(library::member(module, name, &program.star)?.map(|value| (name, value)));
                }
            }
            _ => {}
        }
    }
    let preset = |name: &str| presets.get(name).copied().or_else(|| library::global(name, &program.star));
    let (mut names, mut numbers) = (Names::default(), HashMap::new());
    let mut layouts: Vec<Layout> = scopes.scopes.iter().map(|_| Layout::default()).collect();
    for &name in &scopes.scopes[0].bound {
        names.globals.insert(name.into(), program.heap.words.len());
        program.heap.words.push(preset(name).unwrap_or(Value::UNSET));
    }
    for (at, scope) in scopes.scopes.iter().enumerate() {
        for &name in scope.bound.iter().filter(|_| at > 0) {
            numbers.insert((at, name), names.variables.len());
            layouts[at].own.push(names.variables.len());
            names.variables.push(Variable::default());
        }
        let nonlocals = scope.declared.values().filter(|(declared, _)| *declared == Declared::Nonlocal);
        let is_lost = |name: &&Name| at == 0 || home(&scopes, scope.parent, &name.text) == 0;
        if let Some(name) = nonlocals.map(|(_, name)| *name).filter(is_lost).min_by_key(|name| name.at) {
            return Err(scopes.at(name, invalid!("no function around this one has a variable `{}`", name.text)));
        }
    }
    let mut homes = Vec::new();
    for &Occurrence { name, scope, how } in &scopes.occurrences {
        let home = home(&scopes, scope, &name.text);
        let meaning = match (numbers.get(&(home, &*name.text)), names.globals.get(&name.text)) {
            (Some(&variable), _) => Meaning::Variable(variable),
            (None, Some(&word)) => {
                let uncovers = how == Use::Delete && program.heap.words[word] != Value::UNSET;
                require!(!uncovers, scopes.at(name, invalid!("`{}` is built in, and cannot be deleted", name.text)));
                Meaning::Global(word as u32)
            }
            (None, None) => Meaning::Constant(preset(&name.text).ok_or_else(|| scopes.at(name, unknown(&name.text)))?),
        };
        names.meanings.insert(address(name), meaning);
        homes.push(home);
    }
    for (layout, scope) in layouts.iter_mut().zip(&scopes.scopes) {
        layout.is_inline = match scope.kind {
            Kind::Comprehension(Makes::Generator, callee) => {
                callee.is_some_and(|callee| is_eager(names.meaning(callee)))
            }
            kind => matches!(kind, Kind::Comprehension(..)),
        };
    }
    capture(&scopes, &homes, &mut names, &mut layouts);
    names.layouts = scopes.scopes.iter().map(|scope| scope.node).zip(layouts).collect();
    Ok(names)
}

fn is_eager(callee: Meaning) -> bool {
    matches!(callee, Meaning::Constant(it) if it.is(Tag::BUILTIN) && EAGER.contains(&library::builtin(it.start()).path))
}

/// The scope whose variable the name is, as seen from this one. The file's also has the built-in names.
fn home(scopes: &Scopes, mut at: usize, name: &str) -> usize {
    while at > 0 && !scopes.scopes[at].binds(name) {
        let is_global = scopes.scopes[at].declared.get(name).is_some_and(|(declared, _)| *declared == Declared::Global);
        at = if is_global { 0 } else { scopes.scopes[at].parent };
    }
    at
}

/// Notes how each variable is used, and which functions capture it.
fn capture(scopes: &Scopes, homes: &[usize], names: &mut Names, layouts: &mut [Layout]) {
    let mut captures = HashSet::new();
    for (time, (occurrence, &home)) in scopes.occurrences.iter().zip(homes).enumerate() {
        let Meaning::Variable(number) = names.meaning(occurrence.name) else { continue };
        let (variable, mut is_captured, mut at) = (&mut names.variables[number], false, occurrence.scope);
        while at != home {
            is_captured |= !layouts[at].is_inline;
            if !layouts[at].is_inline && captures.insert((at, number)) {
                layouts[at].captured.push(number);
            }
            let scope = &scopes.scopes[at];
            if is_captured && scope.parent == home {
                variable.first_captured = Some(scope.made_at.min(variable.first_captured.unwrap_or(usize::MAX)));
            }
            at = scope.parent;
        }
        match occurrence.how {
            Use::Read => variable.is_read_early |= variable.last_bound.is_none(),
            _ => variable.last_bound = Some(time),
        }
        variable.is_volatile |= occurrence.how == Use::Walrus;
        variable.is_deleted |= occurrence.how == Use::Delete;
        variable.is_cell |= variable.first_captured.is_some_and(|first| variable.last_bound >= Some(first));
    }
}

fn unknown(name: &str) -> Error {
    let is_member = |module: &&&str| library::module(module).is_ok_and(|it| library::members(it).contains(&name));
    let hint = match (name, library::MODULES.iter().find(is_member)) {
        _ if library::MODULES.contains(&name) => format!(": write `import {name}` first"),
        (_, Some(module)) => format!(": write `from {module} import {name}` first"),
        ("fail", _) => ": write `raise ValueError(\"why\")`".into(),
        ("random", _) => ": nothing is drawn at random, so list the cases with chance([(weight, next), …])".into(),
        ("open" | "input" | "eval" | "exec" | "breakpoint", _) => {
            ": a rules file reaches nothing outside itself".into()
        }
        ("classmethod" | "staticmethod", _) => ": write a function outside the class".into(),
        ("hash" | "id", _) => ": its value could differ from run to run".into(),
        ("true" | "false" | "null", _) => ": Python has True, False and None".into(),
        _ => String::new(),
    };
    invalid!("nothing is called `{name}`{hint}")
}
