//! Functions, their parameters, and classes.

use super::tokens::Kind;
use super::{Parser, Within};
use crate::kernel::error::{Result, require};
use crate::rules::python::ast::{Class, Definition, Expr, Function, Parameter, Passing, Statement, Stmt};

const CLASS: &str =
    "the only classes are named tuples: write `class State(NamedTuple):`, with fields such as `score: int`";
const MEMBER: &str = "a class holds only a docstring, fields and methods: write a field as `score: int = 0`";

impl Parser<'_> {
    #[inline(never)]
    pub fn definition(&mut self) -> Result<Definition> {
        let (start, mut decorators) = (self.at(), Vec::new());
        while self.eat("@") {
            self.is_only_python = true;
            decorators.push(self.named()?);
            self.end_of_line()?;
        }
        require!(self.sign != "class", self.error(start, &format!("a class has no decorator, and {CLASS}")));
        let head = self.at();
        self.expect("def")?;
        let name = self.new_name()?;
        self.expect("(")?;
        let parameters = self.below(|parser| parser.parameters(")"))?;
        self.expect(")")?;
        if self.eat("->") {
            self.annotation()?;
        }
        let outer = std::mem::take(&mut self.yields);
        let within = Within { function: true, lap: false, class_body: false, ..self.within };
        let body = self.inside(within, |parser| parser.block(head))?;
        let is_generator = std::mem::replace(&mut self.yields, outer);
        Ok(Definition { name, decorators, function: Function { parameters, body, is_generator } })
    }

    #[inline(never)]
    pub fn lambda(&mut self) -> Result<Expr> {
        self.take();
        let parameters = self.parameters(":")?;
        let why = "a lambda in an f-string needs brackets: write {(lambda x: …)}";
        require!(self.kind() != Kind::Spec, self.error(self.at(), why));
        self.expect(":")?;
        let at = self.at();
        let value = self.inside(Within { function: true, class_body: false, ..self.within }, Self::expression)?;
        let body = vec![Statement { kind: Stmt::Return(Some(value)), at }];
        Ok(Expr::Lambda(Function { parameters, body, is_generator: false }.into()))
    }

    fn parameters(&mut self, closer: &str) -> Result<Vec<Parameter>> {
        let mut all: Vec<Parameter> = Vec::new();
        // How a plain name is passed from here on, and the place of a `*` that no name has followed yet.
        let (mut plain, mut bare_star) = (Passing::Either, None);
        while self.sign != closer && self.kind() != Kind::Spec {
            let at = self.at();
            require!(plain != Passing::Names, self.error(at, "the parameter with `**` must be the last"));
            if self.eat("/") {
                let is_in_place = plain == Passing::Either && all.first().is_some_and(|it| it.passing == plain);
                require!(is_in_place, self.error(at, "`/` comes once, after a parameter and before any `*`"));
                all.iter_mut().for_each(|parameter| parameter.passing = Passing::ByPosition);
                self.is_only_python = true;
            } else if self.eat("*") {
                require!(plain == Passing::Either, self.error(at, "only one parameter can have a `*`"));
                plain = Passing::ByName;
                if self.sign == "," || self.sign == closer {
                    bare_star = Some(at);
                } else {
                    all.push(self.parameter(Passing::Rest, closer)?);
                }
            } else if self.eat("**") {
                plain = Passing::Names;
                all.push(self.parameter(plain, closer)?);
            } else {
                let parameter = self.parameter(plain, closer)?;
                let needs_default = plain == Passing::Either && all.last().is_some_and(|it| it.default.is_some());
                let why = "a parameter without a default cannot follow one with a default: move it forward";
                require!(parameter.default.is_some() || !needs_default, self.error(at, why));
                bare_star = None;
                all.push(parameter);
            }
            if !self.eat(",") {
                break;
            }
        }
        if let Some(at) = bare_star {
            return Err(self.error(at, "a plain parameter must follow this `*`: add one, or remove the `*`"));
        }
        self.each_once(all.iter().map(|parameter| &parameter.name), "parameter")?;
        Ok(all)
    }

    fn parameter(&mut self, passing: Passing, closer: &str) -> Result<Parameter> {
        require!(self.sign != "(", self.error(self.at(), "a parameter is a plain name: unpack it in the body"));
        let name = self.name()?;
        let name = self.inside(Within { function: true, ..self.within }, |parser| parser.bind(name))?;
        if closer == ")" && self.eat(":") {
            // `*rest: *Types`
            self.is_only_python |= passing == Passing::Rest && self.eat("*");
            self.annotation()?;
        }
        let is_starred = matches!(passing, Passing::Rest | Passing::Names);
        require!(!is_starred || self.sign != "=", self.error(self.at(), "a parameter with `*` or `**` has no default"));
        Ok(Parameter { name, passing, default: self.eat("=").then(|| self.expression()).transpose()? })
    }

    #[inline(never)]
    pub fn class(&mut self) -> Result<Stmt> {
        let (head, name) = (self.take().at, self.new_name()?);
        let has_base = self.eat("(") && self.starts_item() && self.sign != "*";
        require!(has_base, self.error(head, CLASS));
        let base = self.below(Self::expression)?;
        self.eat(",");
        require!(self.eat(")"), self.error(head, CLASS));
        self.is_only_python = true;
        let mut class = Class { name, base, fields: Vec::new(), methods: Vec::new() };
        self.inside(Within { class: true, class_body: true, ..self.within }, |parser| {
            parser.suite(head, |parser, is_own_line| match parser.sign {
                "def" | "@" if is_own_line => parser.definition().map(|method| class.methods.push(method)),
                _ => parser.line(|parser| parser.member(&mut class)),
            })
        })?;
        let fields = class.fields.iter().map(|(name, _)| name);
        self.each_once(fields.chain(class.methods.iter().map(|method| &method.name)), "name")?;
        Ok(Stmt::Class(class))
    }

    fn member(&mut self, class: &mut Class) -> Result<()> {
        let at = self.at();
        match self.kind() {
            Kind::Name if self.sign_at(self.next + 1) == ":" => {
                let name = self.new_name()?;
                self.take();
                self.annotation()?;
                class.fields.push((name, self.eat("=").then(|| self.values()).transpose()?));
            }
            Kind::Text => require!(matches!(self.expression()?.kind, Expr::Text(_)), self.error(at, MEMBER)),
            Kind::Indent => return Err(self.unexpected("a field")),
            _ => require!(self.eat("pass") || self.eat("..."), self.error(at, MEMBER)),
        }
        Ok(())
    }
}
