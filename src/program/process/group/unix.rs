//! A process group for each child.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};

use rustix::process::{Pid, Signal, kill_process_group};

/// A system with no shell has no groups, and loses only the sweep of descendants.
pub type Guard = Option<Watchdog>;

pub fn spawn(command: &mut Command) -> io::Result<(Child, Guard)> {
    let watchdog = Watchdog::around(command).ok();
    Ok((command.spawn()?, watchdog))
}

/// A shell that leads a process group, and kills the whole group when its input ends.
/// Only the referee holds that pipe, so the group dies with it even under `kill -9`.
pub struct Watchdog {
    leader: Child,
}

impl Watchdog {
    /// Starts a group, which `command` will join.
    fn around(command: &mut Command) -> io::Result<Self> {
        let leader = Command::new("/bin/sh")
            .args(["-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()?;
        command.process_group(leader.id().cast_signed());
        Ok(Self { leader })
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // The leader is reaped last, so its id cannot have passed to another process.
        let _ = kill_process_group(Pid::from_child(&self.leader), Signal::KILL);
        let _ = self.leader.wait();
    }
}
