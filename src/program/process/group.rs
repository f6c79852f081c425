//! Making sure that no engine outlives the referee.

use std::io;
use std::process::{Child, Command};

/// A child process and, on Unix, its descendants. Dropping it kills them.
pub struct ProcessGroup {
    child: Child,
    #[cfg(unix)]
    _watchdog: Option<unix::Watchdog>,
}

impl ProcessGroup {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        Ok(Self {
            // A system with no shell has no groups, and loses only the sweep of descendants.
            #[cfg(unix)]
            _watchdog: unix::Watchdog::around(command).ok(),
            child: command.spawn()?,
        })
    }

    pub fn child(&mut self) -> &mut Child {
        &mut self.child
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // Either call fails only if the process is gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[cfg(unix)]
mod unix {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    use rustix::process::{Pid, Signal, kill_process_group};

    /// A shell that leads a process group, and kills the whole group when its input ends.
    /// Only the referee holds that pipe, so the group dies with it even under `kill -9`.
    pub struct Watchdog {
        leader: Child,
    }

    impl Watchdog {
        /// Starts a group, which `command` will join.
        pub fn around(command: &mut Command) -> io::Result<Self> {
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
}
