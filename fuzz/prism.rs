//! Any text is refused, or is a property on its first line and a model in PRISM's language, which is solved or refused.
#![no_main]

use std::time::Duration;

use equiproof::rules::Unfolding;
use equiproof::{Error, Format, ReadOptions, Search, property_names, read_game, solve_with};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (properties, model) = text.split_once('\n').unwrap_or_default();
    let search = Search::default().time_limit(Duration::from_millis(300));
    let unfolding = Unfolding::default().state_limit(100).one_thread(true).search(search.clone());
    // The input's length says whether `p` stays a letter, so that any file can seed the search.
    let parameter = text.len().is_multiple_of(8).then(|| "p=0..1".parse().unwrap());
    let options = ReadOptions::default().format(Format::Prism).unfolding(unfolding).parameter(parameter);
    for name in property_names(properties).unwrap_or_default().iter().take(3) {
        let Ok(game) = read_game(model, &options.clone().properties(Some(properties)).property(Some(name))) else {
            continue;
        };
        if let Err(Error::NoAnswer(why)) = solve_with(game, &search) {
            assert!(!why.to_string().contains("the checker refused"), "{why}");
        }
    }
});
