//! The list of equilibria, and the sets that they span.

use super::components::{Component, components, distinct_mixes};
use crate::kernel::argument::AllEquilibria;
use crate::kernel::verified::Checked;
use crate::report::grid::Grid;
use crate::report::mixes::{played, support};
use crate::report::naming;
use crate::report::page::Page;
use crate::report::table::sheet::Sheet;
use crate::report::wording::{count_of, join_and, numbered, short_list};

const MOST_EQUILIBRIA: usize = 40;
const MOST_COMPONENTS: usize = 12;
const MOST_SETS: usize = 8;
const MOST_CORNERS: usize = 6;
/// Characters in the longest mix that goes into a table.
const NARROW: usize = 50;

pub fn tell(list: &Checked<AllEquilibria>, page: &mut Page) {
    let teller = Teller { list, sheet: Sheet::of(list.game()) };
    let (equilibria, complete) = (&list.claim().equilibria, list.claim().complete);
    let (count, components) = (equilibria.len(), components(equilibria));
    let is_finite = components.len() == count;
    let name = |index: usize| teller.sheet.named(&equilibria[index].strategies);
    page.headline(match count {
        1 if complete => naming::unique(name(0)),
        _ if complete && is_finite => {
            format!("The game has exactly {count} equilibria{}.", naming::listed(count, name))
        }
        _ if complete => format!(
            "The game has infinitely many equilibria: {}, spanned by {count} extreme equilibria.",
            count_of(components.len(), "connected component")
        ),
        _ => format!(
            "This list may be partial: an interruption or a limit on time or size stopped the search. It found {}.",
            if count == 1 { "1 extreme equilibrium".into() } else { format!("{count} extreme equilibria") }
        ),
    });
    if list.facts().constant_sum {
        let value = page.in_full(&equilibria[0].payoffs[0]);
        page.say(format!("The value of the game to {} is {value}.", teller.sheet.player(0)));
    }
    teller.show_equilibria(page);
    if !is_finite {
        teller.show_components(&components, page);
    }
}

struct Teller<'a> {
    list: &'a Checked<AllEquilibria>,
    sheet: Sheet<'a>,
}

impl Teller<'_> {
    fn mix(&self, page: &Page, index: usize, player: usize) -> String {
        self.sheet.mix(page, player, &played(&self.list.claim().equilibria[index].strategies[player]))
    }

    fn show_equilibria(&self, page: &mut Page) {
        let equilibria = &self.list.claim().equilibria;
        let shown = page.pick(equilibria.len(), MOST_EQUILIBRIA);
        let payoff = |index: usize, player: usize| page.both(&equilibria[index].payoffs[player]);
        let is_narrow = |&index: &usize| (0..2).all(|player| self.mix(page, index, player).chars().count() <= NARROW);
        if !shown.iter().flatten().all(is_narrow) {
            let items = short_list(shown, |index| {
                let [first, second] = [0, 1].map(|player| {
                    let (who, mix) = (self.sheet.subject(player), self.mix(page, index, player));
                    format!("{who} plays {mix}, and expects {}.", payoff(index, player))
                });
                format!("Equilibrium {}. {first} {second}", index + 1)
            });
            return page.list(items);
        }
        let grid = Grid::new(["No.", "Player", "Plays", "Expects"]).words_in(1).words_in(2).words_in(3);
        page.grid(grid.groups(shown, |index| {
            let row =
                |player| vec![self.sheet.subject(player).into(), self.mix(page, index, player), payoff(index, player)];
            (vec![(index + 1).to_string()], vec![row(0), row(1)])
        }));
    }

    fn show_components(&self, components: &[Component], page: &mut Page) {
        if !self.list.claim().complete {
            page.say("Equilibria that were not found may enlarge or join the sets below.");
        }
        let (points, wider): (Vec<_>, Vec<_>) = components.iter().partition(|it| it.equilibria.len() == 1);
        for index in page.pick(wider.len(), MOST_COMPONENTS) {
            match index {
                Some(index) => self.show_component(wider[index], page),
                None => page.say("More components are left out here."),
            }
        }
        if !points.is_empty() {
            let points: Vec<usize> = points.iter().map(|point| point.equilibria[0]).collect();
            let what = if points.len() == 1 { "is an isolated point" } else { "are isolated points" };
            page.say(format!("Apart from that, {} {what}.", numbered(page, &points)));
        }
    }

    fn show_component(&self, component: &Component, page: &mut Page) {
        let members = numbered(page, &component.equilibria);
        let Some(sets) = &component.convex_sets else {
            return page.say(format!("The component of {members} has too many maximal convex sets to work out."));
        };
        page.say(match sets.len() {
            1 => format!("The component of {members} is convex:"),
            count => format!("The component of {members} is made of {count} maximal convex sets:"),
        });
        page.list(short_list(page.pick(sets.len(), MOST_SETS), |index| self.convex_set(&sets[index], page)));
    }

    fn convex_set(&self, set: &[usize], page: &Page) -> String {
        let equilibria = &self.list.claim().equilibria;
        let corners = [0, 1].map(|player| distinct_mixes(equilibria, set, player));
        let [first, second] = [0, 1].map(|player| {
            let mixes = short_list(page.pick(corners[player].len(), MOST_CORNERS), |corner| {
                let index = corners[player][corner];
                let is_pure = support(&equilibria[index].strategies[player]).len() == 1;
                let mix = self.mix(page, index, player);
                if is_pure || corners[player].len() == 1 { mix } else { format!("({mix})") }
            });
            let choice = match &mixes[..] {
                [only] => only.clone(),
                [start, end] => format!("any mix from {start} to {end}"),
                _ => format!("any mix of {}", join_and(&mixes)),
            };
            format!("{} plays {choice}", self.sheet.player(player))
        });
        let shape = match corners.each_ref().map(Vec::len) {
            [1, 2] | [2, 1] => "A segment between",
            [1, 3] | [3, 1] => "A triangle between",
            [2, 2] => "A rectangle between",
            _ => "The set whose corners are",
        };
        format!("{shape} {}: {first}, and {second}.", numbered(page, set))
    }
}
