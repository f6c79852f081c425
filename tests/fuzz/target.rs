//! Runs the check that `$TARGET` names under libFuzzer.

#![no_main]

use std::cell::RefCell;
use std::hash::{DefaultHasher, Hasher};

use checks::{Check, Depth, TARGETS};

/// One input in so many is checked deeply. Its bytes decide, so that a find can be run again.
const ONE_DEEP_IN: u64 = 128;
const TRIES_A_REPORT: u64 = 250_000;

struct Run {
    check: Check,
    tries: u64,
    accepted: u64,
}

impl Run {
    fn new() -> Self {
        let wanted = std::env::var("TARGET").unwrap_or_default();
        let Some((_, check)) = TARGETS.iter().find(|(name, _)| *name == wanted) else {
            panic!("set TARGET to one of {:?}", TARGETS.map(|(name, _)| name))
        };
        Self { check: check(), tries: 0, accepted: 0 }
    }

    fn take(&mut self, input: &[u8]) {
        let mut hasher = DefaultHasher::new();
        hasher.write(input);
        let depth = if hasher.finish().is_multiple_of(ONE_DEEP_IN) { Depth::Deep } else { Depth::Quick };
        self.accepted += u64::from((self.check)(input, depth));
        self.tries += 1;
        if self.tries.is_multiple_of(TRIES_A_REPORT) {
            eprintln!("accepted {} of {}", self.accepted, self.tries);
        }
    }
}

thread_local! {
    static RUN: RefCell<Run> = RefCell::new(Run::new());
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| RUN.with_borrow_mut(|run| run.take(input)));
