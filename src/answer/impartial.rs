//! The answer to a sum of impartial games.

use std::collections::HashMap;
use std::fmt;
use std::sync::OnceLock;

use num_bigint::BigInt;
use num_rational::BigRational;

use super::conclusion::Conclusion;
use super::fields::Answer;
use super::kind::Kind;
use crate::kernel::argument::{GrundyNumbers, OctalNumbers};
use crate::kernel::check::impartial::heaps::Heaps;
use crate::kernel::error::{Result, invalid, quote};
use crate::kernel::game::Rules;
use crate::kernel::game::impartial::Octal;
use crate::kernel::number::Number;
use crate::kernel::verified::{AnyChecked, Checked, Verified};

/// Who wins a sum of impartial games, and how.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Winner<N = BigRational> {
    /// 1 if the first player wins, and otherwise 0.
    pub value: N,
    /// The Grundy number of the start.
    pub grundy: u64,
    /// The first moves that win.
    pub winning_moves: WinningMoves,
    /// In an octal game, after how many heaps the Grundy numbers repeat, if that is proved.
    pub period: Option<usize>,
    /// The heap from which they do.
    pub preperiod: Option<usize>,
}

/// The first moves that win, in the order of the start and then of each position's moves.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct WinningMoves {
    /// Each with its position's index in the start.
    pub moves: Vec<(usize, Move)>,
    /// False if a heap was too large for a list, and may lack winning moves here.
    pub complete: bool,
}

/// A move in one position. It is displayed as its label.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Move {
    /// One of those that the rules list.
    Listed {
        /// Its index among its position's moves.
        index: usize,
        /// The text of its label.
        label: String,
    },
    /// One of an octal game. A part that is not left is 0.
    Octal {
        /// The tokens that it takes.
        taken: usize,
        /// The smaller part.
        smaller: usize,
        /// The larger part.
        larger: BigInt,
    },
}

impl fmt::Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Listed { label, .. } => out.write_str(label),
            Self::Octal { taken, smaller, larger } => write!(out, "({taken}, {smaller}, {larger})"),
        }
    }
}

/// A proved sum of impartial games, which works out only what it is asked.
#[derive(Debug)]
pub struct Sum<'a> {
    grundy: u32,
    parts: Parts<'a>,
}

#[derive(Debug)]
enum Parts<'a> {
    /// With the Grundy numbers by name, once one is wanted.
    Listed(&'a Checked<GrundyNumbers>, OnceLock<HashMap<&'a str, u32>>),
    Octal(&'a Heaps, &'a Octal),
}

impl Verified {
    /// The sum of impartial games that the proof is about, if it is about one.
    pub fn sum(&self) -> Option<Sum<'_>> {
        match self.checked() {
            AnyChecked::GrundyNumbers(checked) => Some(checked.sum()),
            AnyChecked::OctalNumbers(checked) => Some(checked.sum()),
            _ => None,
        }
    }

    /// What a proof about an octal game proves about other heaps, with no new search or check.
    ///
    /// It is `None` if the code is another, or if the proof has no period and stops short of one of the heaps.
    ///
    /// ```
    /// use equiproof::{Octal, solve};
    ///
    /// let (kayles, other) = (solve(Octal::new("0.77", [1])?)?, Octal::new("0.77", [1_000_000, 5])?);
    /// assert_eq!(kayles.sum_of(&other).unwrap().grundy(), 1 ^ 4);
    /// # Ok::<(), equiproof::Error>(())
    /// ```
    pub fn sum_of<'a>(&'a self, game: &'a Octal) -> Option<Sum<'a>> {
        let AnyChecked::OctalNumbers(checked) = self.checked() else { return None };
        game.validate().ok()?;
        let heaps = &checked.facts().heaps;
        Some(Sum { grundy: heaps.of_start(game)?, parts: Parts::Octal(heaps, game) })
    }
}

impl Checked<GrundyNumbers> {
    pub(crate) fn sum(&self) -> Sum<'_> {
        Sum { grundy: self.claim().grundy, parts: Parts::Listed(self, OnceLock::new()) }
    }
}

impl Checked<OctalNumbers> {
    pub(crate) fn sum(&self) -> Sum<'_> {
        Sum { grundy: self.claim().grundy, parts: Parts::Octal(&self.facts().heaps, self.game()) }
    }
}

impl Sum<'_> {
    /// The Grundy number of the start. The first player wins unless it is 0.
    pub fn grundy(&self) -> u64 {
        self.grundy.into()
    }

    /// The Grundy number of the position with this name. A heap's name is its number of tokens.
    ///
    /// # Errors
    /// If no such position was solved.
    pub fn grundy_at(&self, name: &str) -> Result<u64> {
        let number = match &self.parts {
            Parts::Listed(checked, by_name) => {
                let (positions, numbers) = (&checked.game().positions, &checked.evidence().numbers);
                let named = || positions.all().map(|it| (positions.name(it), numbers[it as usize])).rev().collect();
                by_name.get_or_init(named).get(name).copied()
            }
            Parts::Octal(heaps, _) => {
                let is_count = name.bytes().all(|byte| byte.is_ascii_digit());
                name.parse().ok().filter(|_| is_count).and_then(|heap| heaps.of_heap(&heap))
            }
        };
        number.map(u64::from).ok_or_else(|| invalid!("the position {} was not solved: list it in `also`", quote(name)))
    }

    /// The first moves that win. In an octal game this takes time in proportion to the heaps within the state limit.
    pub fn winning_moves(&self) -> WinningMoves {
        match self.parts {
            Parts::Listed(checked, _) => {
                let (start, positions) = (&checked.game().start, &checked.game().positions);
                let listed = |&(at, each): &(usize, usize)| {
                    let index = each - positions.moves(start[at]).start;
                    (at, Move::Listed { index, label: positions.label(each).into() })
                };
                WinningMoves { moves: checked.facts().winning_moves.iter().map(listed).collect(), complete: true }
            }
            Parts::Octal(heaps, game) => {
                let mut moves = Vec::new();
                let complete = heaps.winning_moves(game, |at, (taken, smaller, larger)| {
                    moves.push((at, Move::Octal { taken, smaller, larger }));
                });
                WinningMoves { moves, complete: complete == Some(true) }
            }
        }
    }

    fn winner<N>(&self, number: fn(&Number) -> N) -> Winner<N> {
        let value = number(if self.grundy == 0 { &Number::ZERO } else { &Number::ONE });
        Winner { value, grundy: self.grundy(), winning_moves: self.winning_moves(), period: None, preperiod: None }
    }
}

impl Conclusion for Checked<GrundyNumbers> {
    type Result<N: Clone> = Winner<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> Winner<N> {
        self.sum().winner(number)
    }
}

impl Conclusion for Checked<OctalNumbers> {
    type Result<N: Clone> = Winner<N>;

    fn conclude<N: Clone>(&self, number: fn(&Number) -> N) -> Winner<N> {
        let (period, preperiod) = self.claim().period.map(|period| (period.length, period.from)).unzip();
        Winner { period, preperiod, ..self.sum().winner(number) }
    }
}

impl<N> From<Winner<N>> for Answer<N> {
    fn from(Winner { value, grundy, winning_moves, period, preperiod }: Winner<N>) -> Self {
        Self {
            value: Some(value),
            grundy: Some(grundy),
            winning_moves: Some(winning_moves.moves.iter().map(|(at, each)| (*at, each.to_string())).collect()),
            complete: (!winning_moves.complete).then_some(false),
            period,
            preperiod,
            ..Self::about(Kind::Impartial)
        }
    }
}
