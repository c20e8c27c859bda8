//! Functions, and classes of named tuples.

use super::ast::{Class, Definition, Function, Offset, Passing, Statement};
use super::emit::Compiler;
use super::names::Layout;
use crate::kernel::error::{Result, invalid};
use crate::rules::evaluate::program::{Code, Gathered, Op, Register};
use crate::rules::evaluate::signature::{Parameter, Signature};
use crate::rules::evaluate::value::{Tag, Value};

impl Compiler<'_> {
    pub fn file(&mut self, body: &[Statement]) -> Result<()> {
        let outer = self.open(Code::default());
        self.block(body)?;
        self.return_nothing(0)?;
        self.close(outer);
        Ok(())
    }

    /// Writes a function's code. Its first `named` variables are its parameters.
    pub fn code(
        &mut self,
        mut code: Code,
        layout: &Layout,
        named: usize,
        body: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<u32> {
        code.captures = layout.captured.iter().map(|variable| self.unit.variables[variable]).collect();
        let are_bound: Vec<bool> = code.captures.iter().map(|&register| self.unit.bound.has(register)).collect();
        code.captures
            .iter()
            .zip(&are_bound)
            .filter(|(_, is_bound)| !**is_bound)
            .for_each(|(&it, _)| self.start_unset(it));
        let (at, count, outer) = (code.at, code.signature.parameters.len(), self.open(code));
        let (parameters, locals) = layout.own.split_at(named);
        let all = (0..count).map(|at| (parameters.get(at), true));
        let all =
            all.chain(layout.captured.iter().map(Some).zip(are_bound)).chain(locals.iter().map(|it| (Some(it), false)));
        for (variable, is_bound) in all {
            let register = self.temporary(at)?;
            self.unit.variables.extend(variable.map(|&variable| (variable, register)));
            self.unit.bound.set(register, is_bound);
        }
        self.unit.locals = self.unit.top - locals.len()..self.unit.top;
        for variable in layout.own.iter().filter(|&&variable| self.names.variables[variable].is_cell) {
            let variable = self.unit.variables[variable];
            self.start_unset(variable);
            self.emit(Op::NewCell { variable }, at);
        }
        body(self)?;
        self.return_nothing(at)?;
        Ok(self.close(outer))
    }

    pub fn function(&mut self, function: &Function, name: &str, to: Register, at: Offset) -> Result<()> {
        let defaults = match function.parameters.iter().rposition(|parameter| parameter.default.is_some()) {
            None => self.constant(Value::EMPTY, at)?,
            Some(last) => self.gathered(Gathered::Tuple, None, at, |this| {
                function.parameters[..=last].iter().try_for_each(|parameter| match &parameter.default {
                    Some(default) => this.push(default, false),
                    None => this.briefly(|this| this.constant(Value::UNSET, at).map(|a| this.emit(Op::Push { a }, at))),
                })
            })?,
        };
        let parameters = function.parameters.iter().map(|it| {
            let is_optional = it.default.is_some() || matches!(it.passing, Passing::Rest | Passing::Names);
            Parameter { name: it.name.text.clone(), passing: it.passing, is_optional }
        });
        let signature = Signature::new(name, parameters.collect());
        let code = Code { signature, at, is_generator: function.is_generator, ..Code::default() };
        let layout = self.names.layout(function);
        let code = self.code(code, layout, function.parameters.len(), |this| this.block(&function.body))?;
        self.emit(Op::Function { to, defaults, code }, at);
        Ok(())
    }

    /// A new register with the function, decorated.
    pub fn definition(&mut self, definition: &Definition) -> Result<Register> {
        let Definition { name, decorators, function } = definition;
        let to = self.temporary(name.at)?;
        let functions = decorators.iter().map(|decorator| self.operand(decorator)).collect::<Result<Vec<_>>>()?;
        self.function(function, &name.text, to, name.at)?;
        for (decorator, function) in decorators.iter().zip(functions).rev() {
            let site = self.site(&[to], Vec::new(), 0);
            self.emit(Op::Call { to, function, site }, decorator.at);
        }
        Ok(to)
    }

    /// A new register with the class.
    pub fn class(&mut self, class: &Class) -> Result<Register> {
        let at = class.name.at;
        let optional = class.fields.iter().skip_while(|(_, default)| default.is_none());
        if let Some((field, _)) = optional.clone().find(|(_, default)| default.is_none()) {
            return Err(
                self.error(field.at, invalid!("the field `{}` needs a default, as one before it has", field.text))
            );
        }
        let (base, name) = (self.operand(&class.base)?, self.text(&class.name.text));
        let fields: Vec<_> = class.fields.iter().map(|(field, _)| self.text(&field.text)).collect();
        let fields = self.program.heap.record(Tag::TUPLE, &fields);
        let defaults = self.gathered(Gathered::Tuple, None, at, |this| {
            optional.flat_map(|(_, default)| default).try_for_each(|default| this.push(default, false))
        })?;
        let methods = self.gathered(Gathered::Dict, None, at, |this| {
            class.methods.iter().try_for_each(|method| {
                this.briefly(|this| {
                    let name = this.text(&method.name.text);
                    let op = Op::PushPair { a: this.constant(name, at)?, b: this.definition(method)? };
                    this.emit(op, at);
                    Ok(())
                })
            })
        })?;
        let operands = [base, self.constant(name, at)?, self.constant(fields, at)?, defaults, methods];
        self.temporary(at).and_then(|to| self.native("<class>", &operands, to, at).map(|()| to))
    }
}
