//! Ending a match early.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use signal_hook::consts::{SIGINT, SIGTERM};

/// A shared flag that makes every wait for an engine give up.
#[derive(Clone, Debug, Default)]
pub struct Halt(Arc<AtomicBool>);

impl Halt {
    /// A flag that Ctrl-C and `kill` raise. The hang-up signal is left alone, so that `nohup` works.
    pub fn on_signals() -> io::Result<Self> {
        let halt = Self::default();
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, Arc::clone(&halt.0))?;
        }
        Ok(halt)
    }

    /// Raises the flag when standard input ends, as it does when the program that holds it dies.
    pub fn raise_at_end_of_input(&self) {
        let halt = self.clone();
        thread::spawn(move || {
            let _ = io::copy(&mut io::stdin(), &mut io::sink());
            halt.raise();
        });
    }

    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
