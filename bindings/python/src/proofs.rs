//! Proofs that the checker has accepted, and all that can be told of one.

use std::sync::Arc;

use equiproof::{Output, Proof, Result, Style};
use pyo3::prelude::*;

use crate::errors::Fallible;
use crate::games::Game;
use crate::keywords::Keywords;
use crate::numbers::to_fraction;
use crate::worker::work;

const OUTPUTS: [(&str, Output); 6] = [
    ("text", Output::Text),
    ("markdown", Output::Markdown),
    ("latex", Output::Latex),
    ("html", Output::Html),
    ("svg", Output::Svg),
    ("smtlib", Output::Smtlib),
];

/// The state, what has happened since, the player, and each move with its probability.
type Decision<'py> = (String, String, usize, Vec<(String, Bound<'py, PyAny>)>);

#[pyclass(frozen, module = "equiproof._native")]
pub struct Verified {
    verified: Arc<equiproof::Verified>,
    /// The answer as JSON.
    #[pyo3(get)]
    answer: String,
}

impl Verified {
    pub fn new(verified: equiproof::Verified, style: Style) -> Result<Self> {
        Ok(Self { answer: verified.to_json(&style, false)?, verified: Arc::new(verified) })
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
        let style = keywords.style()?;
        self.tell(py, move |verified| Ok(verified.summary(&style)))
    }

    fn explain(&self, py: Python<'_>, keywords: Keywords<'_>) -> Fallible<String> {
        let (output, style) = (keywords.choice("format", &OUTPUTS)?.unwrap_or(Output::Text), keywords.style()?);
        self.tell(py, move |verified| verified.explain(output, &style))
    }

    fn policy<'py>(&self, py: Python<'py>) -> Fallible<Vec<Decision<'py>>> {
        let convert = |decision: equiproof::Decision| {
            let moves = decision.moves.into_iter().map(|(label, chance)| Ok((label, to_fraction(py, chance)?)));
            Ok((decision.state, decision.after, decision.player, moves.collect::<PyResult<_>>()?))
        };
        self.tell(py, |verified| verified.policy().map(Vec::from_iter))?.into_iter().map(convert).collect()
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
    work(py, move |_| {
        let verified = equiproof::check(&Proof::from_json(&proof)?)?;
        reading.map(|reading| verified.confirm_game(reading.game())).transpose()?;
        Verified::new(verified, style)
    })
}
