//! Any text is refused as a model of Storm's, or is a game on states that is solved or refused.
#![no_main]

use std::time::Duration;

use equiproof::{Error, Format, ReadOptions, Search, read_game, solve_with};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let [has_reward, minimize, round_chance] = [0, 1, 2].map(|bit| text.len() >> bit & 1 == 1);
    let options =
        ReadOptions::default().format(Format::Drn).reach(Some("work")).reward(has_reward.then_some("minutes"));
    let Ok(game) = read_game(text, &options.minimize(minimize).round_chance(round_chance)) else { return };
    if let Err(Error::NoAnswer(why)) = solve_with(game, &Search::default().time_limit(Duration::from_secs(2))) {
        assert!(!why.to_string().contains("the checker refused"), "{why}");
    }
});
