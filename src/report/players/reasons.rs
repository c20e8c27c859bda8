//! Why a true equilibrium lies within the bounds: the support, its equations, their solution, and the other choices.

use num_bigint::BigInt;

use super::enclosure::Enclosed;
use crate::answer::ClosedForms;
use crate::formula::in_powers;
use crate::kernel::check::enclosed::{Cube, Location};
use crate::kernel::number::Number;
use crate::kernel::proof::enclosed::Witness;
use crate::report::decimal::{round, scientific};
use crate::report::grid::Grid;
use crate::report::page::{GAP, Page};
use crate::report::table::sheet::{MOST_LINES, MOST_PLAYERS};
use crate::report::text::{Text, math, text};
use crate::report::unknowns::Unknowns;
use crate::report::wording::{count_of, equation, short_texts};

const MOST_EQUATIONS: usize = 12;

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

    fn letters(&self) -> Unknowns {
        Unknowns(self.facts.conditions.unknowns.len())
    }

    fn show_support(&self, page: &mut Page) {
        let probabilities = &self.facts.conditions.probabilities;
        let items = short_texts(page.pick(self.cast.decisions.len(), 2 * MOST_PLAYERS), |decision| {
            let played = self.played(decision);
            let choices = short_texts(page.pick(played.len(), MOST_LINES), |index| match played[..] {
                [only] => self.action(only).into(),
                _ => {
                    let probability = self.letters().write(&probabilities[played[index]], page);
                    text![self.action(played[index]), " with probability ", math(probability)]
                }
            });
            text![&self.cast.decisions[decision].name, " plays ", Text::joined(choices, " and "), "."]
        });
        page.items(items);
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
        page.items(short_texts(page.pick(entries.len(), MOST_EQUATIONS), |index| {
            let entry = entries[index];
            let (decision, action) = self.cast.entry(layout, entry);
            let reference = self.action(conditions.references[layout.owners[entry]]);
            let gain = self.letters().write(&conditions.gains[entry], page);
            text![format!("{}, {action} less {reference}: ", decision.name), math(format!("{gain} = 0"))]
        }));
    }

    fn explain_cube(&self, cube: &Cube, page: &mut Page) {
        page.say(text![
            "Take the box of all points within a distance ",
            math("R"),
            " of the numbers above, in every unknown. The proof gives a matrix ",
            math("C"),
            ", and with it a Newton step that moves a point ",
            math("x"),
            " to ",
            math("x − C·F(x)"),
            ", where ",
            math("F(x)"),
            " lists the left sides of the equations. In interval arithmetic, with every rounding outward, the checker \
             found:"
        ]);
        let about = |letter: &str, number: &Number| math(format!("{letter} ≈ {}", size(number)));
        page.items(vec![
            text!["The box has ", about("R", &cube.radius), "."],
            text!["The step moves the centre by a distance of at most ", about("d", &cube.step), "."],
            text!["It shrinks the distance of any two points by a factor of at most ", about("k", &cube.factor), "."],
        ]);
        page.say(text![
            "As ",
            math("k < 1"),
            " and ",
            math("d + k·R ≤ R"),
            ", the step maps the box into itself and draws it together. So exactly one point of the box stays where \
             it is, and that point solves the equations exactly. This is Krawczyk's test."
        ]);
    }

    fn explain_root(&self, polynomial: &[Number], interval: &[Number; 2], page: &mut Page) {
        let forms = ClosedForms::of(self.evidence, self.facts).and(match &self.facts.location {
            Location::Root(forms) => Some(forms),
            Location::Cube(_) => None,
        });
        let (root, width) = (page.between(interval), size(&(&interval[1] - &interval[0])));
        let degree = polynomial.len() - 1;
        page.say(text![
            format!("A polynomial of degree {degree} changes sign in an interval of length about "),
            math(width),
            ", and so has a root ",
            math(equation("t", &root)),
            " there. Each unknown is a polynomial in ",
            math("t"),
            if forms.is_some() { ":" } else { ". The proof holds their coefficients." }
        ]);
        if let Some(forms) = forms {
            page.formula(format!("{} = 0", in_powers(polynomial)));
            let unknowns = &self.facts.conditions.unknowns;
            for index in page.pick(unknowns.len(), MOST_EQUATIONS) {
                page.formula(index.map_or_else(
                    || GAP.into(),
                    |index| {
                        format!("{} = {}", self.letters().name(index), in_powers(&forms.probabilities[unknowns[index]]))
                    },
                ));
            }
        }
        page.say(text![
            "With these put in, the left side of each equation is a multiple of that polynomial, as exact division \
             shows. So all of them are zero at ",
            math("t"),
            ". Interval arithmetic shows that the unknowns are within their bounds."
        ]);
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
