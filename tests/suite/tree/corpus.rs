//! Gambit's sample trees, against the values and kinds in the corpus's own list.

use equiproof::{Error, solve, solve_fast};
use num_traits::ToPrimitive;

use crate::common::{corpus, number};
use crate::tree::{game, oracle};

#[test]
#[ignore = "needs EQUIPROOF_CORPUS"]
fn every_tree_is_read_and_then_solved_or_refused_with_its_cause() {
    let folder = corpus();
    let list = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows = list.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let (mut read, mut confirmed) = (0, 0);
    for row in rows.filter(|row| row[0].ends_with(".efg")) {
        let [file, _, size, kind, value, ..] = row[..] else { panic!("{row:?}") };
        let game = game(&std::fs::read_to_string(folder.join(file)).unwrap());
        read += 1;
        let verified = match solve(game.clone()) {
            Ok(verified) => verified,
            Err(Error::Unsupported(cause)) if kind == "tree without perfect recall" => {
                assert!(cause.to_string().contains("perfect recall: information set"), "{file}: {cause}");
                assert!(cause.to_string().contains("--strategic-form"), "{file}: {cause}");
                continue;
            }
            Err(error) => panic!("{file}: {error}"),
        };
        assert_ne!(kind, "tree without perfect recall", "{file}");
        let proof: serde_json::Value = serde_json::from_str(&verified.proof().to_json().unwrap()).unwrap();
        assert_eq!(format!("{} nodes", proof["game"]["nodes"].as_array().unwrap().len()), size, "{file}");
        assert_eq!(verified.answer().value, (!value.is_empty()).then(|| number(value)), "{file}");
        if let Some(verdict) = (proof["argument"] == "tree").then(|| oracle::confirm(&verified)).flatten() {
            assert_eq!(verdict, Ok(()), "{file}");
            confirmed += 1;
        }
        // Its payoffs of 1e19 beside 1 defeat doubles.
        if !value.is_empty() && file != "large_payoff_game.efg" {
            let rough = solve_fast(&game).unwrap().value.unwrap();
            assert!((rough - number(value).to_f64().unwrap()).abs() < 1e-6, "{file}: {rough}");
        }
    }
    assert!(read == 140 && confirmed > 80, "{read} read, {confirmed} confirmed by brute force");
}
