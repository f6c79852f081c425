//! `tilewright bench`: fixed workloads and their rates.

mod boggle;
mod referee;
mod scramble;
mod search;

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Instant;

use crate::lexicon::Lexicon;

/// A group of rows that can be run alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    /// Move generation
    Scramble,
    /// The static and best levels
    Search,
    /// How soon stop is answered
    Stop,
    /// Scoring trays on each kernel, and optimising them
    Boggle,
    /// Refereed games between two processes
    Referee,
    /// Losses on time in 1,000 games at --tc 1+0.01, which takes minutes
    Clock,
}

impl Part {
    /// The parts that run when none is named.
    pub const USUAL: &[Self] = &[Self::Scramble, Self::Search, Self::Stop, Self::Boggle, Self::Referee];
}

/// Prints `name value` rows, and last the signature of the parts that ran.
pub fn run(parts: &[Part], lexicon: Lexicon, output: &mut dyn Write) -> anyhow::Result<()> {
    let mut bench = Bench { lexicon, output, signature: 0 };
    for part in parts {
        match part {
            Part::Scramble => scramble::run(&mut bench)?,
            Part::Search => search::run(&mut bench)?,
            Part::Stop => search::run_stops(&mut bench)?,
            Part::Clock => referee::run_clock(&mut bench)?,
            Part::Boggle => boggle::run(&mut bench)?,
            Part::Referee => referee::run(&mut bench)?,
        }
    }
    Ok(bench.row("signature", bench.signature)?)
}

struct Bench<'a> {
    lexicon: Lexicon,
    output: &'a mut dyn Write,
    /// The sum of counts that follow from behaviour alone, never from speed.
    signature: u64,
}

impl Bench<'_> {
    fn row(&mut self, name: &str, value: impl Display) -> io::Result<()> {
        writeln!(self.output, "{name} {value}")
    }

    /// Times `work`, which does `units` of something and returns a count for the signature.
    fn rate(&mut self, name: &str, units: u64, work: impl FnOnce() -> u64) -> io::Result<()> {
        let began = Instant::now();
        self.signature += work();
        self.row(name, (units as f64 / began.elapsed().as_secs_f64()).round())
    }
}
