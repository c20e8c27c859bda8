//! Gambit's own games, from the folder that `EQUIPROOF_CORPUS` names.

use equiproof::Format;

use crate::readers::{as_format, table};

#[test]
#[ignore = "needs EQUIPROOF_CORPUS"]
fn every_strategic_game_of_the_corpus_has_its_listed_shape() {
    let folder = crate::common::corpus();
    let listing = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows = listing.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let games: Vec<_> = rows.filter(|row| row[0].ends_with(".nfg")).collect();
    assert_eq!(games.len(), 51);
    for game in games {
        let table = table(&std::fs::read_to_string(folder.join(game[0])).unwrap(), &as_format(Format::Nfg));
        let listed: Vec<usize> = game[2].split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
        assert_eq!(table.shape, listed, "{}", game[0]);
    }
}
