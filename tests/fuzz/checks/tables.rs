//! The files that spreadsheets save: leaves and suites.

use tilewright_core::games::crossword::Weights;
use tilewright_core::lexicon::TileSet;
use tilewright_program::readers::{Problems, Suite};

use super::commands::tame;
use super::fixtures::{few_tiles, lexicon};
use super::text::{accepted, check_message, check_resaved};
use super::{Check, Depth};

pub fn leaves() -> Check {
    let tiles = few_tiles();
    Box::new(move |input, _| {
        let read = |bytes: &[u8]| accepted(Weights::from_table(bytes, &tiles));
        let Some(loaded) = read(input) else { return false };
        loaded.warnings.iter().for_each(check_message);
        // Only a KLV has zeros.
        if !input.contains(&0) {
            check_resaved(input, loaded.value, |bytes| Some(read(bytes)?.value));
        }
        true
    })
}

/// A position is read as an opening is, so this covers those too.
pub fn suites() -> Check {
    let lexicon = lexicon(&TileSet::english());
    Box::new(move |input, depth| {
        let read = |bytes: &[u8]| {
            let mut suite = accepted(Suite::parse(bytes))?;
            suite.rows.iter_mut().for_each(|row| row.line = 0);
            Some(suite)
        };
        let Some(suite) = read(input) else { return false };
        let is_tame = |text: &str| tame(text, Depth::Quick).is_some();
        if suite.rows.iter().all(|row| is_tame(&row.rules) && is_tame(&row.position)) {
            accepted(Problems::new(&suite, &lexicon));
        }
        if depth == Depth::Deep {
            // A review writes none of these, which a spreadsheet or a comment gives a meaning.
            if !input.iter().any(|byte| b"#'\";".contains(byte)) {
                assert_eq!(read(&suite.to_csv()).as_ref(), Some(&suite));
            }
            check_resaved(input, suite, read);
        }
        true
    })
}
