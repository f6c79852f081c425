//! GCG and CGP on the command line.

use anyhow::Context;
use tilewright_core::games::crossword::{Game, Gcg};
use tilewright_core::lexicon::Loaded;
use tilewright_core::session::Session;
use tilewright_core::wgi::Record;

use crate::frontend::{Format, LexiconFlags, Reader, complain};

pub const FORMATS: &[Format] = &[
    Format {
        name: "gcg",
        about: "A game of crossword, as other programs keep it",
        write: write_gcg,
        reader: Some(Reader { recognise: Gcg::recognises, read: read_gcg }),
    },
    Format {
        name: "cgp",
        about: "A position of crossword, on one line",
        write: |session| Ok(format!("{}\n", game(session)?.export_cgp())),
        reader: None,
    },
];

pub fn game(session: &Session) -> anyhow::Result<&Game> {
    session.game().context("the game is not crossword")
}

/// A game that is rebuilt from its record has the cost of any overtime as a penalty.
fn write_gcg(session: &Session) -> anyhow::Result<String> {
    let record = session.record().context("there is no game")?;
    Ok(record.crossword(game(session)?.lexicon())?.to_gcg()?)
}

/// The tiles are those that the file was played with, unless a flag names others.
fn read_gcg(bytes: &[u8], words: &LexiconFlags) -> anyhow::Result<Session> {
    let gcg = Gcg::from_bytes(bytes)?;
    let tiles = words.tiles.clone().or_else(|| gcg.tile_set().map(String::from));
    let mut session = LexiconFlags { tiles, ..words.clone() }.session()?;
    let Loaded { value: game, warnings, .. } = gcg.replay(session.lexicon()?)?;
    warnings.iter().for_each(|warning| complain("warning", warning));
    Record::from(&game).commands().try_for_each(|command| session.execute(command).map(drop))?;
    Ok(session)
}
