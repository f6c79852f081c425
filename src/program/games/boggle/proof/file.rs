//! A proof's file: a line of JSON for the proof, and one for each class as it is settled.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;

use anyhow::{Context, bail, ensure};
use serde::Serialize;
use serde_json::Value;
use tilewright_core::text::{Quoted, is_disruptive};

use super::findings::Findings;
use super::record::{ClassRecord, FORMAT, Header, VERSION};
use crate::files::append_only::{GuardedFile, Recovery};
use crate::files::sharing::lock;

/// Room for the most trays in one class.
const LONGEST_LINE: u64 = 32 << 20;
const LONGEST_HEADER: usize = 64 << 10;
/// More than a 4x4 tray has.
const MOST_CLASSES: u32 = 8 << 20;

fn name_of(path: &Path) -> String {
    format!("proof file {}", Quoted(&path.to_string_lossy()))
}

/// All that a file holds.
pub fn read(path: &Path) -> anyhow::Result<Findings> {
    File::open(path).map_err(anyhow::Error::from).and_then(findings_in).with_context(|| name_of(path))
}

pub fn findings_in(file: impl Read) -> anyhow::Result<Findings> {
    parse(file)?.findings.context("it is empty")
}

struct Contents {
    findings: Option<Findings>,
    /// The bytes before a last line that a killed run left unfinished.
    length: u64,
    lacks_newline: bool,
}

fn parse(file: impl Read) -> anyhow::Result<Contents> {
    let (mut reader, mut line) = (BufReader::new(file), Vec::new());
    let mut contents = Contents { findings: None, length: 0, lacks_newline: false };
    for number in 1.. {
        line.clear();
        let length = reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64;
        let (text, is_whole) =
            (line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii(), line.ends_with(b"\n"));
        match &mut contents.findings {
            _ if length == 0 => break,
            _ if text.is_empty() => {}
            None => contents.findings = Some(Findings::new(parse_header(text)?)),
            Some(findings) => match serde_json::from_slice(text) {
                Ok(record) => drop(findings.add(record).with_context(|| format!("line {number}"))?),
                Err(_) if !is_whole && length < LONGEST_LINE => break,
                Err(_) => {
                    bail!("line {number} is damaged; delete it, and the same command settles its class again")
                }
            },
        }
        (contents.length, contents.lacks_newline) = (contents.length + length, !is_whole);
    }
    Ok(contents)
}

fn parse_header(text: &[u8]) -> anyhow::Result<Header> {
    let value = serde_json::from_slice::<Value>(&text[..text.len().min(LONGEST_HEADER)]).ok();
    let value =
        value.filter(|value| value["format"] == FORMAT).context("it holds something other than a proof")?;
    ensure!(value["version"].as_u64().is_none_or(|it| it <= VERSION), "it needs a newer Tilewright");
    let is_sound = |it: &Header| (1..=MOST_CLASSES).contains(&it.classes) && !it.size.contains(is_disruptive);
    serde_json::from_value(value).ok().filter(is_sound).context("its first line is damaged")
}

/// The only writer of a proof's file, with all that the file holds.
pub struct ProofFile {
    file: GuardedFile,
    pub(super) findings: Findings,
}

impl ProofFile {
    /// Starts the file, or goes on with it if it is of this proof.
    pub(super) fn open(path: &Path, header: Header) -> anyhow::Result<Self> {
        let open = || {
            let locked = lock(path)?;
            let Contents { findings, length, lacks_newline } = parse(&locked)?;
            findings.iter().try_for_each(|findings| findings.require(&header))?;
            let (is_new, file) = (findings.is_none(), GuardedFile::new(path, locked, length, "class")?);
            let findings = findings.unwrap_or_else(|| Findings::new(header.clone()));
            let mut file = Self { file, findings };
            file.append(if lacks_newline { b"\n" } else { b"" })?;
            is_new.then(|| file.append_line(&header)).transpose()?;
            anyhow::Ok(file)
        };
        open().with_context(|| name_of(path))
    }

    /// Adds the classes that the file lacks, and gives all that it then holds.
    pub fn merge_into(path: &Path, findings: Findings) -> anyhow::Result<Findings> {
        let mut file = Self::open(path, findings.header)?;
        match findings.classes.into_values().try_for_each(|record| file.add(record)) {
            Ok(()) => file.finish(),
            Err(failure) => {
                file.file.roll_back();
                Err(failure)
            }
        }
    }

    pub(super) fn add(&mut self, record: ClassRecord) -> anyhow::Result<()> {
        if self.findings.add(record.clone())? {
            self.append_line(&record).with_context(|| name_of(self.file.path()))?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> anyhow::Result<Findings> {
        self.file.finish().map(warn).context(name_of(self.file.path())).map(|()| self.findings)
    }

    fn append_line(&mut self, value: &impl Serialize) -> anyhow::Result<()> {
        self.append((serde_json::to_string(value)? + "\n").as_bytes())
    }

    fn append(&mut self, bytes: &[u8]) -> anyhow::Result<()> {
        self.file.append(bytes).map(warn).context("it cannot be written")
    }
}

fn warn(recovery: Option<Recovery>) {
    if let Some(recovery) = recovery {
        writeln!(std::io::stderr(), "warning: {recovery}").ok();
    }
}
