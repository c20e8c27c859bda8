//! An audit as JSON.

use num_rational::BigRational;
use serde::{Serialize, Serializer};

use super::findings::{Audit, Claim, Finding, Nearby};
use crate::answer::Enclosures;
use crate::kernel::error::Result;
use crate::kernel::message::{Hint, Wording};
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
    finding: Option<&'a Finding>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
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

impl Serialize for Nearby {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        let (strategies, payoffs) = match &self.enclosures {
            Some(bounds) => bounds.numbers_within(),
            None => (self.strategies.iter().map(|own| texts(own)).collect(), texts(&self.payoffs)),
        };
        let enclosures = self.enclosures.clone().map(|bounds| bounds.map(|end| end.to_string()));
        let (exact, distance) = (enclosures.is_some().then_some(false), self.distance.to_string());
        NearbyFields { verified: true, strategies, payoffs, distance, exact, enclosures }.serialize(serializer)
    }
}

impl Audit {
    /// The findings as one line of JSON, with fractions as strings in lowest terms.
    ///
    /// # Errors
    /// Never today; it mirrors [`Verified::to_json`](crate::Verified::to_json).
    pub fn to_json(&self) -> Result<String> {
        self.to_json_in(Hint::AS_FLAG)
    }

    /// As [`to_json`](Self::to_json), with the options that a claim's error speaks of in another wording.
    ///
    /// # Errors
    /// As for `to_json`.
    pub fn to_json_in(&self, wording: Wording) -> Result<String> {
        json_line(&AuditFields {
            passes: self.passes(),
            tolerance: self.tolerance.to_string(),
            claims: self.claims.iter().map(|claim| claim_fields(claim, wording)).collect(),
            skipped_lines: &self.skipped_lines,
        })
    }
}

fn claim_fields(Claim { line, finding }: &Claim, wording: Wording) -> ClaimFields<'_> {
    let error = finding.as_ref().err().map(|error| error.message().worded(wording));
    ClaimFields { line: *line, finding: finding.as_ref().ok(), error }
}

fn texts(numbers: &[BigRational]) -> Vec<String> {
    numbers.iter().map(ToString::to_string).collect()
}
