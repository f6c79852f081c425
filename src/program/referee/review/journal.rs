//! The judgements so far, kept beside the match file so that a review goes on where it left off.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;

use tilewright_core::text::is_disruptive;

use crate::files::output::Problem;
use crate::files::sharing::lock;
use crate::referee::analysis::Judgement;

const HEADER: &str = "{\"format\":\"tilewright-review\"}\n";
/// Far more than any game's judgement.
const LONGEST_LINE: u64 = 1 << 24;
const FOREIGN: Problem = Problem::Foreign("a review's journal");

/// After the header, a line is a judgement and a key for all that it depends on. Any line can be made again, so one
/// that is damaged is passed over.
pub struct Journal {
    file: File,
    known: HashMap<String, Judgement>,
}

impl Journal {
    pub fn open(path: &Path) -> Result<Self, Problem> {
        let mut file = lock(path)?;
        let (mut input, mut start) = (BufReader::new(&file), Vec::new());
        input.by_ref().take(HEADER.len() as u64).read_to_end(&mut start)?;
        if !HEADER.as_bytes().starts_with(&start) {
            return Err(FOREIGN);
        }
        let (mut known, mut line, mut lacks_newline) = (HashMap::new(), Vec::new(), false);
        while input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
            if line.len() as u64 == LONGEST_LINE {
                return Err(FOREIGN);
            }
            known.extend(serde_json::from_slice(&line).ok().filter(|(_, it): &(String, _)| is_sound(it)));
            lacks_newline = !line.ends_with(b"\n");
            line.clear();
        }
        file.write_all(if lacks_newline { b"\n" } else { &HEADER.as_bytes()[start.len()..] })?;
        Ok(Self { file, known })
    }

    pub fn take(&mut self, key: &str) -> Option<Judgement> {
        self.known.remove(key)
    }

    /// One write and no buffer, so a killed review loses nothing that it had finished.
    pub fn add(&mut self, key: &str, judgement: &Judgement) -> Result<(), Problem> {
        let line = serde_json::to_string(&(key, judgement)).expect("a judgement is plain data") + "\n";
        Ok(self.file.write_all(line.as_bytes())?)
    }
}

/// Whether its counts can be added up, and its moves printed.
fn is_sound(judgement: &Judgement) -> bool {
    let mistakes = || judgement.mistakes.iter();
    let counts = mistakes().flat_map(|it| [it.count, it.ply.unwrap_or(0)]);
    let mut moves = mistakes().flat_map(|it| it.played.iter().chain(&it.better));
    counts.chain([judgement.moves]).all(|count| count as u64 <= LONGEST_LINE)
        && !moves.any(|text| text.contains(is_disruptive))
}
