//! Any bytes are refused, or are a game that can be described, and written and read again.
#![no_main]

use equiproof::rules::Unfolding;
use equiproof::{Cells, Format, Game, Labels, Layout, Parameter, ReadOptions, Reading, read_game, write_game};

/// Flags as a user might give them. The input's length picks among them, so that any file can seed the search.
fn flagged(options: ReadOptions, pick: usize) -> ReadOptions {
    match pick % 13 {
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
        11 => options.format(Format::Gam),
        _ => options.format(Format::Literal),
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A first line such as `q=0..1` gives the game a parameter, so that its cells are read as formulas.
    let first = bytes.split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default();
    let parameter: Option<Parameter> = String::from_utf8_lossy(first).parse().ok();
    let bytes = if parameter.is_some() { &bytes[first.len()..] } else { bytes };
    let unfolding = Unfolding::default().state_limit(100).one_thread(true);
    let plain = ReadOptions::default().unfolding(unfolding).parameter(parameter);
    for options in [flagged(plain.clone(), bytes.len()), plain] {
        let Ok(reading) = Reading::of_bytes(bytes, &options) else { continue };
        reading.line("the input");
        let format = match reading.game() {
            Game::Table(_) => Format::Nfg,
            Game::Tree(_) => Format::Efg,
            Game::States(_) | Game::Parametric(_) => continue,
            _ => Format::Json,
        };
        for format in [format, Format::Json] {
            let text = write_game(reading.game(), format).unwrap().text;
            read_game(&text, &ReadOptions::default()).unwrap_or_else(|error| panic!("{error}\n{text}"));
        }
    }
});
