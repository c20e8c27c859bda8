//! Why a true equilibrium lies within the bounds: the support, its equations, their solution, and the other choices.

use num_bigint::BigInt;

use super::enclosure::Enclosed;
use crate::answer::ClosedForms;
use crate::formula::{in_powers, sum_of_terms};
use crate::kernel::algebra::Polynomial;
use crate::kernel::check::enclosed::{Cube, Location};
use crate::kernel::number::Number;
use crate::kernel::proof::enclosed::Witness;
use crate::report::decimal::{round, scientific};
use crate::report::grid::Grid;
use crate::report::page::{GAP, Page};
use crate::report::table::sheet::{MOST_LINES, MOST_PLAYERS};
use crate::report::wording::{count_of, join_and, short_list};

const MOST_EQUATIONS: usize = 12;
const MOST_TERMS: usize = 12;
const LETTERS: [&str; 8] = ["p", "q", "r", "s", "u", "v", "w", "z"];

impl Enclosed<'_> {
    /// A list has one heading for each equilibrium, and so none in here.
    pub fn explain(&self, page: &mut Page, with_headings: bool) {
        let heading = |page: &mut Page, text: &str| with_headings.then(|| page.heading(text));
        heading(page, "The support");
        self.show_support(page);
        if !self.facts.conditions.unknowns.is_empty() {
            heading(page, "The equations");
            self.show_equations(page);
            heading(page, "They have a solution within the bounds");
            match (&self.facts.location, &self.evidence.witness) {
                (Location::Cube(cube), _) => self.explain_cube(cube, page),
                (_, Witness::Root { polynomial, interval, .. }) => self.explain_root(polynomial, interval, page),
                _ => {}
            }
        }
        heading(page, "No other choice earns more");
        self.show_others(page);
    }

    fn unknown(&self, index: usize) -> String {
        match self.facts.conditions.unknowns.len() <= LETTERS.len() {
            true => LETTERS[index].into(),
            false => format!("p{}", index + 1),
        }
    }

    /// The terms of highest degree come first.
    fn formula(&self, polynomial: &Polynomial, page: &Page) -> String {
        let mut terms: Vec<(&[usize], &Number)> = polynomial.terms().collect();
        terms.sort_by_key(|(factors, _)| std::cmp::Reverse(factors.len()));
        // "1 − p" reads better than "−p + 1".
        if terms.last().is_some_and(|(factors, constant)| factors.is_empty() && constant.is_positive())
            && terms[0].1.is_negative()
        {
            terms.rotate_right(1);
        }
        let shown = if page.shows_all(terms.len(), MOST_TERMS) { terms.len() } else { MOST_TERMS / 2 };
        let dot = if self.facts.conditions.unknowns.len() <= LETTERS.len() { "" } else { "·" };
        let sum = sum_of_terms(terms[..shown].iter().map(|&(factors, coefficient)| {
            (coefficient.clone(), Vec::from_iter(factors.iter().map(|&it| self.unknown(it))).join(dot))
        }));
        if shown < terms.len() { format!("{sum} + {GAP} ({} terms)", terms.len()) } else { sum }
    }

    fn show_support(&self, page: &mut Page) {
        let probabilities = &self.facts.conditions.probabilities;
        let items = short_list(page.pick(self.cast.decisions.len(), 2 * MOST_PLAYERS), |decision| {
            let played = self.played(decision);
            let choices = short_list(page.pick(played.len(), MOST_LINES), |index| match played[..] {
                [only] => self.action(only).into(),
                _ => {
                    let probability = self.formula(&probabilities[played[index]], page);
                    format!("{} with probability {probability}", self.action(played[index]))
                }
            });
            format!("{} plays {}.", self.cast.decisions[decision].name, join_and(&choices))
        });
        page.list(items);
    }

    fn show_equations(&self, page: &mut Page) {
        let (conditions, layout) = (&self.facts.conditions, &self.facts.layout);
        let is_equation = |&entry: &usize| self.facts.shortfalls[entry].is_none() && !conditions.gains[entry].is_zero();
        let entries: Vec<usize> = (0..self.bounds.len()).filter(is_equation).collect();
        page.say(format!(
            "A player mixes only between choices that earn the same. The ties give {} in {}, each the difference \
             between what two choices earn:",
            count_of(entries.len(), "equation"),
            self.unknowns()
        ));
        page.list(short_list(page.pick(entries.len(), MOST_EQUATIONS), |index| {
            let entry = entries[index];
            let (decision, action) = self.cast.entry(layout, entry);
            let reference = self.action(conditions.references[layout.owners[entry]]);
            format!(
                "{}, {action} less {reference}: {} = 0",
                decision.name,
                self.formula(&conditions.gains[entry], page)
            )
        }));
    }

    fn explain_cube(&self, cube: &Cube, page: &mut Page) {
        page.say(
            "Take the box of all points within a distance R of the numbers above, in every unknown. The proof gives a \
             matrix C, and with it a Newton step that moves a point x to x − C·F(x), where F(x) lists the left sides \
             of the equations. In interval arithmetic, with every rounding outward, the checker found:",
        );
        page.list(vec![
            format!("R is about {}.", size(&cube.radius)),
            format!("The step moves the centre by a distance d of about {} at most.", size(&cube.step)),
            format!("It shrinks the distance of any two points by a factor k of about {} at most.", size(&cube.factor)),
        ]);
        page.say(
            "As k < 1 and d + kR ≤ R, the step maps the box into itself and draws it together. So exactly one point \
             of the box stays where it is, and that point solves the equations exactly. This is Krawczyk's test.",
        );
    }

    fn explain_root(&self, polynomial: &[Number], interval: &[Number; 2], page: &mut Page) {
        let forms = ClosedForms::of(self.evidence, self.facts).and(match &self.facts.location {
            Location::Root(forms) => Some(forms),
            Location::Cube(_) => None,
        });
        let (root, width) = (page.between(interval), size(&(&interval[1] - &interval[0])));
        page.say(format!(
            "A polynomial of degree {} changes sign in an interval of length about {width}, and so has a root t {root} \
             there. Each unknown is a polynomial in t{}",
            polynomial.len() - 1,
            if forms.is_some() { ":" } else { ". The proof holds their coefficients." }
        ));
        if let Some(forms) = forms {
            page.formula(format!("{} = 0", in_powers(polynomial)));
            let unknowns = &self.facts.conditions.unknowns;
            page.list(short_list(page.pick(unknowns.len(), MOST_EQUATIONS), |index| {
                format!("{} = {}", self.unknown(index), in_powers(&forms.probabilities[unknowns[index]]))
            }));
        }
        page.say(
            "With these put in, the left side of each equation is a multiple of the polynomial of t, as exact division \
             shows. So all of them are zero at t. Interval arithmetic shows that the unknowns are within their bounds.",
        );
    }

    fn show_others(&self, page: &mut Page) {
        let others: Vec<usize> = (0..self.bounds.len()).filter(|&entry| self.bounds[entry][1].is_zero()).collect();
        if others.is_empty() {
            return page.say("Every choice is among those that earn the same, so there is no other to compare.");
        }
        let grid = Grid::new(["Player", "Does not play", "Which earns less by"]).words_in(1);
        page.grid(grid.rows(page.pick(others.len(), MOST_LINES), |index| {
            let (decision, action) = self.cast.entry(&self.facts.layout, others[index]);
            let shortfall = match &self.facts.shortfalls[others[index]] {
                None => "0".into(),
                Some(least) if self.facts.conditions.gains[others[index]].as_constant().is_some() => page.both(least),
                Some(least) => format!("at least {}", rounded_down(least)),
            };
            vec![decision.name.clone(), action.into(), shortfall]
        }));
    }
}

/// A number that is not negative, to two digits.
fn size(number: &Number) -> String {
    if number.is_zero() { "0".into() } else { scientific(number, 1) }
}

/// A short positive decimal that is no more than the positive number.
fn rounded_down(number: &Number) -> String {
    let (numer, denom) = number.parts();
    let places = 4 + (denom.bits().saturating_sub(numer.bits()) * 302 / 1000) as u32;
    let unit = BigInt::from(10).pow(places);
    let floor = Number::fraction(&*numer * &unit / &*denom, unit).unwrap_or(Number::ZERO);
    round(&floor, places as usize)
}
