//! The answer for every value of the parameter: the cases, what their ends are, and the optimum.

use super::cases::{self, MOST_CASES, cases, players};
use super::decimals::optimum_bounds;
use super::pen::{PLACES, Pen};
use super::{discounts, moves, segments};
use crate::answer::{End, Interval, Optimum, Piece, Pieces};
use crate::kernel::game::parametric::Family;
use crate::kernel::parameter::{Point, Univariate, allowing_formulas};
use crate::kernel::proof::parametric::Aim;
use crate::report::page::Page;
use crate::report::render;
use crate::report::states::property;
use crate::report::states::threshold::tell_where;
use crate::report::style::Style;
use crate::report::text::{Mark, Text, math, text};
use crate::report::wording::{count_of, join_and, short_list, short_texts};
use crate::request::question::Concept;

const MOST_NOTES: usize = 8;

impl Pieces {
    /// The table of cases, and the optimum, in plain text.
    pub fn summary(&self, style: &Style) -> String {
        let mut page = Page::new(String::new(), *style);
        allowing_formulas(&self.parameter, || tell(&self.by_policy(), &mut page));
        page.note_omissions();
        render::text::blocks(&page)
    }
}

pub fn tell(pieces: &Pieces, page: &mut Page) {
    let (Some(first), Some(last)) = (pieces.pieces.first(), pieces.pieces.last()) else { return };
    if let Family::Repeated(game) = &pieces.family {
        discounts::tell(game, pieces, page);
        return note_ends(pieces.discounts.iter().flatten(), page);
    }
    let (name, cases) = (&pieces.parameter, cases(pieces));
    let range = first.interval.through(&last.interval);
    let count = if cases.len() > 1 { format!(", in {}", count_of(cases.len(), "case")) } else { String::new() };
    page.headline(text![subject(pieces, first), " for ", math(range.condition(name)), count, ":"]);
    let picked = page.pick(cases.len(), MOST_CASES);
    page.grid(cases::grid(pieces, &cases, &picked, page));

    let shown: Vec<&Piece> = picked.iter().flatten().map(|&index| &*cases[index]).collect();
    let sets: Vec<String> = shown.iter().flat_map(|piece| segments::sentences(piece, name, page)).collect();
    page.list(short_list(page.pick(sets.len(), MOST_NOTES), |at| sets[at].clone()));
    if cases.len() > 1 && moves::are_many(&moves::choices(&pieces.family, first)) {
        page.say("After the first case, only the moves that change are shown.");
    }
    note_ends(shown.iter().map(|piece| &piece.interval), page);
    if let Family::States(game) = &pieces.family
        && let Some(threshold) = &game.header.threshold
    {
        tell_where(threshold, pieces, page);
    }
    note_chance(pieces, page);
    if let Some(optimum) = &pieces.optimum {
        tell_optimum(pieces, optimum, page);
    }
}

fn subject(pieces: &Pieces, first: &Piece) -> String {
    let (answer, players) = (&first.answer, players(&pieces.family));
    let of_property = if let Family::States(game) = &pieces.family { property::meaning(game) } else { None };
    let of_property = of_property.unwrap_or_default();
    let is_cost = matches!(&pieces.family, Family::States(game) if game.header.minimize);
    match answer.concept {
        Some(Concept::Pure) => "All pure equilibria".into(),
        Some(Concept::Dominance) => "What survives iterated strict dominance".into(),
        Some(Concept::WeakDominance) => "What survives iterated weak dominance".into(),
        _ if answer.equilibria.is_some() => "All extreme equilibria".into(),
        _ if answer.value.is_none() && answer.infinite.is_none() => {
            let names = if players.len() <= 4 { join_and(&players) } else { "the players".into() };
            format!("An equilibrium, with the {} of {names},", if is_cost { "costs" } else { "payoffs" })
        }
        _ if !of_property.is_empty() => format!("The value, which is {of_property},"),
        _ if is_cost => format!("The value, which is the expected cost of {},", players[0]),
        _ if players.len() == 1 => "The value of the game".into(),
        _ => format!("The value of the game to {}", players[0]),
    }
}

/// Says what each irrational end is.
fn note_ends<'a>(intervals: impl Iterator<Item = &'a Interval>, page: &mut Page) {
    let mut ends: Vec<&End> =
        intervals.flat_map(|it| [&it.from, &it.to]).filter(|it| it.polynomial().is_some()).collect();
    ends.dedup();
    let notes = short_texts(page.pick(ends.len(), MOST_NOTES), |at| {
        let (end, decimal) = (ends[at], Pen::new(page).decimal(ends[at]).unwrap_or_default());
        match polynomial(end, page) {
            Some(root) if page.digits().is_some() => format!("{} {decimal} is {root}.", end.brief()).into(),
            Some(root) => format!("{} is {root}.", end.brief()).into(),
            None => math(format!("{} {decimal}", end.brief())),
        }
    });
    page.items(notes);
}

/// Such as "a root of p³ − 2", unless a square root gives the number.
fn polynomial(end: &End, page: &Page) -> Option<String> {
    let terms = end.polynomial().filter(|_| end.text() != end.brief())?;
    let short = end.text()[end.brief().len()..].trim_start_matches(" (").trim_end_matches(')');
    let is_enough = !short.contains("degree") || !page.shows_all(1, 0);
    Some(if is_enough {
        short.into()
    } else {
        format!("a root of {}", page.exact(&Univariate::new(terms.into()).into()))
    })
}

fn note_chance(pieces: &Pieces, page: &mut Page) {
    let answers = || pieces.pieces.iter().map(|piece| &piece.answer);
    if answers().any(|answer| answer.chance_of_range.is_some()) {
        page.say(
            "The chance is that of this play. Where moves tie, the least and the greatest over them stand below it.",
        );
    }
    let open = pieces.pieces.iter().filter(|piece| piece.answer.chance_of_complete == Some(false));
    let open: Vec<String> = open.map(|piece| piece.interval.condition(&pieces.parameter)).collect();
    if !open.is_empty() {
        let cases = join_and(&short_list(page.pick(open.len(), MOST_NOTES), |at| open[at].clone()));
        page.say(format!("For {cases}, not all best play was compared, and other best play may give another chance."));
    }
}

fn tell_optimum(pieces: &Pieces, optimum: &Optimum, page: &mut Page) {
    let (name, pen) = (&pieces.parameter, Pen::new(page));
    let noun = if pieces.pieces[0].answer.chance_of.is_some() { "chance" } else { "value" };
    let [best, bound] = if optimum.aim == Aim::Max { ["greatest", "upper"] } else { ["least", "lower"] };
    let number = |end: &End, decimal: Option<String>| match (end.point(), decimal) {
        (Some(Point::Rational(number)), _) => page.both(number),
        (_, Some(decimal)) if end.brief().ends_with('…') && page.digits().is_some() => {
            decimal.replace("≈ ", "≈") + &end.text()[end.brief().len()..]
        }
        (_, Some(decimal)) if !end.brief().ends_with('…') => format!("{end} {decimal}"),
        _ => end.text().into(),
    };
    let bounds = optimum_bounds(optimum, &pieces.pieces, page.digits().unwrap_or(PLACES));
    let value = number(&optimum.value, bounds.as_ref().map(|bounds| pen.about(bounds)));
    let at = match optimum.at.point() {
        Some(Point::Rational(number)) if page.digits().is_none() => pen.exact(number),
        _ => number(&optimum.at, pen.decimal(&optimum.at)),
    };
    let sentence = match (optimum.attained, optimum.at.bounds()) {
        (true, Some(_)) => {
            let set = |text: String| Text::marked(Mark::Math.when(text.contains('√')), text);
            let place = format!("{name} = {at}").replace("= ≈", "≈ ");
            return page.say(text![format!("The {best} {noun} is "), set(value), ", at ", set(place), "."]);
        }
        (true, None) => format!("The {best} {noun} is {value}, for every {name} that is low enough."),
        (false, _) if bounds.is_none() => {
            format!("The {noun} has no {bound} bound: it tends to {value} as {name} tends to {at}.")
        }
        (false, _) => {
            format!("There is no {best} {noun}: {value} is approached as {name} tends to {at}, and never attained.")
        }
    };
    page.say(sentence);
}
