//! A leader's best commitment: the pure announcements first, then the mix, and a bound for each response.

use crate::kernel::argument::BestCommitment;
use crate::kernel::game::table::PlayerView;
use crate::kernel::number::Number;
use crate::kernel::proof::sparse::Sparse;
use crate::kernel::verified::Checked;
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::mixes::{played, weighed};
use crate::report::page::{GAP, Page};
use crate::report::picture::Picture;
use crate::report::sections::Report;
use crate::report::table::graph::{Graph, Line, can_draw, envelope};
use crate::report::table::sheet::{MOST_LINES, MOST_TERMS, Sheet, played_cells};
use crate::report::text::{math, text};
use crate::report::wording::{join_and, linear, short_list};

type Commitment = Checked<BestCommitment>;

impl Commitment {
    /// The table as the leader sees it, and as the follower does.
    pub(crate) fn roles(&self) -> [PlayerView<'_>; 2] {
        [self.claim().leader, 1 - self.claim().leader].map(|player| self.game().view(player))
    }

    fn mix(&self) -> Sparse {
        played(&self.claim().mix)
    }

    /// The row player's probabilities, and the column player's.
    fn profile(&self) -> Vec<Vec<Number>> {
        let response = (0..self.roles()[1].strategies).map(|own| u32::from(own == self.claim().response).into());
        let mut profile = vec![self.claim().mix.clone(), response.collect()];
        profile.swap(0, self.claim().leader);
        profile
    }
}

impl Report for Commitment {
    fn title(&self) -> String {
        let sheet = Sheet::of(self.game());
        sheet.title(&format!("commitment by {}", sheet.player(self.claim().leader)))
    }

    fn game(&self, page: &mut Page) {
        let (sheet, leader) = (Sheet::of(self.game()), self.claim().leader);
        let timing = format!(
            " {} leads: announces a strategy, which may be mixed, and is bound by it. Then {} plays a best response, \
             and among several the one that is best for the leader.",
            sheet.subject(leader),
            sheet.player(1 - leader)
        );
        sheet.describe_with(page, &timing, &played_cells(self.game(), &self.profile()));
    }

    fn task(&self) -> String {
        "Find the leader's best pure strategy to announce, and then the best mixed one. What does each player get?"
            .into()
    }

    fn result(&self, page: &mut Page) {
        let (sheet, claim, facts) = (Sheet::of(self.game()), self.claim(), self.facts());
        let [leader, follower] = self.roles();
        let best = &claim.payoffs[leader.player];
        page.headline(format!("As the leader, {} can get {}.", sheet.player(leader.player), page.in_full(best)));
        let mut grid = Grid::new([format!("{} announces", sheet.subject(leader.player)), "With probability".into()]);
        for (own, chance) in self.mix() {
            grid.row(vec![sheet.strategy(leader.player, own).into(), page.both(&chance)]);
        }
        page.grid(grid);
        page.say(format!(
            "{} responds with {}, and gets {}. A follower who is indifferent is taken to favour the leader.",
            sheet.subject(follower.player),
            sheet.strategy(follower.player, claim.response),
            page.both(&claim.payoffs[follower.player])
        ));
        let (own, response) = (facts.best_pure, facts.pure_responses[facts.best_pure]);
        let pure = leader.payoff(own, response);
        page.say(format!(
            "The best pure strategy to announce is {}. The response is then {}, the leader gets {} and the \
             follower {}. {}",
            sheet.strategy(leader.player, own),
            sheet.strategy(follower.player, response),
            page.exact(&pure),
            page.exact(&follower.payoff(response, own)),
            match best - &*pure {
                gain if gain.is_zero() => "So mixing gains nothing.".into(),
                gain => format!("So mixing gains the leader {}.", page.exact(&gain)),
            }
        ));
    }

    fn reasons(&self, page: &mut Page) {
        let sheet = Sheet::of(self.game());
        self.explain_pure(&sheet, page);
        self.explain_response(&sheet, page);
        self.explain_bounds(&sheet, page);
    }

    fn picture(&self) -> Picture {
        let (sheet, claim, [leader, follower]) = (Sheet::of(self.game()), self.claim(), self.roles());
        if leader.strategies == 2 {
            let responses = || 0..follower.strategies;
            let earned: Vec<Line> =
                responses().map(|at| Line([0, 1].map(|own| leader.payoff(own, at).into_owned()))).collect();
            let liked: Vec<Line> = responses().map(|at| follower_line(&follower, at)).collect();
            if can_draw(&earned) && can_draw(&liked) {
                let (envelope, profiles) = (&envelope(&[&liked, &earned], true), &Vec::from_iter(responses()));
                let caption = "Each line is what the leader gets with one response. It is thick where the follower \
                               chooses that response, and the dot is the best announcement.";
                let (mixer, best) = (leader.player, [claim.mix[0].clone(), claim.payoffs[leader.player].clone()]);
                let graph = Graph { mixer, strategy: 0, letter: 'p', payee: mixer, lines: &earned, profiles, envelope };
                return graph.draw(&sheet, &[best], caption.into());
            }
        }
        sheet.bars(&self.profile(), "The announcement and the response")
    }
}

/// What a response pays the follower against a leader with two strategies.
fn follower_line(follower: &PlayerView, response: usize) -> Line {
    Line([0, 1].map(|own| follower.payoff(response, own).into_owned()))
}

impl Commitment {
    fn explain_pure(&self, sheet: &Sheet, page: &mut Page) {
        let (facts, [leader, follower]) = (self.facts(), self.roles());
        page.heading("Announcing a pure strategy");
        let grid = Grid::new(["Announced", "Response", "The follower gets", "The leader gets"]).words_in(1);
        page.grid(grid.marked_rows(
            page.pick_with(leader.strategies, MOST_LINES, |own| own == facts.best_pure),
            |own| {
                let response = facts.pure_responses[own];
                vec![
                    sheet.strategy(leader.player, own).into(),
                    sheet.strategy(follower.player, response).into(),
                    page.exact(&follower.payoff(response, own)).into(),
                    Cell::marked(
                        Mark::Underlined.when(own == facts.best_pure),
                        page.exact(&leader.payoff(own, response)),
                    ),
                ]
            },
        ));
    }

    fn explain_response(&self, sheet: &Sheet, page: &mut Page) {
        let (claim, mix, [leader, follower]) = (self.claim(), self.mix(), self.roles());
        let liked = |response| weighed(&mix, |own| follower.payoff(response, own).into_owned());
        page.heading("The best announcement");
        if leader.strategies == 2 && mix.len() == 2 {
            let chosen = follower_line(&follower, claim.response);
            let mut tied = (0..follower.strategies).filter(|&other| liked(other) == claim.payoffs[follower.player]);
            let equation = |other| Some((other, chosen.equation(&follower_line(&follower, other), page)?));
            if let Some((other, equation)) = tied.find_map(equation) {
                page.say(format!(
                    "Let p be the chance of {}. The leader moves p until {} is just indifferent between {} and {}:",
                    sheet.strategy(leader.player, 0),
                    sheet.player(follower.player),
                    sheet.strategy(follower.player, claim.response),
                    sheet.strategy(follower.player, other)
                ));
                page.formula(equation);
            }
        }
        page.say(format!(
            "Against {}, the follower's best responses are underlined.",
            sheet.mix(page, leader.player, &mix)
        ));
        let grid = Grid::new(["Response", "The follower gets", "The leader gets"]);
        page.grid(grid.marked_rows(
            page.pick_with(follower.strategies, MOST_LINES, |own| own == claim.response),
            |response| {
                let (own, earned) = (liked(response), weighed(&mix, |own| leader.payoff(own, response).into_owned()));
                vec![
                    sheet.strategy(follower.player, response).into(),
                    Cell::marked(Mark::Underlined.when(own == claim.payoffs[follower.player]), page.both(&own)),
                    page.both(&earned).into(),
                ]
            },
        ));
    }

    fn explain_bounds(&self, sheet: &Sheet, page: &mut Page) {
        let (claim, [leader, follower]) = (self.claim(), self.roles());
        page.heading("No announcement is better");
        page.say(text![
            "Number the responses from 1. Write ",
            math("L1"),
            " for what the leader expects with the first, ",
            math("F1"),
            " for what the follower expects, and so on. Where the follower chooses the first, no difference such as ",
            math("F1 − F2"),
            " is negative. Each sum below is linear in the announcement, and so is largest at a pure one."
        ]);
        let picked = page.pick_with(follower.strategies, MOST_TERMS, |own| own == claim.response);
        let item = |response: usize| {
            let (given, number) = (&self.evidence().responses[response], response + 1);
            let (own, multipliers) = (sheet.strategy(follower.player, response), &given.multipliers);
            let differences = page.pick(multipliers.len(), MOST_TERMS).into_iter().map(|index| match index {
                Some(index) => (multipliers[index].1.clone(), format!("(F{number} − F{})", multipliers[index].0 + 1)),
                None => (Number::ONE, GAP.into()),
            });
            let sum =
                linear(page, [(u32::from(!given.never).into(), format!("L{number}"))].into_iter().chain(differences));
            let values = short_list(page.pick(leader.strategies, MOST_TERMS), |at| {
                let slack =
                    weighed(multipliers, |other| &*follower.payoff(response, at) - &*follower.payoff(other, at));
                let value = if given.never { slack } else { &slack + &*leader.payoff(at, response) };
                format!("{} at {}", page.exact(&value), sheet.strategy(leader.player, at))
            });
            let verdict = match &self.facts().bounds[response] {
                Some(bound) => format!("So with {own} the leader gets at most {}.", page.exact(bound)),
                None => format!("That is always negative, so the follower never chooses {own}."),
            };
            text![format!("Response {number} is {own}. "), math(sum), format!(" is {}. {verdict}", join_and(&values))]
        };
        page.items(picked.into_iter().map(|response| response.map_or_else(|| GAP.into(), item)).collect());
        page.say(format!(
            "So no announcement gets the leader more than {}.",
            page.exact(&claim.payoffs[leader.player])
        ));
    }
}
