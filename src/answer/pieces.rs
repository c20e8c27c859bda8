//! The answer about a game with a parameter. A proof may cut the range finer than its answer changes, so neighbours
//! that agree are joined.

use std::sync::Arc;

use super::conclusion::Conclusion;
use super::fields::{Answer, Piece};
use super::kind::Kind;
use super::policy::{Decision, decisions};
use crate::formula::{End, Formula, Interval, Optimum, reduced_at, value_at};
use crate::kernel::argument::Piecewise;
use crate::kernel::budget::Budget;
use crate::kernel::game::parametric::{Family, Parametric};
use crate::kernel::number::Number;
use crate::kernel::parameter::{Locus, Point, Span, allowing_formulas};
use crate::kernel::proof::parametric::{self, Part};
use crate::kernel::verified::{Checked, Verified};

/// The answer for every value of a parameter.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Pieces {
    /// The kind of game.
    pub kind: Kind,
    /// The parameter's name.
    pub parameter: String,
    /// In rising order. Each point of the range is in exactly one, and neighbours differ.
    pub pieces: Vec<Piece>,
    /// If it was asked for, the optimum of the value, or of the chance of a state where the pieces have that.
    pub optimum: Option<Optimum>,
    /// Repeated tables: the discounts at which the plan is subgame perfect.
    pub discounts: Option<Vec<Interval>>,
    /// The summary takes its names from the game.
    pub(crate) family: Family,
    /// The name of the state whose chance the pieces give.
    pub(crate) visited: Option<String>,
}

impl PartialEq for Pieces {
    fn eq(&self, other: &Self) -> bool {
        self.parameter == other.parameter && self.pieces == other.pieces && self.optimum == other.optimum
    }
}

/// What is proved on a span.
#[derive(Debug, Clone)]
pub(crate) struct Stretch {
    pub span: Span,
    pub answer: Answer<Number>,
    pub policy: Option<Vec<Decision<Number>>>,
}

impl Checked<Piecewise> {
    /// One for each piece of the proof.
    pub(crate) fn stretches(&self) -> Vec<Stretch> {
        let (game, has_value) = (self.game(), self.facts().values.is_some());
        // One table of the family may have a constant sum by chance, which is not worth a piece.
        let is_opposed = matches!(&game.family, Family::Table(table) if table.is_constant_sum());
        let stretch = |(piece, verified): (&parametric::Piece, &Verified)| {
            let mut answer = allowing_formulas(&game.parameter, || verified.exact_answer());
            if matches!(answer.kind, Kind::Matrix) && !is_opposed {
                answer.kind = Kind::Bimatrix;
            }
            answer.value = answer.value.filter(|_| has_value);
            let profile = match &piece.proof {
                Part::StatesAcyclic { claim, .. } | Part::StatesEquilibrium { claim, .. } => Some(&claim.profile),
                Part::StatesValue { claim, .. } => Some(&claim.profile),
                _ => None,
            };
            let graph = if let Family::States(game) = &game.family { Some(&game.graph) } else { None };
            let policy = graph.zip(profile).map(|(graph, profile)| decisions(graph, profile).collect());
            Stretch { span: piece.span.clone(), answer, policy }
        };
        self.claim().pieces.iter().zip(&self.facts().pieces).map(stretch).collect()
    }
}

impl Conclusion for Checked<Piecewise> {
    type Result<N: Clone> = Pieces;

    fn conclude<N: Clone>(&self, _: fn(&Number) -> N) -> Pieces {
        Pieces::of(self.game(), self.stretches(), self.claim().optimum.as_ref())
    }
}

impl Stretch {
    fn is_point(&self) -> bool {
        self.span.is_point(&mut Budget::for_formulas()).unwrap_or(false)
    }

    /// Takes in the next, if the formulas of one of them give the answer on both.
    fn absorbs(&mut self, next: &Self) -> bool {
        let agrees = || self.answer == next.answer && self.policy == next.policy;
        let is_joined = match self.is_point() || next.is_point() {
            true => Locus::at(next.span.from.clone()).run("", || Ok(agrees())).unwrap_or(false),
            false => allowing_formulas("", agrees),
        };
        if is_joined {
            if self.is_point() {
                (self.answer, self.policy) = (next.answer.clone(), next.policy.clone());
            }
            (self.span.to, self.span.closed[1]) = (next.span.to.clone(), next.span.closed[1]);
        }
        is_joined
    }
}

impl Pieces {
    /// The stretches cover the game's range.
    pub(crate) fn of(game: &Parametric, stretches: Vec<Stretch>, optimum: Option<&parametric::Optimum>) -> Self {
        let mut joined: Vec<Stretch> = Vec::new();
        for mut next in stretches {
            while joined.last_mut().is_some_and(|last| last.absorbs(&next)) {
                next = joined.pop().expect("it has just taken in the next");
            }
            joined.push(next);
        }
        let (name, mut from) = (Arc::from(game.parameter.as_str()), End::of(&game.range.from, &game.parameter));
        let piece = |stretch: Stretch| {
            let is_point = stretch.is_point();
            let to = if is_point { from.clone() } else { End::of(&stretch.span.to, &name) };
            let point = to.point().filter(|_| is_point).cloned();
            let formula = |number: &Number| Formula::new(&name, simplest_at(number, point.as_ref()));
            Piece {
                answer: stretch.answer.map(|number| formula(&number)),
                policy: stretch.policy.map(|all| all.into_iter().map(|decision| decision.map(formula)).collect()),
                interval: Interval { from: std::mem::replace(&mut from, to.clone()), to, closed: stretch.span.closed },
            }
        };
        let pieces: Vec<Piece> = joined.into_iter().map(piece).collect();
        let holding = pieces.iter().filter(|piece| piece.answer.holds == Some(true));
        Self {
            kind: pieces[0].answer.kind,
            parameter: game.parameter.clone(),
            optimum: optimum.map(|claim| Optimum::of(claim, &name)),
            discounts: matches!(game.family, Family::Repeated(_))
                .then(|| holding.map(|it| it.interval.clone()).collect()),
            pieces,
            family: game.family.clone(),
            visited: None,
        }
    }
}

/// The simplest form of a number that is needed only at one point.
pub fn simplest_at(number: &Number, point: Option<&Point>) -> Number {
    let simpler = match (point, number.as_formula()) {
        (Some(Point::Rational(rational)), _) => value_at(number, rational),
        (Some(point @ Point::Root(root)), Some(formula)) => {
            let (locus, reduced) = (Locus::at(point.clone()), reduced_at(formula, root));
            let same = || Ok([Number::ZERO, Number::ONE, reduced].into_iter().find(|simpler| simpler == number));
            locus.run("", same).ok().flatten()
        }
        _ => None,
    };
    simpler.unwrap_or_else(|| number.clone())
}

impl<N> From<Pieces> for Answer<N> {
    fn from(Pieces { kind, parameter, pieces, optimum, discounts, .. }: Pieces) -> Self {
        let (concept, labels) = (pieces[0].answer.concept, pieces[0].answer.labels.clone());
        Self {
            parameter: Some(parameter),
            pieces: Some(pieces),
            optimum,
            discounts,
            concept,
            labels,
            ..Self::about(kind)
        }
    }
}
