//! A list of equilibria of a table of any number of players, and where any other must lie.

use super::enclosure::Enclosed;
use crate::answer::ClosedForms;
use crate::kernel::algebra::Bounds;
use crate::kernel::argument::TableList;
use crate::kernel::number::Number;
use crate::kernel::proof::table_list::Step;
use crate::kernel::verified::Checked;
use crate::report::cast::Cast;
use crate::report::grid::Grid;
use crate::report::naming;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::Report;
use crate::report::table::reasons::EARNINGS;
use crate::report::table::sheet::{MOST_LINES, MOST_PLAYERS, Sheet};
use crate::report::wording::{count_of, join_and, short_list, short_rows};

const MOST_EQUILIBRIA: usize = 40;
const MOST_EXPLAINED: usize = 6;
const MOST_REGIONS: usize = 12;

type List = Checked<TableList>;

impl List {
    pub(crate) fn entry<'a>(&'a self, cast: &'a Cast, index: usize) -> Enclosed<'a> {
        let (claim, evidence) = (&self.claim().equilibria[index], &self.evidence().equilibria[index]);
        Enclosed::new(cast, claim, evidence, &self.facts().equilibria[index])
    }

    fn show_equilibria(&self, cast: &Cast, page: &mut Page) {
        let grid = Grid::new(["No.", "Player", "Plays", "Expects"]).words_in(1).words_in(2).words_in(3);
        page.grid(grid.groups(page.pick(self.claim().equilibria.len(), MOST_EQUILIBRIA), |index| {
            let entry = self.entry(cast, index);
            let short =
                |bounds: &Bounds| if bounds[0] == bounds[1] { page.exact(&bounds[0]) } else { page.between(bounds) };
            let rows = short_rows(page.pick(cast.players.len(), MOST_PLAYERS), |player| {
                let played = entry.played(player);
                let mix = short_list(page.pick(played.len(), MOST_LINES), |at| match played[..] {
                    [only] => entry.action(only).into(),
                    _ => format!("{}: {}", entry.action(played[at]), short(&entry.number(played[at]))),
                });
                vec![
                    cast.players[player].clone(),
                    mix.join(", "),
                    page.between(&entry.number(entry.bounds.len() + player)),
                ]
            });
            (vec![(index + 1).to_string()], rows)
        }));
    }

    fn show_closed_forms(&self, cast: &Cast, page: &mut Page) {
        let has_forms = |&index: &usize| {
            ClosedForms::of(&self.evidence().equilibria[index], &self.facts().equilibria[index]).is_some()
        };
        let indices: Vec<usize> = (0..self.claim().equilibria.len()).filter(has_forms).collect();
        for at in page.pick(indices.len(), MOST_EXPLAINED).into_iter().flatten() {
            page.heading(format!("Equilibrium {}, exactly", indices[at] + 1));
            self.entry(cast, indices[at]).show_numbers(page);
        }
    }

    fn show_open(&self, cast: &Cast, page: &mut Page) {
        let open = &self.facts().coverage.open;
        if open.is_empty() {
            return;
        }
        if let [Step::Open] = self.evidence().cases[..] {
            return page.say(
                "The search was stopped, by an interruption or a limit on time or size, or could rule nothing out. So \
                 other equilibria may lie anywhere.",
            );
        }
        page.heading("Where the rest lies");
        page.say(format!(
            "Every other equilibrium lies in {}, which no splitting into cases settled. That happens at a continuum \
             of equilibria, and at an equilibrium whose equations are singular.",
            if open.len() == 1 { "this region".into() } else { format!("one of these {} regions", open.len()) }
        ));
        page.list(short_list(page.pick(open.len(), MOST_REGIONS), |index| {
            let parts = short_list(page.pick(cast.players.len(), MOST_PLAYERS), |player| {
                format!(
                    "{} plays {}",
                    cast.players[player],
                    range(&cast.decisions[player].actions, &open[index][player], page)
                )
            });
            parts.join("; ") + "."
        }));
    }

    fn explain_cases(&self, page: &mut Page) {
        let (coverage, cases) = (&self.facts().coverage, &self.evidence().cases);
        let supports = cases.iter().filter(|step| matches!(step, Step::Support(..))).count();
        let cuts = cases.iter().filter(|step| matches!(step, Step::Cut(..))).count();
        page.say(format!(
            "The proof divides all profiles into cells: by {} on whether a strategy is played, and by {} through one \
             player's range of mixes. Earnings are linear in each player's mix, so what holds at all corners of a cell \
             holds throughout it.",
            count_of(supports, "split"),
            count_of(cuts, "cut")
        ));
        let kinds = [
            (
                coverage.empty,
                "with no equilibrium. In each, some changes away from strategies that are played have a positive \
                 weighted gain everywhere, so some player can do better.",
            ),
            (
                coverage.listed,
                "inside the box of a listed equilibrium. In that box Newton's step draws all points together, so the \
                 equations of the support have no second solution there.",
            ),
            (cases.len() - supports - cuts - coverage.empty - coverage.listed, "left open."),
        ];
        let kinds = kinds.into_iter().filter(|&(count, _)| count > 0);
        page.list(kinds.map(|(count, text)| format!("{} {text}", count_of(count, "cell"))).collect());
        page.say(match self.claim().complete {
            true => {
                "The cells cover all profiles, and the bounds of no two listed equilibria overlap. So the count \
                is exact."
            }
            false => "The cells cover all profiles, so any equilibrium that is not listed lies in an open one.",
        });
    }
}

/// "mend", or "mend (0 to 1/4) and leave (3/4 to 1)".
fn range(actions: &[String], bounds: &[Bounds], page: &Page) -> String {
    let played: Vec<usize> = (0..actions.len()).filter(|&action| bounds[action][1].is_positive()).collect();
    if played.len() > 1 && played.iter().all(|&action| bounds[action] == [Number::ZERO, Number::ONE]) {
        let names = short_list(page.pick(played.len(), MOST_LINES), |at| actions[played[at]].clone());
        return format!("any mix of {}", join_and(&names));
    }
    join_and(&short_list(page.pick(played.len(), MOST_LINES), |at| match (&played[..], &bounds[played[at]]) {
        (&[only], _) => actions[only].clone(),
        (_, [low, high]) => format!("{} ({} to {})", actions[played[at]], page.exact(low), page.exact(high)),
    }))
}

impl Report for List {
    fn title(&self) -> String {
        let share = if self.claim().complete { "all" } else { "some" };
        format!("{}: {share} equilibria", Cast::of_table(self.game()).title)
    }

    fn game(&self, page: &mut Page) {
        Sheet::of(self.game()).describe(page, &[]);
    }

    fn task(&self) -> String {
        "Find all Nash equilibria, and show that there is no other.".into()
    }

    fn result(&self, page: &mut Page) {
        let (cast, claim) = (Cast::of_table(self.game()), self.claim());
        let name = |index: usize| self.entry(&cast, index).name();
        page.headline(match (claim.equilibria.len(), claim.complete) {
            (1, true) => naming::unique(name(0)),
            (count, true) => format!("The game has exactly {count} equilibria{}.", naming::listed(count, name)),
            (1, false) => "This list may be partial. It has 1 proved equilibrium.".into(),
            (count, false) => format!("This list may be partial. It has {count} proved equilibria."),
        });
        self.show_equilibria(&cast, page);
        if !claim.equilibria.iter().all(|listed| listed.is_exact()) {
            page.say("Every digit is proved.");
        }
        self.show_closed_forms(&cast, page);
        self.show_open(&cast, page);
    }

    fn reasons(&self, page: &mut Page) {
        let cast = Cast::of_table(self.game());
        page.say(EARNINGS);
        for index in page.pick(self.claim().equilibria.len(), MOST_EXPLAINED) {
            let Some(index) = index else {
                page.say("The reasons for the next ones are alike, and are left out up to the last.");
                continue;
            };
            page.heading(format!("Nobody can do better in equilibrium {}", index + 1));
            self.entry(&cast, index).explain(page, false);
        }
        page.heading(if self.claim().complete { "There is no other" } else { "There may be others" });
        page.say(match self.claim().complete {
            true => "The checker has divided all profiles into cases, and found that the list lacks nothing.",
            false => "The checker has divided all profiles into cases. Any other equilibrium lies in one that is open.",
        });
    }

    fn appendix(&self, page: &mut Page) {
        page.section("Appendix: the cases");
        self.explain_cases(page);
    }

    fn picture(&self) -> Picture {
        let last = self.claim().equilibria.len();
        self.entry(&Cast::of_table(self.game()), last - 1).picture(&format!("Equilibrium {last}"))
    }
}
