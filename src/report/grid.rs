//! A table in a derivation, whose cells can be underlined or struck out.

pub use super::text::{Mark, Text as Cell};

/// Stands for rows, columns or entries that are left out.
pub const GAP: &str = "…";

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
