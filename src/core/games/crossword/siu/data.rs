//! Finding word lists, tile sets and values of leaves in the folders of `DataPath`.

use std::io::ErrorKind;
use std::sync::Arc;

use super::error::{Code, Error};
use super::options::{AUTO, Options};
use crate::games::crossword::tile_sets::{tile_set_named, tile_set_of_lexicon};
use crate::games::crossword::{Cgp, Weights, WeightsError};
use crate::host::Files;
use crate::lexicon::{DEFAULT_NAME, Lexicon, TileSet, WordList};
use crate::text::Quoted;

const MOST_FOLDERS: usize = 32;
const LONGEST_CODE: usize = 64;

/// Where one kind of file is kept. The subfolders are those of MAGPIE's and Macondo's data.
struct Kind {
    name: &'static str,
    subfolders: &'static [&'static str],
    extensions: &'static [&'static str],
}

const LEXICON: Kind =
    Kind { name: "lexicon", subfolders: &["", "lexica/", "lexica/gaddag/"], extensions: &["kwg", "txt"] };
const TILES: Kind =
    Kind { name: "letter distribution", subfolders: &["", "letterdistributions/"], extensions: &["csv"] };
const LEAVES: Kind = Kind {
    name: "leave file",
    subfolders: LEXICON.subfolders,
    extensions: &["klv2", "klv", "weights", "csv"],
};

/// The names that a lexicon was loaded by.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Names {
    data_path: String,
    words: String,
    tiles: String,
}

pub(super) struct Data {
    files: Arc<dyn Files>,
    last: Option<(Names, Lexicon)>,
}

impl Data {
    pub fn new(files: Arc<dyn Files>) -> Self {
        Self { files, last: None }
    }

    /// The words and tiles of a position, or without one those of the options, and any warnings from reading them.
    pub fn lexicon(&mut self, options: &Options, cgp: Option<&Cgp>) -> Result<(Lexicon, Vec<String>), Error> {
        let name = |opcode, option: &String| match cgp.and_then(|cgp| cgp.operation(opcode)) {
            // A position may come from a stranger, and must not choose among all of the user's files.
            Some(code) if !is_code(code) => Err(Code::BadPosition.because(format_args!(
                "{opcode} takes 1 to {LONGEST_CODE} letters, digits, hyphens and underscores, not {}",
                Quoted(code)
            ))),
            code => Ok(code.unwrap_or(option).to_owned()),
        };
        let (words, tiles) = (name("lex", &options.lexicon)?, name("ld", &options.distribution)?);
        let names = Names { data_path: options.data_path.clone(), words, tiles };
        if let Some((_, lexicon)) = self.last.as_ref().filter(|(known, _)| *known == names) {
            return Ok((lexicon.clone(), Vec::new()));
        }
        let (lexicon, warnings) = self.load(&names).map_err(|why| Code::BadPosition.because(why))?;
        self.last = Some((names, lexicon.clone()));
        Ok((lexicon, warnings))
    }

    /// The values of leaves that the options name, and any warnings from reading them.
    pub fn leaves(&self, options: &Options, tiles: &TileSet) -> Result<(Weights, Vec<String>), String> {
        let path = self.find(&LEAVES, &options.leaves, &options.data_path)?;
        let bytes = self.files.read(&path, Weights::MAX_FILE_BYTES);
        let bytes = bytes.map_err(|error| format!("{} cannot be read: {error}", Quoted(&path)))?;
        match Weights::from_bytes(&bytes) {
            Err(WeightsError::NotWeights) => Weights::read_table(&path, bytes, tiles)
                .map(|table| (table.value, table.warnings))
                .map_err(|error| error.to_string()),
            read => {
                read.map(|leaves| (leaves, Vec::new())).map_err(|error| format!("{} {error}", Quoted(&path)))
            }
        }
    }

    fn load(&self, Names { data_path, words, tiles }: &Names) -> Result<(Lexicon, Vec<String>), String> {
        let is_built_in = WordList::is_built_in(words);
        let list = if is_built_in { words.clone() } else { self.find(&LEXICON, words, data_path)? };
        let tiles = match tile_set_named(tiles) {
            Some((name, _)) => name.into(),
            None if tiles.eq_ignore_ascii_case(AUTO) => {
                tile_set_of_lexicon(words).filter(|_| is_code(words)).unwrap_or(DEFAULT_NAME).into()
            }
            None => self.find(&TILES, tiles, data_path)?,
        };
        let mut tiles = TileSet::open(&tiles, &*self.files).map_err(|error| error.to_string())?;
        let spelled = WordList::open(&list, &*self.files).and_then(|list| list.spell(&tiles.value));
        let mut spelled = spelled.map_err(|error| error.to_string())?;
        tiles.warnings.append(&mut spelled.warnings);
        Ok((spelled.value, tiles.warnings))
    }

    /// The first file that a code stands for. Any other name is a path already.
    fn find(&self, kind: &Kind, code: &str, data_path: &str) -> Result<String, String> {
        if !is_code(code) {
            return Ok(code.into());
        }
        let folders = Vec::from_iter(data_path.split(';').map(str::trim).filter(|folder| !folder.is_empty()));
        if folders.len() > MOST_FOLDERS {
            return Err(format!("DataPath has at most {MOST_FOLDERS} folders"));
        }
        for folder in folders {
            // Where there is no disk, a file is known by its bare name.
            let folder =
                if folder == "." { String::new() } else { format!("{}/", folder.trim_end_matches('/')) };
            for subfolder in kind.subfolders {
                for code in [code.into(), code.to_ascii_uppercase(), code.to_ascii_lowercase()] {
                    let mut paths = kind
                        .extensions
                        .iter()
                        .map(|it| with_its_separators(format!("{folder}{subfolder}{code}.{it}")));
                    if let Some(path) = paths.find(|path| self.exists(path)) {
                        return Ok(path);
                    }
                }
            }
        }
        let files = Vec::from_iter(kind.extensions.iter().map(|extension| format!("{code}.{extension}")));
        Err(format!(
            "the {} {code} is not in DataPath: {:.200} has no {}",
            kind.name,
            Quoted(data_path),
            files.join(" or ")
        ))
    }

    fn exists(&self, path: &str) -> bool {
        let error = self.files.read(path, 0).err().map(|error| error.kind());
        !matches!(error, Some(ErrorKind::NotFound | ErrorKind::NotADirectory))
    }
}

/// Windows takes either slash, but not in the form of path that it gives as canonical.
fn with_its_separators(path: String) -> String {
    if path.starts_with(r"\\?\") { path.replace('/', r"\") } else { path }
}

fn is_code(name: &str) -> bool {
    (1..=LONGEST_CODE).contains(&name.len())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}
