//! The arguments of `prove`.

use std::io::{self, BufWriter, Write};
use std::num::NonZero;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use tilewright_core::games::boggle::{RuleKeys, Rules, Size};
use tilewright_core::search::{MAX_THREADS, Workers};
use tilewright_core::text::Quoted;

use super::file::{self, ProofFile};
use super::findings::Findings;
use super::prover::{Problem, ProblemError};
use super::run::run;
use crate::frontend::{KeyFlags, LexiconFlags, wrong_call};
use crate::referee::Shard;

#[derive(clap::Args)]
pub struct Flags {
    /// Rows and columns, of at most 16 cells
    #[arg(long, value_name = "RxC", required_unless_present = "merge")]
    size: Option<Size>,
    /// List the trays that score this or more
    #[arg(long, value_name = "N", required_unless_present = "merge")]
    score: Option<NonZero<u32>>,
    /// The file that keeps each class as it is settled; the same command goes on from it
    #[arg(long, value_name = "FILE", required_unless_present = "merge")]
    out: Option<PathBuf>,
    /// How many classes to work on at once [default: every core]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..=MAX_THREADS as i64))]
    threads: Option<u16>,
    /// Settle only every Nth class, from the Ith on
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Settle nothing, but join these shards' files, and add them to --out if it is given
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["size", "score", "shard", "threads"])]
    merge: Vec<PathBuf>,
    #[command(flatten)]
    rules: KeyFlags<RuleKeys>,
}

impl Flags {
    pub fn run(self, words: &LexiconFlags) -> anyhow::Result<()> {
        let (Some(size), Some(score), Some(out)) = (self.size, self.score, &self.out) else {
            return self.merge();
        };
        let rules: Rules = self.rules.text()?.parse().map_err(wrong_call)?;
        if rules.players() > 1 || !rules.cancel() {
            return Err(wrong_call(
                "a proof is about what a tray holds, so it takes no --players or --cancel",
            ));
        }
        let problem = Problem::new(&words.load()?, size, rules, score).map_err(|fault| match fault {
            ProblemError::TooManyCells | ProblemError::Bonus => wrong_call(fault),
            _ => fault.into(),
        })?;
        let workers = Workers::new(self.threads.map_or_else(Workers::cores, usize::from))?;
        print(&run(&problem, self.shard.unwrap_or(Shard::WHOLE), out, &workers)?)
    }

    fn merge(&self) -> anyhow::Result<()> {
        if !self.rules.text()?.is_empty() {
            return Err(wrong_call("--merge takes the rules from its files"));
        }
        let (first, others) = self.merge.split_first().context("name a file to merge")?;
        let mut findings = file::read(first)?;
        for path in others {
            findings
                .merge(file::read(path)?)
                .with_context(|| format!("cannot merge {}", Quoted(&path.to_string_lossy())))?;
        }
        if let Some(out) = &self.out {
            findings = ProofFile::merge_into(out, findings)?;
        }
        print(&findings)?;
        ensure!(findings.is_proven(), "some classes are missing, so nothing is proven yet");
        Ok(())
    }
}

fn print(findings: &Findings) -> anyhow::Result<()> {
    let mut output = BufWriter::new(io::stdout().lock());
    Ok(write!(output, "{findings}").and_then(|()| output.flush())?)
}
