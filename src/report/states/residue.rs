//! The value of a game on states modulo a number.

use super::solution::{Argument, Solution};
use super::{answer, picture, play, reasons, rules};
use crate::answer::policy::Fans;
use crate::kernel::argument::StatesResidue;
use crate::kernel::error::Result;
use crate::kernel::game::states::NodeForm;
use crate::kernel::proof::states::residue::{Claim, Evidence};
use crate::kernel::verified::Checked;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::{ProveDominance, Report};
use crate::report::style::Style;

const MOST_STATES: usize = 12;

impl Checked<StatesResidue> {
    fn solution(&self) -> Solution<'_> {
        let (game, facts) = (self.game(), self.facts());
        let argument = match self.evidence() {
            Evidence::Modular(evidence) => Argument::Residues { evidence, modulus: self.claim().modulus },
            Evidence::Exact(proof) => Argument::of_value(&proof.claim, &proof.evidence, facts.constant.as_ref()),
        };
        Solution { game, graph: &game.graph, fans: Fans::new(&game.graph), profile: &facts.profile, argument }
    }
}

impl Report for Checked<StatesResidue> {
    fn title(&self) -> String {
        rules::title(self.game())
    }

    fn game(&self, page: &mut Page) {
        rules::describe(&self.solution(), page);
    }

    fn task(&self) -> String {
        format!("Find the value of the game modulo {}.", self.claim().modulus)
    }

    fn result(&self, page: &mut Page) {
        let (Claim { modulus, residue }, solution) = (self.claim(), self.solution());
        page.headline(format!("The value is {residue} modulo {modulus}."));
        page.say(format!("That is p times the inverse of q, where p/q is {}.", answer::meaning_of_value(&solution)));
        answer::first_move(&solution, page);
        answer::note_rounding(&solution, page);
    }

    fn working(&self, page: &mut Page, _: ProveDominance) -> Result<()> {
        let (solution, graph) = (self.solution(), &self.game().graph);
        if let Evidence::Exact(_) = self.evidence() {
            play::follow(&solution, page);
            return Ok(());
        }
        page.section("The residues");
        page.say(format!(
            "A state is worth what it pays, plus what is expected after it. Modulo {}, that gives these residues.",
            self.claim().modulus
        ));
        let goes_on = |&node: &u32| node == 0 || !matches!(graph.form(node), NodeForm::End(_));
        let states: Vec<_> = graph.nodes().filter(|&node| solution.is_state(node)).filter(goes_on).collect();
        let row = |at: usize| vec![solution.name(states[at]).into(), solution.worth(states[at], page)];
        page.grid(Grid::new(["State", "Residue"]).rows(page.pick(states.len(), MOST_STATES), row));
        Ok(())
    }

    fn reasons(&self, page: &mut Page) {
        reasons::give(&self.solution(), page);
        if let Evidence::Exact(_) = self.evidence() {
            page.say(format!("The checker then reduced the exact value modulo {}.", self.claim().modulus));
        }
    }

    fn picture(&self) -> Picture {
        self.picture_in(Style::default())
    }

    fn picture_in(&self, style: Style) -> Picture {
        let mut picture = picture::draw(&self.solution(), style);
        if let Evidence::Modular(_) = self.evidence() {
            picture.caption += &format!(" Worth is modulo {}.", self.claim().modulus);
        }
        picture
    }
}
