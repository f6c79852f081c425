//! One game of a match, as the commands that play it again.

use std::path::{Path, PathBuf};

use tilewright_core::lexicon::TileSet;
use tilewright_core::wgi::{Record, RecordError};

use crate::referee::history::History;
use crate::referee::match_file::{GameRecord, Line, MatchFileError, Reader};
use crate::referee::setup::{Config, Shard};
use crate::referee::sources::{Sources, SourcesError};

#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error(transparent)]
    MatchFile(#[from] MatchFileError),
    #[error("these files hold no game {0}; each line of a match file starts with its game's number")]
    NoSuchGame(u64),
    #[error("the game's record is damaged")]
    Unreadable(#[from] RecordError),
    #[error(transparent)]
    Sources(#[from] SourcesError),
}

/// One game as WGI commands. `words` and `tiles` override the sources that the match recorded.
pub fn replay(
    paths: &[PathBuf],
    number: u64,
    words: Option<&str>,
    tiles: Option<&str>,
) -> Result<String, ReplayError> {
    let (config, game) = find(paths, number)?;
    let sources = Sources::named(&config, words, tiles);
    let record =
        record(&config, &game)?.with_options([("Tiles", &*sources.tiles), ("Lexicon", &*sources.words)]);
    // With no format's line, it would be opened with the table's counts first.
    let needs_format = TileSet::count_first(&sources.tiles).is_some();
    Ok(format!("# {game}\n{}", if needs_format { record.to_file() } else { record.to_string() }))
}

/// One game's commands, names that were found to give the match's own words and tiles, and its players.
pub fn verified_game(
    path: &Path,
    number: u64,
    words: Option<&str>,
    tiles: Option<&str>,
) -> Result<(Record, Sources, [String; 2]), ReplayError> {
    let (config, game) = find(&[path.to_owned()], number)?;
    Ok((record(&config, &game)?, Sources::named(&config, words, tiles).verified(&config)?, game.players))
}

pub(super) fn record(config: &Config, game: &GameRecord) -> Result<Record, RecordError> {
    config.game_type.referee().commands(&config.rules, game).join("\n").parse()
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
