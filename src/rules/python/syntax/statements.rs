//! Blocks and statements.

use super::tokens::Kind;
use super::{Parser, Within};
use crate::kernel::error::{Result, require};
use crate::request::place::line_at;
use crate::rules::python::ast::{Block, Expr, Expression, Name, Offset, Statement, Stmt};

impl Parser<'_> {
    pub fn module(&mut self) -> Result<Block> {
        let mut body = Vec::new();
        while self.kind() != Kind::End {
            match self.end_of_main() {
                Some(end) => {
                    (self.is_only_python, self.is_at_top) = (true, false);
                    self.go_to(end);
                }
                None => self.statement(&mut body)?,
            }
        }
        Ok(body)
    }

    /// The token after `if __name__ == "__main__":` and its block, which never runs, if that is next.
    fn end_of_main(&self) -> Option<usize> {
        if self.sign != "if" || self.binds_module_name {
            return None;
        }
        let test = [1, 2, 3, 4].map(|ahead| self.spelling(self.token(self.next + ahead)));
        let (["__name__", "==", text, ":"] | [text, "==", "__name__", ":"]) = test else { return None };
        let (mut end, mut blocks) = (self.next + 5, 0);
        let is_block = self.token(end).kind == Kind::Newline;
        if !matches!(text, "\"__main__\"" | "'__main__'") || (is_block && self.token(end + 1).kind != Kind::Indent) {
            return None;
        }
        loop {
            match self.token(end).kind {
                Kind::Indent => blocks += 1,
                Kind::Dedent if blocks == 1 => break,
                Kind::Dedent => blocks -= 1,
                Kind::Newline if !is_block => break,
                Kind::End | Kind::Broken => return Some(end),
                _ => {}
            }
            end += 1;
        }
        (!matches!(self.sign_at(end + 1), "else" | "elif")).then_some(end + 1)
    }

    /// The colon of a statement that begins at `head`, and the lines under it or the rest of its own line.
    pub fn suite(&mut self, head: Offset, mut line: impl FnMut(&mut Self, bool) -> Result<()>) -> Result<()> {
        self.expect(":")?;
        self.descend()?;
        if self.kind() == Kind::Newline {
            self.take();
            if self.kind() != Kind::Indent {
                let line = line_at(self.text, head as usize);
                let why = format!("the block that line {line} opens is missing: indent its lines, or write `pass`");
                return Err(self.error(self.at(), &why));
            }
            self.take();
            while self.kind() != Kind::Dedent {
                line(self, true)?;
            }
            self.take();
        } else {
            line(self, false)?;
        }
        self.depth -= 1;
        Ok(())
    }

    pub fn block(&mut self, head: Offset) -> Result<Block> {
        let mut block = Vec::new();
        self.suite(head, |parser, is_own_line| {
            if is_own_line { parser.statement(&mut block) } else { parser.line(|parser| parser.simple(&mut block)) }
        })?;
        Ok(block)
    }

    /// Statements between semicolons, and the end of their line.
    pub fn line(&mut self, mut each: impl FnMut(&mut Self) -> Result<()>) -> Result<()> {
        each(self)?;
        while self.eat(";") && self.kind() != Kind::Newline {
            each(self)?;
        }
        self.end_of_line()
    }

    pub fn end_of_line(&mut self) -> Result<()> {
        require!(self.kind() == Kind::Newline, self.unexpected("the end of the line"));
        self.take();
        Ok(())
    }

    fn statement(&mut self, block: &mut Block) -> Result<()> {
        let at = self.at();
        let compound: fn(&mut Self) -> Result<Stmt> = match self.sign {
            "if" => Self::branches,
            "while" | "for" => Self::repetition,
            "def" | "@" => |parser| parser.definition().map(Stmt::Define),
            "class" => Self::class,
            "else" | "elif" => {
                return Err(self.error(at, &format!("this `{}` follows no `if`: line it up with its `if`", self.sign)));
            }
            _ => {
                self.refuse_foreign()?;
                return self.line(|parser| parser.simple(block));
            }
        };
        self.is_at_top = false;
        block.push(Statement { kind: compound(self)?, at });
        Ok(())
    }

    /// Refuses the statements that begin with a word which may also be a name.
    fn refuse_foreign(&self) -> Result<()> {
        let line = self.tokens[self.next..].iter().take_while(|token| token.kind != Kind::Newline);
        let word = self.spelling(self.token(self.next));
        let is_match = word == "match" && line.last().is_some_and(|&last| self.spelling(last) == ":");
        require!(!is_match, self.error(self.at(), "there is no `match`: write `if` and `elif`"));
        let is_load = word == "load" && self.sign_at(self.next + 1) == "(" && !self.defines_load;
        let names_file = self.token(self.next + 2).kind == Kind::Text;
        require!(!is_load || !names_file, self.error(self.at(), "a rules file can load nothing outside itself"));
        Ok(())
    }

    fn branches(&mut self) -> Result<Stmt> {
        let mut branches = Vec::new();
        while branches.is_empty() || self.sign == "elif" {
            let head = self.take().at;
            branches.push((self.named()?, self.block(head)?));
        }
        Ok(Stmt::If(branches, self.otherwise()?))
    }

    fn otherwise(&mut self) -> Result<Block> {
        let head = self.at();
        if !self.eat("else") {
            return Ok(Vec::new());
        }
        require!(self.sign != "if", self.error(head, "there is no `else if`: write `elif`"));
        self.block(head)
    }

    fn repetition(&mut self) -> Result<Stmt> {
        let (is_for, head) = (self.sign == "for", self.take().at);
        let target = if is_for { Some(self.loop_target()?) } else { None };
        let value = if is_for { self.values() } else { self.named() }?;
        let body = self.inside(Within { lap: true, ..self.within }, |parser| parser.block(head))?;
        self.is_only_python |= !is_for || self.sign == "else";
        let otherwise = self.otherwise()?;
        Ok(match target {
            Some(target) => Stmt::For { target, items: value, body, otherwise },
            None => Stmt::While { test: value, body, otherwise },
        })
    }

    #[inline(never)]
    fn simple(&mut self, block: &mut Block) -> Result<()> {
        let (word, at, is_first) = (self.sign, self.at(), self.next == 0);
        let statement = match word {
            "import" | "from" => return self.import(block),
            "pass" | "break" | "continue" | "return" => Statement { kind: self.after_keyword()?, at },
            "yield" | "del" | "assert" | "raise" | "global" | "nonlocal" => {
                self.is_only_python = true;
                Statement { kind: self.after_keyword()?, at }
            }
            _ => self.assignment()?,
        };
        self.is_at_top = is_first && matches!(statement.kind, Stmt::Expression(Expression { kind: Expr::Text(_), .. }));
        block.push(statement);
        Ok(())
    }

    fn after_keyword(&mut self) -> Result<Stmt> {
        let (word, at) = (self.sign, self.take().at);
        self.yields |= word == "yield";
        Ok(match word {
            "break" | "continue" if !self.within.lap => {
                return Err(
                    self.error(at, &format!("`{word}` is outside a loop: indent it under a `for` or a `while`"))
                );
            }
            "return" | "yield" if !self.within.function => {
                return Err(self.error(at, &format!("`{word}` is outside a function: indent it under a `def`")));
            }
            "break" => Stmt::Break,
            "continue" => Stmt::Continue,
            "return" => Stmt::Return(self.starts_item().then(|| self.values()).transpose()?),
            "yield" if self.eat("from") => Stmt::YieldFrom(self.expression()?),
            "yield" => Stmt::Yield(self.starts_item().then(|| self.values()).transpose()?),
            "del" => self.delete()?,
            "assert" => Stmt::Assert(self.expression()?, self.eat(",").then(|| self.expression()).transpose()?),
            "raise" => self.raise(at)?,
            "global" => Stmt::Global(self.names()?),
            "nonlocal" => Stmt::Nonlocal(self.names()?),
            _ => Stmt::Pass,
        })
    }

    fn names(&mut self) -> Result<Vec<Name>> {
        let mut names = vec![self.name()?];
        while self.eat(",") {
            names.push(self.name()?);
        }
        Ok(names)
    }

    fn raise(&mut self, at: Offset) -> Result<Stmt> {
        let why = "`raise` takes the name of an error, and its message: write raise ValueError(\"why\")";
        require!(self.starts_item(), self.error(at, why));
        let (error, arguments) = match self.expression()?.kind {
            Expr::Call(call) if call.named.is_empty() && call.positional.iter().all(|item| !item.is_starred) => {
                (call.function.kind, call.positional.into_iter().map(|item| item.value).collect())
            }
            other => (other, Vec::new()),
        };
        let Expr::Name(name) = error else { return Err(self.error(at, why)) };
        require!(self.sign != "from", self.error(self.at(), "there is no `raise … from`: leave out the cause"));
        Ok(Stmt::Raise(name, arguments))
    }
}
