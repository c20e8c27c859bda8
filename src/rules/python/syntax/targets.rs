//! Assignments, and what can be assigned to or deleted.

use super::Parser;
use super::expressions::{Level, binary};
use super::tokens::Kind;
use crate::kernel::error::{Result, require};
use crate::rules::python::ast::{Binary, Expr, Expression, Statement, Stmt, Target};

const ATTRIBUTE: &str = "an attribute cannot be changed: make a new named tuple, as in state._replace(score=1)";

impl Parser<'_> {
    /// A statement that begins with an expression.
    pub fn assignment(&mut self) -> Result<Statement> {
        let (mut at, is_bare) = (self.at(), self.kind() == Kind::Name);
        let mut value = self.values()?;
        let kind = if self.sign == "=" {
            let mut targets = Vec::new();
            while self.eat("=") {
                targets.push(self.target(value)?);
                value = self.values()?;
            }
            self.is_only_python |= targets.len() > 1;
            Stmt::Assign(targets, value)
        } else if self.sign == ":" {
            self.annotated(value, is_bare)?
        } else if let Some(operator) = self.sign.strip_suffix('=').and_then(binary) {
            let why = format!("`{}` changes one name or item at a time: write a statement for each", self.sign);
            let target = self.target(value)?;
            require!(!matches!(target, Target::Unpack { .. }), self.error(at, &why));
            self.is_only_python |= operator == Binary::Power;
            at = self.take().at;
            Stmt::Update(target, operator, self.values()?)
        } else {
            let is_print = matches!(&value.kind, Expr::Name(name) if name.text == "print");
            require!(!is_print || !self.starts_item(), self.error(at, "`print` is a function: write print(x)"));
            require!(self.sign != "@=", self.error(self.at(), "there is no `@` of matrices: write the sums out"));
            Stmt::Expression(value)
        };
        Ok(Statement { kind, at })
    }

    /// `target: type`, with a value or without.
    fn annotated(&mut self, target: Expression, is_bare: bool) -> Result<Stmt> {
        let (at, target) = (target.at, self.target(target)?);
        require!(!matches!(target, Target::Unpack { .. }), self.error(at, "annotate one name at a time"));
        self.take();
        self.annotation()?;
        if self.eat("=") {
            return Ok(Stmt::Assign(vec![target], self.values()?));
        }
        self.is_only_python = true;
        match target {
            Target::Name(name) if is_bare => Ok(Stmt::Declare(name)),
            _ => Err(self.error(at, "only a plain name can have an annotation and no value: add `= value`")),
        }
    }

    /// What stands between `for` and `in`, and the `in`.
    pub fn loop_target(&mut self) -> Result<Target> {
        let written = self.sequence(|parser| parser.operation(Level::BitOr))?;
        let target = self.target(written)?;
        self.expect("in").map(|()| target)
    }

    pub fn delete(&mut self) -> Result<Stmt> {
        let written = self.values()?;
        let (mut pending, mut flat) = (vec![self.target(written)?], Vec::new());
        while let Some(target) = pending.pop() {
            match target {
                Target::Unpack { starred: Some(_), at, .. } => {
                    return Err(self.error(at, "`del` cannot unpack with `*`: name each thing to delete"));
                }
                Target::Unpack { targets, .. } => pending.extend(targets.into_iter().rev()),
                single => flat.push(single),
            }
        }
        Ok(Stmt::Delete(flat))
    }

    fn target(&mut self, Expression { kind, at }: Expression) -> Result<Target> {
        let what = match kind {
            Expr::Name(name) => return self.bind(name).map(Target::Name),
            Expr::Item(whole, index) => return Ok(Target::Item(whole, index)),
            Expr::Slice(whole, bounds) => {
                self.is_only_python = true;
                return Ok(Target::Slice(whole, bounds));
            }
            Expr::Tuple(items) | Expr::List(items) => {
                let mut stars = items.iter().enumerate().filter(|(_, item)| item.is_starred);
                let starred = stars.next().map(|(index, _)| index);
                if let Some((_, second)) = stars.next() {
                    return Err(self.error(second.value.at, "only one target can have a `*`: slice the rest"));
                }
                let targets = items.into_iter().map(|item| self.target(item.value)).collect::<Result<_>>()?;
                return Ok(Target::Unpack { targets, starred, at });
            }
            Expr::Attribute(..) => return Err(self.error(at, ATTRIBUTE)),
            Expr::None => "None",
            Expr::Bool(true) => "True",
            Expr::Bool(false) => "False",
            Expr::Number(_) => "a number",
            Expr::Text(_) | Expr::Format(_) => "a string",
            Expr::Call(_) => "a call",
            _ => "the result of an expression",
        };
        Err(self
            .error(at, &format!("{what} cannot be assigned to or deleted: write a name or an item, or == to compare")))
    }
}
