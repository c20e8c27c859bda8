//! Any text is refused as a rules file of either dialect, or unfolds into a game that can be described.
#![no_main]

use equiproof::rules::Unfolding;
use equiproof::{Format, ReadOptions, Reading};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let unfolding = Unfolding::default().state_limit(30).one_thread(true);
    for format in [Format::Rules, Format::Python, Format::Star] {
        let options = ReadOptions::default().format(format).unfolding(unfolding.clone());
        if let Ok(reading) = Reading::of_text(text, &options) {
            reading.line("the input");
        }
    }
});
