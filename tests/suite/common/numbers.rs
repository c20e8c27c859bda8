//! Numbers in tests, read by num-rational rather than by the code under test.

use equiproof::BigRational;

/// An integer or a fraction.
pub fn number(text: &str) -> BigRational {
    text.parse().unwrap()
}

pub fn texts(numbers: &[BigRational]) -> Vec<String> {
    numbers.iter().map(ToString::to_string).collect()
}

/// The number in a string of a proof's JSON, which a mutated proof may spell as a decimal.
pub fn number_in(value: &serde_json::Value) -> BigRational {
    let text = value.as_str().unwrap();
    text.parse().unwrap_or_else(|_| equiproof::read_number(text).unwrap())
}

pub fn numbers_in(list: &serde_json::Value) -> Vec<BigRational> {
    list.as_array().unwrap().iter().map(number_in).collect()
}
