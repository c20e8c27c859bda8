//! The statements of a pasted program that build a game. Any that might change a payoff in another way is refused.

use super::arrays::{Array, NUMBERS, at, expected};
use super::syntax::Parser;
use super::value::{Call, Literal};
use crate::import::parameter;
use crate::import::source::{locate, offset_in};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::limits::at_most;

/// Matrices in one text. Each use of a name copies one, so this also bounds the memory.
const MAX_MATRICES: usize = 16;
const MAX_STATEMENTS: usize = 1_000;
const ARRAYS: [&str; 7] = ["array", "asarray", "matrix", "mat", "Matrix", "tensor", "Array"];
const FUNCTIONS: [&str; 6] = ["-", "transpose", "Player", "Game", "from_arrays", "NormalFormGame"];
const IDLE: [&str; 13] = [
    "import", "from", "using", "clear", "clc", "format", "print", "println", "disp", "display", "python", "julia",
    "matlab",
];

#[derive(Clone)]
pub struct Matrix<'a> {
    pub name: Option<&'a str>,
    pub array: Array,
    /// Whether its rows are its owner's strategies, as in a `Player` of GameTheory.jl or QuantEcon.
    pub is_own: bool,
}

/// A text's matrices, and whether a constructor such as `Game(A, B)` gave them their order.
pub struct Matrices<'a> {
    pub list: Vec<Matrix<'a>>,
    pub is_game: bool,
}

struct Program<'a> {
    text: &'a str,
    parser: Parser<'a>,
    found: Vec<Matrix<'a>>,
    game: Option<Vec<Matrix<'a>>>,
    copies: usize,
}

pub fn read(text: &str) -> Result<Matrices<'_>> {
    let mut program = Program { text, parser: Parser::of_program(text), found: Vec::new(), game: None, copies: 0 };
    program.parser.skip_lines();
    let mut statements = 0;
    while !program.parser.rest.is_empty() {
        statements += 1;
        at_most(statements, MAX_STATEMENTS, "statements in a pasted program")?;
        program.statement()?;
        program.parser.skip_lines();
    }
    Ok(Matrices { is_game: program.game.is_some(), list: program.game.unwrap_or(program.found) })
}

impl<'a> Program<'a> {
    fn statement(&mut self) -> Result<()> {
        let _prompt = [">>>", ">>", "julia>"].iter().any(|prompt| self.parser.eat(prompt));
        self.parser.skip_spaces();
        let (start, line) = (self.parser.rest, self.parser.line().trim_end());
        let after_name = start.trim_start_matches(|letter: char| letter.is_alphanumeric() || "_.".contains(letter));
        let mut name =
            Some(&start[..start.len() - after_name.len()]).filter(|it| it.starts_with(|it: char| !it.is_numeric()));
        self.parser.rest = after_name;
        self.parser.skip_spaces();
        let assigns = name.is_some() && self.parser.eat("=");
        let is_text = self.parser.line().trim_start_matches([' ', '[', '(', '{']).strip_prefix(['"', '\'']);
        let has_brackets = line.contains(['[', '(', '{']);
        // A game may share its matrices with the names that they came from.
        let changes_in_place = ["] =", "]=", "+=", "-=", "*=", "/="].iter().any(|mark| line.contains(mark));
        let makes_nothing = !line.contains("Game(") && !line.contains("[[");
        let is_idle = line.is_empty()
            || (declares_parameter(line) && makes_nothing)
            || (!assigns && name.is_some_and(|name| IDLE.contains(&name)) && makes_nothing)
            || (assigns && is_text.is_some_and(|text| text.starts_with(char::is_alphabetic)) && !quotes_formulas(line))
            || (self.game.is_some() && makes_nothing && !changes_in_place);
        if is_idle {
            self.parser.rest = &start[line.split_inclusive(';').next().map_or(0, str::len)..];
            return Ok(());
        }
        if !assigns {
            (self.parser.rest, name) = (start, None);
            // A caption, as in Nashpy's "Row player:".
            if let Some((caption, _)) =
                line.split_once(':').filter(|(it, _)| !it.contains('[') || it.starts_with("Out["))
            {
                self.parser.rest = &start[caption.len() + 1..];
                self.parser.skip_lines();
                if !has_brackets && self.parser.line().trim_end().ends_with(':') {
                    return Ok(());
                }
                name = Some(caption).filter(|caption| !caption.starts_with("Out["));
            }
        }
        let value = self.parser.value(0).map_err(|cause| self.locate(self.parser.rest, cause))?;
        let mut matrices = self.evaluate(&value)?;
        // QuantEcon prints so a game whose innermost lists have a payoff for each player.
        matrices.iter_mut().filter(|_| line.ends_with("payoff profile array:")).for_each(Matrix::mark_profiles);
        let is_alone = matrices.len() == 1;
        for matrix in matrices {
            // A line that only names a matrix shows it.
            if name.is_none() && matrix.name.is_some() {
                continue;
            }
            if name.is_none() && self.game.is_none() && self.found.iter().any(|known| known.name.is_some()) {
                // In a pasted session, the interpreter's answer repeats a matrix.
                let repeats =
                    |it: &Matrix| it.array.shape == matrix.array.shape && it.array.numbers == matrix.array.numbers;
                let cause =
                    invalid!("this could be a result or the column player's matrix: remove it, or give it a name");
                require!(self.found.iter().any(repeats), self.locate(start, cause));
                continue;
            }
            if let Some(name) = name.filter(|&name| self.found.iter().any(|known| known.name == Some(name))) {
                return Err(self.locate(start, invalid!("{} is given a second value: keep one", quote(name))));
            }
            require!(
                self.found.len() < MAX_MATRICES,
                self.locate(start, invalid!("there are too many matrices for one game"))
            );
            self.found.push(Matrix { name: name.filter(|_| is_alone), ..matrix });
        }
        self.parser.skip_spaces();
        let has_ended = self.parser.eat(";") || self.parser.eat(",") || self.parser.line().is_empty();
        require!(has_ended, self.locate(self.parser.rest, self.parser.expected("the end of the line")));
        Ok(())
    }

    fn locate(&self, rest: &str, cause: Error) -> Error {
        locate(self.text, offset_in(self.text, rest), cause)
    }

    /// One matrix, or those of a tuple, or none for a game.
    fn evaluate(&mut self, value: &Literal) -> Result<Vec<Matrix<'a>>> {
        let text = self.text;
        let too_many = || at(text, value, invalid!("there are too many matrices for one game"));
        let all = |program: &mut Self, values: &[Literal]| -> Result<Vec<Matrix<'a>>> {
            require!(values.len() <= MAX_MATRICES, too_many());
            Ok(values
                .iter()
                .map(|value| program.evaluate(value))
                .collect::<Result<Vec<_>>>()?
                .into_iter()
                .flatten()
                .collect())
        };
        match value {
            Literal::List(_, items, _) if items.first().is_some_and(|first| self.is_matrix(first)) => all(self, items),
            Literal::List(..) => Ok(vec![Matrix { name: None, array: Array::read(text, value, true)?, is_own: false }]),
            Literal::Word(name) if self.is_matrix(value) => {
                self.copies += 1;
                require!(self.copies <= MAX_MATRICES, too_many());
                Ok(self.found.iter().filter(|known| known.name == Some(name)).cloned().collect())
            }
            Literal::Call(_, call) if ARRAYS.contains(&call.name) || FUNCTIONS.contains(&call.name) => {
                let matrices = all(self, &call.arguments)?;
                self.apply(call, matrices).map_err(|cause| at(text, value, cause))
            }
            _ => Err(expected(text, value, "a matrix")),
        }
    }

    fn is_matrix(&self, value: &Literal) -> bool {
        match value {
            Literal::Word(name) => self.found.iter().any(|known| known.name == Some(name)),
            Literal::Call(_, call) if call.name == "-" => self.is_matrix(&call.arguments[0]),
            Literal::Call(_, call) => !NUMBERS.contains(&call.name),
            _ => false,
        }
    }

    fn apply(&mut self, call: &Call, mut matrices: Vec<Matrix<'a>>) -> Result<Vec<Matrix<'a>>> {
        for (keyword, value) in &call.keywords {
            let (keyword, kind) = (keyword.word().unwrap_or_default(), value.word().unwrap_or_default());
            let are_whole = || matrices.iter().flat_map(|it| &it.array.numbers).all(|it| it.is_whole());
            let is_int = kind.contains("int") && !kind.contains("uint");
            let keeps = kind.contains("float") || kind == "object" || (is_int && are_whole());
            require!(
                keyword == "title" || (keyword == "dtype" && keeps),
                invalid!(
                    "this {} could change the payoffs: leave it out",
                    if keyword == "dtype" { keyword } else { "keyword" }
                )
            );
        }
        match (call.name, &mut matrices[..]) {
            ("-", all) => {
                all.iter_mut().flat_map(|it| &mut it.array.numbers).for_each(|number| *number = -&*number);
                all.iter_mut().for_each(|matrix| matrix.name = None);
            }
            ("transpose", _) => {
                let transposed = |it: Matrix<'a>| Ok(Matrix { array: it.array.transposed()?, name: None, ..it });
                return matrices.into_iter().map(transposed).collect();
            }
            ("Player", all) => all.iter_mut().for_each(|matrix| matrix.is_own = true),
            // One square matrix makes a symmetric game there, not a zero-sum one.
            ("NormalFormGame", [only]) if only.array.shape.len() == 2 => {
                only.is_own = true;
                matrices.push(matrices[0].clone());
            }
            ("NormalFormGame", [only]) => only.mark_profiles(),
            ("NormalFormGame", all) => {
                require!(all.iter().all(|it| it.is_own), invalid!("NormalFormGame takes a Player for each matrix"));
            }
            _ => {}
        }
        if call.name.ends_with("Game") || call.name == "from_arrays" {
            require!(self.game.replace(matrices).is_none(), invalid!("this is a second game: keep one"));
            return Ok(Vec::new());
        }
        Ok(matrices)
    }
}

/// `A = [["q", 0], [0, 1]]` starts as a list of names does.
fn quotes_formulas(line: &str) -> bool {
    let value = line.split_once('=').map_or("", |(_, value)| value.split('#').next().unwrap_or(value));
    let entries = value.replace(['[', ']', '"', '\''], "");
    let entries = entries.trim_end_matches([',', ';', ' ']);
    value.matches(['[', '(']).count() > 1 && (parameter::is_meant(entries) || parameter::undeclared(entries).is_some())
}

/// SymPy's `q = symbols("q")`, MATLAB's `syms q`, or Julia's `@variables q`.
fn declares_parameter(line: &str) -> bool {
    let Some((first, rest)) = line.split_once(['=', ' ']) else { return false };
    let callee = rest.split('(').next().and_then(|it| it.rsplit(['.', ' ', '=']).next()).unwrap_or_default();
    (["syms", "@variables"].contains(&first) && parameter::mentions(rest))
        || (parameter::is_formula(first) && ["symbols", "Symbol", "parameter"].contains(&callee))
}

impl Matrix<'_> {
    /// Marks the innermost lists as tuples of payoffs.
    fn mark_profiles(&mut self) {
        let levels = self.array.is_tuple.len();
        self.array.is_tuple = (1..=levels).map(|level| level == levels).collect();
    }
}
