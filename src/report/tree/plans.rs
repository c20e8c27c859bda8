//! A small stage as its table of plans, with the best responses underlined.

use super::named::NamedTree;
use crate::kernel::budget::Budget;
use crate::kernel::game::tree::{Move, Plan, Stage, StrategicForm};
use crate::kernel::number::Number;
use crate::report::grid::{Cell, Grid, Mark};
use crate::report::mixes::total;
use crate::report::page::Page;
use crate::report::wording::{join_and, short_list};

const MOST_PLANS: usize = 9;
const MOST_NODES: usize = 300;

/// A stage's strategic form under the whole tree's names.
pub struct Plans<'a> {
    view: &'a NamedTree<'a>,
    stage: &'a Stage<'a>,
    form: StrategicForm,
}

impl<'a> Plans<'a> {
    /// `None` unless two players move, and the table fits a page with its numbers.
    pub fn of(view: &'a NamedTree, stage: &'a Stage) -> Option<Self> {
        let tree = &*stage.tree;
        (stage.movers.len() == 2 && tree.nodes.len() <= MOST_NODES).then_some(())?;
        tree.count_plans(&stage.sequences).iter().all(|count| *count <= MOST_PLANS.into()).then_some(())?;
        let form = StrategicForm::within(tree, &mut Budget::default()).ok()?;
        form.table.payoffs.iter().flatten().all(|payoff| payoff.words() <= 4).then_some(Self { view, stage, form })
    }

    pub fn show(&self, page: &mut Page) {
        let [first, second] = [0, 1].map(|seat| self.view.player(self.stage.movers[seat]));
        let mut sentences = vec![format!("In the table of plans, {first} picks a row and {second} a column.")];
        sentences
            .extend((0..2).filter_map(|seat| describe(self.view, self.stage.movers[seat], &self.sets(seat), page)));
        sentences.push("A cell holds the row's payoff and then the column's. Best responses are underlined.".into());
        page.say(sentences.join(" "));
        let [rows, columns] = [0, 1].map(|seat| self.form.plans[seat].len());
        let mut grid = Grid::new([String::new()].into_iter().chain((0..columns).map(|plan| self.name(1, plan))));
        for row in 0..rows {
            let cell = |column: usize| {
                let best = [
                    (0..rows).map(|other| self.payoff(0, other, column)).max(),
                    (0..columns).map(|other| self.payoff(1, other, row)).max(),
                ];
                let paid = [self.payoff(0, row, column), self.payoff(1, column, row)];
                Cell::list(
                    [0, 1].map(|seat| (Mark::Underlined.when(Some(paid[seat]) == best[seat]), page.exact(paid[seat]))),
                )
            };
            grid.marked_row([self.name(0, row).into()].into_iter().chain((0..columns).map(cell)).collect());
        }
        page.grid(grid);
    }

    fn sets(&self, seat: usize) -> Vec<usize> {
        self.stage.tree.sets_of(seat).map(|(set, _)| self.stage.sets[set]).collect()
    }

    fn name(&self, seat: usize, plan: usize) -> String {
        let action = |step: &Move| self.view.action(Move { set: self.stage.sets[step.set], ..*step });
        self.form.plans[seat][plan].iter().map(action).collect::<Vec<_>>().join(", ")
    }

    /// What a player's own plan pays her against the other's.
    fn payoff(&self, seat: usize, own: usize, other: usize) -> &Number {
        let (row, column) = if seat == 0 { (own, other) } else { (other, own) };
        &self.form.table.payoffs[seat][row * self.form.plans[1].len() + column]
    }

    /// The probability with which a behaviour strategy follows each plan.
    fn mix(&self, seat: usize, strategy: &[Number]) -> Vec<Number> {
        let probability = |step: &Move| &strategy[self.stage.sequences.entries(step.set)][step.action];
        let of_plan = |plan: &Plan| plan.iter().fold(Number::ONE, |product, step| &product * probability(step));
        self.form.plans[seat].iter().map(of_plan).collect()
    }

    /// What each plan earns against the other player's strategy.
    fn show_earnings(&self, mixes: &[Vec<Number>; 2], page: &mut Page) {
        page.say("Against the other's strategy, each plan earns as follows. Only plans that earn the most are played.");
        let mut grid = Grid::new(["Player", "Plan", "Earns", "Played"]).words_in(1);
        for (seat, mix) in mixes.iter().enumerate() {
            let mut player = self.view.player(self.stage.movers[seat]);
            for (plan, probability) in mix.iter().enumerate() {
                let terms =
                    mixes[1 - seat].iter().enumerate().map(|(other, weight)| weight * self.payoff(seat, plan, other));
                let earned = page.exact(&total(terms));
                let name = Cell::marked(Mark::Underlined.when(probability.is_positive()), self.name(seat, plan));
                grid.marked_row(vec![
                    std::mem::take(&mut player).into(),
                    name,
                    earned.into(),
                    page.exact(probability).into(),
                ]);
            }
        }
        page.grid(grid);
    }
}

/// Shows the table and why the stage's own profile is an equilibrium of it, unless that is too large.
pub fn show_equilibrium(view: &NamedTree, stage: &Stage, part: &[Vec<Number>], page: &mut Page) -> bool {
    let Some(plans) = Plans::of(view, stage).filter(|_| part.iter().flatten().all(|it| it.words() <= 4)) else {
        return false;
    };
    plans.show(page);
    let mixes = [0, 1].map(|seat| plans.mix(seat, &part[seat]));
    match mixes.each_ref().map(|mix| mix.iter().position(|probability| *probability == Number::ONE)) {
        [Some(row), Some(column)] => page.say(format!(
            "The players choose row \"{}\" and column \"{}\". Both payoffs are underlined there, so neither gains by \
             changing alone.",
            plans.name(0, row),
            plans.name(1, column)
        )),
        _ => plans.show_earnings(&mixes, page),
    }
    true
}

/// How to read a player's plans. Nothing needs saying if she has one information set.
pub fn describe(view: &NamedTree, player: usize, sets: &[usize], page: &Page) -> Option<String> {
    (sets.len() > 1).then(|| {
        let places = short_list(page.pick(sets.len(), MOST_PLANS), |index| view.at(sets[index]));
        let (name, places) = (view.player(player), join_and(&places));
        format!("A plan of {name} lists the moves {places}, without any that the plan itself avoids.")
    })
}
