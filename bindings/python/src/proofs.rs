//! Proofs that the checker has accepted, and all that can be told of one.

use std::collections::hash_map::{Entry, HashMap};
use std::sync::Arc;

use equiproof::answer::{Pieces, StateValue, Visit};
use equiproof::{Aim, BigRational, Output, Proof, Result, Search, Style};
use num_traits::{One, Zero};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyList, PyString, PyTuple, PyType};

use crate::errors::Fallible;
use crate::games::Game;
use crate::keywords::Keywords;
use crate::numbers::{Given, to_fraction};
use crate::worker::work;

pub const OUTPUTS: [(&str, Output); 6] = [
    ("text", Output::Text),
    ("markdown", Output::Markdown),
    ("latex", Output::Latex),
    ("html", Output::Html),
    ("svg", Output::Svg),
    ("smtlib", Output::Smtlib),
];

/// What is proved about the state that was asked for.
#[derive(Clone)]
enum Chance {
    Plain(Visit),
    InPieces(Arc<Pieces>),
}

#[pyclass(frozen, module = "equiproof._native")]
pub struct Verified {
    verified: Arc<equiproof::Verified>,
    chance: Option<Chance>,
    /// The answer as JSON.
    #[pyo3(get)]
    answer: String,
}

impl Verified {
    /// `aim` is for the chance of the state, in a game with a parameter.
    pub fn new(
        verified: equiproof::Verified,
        style: Style,
        state: Option<&str>,
        aim: Option<Aim>,
        search: &Search,
    ) -> Result<Self> {
        let (answer, chance) = match state {
            None => (verified.to_json(&style, false)?, None),
            Some(state) if matches!(verified.game(), equiproof::Game::Parametric(_)) => {
                let pieces = verified.pieces_with_chance_of(state, aim, search)?;
                (pieces.to_json(&style)?, Some(Chance::InPieces(pieces.into())))
            }
            Some(state) => {
                let visit = verified.chance_of(state, search)?;
                (verified.to_json_with(Some(&visit), &style, false)?, Some(Chance::Plain(visit)))
            }
        };
        Ok(Self { verified: Arc::new(verified), chance, answer })
    }

    fn tell<T: Send + 'static>(
        &self,
        py: Python<'_>,
        job: impl FnOnce(&equiproof::Verified) -> Result<T> + Send + 'static,
    ) -> Fallible<T> {
        let verified = Arc::clone(&self.verified);
        work(py, move |_| job(&verified))
    }
}

#[pymethods]
impl Verified {
    fn proof(&self, py: Python<'_>) -> Fallible<String> {
        self.tell(py, |verified| verified.proof().to_json())
    }

    fn game(&self, py: Python<'_>) -> Fallible<Game> {
        self.tell(py, |verified| Ok(verified.game().into()))
    }

    fn summary(&self, py: Python<'_>, keywords: Keywords<'_>) -> Fallible<String> {
        let (style, chance) = (keywords.style()?, self.chance.clone());
        self.tell(py, move |verified| {
            Ok(match chance {
                None => verified.summary(&style),
                Some(Chance::Plain(visit)) => format!("{}\n{}", verified.summary(&style), visit.summary(&style)),
                Some(Chance::InPieces(pieces)) => pieces.summary(&style),
            })
        })
    }

    fn at(&self, py: Python<'_>, point: &Bound<'_, PyAny>, keywords: Keywords<'_>) -> Fallible<Self> {
        let (point, verified) = (Given::required(point)?.unrounded()?, Arc::clone(&self.verified));
        let (style, state) = (keywords.style()?, keywords.text("chance_of")?);
        work(py, move |stop| {
            Self::new(verified.at(&point)?, style, state.as_deref(), None, &Search::default().stop_on(stop))
        })
    }

    fn explain(&self, py: Python<'_>, keywords: Keywords<'_>) -> Fallible<String> {
        let (output, style) = (keywords.choice("format", &OUTPUTS)?.unwrap_or(Output::Text), keywords.style()?);
        self.tell(py, move |verified| verified.explain(output, &style))
    }

    /// Instances of `kind`, a frozen dataclass. Its constructor would take longer than all the rest.
    fn policy<'py>(&self, kind: &Bound<'py, PyType>) -> Fallible<Bound<'py, PyList>> {
        let py = kind.py();
        let (new, arguments, decisions) = (kind.getattr("__new__")?, PyTuple::new(py, [kind])?, PyList::empty(py));
        let pair = |label: &str, chance| PyTuple::new(py, [PyString::new(py, label).into_any(), chance]);
        let (never, always) = (to_fraction(py, BigRational::zero())?, to_fraction(py, BigRational::one())?);
        // Most moves are played never or always, so a label's two pairs are shared.
        let mut pure = HashMap::new();
        let mut convert = |(label, chance): (String, BigRational)| {
            if !chance.is_integer() {
                return pair(&label, to_fraction(py, chance)?);
            }
            let pairs = match pure.entry(label) {
                Entry::Occupied(known) => known.into_mut(),
                Entry::Vacant(new) => {
                    let pairs = [pair(new.key(), never.clone())?, pair(new.key(), always.clone())?];
                    new.insert(pairs)
                }
            };
            Ok(pairs[usize::from(!chance.is_zero())].clone())
        };
        for decision in self.verified.policy()? {
            py.check_signals()?;
            let moves = decision.moves.into_iter().map(&mut convert).collect::<PyResult<Vec<_>>>()?;
            let made = new.call1(&arguments)?;
            let fields = made.getattr(intern!(py, "__dict__"))?;
            fields.set_item(intern!(py, "state"), decision.state)?;
            fields.set_item(intern!(py, "after"), decision.after)?;
            fields.set_item(intern!(py, "player"), decision.player)?;
            fields.set_item(intern!(py, "moves"), moves)?;
            decisions.append(made)?;
        }
        Ok(decisions)
    }

    /// Each state's name and value: a number, a tuple of two bounds, or a list of payoffs. `fraction` takes a numerator
    /// and a denominator in lowest terms.
    fn values<'py>(&self, fraction: &Bound<'py, PyAny>) -> Fallible<Vec<(String, Bound<'py, PyAny>)>> {
        let py = fraction.py();
        let exact = |number: BigRational| fraction.call1(number.into_raw());
        let infinite = |sign: f64| Ok(PyFloat::new(py, sign * f64::INFINITY).into_any());
        let convert = |value| match value {
            StateValue::Exact(number) => exact(number),
            StateValue::Infinite(infinity) => infinite(if infinity.is_positive { 1.0 } else { -1.0 }),
            StateValue::Between([low, high]) => {
                let ends = [low.map_or_else(|| infinite(-1.0), exact)?, high.map_or_else(|| infinite(1.0), exact)?];
                Ok(PyTuple::new(py, ends)?.into_any())
            }
            StateValue::Payoffs(all) => {
                Ok(PyList::new(py, all.into_iter().map(exact).collect::<PyResult<Vec<_>>>()?)?.into_any())
            }
        };
        let values = self.tell(py, |verified| Ok(Vec::from_iter(verified.values()?)))?;
        values.into_iter().map(|(name, value)| Ok((name, convert(value)?))).collect()
    }

    /// Each decision's state, and the move that is played there.
    fn moves(&self, py: Python<'_>) -> Fallible<Vec<(String, String)>> {
        self.tell(py, |verified| Ok(verified.policy()?.map(|it| (it.state.clone(), it.played())).collect()))
    }

    /// The changes from this proof to `new`, as JSON and in words.
    fn diff(&self, py: Python<'_>, new: &Self, keywords: Keywords<'_>) -> Fallible<(String, String)> {
        let (new, style) = (Arc::clone(&new.verified), keywords.style()?);
        self.tell(py, move |old| {
            equiproof::diff(old, &new, &style).and_then(|diff| Ok((diff.to_json()?, diff.summary())))
        })
    }
}

#[pyfunction]
pub fn check(py: Python<'_>, proof: String, game: Option<&Game>, keywords: Keywords<'_>) -> Fallible<Verified> {
    let (reading, style) = (game.map(|game| Arc::clone(&game.0)), keywords.style()?);
    let (state, aim) = (keywords.text("chance_of")?, keywords.request()?.optimum);
    work(py, move |stop| {
        let proof = Proof::from_json(&proof)?;
        let verified = match reading {
            Some(reading) => proof.check_about(reading.game()),
            None => equiproof::check(&proof),
        }?;
        Verified::new(verified, style, state.as_deref(), aim, &Search::default().stop_on(stop))
    })
}
