//! The limit on open files, which on macOS starts too low for a large field.

/// Raises the limit, as far as the system lets it, to what so many children's pipes need.
#[cfg(unix)]
pub fn allow_processes(count: usize) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

    const PIPES_A_PROCESS: u64 = 4;
    const OTHER_FILES: u64 = 64;

    let limit = getrlimit(Resource::Nofile);
    let wanted = (count as u64 * PIPES_A_PROCESS + OTHER_FILES).min(limit.maximum.unwrap_or(u64::MAX));
    if limit.current.is_some_and(|current| current < wanted) {
        // If it stays low, the engine that cannot start says so.
        let _ = setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), ..limit });
    }
}

/// Windows has no such limit on pipes.
#[cfg(not(unix))]
pub fn allow_processes(_count: usize) {}
