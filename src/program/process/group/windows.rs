//! A job object for each child.
#![allow(unsafe_code)]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::process::{Child, Command};
use std::{io, ptr};

use windows_sys::Win32::Foundation::{HANDLE, INVALID_HANDLE_VALUE};
use windows_sys::Win32::System::Diagnostics::ToolHelp::{
    CreateToolhelp32Snapshot, TH32CS_SNAPTHREAD, THREADENTRY32, Thread32First, Thread32Next,
};
use windows_sys::Win32::System::JobObjects::{
    AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION,
    JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_EXTENDED_LIMIT_INFORMATION,
    JobObjectExtendedLimitInformation, SetInformationJobObject,
};
use windows_sys::Win32::System::Threading::{
    CREATE_NO_WINDOW, CREATE_SUSPENDED, OpenThread, ResumeThread, THREAD_SUSPEND_RESUME,
};

/// The only handle of a job. Windows kills all that is in the job when it closes, as it does however we end.
pub type Guard = OwnedHandle;

pub fn spawn(command: &mut Command) -> io::Result<(Child, Guard)> {
    let job = new_job()?;
    // Suspended, it can start nothing before it is in the job. Off our console, it is not ended before us by Ctrl-C
    // or by closing the window, which would count as its crash.
    let mut child = command.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW).spawn()?;
    // SAFETY: both handles are open.
    let joined = check(unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) } != 0);
    joined.and_then(|()| resume(&child)).inspect_err(|_| drop(child.kill()))?;
    Ok((child, job))
}

fn new_job() -> io::Result<OwnedHandle> {
    // SAFETY: null asks for no name and a handle that children do not inherit. The handle is new.
    let job = unsafe { own(CreateJobObjectW(ptr::null(), ptr::null())) }?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    // Without the second, a crashed engine may wait for someone to close a dialog.
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
    // SAFETY: the job is open, and `limits` has the type that the class names.
    check(
        unsafe { SetInformationJobObject(job.as_raw_handle(), class, (&raw const limits).cast(), size) } != 0,
    )?;
    Ok(job)
}

/// Stable Rust does not give out a child's first thread, so it is looked up among the system's.
fn resume(child: &Child) -> io::Result<()> {
    // SAFETY: the handle is new.
    let threads = unsafe { own(CreateToolhelp32Snapshot(TH32CS_SNAPTHREAD, 0)) }?;
    let mut entry = THREADENTRY32 { dwSize: size_of::<THREADENTRY32>() as u32, ..Default::default() };
    // SAFETY: the snapshot is open, and `entry` gives its own size.
    check(unsafe { Thread32First(threads.as_raw_handle(), &mut entry) } != 0)?;
    loop {
        if entry.th32OwnerProcessID == child.id() {
            // SAFETY: the handle is new.
            let thread = unsafe { own(OpenThread(THREAD_SUSPEND_RESUME, 0, entry.th32ThreadID)) }?;
            // SAFETY: the thread's handle is open.
            match unsafe { ResumeThread(thread.as_raw_handle()) } {
                // It was not suspended, so another program, such as a virus scanner, put it there.
                0 => {}
                suspensions => return check(suspensions != u32::MAX),
            }
        }
        // SAFETY: as for the first entry.
        check(unsafe { Thread32Next(threads.as_raw_handle(), &mut entry) } != 0)?;
    }
}

/// # Safety
///
/// `handle` is what a call has just returned: a failure, or a handle that nothing else will close.
unsafe fn own(handle: HANDLE) -> io::Result<OwnedHandle> {
    check(!handle.is_null() && handle != INVALID_HANDLE_VALUE)?;
    // SAFETY: it is no failure, so the caller gives it to us.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}

fn check(has_succeeded: bool) -> io::Result<()> {
    if has_succeeded { Ok(()) } else { Err(io::Error::last_os_error()) }
}
