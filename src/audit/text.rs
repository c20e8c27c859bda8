//! An audit as plain text: a line for each claim, and below it what there is to say about it.

use num_rational::BigRational;

use super::findings::{Audit, Claim, Finding, Nearby, Switch};
use crate::kernel::error::{Error, quote};
use crate::kernel::message::say;
use crate::kernel::number::Number;
use crate::report::{Page, Style, count_of, join_and, printable, short_list};
use crate::request::hints::{FULL, STRATEGIC_FORM, TOLERANCE};

/// The most moves of a deviation, adjustments, or skipped lines that are listed.
const MOST_LISTED: usize = 8;
const MOST_PROBABILITIES: usize = 200;
/// Characters in the longest fraction that a list of payoffs or regrets shows.
const LONGEST_IN_LIST: usize = 14;

impl Audit {
    /// The findings in plain text, which is safe to print on a terminal.
    pub fn summary(&self, style: &Style) -> String {
        let summary = Summary::new(self, *style);
        let claims = (1..).zip(&self.claims).flat_map(|(number, claim)| summary.claim(number, claim));
        claims.chain([String::new()]).chain(summary.totals()).map(|line| printable(&line).into_owned() + "\n").collect()
    }
}

pub struct Summary<'a> {
    audit: &'a Audit,
    /// Formats numbers and shortens long lists.
    pub page: Page,
}

impl<'a> Summary<'a> {
    pub fn new(audit: &'a Audit, style: Style) -> Self {
        Self { audit, page: Page::new(String::new(), style) }
    }

    pub fn passed(&self) -> usize {
        self.audit.claims.iter().filter(|claim| claim.passes()).count()
    }

    /// Why a claim has no finding.
    pub fn refusal(&self, which: &str, cause: &Error) -> String {
        let verdict = if matches!(cause, Error::Limit(_)) { "cannot be judged" } else { "is not a profile" };
        format!("{which} {verdict}: {}.", self.page.word(cause.message()))
    }

    fn claim(&self, number: usize, claim: &Claim) -> Vec<String> {
        let which = format!("Claim {number} (line {})", claim.line);
        let finding = match &claim.finding {
            Ok(finding) => finding,
            Err(cause) => return vec![self.refusal(&which, cause)],
        };
        let (verdict, payoffs, regrets) = (verdict(finding), self.list(&finding.payoffs), self.list(&finding.regrets));
        let sum = self.list(std::slice::from_ref(&finding.nash_conv));
        let sum = if finding.exact { String::new() } else { format!(" NashConv: {sum}.") };
        let head = format!("{which} is {verdict}. Payoffs: {payoffs}. Regrets: {regrets}.{sum}");
        let offer = finding.nearby.iter().flat_map(|nearby| self.offer(nearby));
        let details =
            self.adjustments(finding).into_iter().chain(self.gains(finding)).chain(misstatements(finding)).chain(offer);
        [head].into_iter().chain(details.map(|line| format!("  {line}"))).collect()
    }

    /// How the claim was read.
    pub fn adjustments(&self, finding: &Finding) -> Vec<String> {
        let mut lines = self.some(&finding.adjustments, |adjustment| format!("Adjusted: {adjustment}."));
        if finding.ambiguous {
            let hint = say![" If it is over plans, say ", STRATEGIC_FORM, "."].aside();
            lines.push(self.page.word(&say!["It was read by information set.", hint]));
        }
        lines
    }

    /// Who gains by which deviation.
    pub fn gains(&self, finding: &Finding) -> Vec<String> {
        let mut lines = Vec::new();
        for ((name, regret), deviation) in self.audit.players.iter().zip(&finding.regrets).zip(&finding.deviations) {
            if !deviation.is_empty() {
                let (regret, moves) = (self.page.both(&number(regret)), join_and(&self.some(deviation, name_move)));
                lines.push(format!("{name} would gain {regret} by playing {moves}."));
            }
        }
        lines
    }

    fn offer(&self, Nearby { strategies, payoffs, distance, enclosures }: &Nearby) -> [String; 2] {
        let place = match number(distance) {
            distance if distance.is_zero() => "That gives".into(),
            distance => format!("About {} away lies", self.page.decimal(&distance)),
        };
        if let Some(bounds) = enclosures {
            let payoffs = bounds.payoff_decimals(6).join(", ");
            return [
                format!("{place} an irrational equilibrium, with payoffs of about {payoffs}. These digits are proved:"),
                format!("NE,{}", bounds.decimals(None).concat().join(",")),
            ];
        }
        let chances: Vec<&BigRational> = strategies.iter().flatten().collect();
        let shown = self.page.pick(chances.len(), MOST_PROBABILITIES);
        let line = short_list(shown, |entry| self.page.exact(&number(chances[entry]))).join(",");
        let hint = say![" (", FULL, " shows it whole)"].aside();
        let hint = if line.contains(['≈', '…']) { self.page.word(&hint) } else { String::new() };
        [
            format!("{place} an exact equilibrium, proved, with payoffs {}{hint}:", self.list(payoffs)),
            format!("NE,{line}"),
        ]
    }

    fn totals(&self) -> Vec<String> {
        let Audit { claims, skipped_lines, tolerance, .. } = self.audit;
        let passed = self.passed();
        let within = match tolerance.is_zero() {
            true => String::new(),
            false => format!(", with a tolerance of {}", self.page.decimal(tolerance)),
        };
        let mut lines = vec![format!("{passed} of {} passed{within}.", count_of(claims.len(), "claim"))];
        let fails_rounded = |claim: &Claim| !claim.passes() && claim.finding.as_ref().is_ok_and(|it| it.rounded);
        if tolerance.is_zero() && claims.iter().any(fails_rounded) {
            lines.push(self.page.word(&say![
                "Decimals are taken exactly. To let regrets up to T pass, say ",
                TOLERANCE.of("T"),
                "."
            ]));
        }
        match &self.some(skipped_lines, ToString::to_string)[..] {
            [] => {}
            [only] => lines.push(format!("Skipped line {only}, which holds no claim.")),
            all => lines.push(format!("Skipped lines {}, which hold no claim.", join_and(all))),
        }
        lines
    }

    fn list(&self, numbers: &[BigRational]) -> String {
        let shown = |value: &BigRational| match value.to_string() {
            fraction if value.is_integer() || self.page.shows_all(fraction.len(), LONGEST_IN_LIST) => fraction,
            _ => format!("≈{}", self.page.decimal(&number(value))),
        };
        numbers.iter().map(shown).collect::<Vec<_>>().join(", ")
    }

    fn some<T>(&self, things: &[T], name: impl Fn(&T) -> String) -> Vec<String> {
        short_list(self.page.pick(things.len(), MOST_LISTED), |index| name(&things[index]))
    }
}

pub fn misstatements(finding: &Finding) -> impl Iterator<Item = String> {
    finding.misstatements.iter().map(|misstatement| format!("{misstatement}."))
}

/// Such as "not an equilibrium".
pub fn verdict(finding: &Finding) -> String {
    let (not, condition) = match (finding.exact, finding.equilibrium) {
        (true, _) if finding.adjustments.is_empty() => ("", ""),
        (true, _) => ("", " once it is adjusted"),
        (_, true) => ("", " within the tolerance"),
        _ => ("not ", ""),
    };
    let form = if finding.strategic_form { " of the reduced strategic form" } else { "" };
    let but = if finding.equilibrium && !finding.misstatements.is_empty() { ", but states wrong payoffs" } else { "" };
    format!("{not}an equilibrium{form}{condition}{but}")
}

pub fn number(value: &BigRational) -> Number {
    Number::from_rational(value.clone()).unwrap_or(Number::ZERO)
}

fn name_move(Switch { action, information_set, .. }: &Switch) -> String {
    let is_word = |name: &str| name.contains(char::is_alphabetic);
    let named = |noun: &str, name: &str| if is_word(name) { quote(name) } else { format!("{noun} {name}") };
    match information_set {
        Some(set) => format!("{} at {}", named("action", action), named("information set", set)),
        None => named("strategy", action),
    }
}
