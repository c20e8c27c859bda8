//! A program with all the processes that it starts, which end together.

use std::io;
use std::process::{Child, Command, ExitStatus};

#[cfg(target_os = "linux")]
use super::orphans::Adoption;

#[cfg(not(target_os = "linux"))]
enum Adoption {}

#[cfg(not(target_os = "linux"))]
impl Adoption {
    fn begin() -> Option<Self> {
        None
    }
}

pub struct Group {
    pub program: Child,
    /// Leads the process group, and kills it if this process ends first, even by a signal that cannot be caught.
    guard: Option<Child>,
    adoption: Option<Adoption>,
    is_over: bool,
}

impl Group {
    pub fn start(command: &mut Command, adopts_orphans: bool) -> io::Result<Self> {
        let adoption = adopts_orphans.then(Adoption::begin).flatten();
        let mut guard = system::guard(command);
        let program = command.spawn().inspect_err(|_| _ = guard.as_mut().and_then(kill))?;
        Ok(Self { program, guard, adoption, is_over: false })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        system::has_ended(&mut self.program)
    }

    /// Kills whatever is left, and tells how the program ended.
    pub fn end(&mut self) -> Option<ExitStatus> {
        if std::mem::replace(&mut self.is_over, true) {
            return None;
        }
        // A program such as `timeout` makes a group of its own.
        self.guard.iter().chain([&self.program]).for_each(system::kill_group);
        self.guard.as_mut().and_then(kill);
        let status = kill(&mut self.program);
        self.adoption.take();
        status
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}

/// One that may not be killed is not waited for.
fn kill(child: &mut Child) -> Option<ExitStatus> {
    if child.kill().is_ok() { child.wait().ok() } else { child.try_wait().ok().flatten() }
}

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

    /// Waits for the end of a pipe that only this process holds.
    const GUARD: &str = "trap '' HUP INT TERM; read line; kill -s KILL 0";

    /// Starts a guard, and makes the command join its group. Without a shell, the command leads one itself.
    pub fn guard(command: &mut Command) -> Option<Child> {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", GUARD]).process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let guard = shell.spawn().ok();
        command.process_group(guard.as_ref().map_or(0, |guard| guard.id() as i32));
        guard
    }

    /// Leaves it unreaped, so that its number cannot pass to a stranger before its group is killed.
    pub fn has_ended(child: &mut Child) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(child)), options)?.is_some())
    }

    pub fn kill_group(leader: &Child) {
        // There may be no such group.
        let _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;
    use std::process::{Child, Command};

    pub fn guard(_: &mut Command) -> Option<Child> {
        None
    }

    pub fn has_ended(child: &mut Child) -> io::Result<bool> {
        Ok(child.try_wait()?.is_some())
    }

    pub fn kill_group(_: &Child) {}
}
