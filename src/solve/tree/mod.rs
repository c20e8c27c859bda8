//! Game trees: the choice of a method. Constant-sum games of two players go to [`sequence_form`].

mod induction;
mod lemke;
mod off_path;

use super::sequence_form;
use crate::answer::{Answer, Kind};
use crate::float::to_f64;
use crate::kernel::argument::TreeEquilibrium;
use crate::kernel::budget::Budget;
use crate::kernel::check::tree::{Reply, position_of_largest};
use crate::kernel::error::{Error, Result};
use crate::kernel::game::tree::{Sequences, Tree};
use crate::kernel::number::Number;
use crate::kernel::proof::tree::Claim;
use crate::kernel::proof::{Document, NoEvidence, Proof};
use crate::numeric::sparse::Doubles;
use crate::search::Watch;
use induction::induct;

enum Method {
    BackwardInduction,
    BestReply(Sequences),
    LinearProgram(Sequences),
    Lemke(Sequences),
}

impl Method {
    fn of(tree: &Tree) -> Result<Self> {
        let Some(hidden) = tree.hidden_set() else { return Ok(Self::BackwardInduction) };
        let sequences = Sequences::of(tree)?;
        match tree.players.len() {
            1 => Ok(Self::BestReply(sequences)),
            2 if tree.constant_sum(&mut budget_for(tree))?.is_some() => Ok(Self::LinearProgram(sequences)),
            2 => Ok(Self::Lemke(sequences)),
            players => Err(Error::Unsupported(format!(
                "a tree of {players} players is solved only with perfect information, but {} has several nodes \
                 (`audit` tests claims about such a tree)",
                tree.describe(hidden)
            ))),
        }
    }
}

pub fn prove(tree: Tree, watch: &Watch) -> Result<Proof> {
    let claim = match Method::of(&tree)? {
        Method::BackwardInduction => {
            let (payoffs, strategies) = induct(&tree, &mut budget_for(&tree))?;
            Claim { payoffs, strategies, subgame_perfect: true }
        }
        Method::BestReply(sequences) => best_alone(&tree, &sequences)?,
        Method::LinearProgram(sequences) => mended(&tree, &sequences, sequence_form::exact(&tree, &sequences, watch)?)?,
        Method::Lemke(sequences) => mended(&tree, &sequences, lemke::exact(&tree, &sequences, watch)?)?,
    };
    Ok(Document::<TreeEquilibrium>::new(tree, claim, NoEvidence {}).into())
}

pub fn fast(tree: &Tree) -> Result<Answer<f64>> {
    let answer = |(payoffs, strategies): (Vec<f64>, _)| Answer {
        payoffs: Some(payoffs),
        strategies: Some(strategies),
        ..Answer::about(Kind::Tree)
    };
    let mut answer = match Method::of(tree)? {
        Method::BackwardInduction => {
            let (payoffs, strategies) = induct(tree, &mut Doubles)?;
            let value = tree.constant_sum(&mut budget_for(tree))?.map(|_| payoffs[0]);
            Answer { value, ..answer((payoffs, strategies)) }
        }
        // One exact pass, which doubles would hardly speed up.
        Method::BestReply(sequences) => {
            let Claim { payoffs, strategies, .. } = best_alone(tree, &sequences)?;
            let rounded = |numbers: &Vec<Number>| numbers.iter().map(to_f64).collect();
            answer((rounded(&payoffs), strategies.iter().map(rounded).collect()))
        }
        Method::LinearProgram(sequences) => sequence_form::fast(tree, &sequences)?,
        Method::Lemke(sequences) => answer(lemke::fast(tree, &sequences)?),
    };
    answer.labels = Some(tree.labels());
    answer.chance_rounded = tree.chance_rounded.then_some(true);
    Ok(answer)
}

/// The checker has to do the same arithmetic, so what is past its limits is refused at once.
fn budget_for(tree: &Tree) -> Budget {
    let mut budget = Budget::default();
    budget.allow_for(tree.outcomes.iter().flatten());
    budget.allow_words(tree.nodes.len() as u64);
    budget
}

fn mended(tree: &Tree, sequences: &Sequences, mut claim: Claim) -> Result<Claim> {
    off_path::mend(tree, sequences, &mut claim.strategies, &mut budget_for(tree))?;
    Ok(claim)
}

/// The optimum of a lone player: her best reply to chance.
fn best_alone(tree: &Tree, sequences: &Sequences) -> Result<Claim> {
    let (mut strategies, mut budget) = (vec![vec![Number::ZERO; sequences.length(0)]], budget_for(tree));
    let Reply { best, worth, .. } = Reply::to(tree, sequences, &strategies, 0, &mut budget)?;
    for entries in tree.sets_of(0).map(|(set, _)| sequences.entries(set)) {
        strategies[0][entries.start + position_of_largest(&worth[entries], &mut budget)?] = Number::ONE;
    }
    Ok(Claim { payoffs: vec![best], strategies, subgame_perfect: false })
}
