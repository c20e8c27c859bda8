//! A best correlated equilibrium: why everybody obeys, and why no other pays more.

mod region;

use std::collections::BTreeMap;

use super::map;
use crate::kernel::argument::BestCorrelated;
use crate::kernel::game::table::PlayerView;
use crate::kernel::number::Number;
use crate::kernel::proof::sparse::Sparse;
use crate::kernel::verified::Checked;
use crate::numeric::float::to_f64;
use crate::report::decimal::brief;
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::mixes::{normalised, played, support, weighed};
use crate::report::page::{GAP, Page};
use crate::report::picture::{Anchor, Ink, NUMBER_ROOM, Picture};
use crate::report::sections::Report;
use crate::report::table::sheet::{MOST_LINES, MOST_PLAYERS, MOST_TERMS, Sheet};
use crate::report::wording::{join_and, linear, short_list};

/// A larger distribution is given as a list of the cells that are drawn.
const MOST_CELLS: usize = 64;

type Correlated = Checked<BestCorrelated>;

impl Correlated {
    fn noun(&self) -> &'static str {
        if self.claim().coarse { "coarse correlated" } else { "correlated" }
    }

    fn is_total(&self) -> bool {
        self.claim().weights.iter().all(|weight| *weight == Number::ONE)
    }

    fn aim(&self) -> &'static str {
        if self.is_total() { "total payoff" } else { "weighted sum of the payoffs" }
    }

    /// " The weights are 2 for Rose and 1 for Colin.", unless all are 1.
    fn weights(&self, sheet: &Sheet) -> String {
        let weights = self.claim().weights.iter().enumerate();
        let each: Vec<String> =
            weights.map(|(player, weight)| format!("{weight} for {}", sheet.player(player))).collect();
        if self.is_total() { String::new() } else { format!(" The weights are {}.", join_and(&each)) }
    }
}

impl Report for Correlated {
    fn title(&self) -> String {
        Sheet::of(self.game()).title(&format!("the best {} equilibrium", self.noun()))
    }

    fn game(&self, page: &mut Page) {
        Sheet::of(self.game()).describe(page, &support(&self.claim().distribution));
        page.say(match self.claim().coarse {
            true => {
                "A mediator draws a cell by a lottery that all know. It is a coarse correlated equilibrium if no \
                 player would rather fix a strategy beforehand than promise to play its part of that cell."
            }
            false => {
                "A mediator draws a cell by a lottery that all know, and tells each player only its own strategy \
                 there. It is a correlated equilibrium if no player gains by disobeying while the others obey."
            }
        });
    }

    fn task(&self) -> String {
        format!(
            "Write down the inequalities that a {} equilibrium must meet, and find one with the largest {}.{}",
            self.noun(),
            self.aim(),
            self.weights(&Sheet::of(self.game()))
        )
    }

    fn result(&self, page: &mut Page) {
        let (sheet, claim) = (Sheet::of(self.game()), self.claim());
        let best = page.in_full(&self.facts().objective);
        page.headline(format!("The largest {} in a {} equilibrium is {best}.", self.aim(), self.noun()));
        let header = ["Player", "Expects", "Weight"].into_iter().take(if self.is_total() { 2 } else { 3 });
        page.grid(Grid::new(header).rows(page.pick(sheet.count(), MOST_PLAYERS), |player| {
            vec![sheet.subject(player).into(), page.both(&claim.payoffs[player]), page.exact(&claim.weights[player])]
        }));
        page.say("The mediator draws the cells with these probabilities:");
        let drawn = support(&claim.distribution);
        if claim.distribution.len() <= MOST_CELLS {
            sheet.show_all(page, &drawn, |page, cell| page.exact(&claim.distribution[cell]).into());
        } else {
            let all = (0..drawn.len()).map(Some).collect();
            page.grid(
                Grid::new(["Cell", "Probability"])
                    .rows(all, |index| vec![sheet.cell(drawn[index]), page.both(&claim.distribution[drawn[index]])]),
            );
        }
    }

    fn reasons(&self, page: &mut Page) {
        let sheet = Sheet::of(self.game());
        for player in sheet.some_players(page) {
            page.heading(format!("{} gains nothing by disobeying", sheet.subject(player)));
            self.explain_obedience(&sheet, &self.game().view(player), page);
        }
        page.heading("No other is better");
        self.explain_bound(&sheet, page);
        if let Some(region) = &self.evidence().region {
            region::explain(&sheet, region, self.noun(), page);
        }
    }

    fn picture(&self) -> Picture {
        let (sheet, claim) = (Sheet::of(self.game()), self.claim());
        if let Some(region) = &self.evidence().region {
            return region::draw(&sheet, region, &claim.payoffs, self.noun());
        }
        let most = claim.distribution.iter().map(to_f64).fold(0.0, f64::max);
        let caption = "The mediator's lottery: the deeper a cell's colour, the more often it is drawn.";
        map::draw(&sheet, &support(&claim.distribution), caption, |picture, cell, start, end| {
            let chance = &claim.distribution[cell];
            if chance.is_positive() {
                picture.rect(start, end, Ink::First, 0.12 + 0.45 * to_f64(chance) / most);
                let middle = ((start.0 + end.0) / 2.0, (start.1 + end.1) / 2.0);
                picture.label(middle, Anchor::Middle, Ink::Text, brief(chance, NUMBER_ROOM));
            }
        })
    }
}

impl Correlated {
    fn explain_obedience(&self, sheet: &Sheet, view: &PlayerView, page: &mut Page) {
        let (claim, player) = (self.claim(), view.player);
        let mut by_advice = BTreeMap::<Option<usize>, BTreeMap<usize, Number>>::new();
        for (cell, chance) in played(&claim.distribution) {
            let (own, profile) = view.split(cell);
            let sum = by_advice.entry((!claim.coarse).then_some(own)).or_default().entry(profile).or_default();
            *sum = &*sum + &chance;
        }
        let belief = |(told, cells): (_, BTreeMap<_, _>)| (told, normalised(&Vec::from_iter(cells)));
        let beliefs: Vec<(Option<usize>, Sparse)> = by_advice.into_iter().map(belief).collect();
        let earned = |belief: &Sparse, own| weighed(belief, |profile| view.payoff(own, profile).into_owned());

        if let [(None, belief)] = &beliefs[..] {
            page.say(format!(
                "Following the mediator earns {}. A fixed strategy meets {}, and earns no more:",
                page.exact(&claim.payoffs[player]),
                sheet.belief(page, view, belief)
            ));
            let grid = Grid::new(["Strategy", "Earns"]).rows(page.pick(view.strategies, MOST_LINES), |own| {
                vec![sheet.strategy(player, own).into(), page.both(&earned(belief, own))]
            });
            return page.grid(grid);
        }
        page.say(
            "Each piece of advice gives a belief about the others, by Bayes' rule. Under it, no strategy earns \
            more than obeying.",
        );
        let grid = Grid::new(["Told", "Believes", "Obeying earns", "The best other earns"]).words_in(1);
        page.grid(grid.rows(page.pick(beliefs.len(), MOST_LINES), |index| {
            let (told, belief) = (beliefs[index].0.unwrap_or_default(), &beliefs[index].1);
            let others = (0..view.strategies).filter(|&own| own != told).map(|own| (earned(belief, own), own));
            let rival =
                others.max().map(|(most, own)| format!("{} ({})", page.exact(&most), sheet.strategy(player, own)));
            let (name, obeying) = (sheet.strategy(player, told).into(), page.exact(&earned(belief, told)));
            vec![name, sheet.belief(page, view, belief), obeying, rival.unwrap_or_default()]
        }));
    }

    fn explain_bound(&self, sheet: &Sheet, page: &mut Page) {
        let (claim, facts, aim) = (self.claim(), self.facts(), self.aim());
        let each = self.evidence().multipliers.iter().flat_map(|entry| entry.instead.iter().map(move |it| (entry, it)));
        let used: Vec<_> = each.collect();
        if used.is_empty() {
            page.say(format!("Here is the {aim} in each cell.{}", self.weights(sheet)));
        } else {
            page.say("Write p(s) for the probability of the cell s. Every equilibrium meets these inequalities:");
            page.list(short_list(page.pick(used.len(), MOST_TERMS), |index| {
                let (entry, (instead, multiplier)) = used[index];
                let (view, name) = (self.game().view(entry.player), |own| sheet.strategy(entry.player, own));
                let covered = entry.told.map_or(0..view.strategies, |told| told..told + 1);
                let cells = covered.flat_map(|own| (0..view.profiles).map(move |profile| (own, profile)));
                let slack = |(own, at)| (&*view.payoff(own, at) - &*view.payoff(*instead, at), view.cell(own, at));
                let terms: Vec<(Number, usize)> = cells.map(slack).filter(|term| !term.0.is_zero()).collect();
                let term = |index: usize| {
                    let (factor, cell) = &terms[index];
                    let cell = if sheet.count() > 1 { sheet.cell(*cell) } else { format!("({})", sheet.cell(*cell)) };
                    (factor.clone(), format!("p{cell}"))
                };
                let shown = page.pick(terms.len(), MOST_TERMS).into_iter();
                format!(
                    "{}{} does not prefer {}: {} ≥ 0. Take it {} times.",
                    sheet.subject(entry.player),
                    entry.told.map_or(String::new(), |told| format!(", told {},", name(told))),
                    name(*instead),
                    linear(page, shown.map(|index| index.map_or_else(|| (Number::ONE, GAP.into()), term))),
                    page.exact(multiplier)
                )
            }));
            page.say(format!(
                "Add those multiples to the {aim}, which can only raise it.{} In that sum, each p(s) has this factor:",
                self.weights(sheet)
            ));
        }
        sheet.show_all(page, &support(&claim.distribution), |page, cell| {
            let score = &facts.scores.in_units[cell] * &facts.scores.unit;
            Cell::marked(Mark::Underlined.when(score == facts.objective), page.exact(&score))
        });
        let best = page.exact(&facts.objective);
        page.say(format!(
            "None is above {best}, and the probabilities sum to 1. So no equilibrium has a {aim} above {best}."
        ));
    }
}
