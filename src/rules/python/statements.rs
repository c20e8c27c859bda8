//! Statements and loops.

use super::ast::{Block, Expr, Expression, Offset, Statement, Stmt, Target};
use super::emit::{Compiler, Label};
use super::names::imported;
use crate::kernel::error::Result;
use crate::rules::evaluate::program::{Op, Register};
use crate::rules::evaluate::value::{Tag, Value};

impl Compiler<'_> {
    pub fn block(&mut self, block: &[Statement]) -> Result<()> {
        block.iter().try_for_each(|statement| self.briefly(|this| this.statement(statement)))
    }

    fn statement(&mut self, statement: &Statement) -> Result<()> {
        let at = statement.at;
        match &statement.kind {
            Stmt::Expression(value) => drop(self.operand(value)?),
            Stmt::Assign(targets, value) => self.assignment(targets, value)?,
            Stmt::Update(target, operator, value) => self.update(target, *operator, value, at)?,
            Stmt::Delete(targets) => targets.iter().try_for_each(|it| self.briefly(|this| this.delete(it, at)))?,
            Stmt::If(branches, otherwise) => {
                let done = self.label();
                for (position, (test, body)) in branches.iter().enumerate() {
                    let next = self.label();
                    self.branch(test, false, next)?;
                    self.block(body)?;
                    if position + 1 < branches.len() || !otherwise.is_empty() {
                        self.jump(done, at);
                    }
                    self.place(next);
                }
                self.block(otherwise)?;
                self.place(done);
            }
            Stmt::While { test, body, otherwise } => {
                let [top, over, done] = [(); 3].map(|()| self.label());
                self.place(top);
                self.branch(test, false, over)?;
                self.lap(body, done)?;
                self.emit(Op::Loop { target: top.0 }, at);
                self.place(over);
                self.block(otherwise)?;
                self.place(done);
            }
            Stmt::For { target, items, body, otherwise } => {
                let (cursor, done) = (self.cursor(items)?, self.label());
                self.each(cursor, Some(target), items.at, |this, _| this.lap(body, done))?;
                self.block(otherwise)?;
                self.place(done);
            }
            Stmt::Break | Stmt::Continue => {
                if let Some(&(again, done)) = self.unit.loops.last() {
                    self.jump(if matches!(statement.kind, Stmt::Break) { done } else { again }, at);
                }
            }
            Stmt::Return(value) => {
                match value.as_ref().map(|value| self.operand(value)).transpose()? {
                    Some(a) if !self.unit.code.is_generator => self.emit(Op::Return { a }, at),
                    _ => self.return_nothing(at)?,
                };
            }
            Stmt::Yield(value) => {
                let a = if let Some(value) = value { self.operand(value) } else { self.constant(Value::NONE, at) }?;
                self.emit(Op::Yield { a }, at);
            }
            Stmt::YieldFrom(items) => {
                let cursor = self.cursor(items)?;
                self.each(cursor, None, at, |this, a| {
                    this.emit(Op::Yield { a }, at);
                    Ok(())
                })?;
            }
            Stmt::Assert(test, message) => {
                let holds = self.label();
                self.branch(test, true, holds)?;
                self.raise("AssertionError", message.as_slice(), at)?;
                self.place(holds);
            }
            Stmt::Raise(name, values) => self.raise(&name.text, values, at)?,
            Stmt::Define(definition) => self.definition(definition).map(|from| self.write(&definition.name, from))?,
            Stmt::Class(class) => self.class(class).map(|from| self.write(&class.name, from))?,
            Stmt::Import { module, member, name } => {
                let from = self.constant(imported(module, member.as_ref(), &self.program)?, at)?;
                self.write(name, from);
            }
            Stmt::Declare(_) | Stmt::Pass | Stmt::Global(_) | Stmt::Nonlocal(_) | Stmt::ImportAll(_) => {}
        }
        Ok(())
    }

    /// Ends a generator, or returns a `None` that tells where it comes from.
    pub fn return_nothing(&mut self, at: Offset) -> Result<()> {
        let nothing = Value::new(Tag::NONE, 0, self.unit.number).flagged(true);
        let a = self.constant(if self.unit.code.is_generator { Value::UNSET } else { nothing }, at)?;
        self.emit(Op::Return { a }, at);
        Ok(())
    }

    fn raise(&mut self, name: &str, values: &[Expression], at: Offset) -> Result<()> {
        let name = self.text(name);
        let (name, to) = (self.constant(name, at)?, self.temporary(at)?);
        self.tuple(&values.iter().map(|value| (value, false)).collect::<Vec<_>>(), to, at)?;
        self.emit(Op::Raise { name, values: to }, at);
        Ok(())
    }

    /// The body of a loop.
    fn lap(&mut self, body: &Block, done: Label) -> Result<()> {
        let again = self.label();
        self.unit.loops.push((again, done));
        self.block(body)?;
        self.unit.loops.pop();
        self.place(again);
        Ok(())
    }

    /// The first of three new registers, with a cursor on the items.
    pub fn cursor(&mut self, items: &Expression) -> Result<Register> {
        let (at, cursor) = (items.at, self.temporary(items.at)?);
        self.temporary(at).and(self.temporary(at))?;
        self.briefly(|this| {
            let bounds = match &items.kind {
                Expr::Call(call) if this.builtin_path(&call.function)? == Some("range") => call.plain_arguments(),
                _ => None,
            };
            let op = match bounds.filter(|bounds| (1..=3).contains(&bounds.len())) {
                Some(given) => {
                    let mut bounds = [this.constant(Value::ZERO, at)?, 0, this.constant(Value::ONE, at)?];
                    for (bound, item) in bounds[usize::from(given.len() == 1)..].iter_mut().zip(given) {
                        *bound = this.operand(&item.value)?;
                    }
                    Op::Count { cursor, start: bounds[0], stop: bounds[1], step: bounds[2] }
                }
                None => Op::Iterate { cursor, a: this.operand(items)? },
            };
            this.emit(op, at);
            Ok(cursor)
        })
    }

    /// A loop that assigns each item to the target, and runs `body`, which gets the item's register.
    pub fn each(
        &mut self,
        cursor: Register,
        target: Option<&Target>,
        at: Offset,
        body: impl FnOnce(&mut Self, Register) -> Result<()>,
    ) -> Result<()> {
        let to = if let Some(target) = target { self.landing(target, at) } else { self.temporary(at) }?;
        let (top, over) = (self.label(), self.label());
        self.emit(Op::Next { when: false, to, cursor, target: over.0 }, at);
        self.place(top);
        target.map_or(Ok(()), |target| self.assign(target, to))?;
        self.briefly(|this| body(this, to))?;
        self.emit(Op::Next { when: true, to, cursor, target: top.0 }, at);
        self.place(over);
        Ok(())
    }
}
