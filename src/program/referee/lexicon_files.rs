//! The words and tiles of a match, as the plain files that every engine is given.

use std::{fs, io, path};

use tempfile::TempDir;
use tilewright_core::lexicon::Lexicon;

use super::game_type::GameType;
use super::setup::Fingerprint;

/// The files last as long as this does.
pub struct LexiconFiles {
    pub(super) lexicon: Lexicon,
    pub(super) words: PlainFile,
    /// Without the blanks, and with them.
    tiles: [PlainFile; 2],
    _folder: TempDir,
}

pub(super) struct PlainFile {
    pub path: String,
    pub fingerprint: Fingerprint,
}

#[derive(Debug, thiserror::Error)]
#[error("cannot write the engines' word list to the temporary folder, which {} sets", if cfg!(windows) { "TMP" } else { "TMPDIR" })]
pub struct LexiconFilesError(#[from] io::Error);

impl LexiconFiles {
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    pub(super) fn tiles(&self, game_type: GameType) -> &PlainFile {
        &self.tiles[usize::from(game_type.referee().uses_blanks())]
    }

    /// The sources are the names or paths from which `lexicon` was loaded.
    pub fn new(lexicon: Lexicon, words_source: &str, tiles_source: &str) -> Result<Self, LexiconFilesError> {
        // By these names our own reader knows the files, and never doubts the order of their columns.
        let folder = TempDir::with_prefix("tilewright-")?;
        let save = |name: &str, source: &str, count: usize, contents: &[u8]| {
            let path = path::absolute(folder.path().join(name))?;
            fs::write(&path, contents)?;
            let fingerprint = Fingerprint::new(source, count, contents);
            io::Result::Ok(PlainFile { path: path.to_string_lossy().into(), fingerprint })
        };
        let (words, tiles) = (lexicon.to_string(), lexicon.tiles());
        let with_blanks = tiles.total() + usize::from(tiles.blanks());
        Ok(Self {
            words: save("words.txt", words_source, lexicon.len(), words.as_bytes())?,
            tiles: [
                save("tiles.txt", tiles_source, tiles.total(), tiles.to_string().as_bytes())?,
                save("tiles-and-blanks.txt", tiles_source, with_blanks, format!("{tiles:#}").as_bytes())?,
            ],
            lexicon,
            _folder: folder,
        })
    }
}
