//! Reading variables, and assigning to targets.

use super::ast::{Binary, Bounds, Expr, Expression, Name, Offset, Target};
use super::emit::Compiler;
use super::names::Meaning;
use crate::kernel::error::Result;
use crate::kernel::limits::at_most;
use crate::rules::evaluate::program::{Op, Register};
use crate::rules::evaluate::value::Value;

impl Compiler<'_> {
    /// The register of a variable that is no cell.
    pub fn register_of(&self, name: &Name) -> Option<Register> {
        let Meaning::Variable(number) = self.names.meaning(name) else { return None };
        (!self.names.variables[number].is_cell).then(|| self.unit.variables[&number])
    }

    fn register_of_target(&self, target: &Target) -> Option<Register> {
        if let Target::Name(name) = target { self.register_of(name) } else { None }
    }

    /// Has a variable of the function be unset when it starts.
    pub fn start_unset(&mut self, variable: Register) {
        if self.unit.locals.contains(&variable.into()) && !self.unit.code.unset.contains(&variable) {
            self.unit.code.unset.push(variable);
        }
    }

    /// A register with the name's value: its own if that is safe, or else `to` or a new one.
    pub fn read(&mut self, name: &Name, to: Option<Register>) -> Result<Register> {
        let at = name.at;
        let target = |this: &mut Self| to.map_or_else(|| this.temporary(at), Ok);
        match self.names.meaning(name) {
            Meaning::Constant(value) => self.constant(value, at),
            Meaning::Global(word) => target(self).inspect(|&to| self.emit(Op::Load { to, word }, at)),
            Meaning::Variable(number) => {
                let (variable, own) = (&self.names.variables[number], self.unit.variables[&number]);
                if variable.is_cell {
                    return target(self).inspect(|&to| self.emit(Op::Cell { to, cell: own }, at));
                }
                if variable.is_deleted || !self.unit.bound.has(own) {
                    self.start_unset(own);
                    self.emit(Op::Bound { variable: own }, at);
                    self.unit.bound.set(own, true);
                }
                if variable.is_volatile { target(self).inspect(|&to| self.copy(to, own, at)) } else { Ok(own) }
            }
        }
    }

    pub fn write(&mut self, name: &Name, from: Register) {
        match (self.names.meaning(name), self.register_of(name)) {
            (_, Some(own)) => {
                self.copy(own, from, name.at);
                self.unit.bound.set(own, true);
            }
            (Meaning::Variable(number), _) => {
                self.emit(Op::SetCell { cell: self.unit.variables[&number], from }, name.at)
            }
            (Meaning::Global(word), _) => self.emit(Op::Store { from, word }, name.at),
            (Meaning::Constant(_), _) => {}
        }
    }

    /// Where a value for this target is best put.
    pub fn landing(&mut self, target: &Target, at: Offset) -> Result<Register> {
        self.register_of_target(target).map_or_else(|| self.temporary(at), Ok)
    }

    pub fn bounds(&mut self, bounds: &Bounds, at: Offset) -> Result<[Register; 3]> {
        let mut bound = |bound: &Option<Expression>| match bound {
            Some(bound) => self.operand(bound),
            None => self.constant(Value::NONE, at),
        };
        Ok([bound(&bounds[0])?, bound(&bounds[1])?, bound(&bounds[2])?])
    }

    pub fn assign(&mut self, target: &Target, from: Register) -> Result<()> {
        self.briefly(|this| {
            match target {
                Target::Name(name) => this.write(name, from),
                Target::Item(of, key) => {
                    let op = Op::SetItem { a: this.operand(of)?, key: this.operand(key)?, from };
                    this.emit(op, of.at);
                }
                Target::Slice(of, bounds) => {
                    let op = Op::SetSlice { a: this.operand(of)?, bounds: this.bounds(bounds, of.at)?, from };
                    this.emit(op, of.at);
                }
                Target::Unpack { targets, starred, at } => this.unpack(targets, *starred, from, *at)?,
            }
            Ok(())
        })
    }

    fn unpack(&mut self, targets: &[Target], starred: Option<usize>, a: Register, at: Offset) -> Result<()> {
        let mut items = [0; 5];
        if starred.is_some() || targets.len() > items.len() {
            at_most(targets.len(), u16::MAX.into(), "targets of one assignment")
                .map_err(|cause| self.error(at, cause))?;
            let (count, starred) = (targets.len() as u16, starred.map_or(0, |at| at as u16 + 1));
            let all = self.result(at, |to| Op::Spread { to, a, targets: count, starred })?;
            return targets.iter().enumerate().try_for_each(|(position, target)| {
                self.briefly(|this| {
                    let (to, key) = (this.landing(target, at)?, this.constant(Value::count(position), at)?);
                    this.emit(Op::Item { to, a: all, key }, at);
                    this.assign(target, to)
                })
            });
        }
        // Targets are assigned in order, so once one needs more than a move, the later ones wait.
        let mut is_direct = true;
        for (item, target) in items.iter_mut().zip(targets) {
            is_direct &= self.register_of_target(target).is_some();
            *item = if is_direct { self.landing(target, at)? } else { self.temporary(at)? };
        }
        self.emit(Op::Unpack { a, count: targets.len() as u8, items }, at);
        targets.iter().zip(items).try_for_each(|(target, item)| self.assign(target, item))
    }

    /// `a = b = value`
    pub fn assignment(&mut self, targets: &[Target], value: &Expression) -> Result<()> {
        match (targets, &value.kind) {
            ([target], _) if self.register_of_target(target).is_some() => {
                let own = self.landing(target, value.at)?;
                self.load(value, own)?;
                self.assign(target, own)
            }
            ([Target::Unpack { targets, starred: None, .. }], Expr::Tuple(items))
                if targets.len() == items.len() && items.len() <= 16 && !items.iter().any(|item| item.is_starred) =>
            {
                let values = items.iter().map(|item| self.copy_of(&item.value)).collect::<Result<Vec<_>>>()?;
                targets.iter().zip(values).try_for_each(|(target, from)| self.assign(target, from))
            }
            ([target], _) => self.operand(value).and_then(|from| self.assign(target, from)),
            _ => self.copy_of(value).and_then(|from| targets.iter().try_for_each(|target| self.assign(target, from))),
        }
    }

    /// `target += value`
    pub fn update(&mut self, target: &Target, operator: Binary, value: &Expression, at: Offset) -> Result<()> {
        let to = self.landing(target, at)?;
        let (a, store) = match target {
            Target::Item(of, key) => {
                let (a, key) = (self.operand(of)?, self.operand(key)?);
                self.emit(Op::Item { to, a, key }, of.at);
                (to, Some(Op::SetItem { a, key, from: to }))
            }
            Target::Slice(of, bounds) => {
                let (a, bounds) = (self.operand(of)?, self.bounds(bounds, at)?);
                self.emit(Op::Slice { to, a, bounds }, of.at);
                (to, Some(Op::SetSlice { a, bounds, from: to }))
            }
            Target::Name(name) => (self.read(name, None)?, None),
            Target::Unpack { .. } => (to, None),
        };
        let b = self.operand(value)?;
        self.emit(Op::Update { operator, to, a, b }, at);
        let Some(store) = store else { return self.assign(target, to) };
        self.emit(store, at);
        Ok(())
    }

    pub fn delete(&mut self, target: &Target, at: Offset) -> Result<()> {
        if let Target::Name(name) = target {
            self.read(name, None)?;
        }
        self.constant(Value::UNSET, at).and_then(|unset| self.assign(target, unset))
    }
}
