//! A word list's file.

use super::{LoadError, Loaded, decode};
use crate::lexicon::builder::Builder;
use crate::lexicon::{Lexicon, TileSet};

#[derive(Debug)]
pub(in crate::lexicon) struct WordFile {
    path: String,
    text: Loaded<String>,
}

impl WordFile {
    pub fn read(path: &str) -> Result<Self, LoadError> {
        let text = decode::read_text(path.as_ref()).map_err(|fault| fault.of(path))?;
        Ok(Self { path: path.to_owned(), text })
    }

    pub fn path(&self) -> &str {
        &self.path
    }

    pub fn spell(&self, tiles: &TileSet) -> Loaded<Lexicon> {
        let mut builder = Builder::new(tiles);
        let lines = self.text.value.lines().filter(|line| !line.starts_with('#'));
        lines.filter_map(|line| line.split_whitespace().next()).for_each(|word| builder.add(word, None));
        Loaded { value: builder.finish(), warnings: self.text.warnings.clone() }
    }
}
