//! Security levels: the worst case of each pure strategy, a mix that does better, and why none does better still.

use crate::kernel::argument::Maximin;
use crate::kernel::game::table::PlayerView;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::mixes::{played, weighed};
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::Report;
use crate::report::table::graph::{Graph, Line, can_draw, envelope};
use crate::report::table::sheet::{MOST_LINES, MOST_PLAYERS, Sheet, played_cells};
use crate::report::text::{math, text};

impl Report for Checked<Maximin> {
    fn title(&self) -> String {
        Sheet::of(self.game()).title("security levels")
    }

    fn game(&self, page: &mut Page) {
        Sheet::of(self.game()).describe(page, &played_cells(self.game(), &self.claim().strategies));
    }

    fn task(&self) -> String {
        "For each player, find the largest expected payoff that a mixed strategy secures whatever the others do, and \
         such a strategy. Compare it with what a pure strategy secures."
            .into()
    }

    fn result(&self, page: &mut Page) {
        let (sheet, claim) = (Sheet::of(self.game()), self.claim());
        let level = |player: usize| page.in_full(&claim.payoffs[player]);
        page.headline(match sheet.count() {
            1 => format!("{} can secure {}.", sheet.subject(0), level(0)),
            2 => format!("{} can secure {}, and {} {}.", sheet.subject(0), level(0), sheet.player(1), level(1)),
            _ => "Each player can secure this much on average, whatever the others do.".into(),
        });
        let grid = Grid::new(["Player", "Secures", "By playing", "With probability"]).words_in(2);
        page.grid(grid.groups(page.pick(sheet.count(), MOST_PLAYERS), |player| {
            let row = |(own, chance): (usize, Number)| vec![sheet.strategy(player, own).into(), page.both(&chance)];
            let rows = played(&claim.strategies[player]).into_iter().map(row).collect();
            (vec![sheet.subject(player).into(), page.both(&claim.payoffs[player])], rows)
        }));
        if sheet.count() > 1 && !self.game().is_constant_sum() {
            page.say(
                "Each level is a worst case. Played together, the strategies may pay more, and need not be an \
                equilibrium.",
            );
        }
    }

    fn reasons(&self, page: &mut Page) {
        let sheet = Sheet::of(self.game());
        for player in sheet.some_players(page) {
            page.heading(format!("What {} can secure", sheet.player(player)));
            self.explain_level(&sheet, &self.game().view(player), page);
        }
    }

    fn picture(&self) -> Picture {
        Sheet::of(self.game()).bars(&self.claim().strategies, "The safest strategies")
    }
}

impl Checked<Maximin> {
    fn explain_level(&self, sheet: &Sheet, view: &PlayerView, page: &mut Page) {
        let player = view.player;
        let (chances, level) = (&self.claim().strategies[player], &self.claim().payoffs[player]);
        let worst_case = |own| (0..view.profiles).map(|profile| view.payoff(own, profile)).min().unwrap_or_default();
        let worst: Vec<Number> = (0..view.strategies).map(|own| worst_case(own).into_owned()).collect();
        let threat = played(&self.evidence().threats[player]);
        let (mix, safest) = (played(chances), worst.iter().max().unwrap_or(level));
        let strategies = page.pick_with(view.strategies, MOST_LINES, |own| chances[own].is_positive());
        let marked =
            |page: &Page, amount: &Number, best| Cell::marked(Mark::Underlined.when(amount == best), page.both(amount));

        page.grid(Grid::new(["Strategy", "Pays at worst"]).marked_rows(strategies.clone(), |own| {
            vec![sheet.strategy(player, own).into(), marked(page, &worst[own], safest)]
        }));
        if safest == level {
            page.say(format!("So a pure strategy secures {}.", page.exact(level)));
        } else {
            page.say(format!("So a pure strategy secures at most {}. A mix does better.", page.exact(safest)));
        }
        if mix.len() > 1 {
            if view.strategies == 2 {
                graphical_method(sheet, view, &threat, [&chances[0], level], page);
            }
            page.say(format!("The mix {} earns at least {}:", sheet.mix(page, player, &mix), page.exact(level)));
            page.grid(Grid::new(["Against", "It earns"]).marked_rows(
                page.pick(view.profiles, MOST_LINES),
                |profile| {
                    let earned = weighed(&mix, |own| view.payoff(own, profile).into_owned());
                    vec![sheet.profile(view, profile).into(), marked(page, &earned, level)]
                },
            ));
        }
        if sheet.count() > 1 {
            page.say(format!(
                "Nothing secures more. Let {} play {}. Then no strategy earns more than {}, and so no mix does:",
                sheet.opponents(player),
                sheet.belief(page, view, &threat),
                page.exact(level)
            ));
            page.grid(Grid::new(["Strategy", "Then earns"]).marked_rows(strategies, |own| {
                let earned = weighed(&threat, |profile| view.payoff(own, profile).into_owned());
                vec![sheet.strategy(player, own).into(), marked(page, &earned, level)]
            }));
        }
    }
}

/// For a player who mixes two strategies. `best` is the chance of the first, and the level.
fn graphical_method(sheet: &Sheet, view: &PlayerView, threat: &[(usize, Number)], best: [&Number; 2], page: &mut Page) {
    let line = |profile| Line([0, 1].map(|own| view.payoff(own, profile).into_owned()));
    let equation = match threat {
        [(first, _), (second, _)] => line(*first).equation(&line(*second), page),
        _ => None,
    };
    if let Some(equation) = equation {
        page.say(text![
            "Let ",
            math("p"),
            format!(
                " be the chance of {}. The worst case is highest where {} and {} leave {} the same:",
                sheet.strategy(view.player, 0),
                sheet.profile(view, threat[0].0),
                sheet.profile(view, threat[1].0),
                sheet.player(view.player)
            )
        ]);
        page.formula(equation);
    }
    let all: Vec<Line> = (0..view.profiles).map(line).collect();
    if can_draw(&all) {
        let (mixer, profiles, envelope) = (view.player, &Vec::from_iter(0..all.len()), &envelope(&[&all], false));
        let caption = format!(
            "Each line is one choice of {}. The thick line is the worst case, and the dot is its highest point.",
            sheet.opponents(view.player)
        );
        let graph = Graph { mixer, strategy: 0, letter: 'p', payee: mixer, lines: &all, profiles, envelope };
        page.figure(graph.draw(sheet, &[best.map(Number::clone)], caption));
    }
}
