//! Any text is refused as a rules file, or unfolds into a game that can be described.
#![no_main]

use equiproof::rules::Unfolding;
use equiproof::{Format, ReadOptions, Reading};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let unfolding = Unfolding::default().state_limit(30).one_thread(true);
    if let Ok(reading) = Reading::of_text(text, &ReadOptions::default().format(Format::Rules).unfolding(unfolding)) {
        reading.line("the input");
    }
});
