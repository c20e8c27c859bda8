//! Complete lists, against brute force and known answers.

use std::collections::BTreeSet;

use equiproof::{Proof, Table, check, solve};

use crate::bimatrix::games::{bimatrix, degenerate, matrix, random, table};
use crate::bimatrix::{Profile, all_of, oracle, profiles, read_case, small_games, treacherous_games};
use crate::common::{command, run, texts};

#[test]
fn the_list_is_that_of_brute_force_in_a_fixed_order() {
    for game in small_games(700, 4).chain(small_games(30, 6)).chain(treacherous_games(24, 3)) {
        let stored = all_of(table(game.clone())).proof().to_json().unwrap();
        let verified = check(&Proof::from_json(&stored).unwrap()).unwrap();
        assert_eq!(oracle::confirm(&verified), Some(Ok(())), "{game:?}");
        assert!(profiles(&verified).is_sorted_by(|first, second| first > second));
    }
    for seed in oracle::seeds() {
        assert_eq!(oracle::confirm(&check(&Proof::from_json(&seed).unwrap()).unwrap()), Some(Ok(())));
    }
}

#[test]
fn games_on_which_other_solvers_lose_equilibria() {
    let known: [(&str, &[&str]); 6] = [
        ("segment_endpoint.nfg", &["2/7 5/7; 1 0", "0 1; 1 0"]),
        ("degenerate_3x2.nfg", &["2/3 1/3 0; 1/3 2/3", "0 0 1; 1 0", "0 0 1; 2/3 1/3"]),
        ("off_the_path.nfg", &["1 0 0; 1 0", "4/5 1/5 0; 2/3 1/3", "0 1/3 2/3; 1/3 2/3"]),
        ("point_and_segment.nfg", &["1 0; 0 1", "0 1; 1 0", "0 1; 1/2 1/2"]),
        ("tournament.nfg", &["0 0 1/3 0 1/3 1/3; 0 0 1/3 0 1/3 1/3"]),
        ("twin_columns.nfg", &["0 0 0 1; 1 0 0 0", "0 0 0 1; 103627727/257036518 0 0 153408791/257036518"]),
    ];
    let text = |profile: &Profile| format!("{}; {}", texts(&profile[0]).join(" "), texts(&profile[1]).join(" "));
    for (name, expected) in known {
        assert_eq!(profiles(&all_of(read_case(name))).iter().map(text).collect::<Vec<_>>(), expected, "{name}");
    }
}

#[test]
fn known_counts() {
    let identity = || matrix([8, 8], |row, column| u8::from(row == column));
    let known = [
        (bimatrix(8), 3),
        (bimatrix(12), 11),
        (bimatrix(16), 37),
        (bimatrix(20), 153),
        (degenerate(8), 17),
        (degenerate(10), 68),
        // One for each set of strategies to coordinate on, and one for each cell.
        (table([identity(), identity()]), 255),
        (table(random([12, 9], 0, 0)), 108),
    ];
    for (game, count) in known {
        assert_eq!(profiles(&all_of(game)).len(), count);
    }
}

#[test]
fn a_constant_sum_table_far_beyond_a_search_of_all_cases() {
    let [payoffs, _] = random([50, 60], 999, 1);
    let game = Table::zero_sum(payoffs).unwrap();
    let (list, one) = (all_of(game.clone()), solve(game).unwrap().answer());
    assert_eq!((list.answer().unique, list.answer().value), (Some(true), one.value));
    assert_eq!(profiles(&list), [one.strategies.unwrap()]);
}

#[test]
fn a_table_with_few_rows_and_many_columns_has_the_list_of_its_mirror_image() {
    let [first, second] = random([4, 90], 999, 1);
    let [mirrored_first, mirrored_second] =
        [&second, &first].map(|own| matrix([90, 4], |row, column| own[column][row].to_integer()));
    let mut mirrored = profiles(&all_of(table([mirrored_first, mirrored_second])));
    mirrored.iter_mut().for_each(|profile| profile.reverse());
    assert_eq!(BTreeSet::from_iter(profiles(&all_of(table([first, second])))), BTreeSet::from_iter(mirrored));
}

#[test]
fn the_proof_does_not_depend_on_the_number_of_threads() {
    let game = crate::bimatrix::lrsnash::input(&all_of(bimatrix(18)));
    let proof = |threads| {
        run(command().args(["solve", "-", "--all", "--proof", "-"]).env("RAYON_NUM_THREADS", threads), &game).ok()
    };
    assert!(proof("1") == proof("5"));
}

/// Every set of extreme equilibria that pairs each of its row mixes with each of its column mixes, and cannot grow.
fn maximal_sets(profiles: &[Profile]) -> BTreeSet<Vec<usize>> {
    let is_listed = |a: usize, b: usize| profiles.iter().any(|it| it[0] == profiles[a][0] && it[1] == profiles[b][1]);
    let pairs: Vec<Vec<bool>> =
        (0..profiles.len()).map(|a| (0..profiles.len()).map(|b| is_listed(a, b)).collect()).collect();
    let fits = |set: &[usize], other: usize| set.iter().all(|&member| pairs[member][other] && pairs[other][member]);
    let subsets =
        (1_u32..1 << profiles.len()).map(|bits| (0..profiles.len()).filter(|it| bits >> it & 1 == 1).collect());
    subsets.filter(|set: &Vec<usize>| (0..profiles.len()).all(|it| fits(set, it) == set.contains(&it))).collect()
}

#[test]
fn convex_sets_and_components_are_those_of_brute_force() {
    let mut joined = 0;
    for verified in small_games(500, 5).map(|game| all_of(table(game))) {
        let (profiles, components) = (profiles(&verified), verified.components().unwrap());
        if profiles.len() > 11 {
            continue;
        }
        let sets = maximal_sets(&profiles);
        let mut expected: Vec<BTreeSet<usize>> = Vec::new();
        for set in &sets {
            let touching = expected.extract_if(.., |component| set.iter().any(|it| component.contains(it)));
            let union = touching.flatten().chain(set.iter().copied()).collect();
            expected.push(union);
        }
        expected.sort();
        assert_eq!(components.len(), expected.len());
        for (component, expected) in components.into_iter().zip(expected) {
            let own_sets: Vec<_> = sets.iter().filter(|set| expected.contains(&set[0])).cloned().collect();
            joined += usize::from(own_sets.len() > 2);
            assert_eq!((component.equilibria, component.convex_sets), (Vec::from_iter(expected), Some(own_sets)));
        }
    }
    assert!(joined > 20, "only {joined} components had several sets");
    assert_eq!(solve(bimatrix(3)).unwrap().components(), None);
}
