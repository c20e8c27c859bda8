//! Hagar's raid, told in castles and gold.

mod picture;

use std::collections::BTreeSet;

use super::grid::Grid;
use super::page::Page;
use super::picture::Picture;
use super::sections::Report;
use super::wording::{count_of, equation, join_and, short_list};
use crate::kernel::argument::Raid;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;

const MOST_ROWS: usize = 32;
const MOST_TERMS: usize = 10;

impl Report for Checked<Raid> {
    fn title(&self) -> String {
        format!("Hagar's raid on {}", count_of(self.game().gold.len(), "castle"))
    }

    fn game(&self, page: &mut Page) {
        let gold = &self.game().gold;
        let amounts = join_and(&short_list(page.pick(gold.len(), MOST_ROWS), |castle| page.exact(&gold[castle])));
        let holds = if gold.len() == 1 { "holds" } else { "hold" };
        let posts = match self.game().battalions {
            0 => "The king has no battalion".into(),
            1 => "The king secretly posts one battalion at a castle".into(),
            many => format!("The king secretly posts {many} battalions, at most one to a castle"),
        };
        page.say(format!(
            "The king's {} {holds} {amounts} gold. {posts}, and Hagar secretly picks one castle to raid. He takes all \
             its gold if it is unguarded, and nothing otherwise. How much can he expect, if both play as well as \
             they can?",
            count_of(gold.len(), "castle")
        ));
    }

    fn result(&self, page: &mut Page) {
        let (gold, claim) = (&self.game().gold, self.claim());
        page.headline(format!(
            "Hagar can expect {} gold, and the king can hold him to that.",
            page.in_full(&claim.value)
        ));
        let castles = self.castles_to_show(page);
        page.grid(Grid::new(["Castle", "Gold", "Hagar raids it", "The king guards it"]).rows(castles, |castle| {
            let (attack, guard) = (page.both(&claim.attack[castle]), page.both(&claim.guard[castle]));
            vec![(castle + 1).to_string(), page.exact(&gold[castle]), attack, guard]
        }));
    }

    fn reasons(&self, page: &mut Page) {
        self.explain_guard(page);
        self.explain_lottery(page);
        self.explain_attack(page);
        page.heading("Conclusion");
        let value = page.exact(&self.claim().value);
        page.say(format!(
            "Hagar can make sure of {value} on average, and the king can make sure that he gets no more. So that is \
             the value of the game, and both strategies are optimal."
        ));
    }

    fn picture(&self) -> Picture {
        picture::draw(self)
    }
}

impl Checked<Raid> {
    /// All castles in order; or, of many, those that are raided first.
    fn castles_to_show(&self, page: &Page) -> Vec<Option<usize>> {
        let attack = &self.claim().attack;
        if page.shows_all(attack.len(), MOST_ROWS) {
            return page.pick(attack.len(), MOST_ROWS);
        }
        let with = |raided: bool| (0..attack.len()).filter(move |&castle| attack[castle].is_positive() == raided);
        let raided = with(true).take(MOST_ROWS / 2).map(Some).chain([None]);
        let spared: Vec<_> = with(false).take(4).map(Some).collect();
        let gap = (!spared.is_empty()).then_some(None);
        raided.chain(spared).chain(gap).collect()
    }

    /// What a raid on the castle yields against the guard.
    fn loot(&self, castle: usize) -> Number {
        &self.game().gold[castle] * &(&Number::ONE - &self.claim().guard[castle])
    }

    fn explain_guard(&self, page: &mut Page) {
        let (gold, claim) = (&self.game().gold, self.claim());
        page.heading("Hagar cannot get more");
        page.say(
            "Let the king guard as above. A raid then yields the castle's gold times the chance that it is unguarded:",
        );
        let grid = Grid::new(["Castle", "Gold", "Unguarded", "Expected loot"]);
        page.grid(grid.rows(self.castles_to_show(page), |castle| {
            let unguarded = page.exact(&(&Number::ONE - &claim.guard[castle]));
            vec![(castle + 1).to_string(), page.exact(&gold[castle]), unguarded, page.both(&self.loot(castle))]
        }));
        page.say(format!("No castle yields more than {}, so no mix of raids does.", page.exact(&claim.value)));
    }

    fn explain_lottery(&self, page: &mut Page) {
        let lottery = &self.evidence().lottery;
        if lottery.is_empty() {
            return;
        }
        page.say("The king can guard with just those chances, by drawing one of these postings by lot:");
        let shown = if page.shows_all(lottery.len(), MOST_ROWS) { lottery.len() } else { MOST_ROWS / 2 };
        let (mut grid, mut guarded) = (Grid::new(["Castles guarded", "Chance"]), BTreeSet::new());
        for posting in &lottery[..shown] {
            for castle in &posting.leave {
                guarded.remove(castle);
            }
            guarded.extend(&posting.enter);
            let castles: Vec<&usize> = guarded.iter().collect();
            let castles = short_list(page.pick(castles.len(), MOST_TERMS), |index| castles[index].to_string());
            grid.row(vec![join_and(&castles), page.both(&posting.chance)]);
        }
        if shown < lottery.len() {
            grid.row(vec![format!("and {} more", lottery.len() - shown)]);
        }
        page.grid(grid);
    }

    fn explain_attack(&self, page: &mut Page) {
        let (gold, claim, facts) = (&self.game().gold, self.claim(), self.facts());
        page.heading("Hagar can get that much");
        page.say(
            "Let Hagar raid as above. A castle's stake is the chance that he raids it times its gold. If no castle \
             were guarded, he would earn the sum of the stakes:",
        );
        let raided: Vec<usize> = (0..gold.len()).filter(|&castle| claim.attack[castle].is_positive()).collect();
        let terms = |term: &dyn Fn(usize) -> String| {
            short_list(page.pick(raided.len(), MOST_TERMS), |index| term(raided[index])).join(" + ")
        };
        let products =
            terms(&|castle| format!("{} × {}", page.exact(&claim.attack[castle]), page.exact(&gold[castle])));
        let stakes = terms(&|castle| page.exact(&(&claim.attack[castle] * &gold[castle])));
        let (all, protected) = (page.exact(&facts.all_stakes), page.exact(&facts.protected));
        let sum = if raided.len() > 1 { equation(&stakes, &all) } else { stakes };
        page.formula(equation(&products, &sum));
        let saves = match self.game().guarded() {
            0 => "With no battalion, the king protects none of them".into(),
            1 => format!("The battalion protects one stake, and the largest is {protected}"),
            many => format!("The battalions protect {many} stakes, and the {many} largest sum to {protected}"),
        };
        page.say(format!("{saves}. So whatever the king does, Hagar can expect at least"));
        page.formula(equation(&format!("{all} − {protected}"), &page.exact(&claim.value)));
    }
}
