//! An audit as JSON.

use num_rational::BigRational;
use serde::Serialize;

use super::findings::{Audit, Claim, Finding, Nearby, Switch};
use crate::answer::Enclosures;
use crate::kernel::error::Result;
use crate::report::json_line;

#[derive(Serialize)]
struct AuditFields<'a> {
    passes: bool,
    tolerance: String,
    claims: Vec<ClaimFields<'a>>,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    skipped_lines: &'a [usize],
}

#[derive(Serialize)]
struct ClaimFields<'a> {
    line: usize,
    #[serde(flatten)]
    finding: Option<FindingFields<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

#[derive(Serialize)]
struct FindingFields<'a> {
    equilibrium: bool,
    exact: bool,
    regrets: Vec<String>,
    nash_conv: String,
    payoffs: Vec<String>,
    deviations: &'a [Vec<Switch>],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    strategic_form: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    ambiguous: bool,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    adjustments: &'a [String],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    misstatements: &'a [String],
    #[serde(skip_serializing_if = "Option::is_none")]
    nearby: Option<NearbyFields>,
}

#[derive(Serialize)]
struct NearbyFields {
    verified: bool,
    strategies: Vec<Vec<String>>,
    payoffs: Vec<String>,
    distance: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    exact: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    enclosures: Option<Enclosures<String>>,
}

impl NearbyFields {
    fn of(nearby: &Nearby) -> Self {
        let (strategies, payoffs) = match &nearby.enclosures {
            Some(bounds) => bounds.numbers_within(),
            None => (nearby.strategies.iter().map(|own| texts(own)).collect(), texts(&nearby.payoffs)),
        };
        let enclosures = nearby.enclosures.clone().map(|bounds| bounds.map(|end| end.to_string()));
        let (exact, distance) = (enclosures.is_some().then_some(false), nearby.distance.to_string());
        Self { verified: true, strategies, payoffs, distance, exact, enclosures }
    }
}

impl Audit {
    /// The findings as one line of JSON, with fractions as strings in lowest terms.
    ///
    /// # Errors
    /// Never today; it mirrors [`Verified::to_json`](crate::Verified::to_json).
    pub fn to_json(&self) -> Result<String> {
        json_line(&AuditFields {
            passes: self.passes(),
            tolerance: self.tolerance.to_string(),
            claims: self.claims.iter().map(claim_fields).collect(),
            skipped_lines: &self.skipped_lines,
        })
    }
}

fn claim_fields(Claim { line, finding }: &Claim) -> ClaimFields<'_> {
    let error = finding.as_ref().err().map(ToString::to_string);
    ClaimFields { line: *line, finding: finding.as_ref().ok().map(finding_fields), error }
}

fn finding_fields(finding: &Finding) -> FindingFields<'_> {
    FindingFields {
        equilibrium: finding.equilibrium,
        exact: finding.exact,
        regrets: texts(&finding.regrets),
        payoffs: texts(&finding.payoffs),
        nash_conv: finding.nash_conv.to_string(),
        strategic_form: finding.strategic_form,
        ambiguous: finding.ambiguous,
        deviations: &finding.deviations,
        adjustments: &finding.adjustments,
        misstatements: &finding.misstatements,
        nearby: finding.nearby.as_ref().map(NearbyFields::of),
    }
}

fn texts(numbers: &[BigRational]) -> Vec<String> {
    numbers.iter().map(ToString::to_string).collect()
}
