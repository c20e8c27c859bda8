//! The syntax of the subset of Python. Annotations are parsed and dropped.

pub use crate::rules::evaluate::operator::{Binary, Comparison, Unary};

use crate::kernel::number::Number;

/// The byte of the file that an error marks.
pub type Offset = u32;

pub type Block = Vec<Statement>;

#[derive(Debug)]
pub struct Name {
    pub text: String,
    pub at: Offset,
}

#[derive(Debug)]
pub struct Statement {
    pub kind: Stmt,
    /// Its first token, or the operator of an augmented assignment.
    pub at: Offset,
}

#[derive(Debug)]
pub enum Stmt {
    Expression(Expression),
    /// `a = b = value`
    Assign(Vec<Target>, Expression),
    /// `name: int`, which only makes the name local.
    Declare(Name),
    /// `target += value`. The target is a name, an item or a slice.
    Update(Target, Binary, Expression),
    Delete(Vec<Target>),
    /// The `if` and each `elif`, and then the `else`.
    If(Vec<(Expression, Block)>, Block),
    While {
        test: Expression,
        body: Block,
        otherwise: Block,
    },
    For {
        target: Target,
        items: Expression,
        body: Block,
        otherwise: Block,
    },
    Break,
    Continue,
    Pass,
    Return(Option<Expression>),
    /// `yield` is only ever a whole statement.
    Yield(Option<Expression>),
    YieldFrom(Expression),
    Assert(Expression, Option<Expression>),
    /// `raise Name` or `raise Name(arguments)`
    Raise(Name, Vec<Expression>),
    Global(Vec<Name>),
    Nonlocal(Vec<Name>),
    Define(Definition),
    Class(Class),
    /// `import module as name`, or `from module import member as name`. A list of them is several statements.
    Import {
        module: Name,
        member: Option<Name>,
        name: Name,
    },
    /// `from module import *`
    ImportAll(Name),
}

#[derive(Debug)]
pub struct Definition {
    pub name: Name,
    pub decorators: Vec<Expression>,
    pub function: Function,
}

/// A `def`, or a `lambda`, whose body is one `return`.
#[derive(Debug)]
pub struct Function {
    /// In the order in which they are written.
    pub parameters: Vec<Parameter>,
    pub body: Block,
    pub is_generator: bool,
}

#[derive(Debug)]
pub struct Parameter {
    pub name: Name,
    pub passing: Passing,
    pub default: Option<Expression>,
}

pub use crate::rules::evaluate::signature::Passing;

/// `class Name(base):`, with fields, methods and a docstring. The base must turn out to be `NamedTuple`.
#[derive(Debug)]
pub struct Class {
    pub name: Name,
    pub base: Expression,
    /// Each with its default.
    pub fields: Vec<(Name, Option<Expression>)>,
    pub methods: Vec<Definition>,
}

/// What is assigned to, or deleted.
#[derive(Debug)]
pub enum Target {
    Name(Name),
    Item(Box<Expression>, Box<Expression>),
    Slice(Box<Expression>, Box<Bounds>),
    /// `a, *b, c`, with the position of the starred one. `del` has none of these: its list is flattened.
    Unpack {
        targets: Vec<Target>,
        starred: Option<usize>,
        at: Offset,
    },
}

/// The start, the stop and the step of a slice.
pub type Bounds = [Option<Expression>; 3];

#[derive(Debug)]
pub struct Expression {
    pub kind: Expr,
    /// The operator of an operation, the name of an attribute, the `at` of what is called, the `[` of an item or a
    /// slice, and otherwise the first token.
    pub at: Offset,
}

#[derive(Debug)]
pub enum Expr {
    None,
    Bool(bool),
    /// An integer, or the exact value of a decimal such as `0.1` or `1e9`.
    Number(Number),
    Text(String),
    /// An f-string, with the strings beside it.
    Format(Vec<Piece>),
    Name(Name),
    Tuple(Vec<Item>),
    List(Vec<Item>),
    Set(Vec<Item>),
    /// An entry without a key is `**value`.
    Dict(Vec<(Option<Expression>, Expression)>),
    Comprehension(Box<Comprehension>),
    Unary(Unary, Box<Expression>),
    Not(Box<Expression>),
    Binary(Box<Expression>, Binary, Box<Expression>),
    /// `a < b <= c`, with the place of each operator.
    Compare(Box<Expression>, Vec<(Comparison, Offset, Expression)>),
    /// Two operands or more.
    And(Vec<Expression>),
    Or(Vec<Expression>),
    /// The test, the value if it holds, and the value if not.
    If(Box<[Expression; 3]>),
    /// `name := value`
    Walrus(Name, Box<Expression>),
    Lambda(Box<Function>),
    Call(Box<Call>),
    Attribute(Box<Expression>, Name),
    Item(Box<Expression>, Box<Expression>),
    Slice(Box<Expression>, Box<Bounds>),
    /// `...`, which only serves as a body or in the alias of a type.
    Ellipsis,
}

/// An item of a display, or an argument by position.
#[derive(Debug)]
pub struct Item {
    pub value: Expression,
    pub is_starred: bool,
}

#[derive(Debug)]
pub struct Call {
    pub function: Expression,
    /// Python evaluates all of these first, even a `*items` that is written after a keyword.
    pub positional: Vec<Item>,
    /// An argument without a name is `**value`.
    pub named: Vec<(Option<Name>, Expression)>,
}

#[derive(Debug)]
pub struct Comprehension {
    pub makes: Makes,
    /// The item, or a dict's key.
    pub item: Expression,
    /// A dict's value.
    pub value: Option<Expression>,
    /// One at least.
    pub loops: Vec<Loop>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Makes {
    List,
    Set,
    Dict,
    Generator,
}

/// `for target in items if test if test`
#[derive(Debug)]
pub struct Loop {
    pub target: Target,
    pub items: Expression,
    pub tests: Vec<Expression>,
}

#[derive(Debug)]
pub enum Piece {
    Text(String),
    /// `{value!r:spec}`. The conversion is `r`, `s` or `a`. A `{value=}` is a text and then one of these.
    Field {
        value: Expression,
        conversion: Option<char>,
        spec: Vec<Piece>,
    },
}

impl Call {
    /// The arguments, if all are plain ones by position.
    pub fn plain_arguments(&self) -> Option<&[Item]> {
        (self.named.is_empty() && !self.positional.iter().any(|item| item.is_starred)).then_some(&self.positional)
    }

    pub fn only_argument(&self) -> Option<&Expr> {
        if let [only] = self.plain_arguments()? { Some(&only.value.kind) } else { None }
    }
}
