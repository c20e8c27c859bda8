//! How far an output may lie from the exact answer.

use num_rational::BigRational;

use super::form::{Form, LONGEST_NUMBER, half_unit};
use crate::kernel::error::{Result, invalid, quote, require};
use crate::kernel::game::exact;
use crate::kernel::number::Number;
use crate::report::decimal::brief;

/// An output passes if its error is at most `absolute`, or at most `relative` times the size of the answer.
///
/// The comparison is exact. The default is 1e-9 for both.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Tolerance {
    absolute: Number,
    relative: Number,
}

impl Default for Tolerance {
    fn default() -> Self {
        let billionth = Number::fraction(1, 1_000_000_000).unwrap_or(Number::ZERO);
        Self { absolute: billionth.clone(), relative: billionth }
    }
}

impl Tolerance {
    pub(super) const NONE: Self = Self { absolute: Number::ZERO, relative: Number::ZERO };

    /// The default, widened so that an answer that is correctly rounded to `form` passes.
    pub(super) fn usual_for(form: Form) -> Self {
        let usual = Self::default();
        let Form::Decimal(places) = form else { return usual };
        Self { absolute: usual.absolute.max(half_unit(places)), ..usual }
    }

    /// Give 0 for a kind of error that is not allowed.
    ///
    /// # Errors
    /// If either is negative.
    pub fn new(absolute: BigRational, relative: BigRational) -> Result<Self> {
        Ok(Self { absolute: bound(exact(absolute)?)?, relative: bound(exact(relative)?)? })
    }

    /// The tolerance in the arguments that follow a Kattis validator's feedback folder, if they give one.
    ///
    /// `float_absolute_tolerance` or `float_relative_tolerance` alone allows only that kind of error, and
    /// `float_tolerance` sets both. `case_sensitive` and `space_change_sensitive` are passed over.
    pub(super) fn from_kattis(arguments: &[impl AsRef<str>]) -> Result<Option<Self>> {
        let mut found = None;
        let mut arguments = arguments.iter().map(AsRef::as_ref);
        while let Some(name) = arguments.next() {
            let (absolute, relative) = match name {
                "float_tolerance" => (true, true),
                "float_absolute_tolerance" => (true, false),
                "float_relative_tolerance" => (false, true),
                "case_sensitive" | "space_change_sensitive" => continue,
                _ => return Err(invalid!("{} is not a validator argument such as float_tolerance", quote(name))),
            };
            let number = arguments.next().ok_or_else(|| invalid!("{name} needs a number after it"))?;
            let number = number.parse().and_then(bound).map_err(|error| error.at(name))?;
            let tolerance = found.get_or_insert(Self::NONE);
            if absolute {
                tolerance.absolute = number.clone();
            }
            if relative {
                tolerance.relative = number;
            }
        }
        Ok(found)
    }

    pub(super) fn allows(&self, error: &Number, answer: &Number) -> bool {
        *error <= self.absolute || *error <= &self.relative * &answer.abs()
    }
}

fn bound(number: Number) -> Result<Number> {
    require!(
        !number.is_negative(),
        invalid!("the tolerance is {}, but cannot be negative", brief(&number, LONGEST_NUMBER))
    );
    Ok(number)
}
