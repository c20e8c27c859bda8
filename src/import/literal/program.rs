//! The statements of a pasted program that build a game. Any that might change a payoff in another way is refused.

use super::cursor::Cursor;
use super::lists::{Array, MAX_DEPTH, list};
use crate::kernel::error::{Result, invalid, quote, require};

/// Matrices in one text. Each use of a name copies one, so this also bounds the memory.
const MAX_MATRICES: usize = 16;
const ARRAYS: [&str; 7] = ["array", "asarray", "matrix", "mat", "Matrix", "tensor", "Array"];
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
    cursor: Cursor<'a>,
    found: Vec<Matrix<'a>>,
    game: Option<Vec<Matrix<'a>>>,
    copies: usize,
}

pub fn read(text: &str) -> Result<Matrices<'_>> {
    let mut program = Program { cursor: Cursor::new(text), found: Vec::new(), game: None, copies: 0 };
    program.cursor.skip_lines();
    while !program.cursor.rest.is_empty() {
        program.statement()?;
        program.cursor.skip_lines();
    }
    Ok(Matrices { is_game: program.game.is_some(), list: program.game.unwrap_or(program.found) })
}

impl<'a> Program<'a> {
    fn statement(&mut self) -> Result<()> {
        let _prompt = [">>>", ">>", "julia>"].iter().any(|prompt| self.cursor.eat(prompt));
        self.cursor.skip_spaces();
        let (start, line) = (self.cursor, self.cursor.line().trim_end());
        let mut name = self.cursor.name();
        self.cursor.skip_spaces();
        let assigns = name.is_some() && self.cursor.eat("=");
        let is_text = self.cursor.line().trim_start_matches([' ', '[', '(', '{']).strip_prefix(['"', '\'']);
        let has_brackets = line.contains(['[', '(', '{']);
        // A game may share its matrices with the names that they came from.
        let changes_in_place = ["] =", "]=", "+=", "-=", "*=", "/="].iter().any(|mark| line.contains(mark));
        let makes_nothing = !line.contains("Game(") && !line.contains("[[");
        let is_idle = line.is_empty()
            || (!assigns && name.is_some_and(|name| IDLE.contains(&name)) && makes_nothing)
            || (assigns && is_text.is_some_and(|text| text.starts_with(char::is_alphabetic)))
            || (self.game.is_some() && makes_nothing && !changes_in_place);
        if is_idle {
            self.cursor = start;
            self.cursor.advance(line.split_inclusive(';').next().map_or(0, str::len));
            return Ok(());
        }
        if !assigns {
            (self.cursor, name) = (start, None);
            // A caption, as in Nashpy's "Row player:".
            if let Some((caption, _)) =
                line.split_once(':').filter(|(it, _)| !it.contains('[') || it.starts_with("Out["))
            {
                self.cursor.advance(caption.len() + 1);
                self.cursor.skip_lines();
                if !has_brackets && self.cursor.line().trim_end().ends_with(':') {
                    return Ok(());
                }
                name = Some(caption).filter(|caption| !caption.starts_with("Out["));
            }
        }
        self.cursor.skip_lines();
        let matrices = self.expression(0)?;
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
                require!(self.found.iter().any(repeats), start.locate(cause));
                continue;
            }
            if let Some(name) = name.filter(|&name| self.found.iter().any(|known| known.name == Some(name))) {
                return Err(start.locate(invalid!("{} is given a second value: keep one", quote(name))));
            }
            require!(
                self.found.len() < MAX_MATRICES,
                start.locate(invalid!("there are too many matrices for one game"))
            );
            self.found.push(Matrix { name: name.filter(|_| is_alone), ..matrix });
        }
        self.cursor.skip_spaces();
        let has_ended = self.cursor.eat(";") || self.cursor.eat(",") || self.cursor.line().is_empty();
        require!(has_ended, self.cursor.expected("the end of the line"));
        Ok(())
    }

    /// One matrix, or those of a tuple, or none for a game.
    fn expression(&mut self, depth: usize) -> Result<Vec<Matrix<'a>>> {
        let start = self.cursor;
        require!(depth < MAX_DEPTH, start.locate(invalid!("the brackets are nested too deeply")));
        let is_negated = self.cursor.eat("-");
        let mut matrices = self.operand(depth)?;
        let mut is_transposed = false;
        while [".transpose()", ".T", ".'", "'"].iter().any(|mark| self.cursor.eat(mark)) {
            is_transposed ^= true;
        }
        for matrix in matrices.iter_mut().filter(|_| is_negated || is_transposed) {
            if is_transposed {
                matrix.array = matrix.array.clone().transposed().map_err(|cause| start.locate(cause))?;
            }
            matrix.array.numbers.iter_mut().filter(|_| is_negated).for_each(|number| *number = -&*number);
            matrix.name = None;
        }
        Ok(matrices)
    }

    fn operand(&mut self, depth: usize) -> Result<Vec<Matrix<'a>>> {
        let start = self.cursor;
        if self.cursor.rest.starts_with(['[', '(', '{']) {
            let mut inside = self.cursor;
            inside.advance(1);
            inside.skip_lines();
            if inside.name().is_some_and(|name| !name.contains("Fraction")) {
                return self.arguments(depth);
            }
            return Ok(vec![Matrix { name: None, array: list(&mut self.cursor, depth, true)?, is_own: false }]);
        }
        let path = self.cursor.name().ok_or_else(|| start.expected("a matrix"))?;
        let name = path.split('.').next().unwrap_or(path);
        if let Some(known) = self.found.iter().find(|known| known.name == Some(name)) {
            self.copies += 1;
            require!(self.copies <= MAX_MATRICES, start.locate(invalid!("there are too many matrices for one game")));
            self.cursor = start;
            self.cursor.advance(name.len());
            return Ok(vec![known.clone()]);
        }
        let function = path.rsplit('.').next().unwrap_or(path);
        let is_known = ARRAYS.contains(&function)
            || ["transpose", "Player", "Game", "from_arrays", "NormalFormGame"].contains(&function);
        require!(is_known && self.cursor.rest.starts_with('('), start.expected("a matrix"));
        let matrices = self.arguments(depth)?;
        self.call(function, matrices).map_err(|cause| start.locate(cause))
    }

    fn call(&mut self, function: &str, mut matrices: Vec<Matrix<'a>>) -> Result<Vec<Matrix<'a>>> {
        match function {
            "transpose" => {
                let transposed =
                    |it: Matrix<'a>| Ok(Matrix { array: it.array.transposed()?, name: None, is_own: false });
                return matrices.into_iter().map(transposed).collect();
            }
            "Player" => matrices.iter_mut().for_each(|matrix| matrix.is_own = true),
            "NormalFormGame" => match &mut matrices[..] {
                // One square matrix makes a symmetric game there, not a zero-sum one.
                [only] if only.array.shape.len() == 2 => {
                    only.is_own = true;
                    matrices.push(matrices[0].clone());
                }
                [only] => only.array.is_tuple.iter_mut().enumerate().for_each(|(level, it)| *it = level == 2),
                several => require!(
                    several.iter().all(|it| it.is_own),
                    invalid!("NormalFormGame takes a Player for each matrix")
                ),
            },
            _ => {}
        }
        if function.ends_with("Game") || function == "from_arrays" {
            require!(self.game.replace(matrices).is_none(), invalid!("this is a second game: keep one"));
            return Ok(Vec::new());
        }
        Ok(matrices)
    }

    /// The matrices in the brackets that open at the cursor.
    fn arguments(&mut self, depth: usize) -> Result<Vec<Matrix<'a>>> {
        let closer = if self.cursor.advance(1) == "[" { "]" } else { ")" };
        let mut matrices: Vec<Matrix> = Vec::new();
        loop {
            self.cursor.skip_lines();
            if self.cursor.eat(closer) {
                return Ok(matrices);
            }
            let start = self.cursor;
            if self.cursor.eat("dtype=") || self.cursor.eat("dtype = ") {
                let kind = self.cursor.name().or_else(|| self.cursor.string()).unwrap_or_default();
                let are_whole = matrices.iter().flat_map(|it| &it.array.numbers).all(|it| *it == it.floor());
                let keeps = kind.contains("float")
                    || kind == "object"
                    || (kind.contains("int") && !kind.contains("uint") && are_whole);
                require!(keeps, start.locate(invalid!("this dtype could change the payoffs: leave it out")));
            } else if self.cursor.eat("title=") {
                self.cursor.string();
            } else {
                matrices.extend(self.expression(depth + 1)?);
                require!(
                    matrices.len() <= MAX_MATRICES,
                    start.locate(invalid!("there are too many matrices for one game"))
                );
            }
            self.cursor.skip_lines();
            require!(
                self.cursor.eat(",") || self.cursor.rest.starts_with(closer),
                self.cursor.expected(&format!("a comma or {closer}"))
            );
        }
    }
}
