//! The tree of cases, in words.

use crate::kernel::argument::AllEquilibria;
use crate::kernel::budget::Budget;
use crate::kernel::number::Number;
use crate::kernel::proof::all_equilibria::{Step, Vector};
use crate::kernel::verified::Checked;
use crate::report::cast::LINES;
use crate::report::mixes::played;
use crate::report::page::Page;
use crate::report::table::sheet::Sheet;
use crate::report::wording::{count_of, join_and};

/// More are only counted.
const MOST_CASES: usize = 10_000;

/// What a split can say of one strategy, and of several.
const CONDITIONS: [[&str; 2]; 4] = [
    ["is played", "are played"],
    ["is not played", "are not played"],
    ["is a best reply", "are best replies"],
    ["is not a best reply", "are not best replies"],
];
const PLAYED: usize = 0;
const UNPLAYED: usize = 1;
const BEST: usize = 2;
const WORSE: usize = 3;

/// A half of a split: an index into `CONDITIONS`, a player and a strategy.
type Condition = (usize, usize, usize);

pub fn tell(list: &Checked<AllEquilibria>, page: &mut Page) {
    let steps = &list.evidence().cases;
    let count = steps.len().div_ceil(2);
    page.say(format!(
        "Asking of one strategy after another whether it is played, or whether it is a best reply, divides all \
         equilibria among {}.",
        count_of(count, "case")
    ));
    if steps.iter().any(|step| matches!(step, Step::Exchange(_))) {
        page.say(
            "As the game is constant-sum, any two equilibria can swap their mixes. So whatever is played in one is a \
             best reply in all, and a case that clashes with a known equilibrium in this way is impossible.",
        );
    }
    if count <= MOST_CASES {
        let items = Teller { list, sheet: Sheet::of(list.game()), page }.cases();
        page.list(items);
    } else {
        let tally = |wanted: fn(&&Step) -> bool| steps.iter().filter(wanted).count();
        let tallies = [
            (tally(|it| matches!(it, Step::Shift(..))), "no equilibrium, as a player would gain by shifting weight"),
            (tally(|it| matches!(it, Step::Exchange(_))), "no equilibrium, as it would clash with one of the list"),
            (tally(|it| matches!(it, Step::Line(..))), "no extreme equilibrium, as a mix could move both ways"),
            (tally(|it| matches!(it, Step::Listed(_))), "no equilibrium but one of the list"),
        ];
        let some = tallies.into_iter().filter(|&(count, _)| count > 0);
        page.list(some.map(|(count, what)| format!("In {} there is {what}.", count_of(count, "case"))).collect());
    }
    page.say("The checker has verified each case, and that together they cover everything. So the list is complete.");
}

struct Teller<'a> {
    list: &'a Checked<AllEquilibria>,
    sheet: Sheet<'a>,
    page: &'a Page,
}

impl Teller<'_> {
    fn cases(&self) -> Vec<String> {
        let (mut items, mut path) = (Vec::new(), Vec::<Condition>::new());
        for step in &self.list.evidence().cases {
            let index = |player: u8| usize::from(player) - 1;
            let verdict = match *step {
                Step::Chance(player, strategy) | Step::Regret(player, strategy) => {
                    let first_half = if matches!(step, Step::Chance(..)) { UNPLAYED } else { BEST };
                    path.push((first_half, index(player), strategy - 1));
                    continue;
                }
                Step::Shift(player, ref vector) => self.shift(index(player), vector, &path),
                Step::Line(player, ref vector) => {
                    let (who, [less, more]) =
                        (self.sheet.player(index(player)), self.ends(index(player), vector, &[]).0);
                    format!(
                        "{who} can move a little weight from {less} to {more}, or back, without changing the best \
                         replies. So no equilibrium here is extreme"
                    )
                }
                Step::Listed(number) => format!("that leaves only equilibrium {number}"),
                Step::Exchange(number) => format!("that clashes with equilibrium {number}"),
            };
            items.push(format!("If {}, then {verdict}.", self.conditions(&path)));
            while let Some((half, player, strategy)) = path.pop() {
                if half == UNPLAYED || half == BEST {
                    path.push((if half == BEST { WORSE } else { PLAYED }, player, strategy));
                    break;
                }
            }
        }
        items
    }

    fn conditions(&self, path: &[Condition]) -> String {
        let clauses = CONDITIONS.iter().enumerate().filter_map(|(kind, words)| {
            let mut alike: Vec<_> = path.iter().filter(|condition| condition.0 == kind).collect();
            alike.sort_unstable();
            let named: Vec<_> = alike.iter().map(|(_, player, strategy)| self.owned(*player, *strategy)).collect();
            (!named.is_empty()).then(|| format!("{} {}", join_and(&named), words[usize::from(named.len() > 1)]))
        });
        clauses.collect::<Vec<_>>().join(", and ")
    }

    /// A strategy's name, after "row" or "column" if the other player has a strategy of that name too.
    fn owned(&self, player: usize, strategy: usize) -> String {
        let name = self.sheet.strategy(player, strategy);
        let is_shared = (0..self.list.game().shape[1 - player]).any(|it| self.sheet.strategy(1 - player, it) == name);
        if is_shared { format!("{} {name}", LINES[player]) } else { name.into() }
    }

    fn shift(&self, player: usize, vector: &Vector, path: &[Condition]) -> String {
        if vector.0.is_empty() {
            return format!("{} has nothing left to play", self.sheet.player(1 - player));
        }
        let (who, ([best, better], weighs_a_worse_one)) = (self.sheet.player(player), self.ends(player, vector, path));
        match weighs_a_worse_one {
            true => format!("{better} earns {who} no less than {best}, a best reply, and is none itself: impossible"),
            false => format!("{better} earns {who} more than {best}, a best reply: impossible"),
        }
    }

    /// The mixes that a vector moves weight from and to, and whether the path calls one of its strategies no best
    /// reply.
    fn ends(&self, player: usize, vector: &Vector, path: &[Condition]) -> ([String; 2], bool) {
        let count = self.list.game().shape[player];
        // The checker has read the same text.
        let terms = vector.terms(count, &mut Budget::default()).unwrap_or_default();
        let mixes = [false, true].map(|is_positive| {
            let end = || terms.iter().filter(|(_, weight)| weight.is_positive() == is_positive);
            let sum = end().fold(Number::ZERO, |sum, (_, weight)| &sum + weight);
            let mut chances = vec![Number::ZERO; count];
            end().for_each(|(strategy, weight)| chances[*strategy] = weight.checked_div(&sum).unwrap_or(Number::ZERO));
            self.sheet.mix(self.page, player, &played(&chances))
        });
        (mixes, terms.iter().any(|&(strategy, _)| path.contains(&(WORSE, player, strategy))))
    }
}
