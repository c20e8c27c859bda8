//! Expressions and tests.
//!
//! An expression writes to its register only as its last step, so that may be the register of a variable that it reads.

use super::ast::{Binary, Comparison, Expr, Expression, Item, Offset, Piece, Unary};
use super::emit::{Compiler, Label};
use super::names::Meaning;
use crate::kernel::error::Result;
use crate::rules::evaluate::library;
use crate::rules::evaluate::program::{Gathered, Op, Register};
use crate::rules::evaluate::value::{Tag, Value};

fn is_literal(expression: &Expression) -> bool {
    match &expression.kind {
        Expr::None | Expr::Bool(_) | Expr::Number(_) | Expr::Text(_) | Expr::Ellipsis => true,
        Expr::Unary(Unary::Minus, operand) => matches!(operand.kind, Expr::Number(_)),
        Expr::Tuple(items) => items.iter().all(|item| !item.is_starred && is_literal(&item.value)),
        _ => false,
    }
}

pub fn flat(items: &[Item]) -> Vec<(&Expression, bool)> {
    items.iter().map(|item| (&item.value, item.is_starred)).collect()
}

impl Compiler<'_> {
    fn literal(&mut self, expression: &Expression) -> Value {
        match &expression.kind {
            Expr::Bool(truth) => (*truth).into(),
            Expr::Number(number) => self.program.heap.new_number(number.clone()),
            Expr::Text(text) => self.text(text),
            Expr::Unary(_, operand) => {
                let size = self.literal(operand);
                self.program.heap.new_number(-&self.program.heap.as_number(size).unwrap_or_default())
            }
            Expr::Tuple(items) => {
                let items: Vec<_> = items.iter().map(|item| self.literal(&item.value)).collect();
                self.program.heap.record(Tag::TUPLE, &items)
            }
            Expr::None => {
                self.writes_none = true;
                Value::NONE
            }
            _ => Value::ANNOTATION,
        }
    }

    /// The built-in thing that a name such as `len` or `math.gcd` surely stands for.
    pub fn known(&self, expression: &Expression) -> Result<Option<Value>> {
        Ok(match &expression.kind {
            Expr::Name(name) => {
                if let Meaning::Constant(value) = self.names.meaning(name) {
                    Some(value)
                } else {
                    None
                }
            }
            Expr::Attribute(of, name) if !matches!(&of.kind, Expr::Attribute(of, _) if matches!(of.kind, Expr::Attribute(..))) =>
            {
                let Some(of) = self.known(of)? else { return Ok(None) };
                library::member(of, &name.text, &self.program.star).map_err(|cause| self.error(name.at, cause))?
            }
            _ => None,
        })
    }

    pub fn builtin_path(&self, function: &Expression) -> Result<Option<&'static str>> {
        Ok(self.known(function)?.filter(|it| it.is(Tag::BUILTIN)).map(|it| library::builtin(it.start()).path))
    }

    /// A register with the value, which must not be written to.
    pub fn operand(&mut self, expression: &Expression) -> Result<Register> {
        let value = if is_literal(expression) { Some(self.literal(expression)) } else { self.known(expression)? };
        match (value, &expression.kind) {
            (Some(value), _) => self.constant(value, expression.at),
            (_, Expr::Name(name)) => self.read(name, None),
            _ => self.copy_of(expression),
        }
    }

    /// A new register with the value.
    pub fn copy_of(&mut self, expression: &Expression) -> Result<Register> {
        self.temporary(expression.at).and_then(|to| self.load(expression, to).map(|()| to))
    }

    /// As an operand, but a chain such as `a + b + c` reuses `to` if that is no variable's.
    fn first_operand(&mut self, expression: &Expression, to: Register) -> Result<Register> {
        let is_chain = matches!(expression.kind, Expr::Binary(..) | Expr::Unary(..) | Expr::Item(..) | Expr::Call(_));
        if is_chain && !self.unit.variables.values().any(|&variable| variable == to) && !is_literal(expression) {
            return self.load(expression, to).map(|()| to);
        }
        self.operand(expression)
    }

    pub fn load(&mut self, expression: &Expression, to: Register) -> Result<()> {
        let top = self.unit.top;
        if let Some(op) = self.last_step(expression, to)? {
            self.emit(op, expression.at);
        }
        self.unit.top = top;
        Ok(())
    }

    /// Writes the expression, but for the instruction that it returns.
    fn last_step(&mut self, expression: &Expression, to: Register) -> Result<Option<Op>> {
        let (at, moved) = (expression.at, |from| (from != to).then_some(Op::Move { to, from }));
        if is_literal(expression) || self.known(expression)?.is_some() {
            return self.operand(expression).map(moved);
        }
        Ok(Some(match &expression.kind {
            Expr::Name(name) => return self.read(name, Some(to)).map(moved),
            Expr::Unary(operator, a) => Op::Unary { operator: *operator, to, a: self.first_operand(a, to)? },
            Expr::Binary(a, operator, b) => {
                let (a, b) = (self.first_operand(a, to)?, self.operand(b)?);
                match *operator {
                    Binary::Add => Op::Add { to, a, b },
                    Binary::Subtract => Op::Subtract { to, a, b },
                    Binary::Multiply => Op::Multiply { to, a, b },
                    Binary::FloorDivide => Op::FloorDivide { to, a, b },
                    Binary::Remainder => Op::Remainder { to, a, b },
                    Binary::And => Op::And { to, a, b },
                    operator => Op::Binary { operator, to, a, b },
                }
            }
            Expr::Attribute(a, name) => {
                Op::Attribute { to, a: self.operand(a)?, attribute: self.attribute(&name.text) }
            }
            Expr::Item(a, key) => Op::Item { to, a: self.first_operand(a, to)?, key: self.operand(key)? },
            Expr::Slice(a, bounds) => Op::Slice { to, a: self.operand(a)?, bounds: self.bounds(bounds, at)? },
            Expr::Walrus(name, value) => return self.copy_of(value).inspect(|&from| self.write(name, from)).map(moved),
            Expr::And(operands) | Expr::Or(operands) => {
                let (a, done, when) = (self.temporary(at)?, self.label(), matches!(expression.kind, Expr::Or(_)));
                for (position, operand) in operands.iter().enumerate() {
                    if position > 0 {
                        self.emit(Op::If { when, a, target: done.0 }, at);
                    }
                    self.load(operand, a)?;
                }
                self.place(done);
                Op::Move { to, from: a }
            }
            _ => return self.compound(expression, to).map(|()| None),
        }))
    }

    fn compound(&mut self, expression: &Expression, to: Register) -> Result<()> {
        let at = expression.at;
        match &expression.kind {
            Expr::Format(pieces) => self.format(pieces, to, at),
            Expr::Tuple(items) => self.tuple(&flat(items), to, at),
            Expr::List(items) => self.display(Gathered::List, &flat(items), to, at),
            Expr::Set(items) => self.display(Gathered::Set, &flat(items), to, at),
            Expr::Dict(_) => {
                self.gathered(Gathered::Dict, Some(to), at, |this| this.push_entries(expression)).map(drop)
            }
            Expr::Comprehension(comprehension) => self.comprehension(comprehension, to, at),
            Expr::Lambda(function) => self.function(function, "lambda", to, at),
            Expr::Call(call) => self.call(call, to, at),
            Expr::If(parts) => self.either(&parts[0], |this, holds| this.load(&parts[2 - usize::from(holds)], to)),
            _ => self.either(expression, |this, holds| this.load_constant(holds.into(), to, at)),
        }
    }

    /// Writes one way for where the test holds, and one for where it does not.
    fn either(&mut self, test: &Expression, mut way: impl FnMut(&mut Self, bool) -> Result<()>) -> Result<()> {
        let (fails, done) = (self.label(), self.label());
        self.branch(test, false, fails)?;
        way(self, true)?;
        self.jump(done, test.at);
        self.place(fails);
        way(self, false).map(|()| self.place(done))
    }

    /// Jumps to the label if the truth of the test is `when`.
    pub fn branch(&mut self, test: &Expression, when: bool, label: Label) -> Result<()> {
        let (top, on) = (self.unit.top, self.label());
        match &test.kind {
            Expr::Bool(truth) if *truth == when => self.jump(label, test.at),
            Expr::Bool(_) => {}
            Expr::Not(test) => self.branch(test, !when, label)?,
            Expr::And(operands) | Expr::Or(operands) => {
                let settles = matches!(test.kind, Expr::Or(_));
                for (position, operand) in operands.iter().enumerate() {
                    match position + 1 == operands.len() || settles == when {
                        true => self.branch(operand, when, label)?,
                        false => self.branch(operand, settles, on)?,
                    }
                }
            }
            Expr::Compare(first, rest) => {
                let mut a = self.operand(first)?;
                for (position, (comparison, at, operand)) in rest.iter().enumerate() {
                    let b = self.operand(operand)?;
                    let (when, label) = if position + 1 == rest.len() || !when { (when, label) } else { (false, on) };
                    self.emit(compare(*comparison, a, b, when, label), *at);
                    a = b;
                }
            }
            _ => self.operand(test).map(|a| self.emit(Op::If { when, a, target: label.0 }, test.at))?,
        }
        self.place(on);
        self.unit.top = top;
        Ok(())
    }

    /// Makes one value of what `push` pushes, in `to` or in a new register.
    pub fn gathered(
        &mut self,
        what: Gathered,
        to: Option<Register>,
        at: Offset,
        push: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<Register> {
        let mark = self.result(at, |to| Op::Mark { to })?;
        self.briefly(push)?;
        self.emit(Op::Gather { what, to: to.unwrap_or(mark), mark }, at);
        Ok(to.unwrap_or(mark))
    }

    pub fn push(&mut self, item: &Expression, is_starred: bool) -> Result<()> {
        self.briefly(|this| {
            let a = this.operand(item)?;
            this.emit(if is_starred { Op::PushItems { a } } else { Op::Push { a } }, item.at);
            Ok(())
        })
    }

    pub fn push_pair(&mut self, first: &Expression, second: &Expression) -> Result<()> {
        self.briefly(|this| {
            let op = Op::PushPair { a: this.operand(first)?, b: this.operand(second)? };
            this.emit(op, first.at);
            Ok(())
        })
    }

    fn display(&mut self, what: Gathered, items: &[(&Expression, bool)], to: Register, at: Offset) -> Result<()> {
        let push = |this: &mut Self| items.iter().try_for_each(|&(item, is_starred)| this.push(item, is_starred));
        self.gathered(what, Some(to), at, push).map(drop)
    }

    /// A tuple of these items, each of which may be starred.
    pub fn tuple(&mut self, items: &[(&Expression, bool)], to: Register, at: Offset) -> Result<()> {
        if items.len() > 5 || items.iter().any(|(_, is_starred)| *is_starred) {
            return self.display(Gathered::Tuple, items, to, at);
        }
        let registers = items.iter().map(|(item, _)| self.operand(item)).collect::<Result<Vec<_>>>()?;
        self.tuple_of(&registers, to, at)
    }

    pub fn tuple_of(&mut self, registers: &[Register], to: Register, at: Offset) -> Result<()> {
        if registers.len() > 5 {
            let push = |this: &mut Self| {
                registers.iter().for_each(|&a| this.emit(Op::Push { a }, at));
                Ok(())
            };
            return self.gathered(Gathered::Tuple, Some(to), at, push).map(drop);
        }
        let items = std::array::from_fn(|at| registers.get(at).copied().unwrap_or(0));
        let pair = if let &[a, b] = registers { Some(Op::Pair { to, a, b }) } else { None };
        self.emit(pair.unwrap_or(Op::Tuple { to, count: registers.len() as u8, items }), at);
        Ok(())
    }

    fn format(&mut self, pieces: &[Piece], to: Register, at: Offset) -> Result<()> {
        let push = |this: &mut Self, piece: &Piece| {
            let a = match piece {
                Piece::Text(text) => {
                    let text = this.text(text);
                    this.constant(text, at)?
                }
                Piece::Field { value, conversion, spec } => {
                    let mut operands = vec![this.copy_of(value)?];
                    if !spec.is_empty() {
                        operands.push(this.temporary(at)?);
                        this.format(spec, operands[1], value.at)?;
                    }
                    let is_alone =
                        spec.is_empty() && pieces.iter().filter(|it| !matches!(it, Piece::Text(_))).count() == 1;
                    if let Some(conversion) = conversion.filter(|&it| it != 's' || !is_alone) {
                        let path = if conversion == 'r' {
                            "repr"
                        } else if conversion == 's' {
                            "str"
                        } else {
                            "ascii"
                        };
                        this.native(path, &operands[..1], operands[0], value.at)?;
                    }
                    this.native(if is_alone { "format.alone" } else { "format" }, &operands, operands[0], value.at)?;
                    operands[0]
                }
            };
            this.emit(Op::Push { a }, at);
            Ok(())
        };
        let push_all = |this: &mut Self| pieces.iter().try_for_each(|piece| this.briefly(|this| push(this, piece)));
        self.gathered(Gathered::Text, Some(to), at, push_all).map(drop)
    }
}

fn compare(comparison: Comparison, a: Register, b: Register, when: bool, Label(target): Label) -> Op {
    match comparison {
        Comparison::Equal => Op::IfEqual { when, a, b, target },
        Comparison::NotEqual => Op::IfEqual { when: !when, a, b, target },
        Comparison::Less => Op::IfLess { when, a, b, target },
        Comparison::AtMost => Op::IfAtMost { when, a, b, target },
        Comparison::More => Op::IfLess { when, a: b, b: a, target },
        Comparison::AtLeast => Op::IfAtMost { when, a: b, b: a, target },
        Comparison::In => Op::IfIn { when, a, b, target },
        Comparison::NotIn => Op::IfIn { when: !when, a, b, target },
        Comparison::Is => Op::IfIs { when, a, b, target },
        Comparison::IsNot => Op::IfIs { when: !when, a, b, target },
    }
}
