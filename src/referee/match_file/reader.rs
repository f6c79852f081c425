//! Reading a match file, one game at a time.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;

use super::error::{MatchFileError, Problem};
use super::record::{FORMAT, GameRecord, VERSION};
use crate::referee::setup::{Config, Pairing, Schedule, check_field};
use crate::text::{Quoted, is_disruptive};

/// Far more than any game needs; it keeps a file of another kind from filling memory.
const LONGEST_LINE: u64 = 1 << 22;

/// How the valid part of a file ends, which is where a writer goes on.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ValidPart {
    pub length: u64,
    pub lacks_newline: bool,
}

/// A file's games. A last line that was cut off is passed over, and so is a repeat of the configuration,
/// which files joined by `cat` have.
pub struct Reader {
    path: PathBuf,
    lines: JsonLines,
    config: Config,
    schedule: Schedule,
}

impl Reader {
    pub fn open(path: &Path) -> Result<Self, MatchFileError> {
        let reader = File::open(path).map_err(Problem::Io).and_then(|file| Self::new(file, path));
        reader.map_err(|problem| problem.at(path))
    }

    pub(super) fn new(file: File, path: &Path) -> Result<Self, Problem> {
        let mut lines =
            JsonLines { input: BufReader::new(file), number: 0, read: 0, valid: ValidPart::default() };
        let first_bytes = lines.input.fill_buf()?;
        let signature = format!("{{\"format\":\"{FORMAT}\"");
        let is_ours = first_bytes.iter().zip(signature.as_bytes()).all(|(found, ours)| found == ours);
        match first_bytes {
            [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => return Err(Problem::Encoded("UTF-16")),
            [0x1f, 0x8b, ..] => return Err(Problem::Encoded("compressed")),
            _ => {}
        }
        let config = match lines.next() {
            Ok(Some(header)) if header["format"] == FORMAT => lines.config(&header)?,
            Ok(None) if is_ours => return Err(Problem::Empty),
            Err(problem) if is_ours => return Err(problem),
            _ => return Err(Problem::Foreign),
        };
        Ok(Self { path: path.into(), lines, schedule: config.schedule(), config })
    }

    pub fn config(&self) -> &Config {
        &self.config
    }

    /// Refuses a file of any other match.
    pub fn require(&self, config: &Config) -> Result<(), MatchFileError> {
        config.difference(&self.config).map_or(Ok(()), |how| Err(Problem::OtherMatch(how).at(&self.path)))
    }

    /// Whether the games read so far were followed by a line that was cut off.
    pub fn is_torn(&self) -> bool {
        self.lines.read > self.lines.valid.length
    }

    pub(super) fn valid_part(&self) -> ValidPart {
        self.lines.valid
    }

    pub fn next_game(&mut self) -> Result<Option<(Pairing, GameRecord)>, MatchFileError> {
        self.read_game().map_err(|problem| problem.at(&self.path))
    }

    fn read_game(&mut self) -> Result<Option<(Pairing, GameRecord)>, Problem> {
        while let Some(value) = self.lines.next()? {
            if value["format"] != FORMAT {
                let game = GameRecord::deserialize(value).map_err(|error| self.lines.unreadable(&error))?;
                let pairing =
                    game.locate(&self.config, &self.schedule).map_err(|why| self.lines.damaged(why))?;
                return Ok(Some((pairing, game)));
            }
            if let Some(how) = self.config.difference(&self.lines.config(&value)?) {
                return Err(Problem::OtherMatch(format!("{how}, from line {}", self.lines.number)));
            }
        }
        Ok(None)
    }
}

struct JsonLines {
    input: BufReader<File>,
    number: u64,
    read: u64,
    valid: ValidPart,
}

impl JsonLines {
    fn next(&mut self) -> Result<Option<Value>, Problem> {
        let mut line = Vec::new();
        while self.read_line(&mut line)? {
            let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
            let lacks_newline = !line.ends_with(b"\n");
            let value = match (!text.is_empty()).then(|| serde_json::from_slice(text)).transpose() {
                Ok(value) => value,
                Err(error) => {
                    // A power cut can leave zeros where the last line should be.
                    let is_cut_off = error.is_eof() || text.ends_with(b"\0");
                    let fault = self.unreadable(&error);
                    return if is_cut_off && self.rest_is_blank()? { Ok(None) } else { Err(fault) };
                }
            };
            self.valid = ValidPart { length: self.read, lacks_newline };
            if value.is_some() {
                return Ok(value);
            }
        }
        Ok(None)
    }

    fn read_line(&mut self, line: &mut Vec<u8>) -> io::Result<bool> {
        line.clear();
        self.number += 1;
        self.read += self.input.by_ref().take(LONGEST_LINE).read_until(b'\n', line)? as u64;
        Ok(!line.is_empty())
    }

    fn rest_is_blank(&mut self) -> io::Result<bool> {
        let mut line = Vec::new();
        while self.read_line(&mut line)? && line.trim_ascii().is_empty() {}
        Ok(line.is_empty())
    }

    fn config(&self, header: &Value) -> Result<Config, Problem> {
        match header["version"].as_u64() {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(Problem::Newer(version)),
            _ => return Err(self.damaged("it has no format version")),
        }
        let config = Config::deserialize(header).map_err(|error| self.unreadable(&error))?;
        let names = config.engines.iter().map(|engine| &engine.name);
        let others = [&config.rules, &config.lexicon.source, &config.tiles.source];
        let is_garbled = names.chain(others).any(|text| text.contains(is_disruptive));
        if let Err(fault) = check_field(&config.engines) {
            Err(self.damaged(&fault.to_string()))
        } else if is_garbled {
            Err(self.damaged("it holds a control character"))
        } else if config.sprt.is_some_and(|test| test.validate().is_err() || config.engines.len() > 2) {
            Err(self.damaged("its SPRT is impossible"))
        } else {
            Ok(config)
        }
    }

    fn unreadable(&self, error: &serde_json::Error) -> Problem {
        // serde quotes the file's text, and counts lines from the start of this one.
        self.damaged(&format!("{:.200}", Quoted(&error.to_string().replace(" at line 1 ", " at "))))
    }

    fn damaged(&self, why: &str) -> Problem {
        match self.number {
            1 => Problem::DamagedHeader(why.into()),
            line => Problem::Damaged { line, why: why.into() },
        }
    }
}
