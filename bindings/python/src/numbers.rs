//! Python's numbers, exactly.

use std::fmt::Write;

use equiproof::{BigInt, BigRational, read_number};
use num_traits::{ToPrimitive, Zero};
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyFloat, PyInt, PyString, PyType};

use crate::errors::{Fallible, describe, invalid};
use crate::formulas::Formula;

/// A float with more digits than this was computed, and has been rounded.
const TYPED_DIGITS: usize = 12;

/// A number as its type holds it.
pub enum Given {
    /// An integer or a fraction.
    Ratio(BigRational),
    /// A whole float of any width, below 2^63 in size.
    Whole(i64),
    /// The decimal that any other float prints as.
    Float(String),
    /// A string or a `Decimal`.
    Text(String),
}

impl Given {
    /// `None` if the type is not that of a number.
    pub fn of(value: &Bound<'_, PyAny>) -> PyResult<Option<Self>> {
        static RATIONAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        static REAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        static DECIMAL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
        let py = value.py();
        Ok(Some(if value.is_instance_of::<PyInt>() {
            Self::Ratio(integer(value)?.into())
        } else if let Ok(float) = value.cast::<PyFloat>() {
            match whole(float.value()) {
                Some(whole) => Self::Whole(whole),
                // Rust breaks a tie between two shortest decimals differently, and a subclass may print its name.
                None => Self::Float(PyFloat::new(py, float.value()).repr()?.to_string()),
            }
        } else if let Ok(text) = value.cast::<PyString>() {
            Self::Text(text.to_string_lossy().into())
        } else if let Some((numer, denom)) = small_fraction(value) {
            Self::Ratio(BigRational::new_raw(numer.into(), denom.into()))
        } else if let Some(formula) = Formula::within(value) {
            return Ok(formula.get().formula.constant().map(Self::Ratio));
        } else if value.is_instance(RATIONAL.import(py, "numbers", "Rational")?)? {
            let [numer, denom] = ["numerator", "denominator"].map(|part| integer(&value.getattr(part)?));
            match (numer, denom) {
                (Ok(numer), Ok(denom)) if !denom.is_zero() => Self::Ratio(BigRational::new_raw(numer, denom)),
                _ => return Ok(None),
            }
        } else if value.is_instance(REAL.import(py, "numbers", "Real")?)? {
            match whole_real(value) {
                Some(whole) => Self::Whole(whole),
                None => Self::Float(value.str()?.to_string()),
            }
        } else if value.is_instance(DECIMAL.import(py, "decimal", "Decimal")?)? {
            Self::Text(value.str()?.to_string())
        } else if let Ok(truth) = value.extract::<bool>() {
            Self::Ratio(BigInt::from(truth).into())
        } else {
            return Ok(None);
        }))
    }

    pub fn required(value: &Bound<'_, PyAny>) -> Fallible<Self> {
        Self::of(value)?.ok_or_else(|| invalid(format!("{} is not a number", describe(value))))
    }

    pub fn exact(self) -> Fallible<BigRational> {
        match self {
            Self::Ratio(ratio) => Ok(ratio),
            Self::Whole(whole) => Ok(BigInt::from(whole).into()),
            Self::Float(text) | Self::Text(text) => Ok(read_number(&text)?),
        }
    }

    /// The same, but it refuses a float that was computed.
    pub fn unrounded(self) -> Fallible<BigRational> {
        if let Self::Float(text) = &self {
            let digits = text.split('e').next().unwrap_or_default().replace(['-', '.'], "");
            if digits.trim_matches('0').len() > TYPED_DIGITS {
                let cure = "write a Fraction, as in Fraction(1, 3)";
                return Err(invalid(format!("the float {text} has been rounded: {cure}")));
            }
        }
        self.exact()
    }
}

/// From here on a float is taken as it prints, so that `1e23` is 10^23.
const PAST_WHOLE: f64 = (1_u64 << 63) as f64;

fn whole(float: f64) -> Option<i64> {
    (float.abs() < PAST_WHOLE && float.fract() == 0.0).then_some(float as i64)
}

/// The same for a float of another width, which may have more digits than a double.
fn whole_real(value: &Bound<'_, PyAny>) -> Option<i64> {
    value.extract::<f64>().ok().filter(|near| near.abs() <= PAST_WHOLE && near.fract() == 0.0)?;
    let whole: i64 = value.py().get_type::<PyInt>().call1((value,)).ok()?.extract().ok()?;
    (whole != i64::MIN && value.sub(whole).ok()?.extract::<f64>().ok()? == 0.0).then_some(whole)
}

/// `None` unless it is an `int` of 64 bits, and of no subclass.
#[inline]
pub fn small(value: &Bound<'_, PyAny>) -> Option<i64> {
    if value.is_exact_instance_of::<PyInt>() { value.extract().ok() } else { None }
}

/// `None` unless it is a `Fraction` of two such integers, and of no subclass.
pub fn small_fraction(value: &Bound<'_, PyAny>) -> Option<(i64, i64)> {
    let py = value.py();
    if !value.is_exact_instance(fraction_class(py).ok()?) {
        return None;
    }
    // The public properties run Python's code. They serve where these slots are missing.
    let part = |slot| small(&value.getattr(slot).ok()?);
    Some((part(intern!(py, "_numerator"))?, part(intern!(py, "_denominator"))?))
}

fn fraction_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static FRACTION: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    FRACTION.import(py, "fractions", "Fraction")
}

fn integer(value: &Bound<'_, PyAny>) -> PyResult<BigInt> {
    value.extract::<i64>().map(BigInt::from).or_else(|_| value.extract())
}

pub fn number(value: &Bound<'_, PyAny>) -> Fallible<BigRational> {
    Given::required(value)?.exact()
}

/// Appends the number that [`number`] would give. `None` unless it is an `int` of 64 bits or a finite `float`.
pub fn write_machine_number(text: &mut String, value: &Bound<'_, PyAny>) -> Option<()> {
    /// No two decimals of so many digits are the same normal double, so Rust and Python print them alike.
    const UNIQUE_DIGITS: usize = 15;
    if value.is_exact_instance_of::<PyInt>() {
        return write!(text, "{}", value.extract::<i64>().ok()?).ok();
    }
    let float = Some(value.cast_exact::<PyFloat>().ok()?.value()).filter(|float| float.is_finite())?;
    if let Some(whole) = whole(float) {
        return write!(text, "{whole}").ok();
    }
    let start = text.len();
    if (1e-9..1e15).contains(&float.abs()) {
        write!(text, "{float}").ok()?;
        if text[start..].trim_start_matches(['-', '0', '.']).len() <= UNIQUE_DIGITS {
            return Some(());
        }
        text.truncate(start);
    }
    write!(text, "{}", value.repr().ok()?).ok()
}

pub fn count(value: &Bound<'_, PyAny>) -> Fallible<u64> {
    if let Some(small @ 0..) = small(value) {
        return Ok(small as u64);
    }
    let whole = Some(number(value)?).filter(BigRational::is_integer).and_then(|number| number.numer().to_u64());
    whole.ok_or_else(|| invalid(format!("{} is not a count: a whole number from 0 to 2**64 - 1", describe(value))))
}

pub fn to_fraction(py: Python<'_>, number: BigRational) -> PyResult<Bound<'_, PyAny>> {
    fraction_class(py)?.call1(number.into_raw())
}

/// `Fraction(text)`, without Python's limit on the digits of an integer.
#[pyfunction]
pub fn fraction<'py>(py: Python<'py>, text: &str) -> Fallible<Bound<'py, PyAny>> {
    Ok(to_fraction(py, read_number(text)?)?)
}

/// A number as the library's readers take it. A decimal stays one.
#[pyfunction]
pub fn spell(value: &Bound<'_, PyAny>) -> Fallible<String> {
    Ok(match Given::required(value)? {
        Given::Ratio(ratio) => ratio.to_string(),
        Given::Whole(whole) => format!("{whole}.0"),
        Given::Float(text) | Given::Text(text) => text,
    })
}
