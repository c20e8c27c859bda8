//! `import` and `from … import`.

use super::Parser;
use crate::kernel::error::{Result, quote, require};
use crate::rules::python::ast::{Block, Name, Statement, Stmt};

/// The features of `__future__` that change nothing here.
const FEATURES: [&str; 9] = [
    "annotations",
    "division",
    "print_function",
    "absolute_import",
    "unicode_literals",
    "generator_stop",
    "generators",
    "nested_scopes",
    "with_statement",
];

fn copy(name: &Name) -> Name {
    Name { text: name.text.clone(), at: name.at }
}

impl Parser<'_> {
    pub fn import(&mut self, block: &mut Block) -> Result<()> {
        let (is_from, at) = (self.sign == "from", self.take().at);
        let from = is_from.then(|| self.module_name()).transpose()?;
        let is_future = from.as_ref().is_some_and(|module| module.text == "__future__");
        require!(self.is_at_top || !is_future, self.error(at, "move `from __future__` to the top of the file"));
        (self.is_only_python, self.is_at_top) = (true, is_future);
        if let Some(module) = &from {
            self.expect("import")?;
            if !is_future && self.eat("*") {
                let why = "`import *` cannot be in a function: move it to the top of the file";
                require!(!self.within.function, self.error(at, why));
                block.push(Statement { kind: Stmt::ImportAll(copy(module)), at });
                return Ok(());
            }
        }
        let has_brackets = is_from && self.eat("(");
        loop {
            let first = if is_from { self.name() } else { self.module_name() }?;
            let name = if self.eat("as") { self.new_name() } else { self.bind(copy(&first)) }?;
            match &from {
                None => block.push(Statement { kind: Stmt::Import { module: first, member: None, name }, at }),
                Some(_) if is_future => {
                    let why = format!("`__future__` has no feature {}: remove it", quote(&first.text));
                    require!(FEATURES.contains(&first.text.as_str()), self.error(first.at, &why));
                }
                Some(module) => {
                    block
                        .push(Statement { kind: Stmt::Import { module: copy(module), member: Some(first), name }, at });
                }
            }
            if !self.eat(",") || (has_brackets && self.sign == ")") {
                return if has_brackets { self.expect(")") } else { Ok(()) };
            }
        }
    }

    fn module_name(&mut self) -> Result<Name> {
        let why = "a rules file can import no file beside it: copy what it needs into it";
        require!(!matches!(self.sign, "." | "..."), self.error(self.at(), why));
        let module = self.name()?;
        // Each member that is imported gets a copy.
        require!(
            module.text.len() <= 100,
            self.error(module.at, &format!("there is no module {}", quote(&module.text)))
        );
        let why =
            "a module with a dot in its name cannot be imported: write a plain one, as in `from math import comb`";
        let why = if module.text == "collections" {
            "`collections.abc` cannot be imported: import its names from `typing`"
        } else {
            why
        };
        require!(self.sign != ".", self.error(module.at, why));
        Ok(module)
    }
}
