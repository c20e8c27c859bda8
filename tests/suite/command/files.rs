//! A failed run, a full disk and a closed pipe lose nothing and print no panic.
#![cfg(unix)]

use crate::command::Desk;

#[test]
fn a_failed_run_leaves_the_proof_file_as_it_was() {
    let desk = Desk::with(&[("proof.json", "earlier")]);
    desk.run("hagar 1 -3 --proof proof.json").fails(2, "negative");
    desk.run("hagar 1 3 --proof missing/proof.json").fails(2, "cannot write missing/proof.json");
    // A limit on the size of files stands in for a disk that fills up halfway.
    desk.shell("trap '' XFSZ; ulimit -f 1; $0 hagar $(seq 900) --proof proof.json").fails(2, "cannot write proof.json");
    assert_eq!(desk.read("proof.json"), "earlier");
    assert_eq!(desk.shell("ls -A").ok(), "proof.json\n");
}

#[test]
fn a_proof_is_written_through_a_link() {
    let desk = Desk::with(&[("proof.json", "earlier")]);
    desk.shell("ln -s proof.json link.json && $0 hagar 1 3 --proof link.json && test -L link.json").ok();
    assert_eq!(desk.run("check proof.json --json").json()["value"], "3/4");
}

#[test]
#[cfg(target_os = "linux")]
fn output_to_a_full_disk_is_an_error() {
    Desk::with(&[]).shell("$0 hagar 1 3 > /dev/full").fails(2, "cannot write to standard output");
}

#[test]
fn a_closed_pipe_is_no_error() {
    let run = Desk::with(&[]).shell("(seq 100000 | $0 hagar - --json; echo exit $? >&2) | head -c 1");
    assert_eq!((run.stdout.as_str(), run.stderr.as_str()), ("{", "exit 0\n"));
}
