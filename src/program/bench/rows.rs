//! Timing workloads, and printing their rows.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Instant;

use tilewright_core::lexicon::Lexicon;

pub(super) struct Bench<'a> {
    pub lexicon: Lexicon,
    pub output: &'a mut dyn Write,
    /// The sum of counts that follow from behaviour alone, never from speed.
    pub signature: u64,
}

impl Bench<'_> {
    pub fn row(&mut self, name: &str, value: impl Display) -> io::Result<()> {
        writeln!(self.output, "{name} {value}")
    }

    /// Times `work`, which does `units` of something and returns a count for the signature.
    pub fn rate(&mut self, name: &str, units: u64, work: impl FnOnce() -> u64) -> io::Result<()> {
        let began = Instant::now();
        self.signature += work();
        self.row(name, (units as f64 / began.elapsed().as_secs_f64()).round())
    }
}
