//! Building a table of any number of players, and reading what it holds. Players and strategies count from 0.

use num_rational::BigRational;

use crate::kernel::error::{Result, invalid, require};
use crate::kernel::game::table::Table;
use crate::kernel::game::{Rules, exact};

impl Table {
    /// The zero-sum game in which the row player wins these amounts from the column player.
    ///
    /// # Errors
    /// If the table is empty, ragged or too large.
    pub fn zero_sum(rows: Vec<Vec<BigRational>>) -> Result<Self> {
        Self::from_rows([rows])
    }

    /// The game with these payoffs for the row player and for the column player, both by rows.
    ///
    /// # Errors
    /// If a table is empty, ragged or too large, or the two differ in shape.
    pub fn bimatrix(row_player: Vec<Vec<BigRational>>, column_player: Vec<Vec<BigRational>>) -> Result<Self> {
        Self::from_rows([row_player, column_player])
    }

    fn from_rows<const N: usize>(matrices: [Vec<Vec<BigRational>>; N]) -> Result<Self> {
        let (height, width) = (matrices[0].len(), matrices[0].first().map_or(0, Vec::len));
        let flatten = |rows: Vec<Vec<BigRational>>| {
            for (row, cells) in (1..).zip(&rows) {
                require!(cells.len() == width, invalid!("row {row} has {} cells, not {width}", cells.len()));
            }
            rows.into_iter().flatten().map(exact).collect()
        };
        Self::from_payoffs(vec![height, width], matrices.into_iter().map(flatten).collect::<Result<_>>()?)
    }

    /// The game in which player `i` has `shape[i]` strategies, and gets `payoffs[i]`: a payoff for each cell, with the
    /// last player's strategy changing fastest.
    ///
    /// # Errors
    /// If the table is empty or too large, or a list has the wrong length.
    pub fn new(shape: Vec<usize>, payoffs: Vec<Vec<BigRational>>) -> Result<Self> {
        let (lists, players) = (payoffs.len(), shape.len());
        require!(lists == players, invalid!("the table has {lists} lists of payoffs for {players} players"));
        let lists = payoffs.into_iter().map(|own| own.into_iter().map(exact).collect());
        Self::from_payoffs(shape, lists.collect::<Result<_>>()?)
    }

    /// The game in which `payoffs` gives every player's payoff for each choice of a strategy by every player.
    ///
    /// ```
    /// use equiproof::{BigRational, Table};
    ///
    /// // Each of three players gets 1 for a choice that no other makes.
    /// let table = Table::from_fn(vec![2, 2, 2], |choices| {
    ///     let is_alone = |own| choices.iter().filter(|&other| other == own).count() == 1;
    ///     choices.iter().map(|own| BigRational::from_integer(u8::from(is_alone(own)).into())).collect()
    /// })?;
    /// assert_eq!(table.payoffs_at(&[0, 1, 0]).unwrap()[1].to_string(), "1");
    /// # Ok::<(), equiproof::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the table is empty or too large, or a call does not give a payoff for each player.
    pub fn from_fn(shape: Vec<usize>, mut payoffs: impl FnMut(&[usize]) -> Vec<BigRational>) -> Result<Self> {
        let (cells, players) = (Self::cells_in(&shape)?, shape.len());
        let mut lists = vec![Vec::new(); players];
        for cell in 0..cells {
            let choices = Self::choices_in(&shape, cell);
            let paid = payoffs(&choices);
            require!(
                paid.len() == players,
                invalid!("the cell {choices:?} has {} payoffs for {players} players", paid.len())
            );
            for (list, payoff) in lists.iter_mut().zip(paid) {
                list.push(exact(payoff)?);
            }
        }
        Self::from_payoffs(shape, lists)
    }

    /// Gives the game a title.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Names the players.
    ///
    /// # Errors
    /// If the list is not empty and does not have one name for each player.
    pub fn with_player_names(self, players: Vec<String>) -> Result<Self> {
        let table = Self { players, ..self };
        table.validate().map(|()| table)
    }

    /// Names the strategies, with a list for each player.
    ///
    /// # Errors
    /// If a list is not empty and does not have one name for each strategy.
    pub fn with_strategy_names(self, labels: Vec<Vec<String>>) -> Result<Self> {
        let table = Self { labels, ..self };
        table.validate().map(|()| table)
    }

    /// Names the strategies of the row player and of the column player.
    ///
    /// # Errors
    /// If a list is not empty and does not have one name for each strategy.
    pub fn with_labels(self, rows: Vec<String>, columns: Vec<String>) -> Result<Self> {
        self.with_strategy_names(vec![rows, columns])
    }

    /// The title, which may be empty.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// How many strategies each player has.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// The name of a player, if it has one.
    pub fn player_name(&self, player: usize) -> Option<&str> {
        self.players.get(player).map(String::as_str).filter(|name| !name.is_empty())
    }

    /// The name of a player's strategy, if it has one.
    pub fn strategy_name(&self, player: usize, strategy: usize) -> Option<&str> {
        self.label(player, strategy)
    }

    /// What each player gets if they pick these strategies, or `None` unless there is one of its own for each.
    pub fn payoffs_at(&self, choices: &[usize]) -> Option<Vec<BigRational>> {
        let mut pairs = choices.iter().zip(&self.shape);
        let cell = pairs.try_fold(0, |cell, (&choice, &count)| (choice < count).then(|| cell * count + choice))?;
        let payoffs = (0..choices.len()).map(|player| self.payoff(player, cell).to_rational());
        (choices.len() == self.shape.len()).then(|| payoffs.collect())
    }

    /// The labels for an answer, if there are any. A strategy without one goes by its number.
    pub(crate) fn answer_labels(&self) -> Option<Vec<Vec<String>>> {
        let name = |player, index: usize| self.label(player, index).map_or_else(|| (index + 1).to_string(), Into::into);
        let names = |(player, &count): (usize, &usize)| (0..count).map(|index| name(player, index)).collect();
        let any = self.labels.iter().flatten().any(|label| !label.is_empty());
        any.then(|| self.shape.iter().enumerate().map(names).collect())
    }
}
