//! Writes instructions: hands out registers and labels, and knows which variables are surely bound.

use std::collections::HashMap;

use super::ast::Offset;
use super::names::Names;
use crate::kernel::error::{Error, Result, require};
use crate::request::place::locate;
use crate::rules::evaluate::library;
use crate::rules::evaluate::program::{Attribute, Code, FEW_CONSTANTS, Op, Program, Register};
use crate::rules::evaluate::value::Value;

/// The registers that hold constants. Further ones are loaded where they are used.
const MAX_CONSTANTS: usize = 32;

#[derive(Clone, Copy, Default)]
pub struct Registers([u128; 2]);

impl Registers {
    /// Where no way leads, all is bound.
    const ALL: Self = Self([u128::MAX; 2]);

    pub fn has(self, register: Register) -> bool {
        self.0[usize::from(register / 128)] >> (register % 128) & 1 == 1
    }

    pub fn set(&mut self, register: Register, is_in: bool) {
        let (word, bit) = (&mut self.0[usize::from(register / 128)], register % 128);
        *word = *word & !(1 << bit) | u128::from(is_in) << bit;
    }

    fn and(self, other: Self) -> Self {
        Self([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

#[derive(Clone, Copy)]
pub struct Label(pub u32);

/// A function while it is being written.
#[derive(Default)]
pub struct Unit {
    pub number: usize,
    pub code: Code,
    ops: Vec<(Op, Offset)>,
    /// The instruction of each, and what is bound on all the ways to it so far.
    labels: Vec<(usize, Registers)>,
    pub bound: Registers,
    pub variables: HashMap<usize, Register>,
    /// The registers of its own variables that are no parameters.
    pub locals: std::ops::Range<usize>,
    /// The first register that is free.
    pub top: usize,
    /// For each open loop, where `continue` and `break` go.
    pub loops: Vec<(Label, Label)>,
}

pub struct Compiler<'a> {
    pub program: Program,
    pub names: &'a Names,
    pub unit: Unit,
    pub writes_none: bool,
    texts: HashMap<String, Value>,
    attributes: HashMap<String, u32>,
}

impl<'a> Compiler<'a> {
    pub fn new(program: Program, names: &'a Names) -> Self {
        let (texts, attributes) = Default::default();
        Self { program, names, unit: Unit::default(), writes_none: false, texts, attributes }
    }

    pub fn error(&self, at: Offset, cause: Error) -> Error {
        locate(&self.program.source, at as usize, cause)
    }

    pub fn emit(&mut self, mut op: Op, at: Offset) {
        let unit = &mut self.unit;
        if let Some(&mut label) = op.target() {
            let bound = &mut unit.labels[label as usize].1;
            *bound = bound.and(unit.bound);
        }
        if matches!(op, Op::Jump { .. } | Op::Loop { .. } | Op::Return { .. } | Op::Raise { .. }) {
            unit.bound = Registers::ALL;
        }
        unit.ops.push((op, at));
    }

    pub fn label(&mut self) -> Label {
        self.unit.labels.push((0, Registers::ALL));
        Label(self.unit.labels.len() as u32 - 1)
    }

    /// A jump back to a label finds no less bound than was at first, so it need not be waited for.
    pub fn place(&mut self, Label(label): Label) {
        let (op, bound) = &mut self.unit.labels[label as usize];
        (*op, self.unit.bound) = (self.unit.ops.len(), self.unit.bound.and(*bound));
    }

    pub fn jump(&mut self, Label(target): Label, at: Offset) {
        self.emit(Op::Jump { target }, at);
    }

    /// A register that stays taken to the end of the nearest [`Self::briefly`].
    pub fn temporary(&mut self, at: Offset) -> Result<Register> {
        const MOST: usize = 256 - MAX_CONSTANTS;
        let past =
            || Error::Limit(format!("a function needs more than {MOST} variables and values at once: split it").into());
        require!(self.unit.top < MOST, self.error(at, past()));
        self.unit.top += 1;
        self.unit.code.registers = self.unit.code.registers.max(self.unit.top);
        Ok(self.unit.top as Register - 1)
    }

    /// Frees the registers that `write` takes.
    pub fn briefly<T>(&mut self, write: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let top = self.unit.top;
        write(self).inspect(|_| self.unit.top = top)
    }

    /// A new register with the result of an instruction.
    pub fn result(&mut self, at: Offset, op: impl FnOnce(Register) -> Op) -> Result<Register> {
        self.temporary(at).inspect(|&to| self.emit(op(to), at))
    }

    pub fn constant(&mut self, value: Value, at: Offset) -> Result<Register> {
        let constants = &mut self.unit.code.constants;
        if !constants.contains(&value) && constants.len() < MAX_CONSTANTS {
            constants.push(value);
        }
        if let Some(position) = constants.iter().position(|&known| known == value) {
            return Ok(Register::MAX - position as Register);
        }
        let word = self.program.heap.words.len() as u32;
        self.program.heap.words.push(value);
        self.result(at, |to| Op::Constant { to, word })
    }

    pub fn load_constant(&mut self, value: Value, to: Register, at: Offset) -> Result<()> {
        self.briefly(|this| this.constant(value, at).map(|from| this.copy(to, from, at)))
    }

    pub fn copy(&mut self, to: Register, from: Register, at: Offset) {
        if to != from {
            self.emit(Op::Move { to, from }, at);
        }
    }

    /// The one word for a string of the file.
    pub fn text(&mut self, text: &str) -> Value {
        *self.texts.entry(text.into()).or_insert_with(|| self.program.heap.new_text(text))
    }

    pub fn attribute(&mut self, text: &str) -> u32 {
        let (name, Program { attributes, star, .. }) = (self.text(text), &mut self.program);
        *self.attributes.entry(text.into()).or_insert_with(|| {
            attributes.push(Attribute { name, builtins: library::methods(text, star) });
            attributes.len() as u32 - 1
        })
    }

    /// Starts a function, and gives back the one around it.
    pub fn open(&mut self, code: Code) -> Unit {
        self.program.codes.push(Code::default());
        std::mem::replace(&mut self.unit, Unit { number: self.program.codes.len() - 1, code, ..Unit::default() })
    }

    /// Adds the function to the program, and gives its number.
    pub fn close(&mut self, outer: Unit) -> u32 {
        let Unit { number, mut code, ops, labels, .. } = std::mem::replace(&mut self.unit, outer);
        code.entry = self.program.ops.len();
        code.constants.resize(code.constants.len().max(FEW_CONSTANTS), Value::UNSET);
        code.constants.reverse();
        for (mut op, at) in ops {
            if let Some(target) = op.target() {
                *target = (code.entry + labels[*target as usize].0) as u32;
            }
            self.program.ops.push(op);
            self.program.places.push(at);
        }
        self.program.codes[number] = code;
        number as u32
    }
}
