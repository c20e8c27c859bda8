//! The upper envelope of lines that arrive in any order, read at ever larger whole arguments.

use std::collections::VecDeque;

use num_traits::Num;

use crate::kernel::game::greater_than::CallTies;

/// The arithmetic of totals: `i64` for a proof, `f64` for the fast path.
pub trait Total: Num + Copy + PartialOrd + From<u32> {
    /// The least whole number that is at least `self / divisor`, for a positive divisor.
    fn ceil_div(self, divisor: Self) -> i64;

    /// 0 + 1 + … + (count − 1).
    fn triangle(count: u32) -> Self {
        Self::from(count) * (Self::from(count) - Self::one()) / Self::from(2)
    }
}

impl Total for i64 {
    fn ceil_div(self, divisor: Self) -> i64 {
        self / divisor + Self::from(self % divisor > 0)
    }
}

impl Total for f64 {
    fn ceil_div(self, divisor: Self) -> i64 {
        // Faster than `ceil`, which is a library call on plain x86-64.
        let quotient = self / divisor;
        let whole = quotient as i64;
        whole + i64::from((whole as Self) < quotient)
    }
}

/// What leaving `leaves` numbers is worth, as a function of the numbers left now.
#[derive(Debug, Clone, Copy)]
pub struct Line<T> {
    pub slope: u32,
    pub intercept: T,
    pub leaves: u32,
}

#[derive(Debug, Clone, Copy)]
struct Piece<T> {
    line: Line<T>,
    /// The first argument at which it beats the piece before it. Unused for the first piece.
    from: i64,
}

/// The pieces by rising slope, split where the last line came in.
///
/// The next line's slope is nearly always close by, so few pieces cross the gap: it moves no
/// farther than the slope changes. One sorted list would shift quadratically many.
pub struct Envelope<T> {
    flatter: VecDeque<Piece<T>>,
    /// The steepest comes first.
    steeper: Vec<Piece<T>>,
    ties: CallTies,
}

impl<T: Total> Envelope<T> {
    pub fn new(ties: CallTies) -> Self {
        Self { flatter: VecDeque::new(), steeper: Vec::new(), ties }
    }

    #[inline]
    pub fn insert(&mut self, line: Line<T>) {
        self.move_gap(line.slope);
        if let Some(Piece { line: parallel, .. }) = self.flatter.back().filter(|piece| piece.line.slope == line.slope) {
            if line.intercept < parallel.intercept + self.handicap(&line, parallel) {
                return;
            }
            self.flatter.pop_back();
        } else if let (Some(before), Some(after)) = (self.flatter.back(), self.steeper.last())
            && self.overtakes(&line, &before.line) >= after.from
        {
            return;
        }

        let mut from = i64::MIN;
        while let Some(before) = self.flatter.back() {
            from = self.overtakes(&line, &before.line);
            if from > before.from || self.flatter.len() == 1 {
                break;
            }
            self.flatter.pop_back();
        }
        self.flatter.push_back(Piece { line, from });

        while let Some(after) = self.steeper.pop() {
            let from = self.overtakes(&after.line, &line);
            if self.steeper.last().is_none_or(|next| from < next.from) {
                self.steeper.push(Piece { from, ..after });
                break;
            }
        }
    }

    /// The best line at `argument`, which is no smaller than at the last call. There must be one.
    #[inline]
    pub fn best(&mut self, argument: u32) -> Line<T> {
        while self.flatter.get(1).or(self.steeper.last()).is_some_and(|next| next.from <= argument.into()) {
            self.flatter.pop_front();
            if self.flatter.is_empty() {
                self.flatter.extend(self.steeper.pop());
            }
        }
        self.flatter.front().or(self.steeper.last()).expect("a line has been inserted").line
    }

    #[inline]
    fn move_gap(&mut self, slope: u32) {
        while self.flatter.back().is_some_and(|piece| piece.line.slope > slope) {
            self.steeper.extend(self.flatter.pop_back());
        }
        while let Some(piece) = self.steeper.pop_if(|piece| piece.line.slope <= slope) {
            self.flatter.push_back(piece);
        }
    }

    /// The first whole argument at which `line` beats the flatter `other`.
    #[inline]
    fn overtakes(&self, line: &Line<T>, other: &Line<T>) -> i64 {
        (other.intercept + self.handicap(line, other) - line.intercept).ceil_div((line.slope - other.slope).into())
    }

    /// The lead that `line` needs: none if the tie rule prefers it. A lower call leaves more.
    #[inline]
    fn handicap(&self, line: &Line<T>, other: &Line<T>) -> T {
        u32::from((line.leaves > other.leaves) != (self.ties == CallTies::Low)).into()
    }
}
