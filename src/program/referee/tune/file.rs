//! The tuning file: a line of JSON for the tuning, and one for each pair as it ends.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tilewright_core::text::Quoted;

use super::parameter::Parameter;
use super::spsa::{Spsa, Trial};
use crate::files::append_only::{GuardedFile, Recovery};
use crate::files::sharing::lock;
use crate::referee::progress::ProgressMode;
use crate::referee::setup::{Config, Difference};

const FORMAT: &str = "tilewright-tuning";
const VERSION: u64 = 1;
const LONGEST_LINE: u64 = 1 << 24;

/// Everything that decides a tuning's games.
#[derive(Clone, Serialize, Deserialize)]
pub struct Header {
    format: String,
    version: u64,
    pairs: u32,
    params: Vec<Parameter>,
    /// It has one engine.
    #[serde(flatten)]
    config: Config,
}

impl Header {
    pub fn new(config: Config, parameters: &[Parameter], pairs: u32) -> Self {
        let params = parameters.iter().map(|it| it.in_full(pairs)).collect();
        Self { format: FORMAT.into(), version: VERSION, pairs, params, config }
    }

    fn require(&self, wanted: &Self) -> anyhow::Result<()> {
        let [ours, theirs] = [self, wanted].map(|it| json!({"--pairs": it.pairs, "--param": it.params}));
        let mut engines = self.config.engines.iter().zip(&wanted.config.engines);
        let difference = Difference::between("--pairs", &ours["--pairs"], &theirs["--pairs"])
            .or_else(|| Difference::between("", &ours, &theirs))
            .or_else(|| engines.find_map(|(ours, theirs)| ours.difference(theirs, "engine")))
            .or_else(|| self.config.difference(&wanted.config));
        difference.map_or(Ok(()), |how| bail!("it holds another tuning, whose {how}; name another file"))
    }
}

enum Line {
    Header(Box<Header>),
    Trial(Trial),
}

/// How the whole lines of an input end.
#[derive(Default)]
struct ValidPart {
    length: u64,
    lacks_newline: bool,
}

/// Shows `take` each line. A last one that was cut off is passed over.
fn read_lines(
    input: impl Read,
    mut take: impl FnMut(Line) -> anyhow::Result<()>,
) -> anyhow::Result<ValidPart> {
    let (mut input, mut bytes, mut valid) = (BufReader::new(input), Vec::new(), ValidPart::default());
    let (signature, mut has_header) = (format!("{{\"format\":\"{FORMAT}\""), false);
    for number in 1_u64.. {
        bytes.clear();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? as u64;
        let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
        let is_ours = has_header || text.iter().zip(signature.as_bytes()).all(|(found, ours)| found == ours);
        let is_last = !bytes.ends_with(b"\n") && length < LONGEST_LINE;
        let damaged =
            || format!("line {number} is damaged; delete it, and the same command plays its pair again");
        match serde_json::from_slice::<Value>(text) {
            _ if length == 0 => break,
            _ if text.is_empty() => {}
            // A power cut can leave zeros where the last line should be.
            Err(error) if is_last && is_ours && (error.is_eof() || text.ends_with(b"\0")) => break,
            Ok(value) if value["format"] == FORMAT => {
                ensure!(value["version"].as_u64() <= Some(VERSION), "it needs a newer tilewright");
                let header = serde_json::from_value(value).ok();
                take(Line::Header(
                    header.with_context(|| format!("line {number}, the configuration, is damaged"))?,
                ))?;
                has_header = true;
            }
            _ if !has_header => {
                bail!(
                    "it holds something other than a tuning, as UTF-8 lines that end in LF; name another file"
                )
            }
            value => {
                let trial = value.and_then(serde_json::from_value).ok().with_context(damaged)?;
                take(Line::Trial(trial)).with_context(|| format!("line {number}"))?;
            }
        }
        valid = ValidPart { length: valid.length + length, lacks_newline: is_last };
    }
    Ok(valid)
}

/// The only writer of a tuning file, with the tuning that the file holds.
pub struct TuningFile {
    file: GuardedFile,
    header: Header,
    /// Whether the file has its header.
    has_begun: bool,
    spsa: Spsa,
    /// Set once the pairs are no longer in the file that the user named.
    moved: Option<Recovery>,
}

impl TuningFile {
    /// Creates the file if it is absent. One that is there must hold the tuning of `header`.
    pub fn open(path: &Path, mut header: Header) -> anyhow::Result<Self> {
        let mut spsa =
            Spsa::new(&header.params, header.pairs, header.config.deals.seed().unwrap_or_default());
        let open = || {
            let (locked, mut has_begun) = (lock(path)?, false);
            let valid = read_lines(&locked, |line| match line {
                Line::Header(found) => found.require(&header).map(|()| (header, has_begun) = (*found, true)),
                Line::Trial(trial) => fitting(trial, &spsa).map(|trial| spsa.take(trial)),
            })?;
            let mut file = GuardedFile::new(path, locked, valid.length, "pair")?;
            if valid.lacks_newline {
                file.append(b"\n")?;
            }
            anyhow::Ok(Self { file, header, has_begun, spsa, moved: None })
        };
        open().with_context(|| name_of(path))
    }

    pub fn spsa(&self) -> &Spsa {
        &self.spsa
    }

    /// Counts a played pair, unless it is here already.
    pub fn record(&mut self, trial: Trial) -> anyhow::Result<()> {
        if !self.has_begun {
            self.append(&self.header.clone())?;
            self.has_begun = true;
        }
        if !self.spsa.has(trial.pair) {
            let trial = self.spsa.step(trial);
            self.append(&trial)?;
            self.spsa.take(trial);
        }
        Ok(())
    }

    /// Records the pairs in other runs' lines as they come, and shows `on_pair` the tuning after each.
    pub fn gather(&mut self, input: impl Read, mut on_pair: impl FnMut(&Spsa)) -> anyhow::Result<()> {
        let take = |line| match line {
            // Only a run that has started the engine has its checksums.
            Line::Header(found) => found.require(&self.header).map(|()| self.header = *found),
            Line::Trial(trial) => self.record(fitting(trial, &self.spsa)?).map(|()| on_pair(&self.spsa)),
        };
        read_lines(input, take).map(drop).context("standard input")
    }

    /// The tuning, and what is wrong if the file that the user named does not hold all of it.
    pub fn finish(mut self) -> (Spsa, anyhow::Result<()>) {
        if !self.has_begun {
            self.file.roll_back();
            return (self.spsa, Ok(()));
        }
        let saved = self.file.finish().map(|recovery| self.note(recovery));
        let saved = saved.with_context(|| name_of(self.file.path()));
        (self.spsa, saved.and(self.moved.map_or(Ok(()), |moved| bail!("{moved}"))))
    }

    fn append(&mut self, line: &impl Serialize) -> anyhow::Result<()> {
        let appended = self.file.append((serde_json::to_string(line)? + "\n").as_bytes());
        let recovery =
            appended.with_context(|| format!("{}: it cannot be written", name_of(self.file.path())))?;
        self.note(recovery);
        Ok(())
    }

    fn note(&mut self, recovery: Option<Recovery>) {
        recovery.iter().for_each(|it| ProgressMode::Lines.print(&format!("warning: {it}")));
        self.moved = recovery.filter(|it| matches!(it, Recovery::Moved { .. })).or(self.moved.take());
    }
}

fn fitting(trial: Trial, spsa: &Spsa) -> anyhow::Result<Trial> {
    ensure!(spsa.fits(&trial), "its pair, result or values do not fit this tuning; delete it");
    Ok(trial)
}

fn name_of(path: &Path) -> String {
    format!("tuning file {}", Quoted(&path.to_string_lossy()))
}
