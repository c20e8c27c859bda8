//! The proved move at every decision of a game on states or a tree.

use std::path::Path;

use num_rational::BigRational;

use super::write::write_atomically;
use crate::kernel::error::{Error, Result};
use crate::kernel::game::Game;
use crate::kernel::game::states::{Graph, NodeForm, NodeId};
use crate::kernel::game::tree::Tree;
use crate::kernel::number::Number;
use crate::kernel::proof::states::Profile;
use crate::kernel::verified::{AnyChecked, Verified};
use crate::report::printable;
use crate::report::states::fan::{Fan, Fans};
use crate::report::states::way::way_on;
use crate::report::tree::named::NamedTree;

/// What one player does at one point of a game.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Decision {
    /// The state's name, or a tree's information set. It is `start` before the first state.
    pub state: String,
    /// What has happened since that state: moves by their labels, and chance as `case 3`, counted from 1.
    pub after: String,
    /// Who moves, counted from 0.
    pub player: usize,
    /// Every move that is open to her, with the probability that she plays it. Of a long `choose_between`, the moves
    /// that she does not play are given as runs, such as `1..6`.
    pub moves: Vec<(String, BigRational)>,
}

impl Decision {
    /// The move's label; for a mix, each move that is played with its probability, as in `left 1/3, right 2/3`.
    pub fn played(&self) -> String {
        let played: Vec<_> = self.moves.iter().filter(|(_, chance)| *chance.numer() != 0.into()).collect();
        match played[..] {
            [(label, _)] => label.clone(),
            _ => played.iter().map(|(label, chance)| format!("{label} {chance}")).collect::<Vec<_>>().join(", "),
        }
    }
}

impl Verified {
    /// The proved move at every decision, in the order in which the states were met.
    ///
    /// Under an interval the moves secure its ends from the start, so there each player's earn within its width of her
    /// best. A proof that gives separate lower and upper bounds says no more of the moves in other states.
    ///
    /// # Errors
    /// Unless this is one solution of a game on states or of a tree.
    pub fn policy(&self) -> Result<Box<dyn Iterator<Item = Decision> + '_>> {
        let (graph, profile) = match self.checked() {
            AnyChecked::StatesAcyclic(checked) => (&checked.game().graph, &checked.claim().profile),
            AnyChecked::StatesValue(checked) => (&checked.game().graph, &checked.claim().profile),
            AnyChecked::StatesEquilibrium(checked) => (&checked.game().graph, &checked.claim().profile),
            AnyChecked::StatesResidue(checked) => (&checked.game().graph, &checked.facts().profile),
            _ => {
                return match (self.game(), self.answer().strategies) {
                    (Game::Tree(tree), Some(strategies)) if fits(&tree, &strategies) => {
                        Ok(Box::new(in_tree(&tree, strategies).into_iter()))
                    }
                    _ => Err(no_policy()),
                };
            }
        };
        let (fans, mut seen) = (Fans::new(graph), vec![false; graph.len()]);
        let states = graph.nodes().filter(|&node| node == 0 || !graph.name(node).is_empty());
        Ok(Box::new(states.flat_map(move |state| in_state(graph, &fans, profile, state, &mut seen))))
    }

    /// The [`policy`](Self::policy) as a table with a heading, whose columns this byte separates.
    ///
    /// # Errors
    /// As for [`Verified::policy`].
    pub fn policy_table(&self, separator: u8) -> Result<String> {
        let names = match self.game() {
            Game::States(game) => game.header.players,
            Game::Tree(tree) => tree.players,
            _ => Vec::new(),
        };
        // A tab in a name is spelled out, so tabs need no quotes.
        let quotes = if separator == b'\t' { csv::QuoteStyle::Never } else { csv::QuoteStyle::Necessary };
        let mut table = csv::WriterBuilder::new().delimiter(separator).quote_style(quotes).from_writer(Vec::new());
        let failed = |cause: &dyn std::fmt::Display| Error::Io(format!("cannot write the policy: {cause}").into());
        table.write_record(["state", "after", "player", "move", "among"]).map_err(|cause| failed(&cause))?;
        for decision in self.policy()? {
            let name = names.get(decision.player).filter(|name| !name.is_empty());
            let player = name.map_or_else(|| format!("Player {}", decision.player + 1), Clone::clone);
            let among = decision.moves.iter().map(|(label, _)| label.as_str()).collect::<Vec<_>>().join(", ");
            let cells = [&decision.state, &decision.after, &player, &decision.played(), &among];
            table.write_record(cells.map(|cell| printable(cell).into_owned())).map_err(|cause| failed(&cause))?;
        }
        String::from_utf8(table.into_inner().map_err(|cause| failed(&cause))?).map_err(|cause| failed(&cause))
    }

    /// Stores the [table](Self::policy_table), with commas in a .csv file and with tabs in any other.
    ///
    /// # Errors
    /// As for [`Verified::policy`], and if the file cannot be written. A file of that name then stays as it was.
    pub fn save_policy(&self, path: impl AsRef<Path>) -> Result<()> {
        let is_csv = path.as_ref().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"));
        write_atomically(path.as_ref(), self.policy_table(if is_csv { b',' } else { b'\t' })?.as_bytes())
    }
}

fn no_policy() -> Error {
    Error::Unsupported("only one solution of a game on states, or of a tree, has a policy".into())
}

/// The decisions between this state and the next ones. One that several ways lead to is listed once.
fn in_state(graph: &Graph, fans: &Fans<'_>, profile: &Profile, state: NodeId, seen: &mut [bool]) -> Vec<Decision> {
    let name = Some(graph.name(state)).filter(|name| !name.is_empty()).unwrap_or("start");
    let (mut decisions, mut pending) = (Vec::new(), vec![(state, String::new())]);
    seen[state as usize] = true;
    while let Some((node, after)) = pending.pop() {
        let fan = fans.of(node);
        // A range leads straight to states.
        if fan.is_range() {
            if let NodeForm::Choose { player, .. } = graph.form(node) {
                decisions.push(Decision {
                    state: name.into(),
                    after,
                    player: *player as usize,
                    moves: runs(&fan, profile),
                });
            }
            continue;
        }
        let chosen = profile.moves[node as usize] as usize;
        let mut decide = |player: usize, labels: &[u32], chance: &dyn Fn(usize) -> Number| {
            let moves = labels.iter().enumerate().map(|(at, &it)| (graph.label(it).into(), chance(at).to_rational()));
            decisions.push(Decision { state: name.into(), after: after.clone(), player, moves: moves.collect() });
        };
        match graph.form(node) {
            NodeForm::Choose { player, labels } => {
                decide(*player as usize, labels, &|at| u32::from(at == chosen).into())
            }
            NodeForm::Together { rows, columns } => {
                for (player, labels) in [rows, columns].into_iter().enumerate() {
                    decide(player, labels, &|at| profile.mixes[chosen][player][at].clone());
                }
            }
            _ => {}
        }
        let first = pending.len();
        for (edge, &next) in graph.next(node).iter().enumerate() {
            let is_inner = graph.name(next).is_empty() && !graph.next(next).is_empty();
            if is_inner && !std::mem::replace(&mut seen[next as usize], true) {
                pending.push((next, way_on(graph, node, edge, &after)));
            }
        }
        pending[first..].reverse();
    }
    decisions
}

/// The moves of a range: those before the one that is played, that one, and those after it.
fn runs(fan: &Fan<'_>, profile: &Profile) -> Vec<(String, BigRational)> {
    let (chosen, label) = (fan.chosen(profile), |at| fan.label(at).unwrap_or_default());
    let runs = [0..chosen, chosen..chosen + 1, chosen + 1..fan.len].into_iter().filter(|run| !run.is_empty());
    runs.map(|run| {
        let text = if run.len() == 1 {
            label(run.start).into()
        } else {
            format!("{}..{}", label(run.start), label(run.end - 1))
        };
        (text, Number::from(u32::from(run.start == chosen)).to_rational())
    })
    .collect()
}

/// Whether the strategies are by information set, and not over plans.
fn fits(tree: &Tree, strategies: &[Vec<BigRational>]) -> bool {
    let actions = |player| tree.sets_of(player).map(|(_, set)| set.actions.len()).sum::<usize>();
    strategies.iter().enumerate().all(|(player, own)| own.len() == actions(player))
}

fn in_tree(tree: &Tree, strategies: Vec<Vec<BigRational>>) -> Vec<Decision> {
    let (mut decisions, view) = (Vec::new(), NamedTree::of(tree));
    // A set that has only a number is told by the way to it.
    let after = |set| match view.label(set) {
        Some(_) => String::new(),
        None => view.place(set).strip_prefix("after ").unwrap_or_default().into(),
    };
    for (player, own) in strategies.into_iter().enumerate() {
        let mut chances = own.into_iter();
        for (index, set) in tree.sets_of(player) {
            let moves = (0..set.actions.len()).map(|action| set.action_name(action)).zip(&mut chances).collect();
            decisions.push(Decision { state: tree.set_name(index), after: after(index), player, moves });
        }
    }
    decisions
}
