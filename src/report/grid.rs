//! A table in a derivation, whose cells can be underlined or struck out.

/// Stands for rows, columns or entries that are left out.
pub const GAP: &str = "…";

/// How a piece of a cell stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Plain,
    /// A best response, or a move that is chosen.
    Underlined,
    /// Dominated, or otherwise ruled out.
    Struck,
}

/// Pieces of plain text, each with its mark.
#[derive(Debug, Clone, Default)]
pub struct Cell(Vec<(Mark, String)>);

impl Mark {
    /// This mark if the condition holds, and else none.
    pub fn when(self, condition: bool) -> Self {
        if condition { self } else { Self::Plain }
    }
}

impl Cell {
    pub fn marked(mark: Mark, text: impl Into<String>) -> Self {
        Self(vec![(mark, text.into())])
    }

    /// The pieces with commas between them, as for a cell's payoffs.
    pub fn list(pieces: impl IntoIterator<Item = (Mark, String)>) -> Self {
        Self(pieces.into_iter().flat_map(|piece| [(Mark::Plain, ", ".into()), piece]).skip(1).collect())
    }

    /// The text without its marks.
    pub fn text(&self) -> String {
        self.0.iter().map(|(_, text)| text.as_str()).collect()
    }

    /// The text in some format, given how that escapes text, and what it puts around an underlined and a struck piece.
    pub fn written(&self, escape: impl Fn(&str) -> String, underlined: [&str; 2], struck: [&str; 2]) -> String {
        let piece = |(mark, text): &(Mark, String)| {
            let [open, close] = match mark {
                Mark::Plain => ["", ""],
                Mark::Underlined => underlined,
                Mark::Struck => struck,
            };
            format!("{open}{}{close}", escape(text))
        };
        self.0.iter().map(piece).collect()
    }
}

impl<T: Into<String>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self::marked(Mark::Plain, text)
    }
}

/// Rows of cells under a header. Columns are aligned as numbers, but for the first and those of words.
pub struct Grid {
    pub header: Vec<Cell>,
    pub rows: Vec<Vec<Cell>>,
    word_columns: Vec<usize>,
}

impl Grid {
    pub fn new(header: impl IntoIterator<Item = impl Into<Cell>>) -> Self {
        Self { header: header.into_iter().map(Into::into).collect(), rows: Vec::new(), word_columns: vec![0] }
    }

    /// Aligns this column to the left.
    #[must_use]
    pub fn words_in(mut self, column: usize) -> Self {
        self.word_columns.push(column);
        self
    }

    /// Adds a row. A short one is filled with empty cells.
    pub fn row(&mut self, cells: Vec<String>) {
        self.marked_row(cells.into_iter().map(Cell::from).collect());
    }

    pub fn marked_row(&mut self, mut cells: Vec<Cell>) {
        cells.resize(self.header.len(), Cell::default());
        self.rows.push(cells);
    }

    /// Adds the rows that [`Page::pick`](super::Page::pick) chose, and a row of dots for each gap.
    #[must_use]
    pub fn rows(self, picked: Vec<Option<usize>>, mut row: impl FnMut(usize) -> Vec<String>) -> Self {
        self.marked_rows(picked, |index| row(index).into_iter().map(Cell::from).collect())
    }

    #[must_use]
    pub fn marked_rows(mut self, picked: Vec<Option<usize>>, mut row: impl FnMut(usize) -> Vec<Cell>) -> Self {
        for index in picked {
            self.marked_row(index.map_or_else(|| vec![GAP.into()], &mut row));
        }
        self
    }

    /// Adds a group of rows for each picked index. The cells that a group shares stand in its first row only.
    #[must_use]
    pub fn groups<C: Into<Cell>>(
        mut self,
        picked: Vec<Option<usize>>,
        group: impl Fn(usize) -> (Vec<String>, Vec<Vec<C>>),
    ) -> Self {
        for index in picked {
            let Some((mut shared, rows)) = index.map(&group) else {
                self.row(vec![GAP.into()]);
                continue;
            };
            for row in rows {
                let shared = shared.iter_mut().map(|text| std::mem::take(text).into());
                self.marked_row(shared.chain(row.into_iter().map(Into::into)).collect());
            }
        }
        self
    }

    pub fn holds_words(&self, column: usize) -> bool {
        self.word_columns.contains(&column)
    }

    /// The header, and then the rows.
    pub fn lines(&self) -> impl Iterator<Item = &Vec<Cell>> {
        [&self.header].into_iter().chain(&self.rows)
    }

    /// The same table as several of at most `most` columns, each of which repeats the first.
    pub fn in_parts(&self, most: usize) -> Vec<Self> {
        let others: Vec<usize> = (1..self.header.len()).collect();
        let part = |columns: &[usize]| {
            let columns = [&[0], columns].concat();
            let line = |cells: &Vec<Cell>| columns.iter().map(|&column| cells[column].clone()).collect();
            let word_columns = (0..columns.len()).filter(|&place| self.holds_words(columns[place])).collect();
            Self { header: line(&self.header), rows: self.rows.iter().map(line).collect(), word_columns }
        };
        let parts = others.len().div_ceil(most - 1).max(1);
        match others.is_empty() {
            true => vec![part(&[])],
            false => others.chunks(others.len().div_ceil(parts)).map(part).collect(),
        }
    }
}
