//! Iterated dominance: the table round by round, with what goes struck out, and a belief for each survivor.

use crate::kernel::argument::IteratedDominance;
use crate::kernel::game::table::PlayerView;
use crate::kernel::number::Number;
use crate::kernel::proof::dominance::{Belief, Removal, remove};
use crate::kernel::proof::sparse::Sparse;
use crate::kernel::verified::Checked;
use crate::report::grid::{Grid, Mark};
use crate::report::mixes::{normalised, weighed};
use crate::report::page::Page;
use crate::report::picture::{Anchor, INKS, Ink, Picture, Stroke, WIDTH, fit, fit_all};
use crate::report::plot::{Plot, marks};
use crate::report::sections::Report;
use crate::report::table::elimination::show_round;
use crate::report::table::sheet::{MOST_LINES, MOST_PLAYERS, MOST_TERMS, Sheet, covering_cells};
use crate::report::wording::{count_of, short_list};

const MOST_ROUNDS: usize = 12;

type Dominance = Checked<IteratedDominance>;

impl Dominance {
    fn adverb(&self) -> &'static str {
        if self.claim().weak { "weakly" } else { "strictly" }
    }

    /// Cells that keep the first survivors in a shortened table.
    fn needed(&self) -> Vec<usize> {
        covering_cells(self.game(), &self.facts().survivors, MOST_TERMS)
    }
}

impl Report for Dominance {
    fn title(&self) -> String {
        Sheet::of(self.game()).title(if self.claim().weak { "weak dominance" } else { "strict dominance" })
    }

    fn game(&self, page: &mut Page) {
        Sheet::of(self.game()).describe(page, &self.needed());
    }

    fn task(&self) -> String {
        format!(
            "Remove {} dominated strategies round by round, in each round all that are dominated at its start. A mixed \
             strategy may dominate too. Give the reason for each removal, and show that nothing more can go.",
            self.adverb()
        )
    }

    fn result(&self, page: &mut Page) {
        let (sheet, claim, survivors) = (Sheet::of(self.game()), self.claim(), &self.facts().survivors);
        let (adverb, rounds) = (self.adverb(), count_of(claim.rounds.len(), "round"));
        let is_solved = survivors.iter().all(|own| own.len() == 1);
        if claim.rounds.is_empty() {
            return page.headline(format!("No strategy is {adverb} dominated, by a pure or a mixed one: all survive."));
        }
        let removing = format!("Removing {adverb} dominated strategies ends after {rounds}");
        if is_solved {
            let cell = self.needed()[0];
            let payoffs = sheet.payoffs(page, cell, |_| Mark::Plain).text();
            page.headline(format!("{removing}, and leaves only {}, which pays {payoffs}.", sheet.cell(cell)));
        } else {
            page.headline(format!("{removing}. These survive."));
            let grid = Grid::new(["Player", "Keeps"]).words_in(1);
            page.grid(grid.rows(page.pick(sheet.count(), MOST_PLAYERS), |player| {
                let name = |index: usize| sheet.strategy(player, survivors[player][index]).into();
                let names = short_list(page.pick(survivors[player].len(), MOST_LINES), name);
                vec![sheet.subject(player).into(), names.join(", ")]
            }));
        }
        let by_round = (1..).zip(&claim.rounds);
        let all: Vec<(usize, _)> =
            by_round.flat_map(|(round, own)| own.iter().map(move |gone| (round, gone))).collect();
        let grid = (1..4).fold(Grid::new(["Round", "Player", "Drops", "Dominated by"]), Grid::words_in);
        page.grid(grid.rows(page.pick(all.len(), MOST_LINES), |index| {
            let (round, &Removal { player, strategy, ref by }) = all[index];
            let (who, what) = (sheet.subject(player).into(), sheet.strategy(player, strategy).into());
            vec![round.to_string(), who, what, sheet.mix(page, player, by)]
        }));
        page.say(match (claim.weak, is_solved) {
            (true, _) => {
                "Each round removes all that is weakly dominated at its start. The order can matter: another may \
                 leave other strategies, and a Nash equilibrium may use one that has gone."
            }
            (false, true) => "Any order of removal ends here, and this is the game's only Nash equilibrium.",
            (false, false) => "Any order of removal ends here, and every Nash equilibrium uses only these strategies.",
        });
    }

    fn reasons(&self, page: &mut Page) {
        let (sheet, claim) = (Sheet::of(self.game()), self.claim());
        page.say(match claim.weak {
            true => {
                "A strategy is weakly dominated if another, or a mix of others, never pays less and sometimes \
                pays more."
            }
            false => "A strategy is strictly dominated if another, or a mix of others, always pays more.",
        });
        let shown: Vec<usize> = page.pick(claim.rounds.len(), MOST_ROUNDS).into_iter().flatten().collect();
        let mut left = self.game().all_strategies();
        for (round, removals) in claim.rounds.iter().enumerate() {
            if shown.binary_search(&round).is_ok() {
                page.heading(format!("Round {}", round + 1));
                show_round(&sheet, &left, removals, page);
            }
            remove(removals, &mut left);
        }
        page.heading(if claim.rounds.is_empty() { "Nothing can go" } else { "Nothing more can go" });
        if !claim.rounds.is_empty() {
            let plain = |page: &Page, cell| sheet.payoffs(page, cell, |_| Mark::Plain);
            sheet.show(page, &left, &[], |_, _| Mark::Plain, plain);
        }
        if left.iter().all(|own| own.len() == 1) {
            return page.say("Each player has one strategy left, and so none that could dominate it.");
        }
        page.say(format!(
            "Each strategy that is left is a best response to some belief about what the others play{}. A strategy \
             that dominated it would earn more under that belief, so none does.",
            if claim.weak { ", in which all that is left has a chance" } else { "" }
        ));
        let beliefs = self.evidence().beliefs.last().map_or(&[][..], Vec::as_slice);
        let grid = (1..3).fold(Grid::new(["Player", "Strategy", "Is best against", "Earns"]), Grid::words_in);
        page.grid(grid.rows(page.pick(beliefs.len(), MOST_LINES), |index| {
            let Belief { player, strategy, weights } = &beliefs[index];
            let view = self.game().view(*player);
            let belief =
                normalised(&if claim.weak { with_full_support(&view, &left, weights) } else { weights.clone() });
            let earned = weighed(&belief, |profile| view.payoff(*strategy, profile).into_owned());
            let (who, what) = (sheet.subject(*player).into(), sheet.strategy(*player, *strategy).into());
            vec![who, what, sheet.belief(page, &view, &belief), page.exact(&earned)]
        }));
    }

    fn picture(&self) -> Picture {
        let sheet = Sheet::of(self.game());
        match self.game().shape.iter().sum::<usize>() <= MOST_LINES {
            true => lifetimes(&sheet, &self.claim().rounds),
            false => staircase(&sheet, &self.claim().rounds),
        }
    }
}

/// Adds 1 to the weight of each profile that is left.
fn with_full_support(view: &PlayerView, left: &[Vec<usize>], weights: &Sparse) -> Sparse {
    let weight = |profile: usize| match weights.binary_search_by_key(&profile, |entry| entry.0) {
        Ok(index) => (profile, &weights[index].1 + &Number::ONE),
        Err(_) => (profile, Number::ONE),
    };
    view.profiles_among(left).into_iter().map(weight).collect()
}

/// A bar for each strategy, which ends in the round that removes it.
fn lifetimes(sheet: &Sheet, rounds: &[Vec<Removal>]) -> Picture {
    const PITCH: f64 = 20.0;
    const LEFT: f64 = 120.0;
    let caption = "Each bar is a strategy, and lasts until the round that removes it.";
    let mut picture = Picture::new(0.0, caption);
    let (step, mut top) = ((WIDTH - LEFT - 70.0) / (rounds.len() + 1) as f64, 8.0);
    for (player, &count) in sheet.table.shape.iter().enumerate() {
        let ink = INKS[player % INKS.len()];
        picture.label((LEFT, top + PITCH / 2.0), Anchor::Start, ink, fit(sheet.subject(player), 300.0));
        let names = fit_all((0..count).map(|own| sheet.strategy(player, own)), LEFT - 12.0);
        for (own, name) in names.into_iter().enumerate() {
            top += PITCH;
            let is_it = |gone: &Removal| (gone.player, gone.strategy) == (player, own);
            let round = rounds.iter().position(|removals| removals.iter().any(is_it));
            let (middle, right) = (top + PITCH / 2.0, LEFT + step * (round.unwrap_or(rounds.len()) + 1) as f64);
            picture.label((LEFT - 8.0, middle), Anchor::End, Ink::Text, name);
            picture.rect((LEFT, middle - 7.0), (right, middle + 7.0), ink, if round.is_some() { 0.25 } else { 0.7 });
            let (ink, fate) =
                round.map_or((Ink::Text, "survives".into()), |at| (Ink::Faint, format!("round {}", at + 1)));
            picture.label((right + 6.0, middle), Anchor::Start, ink, fate);
        }
        top += PITCH + 6.0;
    }
    picture.height = top;
    picture
}

/// How many strategies each of the first players has after each round.
fn staircase(sheet: &Sheet, rounds: &[Vec<Removal>]) -> Picture {
    let shape = &sheet.table.shape;
    let mut picture = Picture::new(260.0, "How many strategies each player has left, round by round.");
    let most = shape.iter().copied().max().unwrap_or(1);
    let plot = Plot::new(&picture, 0.0..(rounds.len() + 1) as f64, 0.0..most as f64);
    plot.x_axis(&mut picture, "Round", marks(&plot.xs, 1.0));
    plot.y_axis(&mut picture, "Strategies left", marks(&plot.ys, 1.0));
    for (player, ink) in (0..shape.len()).zip(INKS) {
        // Nudged, so that lines that run together all show.
        let at = |round: usize, count: usize| {
            let (x, y) = plot.at(round as f64, count as f64);
            (x + 2.0 * player as f64, y - 2.0 * player as f64)
        };
        let (mut count, mut points) = (shape[player], vec![at(0, shape[player])]);
        for (round, removals) in (1..).zip(rounds) {
            points.push(at(round, count));
            count -= removals.iter().filter(|gone| gone.player == player).count();
            points.push(at(round, count));
        }
        points.push(at(rounds.len() + 1, count));
        picture.line(points, ink, Stroke::Thick);
    }
    picture.player_legend((0..sheet.count()).map(|player| sheet.subject(player)), 1.0);
    picture
}
