//! Keeping a file to one writer, while anyone can read it.

use std::fs::File;
use std::io;
use std::path::Path;

use super::output::{self, Problem};

/// Opens or creates a file as its only writer.
pub fn lock(path: &Path) -> Result<File, Problem> {
    let path = output::locate(path)?;
    system::open_as_only_writer(File::options().read(true).write(true).create(true).truncate(false), &path)
}

/// Makes [`lock`] fail while this file is open for writing, but lets several logs share it.
pub fn mark_in_use(file: &File) {
    // On Windows being open is enough, and a lock would stop our own writes.
    if cfg!(unix) {
        let _ = file.try_lock_shared();
    }
}

/// Whether a file that exists is held by [`lock`] or [`mark_in_use`].
pub fn is_in_use(path: &Path) -> bool {
    let trial = system::open_as_only_writer(File::options().read(true).write(true), path);
    matches!(trial, Err(Problem::InUse | Problem::Busy))
}

/// Whether Windows refused to open a file because of how another program has it open.
pub fn is_violation(error: &io::Error) -> bool {
    const ERROR_SHARING_VIOLATION: i32 = 32;
    cfg!(windows) && error.raw_os_error() == Some(ERROR_SHARING_VIOLATION)
}

/// The lock is advisory, so it keeps out only those who ask for it.
#[cfg(unix)]
mod system {
    use std::fs::{OpenOptions, TryLockError};

    use super::*;

    pub fn open_as_only_writer(options: &mut OpenOptions, path: &Path) -> Result<File, Problem> {
        let file = options.open(path)?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) if file.try_lock_shared().is_ok() => Err(Problem::InUse),
            Err(TryLockError::WouldBlock) => Err(Problem::Busy),
            // Some clusters' file systems have no locks.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
        }
    }
}

/// A lock would keep readers out too, so the file is shared for all but writing instead.
#[cfg(windows)]
mod system {
    use std::fs::OpenOptions;
    use std::os::windows::fs::OpenOptionsExt;

    use windows_sys::Win32::Storage::FileSystem::{FILE_SHARE_DELETE, FILE_SHARE_READ};

    use super::*;

    pub fn open_as_only_writer(options: &mut OpenOptions, path: &Path) -> Result<File, Problem> {
        match options.clone().share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE).open(path) {
            Err(error) if is_violation(&error) && options.open(path).is_ok() => Err(Problem::InUse),
            Err(error) if is_violation(&error) => Err(Problem::Busy),
            opened => Ok(opened?),
        }
    }
}
