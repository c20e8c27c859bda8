//! Edits a file's text, line for line, so that its arithmetic is exact and its memory is watched.
//!
//! The interpreter's integers know nothing of fractions, and it looks at its memory only every thousand laps, in which
//! a list that doubles would fill any machine. The functions that the edits call all begin with an underscore.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use starlark::codemap::Span;
use starlark::syntax::AstModule;
use starlark::syntax::ast::{AssignOp, AstExpr, AstLiteral, AstStmt, BinOp, Clause, Expr, Stmt};

use super::numbers::{DIVISION, FLOAT};
use super::source::{self, Source};
use crate::kernel::error::{Error, Result, invalid};

const WORDS: [&str; 6] = ["end", "pay", "chance", "choose", "together", "Fraction"];

/// What the text of a file says, before anything is run.
#[derive(Debug, Default)]
pub struct Outline {
    /// Every name that the file reads.
    pub names: HashSet<String>,
    pub functions: HashMap<String, Function>,
    pub docstring: String,
}

#[derive(Debug)]
pub struct Function {
    pub offset: usize,
    /// Whether it can end with no `return` of a value.
    pub falls_through: bool,
}

impl Outline {
    pub fn of(ast: &AstModule, source: &Source) -> Result<Self> {
        let (mut outline, mut fault) = (Self::default(), None);
        let mut refuse = |span: Span, cause: Error| {
            fault.get_or_insert_with(|| source.at(range(span).start, cause));
        };
        each_statement(ast.statement(), &mut |statement| match &statement.node {
            Stmt::Load(_) => refuse(statement.span, invalid!("a rules file can load nothing outside itself")),
            Stmt::Def(def) => {
                let function = Function { offset: range(statement.span).start, falls_through: !returns(&def.body) };
                outline.functions.insert(def.name.ident.clone(), function);
            }
            _ => {}
        });
        ast.statement().visit_expr(|top| {
            any_within(top, &mut |expr| {
                match &expr.node {
                    Expr::Identifier(name) => drop(outline.names.insert(name.ident.clone())),
                    Expr::Literal(AstLiteral::Float(_)) => refuse(expr.span, invalid!("{FLOAT}")),
                    Expr::Op(left, BinOp::Divide, right) if is_integer(left) && is_integer(right) => {
                        refuse(expr.span, invalid!("{DIVISION}"));
                    }
                    _ => {}
                }
                false
            });
        });
        let game = block(ast.statement()).iter().find_map(|statement| match &statement.node {
            Stmt::Def(def) if def.name.ident == "game" => docstring(&def.body),
            _ => None,
        });
        outline.docstring = game.or_else(|| docstring(ast.statement())).unwrap_or_default();
        fault.map_or(Ok(outline), Err)
    }
}

/// The program to run. Only where `fractions` can arise does it pay for operators that know them.
pub fn program(ast: &AstModule, source: &Source, outline: &Outline, fractions: bool) -> starlark::Result<AstModule> {
    let mut editor = Editor { source, outline, fractions, edits: Vec::new() };
    each_statement(ast.statement(), &mut |statement| editor.open_statement(statement));
    ast.statement().visit_expr(|expr| editor.expression(expr, false));
    // At one place, what is inserted goes before what is replaced.
    editor.edits.sort_by_key(|(place, _)| (place.start, place.end));
    let (mut text, mut copied) = (String::new(), 0);
    for (place, new) in editor.edits {
        text += &source.text[copied..place.start];
        text += &new;
        copied = place.end;
    }
    let mut program = source::parse(text + &source.text[copied..])?;
    let operators = [
        ("*", "_multiply"),
        ("/", "_divide"),
        ("<<", "_shift_left"),
        ("-", "_subtract"),
        ("//", "_floor_divide"),
        ("%", "_remainder"),
        ("<", "_less"),
        ("<=", "_at_most"),
        (">", "_more"),
        (">=", "_at_least"),
    ];
    let replaced = operators.iter().take(if fractions { operators.len() } else { 3 });
    program.replace_binary_operators(&replaced.map(|&(sign, name)| (sign.into(), name.into())).collect());
    Ok(program)
}

struct Editor<'a> {
    source: &'a Source,
    outline: &'a Outline,
    fractions: bool,
    edits: Vec<(Range<usize>, String)>,
}

impl Editor<'_> {
    fn insert(&mut self, at: usize, text: &str) {
        self.edits.push((at..at, text.into()));
    }

    fn open_statement(&mut self, statement: &AstStmt) {
        match &statement.node {
            Stmt::For(lap) => self.watch(&lap.body),
            Stmt::Def(def) => {
                let mut may_recur = false;
                let mut is_ours =
                    |expr: &AstExpr| callee(expr).is_some_and(|name| self.outline.functions.contains_key(name));
                def.body.visit_expr(|expr| may_recur |= any_within(expr, &mut is_ours));
                if may_recur {
                    self.watch(&def.body);
                }
            }
            Stmt::AssignModify(target, operator, _) => {
                let (sign, name) = match operator {
                    AssignOp::Multiply => ("*", "_multiply"),
                    AssignOp::Divide => ("/", "_divide"),
                    AssignOp::LeftShift => ("<<", "_shift_left"),
                    AssignOp::Subtract if self.fractions => ("-", "_subtract"),
                    AssignOp::FloorDivide if self.fractions => ("//", "_floor_divide"),
                    AssignOp::Percent if self.fractions => ("%", "_remainder"),
                    _ => return,
                };
                // `x -= y` becomes `x *= _with("_subtract", (y))`, whose right side takes over the multiplication.
                let (after, end) = (range(target.span).end, range(statement.span).end);
                if let Some(gap) = self.source.code[after..end].iter().position(|&byte| byte == sign.as_bytes()[0]) {
                    self.edits.push((after + gap..after + gap + sign.len() + 1, format!("*= _with({name:?}, (")));
                    self.insert(end, "))");
                }
            }
            _ => {}
        }
    }

    /// Makes the block look at the memory each time it runs. A nested loop or function does so itself.
    fn watch(&mut self, body: &AstStmt) {
        let Some(first) = block(body).iter().find(|it| !matches!(it.node, Stmt::For(_) | Stmt::Def(_))) else { return };
        match first.node {
            Stmt::If(..) | Stmt::IfElse(..) => self.insert(range(first.span).start + "if".len(), " _room() and "),
            _ => self.insert(range(first.span).start, "_room(); "),
        }
    }

    fn expression(&mut self, expr: &AstExpr, in_string: bool) {
        let place = range(expr.span);
        let part = match &expr.node {
            Expr::Dot(_, name) if !in_string && ["numerator", "denominator"].contains(&name.as_str()) => {
                self.insert(self.with_brackets(&place), &format!("_{}(", name.node));
                Some(range(name.span))
            }
            _ => None,
        };
        // `items.count(x)` becomes `_search("count", items, x)`, since only strings have both of these methods.
        let method = match &expr.node {
            Expr::Call(function, _) if !in_string => match &function.node {
                Expr::Dot(_, name) if ["count", "index"].contains(&name.as_str()) => {
                    self.insert(self.with_brackets(&place), &format!("_search({:?}, ", name.node));
                    Some(range(name.span))
                }
                _ => None,
            },
            _ => None,
        };
        // A loop is bounded by its laps, but any other use of a range may write it out.
        let is_range = callee(expr) == Some("range") && !self.is_looped_over(&place);
        if is_range {
            self.insert(place.start, "_short(");
        }
        expr.visit_expr(|inner| self.expression(inner, in_string || matches!(expr.node, Expr::FString(_))));
        if is_range {
            self.insert(place.end, ")");
        }
        for (name, new) in part.iter().map(|name| (name, ")")).chain(method.iter().map(|name| (name, ","))) {
            let dot = self.source.code[..name.start].iter().rposition(|&byte| byte == b'.').unwrap_or(name.start);
            self.edits.extend([(dot..dot + 1, new.into()), (name.clone(), String::new())]);
        }
        if let Some(open) = method.and_then(|name| (name.end..place.end).find(|&at| self.source.code[at] == b'(')) {
            self.edits.push((open..open + 1, " ".into()));
        }
        let copies = match &expr.node {
            Expr::ListComprehension(item, _, clauses) => may_copy(item) || clauses.iter().any(filter_may_copy),
            Expr::DictComprehension(entry, _, clauses) => may_copy(&entry.1) || clauses.iter().any(filter_may_copy),
            _ => false,
        };
        if copies {
            self.insert(place.end - 1, " if _room()");
        }
    }

    fn is_looped_over(&self, call: &Range<usize>) -> bool {
        self.source.code[..call.start].trim_ascii_end().ends_with(b" in")
    }

    /// Where an expression begins. Its span leaves out the brackets that open it.
    fn with_brackets(&self, place: &Range<usize>) -> usize {
        let count = |bracket: u8| self.source.code[place.clone()].iter().filter(|&&byte| byte == bracket).count();
        let before = (0..place.start).rev().filter(|&at| self.source.code[at] == b'(');
        before.take(count(b')').saturating_sub(count(b'('))).last().unwrap_or(place.start)
    }
}

fn range(span: Span) -> Range<usize> {
    span.begin().get() as usize..span.end().get() as usize
}

fn block(body: &AstStmt) -> &[AstStmt] {
    match &body.node {
        Stmt::Statements(statements) => statements,
        _ => std::slice::from_ref(body),
    }
}

fn each_statement(statement: &AstStmt, visit: &mut impl FnMut(&AstStmt)) {
    visit(statement);
    statement.visit_stmt(|inner| each_statement(inner, visit));
}

fn any_within(expr: &AstExpr, test: &mut impl FnMut(&AstExpr) -> bool) -> bool {
    let mut found = test(expr);
    expr.visit_expr(|inner| found = found || any_within(inner, test));
    found
}

fn callee(expr: &AstExpr) -> Option<&str> {
    let Expr::Call(function, _) = &expr.node else { return None };
    if let Expr::Identifier(name) = &function.node { Some(&name.ident) } else { None }
}

fn is_integer(expr: &AstExpr) -> bool {
    match &expr.node {
        Expr::Minus(inner) => is_integer(inner),
        other => matches!(other, Expr::Literal(AstLiteral::Int(_))),
    }
}

/// Whether evaluating this may well copy a long list.
fn may_copy(expr: &AstExpr) -> bool {
    let is_list = |side: &AstExpr| matches!(side.node, Expr::List(_) | Expr::Tuple(_));
    any_within(expr, &mut |inner| match &inner.node {
        Expr::Call(..) => !callee(inner).is_some_and(|name| WORDS.contains(&name)),
        Expr::Op(left, BinOp::Add, right) => is_list(left) || is_list(right),
        other => matches!(other, Expr::Slice(..)),
    })
}

fn filter_may_copy(clause: &Clause) -> bool {
    matches!(clause, Clause::If(test) if may_copy(test))
}

/// Whether every way through the block returns a value, or fails.
fn returns(body: &AstStmt) -> bool {
    let mut bare = false;
    each_statement(body, &mut |statement| bare |= matches!(statement.node, Stmt::Return(None)));
    !bare && ends_in_return(body)
}

fn ends_in_return(statement: &AstStmt) -> bool {
    match &statement.node {
        Stmt::Return(_) => true,
        Stmt::Expression(expr) => callee(expr) == Some("fail"),
        Stmt::Statements(statements) => statements.iter().any(ends_in_return),
        Stmt::IfElse(_, branches) => ends_in_return(&branches.0) && ends_in_return(&branches.1),
        _ => false,
    }
}

fn docstring(body: &AstStmt) -> Option<String> {
    let Stmt::Expression(first) = &block(body).first()?.node else { return None };
    if let Expr::Literal(AstLiteral::String(text)) = &first.node { Some(text.node.clone()) } else { None }
}
