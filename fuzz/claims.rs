//! Any text is refused as another solver's claims, or is audited.
#![no_main]

use std::sync::LazyLock;

use equiproof::audit::Auditor;
use equiproof::{Game, ReadOptions, Style, read_game};

static GAMES: LazyLock<[Game; 4]> = LazyLock::new(|| {
    [
        include_str!("../examples/games/inspection.nfg"),
        include_str!("../examples/games/three_by_two.txt"),
        include_str!("../tests/cases/three_players.nfg"),
        include_str!("../tests/cases/unreached_infoset.efg"),
    ]
    .map(|text| read_game(text, &ReadOptions::default()).unwrap())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    for game in &*GAMES {
        if let Ok(audit) = Auditor::new(game).unwrap().read(text) {
            audit.summary(&Style::default());
        }
    }
});
