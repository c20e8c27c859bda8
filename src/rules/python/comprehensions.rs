//! Comprehensions, which are loops of the function that holds them, and generators that cannot be.

use super::ast::{Binary, Comprehension, Expr, Expression, Loop, Makes, Offset};
use super::emit::Compiler;
use crate::kernel::error::Result;
use crate::rules::evaluate::program::{Code, Gathered, Op, Register};
use crate::rules::evaluate::signature::Signature;
use crate::rules::evaluate::value::Value;

type Body<'a, 'b> = &'a mut dyn FnMut(&mut Compiler<'b>) -> Result<()>;

impl<'a> Compiler<'a> {
    fn loops(&mut self, cursor: Register, loops: &[Loop], body: Body<'_, 'a>) -> Result<()> {
        let [first, rest @ ..] = loops else { return body(self) };
        self.each(cursor, Some(&first.target), first.items.at, |this, _| {
            let skip = this.label();
            first.tests.iter().try_for_each(|test| this.branch(test, false, skip))?;
            let inner = rest.first().map_or(Ok(cursor), |next| this.cursor(&next.items))?;
            this.loops(inner, rest, body).map(|()| this.place(skip))
        })
    }

    /// Runs `body` for each item, in this function's registers.
    fn inline(&mut self, all: &Comprehension, body: Body<'_, 'a>) -> Result<()> {
        let (top, at, own) = (self.unit.top, all.item.at, &self.names.layout(all).own);
        let cursor = self.cursor(&all.loops[0].items)?;
        for &number in own {
            let (variable, register) = (&self.names.variables[number], self.temporary(at)?);
            self.unit.variables.insert(number, register);
            self.unit.bound.set(register, false);
            if variable.is_cell || variable.is_read_early {
                self.load_constant(Value::UNSET, register, at)?;
            }
            if variable.is_cell {
                self.emit(Op::NewCell { variable: register }, at);
            }
        }
        self.loops(cursor, &all.loops, body)?;
        own.iter().for_each(|number| _ = self.unit.variables.remove(number));
        self.unit.top = top;
        Ok(())
    }

    fn push_each(&mut self, all: &Comprehension) -> Result<()> {
        self.inline(all, &mut |this| match &all.value {
            Some(value) => this.push_pair(&all.item, value),
            None => this.push(&all.item, false),
        })
    }

    pub fn comprehension(&mut self, all: &Comprehension, to: Register, at: Offset) -> Result<()> {
        let layout = self.names.layout(all);
        if layout.is_inline {
            let what = match all.makes {
                Makes::List => Gathered::List,
                Makes::Set => Gathered::Set,
                Makes::Dict => Gathered::Dict,
                Makes::Generator => Gathered::Tuple,
            };
            return self.gathered(what, Some(to), at, |this| this.push_each(all)).map(drop);
        }
        // The first cursor starts at once, and is the generator's three arguments.
        let cursor = self.cursor(&all.loops[0].items)?;
        let code =
            Code { signature: Signature::parse("generator", "of, at, end"), at, is_generator: true, ..Code::default() };
        let give = &mut |this: &mut Self| this.operand(&all.item).map(|a| this.emit(Op::Yield { a }, at));
        let code = self.code(code, layout, 0, |this| this.loops(0, &all.loops, give))?;
        let defaults = self.constant(Value::EMPTY, at)?;
        let function = self.result(at, |to| Op::Function { to, defaults, code })?;
        let site = self.site(&[cursor, cursor + 1, cursor + 2], Vec::new(), 0);
        self.emit(Op::Call { to, function, site }, at);
        Ok(())
    }

    /// `sum`, `min`, `max`, `any` or `all` of a generator, with no list between.
    pub fn fold(&mut self, path: &str, all: &Comprehension, to: Register, at: Offset) -> Result<()> {
        let (result, done) = (self.temporary(at)?, self.label());
        let first = match path {
            "sum" => Value::ZERO,
            "min" | "max" => Value::UNSET,
            _ => (path == "any").into(),
        };
        self.load_constant(first, result, at)?;
        self.inline(all, &mut |this| {
            let op = match path {
                "sum" => Op::Add { to: result, a: result, b: this.operand(&all.item)? },
                "min" | "max" => {
                    Op::Extreme { is_max: path == "max", to: result, a: result, b: this.operand(&all.item)? }
                }
                _ => return this.branch(&all.item, path == "any", done),
            };
            this.emit(op, at);
            Ok(())
        })?;
        match path {
            "any" | "all" => self.load_constant((path == "all").into(), result, at)?,
            "min" | "max" => {
                // With no item, the function itself says what is wrong.
                let (unset, empty) = (self.constant(Value::UNSET, at)?, self.constant(Value::EMPTY, at)?);
                self.emit(Op::IfIs { when: false, a: result, b: unset, target: done.0 }, at);
                self.native(path, &[empty], result, at)?;
            }
            _ => {}
        }
        self.place(done);
        self.copy(to, result, at);
        Ok(())
    }

    /// Pushes the keys and values of a dict that is written out, or is a comprehension.
    pub fn push_entries(&mut self, dict: &Expression) -> Result<()> {
        match &dict.kind {
            Expr::Comprehension(all) => self.push_each(all),
            Expr::Dict(entries) => entries.iter().try_for_each(|(key, value)| match key {
                Some(key) => self.push_pair(key, value),
                None => self.briefly(|this| this.operand(value).map(|a| this.emit(Op::PushEntries { a }, value.at))),
            }),
            _ => Ok(()),
        }
    }

    /// Whether the cases of a `chance` can be pushed one by one, with no list and no pairs.
    pub fn are_plain_cases(&self, cases: &Expression, is_whole: bool) -> bool {
        match &cases.kind {
            Expr::List(items) => items.iter().all(|item| !item.is_starred && as_pair(&item.value).is_some()),
            Expr::Comprehension(all) => {
                let is_list = all.makes == Makes::List || is_whole && all.makes == Makes::Generator;
                is_list && self.names.layout(&**all).is_inline && as_pair(&all.item).is_some()
            }
            Expr::Binary(a, Binary::Add, b) => self.are_plain_cases(a, false) && self.are_plain_cases(b, false),
            _ => false,
        }
    }

    pub fn push_cases(&mut self, cases: &Expression) -> Result<()> {
        let push = |this: &mut Self, case| as_pair(case).map_or(Ok(()), |[weight, next]| this.push_pair(weight, next));
        match &cases.kind {
            Expr::List(items) => items.iter().try_for_each(|item| push(self, &item.value)),
            Expr::Comprehension(all) => self.inline(all, &mut |this| push(this, &all.item)),
            Expr::Binary(a, _, b) => self.push_cases(a).and_then(|()| self.push_cases(b)),
            _ => Ok(()),
        }
    }
}

fn as_pair(case: &Expression) -> Option<[&Expression; 2]> {
    let Expr::Tuple(items) = &case.kind else { return None };
    let [weight, next] = &items[..] else { return None };
    (!weight.is_starred && !next.is_starred).then_some([&weight.value, &next.value])
}
