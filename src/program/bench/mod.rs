//! `tilewright bench`: fixed workloads and their rates.

mod boggle;
mod ceiling;
mod endgame;
mod referee;
mod rows;
mod scramble;
mod search;

use std::io::Write;

use tilewright_core::lexicon::Lexicon;

use rows::Bench;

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
    /// How many of 100 endgames are not proven in half a second
    Endgame,
    /// The score of a player who sees every tile
    Ceiling,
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
            Part::Endgame => endgame::run(&mut bench)?,
            Part::Ceiling => ceiling::run(&mut bench)?,
            Part::Boggle => boggle::run(&mut bench)?,
            Part::Referee => referee::run(&mut bench)?,
        }
    }
    Ok(bench.row("signature", bench.signature)?)
}
