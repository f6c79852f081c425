//! The lines of a proof's file.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use tilewright_core::games::boggle::{SolveError, Solver};

use crate::games::boggle::proof::prover::Problem;

pub(super) const FORMAT: &str = "tilewright-proof";
pub(super) const VERSION: u64 = 1;

/// The first line: all that the classes, and their results, depend on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub(super) format: String,
    pub(super) version: u64,
    pub(super) size: String,
    pub(super) score: u32,
    pub(super) rules: String,
    /// How many words score, and the hash of them with their points.
    words: usize,
    sha256: String,
    buckets: Vec<String>,
    pub(super) classes: u32,
}

impl Header {
    pub(super) fn of(problem: &Problem) -> Result<Self, SolveError> {
        let (mut words, mut hash) = (0, Sha256::new());
        for (word, points) in Solver::new(&problem.lexicon)?.scoring_words(&problem.rules) {
            hash.update(format!("{} {points}\n", problem.lexicon.charset().text(word)));
            words += 1;
        }
        Ok(Self {
            format: FORMAT.into(),
            version: VERSION,
            size: problem.size.to_string(),
            score: problem.score.get(),
            rules: problem.rules.to_string(),
            words,
            sha256: hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect(),
            buckets: problem.bucket_texts(),
            classes: problem.classes(),
        })
    }

    /// The first thing in which two proofs differ.
    pub(super) fn difference(&self, other: &Self) -> Option<&'static str> {
        let parts = [
            (self.size != other.size, "size"),
            (self.score != other.score, "score"),
            (self.rules != other.rules, "rules"),
            (self.sha256 != other.sha256, "words"),
            (self != other, "tiles"),
        ];
        parts.into_iter().find_map(|(differs, name)| differs.then_some(name))
    }
}

/// A later line: one class, settled.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClassRecord {
    pub(super) class: u32,
    /// How long its thread took.
    pub(super) ms: u64,
    pub(super) trays: Vec<FoundTray>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct FoundTray {
    pub tray: String,
    pub words: u32,
    pub points: u32,
}
