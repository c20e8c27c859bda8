//! Markov chains and decision processes in Storm's explicit format, DRN (docs/reference/storm.md).

use std::collections::BTreeSet;

use super::chances::Chances;
use super::source::numbered_lines;
use super::states::{Builder, NodeId};
use super::{Imported, ReadOptions};
use crate::kernel::error::{Error, Result, invalid, quote, require};
use crate::kernel::game::states::{Endless, Form, Header};
use crate::kernel::number::Number;

const MOST_NAMES_SHOWN: usize = 12;

/// What is asked about a model.
#[derive(Debug, Clone, Default)]
pub(super) struct Query {
    reach: Option<String>,
    reward: Option<String>,
    minimize: bool,
}

impl ReadOptions {
    /// For a DRN model: the label of the states at which play stops. The value is the probability of getting there.
    #[must_use]
    pub fn reach(mut self, label: Option<&str>) -> Self {
        self.query.reach = label.map(Into::into);
        self
    }

    /// For a DRN model: the reward model whose sum on the way is the value instead.
    #[must_use]
    pub fn reward(mut self, name: Option<&str>) -> Self {
        self.query.reward = name.map(Into::into);
        self
    }

    /// For a DRN model: whether the least value is asked for, and not the greatest.
    #[must_use]
    pub fn minimize(mut self, minimize: bool) -> Self {
        self.query.minimize = minimize;
        self
    }
}

impl Query {
    pub fn is_empty(&self) -> bool {
        self.reach.is_none() && self.reward.is_none() && !self.minimize
    }
}

/// A line that is neither empty nor a comment, with its number.
type Line<'a> = (usize, &'a str);

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    numbered_lines(text).map(|(number, line)| (number, line.trim())).filter(|(_, line)| !is_idle(line))
}

fn is_idle(line: &str) -> bool {
    line.is_empty() || line.starts_with("//")
}

/// Storm follows each name with one space, and a model without a name is just that space.
fn reward_models(text: &str) -> Vec<&str> {
    let mut lines = numbered_lines(text).map(|(_, line)| line).take_while(|line| line.trim() != "@model");
    let Some(beside) = lines.find_map(|line| line.trim_start().strip_prefix("@reward_models")) else {
        return Vec::new();
    };
    let below = lines.take_while(|line| !line.trim_start().starts_with('@')).filter(|line| !is_idle(line.trim()));
    beside.trim_start_matches(':').split_whitespace().chain(below.flat_map(|line| line.split_terminator(' '))).collect()
}

fn on<T>(line: usize, outcome: Result<T>) -> Result<T> {
    outcome.map_err(|cause| cause.at(format_args!("line {line}")))
}

pub fn is_model(text: &str) -> bool {
    lines(text).next().is_some_and(|(_, line)| line.starts_with("@type"))
}

#[derive(Default)]
struct Preamble {
    is_chain: bool,
    states: Option<usize>,
    choices: Option<usize>,
}

/// A reward model's position.
#[derive(Clone, Copy)]
struct Reward {
    index: usize,
    among: usize,
}

struct State<'a> {
    line: usize,
    reward: Number,
    labels: Vec<&'a str>,
    actions: Vec<Action<'a>>,
}

struct Action<'a> {
    line: usize,
    name: &'a str,
    reward: Number,
    targets: Vec<usize>,
    probabilities: Vec<&'a str>,
}

pub fn read(text: &str, query: &Query, round_chance: bool) -> Result<Imported> {
    let mut lines = lines(text);
    let preamble = preamble(&mut lines)?;
    let models = reward_models(text);
    let position = |name: &String| {
        let known = || listed(models.iter().copied());
        let found = models.iter().position(|own| own == name).map(|index| Reward { index, among: models.len() });
        found.ok_or_else(|| invalid!("there is no reward model {}: the file has {}", quote(name), known()))
    };
    let states = states(lines, &preamble, query.reward.as_ref().map(position).transpose()?)?;
    let labels: BTreeSet<&str> = states.iter().flat_map(|state| state.labels.iter().copied()).collect();
    let known = || listed(labels.iter().copied());
    let goal = query.reach.as_deref();
    let goal = goal.ok_or_else(|| invalid!("say where play stops with --reach LABEL: the file has {}", known()))?;
    require!(labels.contains(goal), invalid!("no state has the label {}: the file has {}", quote(goal), known()));
    let start = match (0..states.len()).filter(|&it| states[it].labels.contains(&"init")).collect::<Vec<_>>()[..] {
        [start] => start,
        [] => return Err(invalid!("no state has the label init, so there is no start")),
        ref all => {
            return Err(Error::Unsupported(format!("the model has several starts: {} states are init", all.len())));
        }
    };

    let (mut graph, mut chances) = (Builder::default(), Chances::new(round_chance));
    (0..states.len()).try_for_each(|state| graph.state(&state.to_string()).map(drop))?;
    let at_goal = graph.form(Form::End(vec![u32::from(query.reward.is_none()).into()]));
    for (node, state) in (0..).zip(&states) {
        match state.labels.contains(&goal) {
            true => graph.define(node, at_goal, &[])?,
            false => define(&mut graph, node, state, &mut chances)?,
        }
    }
    let extreme = if preamble.is_chain {
        "The"
    } else if query.minimize {
        "The least"
    } else {
        "The greatest"
    };
    let (title, endless) = match &query.reward {
        Some(reward) => (format!("{extreme} expected {reward} until {goal}"), Endless::Inf),
        None => (format!("{extreme} probability of reaching {goal}"), Endless::Paid),
    };
    let (players, chance_rounded) = (vec![String::new()], chances.any_rounded());
    let header = Header { title, players, minimize: query.minimize, endless, chance_rounded, ..Header::default() };
    graph.finish(start as NodeId, header).map(Imported::new)
}

fn define<'a>(graph: &mut Builder, node: NodeId, state: &State<'a>, chances: &mut Chances<'a>) -> Result<()> {
    let mut moves = Vec::new();
    for action in &state.actions {
        let cases = on(action.line, chances.read(&action.probabilities))?.into_iter().zip(&action.targets);
        let (probabilities, targets): (Vec<_>, Vec<_>) =
            cases.filter(|(probability, _)| !probability.is_zero()).map(|(p, &it)| (p, it as NodeId)).unzip();
        let reward = &state.reward + &action.reward;
        let steps = [
            (targets.len() > 1).then_some(Form::Chance(probabilities)),
            (!reward.is_zero()).then(|| Form::Pay(vec![reward])),
        ];
        moves.push((steps.into_iter().flatten().collect::<Vec<_>>(), targets));
    }
    // The state itself takes its outermost step.
    let own = match &mut moves[..] {
        [] => return on(state.line, Err(invalid!("the state has no action"))),
        [(steps, _)] => steps.pop().unwrap_or(Form::Chance(vec![Number::ONE])),
        _ => {
            let label = |(at, action): (usize, &Action<'_>)| match action.name {
                "__NOLABEL__" => graph.label(&at.to_string()),
                name => graph.label(name),
            };
            Form::Choose { player: 0, labels: state.actions.iter().enumerate().map(label).collect() }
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

fn preamble<'a>(lines: &mut impl Iterator<Item = Line<'a>>) -> Result<Preamble> {
    let (mut preamble, mut key) = (Preamble::default(), "");
    for (number, line) in lines {
        let value = match line.strip_prefix('@') {
            Some("model") => return Ok(preamble),
            Some(rest) => {
                let (name, value) = rest.split_once(':').unwrap_or((rest, ""));
                key = name.trim();
                value.trim()
            }
            None => line,
        };
        let count = || on(number, value.parse().map_err(|_| invalid!("{} is not a count", quote(value))));
        let unread = |what: String| Err(Error::Unsupported(format!("line {number}: {what} is not read")));
        match (key, value.to_ascii_lowercase().as_str()) {
            (_, "") | ("reward_models", _) | ("type", "mdp") | ("value_type", "rational" | "double") => {}
            ("type", "dtmc") => preamble.is_chain = true,
            ("type", _) => {
                return unread(format!("a model of the type {}, which is neither MDP nor DTMC,", quote(value)));
            }
            ("value_type", _) => return unread(format!("a model with values of the type {}", quote(value))),
            ("parameters" | "placeholders", _) => return unread(format!("a model with parameters ({})", quote(value))),
            ("nr_states", _) => preamble.states = Some(count()?),
            ("nr_choices", _) => preamble.choices = Some(count()?),
            _ => return on(number, Err(invalid!("{} does not belong before @model", quote(line)))),
        }
    }
    Err(invalid!("the file ends before @model"))
}

fn states<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    preamble: &Preamble,
    reward: Option<Reward>,
) -> Result<Vec<State<'a>>> {
    let mut states: Vec<State<'a>> = Vec::new();
    for (number, line) in lines {
        on(number, take_line(&mut states, (number, line), reward))?;
    }
    let actions = || states.iter().flat_map(|state| &state.actions);
    for (found, declared, things) in
        [(states.len(), preamble.states, "states"), (actions().count(), preamble.choices, "actions")]
    {
        let declared = declared.unwrap_or(found);
        require!(found == declared, invalid!("the file declares {declared} {things}, but has {found}"));
    }
    for action in actions() {
        let stray = action.targets.iter().find(|&&target| target >= states.len());
        on(
            action.line,
            stray.map_or(Ok(()), |it| Err(invalid!("the action leads to state {it}, which is not listed"))),
        )?;
    }
    let choosing = states.iter().find(|state| preamble.is_chain && state.actions.len() > 1);
    choosing.map_or(Ok(()), |state| on(state.line, Err(invalid!("a state of a DTMC has only one action"))))?;
    Ok(states)
}

fn take_line<'a>(states: &mut Vec<State<'a>>, (line, text): Line<'a>, reward: Option<Reward>) -> Result<()> {
    let (word, rest) = first_word(text);
    if word == "state" {
        let (number, rest) = first_word(rest);
        let expected = states.len();
        require!(number.parse() == Ok(expected), invalid!("state {expected} must come here, not {}", quote(number)));
        let (reward, rest) = reward_in(rest, reward)?;
        // Storm quotes a label that has a space.
        let pieces = rest.split('"').enumerate();
        let labels = pieces.flat_map(|(at, it)| if at % 2 == 1 { vec![it] } else { it.split_whitespace().collect() });
        states.push(State { line, reward, labels: labels.collect(), actions: Vec::new() });
        return Ok(());
    }
    let state = states.last_mut().ok_or_else(|| invalid!("expected a state, but found {}", quote(text)))?;
    if word == "action" {
        let (name, rest) = rest.split_at(rest.find('[').unwrap_or(rest.len()));
        let (name, reward) = (name.trim(), reward_in(rest, reward)?.0);
        state.actions.push(Action { line, name, reward, targets: Vec::new(), probabilities: Vec::new() });
        return Ok(());
    }
    let action = state.actions.last_mut().ok_or_else(|| invalid!("expected an action, but found {}", quote(text)))?;
    let parts = text.split_once(':').and_then(|(target, chance)| Some((target.trim().parse().ok()?, chance.trim())));
    let (target, probability) =
        parts.ok_or_else(|| invalid!("expected `STATE : PROBABILITY`, but found {}", quote(text)))?;
    action.targets.push(target);
    action.probabilities.push(probability);
    Ok(())
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim_start()))
}

/// The wanted one of the rewards in brackets, which may be left out if all are 0, and the text after them.
fn reward_in(text: &str, wanted: Option<Reward>) -> Result<(Number, &str)> {
    let Some(inside) = text.strip_prefix('[') else { return Ok((Number::ZERO, text)) };
    let (rewards, rest) = inside.split_once(']').ok_or_else(|| invalid!("the list of rewards is not closed"))?;
    let Some(Reward { index, among }) = wanted else { return Ok((Number::ZERO, rest)) };
    let count = rewards.split(',').count();
    require!(
        count == among,
        invalid!("this list has {count} rewards, but @reward_models names {among}: each name is followed by one space")
    );
    Ok((rewards.split(',').nth(index).unwrap_or_default().trim().parse()?, rest))
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let mut names: Vec<_> = names.take(MOST_NAMES_SHOWN + 1).map(quote).collect();
    names.get_mut(MOST_NAMES_SHOWN).into_iter().for_each(|last| *last = "…".into());
    if names.is_empty() { "none".into() } else { names.join(", ") }
}
