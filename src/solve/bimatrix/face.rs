//! The mixed strategies of one side that a case leaves: a face of a polyhedron, held by one of its vertices.

use std::cmp::Ordering;
use std::ops::Sub;
use std::sync::OnceLock;

use super::analytic_centre::{Bearing, from_centre, from_vertex};
use super::side::Side;
use super::vectors::{exact_shift, in_lowest_terms, rough_shift};
use super::vertex::direction;
use crate::kernel::error::Result;
use crate::kernel::proof::all_equilibria::{Sign, Vector};
use crate::numeric::dictionary::{Dictionary, FloatTableau};
use crate::numeric::tableau::Tableau;
use crate::request::search::Watch;

/// Why a case goes no further.
pub enum Halt {
    /// This shift shows that the face has no point with the case's marks.
    Empty(Vector),
    /// Doubles cannot tell, or the search has been stopped.
    Unsure,
}

/// What differs between a search in doubles and an exact one.
pub trait Pivoting: Dictionary {
    /// The most pivots in one run, beyond which it is taken to cycle.
    const MAX_PIVOTS: usize;

    /// The shift, if one can be confirmed, from a row whose variable cannot `go` down to zero, or up from it.
    fn shift(&self, side: &Side, marks: &[Sign], row: usize, go: Ordering) -> Option<Vector>;

    fn take_bearings(&self, marks: &[Sign], bearings: &mut [Bearing]);
}

impl Pivoting for FloatTableau {
    const MAX_PIVOTS: usize = 2_000;

    fn shift(&self, side: &Side, marks: &[Sign], row: usize, go: Ordering) -> Option<Vector> {
        rough_shift(self, side, marks, row, go)
    }

    fn take_bearings(&self, marks: &[Sign], bearings: &mut [Bearing]) {
        from_centre(self, marks, bearings);
    }
}

impl Pivoting for Tableau {
    const MAX_PIVOTS: usize = usize::MAX;

    fn shift(&self, side: &Side, _: &[Sign], row: usize, go: Ordering) -> Option<Vector> {
        Some(exact_shift(self, side, row, go))
    }

    fn take_bearings(&self, _: &[Sign], bearings: &mut [Bearing]) {
        // Chances and regrets are often far below the 1 that a split adds to each distance.
        from_vertex(self, 1e4, bearings);
    }
}

/// Regrets that are marked zero keep their columns, since shifts weigh them; but they never enter the basis.
#[derive(Clone)]
pub struct Face<D> {
    dictionary: D,
    /// The labels that are zero all over the face, though they were not marked so.
    pub stuck: Vec<usize>,
    /// By label.
    pub bearings: Vec<Bearing>,
    /// Open labels that vary over the face but cannot be zero, once they have been asked for.
    never_zero: OnceLock<Vec<usize>>,
}

/// The nonbasic labels and the rows at the side's first pure strategy. `payoffs` is by own strategy, then by reply.
fn first_vertex<N>(side: &Side, payoffs: &[Vec<N>]) -> (Vec<usize>, Vec<(usize, Vec<N>)>)
where
    N: Clone + PartialOrd + From<i8> + Sub<Output = N>,
{
    let replies = 0..side.replies.len();
    let best = replies.clone().fold(0, |best, reply| if payoffs[0][reply] > payoffs[0][best] { reply } else { best });
    let row = |reply: usize| {
        if reply == best {
            return (side.own.start, [vec![1.into()], vec![(-1).into(); payoffs.len() - 1], vec![0.into()]].concat());
        }
        let behind = |own: &Vec<N>| own[best].clone() - own[reply].clone();
        let slopes = payoffs[1..].iter().map(|own| behind(own) - behind(&payoffs[0]));
        (side.replies.start + reply, [behind(&payoffs[0])].into_iter().chain(slopes).chain([1.into()]).collect())
    };
    (side.own.clone().skip(1).chain([side.replies.start + best]).collect(), replies.map(row).collect())
}

impl Face<FloatTableau> {
    pub fn rough(side: &Side) -> Self {
        let (nonbasic, rows) = first_vertex(side, side.rough_payoffs());
        let basic = rows.iter().map(|(label, _)| *label).collect();
        Self::new(side, FloatTableau::new(basic, nonbasic, |row, column| rows[row].1[column]))
    }
}

impl Face<Tableau> {
    pub fn exact(side: &Side) -> Result<Self> {
        let payoffs = side.whole(&Vec::from_iter(side.replies.clone()), &Vec::from_iter(side.own.clone()))?;
        let (nonbasic, rows) = first_vertex(side, &payoffs);
        Ok(Self::new(side, Tableau::new(nonbasic, rows)))
    }

    /// A direction in which only variables that are marked positive move.
    pub fn line(&self, side: &Side, marks: &[Sign]) -> Option<Vector> {
        let mut positive = self.dictionary.columns().filter(|&(_, label)| marks[label] == Sign::Positive).peekable();
        positive.peek()?;
        let mut tableau = self.dictionary.clone();
        for (column, label) in positive {
            let holds =
                |&row: &usize| marks[tableau.basic()[row]] != Sign::Positive && tableau.sign(row, column).is_ne();
            let Some(row) = (0..tableau.basic().len()).find(holds) else {
                let weights = direction(&tableau, (column, label), |label| side.own.contains(&label));
                return Some(in_lowest_terms(&weights, side.own.start));
            };
            tableau.pivot(row, column);
        }
        None
    }
}

impl<D: Pivoting> Face<D> {
    fn new(side: &Side, dictionary: D) -> Self {
        Self {
            dictionary,
            stuck: Vec::new(),
            never_zero: OnceLock::new(),
            bearings: vec![Bearing::default(); side.labels()],
        }
    }

    /// Makes every variable zero that is marked so.
    pub fn narrow(&mut self, side: &Side, marks: &[Sign], watch: &Watch) -> Result<(), Halt> {
        let rows = 0..self.dictionary.basic().len();
        self.never_zero.take();
        self.drop_unplayed(side, marks);
        for row in rows.clone() {
            if marks[self.dictionary.basic()[row]] == Sign::Zero && !self.lower(row, marks, watch)? {
                return Err(self.dictionary.shift(side, marks, row, Ordering::Less).map_or(Halt::Unsure, Halt::Empty));
            }
        }
        self.drop_unplayed(side, marks);

        self.stuck.retain(|&label| marks[label] != Sign::Zero);
        let blocks = |row| self.dictionary.sign(row, 0).is_le() && marks[self.dictionary.basic()[row]] != Sign::Zero;
        if rows.into_iter().any(blocks) {
            for label in (0..marks.len()).filter(|&label| marks[label] != Sign::Zero) {
                if !self.stuck.contains(&label) && self.stuck_row(label, marks, watch)?.is_some() {
                    self.stuck.push(label);
                }
            }
        }
        self.dictionary.take_bearings(marks, &mut self.bearings);
        Ok(())
    }

    /// Fails if a variable that is marked positive is zero on the whole face.
    pub fn allow_positive(&self, side: &Side, marks: &[Sign], watch: &Watch) -> Result<(), Halt> {
        let Some(&label) = self.stuck.iter().find(|&&label| marks[label] == Sign::Positive) else { return Ok(()) };
        let mut face = self.clone();
        let row = face.stuck_row(label, marks, watch)?.ok_or(Halt::Unsure)?;
        Err(face.dictionary.shift(side, marks, row, Ordering::Greater).map_or(Halt::Unsure, Halt::Empty))
    }

    /// An open variable that is not a positive constant on the face.
    pub fn open_label(&self, marks: &[Sign]) -> Option<usize> {
        let is_open = |label: &usize| marks[*label] == Sign::Open;

        let rows = self.dictionary.basic().iter().enumerate();
        let basic = rows.filter(|&(row, _)| self.dictionary.sign(row, 0).is_le() || self.moves(row, marks));
        let nonbasic = self.dictionary.columns().map(|(_, label)| label);
        self.stuck.iter().copied().chain(basic.map(|(_, label)| *label)).chain(nonbasic).find(is_open)
    }

    /// An open variable that varies over the face, but is zero at no point with the case's marks.
    pub fn never_zero(&self, side: &Side, marks: &[Sign], watch: &Watch) -> Option<usize> {
        let is_open = |label: &usize| marks[*label] == Sign::Open;
        let stays_positive = |&row: &usize| {
            let (mut face, mut marks) = (self.clone(), marks.to_vec());
            marks[self.dictionary.basic()[row]] = Sign::Zero;
            face.narrow(side, &marks, watch).is_err() || face.stuck.iter().any(|&label| marks[label] == Sign::Positive)
        };
        let labels = self.never_zero.get_or_init(|| {
            let basic = self.dictionary.basic();
            let rows = (0..basic.len()).filter(|&row| is_open(&basic[row]) && self.dictionary.sign(row, 0).is_gt());
            rows.filter(|&row| self.moves(row, marks)).filter(stays_positive).map(|row| basic[row]).collect()
        });
        labels.iter().copied().find(is_open)
    }

    fn moves(&self, row: usize, marks: &[Sign]) -> bool {
        self.free(marks).any(|column| self.dictionary.sign(row, column).is_ne())
    }

    /// An upper bound on the face's dimension, which is 0 for a point.
    pub fn freedom(&self, marks: &[Sign]) -> usize {
        self.dictionary
            .columns()
            .filter(|(_, label)| marks[*label] != Sign::Zero && !self.stuck.contains(label))
            .count()
    }

    /// The columns that may enter the basis.
    fn free(&self, marks: &[Sign]) -> impl Iterator<Item = usize> {
        self.dictionary.columns().filter(|&(_, label)| marks[label] != Sign::Zero).map(|(column, _)| column)
    }

    /// The free column that moves the row's variable fastest, among those whose sign is `wanted`.
    fn steepest(&self, row: usize, marks: &[Sign], wanted: impl Fn(Ordering) -> bool) -> Option<usize> {
        let columns = self.free(marks).filter(|&column| wanted(self.dictionary.sign(row, column)));
        let slopes = columns.map(|column| (self.dictionary.estimate(row, column).abs(), column));
        slopes.reduce(|steepest, next| if next.0 > steepest.0 { next } else { steepest }).map(|(_, column)| column)
    }

    fn drop_unplayed(&mut self, side: &Side, marks: &[Sign]) {
        let unplayed = |dictionary: &D| {
            dictionary.columns().find(|&(_, label)| marks[label] == Sign::Zero && side.own.contains(&label))
        };
        while let Some((column, _)) = unplayed(&self.dictionary) {
            self.dictionary.remove_column(column);
        }
    }

    /// Takes a row's variable to zero for good, by the simplex method. `false` if it cannot get there.
    fn lower(&mut self, row: usize, marks: &[Sign], watch: &Watch) -> Result<bool, Halt> {
        self.dictionary.start_run();
        for _ in (0..D::MAX_PIVOTS).take_while(|_| !watch.stopped()) {
            if self.dictionary.sign(row, 0).is_le() {
                if let Some(column) = self.steepest(row, marks, Ordering::is_ne) {
                    self.dictionary.pivot(row, column);
                }
                return Ok(true);
            }
            let Some(column) = self.steepest(row, marks, Ordering::is_lt) else { return Ok(false) };
            let leaving = self.dictionary.leaving_row(column).ok_or(Halt::Unsure)?;
            self.dictionary.pivot(leaving, column);
            if leaving == row {
                return Ok(true);
            }
        }
        Err(Halt::Unsure)
    }

    /// The row which shows that a variable cannot be positive, if that is so. The vertex stays where it is.
    fn stuck_row(&mut self, label: usize, marks: &[Sign], watch: &Watch) -> Result<Option<usize>, Halt> {
        self.dictionary.start_run();
        for _ in (0..D::MAX_PIVOTS).take_while(|_| !watch.stopped()) {
            let row = self.dictionary.row_of(label);
            let entering = match row {
                Some(row) if self.dictionary.sign(row, 0).is_gt() => return Ok(None),
                Some(row) => self.steepest(row, marks, Ordering::is_gt),
                None => self.dictionary.column_of(label),
            };
            let Some(column) = entering else { return Ok(row) };
            let blocks =
                |&row: &usize| self.dictionary.sign(row, column).is_lt() && self.dictionary.sign(row, 0).is_le();
            let blocking =
                (0..self.dictionary.basic().len()).find(blocks).and_then(|_| self.dictionary.leaving_row(column));
            let Some(blocking) = blocking.filter(blocks) else { return Ok(None) };
            self.dictionary.pivot(blocking, column);
        }
        Err(Halt::Unsure)
    }
}
