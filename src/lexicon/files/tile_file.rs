//! A tile set's file.

use super::{Fault, LoadError, Loaded, decode};
use crate::lexicon::TileSet;

pub(in crate::lexicon) fn read_tile_set(path: &str) -> Result<Loaded<TileSet>, LoadError> {
    let text = decode::read_text(path.as_ref()).map_err(|fault| fault.of(path))?;
    let kinds: Option<Vec<_>> = text
        .value
        .lines()
        .map(|line| {
            let mut fields = line.split_whitespace();
            Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
        })
        .collect();
    let kinds = kinds.filter(|kinds| kinds.len() <= 32).ok_or_else(|| Fault::NotText.of(path))?;
    Ok(Loaded { value: TileSet::new(&kinds), warnings: text.warnings })
}
