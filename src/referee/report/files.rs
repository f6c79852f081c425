//! Reports and replays from match files.

use std::iter;
use std::path::PathBuf;

use super::summary::Report;
use crate::referee::lexicon_files::stems_of;
use crate::referee::match_file::{GameRecord, MatchFileError, Reader};
use crate::referee::results::Results;
use crate::referee::setup::{Config, Shard};
use crate::scramble::{Deal, Rules};
use crate::syntax::ParseError;
use crate::wgi::{NewScramble, Record, Seed};

#[derive(Debug, thiserror::Error)]
pub enum ReportError {
    #[error("name at least one match file")]
    NoFiles,
    #[error(transparent)]
    MatchFile(#[from] MatchFileError),
    #[error("these files hold no game {0}; each line of a match file starts with its game's number")]
    NoSuchGame(u64),
    #[error("the game's record is damaged")]
    Unreadable(#[from] ParseError),
}

/// The configuration that all the files must have, and their readers. Each is opened once, so a pipe will do.
fn open(
    paths: &[PathBuf],
) -> Result<(Config, impl Iterator<Item = Result<Reader, MatchFileError>>), ReportError> {
    let (first, others) = paths.split_first().ok_or(ReportError::NoFiles)?;
    let first = Reader::open(first)?;
    let (config, required) = (first.config().clone(), first.config().clone());
    let others = others.iter().map(move |path| {
        let reader = Reader::open(path)?;
        reader.require(&required).map(|()| reader)
    });
    Ok((config, iter::once(Ok(first)).chain(others)))
}

/// Merges the files of one match. Of two records of a game, the first counts.
pub fn summarise(paths: &[PathBuf]) -> Result<Report, ReportError> {
    let (config, readers) = open(paths)?;
    let (mut results, mut duplicates, mut torn) = (Results::new(&config, Shard::WHOLE), 0, 0);
    for reader in readers {
        let mut reader = reader?;
        while let Some((pairing, game)) = reader.next_game()? {
            duplicates += u64::from(!results.add(pairing, &game));
        }
        torn += u64::from(reader.is_torn());
    }
    Ok(Report { duplicates, torn, ..Report::new(&config, &results) })
}

/// One game as WGI commands. `words` and `tiles` override the sources that the match recorded.
pub fn replay(
    paths: &[PathBuf],
    number: u64,
    words: Option<&str>,
    tiles: Option<&str>,
) -> Result<String, ReportError> {
    let (config, game) = find(paths, number)?;
    let rules = Rules::default().with_keys(&config.rules)?;
    let start = NewScramble { rules, deal: Deal::Shuffle, seed: Some(Seed::Fixed(game.deal)) };
    let moves = game.moves.iter().map(|played| played.parse()).collect::<Result<Vec<_>, _>>()?;
    let (words, tiles) = (words.unwrap_or(&config.lexicon.source), tiles.unwrap_or(&config.tiles.source));
    let stems = stems_of(&config, words, tiles);
    let sources = [("Tiles", tiles), ("Lexicon", stems.as_deref().unwrap_or(words))];
    Ok(format!("# {game}\n{}", Record::of_moves(start, moves).with_options(sources)))
}

fn find(paths: &[PathBuf], number: u64) -> Result<(Config, GameRecord), ReportError> {
    let (config, readers) = open(paths)?;
    for reader in readers {
        let mut reader = reader?;
        while let Some((_, game)) = reader.next_game()? {
            if game.game == number {
                return Ok((config, game));
            }
        }
    }
    Err(ReportError::NoSuchGame(number))
}
