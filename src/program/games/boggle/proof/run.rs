//! Settling a shard's classes on several threads.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};
use tilewright_core::search::Workers;

use super::file::ProofFile;
use super::findings::Findings;
use super::prover::{Problem, Prover, ProverError};
use super::record::{ClassRecord, FoundTray, Header};
use crate::referee::Shard;

/// What the threads share.
struct Queue {
    file: ProofFile,
    /// The next class last.
    waiting: Vec<u32>,
    bar: ProgressBar,
    failure: Option<anyhow::Error>,
}

/// Settles each class of the shard that the file lacks, and gives all that the file then holds.
pub fn run(problem: &Problem, shard: Shard, path: &Path, workers: &Workers) -> anyhow::Result<Findings> {
    let file = ProofFile::open(path, Header::of(problem)?)?;
    let mut waiting =
        Vec::from_iter(shard.pairs(problem.classes()).filter(|it| !file.findings.classes.contains_key(it)));
    waiting.reverse();
    let style = ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} classes{msg}")?;
    let bar = ProgressBar::new(waiting.len() as u64).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.tick();

    let queue = Mutex::new(Queue { file, waiting, bar, failure: None });
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let next = || lock().next();
    let mut provers = (0..workers.count()).map(|_| Prover::new(problem)).collect::<Result<Vec<_>, _>>()?;
    workers.each(&mut provers, |prover| {
        while let Some((class, room)) = next() {
            let settled = settle(prover, class, room);
            lock().take(settled);
        }
    });
    let Queue { file, failure, .. } = queue.into_inner().unwrap_or_else(PoisonError::into_inner);
    let findings = file.finish();
    failure.map_or(findings, Err)
}

fn settle(prover: &mut Prover<'_>, class: u32, room: usize) -> Result<ClassRecord, ProverError> {
    let began = Instant::now();
    let trays = prover.trays(class, room)?.into_iter();
    let trays = trays.map(|(tray, score)| FoundTray {
        tray: tray.to_string(),
        words: score.words,
        points: score.points,
    });
    Ok(ClassRecord { class, ms: began.elapsed().as_millis() as u64, trays: trays.collect() })
}

impl Queue {
    /// A class, and how many trays it may have.
    fn next(&mut self) -> Option<(u32, usize)> {
        self.waiting.pop().map(|class| (class, self.file.findings.room()))
    }

    fn take(&mut self, settled: Result<ClassRecord, ProverError>) {
        let outcome = match settled {
            Ok(record) => self.file.add(record),
            Err(ProverError::TooManyTrays) => Err(anyhow::Error::msg(self.file.findings.too_many())),
            Err(fault) => Err(fault.into()),
        };
        if let Err(failure) = outcome {
            self.waiting.clear();
            self.failure.get_or_insert(failure);
        }
        // The order is shuffled, so the mean so far is a fair guess, where the latest rate would not be.
        self.bar.inc(1);
        let (done, all) = (self.bar.position(), self.bar.length().unwrap_or(0));
        if done >= 10 {
            let left = self.bar.elapsed().mul_f64((all - done) as f64 / done as f64);
            self.bar.set_message(format!(", about {} left", HumanDuration(left)));
        }
    }
}
