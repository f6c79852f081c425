//! A whole match: resuming it, sharing its games among tables, and keeping the results.

use std::io;
use std::num::NonZero;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::archive::{ArchiveError, GameRecord, Writer};
use super::ledger::Ledger;
use super::progress::Progress;
use super::setup::{Config, Entrant, Fixture};
use super::table::{Abandoned, Table, Venue};
use super::{Audience, Halt, Materials, Report, Shard, Sprt, Tournament};
use crate::scramble::Rules;
use crate::wgi::Wire;

#[derive(Debug, thiserror::Error)]
pub enum MatchError {
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error(transparent)]
    Abandoned(#[from] Abandoned),
    #[error("cannot start another thread; lower --concurrency")]
    Thread(#[source] io::Error),
}

/// A match to play.
pub struct Match<'a> {
    pub field: Vec<Entrant>,
    pub tournament: Tournament,
    pub materials: &'a Materials,
    pub rules: Rules,
    pub seed: u64,
    /// For each two engines that meet. With `None`, only a verdict ends the match.
    pub pairs: Option<u32>,
    pub sprt: Option<Sprt>,
    pub shard: Shard,
    pub concurrency: NonZero<usize>,
    pub hang_time: Duration,
    pub audience: Audience,
    pub halt: Halt,
}

impl Match<'_> {
    /// Plays the games that the match file lacks. A match that ends early has a report too, and the reason.
    pub fn play(&self, out: &Path) -> Result<(Report, Option<MatchError>), MatchError> {
        let venue = Venue {
            materials: self.materials,
            rules: self.rules,
            hang_time: self.hang_time,
            halt: &self.halt,
        };
        let mut first_table = Table::new(venue, &self.field);
        let config = self.admit(&mut first_table)?;
        let schedule = config.schedule();
        let desk = Mutex::new(self.open_desk(&config, out)?);
        let at_desk = || desk.lock().unwrap_or_else(PoisonError::into_inner);
        let serve = |mut table: Table| {
            let mut next = at_desk().next_fixture();
            while let Some(fixture) = next {
                let game = table.play(&schedule, fixture);
                let mut desk = at_desk();
                if let Err(error) = game.map_err(MatchError::from).and_then(|game| desk.file(fixture, &game))
                {
                    desk.fail(error);
                }
                next = desk.next_fixture();
            }
        };
        thread::scope(|scope| {
            for _ in 1..self.concurrency.get() {
                let thread =
                    thread::Builder::new().spawn_scoped(scope, || serve(Table::new(venue, &self.field)));
                if let Err(error) = thread {
                    at_desk().fail(MatchError::Thread(error));
                    break;
                }
            }
            serve(first_table);
        });
        let Desk { writer, ledger, failure, .. } = desk.into_inner().unwrap_or_else(PoisonError::into_inner);
        Ok((Report::new(&config, &ledger), writer.finish().err().map(MatchError::from).or(failure)))
    }

    fn admit(&self, table: &mut Table) -> Result<Config, Abandoned> {
        let identify =
            |(index, entrant): (usize, &Entrant)| Ok(Entrant { id: table.admit(index)?, ..entrant.clone() });
        Ok(Config {
            engines: self.field.iter().enumerate().map(identify).collect::<Result<_, Abandoned>>()?,
            tournament: self.tournament,
            rules: Wire(&self.rules).to_string(),
            seed: self.seed,
            lexicon: self.materials.words.fingerprint.clone(),
            tiles: self.materials.tiles.fingerprint.clone(),
            sprt: self.sprt,
        })
    }

    fn open_desk<'a>(&'a self, config: &'a Config, out: &Path) -> Result<Desk<'a>, ArchiveError> {
        let (schedule, pairs) = (config.schedule(), self.pairs.unwrap_or(u32::MAX));
        let (mut ledger, mut done) = (Ledger::new(config, self.shard), 0);
        let writer = Writer::resume(out, config, |fixture, game| {
            let is_ours = fixture.pair <= pairs && self.shard.rank(fixture.pair).is_some();
            done += u64::from(ledger.enter(fixture, game) && is_ours);
        })?;
        if done > 0 {
            self.audience.tell(&format!("Resuming; games already played: {done}"));
        }
        let games_a_pair = 2 * schedule.meetings().len() as u64;
        let total = self.pairs.map(|pairs| u64::from(self.shard.share(pairs)) * games_a_pair);
        Ok(Desk {
            config,
            fixtures: Box::new(schedule.fixtures(pairs, self.shard)),
            progress: Progress::new(self.audience, done, total),
            halt: &self.halt,
            failure: None,
            writer,
            ledger,
        })
    }
}

/// Where a table hands in a game and gets its next.
struct Desk<'a> {
    config: &'a Config,
    fixtures: Box<dyn Iterator<Item = Fixture> + Send>,
    writer: Writer,
    ledger: Ledger,
    progress: Progress,
    halt: &'a Halt,
    failure: Option<MatchError>,
}

impl Desk<'_> {
    fn is_closed(&self) -> bool {
        self.failure.is_some() || self.ledger.verdict().is_some()
    }

    fn next_fixture(&mut self) -> Option<Fixture> {
        if self.is_closed() { None } else { self.fixtures.find(|&fixture| !self.ledger.has(fixture)) }
    }

    fn file(&mut self, fixture: Fixture, game: &GameRecord) -> Result<(), MatchError> {
        // The signal that stops the referee may have killed an engine too, which is no fault of the engine's.
        if self.is_closed() || (self.halt.is_raised() && game.forfeit.is_some()) {
            return Err(Abandoned::Halted.into());
        }
        self.writer.append(game)?;
        self.ledger.enter(fixture, game);
        self.progress.game_ended(game, || Report::new(self.config, &self.ledger).headline());
        if self.is_closed() {
            self.halt.raise();
        }
        Ok(())
    }

    /// Keeps the first reason to stop, and calls off the games in progress.
    fn fail(&mut self, error: MatchError) {
        if !self.is_closed() {
            self.failure = Some(error);
        }
        self.halt.raise();
    }
}
