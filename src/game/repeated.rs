//! Building a table that is repeated for ever, with the discount as its parameter.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;

use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::parametric::{Family, Parametric};
use crate::kernel::game::repeated::{MAX_TRANSITIONS, Phase, Repeated};
use crate::kernel::game::table::Table;
use crate::kernel::game::{Game, Rules};
use crate::kernel::limits::at_most;
use crate::kernel::message::{Hint, say};
use crate::kernel::number::Number;
use crate::kernel::parameter::{Point, Span};
use crate::request::hints::{FOR, PUNISH, ROUNDS, SUSTAIN};

/// Each round of a punishment adds a power of the discount to every formula.
const MOST_ROUNDS: u64 = 200;

impl Parametric {
    /// The table repeated for ever, with a plan for all its players. Solving it finds the discounts `d`, above 0 and
    /// below 1, at which the plan is subgame perfect.
    ///
    /// The plan is an automaton. `play` gives the cell to play in a state, as each player's strategy from 0. `after`
    /// gives the next state, for any cell that was played.
    ///
    /// ```
    /// use equiproof::{Game, Parametric, ReadOptions, read_game, solve};
    ///
    /// let Game::Table(table) = read_game("(8,8) (0,10)\n(10,0) (3,3)", &ReadOptions::default())? else { panic!() };
    /// let play = |&is_angry: &bool| Ok(vec![usize::from(is_angry); 2]);
    /// let grim = Parametric::repeated(table, false, play, |&is_angry, cell| Ok(is_angry || cell != [0, 0]))?;
    /// assert_eq!(solve(grim)?.answer().discounts.unwrap()[0].condition("d"), "2/7 ≤ d < 1");
    /// # Ok::<(), equiproof::Error>(())
    /// ```
    ///
    /// # Errors
    /// If either function fails, a cell is not the table's, or the automaton has too many states.
    pub fn repeated<S: Clone + Eq + Hash + Display>(
        table: Table,
        start: S,
        mut play: impl FnMut(&S) -> Result<Vec<usize>>,
        mut after: impl FnMut(&S, &[usize]) -> Result<S>,
    ) -> Result<Self> {
        table.validate()?;
        let cells = table.payoffs[0].len();
        let (mut numbers, mut met, mut states) = (HashMap::from([(start.clone(), 0)]), vec![start], Vec::new());
        while let Some(state) = met.get(states.len()).cloned() {
            at_most(met.len() * cells, MAX_TRANSITIONS, "states of the automaton times cells of the table")?;
            let (name, choices) = (state.to_string(), play(&state)?);
            let fits =
                choices.len() == table.shape.len() && choices.iter().zip(&table.shape).all(|(own, count)| own < count);
            require!(
                fits,
                invalid!("in the state {}, the plan plays {choices:?}, which is no cell of the table", quote(&name))
            );
            let mut number = |cell| {
                let next = after(&state, &Table::choices_in(&table.shape, cell))?;
                Ok(*numbers.entry(next).or_insert_with_key(|next| {
                    met.push(next.clone());
                    met.len() - 1
                }))
            };
            let play = choices.iter().zip(&table.shape).fold(0, |cell, (own, count)| cell * count + own);
            states.push(Phase { name, play, after: (0..cells).map(&mut number).collect::<Result<_>>()? });
        }
        let [from, to] = [Number::ZERO, Number::ONE].map(Point::Rational);
        let family = Family::Repeated(Repeated { table, discount: Number::parameter(), states });
        Ok(Self { parameter: "d".into(), range: Span { from, to, closed: [false; 2] }.into(), family })
    }

    /// [`Parametric::repeated`] with the plan to play the cell `sustain`, and after any deviation the cell `punish`: for
    /// ever, or for so many rounds. A deviation from the punishment starts it anew.
    ///
    /// A cell is given as `ROW,COLUMN`, with each strategy by its label or by its number from 1.
    ///
    /// # Errors
    /// If the game is not a table, it has no such cell, or the rounds are not from 1 to 200.
    pub fn sustaining(game: &Game, sustain: &str, punish: &str, rounds: Option<u64>) -> Result<Self> {
        let cells = |table: &Table| {
            let cells = [table.cell_named(sustain, SUSTAIN)?, table.cell_named(punish, PUNISH)?];
            let are_payoffs = [sustain, punish].map(|text| table.cells_paying(text));
            let is_other = are_payoffs.iter().all(|paying| !paying.is_empty())
                && are_payoffs.iter().zip(&cells).any(|(paying, cell)| !paying.contains(cell));
            let cause =
                " take a row and a column, but these are also the payoffs of other cells: leave out the brackets";
            require!(!is_other, Error::Invalid(say![SUSTAIN, " and ", PUNISH, cause]));
            Ok(cells)
        };
        Self::punishing(game, cells, rounds)
    }

    /// `cells` finds the cell to sustain, and the one to punish with.
    pub(crate) fn punishing(
        game: &Game,
        cells: impl FnOnce(&Table) -> Result<[Vec<usize>; 2]>,
        rounds: Option<u64>,
    ) -> Result<Self> {
        let table = match game {
            Game::Table(table) => table,
            Game::Parametric(_) => {
                return Err(Error::Unsupported(say![
                    SUSTAIN,
                    " has the discount as its one parameter, so it does not go with ",
                    FOR
                ]));
            }
            other => {
                return Err(Error::Unsupported(say![
                    SUSTAIN,
                    format!(" is for payoff tables, not for {}", other.name())
                ]));
            }
        };
        require!(rounds != Some(0), Error::Invalid(say![ROUNDS, " must be at least 1"]));
        require!(
            rounds.is_none_or(|rounds| rounds <= MOST_ROUNDS),
            Error::Limit(say![
                ROUNDS,
                format!(" is too large: the limit is {MOST_ROUNDS}. Leave it out to punish for ever")
            ])
        );
        let cells = cells(table)?;
        let play = |state: &Stage| cells[usize::from(state.round > 0)].clone();
        let after = |state: &Stage, cell: &[usize]| {
            let round = match state.round {
                _ if cell != play(state) => 1,
                0 => 0,
                round => rounds.map_or(1, |rounds| (round + 1) % (rounds + 1)),
            };
            Ok(Stage { round, ..*state })
        };
        Self::repeated(table.clone(), Stage { round: 0, is_counted: rounds > Some(1) }, |state| Ok(play(state)), after)
    }
}

/// The round of the punishment, from 1, or else 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stage {
    round: u64,
    is_counted: bool,
}

impl Display for Stage {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.round {
            0 => out.write_str("agreement"),
            round if self.is_counted => write!(out, "punishment {round}"),
            _ => out.write_str("punishment"),
        }
    }
}

impl Table {
    /// Each player's strategy in a text such as `High,Low` or `(1, 2)`. A label may itself hold a comma.
    fn cell_named(&self, text: &str, option: Hint) -> Result<Vec<usize>> {
        let refusal = |cause: String| Error::Invalid(say![option.clone(), ": ", cause]);
        let (text, players) = (text.trim(), self.shape.len());
        let bare = text.strip_prefix('(').and_then(|rest| rest.strip_suffix(')'));
        let mut cells = Vec::new();
        for text in [text].into_iter().chain(bare) {
            self.extend_cell(Vec::new(), text, &mut cells);
        }
        if let [only] = &cells[..] {
            return Ok(only.clone());
        }
        let words: Vec<&str> = bare.unwrap_or(text).split(',').collect();
        let unknown = (0..players)
            .find(|&player| words.len() == players && self.strategies_named(player, words[player]).is_empty());
        Err(refusal(match unknown {
            _ if cells.len() > 1 => {
                format!("{} names several cells, as labels and numbers are alike: rename the strategies", quote(text))
            }
            Some(player) => {
                let labels: Vec<_> =
                    (0..self.shape[player].min(8)).filter_map(|it| self.label(player, it).map(quote)).collect();
                let labels = if labels.is_empty() {
                    String::new()
                } else {
                    format!(", or a label such as {}", labels.join(", "))
                };
                let (word, count) = (quote(words[player].trim()), self.shape[player]);
                let wanted = match self.has_misleading_labels(player) {
                    true => labels.replacen(", or ", "", 1),
                    false => format!("a number from 1 to {count}{labels}"),
                };
                format!("player {} has no strategy {word}: give {wanted}", player + 1)
            }
            None => format!(
                "{} is no cell: give a strategy for each of the {players} players, with commas between",
                quote(text)
            ),
        }))
    }

    /// The cells whose payoffs a text such as `(2, 2)` could be.
    fn cells_paying(&self, text: &str) -> Vec<Vec<usize>> {
        let inside = text.trim().strip_prefix('(').and_then(|rest| rest.strip_suffix(')')).unwrap_or_default();
        let payoffs: Vec<Option<Number>> = inside.split(',').map(|payoff| payoff.trim().parse().ok()).collect();
        let pays = |&cell: &usize| {
            (0..self.shape.len())
                .all(|player| payoffs.get(player) == Some(&Some(self.payoff(player, cell).into_owned())))
        };
        (0..self.payoffs[0].len()).filter(pays).map(|cell| Self::choices_in(&self.shape, cell)).collect()
    }

    /// Whether some label of a player reads as the number of another of her strategies.
    fn has_misleading_labels(&self, player: usize) -> bool {
        let number = |own: usize| self.label(player, own)?.trim().parse::<usize>().ok().filter(|&it| it != own + 1);
        (0..self.shape[player]).filter_map(number).any(|number| (1..=self.shape[player]).contains(&number))
    }

    /// Adds the cells that begin so, and go on as the text says. Two are enough to show that it is ambiguous.
    fn extend_cell(&self, start: Vec<usize>, text: &str, cells: &mut Vec<Vec<usize>>) {
        let is_last = start.len() + 1 == self.shape.len();
        let cuts = text.match_indices(',').map(|(at, _)| at).filter(|_| !is_last).chain(is_last.then_some(text.len()));
        for cut in cuts {
            for strategy in self.strategies_named(start.len(), &text[..cut]) {
                let longer = [&start[..], &[strategy]].concat();
                match is_last {
                    _ if cells.len() > 1 => return,
                    true => cells.push(longer),
                    false => self.extend_cell(longer, &text[cut + 1..], cells),
                }
            }
        }
    }

    /// A label comes before the same in another case, and that before a number.
    fn strategies_named(&self, player: usize, word: &str) -> Vec<usize> {
        let (word, all) = (word.trim(), 0..self.shape[player]);
        let labelled = |spell: fn(&str) -> String| -> Vec<usize> {
            all.clone()
                .filter(|&it| self.label(player, it).is_some_and(|label| spell(label.trim()) == spell(word)))
                .collect()
        };
        let numbered = word.parse::<usize>().ok().map(|number| number.wrapping_sub(1)).filter(|it| all.contains(it));
        let numbered = numbered.filter(|_| !self.has_misleading_labels(player));
        let ways = [labelled(str::to_owned), labelled(str::to_lowercase), Vec::from_iter(numbered)];
        ways.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
    }
}
