//! One game of a match, as the commands that play it again.

use std::path::PathBuf;

use tilewright_core::wgi::{Record, RecordError};

use crate::referee::history::History;
use crate::referee::lexicon_files::older_name_of;
use crate::referee::match_file::{GameRecord, Line, MatchFileError, Reader};
use crate::referee::setup::{Config, Shard};

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    MatchFile(#[from] MatchFileError),
    #[error("these files hold no game {0}; each line of a match file starts with its game's number")]
    NoSuchGame(u64),
    #[error("the game's record is damaged")]
    Unreadable(#[from] RecordError),
}

/// One game as WGI commands. `words` and `tiles` override the sources that the match recorded.
pub fn replay(
    paths: &[PathBuf],
    number: u64,
    words: Option<&str>,
    tiles: Option<&str>,
) -> Result<String, ReplayError> {
    let (config, game) = find(paths, number)?;
    let record: Record = config.game_type.referee().commands(&config.rules, &game).join("\n").parse()?;
    let (words, tiles) = (words.unwrap_or(&config.lexicon.source), tiles.unwrap_or(&config.tiles.source));
    let older = older_name_of(&config, words, tiles);
    let sources = [("Tiles", tiles), ("Lexicon", older.as_deref().unwrap_or(words))];
    Ok(format!("# {game}\n{}", record.with_options(sources)))
}

fn find(paths: &[PathBuf], number: u64) -> Result<(Config, GameRecord), ReplayError> {
    let mut history = None;
    for path in paths {
        let mut reader = Reader::open(path)?;
        let history = history.get_or_insert_with(|| History::new(&reader.stage().config, Shard::WHOLE));
        history.require(&reader, true)?;
        history.enter(reader.stage().clone());
        while let Some(line) = reader.next_line()? {
            if let Line::Game(game) = line
                && game.game == number
            {
                return Ok((history.config().clone(), *game));
            }
        }
    }
    Err(ReplayError::NoSuchGame(number))
}
