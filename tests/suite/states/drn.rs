//! Storm's models.

use crate::common::{ROOT, Run, corpus, equiproof, equiproof_with};

fn commute(change: (&str, &str), flags: &str) -> Run {
    let text = std::fs::read_to_string(format!("{ROOT}/examples/games/commute.drn")).unwrap();
    assert!(text.contains(change.0));
    let arguments = format!("solve - --json {flags}");
    equiproof_with(&arguments.split_whitespace().collect::<Vec<_>>(), text.replace(change.0, change.1))
}

#[test]
fn rewards_are_summed_until_the_label_and_are_infinite_if_it_may_never_come() {
    // By bus, t = 15 + t/4. The longest way is to walk.
    for (flags, value) in [
        ("--reach work", "1"),
        ("--reach beach", "0"),
        ("--reach work --reward minutes --minimize", "20"),
        ("--reach work --reward minutes", "30"),
        ("--reach beach --reward minutes --minimize", "inf"),
    ] {
        for change in
            [("", ""), ("\n", "\r\n"), ("\n", "\r"), ("\t", "  "), ("1/4", "0.25"), (" work", " \"at work\" work")]
        {
            assert_eq!(commute(change, flags).json()["value"], value, "{flags} {change:?}");
        }
    }
}

#[test]
fn what_is_not_read_is_refused_by_name() {
    for (change, flags, reason) in [
        (("", ""), "", "--reach LABEL: the file has"),
        (("", ""), "--reach home", "no state has the label"),
        (("", ""), "--reach work --reward money", "no reward model"),
        (("MDP", "CTMC"), "--reach work", "CTMC"),
        (("MDP", "DTMC"), "--reach work", "line 13: a state of a DTMC has only one action"),
        (("@parameters\n", "@parameters\np q"), "--reach work", "parameters"),
        ((" beach", " init"), "--reach work", "several starts"),
        ((" init", ""), "--reach work", "no start"),
        (("1/4", "1/5"), "--reach work", "line 19: the probabilities sum to 19/20"),
        (("3 : 1", "4 : 1"), "--reach work", "state 4, which is not listed"),
        (("state 3", "state 4"), "--reach work", "state 3 must come here"),
        (("\n5\n", "\n6\n"), "--reach work", "declares 6 actions"),
    ] {
        commute(change, flags).fails(2, reason);
    }
    equiproof("solve examples/games/stag_hunt.csv --minimize").fails(2, "for Storm's models");
}

#[test]
fn rounded_doubles_need_the_flag() {
    let thirds = ("1/4\n\t\t2 : 3/4", "0.333333\n\t\t2 : 0.666666667");
    commute(thirds, "--reach work").fails(2, "sum to");
    let thirds = (thirds.0, "0.3333333333333333\n\t\t2 : 0.6666666666666666");
    assert_eq!(commute(thirds, "--reach work --reward minutes --minimize --round-chance").json()["value"], "45/2");
}

#[test]
#[ignore = "needs EQUIPROOF_CORPUS"]
fn the_benchmark_set_has_its_published_values() {
    let folder = corpus().with_file_name("models");
    let list = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows = list.lines().map(|line| line.split('\t').collect::<Vec<_>>());
    let rows: Vec<_> = rows.filter(|row| row[0].ends_with(".drn")).collect();
    assert_eq!(rows.len(), 7);
    for row in rows {
        let answer = equiproof(&format!("solve {} {} --json", folder.join(row[0]).display(), row[2])).json();
        assert_eq!(answer["value"], row[3], "{}", row[0]);
    }
}

#[test]
fn a_reward_model_without_a_name_keeps_its_place() {
    let value = |names: &str, rewards: &str| {
        let states = format!("state 0 [{rewards}] init\naction 0\n1 : 1\nstate 1 goal\naction 0\n1 : 1\n");
        let text = format!("@type: DTMC\n@reward_models\n{names}\n@model\n{states}");
        equiproof_with(&["solve", "-", "--json", "--reach", "goal", "--reward", "time"], text)
    };
    for (names, rewards) in [(" time ", "100, 7"), ("time  ", "7, 100"), ("cost  time ", "1, 100, 7"), ("time", "7")] {
        assert_eq!(value(names, rewards).json()["value"], "7", "{names:?}");
    }
    value("time", "100, 7").fails(2, "line 5: this list has 2 rewards, but @reward_models names 1");
}
