//! `Number` against num-rational, on values around the edges of machine words.

use num_integer::Integer;

use super::*;
use crate::kernel::error::Error;

fn integer(random: &mut fastrand::Rng) -> BigInt {
    let size = match random.u8(0..4) {
        0 => BigInt::from(random.u8(0..13)),
        1 => (BigInt::from(1) << random.choice([31, 32, 62, 63, 64, 127, 128]).unwrap()) + random.i8(-2..3),
        2 => BigInt::from(random.u64(..) >> random.u8(0..64)),
        _ => (0..random.u8(1..7)).fold(BigInt::zero(), |high, _| (high << 64) + random.u64(..)),
    };
    if random.bool() { -size } else { size }
}

/// The same value in both types.
fn pair(random: &mut fastrand::Rng) -> (Number, BigRational) {
    let (numer, denom) = (integer(random), integer(random));
    let denom = if denom.is_zero() || random.u8(0..4) == 0 { 1.into() } else { denom };
    (Number::fraction(numer.clone(), denom.clone()).unwrap(), BigRational::new(numer, denom))
}

/// The parts agree, so the fraction is in lowest terms, and it is stored small whenever it fits.
#[track_caller]
fn assert_same(ours: &Number, theirs: &BigRational) {
    assert_eq!(ours.to_rational().into_raw(), theirs.clone().into_raw());
    let fits = |part: &BigInt| part.abs().to_i64().is_some();
    assert_eq!(ours.as_small().is_some(), fits(theirs.numer()) && fits(theirs.denom()), "{ours}");
}

#[test]
fn arithmetic_agrees_with_num_rational() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..1500 {
        let ((a, x), (b, y)) = (pair(&mut random), pair(&mut random));
        assert_same(&a, &x);
        assert_same(&(&a + &b), &(&x + &y));
        assert_same(&(&(&a + &b) - &b), &x);
        assert_same(&(&a * &b), &(&x * &y));
        assert_same(&a.abs(), &x.abs());
        assert_same(&a.floor(), &x.floor());
        assert_same(&a.ceil(), &x.ceil());
        match (&a * &b).checked_div(&b) {
            Some(quotient) => assert_same(&quotient, &x),
            None => assert!(y.is_zero()),
        }
        assert_eq!((a.partial_cmp(&b), a == b), (x.partial_cmp(&y), x == y));
        assert_eq!((a.is_negative(), a.is_zero(), a.is_positive()), (x.is_negative(), x.is_zero(), x.is_positive()));
        assert_eq!((a.to_string(), format!("{a:?}")), (x.to_string(), x.to_string()));
        assert_same(&x.to_string().parse().unwrap(), &x);
        assert_eq!(a.words(), x.numer().iter_u64_digits().len().max(x.denom().iter_u64_digits().len()) as u64);
    }
}

#[test]
fn a_zero_denominator_makes_no_number() {
    assert_eq!(Number::fraction(1, 0), None);
    assert_eq!(Number::ZERO.reciprocal(), None);
    assert_eq!(Number::from_rational(BigRational::new_raw(1.into(), 0.into())), None);
    assert_eq!(Number::from_rational(BigRational::new_raw(2.into(), (-4).into())), Number::fraction(-1, 2));
    assert_eq!(Number::fractions(vec![1.into()], &0.into()), None);
    assert_eq!(Number::fractions(vec![1.into()], &(-1).into()), None);
}

#[test]
fn the_divisor_agrees_with_num_integer() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..1500 {
        let [a, b, shared] = [(); 3].map(|()| integer(&mut random));
        let (a, b) = (a * &shared, b * &shared);
        assert_eq!(gcd(&a, &b), a.gcd(&b), "{a} and {b}");
    }
}

#[test]
fn one_leading_step_removes_most_of_a_word() {
    let (mut small, mut large) = (BigInt::from(1), BigInt::from(1));
    for _ in 0..1000 {
        (small, large) = (large.clone(), small + large);
    }
    let [_, _, r, s] = leading_steps(large.magnitude(), small.magnitude()).unwrap();
    assert!((&large * r - &small * s).bits() + 56 < small.bits());
}

#[test]
fn many_fractions_over_one_denominator() {
    let mut random = fastrand::Rng::with_seed(3);
    for _ in 0..200 {
        let numers: Vec<BigInt> = (0..4).map(|_| integer(&mut random)).collect();
        let denom = integer(&mut random).abs() + 1;
        let reduced = Number::fractions(numers.clone(), &denom).unwrap();
        assert_eq!(reduced.len(), 4);
        for (ours, numer) in reduced.iter().zip(numers) {
            assert_same(ours, &BigRational::new(numer, denom.clone()));
        }
    }
}

#[test]
fn every_spelling_is_exact() {
    let spellings = [
        ("-3", "-3"),
        ("+3", "3"),
        ("−4/6", "-2/3"),
        ("0.1", "1/10"),
        ("5.", "5"),
        (".5", "1/2"),
        ("-0.0", "0"),
        ("1.25E+1", "25/2"),
        ("12.5e-2", "1/8"),
        ("1e-20", "1/100000000000000000000"),
        ("-9223372036854775808", "-9223372036854775808"),
    ];
    for (text, value) in spellings {
        assert_same(&text.parse().unwrap(), &value.parse().unwrap());
    }
}

#[test]
fn other_text_is_no_number() {
    for text in ["", "-", ".", "1/", "/2", "1/-2", "1/+2", "--1", "1e", "1e1.5", "1.5/2", "1_000", " 1", "nan", "0x10"]
    {
        assert!(
            matches!(text.parse::<Number>(), Err(Error::Invalid(why)) if why.to_string().contains("is not a number")),
            "{text}"
        );
    }
    assert_eq!("1/0".parse::<Number>().unwrap_err().to_string(), "\"1/0\" has a zero denominator");
}

#[test]
fn digits_and_exponents_have_limits() {
    let is_past = |text: &str, limit: &str| match text.parse::<Number>() {
        Err(Error::Limit(why)) => why.to_string().contains(limit),
        _ => false,
    };
    assert_eq!("1e5000".parse::<Number>().unwrap().to_string().len(), 5001);
    assert!(is_past("1e5001", "limit of 5000") && is_past("1e-99999999999999999999", "limit of 5000"));
    assert_eq!("0".repeat(100_000).parse::<Number>().unwrap(), Number::ZERO);
    assert!(is_past(&"1".repeat(100_001), "limit is 100000"));
    assert!(is_past(&"9".repeat(100_000), "too many bits") && is_past(&format!("1/{}", "9".repeat(100_000)), "bits"));
    let unreadable = Number::fraction(1, BigInt::from(1) << 332_192).unwrap();
    assert!(serde_json::to_string(&unreadable).unwrap_err().to_string().contains("too many bits"));
}
