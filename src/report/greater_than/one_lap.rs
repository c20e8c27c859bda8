//! The best fraction of the one-lap estimate.

use num_bigint::BigInt;
use num_traits::{Pow, Zero};

use super::picture;
use crate::kernel::argument::OneLapOptimum;
use crate::kernel::number::Number;
use crate::kernel::verified::Checked;
use crate::report::decimal::round;
use crate::report::grid::Grid;
use crate::report::page::Page;
use crate::report::picture::Picture;
use crate::report::sections::Report;
use crate::report::style::Style;
use crate::report::wording::count_of;

impl Report for Checked<OneLapOptimum> {
    fn title(&self) -> String {
        format!("The one-lap estimate of Greater Than, for {} players", self.game().players)
    }

    fn game(&self, page: &mut Page) {
        page.say(format!(
            "In Greater Than, {} players take turns to call ever larger numbers. Whoever reaches a secret number \
             busts, and loses the overshoot; each other player scores their last step. The folk answer is always to \
             step a fixed fraction p of what is left. If everyone does, and only the first lap of the table is \
             counted, the first player expects this share of the range:",
            self.game().players
        ));
        page.formula(format!("E(p) = p·[(1 − p)(1 − {}) − p/2]", power("(1 − p)", self.game().players - 1)));
        page.say("Which p from 0 to 1 makes this estimate largest?");
    }

    fn result(&self, page: &mut Page) {
        let (claim, digits) = (self.claim(), self.game().digits);
        let enclosure = format!("between {} and {}", written_out(&claim.low), written_out(&claim.high));
        let rounded = round(&claim.low, digits);
        if rounded == round(&claim.high, digits) {
            page.headline(format!("The best fraction is {rounded}, to {}.", count_of(digits, "decimal place")));
            page.say(format!("It lies {enclosure}."));
        } else {
            page.headline(format!("The best fraction lies {enclosure}."));
        }
        page.say("This is the optimum of the estimate. In the true game, the best step is not a fixed fraction.");
    }

    fn reasons(&self, page: &mut Page) {
        let (players, claim, facts) = (self.game().players, self.claim(), self.facts());
        page.heading("The estimate has one peak");
        page.say("With q = 1 − p, the slope of the estimate is");
        let (middle, last) = (power("q", players - 1), power("q", players));
        page.formula(format!("E′(p) = −2 + 3q + {players}{middle} − {}{last}", players + 1));
        page.say(
            "Its coefficients change sign twice, so by Descartes' rule it has at most two positive roots. One is q = \
             1, that is p = 0. The slope is positive just above p = 0, and it is −2 at p = 1, so the other root lies \
             between. The estimate rises up to that root and falls after it.",
        );
        page.heading("The peak is in the interval");
        page.say("The checker has bounded the slope at both ends, rounding each product against the claim:");
        // The user's places would show both slopes as zero.
        let size = |slope: &Number| Page::new(String::new(), Style::default()).decimal(slope);
        let mut grid = Grid::new(["At p", "The slope is", "So the peak is"]).words_in(1).words_in(2);
        let (rising, falling) = (size(&facts.least_slope_at_low), size(&facts.most_slope_at_high));
        grid.row(vec![written_out(&claim.low), format!("not negative (bound ≈ {rising})"), "not below".into()]);
        grid.row(vec![written_out(&claim.high), format!("not positive (bound ≈ {falling})"), "not above".into()]);
        page.grid(grid);
    }

    fn picture(&self) -> Picture {
        picture::estimate(self)
    }
}

fn power(base: &str, exponent: u64) -> String {
    if exponent == 1 { base.into() } else { format!("{base}^{exponent}") }
}

/// The number without any rounding: as a decimal if it is one, and else as a fraction.
fn written_out(number: &Number) -> String {
    let (_, denom) = number.parts();
    let places = denom.bits() as usize;
    match (Pow::pow(BigInt::from(10), places) % &*denom).is_zero() {
        true => round(number, places).trim_end_matches('0').trim_end_matches('.').into(),
        false => number.to_string(),
    }
}
