//! The words in which rules say what happens next.

use std::sync::Arc;

use super::shape::{Amount, NO_MOVE, Payoffs, Shape, check_label_counts, check_weights, spell, width};
use super::value::Value;
use crate::formula::Letter;
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::limits::at_most;
use crate::kernel::message::Place;
use crate::kernel::number::Number;

/// Cases of one `chance`, moves of one `choose`, or cells of one `together`.
pub(super) const MAX_CASES: usize = 1_000_000;
/// Steps within steps, with no state between.
pub(super) const MAX_NESTING: usize = 500;

/// What happens next: a state of type `S`, or a step made by [`end`], [`pay`], [`chance`], [`choose`] or [`together`].
///
/// A word that is misused gives a `Next` that holds the error, and unfolding reports it. Clones are cheap.
#[derive(Debug, Clone)]
pub struct Next<S>(pub(super) Link<S>);

#[derive(Debug, Clone)]
pub(super) enum Link<S> {
    State(S),
    Step(Arc<Step<S>>),
    Misused(Box<Error>),
}

#[derive(Debug, Clone)]
pub(super) struct Step<S> {
    pub shape: Shape,
    /// None of these is misused.
    pub next: Vec<Next<S>>,
    pub keys: Option<Box<Keys<S>>>,
    /// Where a rules file made it.
    pub place: Option<Place>,
    /// The parameter of its own numbers.
    pub letter: Letter,
    depth: u32,
    /// Its edges and those below it, a shared step counting each time.
    pub size: u32,
}

/// See [`Next::compared_by`].
#[derive(Debug, Clone)]
pub(super) struct Keys<S> {
    pub knows: S,
    pub moves: Vec<S>,
}

/// Play goes to this state.
pub fn to<S>(state: S) -> Next<S> {
    Next(Link::State(state))
}

/// Play stops, with these payoffs.
pub fn end<S>(payoffs: impl Into<Payoffs>) -> Next<S> {
    let Payoffs(earned, letter) = payoffs.into();
    Next::of(|| Next::step(Shape::End(earned?), Vec::new())).lettered(letter)
}

/// Play earns these payoffs, and goes on.
pub fn pay<S>(payoffs: impl Into<Payoffs>, next: Next<S>) -> Next<S> {
    let Payoffs(earned, letter) = payoffs.into();
    Next::of(|| Next::step(Shape::Pay(earned?), vec![next])).lettered(letter)
}

/// Chance picks a case by its weight.
///
/// Whole weights are divided by their sum. If any is not whole, as no formula is, they must sum to 1. A case of
/// weight 0 is never visited.
pub fn chance<S>(cases: impl IntoIterator<Item = (impl Into<Amount>, Next<S>)>) -> Next<S> {
    chance_among(cases, Vec::new())
}

/// As [`chance`], with a label for each case, which derivations and policies show.
pub fn labelled_chance<S>(
    cases: impl IntoIterator<Item = (impl Into<Value>, (impl Into<Amount>, Next<S>))>,
) -> Next<S> {
    let labelled = cases.into_iter().take(MAX_CASES + 1).map(|(label, case)| (label.into(), case));
    let (labels, cases): (Vec<Value>, Vec<_>) = labelled.unzip();
    Next::of(|| spell(&labels, "cases").map(|_| chance_among(cases, labels)))
}

fn chance_among<S>(cases: impl IntoIterator<Item = (impl Into<Amount>, Next<S>)>, labels: Vec<Value>) -> Next<S> {
    Next::of(|| {
        let cases = cases.into_iter().take(MAX_CASES + 1);
        let (mut weights, mut next) =
            (Vec::with_capacity(cases.size_hint().0), Vec::with_capacity(cases.size_hint().0));
        let mut letter = Letter::default();
        for (weight, case) in cases {
            weights.push(weight.into().among(&mut letter)?);
            next.push(case);
        }
        Ok(letter.naming(|| Next::weighted(weights, labels, next))?.lettered(letter))
    })
}

/// A player, counted from 0, picks one of these labelled moves. Of equally good moves, the first is played.
pub fn choose<S>(player: usize, moves: impl IntoIterator<Item = (impl Into<Value>, Next<S>)>) -> Next<S> {
    let (labels, next) = moves.into_iter().take(MAX_CASES + 1).map(|(label, next)| (label.into(), next)).unzip();
    Next::of(|| Next::choice(player, labels, next, None))
}

/// Player 0 picks a row and player 1 a column, at once. They are numbered from 1 unless [`Next::labelled`] names them.
pub fn together<S>(rows: impl IntoIterator<Item = impl IntoIterator<Item = Next<S>>>) -> Next<S> {
    let rows: Vec<Vec<_>> = rows.into_iter().map(|row| row.into_iter().collect()).collect();
    Next::of(|| {
        let width = width(rows.iter().map(Vec::len))?;
        let numbers = |count: usize| (1..=count).map(Value::from).collect();
        let shape = Shape::Together { rows: numbers(rows.len()), columns: numbers(width) };
        Next::step(shape, rows.into_iter().flatten().collect())
    })
}

impl<S> Next<S> {
    /// The error, if a word was misused. Calling this reports it where it was made, and not while unfolding.
    ///
    /// # Errors
    /// If weights are negative or have the wrong sum, there is no move, rows differ in length, or a limit is passed.
    pub fn checked(self) -> Result<Self> {
        match self.0 {
            Link::Misused(error) => Err(*error),
            _ => Ok(self),
        }
    }

    pub(super) fn of(make: impl FnOnce() -> Result<Self>) -> Self {
        make().unwrap_or_else(|error| Self(Link::Misused(Box::new(error))))
    }

    /// Notes the parameter of a step that has just been made, and so is not shared.
    #[inline]
    fn lettered(mut self, letter: Letter) -> Self {
        if !letter.is_none()
            && let Link::Step(step) = &mut self.0
            && let Some(step) = Arc::get_mut(step)
        {
            step.letter = letter;
        }
        self
    }

    pub(super) fn weighted(mut weights: Vec<Number>, mut labels: Vec<Value>, mut next: Vec<Self>) -> Result<Self> {
        at_most(next.len(), MAX_CASES, "cases in one step")?;
        check_weights(&weights)?;
        if weights.iter().any(Number::is_zero) {
            labels = labels.into_iter().zip(&weights).filter(|(_, weight)| !weight.is_zero()).map(|it| it.0).collect();
            (weights, next) = weights.into_iter().zip(next).filter(|(weight, _)| !weight.is_zero()).unzip();
        }
        Self::step(Shape::Chance { weights, labels }, next)
    }

    pub(super) fn choice(player: usize, labels: Vec<Value>, next: Vec<Self>, knows: Option<Value>) -> Result<Self> {
        require!(!next.is_empty(), invalid!("{NO_MOVE}"));
        Self::step(Shape::Choose { player, labels, knows }, next)
    }

    #[inline]
    pub(super) fn step(shape: Shape, next: Vec<Self>) -> Result<Self> {
        at_most(next.len(), MAX_CASES, "cases in one step")?;
        let (mut depth, mut size) = (1, next.len() as u32);
        for case in &next {
            match &case.0 {
                Link::State(_) => {}
                Link::Step(step) => (depth, size) = (depth.max(step.depth + 1), size.saturating_add(step.size)),
                Link::Misused(error) => return Err((**error).clone()),
            }
        }
        require!(depth as usize <= MAX_NESTING, too_deep());
        Ok(Self(Link::Step(Arc::new(Step {
            shape,
            next,
            keys: None,
            place: None,
            letter: Letter::default(),
            depth,
            size,
        }))))
    }
}

impl<S: Clone> Next<S> {
    /// Says all that the mover of this [`choose`] knows. Her moves with equal `knows` are one information set.
    ///
    /// A game that uses this must have no cycle, and unfolds to a [`Tree`](crate::Tree).
    #[must_use]
    pub fn knows(self, what: impl Into<Value>) -> Self {
        self.reshape(|shape| {
            let Some(Shape::Choose { knows, .. }) = shape else { return Err(invalid!("`knows` is for `choose`")) };
            *knows = Some(what.into());
            Ok(())
        })
    }

    /// Has information sets and their moves told apart by these keys, so that [`knows`](Self::knows) and the labels
    /// only name them. It is for rules whose values can be equal and print differently, or print alike and differ.
    #[must_use]
    pub fn compared_by(self, knows: S, moves: Vec<S>) -> Self {
        Self::of(|| match self.checked()?.0 {
            Link::Step(mut step)
                if matches!(step.shape, Shape::Choose { knows: Some(_), .. }) && moves.len() == step.next.len() =>
            {
                Arc::make_mut(&mut step).keys = Some(Box::new(Keys { knows, moves }));
                Ok(Self(Link::Step(step)))
            }
            _ => Err(invalid!("`compared_by` is for a `choose` with `knows`, and takes a key for each move")),
        })
    }

    /// Names the rows and the columns of this [`together`].
    #[must_use]
    pub fn labelled(
        self,
        rows: impl IntoIterator<Item = impl Into<Value>>,
        columns: impl IntoIterator<Item = impl Into<Value>>,
    ) -> Self {
        let given: [Vec<Value>; 2] =
            [rows.into_iter().map(Into::into).collect(), columns.into_iter().map(Into::into).collect()];
        self.reshape(|shape| {
            let Some(Shape::Together { rows, columns }) = shape else {
                return Err(invalid!("`labelled` is for `together`"));
            };
            check_label_counts([rows.len(), columns.len()], given.each_ref().map(Vec::len))?;
            for (labels, given) in [rows, columns].into_iter().zip(given) {
                spell(&given, "moves")?;
                *labels = given;
            }
            Ok(())
        })
    }

    fn reshape(self, change: impl FnOnce(Option<&mut Shape>) -> Result<()>) -> Self {
        Self::of(|| {
            let mut next = self.checked()?;
            change(if let Link::Step(step) = &mut next.0 { Some(&mut Arc::make_mut(step).shape) } else { None })?;
            Ok(next)
        })
    }
}

impl<S> Step<S> {
    /// Puts the place that made this step before an error about it.
    pub fn blame(&self, error: Error) -> Error {
        self.place.into_iter().fold(error, Error::on)
    }
}

#[cold]
pub(super) fn too_deep() -> Error {
    Error::Limit(format!("steps are nested past the limit of {MAX_NESTING}: use states for a longer game").into())
}
