//! What the settled classes of a proof add up to.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use anyhow::ensure;
use indicatif::HumanDuration;
use tilewright_core::text::is_disruptive;

use super::record::{ClassRecord, FoundTray, Header};

/// A score that more trays reach is refused.
pub(super) const MAX_TRAYS: usize = 100_000;
/// More than 16 long faces take.
const LONGEST_TRAY: usize = 512;

/// It displays as a line for each tray, the best first, and then whether there can be others.
#[derive(Debug)]
pub struct Findings {
    pub(super) header: Header,
    pub(super) classes: BTreeMap<u32, ClassRecord>,
    trays: usize,
}

impl Findings {
    pub(super) fn new(header: Header) -> Self {
        Self { header, classes: BTreeMap::new(), trays: 0 }
    }

    /// How many more trays may be found.
    pub(super) fn room(&self) -> usize {
        MAX_TRAYS - self.trays
    }

    pub(super) fn too_many(&self) -> String {
        let Header { size, score, .. } = &self.header;
        format!(
            "over {MAX_TRAYS} {size} trays score {score} or more, which is too many to list; ask for a higher score"
        )
    }

    /// Says whether the class is new.
    pub(super) fn add(&mut self, record: ClassRecord) -> anyhow::Result<bool> {
        let ClassRecord { class, trays, .. } = &record;
        ensure!((1..=self.header.classes).contains(class), "the proof has no class {class}");
        let is_sound = |FoundTray { tray, points, .. }: &FoundTray| {
            *points >= self.header.score && tray.len() <= LONGEST_TRAY && !tray.contains(is_disruptive)
        };
        ensure!(trays.iter().all(is_sound), "class {class} has a damaged tray");
        if let Some(known) = self.classes.get(class) {
            ensure!(known.trays == *trays, "class {class} comes twice, with different trays");
            return Ok(false);
        }
        ensure!(trays.len() <= self.room(), self.too_many());
        self.trays += trays.len();
        Ok(self.classes.insert(record.class, record).is_none())
    }

    /// Takes in another file's classes.
    pub fn merge(&mut self, other: Self) -> anyhow::Result<()> {
        self.require(&other.header)?;
        other.classes.into_values().try_for_each(|record| self.add(record).map(drop))
    }

    pub(super) fn require(&self, header: &Header) -> anyhow::Result<()> {
        match self.header.difference(header) {
            Some(part) => anyhow::bail!("it is part of another proof, which differs in its {part}"),
            None => Ok(()),
        }
    }

    pub fn is_proven(&self) -> bool {
        self.classes.len() == self.header.classes as usize
    }

    /// The seconds that one thread would take for every class, and the 95% margin. The settled ones are a sample.
    fn estimate(&self) -> Option<(f64, f64)> {
        let (count, all) = (self.classes.len() as f64, f64::from(self.header.classes));
        let seconds = || self.classes.values().map(|record| record.ms as f64 / 1000.0);
        let mean = seconds().sum::<f64>() / count;
        let variance = seconds().map(|time| (time - mean).powi(2)).sum::<f64>() / (count - 1.0);
        // Classes differ so much that a few say little about the rest.
        (count >= 30.0).then(|| (mean * all, 1.96 * all * (variance / count * (1.0 - count / all)).sqrt()))
    }
}

impl fmt::Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut trays = Vec::from_iter(self.classes.values().flat_map(|record| &record.trays));
        trays.sort_by_key(|found| (Reverse(found.points), &found.tray));
        for FoundTray { tray, words, points } in trays {
            writeln!(f, "tray {tray} words {words} points {points}")?;
        }
        let Header { size, score, classes, .. } = &self.header;
        if self.is_proven() {
            let other = if self.trays == 0 { "" } else { " other" };
            return writeln!(
                f,
                "proven: no{other} {size} tray scores {score} or more, mirror images and rotations aside"
            );
        }
        write!(
            f,
            "incomplete: {} of {classes} classes are done, so there may be other trays",
            self.classes.len()
        )?;
        match self.estimate() {
            Some((whole, margin)) if whole >= 3600.0 => {
                writeln!(
                    f,
                    "; all would take one thread {:.1} ± {:.1} hours",
                    whole / 3600.0,
                    margin / 3600.0
                )
            }
            Some((whole, _)) => writeln!(
                f,
                "; all would take one thread about {}",
                HumanDuration(Duration::from_secs_f64(whole))
            ),
            None => writeln!(f),
        }
    }
}
