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

#[test]
fn a_descriptor_a_pipe_and_a_dangling_link_are_written_through() {
    let desk = Desk::with(&[]);
    let [proof, answer] = ["--proof -", ""].map(|flags| desk.run(&format!("hagar 1 3 {flags}")).ok());
    for (line, wanted) in [
        ("--proof /dev/stdout >> log", format!("earlier\n{proof}{answer}")),
        ("--proof /dev/stdout > log", format!("{proof}{answer}")),
        ("--proof log >> log", format!("earlier\n{proof}{answer}")),
        ("--proof /dev/stderr 2>> log", format!("earlier\n{proof}")),
        ("--proof /dev/fd/3 3>> log", format!("earlier\n{proof}")),
        ("--proof /dev/fd/3 3>&1 > /dev/null | cat >> log", format!("earlier\n{proof}")),
    ] {
        desk.write("log", "earlier\n");
        desk.shell(&format!("$0 hagar 1 3 {line}")).ok();
        assert_eq!(desk.read("log"), wanted, "{line}");
    }
    desk.shell("mkfifo pipe && { cat pipe > piped & $0 hagar 1 3 --proof pipe; wait; test -p pipe; }").ok();
    desk.shell("mkdir a && ln -s ../new.json a/link && $0 hagar 1 3 --proof a/link && test -L a/link").ok();
    assert_eq!([desk.read("piped"), desk.read("new.json")], [proof.clone(), proof]);
    desk.shell("ln -s loop loop && $0 hagar 1 3 --proof loop").fails(2, "links form a loop");
}

#[test]
fn permissions_are_honoured_and_kept() {
    let desk = Desk::with(&[("locked", "earlier"), ("private", "earlier")]);
    desk.shell("chmod 444 locked; $0 hagar 1 3 --proof locked").fails(2, "cannot write locked: it is read-only");
    assert_eq!(desk.read("locked"), "earlier");
    let writes = "for name in private new; do $0 hagar 1 3 --proof $name > /dev/null; done";
    let modes = desk.shell(&format!("chmod 600 private; umask 027; {writes}; ls -l new private | cut -c -10"));
    assert_eq!(modes.ok(), "-rw-r-----\n-rw-------\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_in_a_locked_folder_is_written_in_place() {
    let desk = Desk::with(&[("in", "{1, 3}"), ("ans", "3/4"), ("report", &"earlier ".repeat(9))]);
    // The superuser is held to a folder's mode only without this capability.
    let locked = |call: &str| {
        let held = "[ $(id -u) = 0 ] && held='setpriv --bounding-set -dac_override'";
        desk.shell(&format!("{held}; chmod 555 .; ({call}); code=$?; chmod 755 .; exit $code"))
    };
    locked("$held $0 judge hagar in ans ans other").fails(3, "cannot write other: permission denied");
    locked("$held $0 judge hagar in ans ans report").ok();
    assert_eq!(desk.read("report"), "ok exact\n");
    locked("trap '' XFSZ; ulimit -f 1; $held $0 hagar $(seq 900) --proof report").fails(2, "cannot write report");
    assert_eq!(desk.read("report"), "ok exact\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_signal_in_the_middle_of_a_write_leaves_nothing_behind() {
    let desk = Desk::with(&[("proof.json", "earlier")]);
    for name in ["proof.json", "new.json"] {
        // The signal for a file that grows too large comes during the write, as Ctrl-C would only by luck.
        let run = desk.shell(&format!("(ulimit -c 0; ulimit -f 1; $0 hagar $(seq 900) --proof {name}); kill -l $?"));
        assert_eq!(run.stdout, "XFSZ\n");
    }
    assert_eq!([desk.read("proof.json"), desk.shell("ls -A").ok()], ["earlier", "proof.json\n"]);
}
