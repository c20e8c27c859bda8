//! Markov chains and decision processes in Storm's explicit format, DRN (docs/reference/storm.md).

mod doubles;
mod lines;
mod numbered;
mod preamble;

use std::collections::BTreeSet;

use super::chances::Chances;
use super::imported::Imported;
use crate::game::states::{Builder, NodeId};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::states::{Endless, Header, NodeForm};
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::request::hints::REACH;
use doubles::Doubles;
use lines::{Action, Reward, State};
use numbered::on;
use preamble::Preamble;
pub use preamble::is_model;

const MOST_NAMES_SHOWN: usize = 12;

/// What is asked about a model.
#[derive(Debug, Clone, Default)]
pub(super) struct Query {
    pub reach: Option<String>,
    pub reward: Option<String>,
    pub minimize: bool,
}

impl Query {
    pub fn is_empty(&self) -> bool {
        self.reach.is_none() && self.reward.is_none() && !self.minimize
    }
}

/// Gives the numbers that a model's words stand for.
struct Numbers<'a> {
    exact: Chances<'a>,
    doubles: Option<Doubles<'a>>,
}

impl<'a> Numbers<'a> {
    fn chances(&mut self, line: usize, words: &[&'a str]) -> Result<Vec<Number>> {
        let chances = match &mut self.doubles {
            Some(doubles) => doubles.chances(line, words, &mut self.exact),
            None => self.exact.read(words),
        };
        chances.map_err(|cause| on(line, cause))
    }

    fn reward(&mut self, line: usize, word: Option<&'a str>) -> Result<Number> {
        let reward = match (word, &mut self.doubles) {
            (None | Some("0"), _) => Ok(Number::ZERO),
            (Some(word), Some(doubles)) => doubles.reward(line, word),
            (Some(word), None) => self.exact.reward(word),
        };
        reward.map_err(|cause| on(line, cause))
    }
}

pub fn read(text: &str, query: &Query, round_chance: bool) -> Result<Imported> {
    let (preamble, lines) = Preamble::read(text)?;
    let wanted = query.reward.as_deref().map(|name| position(name, &preamble.reward_models)).transpose()?;
    let states = lines::states(lines, &preamble, wanted)?;
    let mut listed_rewards = states.iter().flat_map(State::rewards);
    require!(
        wanted.is_none() || !preamble.reward_models.is_empty() || listed_rewards.next().is_some(),
        invalid!("there is no reward model: the file has none")
    );
    let labels: BTreeSet<&str> = states.iter().flat_map(|state| state.labels.iter().copied()).collect();
    let known = || listed(labels.iter().copied());
    let goal = query.reach.as_deref();
    let goal = goal.ok_or_else(|| {
        Error::Invalid(say!["say where play stops with ", REACH.of("LABEL"), format!(": the file has {}", known())])
    })?;
    require!(labels.contains(goal), invalid!("no state has the label {}: the file has {}", quote(goal), known()));
    let start = match (0..states.len()).filter(|&it| states[it].labels.contains(&"init")).collect::<Vec<_>>()[..] {
        [start] => start,
        [] => return Err(invalid!("no state has the label init, so there is no start")),
        ref all => {
            return Err(Error::Unsupported(
                format!("the model has several starts: {} states are init", all.len()).into(),
            ));
        }
    };

    let doubles = (!preamble.is_exact).then(|| {
        let chances = states.iter().flat_map(|state| &state.actions).flat_map(|action| &action.probabilities);
        Doubles::new(chances.copied().chain(states.iter().flat_map(State::rewards)), preamble.by_storm, round_chance)
    });
    let (mut graph, mut numbers) = (Builder::default(), Numbers { exact: Chances::new(round_chance), doubles });
    (0..states.len()).try_for_each(|state| graph.state(&state.to_string()).map(drop))?;
    let at_goal = graph.form(NodeForm::End(vec![u32::from(query.reward.is_none()).into()]));
    // Numbers that play never meets raise no question.
    for ((node, state), _) in (0..).zip(&states).zip(met(&states, start, goal)).filter(|(_, is_met)| *is_met) {
        match state.labels.contains(&goal) {
            true => graph.define(node, at_goal, &[])?,
            false => define(&mut graph, node, state, &mut numbers)?,
        }
    }
    let chance_rounded = numbers.doubles.map_or(Ok(false), Doubles::finish)? || numbers.exact.any_rounded();
    let extreme = if preamble.is_chain {
        "The"
    } else if query.minimize {
        "The least"
    } else {
        "The greatest"
    };
    let (title, endless) = match query.reward.as_deref().map(unquoted) {
        Some("") => (format!("{extreme} expected reward until {goal}"), Endless::Inf),
        Some(reward) => (format!("{extreme} expected {reward} until {goal}"), Endless::Inf),
        None => (format!("{extreme} probability of reaching {goal}"), Endless::Paid),
    };
    let players = vec![String::new()];
    let header = Header { title, players, minimize: query.minimize, endless, chance_rounded, ..Header::default() };
    Ok(numbers.exact.noted(Imported::new(graph.finish(start as NodeId, header)?)))
}

/// Where the reward model is in each list of rewards. If none is declared, the lists hold one without a name.
fn position(name: &str, models: &[&str]) -> Result<Reward> {
    let name = unquoted(name);
    let index = models.iter().position(|own| *own == name).or((models.is_empty() && name.is_empty()).then_some(0));
    let known = || listed(models.iter().copied());
    let index = index.ok_or_else(|| invalid!("there is no reward model {}: the file has {}", quote(name), known()))?;
    require!(
        name.is_empty() || !models.iter().skip(index + 1).any(|own| *own == name),
        invalid!("@reward_models names {} twice", quote(name))
    );
    // A second space after the last name may be a model without a name, or only a space.
    let among = models.iter().rposition(|own| !own.is_empty()).unwrap_or(0).max(index) + 1;
    Ok(Reward { index, among, may_have_more: among < models.len() })
}

/// A form's field, or a shell that keeps quotes, has no other way to give the empty name.
fn unquoted(name: &str) -> &str {
    if matches!(name, "\"\"" | "''") { "" } else { name }
}

/// Whether each state can be reached from the start without passing the goal.
fn met(states: &[State<'_>], start: usize, goal: &str) -> Vec<bool> {
    let (mut is_met, mut pending) = (vec![false; states.len()], vec![start]);
    while let Some(state) = pending.pop() {
        if !std::mem::replace(&mut is_met[state], true) && !states[state].labels.contains(&goal) {
            pending.extend(states[state].actions.iter().flat_map(|action| &action.targets));
        }
    }
    is_met
}

fn define<'a>(graph: &mut Builder, node: NodeId, state: &State<'a>, numbers: &mut Numbers<'a>) -> Result<()> {
    let (mut moves, own_reward) = (Vec::new(), numbers.reward(state.line, state.reward)?);
    for action in &state.actions {
        let cases = numbers.chances(action.line, &action.probabilities)?.into_iter().zip(&action.targets);
        let (probabilities, targets): (Vec<_>, Vec<_>) =
            cases.filter(|(probability, _)| !probability.is_zero()).map(|(p, &it)| (p, it as NodeId)).unzip();
        let reward = &own_reward + &numbers.reward(action.line, action.reward)?;
        let steps = [
            (targets.len() > 1).then_some(NodeForm::Chance(probabilities)),
            (!reward.is_zero()).then(|| NodeForm::Pay(vec![reward])),
        ];
        moves.push((steps.into_iter().flatten().collect::<Vec<_>>(), targets));
    }
    // The state itself takes its outermost step.
    let own = match &mut moves[..] {
        [] => return Err(on(state.line, invalid!("the state has no action"))),
        [(steps, _)] => steps.pop().unwrap_or(NodeForm::Chance(vec![Number::ONE])),
        _ => {
            let label = |(at, action): (usize, &Action<'_>)| match action.name {
                "__NOLABEL__" => graph.label(&at.to_string()),
                name => graph.label(name),
            };
            NodeForm::Choose { player: 0, labels: state.actions.iter().enumerate().map(label).collect() }
        }
    };
    let mut next = Vec::new();
    for (steps, mut targets) in moves {
        for step in steps {
            let form = graph.form(step);
            targets = vec![graph.node(form, &targets)?];
        }
        next.extend(targets);
    }
    let own = graph.form(own);
    graph.define(node, own, &next)
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let mut names: Vec<_> = names.take(MOST_NAMES_SHOWN + 1).map(quote).collect();
    names.get_mut(MOST_NAMES_SHOWN).into_iter().for_each(|last| *last = "…".into());
    if names.is_empty() { "none".into() } else { names.join(", ") }
}
