//! Calls. Those of built-in functions are matched with their parameters here, once.

use super::ast::{Call, Expr, Makes, Offset};
use super::emit::Compiler;
use super::expressions::flat;
use crate::kernel::error::Result;
use crate::rules::evaluate::library;
use crate::rules::evaluate::program::{Gathered, MAX_OPERANDS, Op, Register, Site};
use crate::rules::evaluate::signature::{Arguments, Surplus};
use crate::rules::evaluate::value::{Tag, Value};

impl Compiler<'_> {
    pub fn site(&mut self, registers: &[Register], names: Vec<Value>, callee: usize) -> u32 {
        let operands = std::array::from_fn(|at| registers.get(at).copied().unwrap_or(0));
        self.program.sites.push(Site { count: registers.len(), operands, names, callee });
        self.program.sites.len() as u32 - 1
    }

    pub fn call(&mut self, call: &Call, to: Register, at: Offset) -> Result<()> {
        let known = self.known(&call.function)?;
        if self.call_in_line(call, to, at)? {
            return Ok(());
        }
        let is_spread = call.positional.iter().any(|it| it.is_starred) || call.named.iter().any(|it| it.0.is_none());
        if is_spread || call.positional.len() + call.named.len() >= MAX_OPERANDS {
            return self.apply(call, to, at);
        }
        let (first, attribute) = match &call.function.kind {
            _ if known.is_some() => (None, None),
            Expr::Attribute(receiver, name) => (Some(self.operand(receiver)?), Some(self.attribute(&name.text))),
            _ => (Some(self.operand(&call.function)?), None),
        };
        let mut registers = Vec::from_iter(attribute.and(first));
        for value in call.positional.iter().map(|it| &it.value).chain(call.named.iter().map(|it| &it.1)) {
            registers.push(self.operand(value)?);
        }
        let names = call.named.iter().flat_map(|(name, _)| name).map(|name| self.text(&name.text)).collect();
        let op = match (known, attribute) {
            (Some(function), _) => return self.call_known(function, &registers, names, to, at),
            (_, Some(attribute)) => Op::Method { to, site: self.site(&registers, names, attribute as usize) },
            _ => Op::Call { to, function: first.unwrap_or_default(), site: self.site(&registers, names, 0) },
        };
        self.emit(op, at);
        Ok(())
    }

    /// Writes a call that needs no call, if this is one.
    fn call_in_line(&mut self, call: &Call, to: Register, at: Offset) -> Result<bool> {
        if let (Expr::Attribute(template, name), Some([value])) = (&call.function.kind, call.plain_arguments())
            && matches!(template.kind, Expr::Text(_))
            && name.text == "format"
        {
            let operands = [self.operand(template)?, self.operand(&value.value)?];
            return self.native("format.literal", &operands, to, at).map(|()| true);
        }
        let Some((path, arguments)) = self.builtin_path(&call.function)?.zip(call.plain_arguments()) else {
            return Ok(false);
        };
        let is_dict = |kind: &Expr| {
            matches!(kind, Expr::Dict(_)) || matches!(kind, Expr::Comprehension(all) if all.makes == Makes::Dict)
        };
        match (path, arguments, call.only_argument()) {
            ("sum" | "min" | "max" | "any" | "all", _, Some(Expr::Comprehension(all)))
                if all.makes == Makes::Generator && self.names.layout(&**all).is_inline =>
            {
                self.fold(path, all, to, at)?;
            }
            ("min" | "max", [a, b], _) => {
                let op =
                    Op::Extreme { is_max: path == "max", to, a: self.operand(&a.value)?, b: self.operand(&b.value)? };
                self.emit(op, at);
            }
            ("equiproof.chance", [cases], _) if self.are_plain_cases(&cases.value, true) => {
                let mark = self.result(at, |to| Op::Mark { to })?;
                self.push_cases(&cases.value)?;
                self.emit(Op::Chance { to, mark }, at);
            }
            ("equiproof.end", [payoffs], _) => {
                self.operand(&payoffs.value).map(|payoffs| self.emit(Op::End { to, payoffs }, at))?
            }
            ("equiproof.pay", [payoffs, next], _) => {
                let op = Op::Pay { to, payoffs: self.operand(&payoffs.value)?, next: self.operand(&next.value)? };
                self.emit(op, at);
            }
            ("equiproof.choose", [player, moves], _) if is_dict(&moves.value.kind) => {
                let (player, mark) = (self.operand(&player.value)?, self.result(at, |to| Op::Mark { to })?);
                self.push_entries(&moves.value)?;
                self.emit(Op::Choose { to, player, mark }, at);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Calls the built-in function at this path.
    pub fn native(&mut self, path: &str, registers: &[Register], to: Register, at: Offset) -> Result<()> {
        self.call_known(library::function(path).unwrap_or(Value::NONE), registers, Vec::new(), to, at)
    }

    fn call_known(
        &mut self,
        function: Value,
        registers: &[Register],
        names: Vec<Value>,
        to: Register,
        at: Offset,
    ) -> Result<()> {
        // The registers stand in for their values.
        let values: Vec<_> = registers.iter().map(|&register| Value::small(register.into())).collect();
        let (given, mut slots) = (Arguments { values: &values, names: &names }, [Value::UNSET; MAX_OPERANDS]);
        let builtin = function.is(Tag::BUILTIN).then(|| library::builtin(function.start())).filter(|it| !it.is_method);
        let bound =
            builtin.map(|it| (it.signature.parameters.len(), it.signature.bind(given, &mut slots, &self.program.heap)));
        // A call that does not fit is an error only if it is made.
        let Some((count, Ok(Surplus { rest, names: None }))) = bound else {
            let op = Op::Call { to, function: self.constant(function, at)?, site: self.site(registers, names, 0) };
            self.emit(op, at);
            return Ok(());
        };
        let mut operands = Vec::new();
        for (position, slot) in slots[..count].iter().enumerate() {
            operands.push(match (rest, slot.given()) {
                (Some((at_rest, items)), _) if at_rest == position => {
                    let (all, items) = (self.temporary(at)?, items.iter().map(|item| item.int() as Register));
                    self.tuple_of(&items.collect::<Vec<_>>(), all, at).map(|()| all)?
                }
                (_, Some(register)) => register.int() as Register,
                (_, None) => self.constant(Value::UNSET, at)?,
            });
        }
        let site = self.site(&operands, Vec::new(), function.start());
        self.emit(Op::Native { to, site }, at);
        Ok(())
    }

    /// A call with `*`, with `**`, or with many arguments.
    fn apply(&mut self, call: &Call, to: Register, at: Offset) -> Result<()> {
        let (function, positional) = (self.operand(&call.function)?, self.temporary(at)?);
        // Python goes through a lone `*items` only after the named arguments.
        let is_lone = matches!(&call.positional[..], [only] if only.is_starred);
        match is_lone {
            true => self.load(&call.positional[0].value, positional)?,
            false => self.tuple(&flat(&call.positional), positional, at)?,
        }
        let named = self.gathered(Gathered::Tuple, None, at, |this| {
            call.named.iter().try_for_each(|(name, value)| {
                this.briefly(|this| {
                    let op = match name.as_ref().map(|name| this.text(&name.text)) {
                        Some(name) => Op::PushPair { a: this.constant(name, at)?, b: this.operand(value)? },
                        None => Op::PushEntries { a: this.operand(value)? },
                    };
                    this.emit(op, value.at);
                    Ok(())
                })
            })
        })?;
        if is_lone {
            self.native("tuple", &[positional], positional, at)?;
        }
        self.emit(Op::Apply { to, function, positional, named }, at);
        Ok(())
    }
}
