//! What must hold for any input. The fuzzer and `tests/mutations.rs` both run these checks.

mod commands;
mod crossword_files;
mod documents;
mod fixtures;
mod gate;
mod graphs;
mod saved_games;
mod siu;
mod tables;
mod text;
mod watched;
mod weights;
mod words_and_tiles;

/// How much a check may spend on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Depth {
    /// It reads and writes, in a fraction of a millisecond.
    Quick,
    /// It also searches, indexes words and draws pages.
    Deep,
}

/// Panics if the input shows a fault, and says whether its reader accepted it.
pub type Check = Box<dyn FnMut(&[u8], Depth) -> bool>;

/// A name, which is that of its seeds and its dictionary, and what makes its check.
pub type Target = (&'static str, fn() -> Check);

pub const TARGETS: [Target; 15] = [
    ("commands", commands::check),
    ("siu", siu::check),
    ("gcg", crossword_files::gcg),
    ("cgp", crossword_files::cgp),
    ("kwg", graphs::kwg),
    ("klv", graphs::klv),
    ("leaves", tables::leaves),
    ("suites", tables::suites),
    ("saved_games", saved_games::check),
    ("match_files", documents::match_files),
    ("gate", gate::check),
    ("words_and_tiles", words_and_tiles::check),
    ("weights", weights::check),
    ("transcripts", documents::transcripts),
    ("dice_and_proofs", documents::dice_and_proofs),
];
