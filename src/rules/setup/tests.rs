//! Real rules would need gigabytes to reach these limits.

use super::{Memory, Unfolding};

#[test]
fn full_memory_is_blamed_on_what_fills_it() {
    let plenty = 2_000_000_000;
    for (memory, cause) in [
        (Memory { states: plenty, edges: 1_000, ..Memory::default() }, "7 states"),
        (Memory { states: 1_000, edges: plenty, ..Memory::default() }, "the edges of 7 states"),
        (Memory { edges: 1_000, forms: plenty, ..Memory::default() }, "the payoffs, odds and labels of 7 states"),
    ] {
        let message = Unfolding::default().allow(7, &memory).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{cause} have filled the limit of 1792 MB")), "{message}");
    }
}

#[test]
fn a_higher_limit_on_states_gives_more_room() {
    let raised = Unfolding::default().state_limit(30_000_000);
    raised.allow(7, &Memory { forms: 5_376_000_000, ..Memory::default() }).unwrap();
    let message = raised.allow(7, &Memory { forms: 5_376_000_001, ..Memory::default() }).unwrap_err().to_string();
    assert!(message.contains("have filled the limit of 5376 MB"), "{message}");
}
