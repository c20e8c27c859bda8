//! The widest box around a solution of a support's equations in which Newton's step is seen to contract.

use num_bigint::BigInt;
use num_traits::FromPrimitive;

use crate::kernel::algebra::Bounds;
use crate::kernel::game::mixing::Layout;
use crate::kernel::number::Number;
use crate::kernel::proof::enclosed::Inverse;
use crate::kernel::proof::table_list::Isolation;
use crate::numeric::rational::dyadic;
use crate::numeric::{DOUBLES, gauss};
use crate::solve::players::exact::system::System;

/// The radii that are tried go from 1 down to `2^-FINEST`.
const FINEST: i32 = 34;
const INVERSE_PLACES: i32 = 24;
/// The checker asks for less than 1, and the rest is for rounding.
const CONTRACTION: f64 = 0.95;

pub struct Neighbourhood {
    /// For each entry. All are exact in doubles.
    bounds: Vec<[f64; 2]>,
    /// In units of `2^-INVERSE_PLACES`.
    inverse: Vec<Vec<f64>>,
}

impl Neighbourhood {
    /// `None` if the Jacobian at the profile is singular, or nearly so.
    pub fn around(system: &System, profile: &[f64]) -> Option<Self> {
        let unknowns = &system.conditions.unknowns;
        let jacobian = |point: &[f64], coefficient| -> Vec<Vec<f64>> {
            unknowns.iter().map(|&entry| system.gains[entry].rough_gradient(point, coefficient)).collect()
        };
        let (point, unit) = (system.unknowns_in(profile), 2_f64.powi(INVERSE_PLACES));
        let mut inverse = gauss::invert(&DOUBLES, jacobian(&point, |it| it))?;
        inverse.iter_mut().flatten().for_each(|entry| *entry = (*entry * unit).round());
        if !inverse.iter().flatten().all(|entry| entry.abs() < 1e10 * unit) {
            return None;
        }
        (0..=FINEST).find_map(|bits| {
            let (radius, grid) = (2_f64.powi(-bits), 2_f64.powi(bits + 6));
            let centre: Vec<f64> = point.iter().map(|value| (value * grid).round().abs() / grid).collect();
            let far: Vec<f64> = centre.iter().map(|value| value + radius).collect();
            // A term's deviation from its value at the centre is at most its growth toward the far corner.
            let (middle, near, far) =
                (jacobian(&centre, |it| it), jacobian(&centre, f64::abs), jacobian(&far, f64::abs));
            let strays: Vec<f64> =
                far.iter().zip(&near).map(|(a, b)| a.iter().sum::<f64>() - b.iter().sum::<f64>()).collect();
            let contracts = |(index, row): (usize, &Vec<f64>)| {
                let product =
                    |column: usize| row.iter().zip(&middle).map(|(c, slopes)| c * slopes[column]).sum::<f64>();
                let off: f64 = (0..row.len()).map(|it| (product(it) / unit - f64::from(it == index)).abs()).sum();
                off + row.iter().zip(&strays).map(|(c, stray)| c.abs() * stray).sum::<f64>() / unit < CONTRACTION
            };
            inverse.iter().enumerate().all(contracts).then(|| {
                let whole =
                    |fixed: &Option<Number>| fixed.as_ref().map_or([0.0, 1.0], |it| [f64::from(!it.is_zero()); 2]);
                let mut bounds: Vec<[f64; 2]> = system.fixed.iter().map(whole).collect();
                for (&entry, value) in unknowns.iter().zip(centre) {
                    bounds[entry] = [(value - radius).max(0.0), (value + radius).min(1.0)];
                }
                Self { bounds, inverse: inverse.clone() }
            })
        })
    }

    /// Whether it holds the bounds, even if those have been rounded.
    pub fn holds(&self, bounds: &[[f64; 2]]) -> bool {
        let holds = |(&[least, most], &[low, high]): (&[f64; 2], &[f64; 2])| {
            (least == 0.0 || least == most || least + 1e-14 < low)
                && (most == 1.0 || least == most || high < most - 1e-14)
        };
        self.bounds.iter().zip(bounds).all(holds)
    }

    /// `equilibrium` counts from 1.
    pub fn to_proof(&self, system: &System, layout: &Layout, equilibrium: usize) -> Isolation {
        const PLACES: i32 = FINEST + 6;
        let integer = |value: f64| BigInt::from_f64(value).unwrap_or_default();
        let exact = |ends: &[f64; 2]| ends.map(|end| dyadic(integer(end * 2_f64.powi(PLACES)), PLACES as u64));
        let bounds: Vec<Bounds> = self.bounds.iter().map(exact).collect();
        let entry =
            |(&units, &entry): (&f64, &usize)| system.gains[entry].multiple(integer(units), INVERSE_PLACES as u64);
        let rows = self.inverse.iter().map(|row| row.iter().zip(&system.conditions.unknowns).map(entry).collect());
        let inverse = Inverse { places: 64 + system.size, rows: rows.collect() };
        Isolation { equilibrium, strategies: layout.by_player(&bounds), inverse }
    }
}
