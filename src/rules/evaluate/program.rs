//! The compiled form: instructions for a machine with registers.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::heap::Heap;
use super::operator::{Binary, Unary};
use super::signature::Signature;
use super::value::Value;

/// A call has 256 registers: its parameters, what it has captured, its variables and its temporaries, and from the
/// top down its constants. A byte can name no other, so no access needs a check.
pub type Register = u8;
pub type Frame = [Value; 256];

/// A function has so many constants at least, as a copy of a fixed length needs no call.
pub const FEW_CONSTANTS: usize = 16;
/// The arguments that a call can name by their registers.
pub const MAX_OPERANDS: usize = 8;

/// `to` gets the result. A jump is taken if its test gives `when`.
#[derive(Debug, Clone, Copy)]
#[rustfmt::skip]
pub enum Op {
    Move { to: Register, from: Register },
    /// Loads a word of the heap.
    Constant { to: Register, word: u32 },
    /// The same for a global variable, which must be bound.
    Load { to: Register, word: u32 },
    Store { from: Register, word: u32 },
    /// Fails if the variable is not bound.
    Bound { variable: Register },
    /// Puts the register's value into a new cell.
    NewCell { variable: Register },
    Cell { to: Register, cell: Register },
    SetCell { cell: Register, from: Register },

    Add { to: Register, a: Register, b: Register },
    Subtract { to: Register, a: Register, b: Register },
    Multiply { to: Register, a: Register, b: Register },
    FloorDivide { to: Register, a: Register, b: Register },
    Remainder { to: Register, a: Register, b: Register },
    And { to: Register, a: Register, b: Register },
    Binary { operator: Binary, to: Register, a: Register, b: Register },
    /// As `a += b`, which changes a list or a set in place.
    Update { operator: Binary, to: Register, a: Register, b: Register },
    Unary { operator: Unary, to: Register, a: Register },
    /// `min(a, b)` or `max(a, b)`. If `a` is unset, `b`.
    Extreme { is_max: bool, to: Register, a: Register, b: Register },

    Jump { target: u32 },
    /// Jumps back, and burns fuel.
    Loop { target: u32 },
    If { when: bool, a: Register, target: u32 },
    IfEqual { when: bool, a: Register, b: Register, target: u32 },
    IfLess { when: bool, a: Register, b: Register, target: u32 },
    IfAtMost { when: bool, a: Register, b: Register, target: u32 },
    IfIn { when: bool, a: Register, b: Register, target: u32 },
    IfIs { when: bool, a: Register, b: Register, target: u32 },

    /// Starts a cursor, which takes three registers.
    Iterate { cursor: Register, a: Register },
    /// Starts a cursor on `range(start, stop, step)`.
    Count { cursor: Register, start: Register, stop: Register, step: Register },
    /// The test is whether there is another item.
    Next { when: bool, to: Register, cursor: Register, target: u32 },

    Pair { to: Register, a: Register, b: Register },
    Tuple { to: Register, count: u8, items: [Register; 5] },
    /// Notes the height of the stack on which displays and comprehensions gather their items.
    Mark { to: Register },
    Push { a: Register },
    PushPair { a: Register, b: Register },
    /// `*a`
    PushItems { a: Register },
    /// `**a`
    PushEntries { a: Register },
    /// Makes one value of all that was pushed since the mark.
    Gather { what: Gathered, to: Register, mark: Register },
    End { to: Register, payoffs: Register },
    Pay { to: Register, payoffs: Register, next: Register },
    /// `chance([…])`, of the pairs that were pushed.
    Chance { to: Register, mark: Register },
    /// `choose(player, {…})`, of the pairs that were pushed.
    Choose { to: Register, player: Register, mark: Register },
    /// Puts exactly so many items of `a` into these registers.
    Unpack { a: Register, count: u8, items: [Register; 5] },
    /// A tuple of an item of `a` for each target. The starred one, counted from 1, gets a list of what is over.
    Spread { to: Register, a: Register, targets: u16, starred: u16 },

    Item { to: Register, a: Register, key: Register },
    SetItem { a: Register, key: Register, from: Register },
    /// Each of these has the three bounds of its slice. Setting to an unset value deletes, as it does for an item.
    Slice { to: Register, a: Register, bounds: [Register; 3] },
    SetSlice { a: Register, bounds: [Register; 3], from: Register },
    Attribute { to: Register, a: Register, attribute: u32 },

    Call { to: Register, function: Register, site: u32 },
    /// Calls the site's attribute of its first argument.
    Method { to: Register, site: u32 },
    /// Calls a built-in function with its arguments in place.
    Native { to: Register, site: u32 },
    /// A call with a tuple of arguments, and a tuple of names and values in turn.
    Apply { to: Register, function: Register, positional: Register, named: Register },
    /// Makes a function, with a tuple of its defaults.
    Function { to: Register, defaults: Register, code: u32 },
    Return { a: Register },
    Yield { a: Register },
    /// Fails with a name, and a tuple of values to show.
    Raise { name: Register, values: Register },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Gathered {
    Tuple,
    List,
    Set,
    Dict,
    /// The strings, joined.
    Text,
}

impl Op {
    pub fn target(&mut self) -> Option<&mut u32> {
        match self {
            Self::Jump { target } | Self::Loop { target } | Self::If { target, .. } => Some(target),
            Self::IfEqual { target, .. } | Self::IfLess { target, .. } | Self::IfAtMost { target, .. } => Some(target),
            Self::IfIn { target, .. } | Self::IfIs { target, .. } | Self::Next { target, .. } => Some(target),
            _ => None,
        }
    }
}

/// The arguments of a call.
#[derive(Debug)]
pub struct Site {
    pub count: usize,
    pub operands: [Register; MAX_OPERANDS],
    /// The names of the last arguments.
    pub names: Vec<Value>,
    /// The attribute of a method, or the number of a built-in function.
    pub callee: usize,
}

#[derive(Debug)]
pub struct Attribute {
    pub name: Value,
    /// For each tag, the number of its built-in method or property by this name.
    pub builtins: Vec<Option<u16>>,
}

#[derive(Debug, Default)]
pub struct Code {
    pub signature: Signature,
    /// The byte of the file at which it is defined.
    pub at: u32,
    pub entry: usize,
    /// The registers of the function around it that it captures.
    pub captures: Vec<Register>,
    /// The variables that may be read before they are bound.
    pub unset: Vec<Register>,
    pub constants: Vec<Value>,
    /// The registers that it uses, apart from its constants.
    pub registers: usize,
    pub is_generator: bool,
}

#[derive(Debug, Default)]
pub struct Program {
    pub ops: Vec<Op>,
    /// For each instruction, the byte of the file that its errors mark.
    pub places: Vec<u32>,
    /// The first is the file's own.
    pub codes: Vec<Code>,
    pub sites: Vec<Site>,
    pub attributes: Vec<Attribute>,
    /// The constants and the global variables.
    pub heap: Heap,
    pub source: String,
    pub star: Star,
}

/// Whether the file is a .star file, and whether that has mattered.
#[derive(Debug, Default)]
pub struct Star {
    is_star: bool,
    has_mattered: AtomicBool,
}

impl Star {
    pub fn new(is_star: bool) -> Self {
        Self { is_star, has_mattered: AtomicBool::new(false) }
    }

    /// For a caller whose result depends on it.
    pub fn applies(&self) -> bool {
        if !self.has_mattered() {
            self.has_mattered.store(true, Relaxed);
        }
        self.is_star
    }

    /// For a caller whose result means the same game either way.
    #[inline]
    pub fn is_star(&self) -> bool {
        self.is_star
    }

    pub fn has_mattered(&self) -> bool {
        self.has_mattered.load(Relaxed)
    }
}
