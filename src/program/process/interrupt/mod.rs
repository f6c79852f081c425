//! Ending a run early, and noticing that it was suspended.

#[cfg(windows)]
mod windows;

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

#[cfg(unix)]
use signal_hook::consts::{SIGCONT, SIGINT, SIGTERM};

/// A shared flag that makes every wait for an engine give up.
#[derive(Clone, Debug, Default)]
pub struct Interrupt {
    is_raised: Arc<AtomicBool>,
    /// Set when the referee wakes from a suspension, and cleared once that is counted.
    has_woken: Arc<AtomicBool>,
    suspensions: Arc<Mutex<u64>>,
}

impl Interrupt {
    /// A flag that Ctrl-C, Ctrl-Break and `kill` raise. The hang-up signal is left alone, so that `nohup` works.
    pub fn on_signals() -> io::Result<Self> {
        let interrupt = Self::default();
        #[cfg(unix)]
        for (signal, flag) in
            [(SIGINT, &interrupt.is_raised), (SIGTERM, &interrupt.is_raised), (SIGCONT, &interrupt.has_woken)]
        {
            signal_hook::flag::register(signal, Arc::clone(flag))?;
        }
        #[cfg(windows)]
        windows::raise_on_keys(&interrupt)?;
        Ok(interrupt)
    }

    /// Raises the flag when standard input ends, as it does when the program that holds it dies.
    pub fn raise_at_end_of_input(&self) {
        let interrupt = self.clone();
        thread::spawn(move || {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            interrupt.raise();
        });
    }

    pub fn raise(&self) {
        self.is_raised.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.is_raised.load(Ordering::Relaxed)
    }

    /// A count that grows when the referee is suspended, by Ctrl-Z, a job scheduler or Windows's sleep, and woken.
    pub fn suspensions(&self) -> u64 {
        let mut count = self.suspensions.lock().unwrap_or_else(PoisonError::into_inner);
        *count += u64::from(self.has_woken.swap(false, Ordering::Relaxed));
        // The two clocks behind this may be a tick apart, so a difference of one is no sleep.
        #[cfg(windows)]
        if windows::seconds_asleep() > *count + 1 {
            *count = windows::seconds_asleep();
        }
        *count
    }
}
