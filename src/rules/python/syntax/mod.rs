//! Reads the text of a rules file into its tree, or says what to write at the first place that is wrong.
//!
//! The parser is our own. `ruff_python_parser` would bring 77 packages and a C dependency, needs Rust 1.95 where we
//! promise 1.89, and would make the page's module larger.

mod brackets;
mod definitions;
mod expressions;
mod hints;
mod imports;
mod quotes;
mod statements;
mod strings;
mod targets;
mod tokens;
mod words;

use self::tokens::{Failure, Kind, Token};
use super::ast::{Block, Offset};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::request::place::locate;
use crate::rules::dialect::Dialect;

/// The height of the tree. Whatever walks it recurses this deep.
const MAX_DEPTH: usize = 1_000;

#[derive(Debug)]
pub struct Parsed {
    pub body: Block,
    /// Whether the text has syntax that Starlark lacks.
    pub is_only_python: bool,
}

/// The text has no byte order mark, its lines end in LF, and its offsets fit an [`Offset`].
pub fn parse(text: &str, dialect: Dialect) -> Result<Parsed> {
    let is_star = dialect == Dialect::Star;
    let parsed = Parser::new(text, is_star).file();
    // The two differ on a backslash before a brace or in an indent, where Starlark's reading comes first.
    parsed.or_else(|error| if is_star { Parser::new(text, false).file().map_err(|_| error) } else { Err(error) })
}

/// What lies around the current token.
#[derive(Clone, Copy, Default)]
struct Within {
    function: bool,
    /// The body of a loop of this function.
    lap: bool,
    /// A class, however far out.
    class: bool,
    /// A class, and none of its functions.
    class_body: bool,
    /// The target or the items of a comprehension's `for`.
    iterable: bool,
    annotation: bool,
    /// How many fields of f-strings.
    fields: u16,
}

struct Parser<'a> {
    text: &'a str,
    is_star: bool,
    /// The last is the end, or the place of the failure.
    tokens: Vec<Token>,
    failure: Option<Failure>,
    next: usize,
    /// The current token if it is a keyword or a symbol, and else empty.
    sign: &'a str,
    within: Within,
    /// The nodes above the current token, as far as they are known.
    depth: usize,
    /// The depth of the deepest node of what is being measured.
    peak: usize,
    /// The size of the big numbers so far.
    words: u64,
    /// Whether the current function has a `yield` so far.
    yields: bool,
    /// Whether only a docstring and imports from `__future__` came before.
    is_at_top: bool,
    binds_module_name: bool,
    defines_load: bool,
    is_only_python: bool,
}

impl<'a> Parser<'a> {
    fn new(text: &'a str, is_star: bool) -> Self {
        let (tokens, failure) = tokens::of(text, is_star);
        Self {
            text,
            is_star,
            tokens,
            failure,
            next: 0,
            sign: "",
            within: Within::default(),
            depth: 0,
            peak: 0,
            words: 0,
            yields: false,
            is_at_top: true,
            binds_module_name: false,
            defines_load: text.contains("def load("),
            is_only_python: false,
        }
    }

    fn file(mut self) -> Result<Parsed> {
        self.go_to(0);
        match self.module() {
            Ok(body) => Ok(Parsed { body, is_only_python: self.is_only_python }),
            Err(error) => Err(self.root_cause(error)),
        }
    }

    fn token(&self, index: usize) -> Token {
        self.tokens[index.min(self.tokens.len() - 1)]
    }

    fn spelling(&self, token: Token) -> &'a str {
        &self.text[token.at as usize..token.end as usize]
    }

    fn sign_at(&self, index: usize) -> &'a str {
        let token = self.token(index);
        if matches!(token.kind, Kind::Keyword | Kind::Symbol) { self.spelling(token) } else { "" }
    }

    fn kind(&self) -> Kind {
        self.tokens[self.next].kind
    }

    fn at(&self) -> Offset {
        self.tokens[self.next].at
    }

    fn go_to(&mut self, index: usize) {
        self.next = index.min(self.tokens.len() - 1);
        self.sign = self.sign_at(self.next);
    }

    fn take(&mut self) -> Token {
        let token = self.tokens[self.next];
        self.go_to(self.next + 1);
        token
    }

    fn eat(&mut self, sign: &str) -> bool {
        let is_there = self.sign == sign;
        if is_there {
            self.take();
        }
        is_there
    }

    fn expect(&mut self, sign: &str) -> Result<()> {
        require!(self.eat(sign), self.unexpected(&format!("`{sign}`")));
        Ok(())
    }

    #[cold]
    fn error(&self, at: Offset, why: &str) -> Error {
        locate(self.text, at as usize, invalid!("{why}"))
    }

    /// Refuses an expression outside the subset, but for one in an annotation, which is dropped.
    fn lacks(&self, at: Offset, why: &str) -> Result<()> {
        require!(self.within.annotation, self.error(at, why));
        Ok(())
    }

    fn inside<T>(&mut self, within: Within, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let outer = std::mem::replace(&mut self.within, within);
        let parsed = parse(self);
        self.within = outer;
        parsed
    }

    /// Parses a part of the current node.
    #[inline]
    fn below<T>(&mut self, parse: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.descend()?;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn descend(&mut self) -> Result<()> {
        self.depth += 1;
        self.reach(self.depth)
    }

    /// Starts on an operand, which may turn out to lie below more nodes. Gives the peak to merge in after them.
    fn measure(&mut self) -> usize {
        std::mem::replace(&mut self.peak, self.depth)
    }

    /// Puts a node above what is being measured.
    fn wrap(&mut self) -> Result<()> {
        self.reach(self.peak + 1)
    }

    fn reach(&mut self, depth: usize) -> Result<()> {
        self.peak = self.peak.max(depth);
        require!(depth <= MAX_DEPTH, self.too_deep());
        Ok(())
    }

    #[cold]
    fn too_deep(&self) -> Error {
        let why = format!("brackets, operators or blocks are nested past {MAX_DEPTH} deep");
        locate(self.text, self.at() as usize, Error::Limit(why.into()))
    }
}
