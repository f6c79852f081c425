//! `tilewright bench`: timing the games' fixed workloads, and printing their rows.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Instant;

use tilewright_core::lexicon::Lexicon;

/// A group of rows that can be run alone.
pub struct Part {
    pub name: &'static str,
    pub about: &'static str,
    /// Whether it runs when no part is named.
    pub is_usual: bool,
    pub run: fn(&mut Bench<'_>) -> anyhow::Result<()>,
}

pub struct Bench<'a> {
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

/// Prints `name value` rows, and last the signature of the parts that ran.
pub fn run(parts: &[&Part], lexicon: Lexicon, output: &mut dyn Write) -> anyhow::Result<()> {
    let mut bench = Bench { lexicon, output, signature: 0 };
    parts.iter().try_for_each(|part| (part.run)(&mut bench))?;
    Ok(bench.row("signature", bench.signature)?)
}
