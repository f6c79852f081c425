//! Reading a match file, one game at a time.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::Value;
use tilewright_core::text::{Quoted, is_disruptive};

use super::error::{MatchFileError, Problem};
use super::record::{FORMAT, GameRecord, VERSION};
use crate::referee::setup::{Config, Schedule, Stage, check_field};

/// Far more than any game needs; it keeps a file of another kind from filling memory.
pub(super) const LONGEST_LINE: u64 = 1 << 24;

/// How the valid part of a file ends, which is where a writer goes on.
#[derive(Clone, Copy, Debug, Default)]
pub struct ValidPart {
    pub(super) length: u64,
    pub(super) lacks_newline: bool,
}

/// A line after the first.
pub enum Line {
    /// A configuration, which is [`Reader::stage`] from now on.
    Stage,
    Game(Box<GameRecord>),
}

/// A file's lines, each checked against the configuration before it. A last line that was cut off is passed over.
pub struct Reader {
    path: PathBuf,
    lines: JsonLines,
    stage: Stage,
    stage_line: u64,
    schedule: Schedule,
}

impl Reader {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self, MatchFileError> {
        Self::open_unless_empty(path)?.ok_or_else(|| Problem::Empty.at(path))
    }

    pub fn open_unless_empty(path: &Path) -> Result<Option<Self>, MatchFileError> {
        if path == Path::new("-") {
            return Self::new(Box::new(io::stdin()), path);
        }
        Self::new(Box::new(File::open(path).map_err(|error| Problem::Io(error).at(path))?), path)
    }

    /// `None` if there is not yet a whole line.
    pub fn new(file: Box<dyn Read>, path: &Path) -> Result<Option<Self>, MatchFileError> {
        Self::start(file, path).map_err(|problem| problem.at(path))
    }

    fn start(file: Box<dyn Read>, path: &Path) -> Result<Option<Self>, Problem> {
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
        let stage = match lines.next() {
            Ok(Some(header)) if header["format"] == FORMAT => lines.stage(&header)?,
            Ok(None) if is_ours => return Ok(None),
            Err(problem) if is_ours => return Err(problem),
            _ => return Err(Problem::Foreign),
        };
        Ok(Some(Self { path: path.into(), lines, schedule: stage.schedule(), stage, stage_line: 1 }))
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The error for a stage that cannot join those before it.
    pub fn other_match(&self, how: impl Display) -> MatchFileError {
        let place =
            if self.stage_line > 1 { format!(", from line {}", self.stage_line) } else { String::new() };
        MatchFileError::other_match(&self.path, format_args!("{how}{place}"))
    }

    pub fn other_game(&self, how: impl Display) -> MatchFileError {
        Problem::OtherGame(how.to_string()).at(&self.path)
    }

    /// Whether the games read so far were followed by a line that was cut off.
    pub fn is_torn(&self) -> bool {
        self.lines.read > self.lines.valid.length
    }

    pub fn valid_part(&self) -> ValidPart {
        self.lines.valid
    }

    pub fn next_line(&mut self) -> Result<Option<Line>, MatchFileError> {
        self.read_line().map_err(|problem| problem.at(&self.path))
    }

    fn read_line(&mut self) -> Result<Option<Line>, Problem> {
        let Some(value) = self.lines.next()? else { return Ok(None) };
        if value["format"] == FORMAT {
            (self.stage, self.stage_line) = (self.lines.stage(&value)?, self.lines.number);
            self.schedule = self.stage.schedule();
            return Ok(Some(Line::Stage));
        }
        let game = GameRecord::deserialize(value).map_err(|error| self.lines.unreadable(&error))?;
        game.validate(&self.stage.config, &self.schedule).map_err(|why| self.lines.damaged(why))?;
        Ok(Some(Line::Game(game.into())))
    }
}

/// How the match in a file began, if the file holds one.
pub fn first_config(path: &Path) -> Option<Config> {
    Some(Reader::open(Some(path).filter(|it| it.is_file())?).ok()?.stage.config)
}

struct JsonLines {
    input: BufReader<Box<dyn Read>>,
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

    fn stage(&self, header: &Value) -> Result<Stage, Problem> {
        match header["version"].as_u64() {
            Some(1..=VERSION) => {}
            Some(version) if version > VERSION => return Err(Problem::Newer(version)),
            _ => return Err(self.damaged("it has no format version")),
        }
        let stage = Stage::deserialize(header).map_err(|error| self.unreadable(&error))?;
        let config = &stage.config;
        let options = config.engines.iter().flat_map(|engine| &engine.options).map(|(name, _)| name);
        let others = [&config.rules, &config.lexicon.source, &config.tiles.source];
        let is_garbled = config.names().chain(options).chain(others).any(|text| text.contains(is_disruptive));
        if let Err(fault) = check_field(&config.engines) {
            Err(self.damaged(&fault.to_string()))
        } else if is_garbled {
            Err(self.damaged("it holds a control character"))
        } else if config.sprt.is_some_and(|test| test.validate().is_err() || config.engines.len() > 2) {
            Err(self.damaged("its SPRT is impossible"))
        } else {
            stage.validate().map_err(|why| self.damaged(why))?;
            Ok(stage)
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
