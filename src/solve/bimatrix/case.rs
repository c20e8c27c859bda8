//! One case of the proof that a list is complete, and the step that splits or closes it.
//!
//! A shift closes a case in which a variable that is marked zero cannot get there, or one that is marked positive is
//! zero all over its face. While some label is zero on neither side, the case is split on the best such label. After
//! that, a line closes it if its positive variables can move alone, and otherwise it is split until both faces are
//! points, which are an entry of the list.

use std::sync::Arc;

use super::dominance::{Consequence, Orders};
use super::entry::Entry;
use super::face::{Face, Halt, Pivoting};
use super::rank;
use super::side::Side;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::table::Table;
use crate::kernel::proof::all_equilibria::{Sign, Step};
use crate::numeric::dictionary::FloatTableau;
use crate::numeric::tableau::Tableau;
use crate::request::search::Watch;

/// What all cases share.
pub struct Setting<'a> {
    pub table: &'a Table,
    pub sides: [Side<'a>; 2],
    pub watch: &'a Watch,
    /// The faces of the first case, from which exact ones are narrowed wherever doubles fail.
    exact: [Arc<Face<Tableau>>; 2],
    orders: Option<Orders>,
    /// In a table of low rank many strategies tie at once. A few splits on regrets settle them all, where splits on
    /// chances, which dominance makes too, would go through their subsets.
    splits_regrets: bool,
}

#[derive(Clone)]
pub struct Case<D> {
    /// By side and label.
    marks: [Vec<Sign>; 2],
    faces: [Arc<Face<D>>; 2],
    /// Whether each face has yet to be narrowed to its marks.
    stale: [bool; 2],
    /// The side that is more likely to close the case.
    suspect: usize,
}

pub enum AnyCase {
    Rough(Case<FloatTableau>),
    Exact(Case<Tableau>),
}

pub enum Outcome {
    /// A split, with its first half and its second.
    Split(Step, [AnyCase; 2]),
    Closed(Step),
    Listed(Entry),
}

/// What is left to do once both faces are narrowed.
enum Next {
    /// Split on a side's variable for a label.
    Split(usize, usize),
    /// Every label is zero on some side, so every pair of points of the faces is an equilibrium.
    AllEquilibria,
    /// The face of the `suspect` side is empty, or could not be narrowed.
    Halt(Halt),
}

impl<'a> Setting<'a> {
    pub fn new(table: &'a Table, watch: &'a Watch) -> Result<Self> {
        let sides = Side::both(table);
        let exact = [Face::exact(&sides[0])?, Face::exact(&sides[1])?].map(Arc::new);
        let splits_regrets = rank::is_low(&sides);
        let orders = if splits_regrets { None } else { Orders::of(&sides) };
        Ok(Self { orders, splits_regrets, table, sides, watch, exact })
    }

    /// The case in which only these variables, by side and label, are marked: as zero.
    pub fn first_case(&self, zeros: &[(usize, usize)]) -> AnyCase {
        let mut marks = [0, 1].map(|_| vec![Sign::Open; self.sides[0].labels()]);
        zeros.iter().for_each(|&(side, label)| marks[side][label] = Sign::Zero);
        let faces = self.sides.each_ref().map(|side| Arc::new(Face::rough(side)));
        AnyCase::Rough(Case { marks, faces, stale: [true; 2], suspect: 0 })
    }

    /// # Errors
    /// If the search has been stopped, or the numbers are past a limit.
    pub fn examine(&self, case: AnyCase) -> Result<Outcome> {
        match case {
            AnyCase::Rough(case) => self.examine_roughly(case),
            AnyCase::Exact(case) => self.examine_exactly(case),
        }
    }

    /// Any split is sound, so doubles may choose it. Where they cannot close a case, exact arithmetic starts over.
    fn examine_roughly(&self, mut case: Case<FloatTableau>) -> Result<Outcome> {
        match self.orders.as_ref().and_then(|orders| orders.consequence(&self.sides, &case.marks)) {
            Some(Consequence::Closed(side, shift)) => return Ok(Outcome::Closed(Step::Shift(replier(side), shift))),
            Some(Consequence::Split(side, label)) => return Ok(case.split(&self.sides[side], label, AnyCase::Rough)),
            None => {}
        }
        match case.next(self) {
            Next::Split(side, label) => return Ok(case.split(&self.sides[side], label, AnyCase::Rough)),
            Next::Halt(Halt::Empty(shift)) => return Ok(Outcome::Closed(Step::Shift(replier(case.suspect), shift))),
            Next::AllEquilibria if (0..2).all(|side| case.faces[side].freedom(&case.marks[side]) == 0) => {
                if let Some((side, label)) = case.open_label(self) {
                    return Ok(case.split(side, label, AnyCase::Rough));
                }
                if let Some(entry) = case.entry(self)? {
                    return Ok(Outcome::Listed(entry));
                }
            }
            Next::AllEquilibria | Next::Halt(Halt::Unsure) => {}
        }
        let Case { marks, suspect, .. } = case;
        self.examine_exactly(Case { marks, faces: self.exact.clone(), stale: [true; 2], suspect })
    }

    fn examine_exactly(&self, mut case: Case<Tableau>) -> Result<Outcome> {
        let gave_up = || Error::NoAnswer("a case could be neither split nor closed".into());
        match case.next(self) {
            Next::Split(side, label) => return Ok(case.split(&self.sides[side], label, AnyCase::Exact)),
            Next::Halt(Halt::Empty(shift)) => return Ok(Outcome::Closed(Step::Shift(replier(case.suspect), shift))),
            Next::Halt(Halt::Unsure) => return Err(gave_up()),
            Next::AllEquilibria => {}
        }
        let each = || self.sides.iter().zip(&case.faces).zip(&case.marks);
        for ((side, face), marks) in each() {
            if let Some(line) = face.line(side, marks) {
                return Ok(Outcome::Closed(Step::Line(replier(1 - side.player), line)));
            }
        }
        // A line needs every variable that it moves marked positive. Marked early, one case serves all lines below.
        let next = each().find_map(|((side, face), marks)| Some((side, face.never_zero(side, marks, self.watch)?)));
        if let Some((side, label)) = next.or_else(|| case.open_label(self)) {
            return Ok(case.split(side, label, AnyCase::Exact));
        }
        case.entry(self)?.map(Outcome::Listed).ok_or_else(gave_up)
    }
}

/// What a proof calls the player who replies to a side.
fn replier(side: usize) -> u8 {
    if side == 0 { 2 } else { 1 }
}

pub fn split_step(side: &Side, label: usize) -> Step {
    match side.own.contains(&label) {
        true => Step::Chance(replier(1 - side.player), label - side.own.start + 1),
        false => Step::Regret(replier(side.player), label - side.replies.start + 1),
    }
}

impl<D: Pivoting> Case<D> {
    fn next(&mut self, setting: &Setting) -> Next {
        if let Err(halt) = self.narrow(setting) {
            return Next::Halt(halt);
        }
        let undecided = |label: &usize| self.marks.iter().all(|marks| marks[*label] == Sign::Open);
        // A variable that is zero anyway decides its label at the cost of one short case.
        for (side, face) in self.faces.iter().enumerate() {
            if let Some(label) = face.stuck.iter().copied().find(undecided) {
                return Next::Split(side, label);
            }
        }
        // The farther a label is from zero on both sides, the less is left in the two halves.
        let distance = |side: usize, label: usize| 1.0 + self.faces[side].bearings[label].distance;
        let scores = (0..self.marks[0].len()).filter(undecided).map(|it| (distance(0, it) * distance(1, it), it));
        match scores.reduce(|best, next| if next.0 > best.0 { next } else { best }) {
            Some((_, label)) => {
                Next::Split(usize::from(setting.sides[1].own.contains(&label) != setting.splits_regrets), label)
            }
            None => Next::AllEquilibria,
        }
    }

    fn narrow(&mut self, setting: &Setting) -> Result<(), Halt> {
        for index in [self.suspect, 1 - self.suspect] {
            let (side, marks) = (&setting.sides[index], &self.marks[index]);
            self.suspect = index;
            if std::mem::take(&mut self.stale[index]) {
                Arc::make_mut(&mut self.faces[index]).narrow(side, marks, setting.watch)?;
            }
            self.faces[index].allow_positive(side, marks, setting.watch)?;
        }
        Ok(())
    }

    fn split(mut self, side: &Side, label: usize, wrap: impl Fn(Self) -> AnyCase) -> Outcome {
        let (own, other) = (side.player, 1 - side.player);
        self.suspect = own;
        let (mut zero, mut positive) = (self.clone(), self);
        (zero.marks[own][label], zero.stale[own]) = (Sign::Zero, true);
        positive.stale[other] |= positive.marks[other][label] != Sign::Zero;
        (positive.marks[own][label], positive.marks[other][label]) = (Sign::Positive, Sign::Zero);
        Outcome::Split(split_step(side, label), [zero, positive].map(wrap))
    }

    fn open_label<'s, 'a>(&self, setting: &'s Setting<'a>) -> Option<(&'s Side<'a>, usize)> {
        let open = |side: &Side| self.faces[side.player].open_label(&self.marks[side.player]);
        let mut sides = setting.sides.each_ref();
        // The second side's cases are repeated for each vertex of the first, so the smaller face goes first.
        sides.sort_by_key(|side| self.faces[side.player].freedom(&self.marks[side.player]));
        sides.into_iter().find_map(|side| Some((side, open(side)?)))
    }

    fn entry(&self, setting: &Setting) -> Result<Option<Entry>> {
        Entry::with_zeros(&setting.sides, |side, label| self.marks[side][label] == Sign::Zero, setting.watch)
    }
}
