//! Making sure that no engine outlives the referee.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::io;
use std::process::{Child, Command};

/// A child process and its descendants. Dropping it kills them, and so does the end of this process.
pub struct ProcessGroup {
    child: Child,
    _guard: system::Guard,
}

impl ProcessGroup {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        system::spawn(command).map(|(child, guard)| Self { child, _guard: guard })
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
