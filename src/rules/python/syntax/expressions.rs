//! Expressions, by precedence climbing.

use super::tokens::Kind;
use super::{Parser, Within};
use crate::kernel::error::{Result, require};
use crate::rules::python::ast::{Binary, Comparison, Expr, Expression, Item, Offset, Unary};

/// How tightly an operator binds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// A lambda, or `a if test else b`.
    Any,
    Or,
    And,
    Not,
    Compare,
    BitOr,
    Xor,
    BitAnd,
    Shift,
    Sum,
    Product,
    Sign,
    Power,
    /// A call, an item or an attribute.
    Suffix,
}

pub fn binary(sign: &str) -> Option<Binary> {
    Binary::SYMBOLS.iter().find(|(symbol, _)| *symbol == sign).map(|&(_, operator)| operator)
}

/// The level of what may follow an operand, and that of the operand on its right.
fn levels(sign: &str) -> Option<(Level, Level)> {
    Some(match sign {
        "if" => (Level::Any, Level::Or),
        "or" => (Level::Or, Level::And),
        "and" => (Level::And, Level::Not),
        "==" | "!=" | "<" | "<=" | ">" | ">=" | "in" | "not" | "is" => (Level::Compare, Level::BitOr),
        "|" => (Level::BitOr, Level::Xor),
        "^" => (Level::Xor, Level::BitAnd),
        "&" => (Level::BitAnd, Level::Shift),
        "<<" | ">>" => (Level::Shift, Level::Sum),
        "+" | "-" => (Level::Sum, Level::Product),
        "*" | "/" | "//" | "%" | "@" => (Level::Product, Level::Sign),
        "**" => (Level::Power, Level::Sign),
        "(" | "[" | "." => (Level::Suffix, Level::Any),
        _ => return None,
    })
}

impl Parser<'_> {
    pub fn starts_item(&self) -> bool {
        matches!(self.kind(), Kind::Name | Kind::Number | Kind::Text | Kind::FormatStart)
            || matches!(self.sign, "(" | "[" | "{" | "+" | "-" | "~" | "*" | "..." | "not" | "lambda")
            || matches!(self.sign, "None" | "True" | "False" | "await" | "yield")
    }

    pub fn expression(&mut self) -> Result<Expression> {
        self.operation(Level::Any)
    }

    /// An expression whose operators are of this level or tighter.
    pub fn operation(&mut self, least: Level) -> Result<Expression> {
        let (start, outer) = (self.at(), self.measure());
        let mut left = self.operand(least)?;
        while let Some((level, right)) = levels(self.sign).filter(|&(level, _)| level >= least) {
            self.wrap()?;
            self.depth += 1;
            left = match level {
                Level::Any => self.conditional(left, start),
                Level::Or | Level::And => self.logical(left, right),
                Level::Compare => self.comparison(left),
                Level::Suffix => self.suffix(left),
                _ => self.arithmetic(left, right),
            }?;
            self.depth -= 1;
        }
        self.peak = self.peak.max(outer);
        Ok(left)
    }

    fn operand(&mut self, least: Level) -> Result<Expression> {
        let at = self.at();
        let kind = match (self.kind(), self.sign) {
            (Kind::Name, _) => self.name().map(Expr::Name),
            (Kind::Number, _) => self.number(),
            (Kind::Text | Kind::FormatStart, _) => self.strings(),
            (_, "(") => return self.below(Self::parentheses),
            (_, "[") => self.below(Self::list),
            (_, "{") => self.below(Self::braces),
            (_, "+" | "-" | "~") => self.below(Self::prefixed),
            (_, "not") if least <= Level::Not => self.below(Self::prefixed),
            (_, "lambda") if least == Level::Any => self.below(Self::lambda),
            _ => self.constant(),
        };
        kind.map(|kind| Expression { kind, at })
    }

    #[inline(never)]
    fn constant(&mut self) -> Result<Expr> {
        let constant = match self.sign {
            "None" => Expr::None,
            "True" | "False" => Expr::Bool(self.sign == "True"),
            "..." => Expr::Ellipsis,
            "not" | "lambda" => {
                return Err(self.error(self.at(), &format!("`{0}` needs brackets here: write ({0} …)", self.sign)));
            }
            _ => return Err(self.unexpected("a value")),
        };
        self.take();
        Ok(constant)
    }

    fn prefixed(&mut self) -> Result<Expr> {
        let token = self.take();
        let operator = match self.spelling(token) {
            "+" => Unary::Plus,
            "-" => Unary::Minus,
            "~" => Unary::Invert,
            _ => return Ok(Expr::Not(self.operation(Level::Not)?.into())),
        };
        Ok(Expr::Unary(operator, self.operation(Level::Sign)?.into()))
    }

    fn arithmetic(&mut self, left: Expression, right: Level) -> Result<Expression> {
        let (operator, at) = (binary(self.sign), self.take().at);
        if operator.is_none() {
            self.lacks(at, "there is no `@` of matrices: write the sums out, as in sum(a * b for a, b in zip(u, v))")?;
        }
        self.is_only_python |= operator == Some(Binary::Power);
        let kind = Expr::Binary(left.into(), operator.unwrap_or(Binary::Multiply), self.operation(right)?.into());
        Ok(Expression { kind, at })
    }

    fn logical(&mut self, first: Expression, right: Level) -> Result<Expression> {
        let (word, at, mut operands) = (self.sign, self.at(), vec![first]);
        while self.eat(word) {
            operands.push(self.operation(right)?);
        }
        Ok(Expression { kind: if word == "or" { Expr::Or(operands) } else { Expr::And(operands) }, at })
    }

    fn comparison(&mut self, first: Expression) -> Result<Expression> {
        let (at, mut rest) = (self.at(), Vec::new());
        while levels(self.sign).is_some_and(|(level, _)| level == Level::Compare) {
            let token = self.take();
            let operator = match self.spelling(token) {
                "==" => Comparison::Equal,
                "!=" => Comparison::NotEqual,
                "<" => Comparison::Less,
                "<=" => Comparison::AtMost,
                ">" => Comparison::More,
                ">=" => Comparison::AtLeast,
                "in" => Comparison::In,
                "not" => self.expect("in").map(|()| Comparison::NotIn)?,
                _ if self.eat("not") => Comparison::IsNot,
                _ => Comparison::Is,
            };
            self.is_only_python |= !rest.is_empty() || matches!(operator, Comparison::Is | Comparison::IsNot);
            rest.push((operator, token.at, self.operation(Level::BitOr)?));
        }
        Ok(Expression { kind: Expr::Compare(first.into(), rest), at })
    }

    fn conditional(&mut self, value: Expression, at: Offset) -> Result<Expression> {
        self.take();
        let test = self.operation(Level::Or)?;
        self.expect("else")?;
        Ok(Expression { kind: Expr::If([test, value, self.expression()?].into()), at })
    }

    pub fn starts_walrus(&self) -> bool {
        self.kind() == Kind::Name && self.sign_at(self.next + 1) == ":="
    }

    /// An expression, or `name := value`.
    pub fn named(&mut self) -> Result<Expression> {
        if self.starts_walrus() { self.below(Self::walrus) } else { self.expression() }
    }

    #[inline(never)]
    fn walrus(&mut self) -> Result<Expression> {
        let (name, at) = (self.new_name()?, self.take().at);
        let Within { iterable, annotation, class_body, .. } = self.within;
        require!(!iterable, self.error(at, "`:=` cannot be in what a comprehension loops over: assign before it"));
        require!(
            !annotation && !class_body,
            self.error(at, "`:=` cannot be in an annotation or a class: assign before it")
        );
        self.is_only_python = true;
        Ok(Expression { at: name.at, kind: Expr::Walrus(name, self.expression()?.into()) })
    }

    /// `*value`, or else what `plain` reads.
    #[inline]
    pub fn item(&mut self, plain: impl FnOnce(&mut Self) -> Result<Expression>) -> Result<Item> {
        let is_starred = self.eat("*");
        self.is_only_python |= is_starred;
        let value = if is_starred { self.operation(Level::BitOr) } else { plain(self) };
        value.map(|value| Item { value, is_starred })
    }

    /// One value, or a tuple without brackets.
    pub fn values(&mut self) -> Result<Expression> {
        self.sequence(Self::expression)
    }

    pub fn sequence(&mut self, plain: fn(&mut Self) -> Result<Expression>) -> Result<Expression> {
        let (at, outer) = (self.at(), self.measure());
        let first = self.item(plain)?;
        let value = if self.sign == "," {
            let items = self.more_items(first, plain)?;
            self.is_only_python |= self.sign_at(self.next - 1) == ",";
            self.wrap()?;
            Expression { kind: Expr::Tuple(items), at }
        } else {
            self.unstarred(first, at)?
        };
        self.peak = self.peak.max(outer);
        Ok(value)
    }

    pub fn more_items(&mut self, first: Item, plain: fn(&mut Self) -> Result<Expression>) -> Result<Vec<Item>> {
        let mut items = vec![first];
        while self.eat(",") && self.starts_item() {
            items.push(self.item(plain)?);
        }
        Ok(items)
    }

    pub fn unstarred(&self, item: Item, at: Offset) -> Result<Expression> {
        require!(!item.is_starred, self.error(at, "`*` unpacks only into a list or a tuple: write [*items]"));
        Ok(item.value)
    }

    /// Reads an annotation, and drops it.
    pub fn annotation(&mut self) -> Result<()> {
        self.inside(Within { annotation: true, ..self.within }, Self::expression).map(drop)
    }
}
