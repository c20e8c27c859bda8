//! Hands any bytes to every reader: of games, of proofs, and of other solvers' claims. None may panic.
#![no_main]

use std::sync::LazyLock;

use equiproof::audit::Auditor;
use equiproof::{Game, Output, Proof, ReadOptions, Reading, Style, check, read_game};

static GAMES: LazyLock<[Game; 2]> = LazyLock::new(|| {
    [include_str!("../examples/games/inspection.nfg"), include_str!("../examples/games/poker.efg")]
        .map(|text| read_game(text, &ReadOptions::default()).unwrap())
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = ReadOptions::default().round_chance(bytes.len().is_multiple_of(2));
    for options in [options.clone(), options.reach(Some("work")).reward(Some("minutes"))] {
        if let Ok(reading) = Reading::of_reader(bytes, &options) {
            reading.line("the input");
        }
    }
    let Ok(text) = str::from_utf8(bytes) else { return };
    if let Ok(verified) = Proof::from_json(text).and_then(|proof| check(&proof)) {
        verified.explain(Output::Html, &Style::default()).unwrap();
    }
    for game in &*GAMES {
        drop(Auditor::new(game).unwrap().read(text));
    }
});
