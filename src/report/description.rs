//! A game in one phrase, with each rule that is not the default, so that its user can tell it from another.

use std::fmt::Display;

use super::decimal::brief;
use super::wording::{count_of, join_and};
use crate::formula::Interval;
use crate::kernel::error::quote;
use crate::kernel::game::Game;
use crate::kernel::game::greater_than::{CallTies, Goal, GreaterThan, Question};
use crate::kernel::game::hagar::Hagar;
use crate::kernel::game::impartial::{Code, Heading, Impartial, Octal};
use crate::kernel::game::parametric::{Family, Parametric};
use crate::kernel::game::pirates::{Majority, Pirates, Ties};
use crate::kernel::game::repeated::Repeated;
use crate::kernel::game::states::{Header, States};
use crate::kernel::game::table::Table;
use crate::kernel::game::tree::{Bayesian, Tree};
use crate::kernel::parameter::allowing_formulas;
use crate::request::rounding;

const MOST_ITEMS: usize = 5;
const LONGEST_WORD: usize = 24;

impl Game {
    /// The game in one phrase, such as `a 2 × 2 table of pairs: Row (C, D) against Column (C, D)`.
    ///
    /// It names each rule that is not the default. A title is quoted, and so is any name that is not plain.
    pub fn description(&self) -> String {
        match self {
            Self::Hagar(game) => hagar(game),
            Self::Pirates(game) => pirates(game),
            Self::GreaterThan(game) => {
                format!("Greater Than up to {}, for {} players{}", game.n, game.players, greater_than_rules(game))
            }
            Self::OneLap(game) => format!("the one-lap estimate of Greater Than, for {} players", game.players),
            Self::Table(game) => titled(&game.title, table(game)),
            Self::Tree(game) => titled(&game.title, tree(game)),
            Self::States(game) => titled(&game.header.title, states(game)),
            Self::Impartial(game) => titled(&game.heading.title, impartial(game)),
            Self::Octal(game) => titled(&game.heading.title, octal(game)),
            Self::Repeated(game) => titled(&game.table.title, repeated(game)),
            Self::Parametric(game) => {
                let family = allowing_formulas(&game.parameter, || Self::from(game.family.clone()).description());
                format!("{family}, {}", range(game))
            }
        }
    }
}

fn repeated(game: &Repeated) -> String {
    let (discount, states) = (brief(&game.discount, LONGEST_WORD), count_of(game.states.len(), "state"));
    let cell = |state: usize| {
        let choices = Table::choices_in(&game.table.shape, game.states[state].play);
        let strategy = |player: usize| name_or(game.table.label(player, choices[player]), choices[player] + 1);
        format!("({})", listed(choices.len(), strategy))
    };
    let (table, cells) = (table(&game.table), listed(game.states.len(), cell));
    format!("{table}, repeated for ever at the discount {discount} under a plan of {states}, to play {cells}")
}

/// Such as "for 0 ≤ q < 1 (q = 1 is left out)". The ends of a discount are open as a matter of course.
pub fn range(game: &Parametric) -> String {
    let (name, range) = (&game.parameter, Interval::of(&game.range, &game.parameter));
    let open = [&range.from, &range.to]
        .into_iter()
        .zip(range.closed)
        .filter(|(end, closed)| !closed && end.bounds().is_some());
    let open: Vec<String> = open.map(|(end, _)| format!("{name} = {}", end.brief())).collect();
    let verb = if open.len() == 1 { "is" } else { "are" };
    let is_told = !open.is_empty() && !matches!(game.family, Family::Repeated(_));
    format!(
        "for {}{}",
        range.condition(name),
        in_brackets([is_told.then(|| format!("{} {verb} left out", join_and(&open)))])
    )
}

fn hagar(game: &Hagar) -> String {
    let gold = listed(game.gold.len(), |castle| brief(&game.gold[castle], LONGEST_WORD));
    format!("Hagar's raid on {} with gold {gold}{}", count_of(game.gold.len(), "castle"), hagar_rules(game))
}

fn pirates(game: &Pirates) -> String {
    let split = if game.count == 1 { "splits" } else { "split" };
    format!("{} who {split} {}{}", count_of(game.count, "pirate"), count_of(game.coins, "coin"), pirate_rules(game))
}

/// The rules that are not the default, as " (2 battalions)", or nothing.
pub fn hagar_rules(game: &Hagar) -> String {
    in_brackets([(game.battalions != 1).then(|| count_of(game.battalions, "battalion"))])
}

/// The rules that are not the default, as " (half the votes pass an offer; merciful)", or nothing.
pub fn pirate_rules(game: &Pirates) -> String {
    let majority = match &game.majority {
        Majority::Strict => None,
        Majority::Half => Some("half the votes pass an offer".into()),
        Majority::AtLeast(numer, denom) if numer == denom => Some("an offer needs all the votes".into()),
        Majority::AtLeast(numer, denom) => Some(format!("{numer}/{denom} of the votes pass an offer")),
        Majority::Votes(votes) => Some(format!("votes needed: {}", list_of(votes))),
    };
    in_brackets([
        majority,
        game.merciful.then(|| "merciful".into()),
        (game.ties != Ties::default()).then(|| format!("ties: {}", game.ties)),
        game.offer.as_ref().map(|offer| format!("voting on the offer {}", list_of(offer))),
    ])
}

/// The rules that are not the default, as " (goal: survive)", or nothing.
pub fn greater_than_rules(game: &GreaterThan) -> String {
    let question = match &game.question {
        Question::BestCalls => None,
        Question::Fraction(fraction) => Some(format!("all step {} of what is left", brief(fraction, LONGEST_WORD))),
        Question::Round { calls, secret } => Some(format!("the calls {} and the secret {secret}", list_of(calls))),
    };
    in_brackets([
        (game.goal != Goal::default()).then(|| format!("goal: {}", game.goal)),
        (game.ties != CallTies::default()).then(|| format!("ties: {}", game.ties)),
        question,
    ])
}

fn table(table: &Table) -> String {
    let shape = listed_with(table.shape.len(), " × ", |player| table.shape[player].to_string());
    let article = if says_eight_or_eleven(table.shape[0]) { "an" } else { "a" };
    let is_named = table.players.iter().chain(table.labels.iter().flatten()).any(|name| !name.trim().is_empty());
    let side = |player: usize, unnamed: &str| {
        let who = name_or(table.players.get(player).map(String::as_str), unnamed);
        let strategy = |index: usize| name_or(table.label(player, index), index + 1);
        match (0..table.shape[player]).any(|index| table.label(player, index).is_some()) {
            true => format!("{who} ({})", listed(table.shape[player], strategy)),
            false => who,
        }
    };
    let players = table.shape.len();
    if players != 2 {
        let sides = listed(players, |player| side(player, &format!("Player {}", player + 1)));
        let sides = if is_named { format!(": {sides}") } else { String::new() };
        return match players {
            1 => format!("a table of one player, who has {shape} to choose from{sides}"),
            _ => format!("{article} {shape} table of {players} players{sides}"),
        };
    }
    let kind = if table.payoffs.len() == 1 { "zero-sum table" } else { "table of pairs" };
    if is_named {
        return format!("{article} {shape} {kind}: {} against {}", side(0, "Row"), side(1, "Column"));
    }
    let cell = |column: usize| match &table.payoffs[..] {
        [first, second] => {
            format!("({}, {})", brief(&first[column], LONGEST_WORD), brief(&second[column], LONGEST_WORD))
        }
        lists => brief(&lists[0][column], LONGEST_WORD),
    };
    format!("{article} {shape} {kind}, whose first row is {}", listed(table.shape[1], cell))
}

fn says_eight_or_eleven(count: usize) -> bool {
    let digits = count.to_string();
    digits.starts_with('8') || (digits.len() % 3 == 2 && (digits.starts_with("11") || digits.starts_with("18")))
}

fn tree(tree: &Tree) -> String {
    let name = |player: usize| name_or(Some(&tree.players[player]), format_args!("Player {}", player + 1));
    let players = match tree.players.len() {
        count @ ..=MOST_ITEMS => join_and(&(0..count).map(name).collect::<Vec<_>>()),
        count => count_of(count, "player"),
    };
    if let Some(game) = Bayesian::of(tree).filter(|_| !tree.chance_rounded) {
        let types = |player| format!("{} has {}", name(player), count_of(game.types(player).len(), "type"));
        return format!("a Bayesian game in which {} and {}", types(0), types(1));
    }
    let information = if tree.hidden_set().is_some() { "hidden information" } else { "perfect information" };
    let chance = match tree.sets.iter().any(|set| set.mover().is_none()) {
        true if tree.chance_rounded => "rounded chances taken for simple fractions, and ",
        true => "chance and ",
        false => "",
    };
    format!("a game tree of {} for {players}, with {chance}{information}", count_of(tree.nodes.len(), "node"))
}

fn states(game: &States) -> String {
    let by_states = || format!("a game on states for {}", count_of(game.header.players.len(), "player"));
    game.as_small_tree().as_ref().map_or_else(by_states, tree) + &states_rules(game)
}

/// The rules that are not the default, as " (minimizing)", or nothing.
pub fn states_rules(game: &States) -> String {
    let Header { parameters, minimize, horizon, .. } = &game.header;
    in_brackets([
        (!parameters.is_empty()).then(|| quote(parameters)),
        minimize.then(|| "minimizing".into()),
        (!horizon.is_total()).then(|| format!("the payoff is {horizon}")),
        rounding::account(game).map(|[clause, _]| clause),
    ])
}

fn impartial(game: &Impartial) -> String {
    let positions = count_of(game.positions.len(), "position");
    format!("an impartial game of {positions}{}", impartial_rules(&game.heading, None))
}

fn octal(game: &Octal) -> String {
    let heaps = count_of(game.heaps.len(), "heap");
    format!("an octal game on {heaps}{}", impartial_rules(&game.heading, Some(&game.code)))
}

/// The code and the parameters, as " (code 0.77)", or nothing.
pub fn impartial_rules(Heading { parameters, .. }: &Heading, code: Option<&Code>) -> String {
    in_brackets([code.map(|code| format!("code {code}")), (!parameters.is_empty()).then(|| quote(parameters))])
}

fn titled(title: &str, phrase: String) -> String {
    match title.trim() {
        "" => phrase,
        title => format!("{}, {phrase}", quote(title)),
    }
}

/// A user's name for something. One that could pass for our own words or punctuation is quoted.
fn name_or(name: Option<&str>, unnamed: impl Display) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || " -_'+/%$".contains(letter);
    match name.map(str::trim).unwrap_or_default() {
        "" => unnamed.to_string(),
        name if name.chars().count() <= LONGEST_WORD && name.chars().all(is_plain) => name.into(),
        name => quote(name),
    }
}

fn list_of(counts: &[u64]) -> String {
    listed(counts.len(), |index| counts[index].to_string())
}

fn listed(count: usize, item: impl Fn(usize) -> String) -> String {
    listed_with(count, ", ", item)
}

/// All the items, or the first few and the last.
fn listed_with(count: usize, separator: &str, item: impl Fn(usize) -> String) -> String {
    let items: Vec<String> = match count {
        ..=MOST_ITEMS => (0..count).map(item).collect(),
        _ => (0..MOST_ITEMS - 2).map(&item).chain(["…".into(), item(count - 1)]).collect(),
    };
    items.join(separator)
}

fn in_brackets(rules: impl IntoIterator<Item = Option<String>>) -> String {
    let rules: Vec<String> = rules.into_iter().flatten().collect();
    if rules.is_empty() { String::new() } else { format!(" ({})", rules.join("; ")) }
}
