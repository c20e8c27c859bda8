//! What a user can say about a table whose text could be two different games.

/// What the cells of a table hold, where `1,5` or `3/3` could be either one payoff or two.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cells {
    /// Both players' payoffs: `1,5` and `1/5` are 1 for the row player and 5 for the column player.
    Pairs,
    /// One payoff: `1,5` is one and a half.
    DecimalCommas,
    /// One payoff, as it stands: `3/3` is a fraction, and `1.200` a decimal.
    Numbers,
}

/// Which strategies a table names, where the names look like payoffs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Labels {
    /// The first cell of each row names that row.
    Rows,
    /// The first row names the columns.
    Columns,
    /// The first row and the first column both hold names.
    Both,
    /// The first row and the first column both hold payoffs.
    None,
}

/// Where the players' payoffs stand in a grid that has one number in each cell. The row player's come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// The grid is one table.
    OneTable,
    /// The row player's table stands above the column player's. Both have the row player's strategies as rows.
    Stacked,
    /// The row player's table stands to the left of the column player's.
    SideBySide,
    /// Each pair of payoffs takes two cells, one beside the other.
    PairedColumns,
    /// Each pair of payoffs takes two cells, one above the other.
    PairedRows,
    /// Each row has a strategy for each player, and then what each of them gets.
    Profiles,
}

/// What becomes of the cells that a spreadsheet does not show: in hidden rows and columns, and under merged cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hidden {
    /// They are part of the table.
    Include,
    /// The table is what the sheet shows.
    Skip,
}

impl Cells {
    /// Each value, with the name that users know it by.
    pub const NAMES: &[(&str, Self)] =
        &[("pairs", Self::Pairs), ("decimal-commas", Self::DecimalCommas), ("numbers", Self::Numbers)];
}

impl Labels {
    /// Each value, with the name that users know it by.
    pub const NAMES: &[(&str, Self)] =
        &[("rows", Self::Rows), ("columns", Self::Columns), ("both", Self::Both), ("none", Self::None)];

    pub(super) fn of(rows: bool, columns: bool) -> Self {
        [[Self::None, Self::Columns], [Self::Rows, Self::Both]][usize::from(rows)][usize::from(columns)]
    }
}

impl Layout {
    /// Each value, with the name that users know it by.
    pub const NAMES: &[(&str, Self)] = &[
        ("one-table", Self::OneTable),
        ("stacked", Self::Stacked),
        ("side-by-side", Self::SideBySide),
        ("paired-columns", Self::PairedColumns),
        ("paired-rows", Self::PairedRows),
        ("profiles", Self::Profiles),
    ];
}

impl Hidden {
    /// Each value, with the name that users know it by.
    pub const NAMES: &[(&str, Self)] = &[("include", Self::Include), ("skip", Self::Skip)];
}

/// What the user has said about the table.
#[derive(Debug, Clone, Copy, Default)]
pub struct Hints {
    pub cells: Option<Cells>,
    pub labels: Option<Labels>,
    pub layout: Option<Layout>,
    pub hidden: Option<Hidden>,
}

impl Hints {
    pub fn has_two_tables(self) -> bool {
        self.layout.is_some_and(|layout| layout != Layout::OneTable)
    }
}
