//! All that `report` makes of one match file, with no file. The fuzzers use it.

use std::io::Cursor;
use std::path::Path;

use tilewright_core::wgi::Record;

use super::csv::write_csv;
use super::games::{GameRow, Games};
use super::html::{Archive, page};
use super::replay::record;
use super::summary::Report;
use crate::referee::history::History;
use crate::referee::match_file::{GameRecord, MatchFileError, Reader};
use crate::referee::results::GameId;
use crate::referee::setup::Shard;

pub struct MatchInMemory {
    history: [History; 1],
    games: Vec<(GameId, GameRecord)>,
}

impl MatchInMemory {
    /// `None` if there is not yet a whole line.
    pub fn read(bytes: &[u8]) -> Result<Option<Self>, MatchFileError> {
        let Some(mut reader) = Reader::new(Box::new(Cursor::new(bytes.to_vec())), Path::new("match"))? else {
            return Ok(None);
        };
        let (mut history, mut games) = (History::new(&reader.stage().config, Shard::WHOLE), Vec::new());
        history.read(&mut reader, |id, game| games.push((id, game.clone())))?;
        Ok(Some(Self { history: [history], games }))
    }

    pub fn report(&self) -> Report {
        Report::new(&self.history, None)
    }

    /// Of the games whose moves can be read.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.games.iter().filter_map(|(_, game)| record(self.history[0].config(), game).ok())
    }

    pub fn page_and_csv(&self) -> (String, Vec<u8>) {
        let (game_type, mut archive, mut csv) =
            (self.history[0].config().game_type, Archive::default(), Vec::new());
        let row = |(id, game): &(GameId, GameRecord)| GameRow {
            archived: archive.push(game),
            ..GameRow::new((0, *id), game, game_type)
        };
        let games = Games::counted(self.games.iter().map(row).collect(), &self.history);
        write_csv(&games, &mut csv).expect("memory takes any bytes");
        (page(&self.report(), &games, archive, None), csv)
    }
}
