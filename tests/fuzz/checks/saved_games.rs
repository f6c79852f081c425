//! An input is a saved game of any kind.

use tilewright_core::games::{boggle, crossword, scramble};
use tilewright_core::lexicon::{Lexicon, TileSet};
use tilewright_core::wgi::{Listed, Record};

use super::commands::tame;
use super::fixtures::lexicon;
use super::text::{accepted, check_resaved};
use super::{Check, Depth};

pub fn check() -> Check {
    let lexicon = lexicon(&TileSet::english());
    Box::new(move |input, depth| {
        let Some(record) = accepted(Record::from_bytes(input)) else { return false };
        let file = record.to_file();
        assert_eq!(file.parse::<Record>().map(|again| again.to_file()).as_ref(), Ok(&file));
        if depth == Depth::Deep {
            check_resaved(input, file.clone(), |bytes| Some(Record::from_bytes(bytes).ok()?.to_file()));
        }
        file.lines().all(|line| line.starts_with("setoption") || tame(line, depth).is_some())
            && (rebuilds::<scramble::Game>(&record, &lexicon)
                || rebuilds::<boggle::Game>(&record, &lexicon)
                || rebuilds::<crossword::Game>(&record, &lexicon))
    })
}

/// Whether it is a game of this kind, which is then saved as one that is saved the same.
fn rebuilds<G: Listed>(record: &Record, lexicon: &Lexicon) -> bool {
    let Some(game) = accepted(record.rebuild::<G>(lexicon)) else { return false };
    let saved = Record::from(&game).to_string();
    let again = saved.parse::<Record>().and_then(|record| record.rebuild::<G>(lexicon));
    let again = again.unwrap_or_else(|fault| panic!("{fault}, in\n{saved}"));
    assert_eq!((Record::from(&again).to_string(), again.standing()), (saved, game.standing()));
    true
}
