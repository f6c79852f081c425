//! A word list's file, and which reader it takes.

use std::path::Path;

use super::entries::Entries;
use super::sheet::Header;
use super::{json, lines, stems};
use crate::host::Files;
use crate::lexicon::builder::{Builder, Capacity};
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::hunspell::{self, AffixFile};
use crate::lexicon::files::json::{starts_as_json, values, without_remarks};
use crate::lexicon::files::loaded::Loaded;
use crate::lexicon::files::table::is_filled;
use crate::lexicon::files::text::{self, MAX_FILE_BYTES};
use crate::lexicon::{Lexicon, TileSet};

/// After a `.dic`'s name, leaves out its affixes.
const STEMS: &str = "#stems";
/// After any list's name, leaves out its frequencies.
const UNRANKED: &str = "#unranked";

/// The name of a `.dic` without its affixes.
pub(in crate::lexicon) fn name_of_stems(name: &str) -> Option<String> {
    has_extension(name, "dic").then(|| format!("{name}{STEMS}"))
}

/// The name under which a file is read as version 0.1.0 read it.
pub(in crate::lexicon) fn name_for_old_games(name: &str) -> String {
    match name_of_stems(name) {
        _ if name.ends_with(STEMS) || name.ends_with(UNRANKED) => name.to_owned(),
        stems => stems.unwrap_or_else(|| format!("{name}{UNRANKED}")),
    }
}

/// A file's contents, from which words can be spelled in any tiles.
#[derive(Debug)]
pub(in crate::lexicon) enum WordFile {
    Hunspell { stems: Vec<u8>, affixes: AffixFile },
    Text(TextFile),
}

#[derive(Debug)]
pub(in crate::lexicon) struct TextFile {
    text: Loaded<String>,
    is_named_dic: bool,
    is_named_sheet: bool,
    wants_stems: bool,
    takes_frequencies: bool,
}

impl WordFile {
    pub fn read(name: &str, files: &dyn Files) -> Result<Self, Fault> {
        let path = [STEMS, UNRANKED].iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(name);
        let (is_named_dic, wants_stems) = (has_extension(path, "dic"), name.ends_with(STEMS));
        let bytes = text::read_bytes(path, files, MAX_FILE_BYTES)?;
        let affixes = if is_named_dic { AffixFile::beside(path, files)? } else { None };
        let encoding = match affixes {
            Some(affixes) if !wants_stems => return Ok(Self::Hunspell { stems: bytes, affixes }),
            Some(affixes) => Some(affixes.encoding_of(&bytes)?),
            None => None,
        };
        Ok(Self::Text(TextFile {
            text: text::decode(bytes, encoding)?,
            is_named_dic,
            is_named_sheet: has_extension(path, "csv") || has_extension(path, "tsv"),
            wants_stems,
            takes_frequencies: !name.ends_with(UNRANKED),
        }))
    }

    pub fn spell(&self, tiles: &TileSet, capacity: Capacity) -> Result<Loaded<Lexicon>, Fault> {
        let file = match self {
            Self::Hunspell { stems, affixes } => return hunspell::expand(stems, affixes, tiles, capacity),
            Self::Text(file) => file,
        };
        let mut entries = Entries {
            builder: Builder::with_capacity(tiles, capacity),
            warnings: file.text.warnings.clone(),
            takes_frequencies: file.takes_frequencies,
        };
        file.add_to(&mut entries)?;
        Ok(Loaded { value: entries.builder.try_finish()?, warnings: entries.warnings })
    }
}

impl TextFile {
    fn add_to(&self, entries: &mut Entries) -> Result<(), Fault> {
        let text = self.text.value.as_str();
        if starts_as_json(text) {
            let text = &*without_remarks(text);
            let mut values = values(text);
            match values.next().ok_or(Fault::NoWords)? {
                // A program's array of strings may have single quotes, comments or a last comma.
                Err(Fault::Line(line, Problem::Json(_))) if !text.contains('{') => {
                    entries
                        .warnings
                        .push(format!("line {line} is not valid JSON, so the file was read as lines"));
                }
                first => return json::read(first?, values, entries),
            }
        }
        let mut filled = text::lines(text).filter(|line| is_filled(line));
        let count = filled.next().filter(|line| line.trim().parse::<u64>().is_ok());
        let body = &text[count.map_or(0, |line| text::offset_of(line, text) + line.len())..];
        if count.is_some() && (self.is_named_dic || filled.take(200).any(|line| line.contains('/'))) {
            if !self.wants_stems {
                entries.warnings.push(stems::WARNING.to_owned());
            }
            stems::read(body, &mut entries.builder);
            return Ok(());
        }
        match Header::find(text, self.is_named_sheet)? {
            Some(header) => header.read(text, entries),
            None => lines::read(body, entries),
        }
    }
}

fn has_extension(path: &str, extension: &str) -> bool {
    Path::new(path).extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
