//! Looks for a period that the Grundy numbers so far are enough to prove.

use crate::kernel::game::impartial::Code;
use crate::kernel::proof::impartial::octal::Period;

/// The least such period, in linear time: the Z algorithm, on the numbers from the last one back.
pub fn find(code: &Code, numbers: &[u32]) -> Option<Period> {
    let count = numbers.len();
    let back = |steps: usize| numbers[count - 1 - steps];
    // For each shift, how many of the last numbers equal those that stand so much earlier.
    let mut agreeing = vec![0; count / 2 + 1];
    // The shift whose agreement reaches furthest back, and how far.
    let (mut best, mut reach) = (0, 0);
    for length in 1..=count / 2 {
        let mut run = if length < reach { agreeing[length - best].min(reach - length) } else { 0 };
        while length + run < count && back(run) == back(length + run) {
            run += 1;
        }
        agreeing[length] = run;
        if length + run > reach {
            (best, reach) = (length, length + run);
        }
        let period = Period { length, from: count - length - run };
        if period.heaps_needed(code) <= count {
            return Some(period);
        }
    }
    None
}
