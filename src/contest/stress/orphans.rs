//! Descendants that have left the program's process group. Only Linux can hand them to this process.

use std::fs;

use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, getpid, kill_process, set_child_subreaper, waitid};

/// While it lasts, this process adopts its orphaned descendants. They are killed when it is dropped.
pub struct Adoption(());

impl Adoption {
    /// `None` if there are children already, as a shell may leave: their orphans are not ours to kill.
    pub fn begin() -> Option<Self> {
        (!has_children() && set_child_subreaper(Some(getpid())).is_ok()).then(|| Self(()))
    }
}

impl Drop for Adoption {
    fn drop(&mut self) {
        // Each that ends leaves its own children to this process.
        while has_children() && children().into_iter().filter(|&child| end(child)).count() > 0 {}
        let _ = set_child_subreaper(None);
    }
}

fn has_children() -> bool {
    waitid(WaitId::All, WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT).is_ok()
}

/// Waiting succeeds only for a child, so a number from another namespace's /proc kills no stranger.
fn end(child: Pid) -> bool {
    let wait = |options| waitid(WaitId::Pid(child), WaitIdOptions::EXITED | options).is_ok();
    wait(WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT)
        && kill_process(child, Signal::KILL).is_ok()
        && wait(WaitIdOptions::empty())
}

fn children() -> Vec<Pid> {
    let child = |entry: fs::DirEntry| {
        let process = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
        let status = fs::read(entry.path().join("stat")).ok()?;
        // The name, in brackets, may hold anything. After it come the state and the parent.
        let parent = String::from_utf8_lossy(&status).rsplit(')').next()?.split_whitespace().nth(1)?.parse();
        (parent == Ok(std::process::id())).then_some(process)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(child).collect()
}
