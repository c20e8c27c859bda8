//! Proves a game by rules as cheaply as its answer allows, and more sharply when `write` needs it.

use super::form::Form;
use super::residues::{residue_at, solve_modulo};
use super::{enclosed, sums};
use crate::kernel::error::{Error, Result, invalid, require};
use crate::kernel::game::Game;
use crate::kernel::game::states::range::BLOCK_LABEL;
use crate::kernel::game::states::{Horizon, NodeForm, NodeId, States};
use crate::kernel::number::Number;
use crate::kernel::proof::states::{Extended, Side, Values};
use crate::kernel::verified::{AnyChecked, Verified};
use crate::request::search::Search;
use crate::rules::solved::{Proved, Prover, Start, SumMove, Worth};

pub struct Proving<'a> {
    pub form: Form,
    /// With these, an interval that settles so many will do.
    pub places: Option<usize>,
    pub search: &'a Search,
}

#[derive(Debug)]
pub struct Proof {
    pub verified: Verified,
    form: Form,
    /// How often it has been sharpened.
    tries: usize,
}

impl Proving<'_> {
    pub fn verify(&self, game: Game) -> Result<Verified> {
        match (self.places, self.form) {
            (Some(places), _) => enclosed::solve_to(game, places, self.search),
            (_, Form::Residue(modulus)) => solve_modulo(game, modulus, self.search).map_err(enclosed::advise_decimals),
            _ => enclosed::solve_exactly(game, self.search).map_err(enclosed::advise_decimals),
        }
    }
}

impl Prover for Proving<'_> {
    type Proof = Proof;

    fn prove(&self, game: Game) -> Result<Proof> {
        self.verify(game).map(|verified| Proof { verified, form: self.form, tries: 0 })
    }

    fn sharpen(&self, proof: &Proof) -> Result<Option<Proof>> {
        if proof.is_exact() || proof.tries > 1 {
            return Ok(None);
        }
        let game = proof.verified.game();
        let places = self.places.filter(|_| proof.tries == 0);
        Ok(Some(match places.and_then(|places| enclosed::sharply(&game, places, self.search).ok()) {
            Some(verified) => Proof { verified, form: self.form, tries: 1 },
            None => Proof { verified: enclosed::solve_exactly(game, self.search)?, form: self.form, tries: 2 },
        }))
    }

    fn can_write(&self, worth: &Worth) -> bool {
        let Worth::Between([low, high]) = worth else { return true };
        self.places.is_some_and(|places| enclosed::settles(low, high, places))
    }
}

fn of_extended(value: Extended) -> Worth {
    value.finite().cloned().map_or(Worth::Infinite(value.sign().is_lt()), Worth::Exactly)
}

impl Proof {
    fn is_exact(&self) -> bool {
        match self.verified.checked() {
            AnyChecked::StatesValue(checked) => checked.evidence().upper.is_none(),
            AnyChecked::StatesAverage(checked) => checked.evidence().upper.is_none(),
            checked => !matches!(checked, AnyChecked::StatesResidue(_)),
        }
    }

    /// The game, and the lower and upper bounds on what this player expects. In a game with a value, those are the
    /// first player's.
    fn values(&self, player: usize) -> Option<(&States, [&Values; 2])> {
        match self.verified.checked() {
            AnyChecked::StatesValue(checked) => {
                Some((checked.game(), Side::BOTH.map(|side| checked.evidence().bounds(side))))
            }
            AnyChecked::StatesAverage(checked) => {
                Some((checked.game(), Side::BOTH.map(|side| &checked.evidence().bounds(side).gains)))
            }
            AnyChecked::StatesAcyclic(checked) => Some((checked.game(), [checked.evidence().values.get(player)?; 2])),
            AnyChecked::StatesEquilibrium(checked) => {
                Some((checked.game(), [checked.evidence().values.get(player)?; 2]))
            }
            _ => None,
        }
    }

    fn worth_to(&self, player: usize, node: NodeId) -> Result<Worth> {
        let unknown = || Error::Unsupported("the proof does not settle this value".into());
        let (_, [lower, upper]) = self.values(player).ok_or_else(unknown)?;
        let low = lower.of(node);
        match (low, (!std::ptr::eq(lower, upper)).then(|| upper.of(node))) {
            (low, high) if high.as_ref().is_none_or(|high| *high == low) => Ok(of_extended(low)),
            (Extended::Finite(low), Some(Extended::Finite(high))) => Ok(Worth::Between([low, high])),
            _ => Err(unknown()),
        }
    }
}

impl Proved for Proof {
    fn has_value(&self) -> bool {
        match self.verified.checked() {
            AnyChecked::StatesValue(_) | AnyChecked::StatesAverage(_) | AnyChecked::StatesResidue(_) => true,
            AnyChecked::StatesAcyclic(checked) => checked.facts().has_value,
            _ => self.verified.sum().is_some() || self.verified.exact_answer().value.is_some(),
        }
    }

    fn worth(&self, start: &Start) -> Result<Worth> {
        let &Start::Node(node) = start else { return Ok(Worth::Exactly(self.grundy(start)?.min(1).into())) };
        match self.verified.checked() {
            AnyChecked::StatesResidue(checked) => {
                Ok(match residue_at(&self.verified, node, checked.claim().modulus)? {
                    Extended::Finite(residue) => Worth::Residue(residue),
                    infinite => of_extended(infinite),
                })
            }
            _ if self.values(0).is_some() => self.worth_to(0, node),
            _ => {
                Ok(self.payoffs(start)?.unwrap_or_default().into_iter().next().unwrap_or(Worth::Exactly(Number::ZERO)))
            }
        }
    }

    fn payoffs(&self, start: &Start) -> Result<Option<Vec<Worth>>> {
        let &Start::Node(node) = start else { return Ok(None) };
        let (game, sum) = match self.verified.checked() {
            AnyChecked::StatesValue(checked) => (checked.game(), checked.facts().constant.as_ref().map(|it| &it.sum)),
            AnyChecked::StatesAverage(checked) => (checked.game(), checked.facts().sum.as_ref()),
            AnyChecked::StatesResidue(checked) if checked.game().header.players.len() == 1 => (checked.game(), None),
            AnyChecked::StatesResidue(_) => return Err(invalid!("a residue is proved only of the value")),
            _ => {
                let Some((game, _)) = self.values(0) else {
                    let is_known = node == 0 || !matches!(self.verified.game(), Game::States(_));
                    require!(is_known, Error::Unsupported("the proof settles only the value of the start".into()));
                    let answer = self.verified.exact_answer();
                    require!(answer.exact != Some(false), irrational());
                    return Ok(answer.payoffs.map(|payoffs| payoffs.into_iter().map(Worth::Exactly).collect()));
                };
                return (0..game.header.players.len())
                    .map(|player| self.worth_to(player, node))
                    .collect::<Result<_>>()
                    .map(Some);
            }
        };
        let first = self.worth(start)?;
        let second = match (&first, sum.filter(|_| game.header.players.len() == 2)) {
            (Worth::Infinite(_), _) => return Ok(None),
            (Worth::Exactly(value), Some(sum)) => Some(Worth::Exactly(sum - value)),
            (Worth::Between([low, high]), Some(sum)) => Some(Worth::Between([sum - high, sum - low])),
            _ => None,
        };
        Ok(Some([first].into_iter().chain(second).collect()))
    }

    fn keeps_text_of(&self, number: &Number) -> bool {
        let is_whole = number.is_whole();
        match self.form {
            Form::Fraction => true,
            Form::Decimal(_) => is_whole,
            Form::Residue(modulus) => is_whole && *number < modulus.into(),
        }
    }

    fn grundy(&self, start: &Start) -> Result<u64> {
        sums::grundy(&self.verified, start)
    }

    fn winning_moves(&self, start: &Start) -> Result<(Vec<(usize, SumMove)>, bool)> {
        sums::winning_moves(&self.verified, start)
    }

    fn best_moves(&self, mut node: NodeId) -> Result<Vec<usize>> {
        let undecided = || Error::Unsupported("the proof does not settle which moves are best".into());
        let (game, _) = self.values(0).ok_or_else(undecided)?;
        let cause = "`best_moves` is not for a long-run average, to which no single move in a cycle matters";
        require!(game.header.horizon != Horizon::Average, Error::Unsupported(cause.into()));
        let graph = &game.graph;
        let mut steps = 0..graph.len();
        let mover = loop {
            match (graph.form(node), graph.next(node)) {
                (NodeForm::Choose { player, .. }, _) => break *player as usize,
                (_, &[only]) if steps.next().is_some() && !matches!(graph.form(node), NodeForm::Together { .. }) => {
                    node = only
                }
                (NodeForm::Chance(all), _) if all.len() > 1 => {
                    return Err(invalid!("in this state chance moves before any player"));
                }
                (NodeForm::Together { .. }, _) => return Err(invalid!("in this state both players move at once")),
                _ => return Ok(Vec::new()),
            }
        };
        let is_own = !matches!(self.verified.checked(), AnyChecked::StatesValue(_));
        let (_, bounds) = self.values(if is_own { mover } else { 0 }).ok_or_else(undecided)?;
        let wants_most = (is_own || mover == 0) != game.header.minimize;
        // A move is out if the most that it may give the mover is less than she is sure of.
        let [sure, hoped] = if wants_most { bounds } else { [bounds[1], bounds[0]] };
        let (assured, moves) = (sure.of(node), moves_of(game, node));
        let may_be_best = |&at: &usize| {
            let order = hoped.of(moves[at]).cmp(&assured);
            if wants_most { order.is_ge() } else { order.is_le() }
        };
        let best: Vec<usize> = (0..moves.len()).filter(may_be_best).collect();
        require!(self.is_exact() || best.iter().all(|&at| moves[at] == moves[best[0]]), undecided());
        Ok(best)
    }
}

pub fn irrational() -> Error {
    Error::Unsupported("the payoffs are irrational, so they cannot be a contest's answer".into())
}

/// Where each move of a choice leads, with the blocks of a range opened.
fn moves_of(game: &States, node: NodeId) -> Vec<NodeId> {
    let (graph, mut moves, mut pending) = (&game.graph, Vec::new(), vec![(node, true)]);
    while let Some((node, is_block)) = pending.pop() {
        match graph.form(node) {
            NodeForm::Choose { labels, .. } if is_block => {
                pending.extend(
                    graph
                        .next(node)
                        .iter()
                        .zip(labels)
                        .rev()
                        .map(|(&to, &label)| (to, graph.label(label) == BLOCK_LABEL)),
                );
            }
            _ => moves.push(node),
        }
    }
    moves
}
