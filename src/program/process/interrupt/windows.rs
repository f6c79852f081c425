//! What Windows has in place of signals.
#![allow(unsafe_code)]

use std::io;
use std::sync::{Mutex, PoisonError};

use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::System::SystemInformation::GetTickCount64;
use windows_sys::Win32::System::WindowsProgramming::QueryUnbiasedInterruptTime;
use windows_sys::core::BOOL;

use super::Interrupt;

static LISTENERS: Mutex<Vec<Interrupt>> = Mutex::new(Vec::new());

/// Ctrl-C and Ctrl-Break then raise the interrupt, and no longer end the process.
pub fn raise_on_keys(interrupt: &Interrupt) -> io::Result<()> {
    LISTENERS.lock().unwrap_or_else(PoisonError::into_inner).push(interrupt.clone());
    // SAFETY: Windows calls the handler on a thread of its own, so it may take a lock.
    let is_set = unsafe { SetConsoleCtrlHandler(Some(on_event), true.into()) } != 0;
    if is_set { Ok(()) } else { Err(io::Error::last_os_error()) }
}

extern "system" fn on_event(event: u32) -> BOOL {
    let is_key = [CTRL_C_EVENT, CTRL_BREAK_EVENT].contains(&event);
    if is_key {
        LISTENERS.lock().unwrap_or_else(PoisonError::into_inner).iter().for_each(Interrupt::raise);
    }
    is_key.into()
}

/// Since Windows started. Its `Instant` runs on meanwhile, so an engine's time would run out.
pub fn seconds_asleep() -> u64 {
    const UNITS_A_MILLISECOND: u64 = 10_000;
    let mut awake = 0;
    // SAFETY: the first call writes one `u64`, and fails only for a null pointer. The second takes nothing.
    let milliseconds = unsafe {
        QueryUnbiasedInterruptTime(&mut awake);
        GetTickCount64()
    };
    milliseconds.saturating_sub(awake / UNITS_A_MILLISECOND) / 1000
}
