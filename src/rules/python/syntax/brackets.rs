//! What stands in brackets: displays, comprehensions, arguments, items and slices.

use std::collections::HashSet;

use super::expressions::Level;
use super::{Parser, Within};
use crate::kernel::error::{Result, quote, require};
use crate::rules::python::ast::{Bounds, Call, Comprehension, Expr, Expression, Item, Loop, Makes, Name, Offset};

const GENERATOR: &str = "a generator beside other arguments needs its own brackets: write f((x for x in items), y)";

impl Parser<'_> {
    fn close(&mut self, closer: &str) -> Result<()> {
        require!(self.eat(closer), self.unexpected(&format!("`,` or `{closer}`")));
        Ok(())
    }

    pub fn parentheses(&mut self) -> Result<Expression> {
        let at = self.take().at;
        let inner = if self.sign == ")" { Expression { kind: Expr::Tuple(Vec::new()), at } } else { self.group(at)? };
        self.close(")").map(|()| inner)
    }

    /// The inside of parentheses, or of a field of an f-string.
    pub fn group(&mut self, at: Offset) -> Result<Expression> {
        let start = self.at();
        let first = self.item(Self::named)?;
        let kind = match self.sign {
            "," => Expr::Tuple(self.items(first)?),
            "for" => self.comprehension(Makes::Generator, first, None)?,
            _ => return self.unstarred(first, start),
        };
        Ok(Expression { kind, at })
    }

    fn items(&mut self, first: Item) -> Result<Vec<Item>> {
        let items = self.more_items(first, Self::named)?;
        let why = "a comprehension makes one item at a time: write a tuple in brackets, as in [(a, b) for …]";
        require!(self.sign != "for", self.error(self.at(), why));
        Ok(items)
    }

    pub fn list(&mut self) -> Result<Expr> {
        self.take();
        if self.eat("]") {
            return Ok(Expr::List(Vec::new()));
        }
        let first = self.item(Self::named)?;
        let list = if self.sign == "for" {
            self.comprehension(Makes::List, first, None)?
        } else {
            Expr::List(self.items(first)?)
        };
        self.close("]").map(|()| list)
    }

    pub fn braces(&mut self) -> Result<Expr> {
        self.take();
        let inner = if matches!(self.sign, "}" | "**") {
            self.entries(Vec::new())?
        } else {
            let is_walrus = self.starts_walrus();
            let first = self.item(Self::named)?;
            if !first.is_starred && !is_walrus && self.eat(":") {
                let value = self.expression()?;
                match self.sign {
                    "for" => self.comprehension(Makes::Dict, first, Some(value))?,
                    _ => self.entries(vec![(Some(first.value), value)])?,
                }
            } else {
                self.is_only_python = true;
                if self.sign == "for" {
                    self.comprehension(Makes::Set, first, None)?
                } else {
                    Expr::Set(self.items(first)?)
                }
            }
        };
        self.close("}").map(|()| inner)
    }

    fn entries(&mut self, mut entries: Vec<(Option<Expression>, Expression)>) -> Result<Expr> {
        while (entries.is_empty() || self.eat(",")) && self.sign != "}" {
            if self.eat("**") {
                self.is_only_python = true;
                entries.push((None, self.operation(Level::BitOr)?));
            } else {
                let key = self.expression()?;
                self.expect(":")?;
                entries.push((Some(key), self.expression()?));
            }
        }
        Ok(Expr::Dict(entries))
    }

    #[inline(never)]
    fn comprehension(&mut self, makes: Makes, item: Item, value: Option<Expression>) -> Result<Expr> {
        let why = "a comprehension cannot unpack with `*`: write a second loop, as in [x for row in rows for x in row]";
        require!(!item.is_starred, self.error(item.value.at, why));
        self.is_only_python |= makes == Makes::Generator;
        let mut loops = Vec::new();
        while self.eat("for") {
            // Each loop lies within those before it, and around the item.
            self.wrap()?;
            self.descend()?;
            let (target, items) = self.inside(Within { iterable: true, ..self.within }, |parser| {
                Ok((parser.loop_target()?, parser.operation(Level::Or)?))
            })?;
            let mut tests = Vec::new();
            while self.eat("if") {
                tests.push(self.operation(Level::Or)?);
            }
            loops.push(Loop { target, items, tests });
        }
        self.depth -= loops.len();
        let why = "a comprehension's last `if` has no `else`: write [a if test else b for x in items]";
        require!(self.sign != "else", self.error(self.at(), why));
        let why =
            "a comprehension ends after its loops: put brackets around it, or around the tuple that it loops over";
        require!(self.sign != "," || makes == Makes::Generator, self.error(self.at(), why));
        Ok(Expr::Comprehension(Comprehension { makes, item: item.value, value, loops }.into()))
    }

    pub fn suffix(&mut self, left: Expression) -> Result<Expression> {
        let token = self.take();
        match self.spelling(token) {
            "(" => self.call(left),
            "[" => self.subscript(left, token.at),
            _ => self.label().map(|name| Expression { at: name.at, kind: Expr::Attribute(left.into(), name) }),
        }
    }

    #[inline(never)]
    fn call(&mut self, function: Expression) -> Result<Expression> {
        let mut call = Box::new(Call { function, positional: Vec::new(), named: Vec::new() });
        let (mut has_star, mut has_stars) = (false, false);
        while self.sign != ")" {
            let at = self.at();
            if self.eat("**") {
                self.is_only_python |= std::mem::replace(&mut has_stars, true);
                call.named.push((None, self.expression()?));
            } else if self.is_label() && self.sign_at(self.next + 1) == "=" {
                self.is_only_python |= has_star || has_stars;
                let name = self.keyword()?;
                call.named.push((Some(name), self.expression()?));
            } else {
                let is_starred = self.eat("*");
                let why = "an argument without a name cannot follow one with a name: move it forward, or name it";
                require!(!has_stars && (is_starred || call.named.is_empty()), self.error(at, why));
                self.is_only_python |= has_star;
                has_star |= is_starred;
                let mut item = Item { value: if is_starred { self.expression() } else { self.named() }?, is_starred };
                if self.sign == "for" {
                    let kind = self.comprehension(Makes::Generator, item, None)?;
                    require!(call.positional.is_empty() && self.sign != ",", self.error(at, GENERATOR));
                    item = Item { value: Expression { kind, at }, is_starred };
                }
                call.positional.push(item);
            }
            require!(self.sign != "for", self.error(at, GENERATOR));
            if !self.eat(",") {
                break;
            }
        }
        self.close(")")?;
        self.each_once(call.named.iter().filter_map(|(name, _)| name.as_ref()), "argument")?;
        Ok(Expression { at: call.function.at, kind: Expr::Call(call) })
    }

    /// `name=`
    fn keyword(&mut self) -> Result<Name> {
        let name = self.label()?;
        self.take();
        if name.text == "__debug__" { self.bind(name) } else { Ok(name) }
    }

    #[inline(never)]
    pub fn each_once<'n>(&self, mut names: impl Iterator<Item = &'n Name>, noun: &str) -> Result<()> {
        let mut seen = HashSet::new();
        let Some(name) = names.find(|name| !seen.insert(&name.text)) else { return Ok(()) };
        Err(self.error(name.at, &format!("the {noun} {} is given twice: remove or rename one", quote(&name.text))))
    }

    #[inline(never)]
    fn subscript(&mut self, left: Expression, at: Offset) -> Result<Expression> {
        let (start, mut items, mut slice, mut is_tuple) = (self.at(), Vec::new(), None, false);
        loop {
            let (is_walrus, is_starred) = (self.starts_walrus(), self.eat("*"));
            let first = match self.sign {
                _ if is_starred => Some(self.expression()?),
                ":" => None,
                _ => Some(self.named()?),
            };
            match first {
                Some(value) if self.sign != ":" || is_starred || is_walrus => items.push(Item { value, is_starred }),
                _ => slice = Some(self.bounds(first)?),
            }
            self.is_only_python |= is_starred;
            is_tuple |= is_starred || self.sign == ",";
            if !self.eat(",") || self.sign == "]" {
                break;
            }
        }
        self.expect("]")?;
        if is_tuple {
            self.wrap()?;
            if slice.is_some() {
                self.lacks(at, "a slice takes one dimension: write rows[i][a:b], or [row[j] for row in rows]")?;
            }
            items = vec![Item { value: Expression { kind: Expr::Tuple(items), at: start }, is_starred: false }];
        }
        let kind = match items.pop() {
            Some(index) => Expr::Item(left.into(), index.value.into()),
            None => Expr::Slice(left.into(), slice.unwrap_or_default()),
        };
        Ok(Expression { kind, at })
    }

    /// The rest of a slice, from its first colon.
    fn bounds(&mut self, start: Option<Expression>) -> Result<Box<Bounds>> {
        let mut bounds = Box::new([start, None, None]);
        for bound in &mut bounds[1..] {
            if self.eat(":") && self.starts_item() {
                *bound = Some(self.expression()?);
            }
        }
        Ok(bounds)
    }
}
