//! Any bytes are refused, or are a game that can be described, and written and read again.
#![no_main]

use equiproof::rules::Unfolding;
use equiproof::{Cells, Format, Game, Labels, Layout, ReadOptions, Reading, read_game, write_game};

/// Flags as a user might give them. The input's length picks among them, so that any file can seed the search.
fn flagged(options: ReadOptions, pick: usize) -> ReadOptions {
    match pick % 12 {
        0 => options.round_chance(true),
        1 => options.cells(Cells::Pairs),
        2 => options.cells(Cells::DecimalCommas),
        3 => options.labels(Labels::Both),
        4 => options.labels(Labels::Rows),
        5 => options.layout(Layout::Stacked),
        6 => options.layout(Layout::SideBySide),
        7 => options.layout(Layout::PairedColumns),
        8 => options.layout(Layout::PairedRows),
        9 => options.format(Format::Lrs),
        10 => options.format(Format::Contest),
        _ => options.format(Format::Literal),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let plain = ReadOptions::default().unfolding(Unfolding::default().state_limit(100).one_thread(true));
    for options in [flagged(plain.clone(), bytes.len()), plain] {
        let Ok(reading) = Reading::of_bytes(bytes, &options) else { continue };
        reading.line("the input");
        let format = match reading.game() {
            Game::Table(_) => Format::Nfg,
            Game::Tree(_) => Format::Efg,
            Game::States(_) => continue,
            _ => Format::Json,
        };
        for format in [format, Format::Json] {
            let text = write_game(reading.game(), format).unwrap().text;
            read_game(&text, &ReadOptions::default()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        }
    }
});
