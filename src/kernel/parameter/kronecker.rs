//! A polynomial as one integer: its value at a power of two so large that the coefficients stay apart.

use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{One, Signed};

/// The value at 2^(32·`slot`), which exceeds the size of every coefficient.
pub fn pack(coefficients: &[BigInt], slot: usize) -> BigInt {
    let mut sides = [(); 2].map(|()| vec![0; coefficients.len() * slot]);
    for (power, coefficient) in coefficients.iter().enumerate() {
        let place = &mut sides[usize::from(coefficient.is_negative())][power * slot..][..slot];
        place.iter_mut().zip(coefficient.iter_u32_digits()).for_each(|(place, digit)| *place = digit);
    }
    let [positive, negative] = sides.map(|digits| BigInt::new(Sign::Plus, digits));
    positive - negative
}

/// The digits in the base 2^(32·`slot`), each at most half of that in size. The last may be zero.
pub fn unpack(packed: &BigInt, slot: usize) -> Vec<BigInt> {
    let (base, mut carry) = (BigInt::one() << (32 * slot), false);
    let mut digits = Vec::new();
    for chunk in packed.magnitude().to_u32_digits().chunks(slot).chain([&[][..]]) {
        let digit = BigInt::from(BigUint::from_slice(chunk) + u32::from(carry));
        carry = digit.bits() >= 32 * slot as u64;
        let digit = if carry { digit - &base } else { digit };
        digits.push(if packed.is_negative() { -digit } else { digit });
    }
    digits
}
