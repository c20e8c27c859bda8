//! Finds the scopes of a file, and each use of a name in the order in which Python meets them.

use std::collections::{HashMap, HashSet};

use super::ast::{
    Block, Class, Comprehension, Definition, Expr, Expression, Function, Makes, Name, Piece, Statement, Stmt, Target,
};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::request::place::locate;

/// What tells a node of the tree from the others of its type.
pub fn address<T>(node: &T) -> usize {
    std::ptr::from_ref(node).addr()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Read,
    Bind,
    /// Bound by `:=`, in the midst of an expression.
    Walrus,
    Delete,
}

pub struct Occurrence<'a> {
    pub name: &'a Name,
    pub scope: usize,
    pub how: Use,
}

#[derive(Clone, Copy)]
pub enum Kind<'a> {
    File,
    Function,
    /// With the function, if any, whose only argument it is.
    Comprehension(Makes, Option<&'a Name>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Declared {
    Global,
    Nonlocal,
}

pub struct Scope<'a> {
    pub kind: Kind<'a>,
    pub node: usize,
    pub parent: usize,
    /// The first occurrence that can follow its making: in a loop of its parent, the first of that loop.
    pub made_at: usize,
    /// In the order of their first binding.
    pub bound: Vec<&'a str>,
    pub declared: HashMap<&'a str, (Declared, &'a Name)>,
    /// For each name that has occurred, whether it is in `bound`.
    seen: HashMap<&'a str, bool>,
    /// Where the outermost open loop began.
    lap: Option<usize>,
}

pub struct Scopes<'a> {
    /// The file's is the first, and each comes after its parent.
    pub scopes: Vec<Scope<'a>>,
    pub occurrences: Vec<Occurrence<'a>>,
    /// Each name that `:=` binds from within a comprehension, with that comprehension.
    leaked: Vec<(&'a Name, usize)>,
    current: usize,
    text: &'a str,
}

pub fn find<'a>(body: &'a [Statement], text: &'a str) -> Result<Scopes<'a>> {
    let mut all = Scopes { scopes: Vec::new(), occurrences: Vec::new(), leaked: Vec::new(), current: 0, text };
    all.within(Kind::File, 0, |all| body.iter().try_for_each(|statement| all.statement(statement)))?;
    match all.leaked.iter().find(|(name, scope)| all.scopes[*scope].binds(&name.text)) {
        Some((name, _)) => {
            Err(all.at(name, invalid!("`:=` cannot bind `{}`, which a comprehension loops with", name.text)))
        }
        None => Ok(all),
    }
}

impl Scope<'_> {
    pub fn binds(&self, name: &str) -> bool {
        self.seen.get(name) == Some(&true)
    }
}

impl<'a> Scopes<'a> {
    pub fn at(&self, name: &Name, cause: Error) -> Error {
        locate(self.text, name.at as usize, cause)
    }

    fn within(&mut self, kind: Kind<'a>, node: usize, walk: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let parent = std::mem::replace(&mut self.current, self.scopes.len());
        let made_at = self.scopes.get(parent).and_then(|scope| scope.lap).unwrap_or(self.occurrences.len());
        let (bound, declared, seen) = Default::default();
        self.scopes.push(Scope { kind, node, parent, made_at, bound, declared, seen, lap: None });
        walk(self).map(|()| self.current = parent)
    }

    fn looping(&mut self, walk: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let outer = self.scopes[self.current].lap;
        self.scopes[self.current].lap = outer.or(Some(self.occurrences.len()));
        walk(self).map(|()| self.scopes[self.current].lap = outer)
    }

    fn meet(&mut self, name: &'a Name, how: Use) {
        self.occurrences.push(Occurrence { name, scope: self.current, how });
        let mut home = self.current;
        while how == Use::Walrus && matches!(self.scopes[home].kind, Kind::Comprehension(..)) {
            self.leaked.push((name, home));
            home = self.scopes[home].parent;
        }
        let is_global = self.scopes[home].declared.get(&*name.text).map(|(declared, _)| *declared == Declared::Global);
        let scope = &mut self.scopes[if is_global == Some(true) { 0 } else { home }];
        let is_bound = scope.seen.entry(&name.text).or_default();
        if how != Use::Read && is_global != Some(false) && !std::mem::replace(is_bound, true) {
            scope.bound.push(&name.text);
        }
    }

    fn declare(&mut self, names: &'a [Name], declared: Declared) -> Result<()> {
        for name in names {
            let scope = &mut self.scopes[self.current];
            let earlier = scope.declared.insert(&name.text, (declared, name)).map(|(earlier, _)| earlier);
            let is_late = scope.seen.contains_key(&*name.text) || earlier.is_some_and(|earlier| earlier != declared);
            require!(!is_late, self.at(name, invalid!("`{}` is used before this says whose it is", name.text)));
        }
        Ok(())
    }

    fn block(&mut self, block: &'a Block) -> Result<()> {
        block.iter().try_for_each(|statement| self.statement(statement))
    }

    fn statement(&mut self, statement: &'a Statement) -> Result<()> {
        match &statement.kind {
            Stmt::Expression(value) | Stmt::YieldFrom(value) => self.expression(value)?,
            Stmt::Return(value) | Stmt::Yield(value) => self.all(value)?,
            Stmt::Assign(targets, value) => {
                self.expression(value)?;
                targets.iter().try_for_each(|target| self.target(target, Use::Bind))?;
            }
            Stmt::Declare(_) if self.current == 0 => {}
            Stmt::Declare(name) | Stmt::Import { name, .. } => self.meet(name, Use::Bind),
            Stmt::Update(target, _, value) => {
                self.target(target, Use::Read)?;
                self.expression(value)?;
                if let Target::Name(name) = target {
                    self.meet(name, Use::Bind);
                }
            }
            Stmt::Delete(targets) => targets.iter().try_for_each(|target| self.target(target, Use::Delete))?,
            Stmt::If(branches, otherwise) => {
                branches.iter().try_for_each(|(test, body)| self.expression(test).and_then(|()| self.block(body)))?;
                self.block(otherwise)?;
            }
            Stmt::While { test, body, otherwise } => {
                self.looping(|this| this.expression(test).and_then(|()| this.block(body)))?;
                self.block(otherwise)?;
            }
            Stmt::For { target, items, body, otherwise } => {
                self.expression(items)?;
                self.looping(|this| this.target(target, Use::Bind).and_then(|()| this.block(body)))?;
                self.block(otherwise)?;
            }
            Stmt::Assert(test, message) => self.all([test].into_iter().chain(message))?,
            Stmt::Raise(_, values) => self.all(values)?,
            Stmt::Global(names) => self.declare(names, Declared::Global)?,
            Stmt::Nonlocal(names) => self.declare(names, Declared::Nonlocal)?,
            Stmt::Define(definition) => self.definition(definition).map(|()| self.meet(&definition.name, Use::Bind))?,
            Stmt::Class(class) => self.class(class)?,
            Stmt::ImportAll(module) => return Err(self.at(module, invalid!("`import *` goes at the top of the file"))),
            Stmt::Break | Stmt::Continue | Stmt::Pass => {}
        }
        Ok(())
    }

    fn class(&mut self, class: &'a Class) -> Result<()> {
        self.expression(&class.base)?;
        let first = self.occurrences.len();
        self.all(class.fields.iter().flat_map(|(_, default)| default))?;
        class.methods.iter().try_for_each(|method| self.definition(method))?;
        // A default or a decorator would see the class's own names, which have no scope here.
        let valued = class.fields.iter().filter(|(_, default)| default.is_some()).map(|(name, _)| name);
        let own: HashSet<_> = valued.chain(class.methods.iter().map(|it| &it.name)).map(|name| &name.text).collect();
        let outer = self.occurrences[first..].iter().filter(|it| it.scope == self.current);
        if let Some(name) = outer.map(|it| it.name).find(|name| own.contains(&name.text)) {
            return Err(self.at(name, invalid!("a default cannot use `{}`, which the class defines too", name.text)));
        }
        self.meet(&class.name, Use::Bind);
        Ok(())
    }

    fn definition(&mut self, definition: &'a Definition) -> Result<()> {
        self.all(&definition.decorators)?;
        self.function(&definition.function)
    }

    fn function(&mut self, function: &'a Function) -> Result<()> {
        self.all(function.parameters.iter().flat_map(|parameter| &parameter.default))?;
        self.within(Kind::Function, address(function), |this| {
            function.parameters.iter().for_each(|parameter| this.meet(&parameter.name, Use::Bind));
            this.block(&function.body)
        })
    }

    fn target(&mut self, target: &'a Target, how: Use) -> Result<()> {
        match target {
            Target::Name(name) => self.meet(name, how),
            Target::Item(of, key) => self.all([&**of, key])?,
            Target::Slice(of, bounds) => self.all([&**of].into_iter().chain(bounds.iter().flatten()))?,
            Target::Unpack { targets, .. } => targets.iter().try_for_each(|target| self.target(target, how))?,
        }
        Ok(())
    }

    fn all(&mut self, expressions: impl IntoIterator<Item = &'a Expression>) -> Result<()> {
        expressions.into_iter().try_for_each(|expression| self.expression(expression))
    }

    fn pieces(&mut self, pieces: &'a [Piece]) -> Result<()> {
        pieces.iter().try_for_each(|piece| match piece {
            Piece::Text(_) => Ok(()),
            Piece::Field { value, spec, .. } => self.expression(value).and_then(|()| self.pieces(spec)),
        })
    }

    fn comprehension(&mut self, all: &'a Comprehension, callee: Option<&'a Name>) -> Result<()> {
        self.expression(&all.loops[0].items)?;
        self.within(Kind::Comprehension(all.makes, callee), address(all), |this| {
            this.looping(|this| {
                for (at, lap) in all.loops.iter().enumerate() {
                    this.all((at > 0).then_some(&lap.items))?;
                    this.target(&lap.target, Use::Bind)?;
                    this.all(&lap.tests)?;
                }
                this.all([&all.item].into_iter().chain(&all.value))
            })
        })
    }

    fn expression(&mut self, expression: &'a Expression) -> Result<()> {
        match &expression.kind {
            Expr::None | Expr::Bool(_) | Expr::Number(_) | Expr::Text(_) | Expr::Ellipsis => {}
            Expr::Format(pieces) => self.pieces(pieces)?,
            Expr::Name(name) => self.meet(name, Use::Read),
            Expr::Tuple(items) | Expr::List(items) | Expr::Set(items) => self.all(items.iter().map(|it| &it.value))?,
            Expr::Dict(entries) => self.all(entries.iter().flat_map(|(key, value)| key.iter().chain([value])))?,
            Expr::Comprehension(comprehension) => self.comprehension(comprehension, None)?,
            Expr::Unary(_, a) | Expr::Not(a) | Expr::Attribute(a, _) => self.expression(a)?,
            Expr::Binary(a, _, b) | Expr::Item(a, b) => self.all([&**a, b])?,
            Expr::Compare(first, rest) => self.all([&**first].into_iter().chain(rest.iter().map(|it| &it.2)))?,
            Expr::And(operands) | Expr::Or(operands) => self.all(operands)?,
            Expr::If(parts) => self.all(&**parts)?,
            Expr::Walrus(name, value) => self.expression(value).map(|()| self.meet(name, Use::Walrus))?,
            Expr::Lambda(function) => self.function(function)?,
            Expr::Slice(of, bounds) => self.all([&**of].into_iter().chain(bounds.iter().flatten()))?,
            Expr::Call(call) => {
                self.expression(&call.function)?;
                if let (Expr::Name(callee), Some(Expr::Comprehension(only))) =
                    (&call.function.kind, call.only_argument())
                {
                    return self.comprehension(only, Some(callee));
                }
                self.all(call.positional.iter().map(|it| &it.value).chain(call.named.iter().map(|it| &it.1)))?;
            }
        }
        Ok(())
    }
}
