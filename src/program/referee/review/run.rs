//! Judging a match file's games on many threads, and writing what was found.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use serde_json::json;
use tilewright_core::lexicon::{DEFAULT_NAME, Lexicon, LoadError};
use tilewright_core::search::{Limits, Searcher};
use tilewright_core::text::Quoted;
use tilewright_core::wgi::Command;

use super::findings::{self, EngineFindings, Findings, Side, WorstMove};
use super::journal::Journal;
use super::page::{PAGE, page};
use crate::files::output::{self, Output, OutputError, Problem};
use crate::files::work::Work;
use crate::process::Interrupt;
use crate::referee::analysis::{Analyst, Judge, Judgement};
use crate::referee::history::History;
use crate::referee::jobs;
use crate::referee::match_file::{GameRecord, MatchFileError, Reader};
use crate::referee::progress::{Progress, ProgressMode};
use crate::referee::setup::{Config, Shard, sha256};
use crate::referee::sources::{Sources, SourcesError};
use crate::referee::suite::{Row, SUITE, Suite};

#[derive(Debug, thiserror::Error)]
pub enum ReviewError {
    #[error(transparent)]
    MatchFile(#[from] MatchFileError),
    #[error(transparent)]
    Sources(#[from] SourcesError),
    #[error(transparent)]
    Lexicon(#[from] LoadError),
    #[error(transparent)]
    Output(#[from] OutputError),
    #[error(transparent)]
    Suite(anyhow::Error),
    #[error("--html and --positions need a file each")]
    SameOutput,
    #[error("the match has no engine {}; it has {known}", Quoted(.name))]
    NoSuchEngine { name: String, known: String },
    #[error("the match's rules cannot be read: {0}")]
    Rules(String),
    #[error("game {game} is damaged: {why}")]
    Damaged { game: u64, why: String },
    #[error("cannot start a thread, so lower --threads: {0}")]
    Thread(#[from] io::Error),
    #[error("interrupted; the same command goes on from here")]
    Interrupted,
}

pub struct ReviewRequest<'a> {
    pub file: &'a Path,
    /// With none, all are reviewed.
    pub engines: &'a [String],
    /// These two override the sources that the match recorded.
    pub words: Option<&'a str>,
    pub tiles: Option<&'a str>,
    pub limits: Limits,
    pub threads: usize,
    /// How many moves to list for each engine.
    pub worst: usize,
    pub html: Option<&'a Path>,
    pub positions: Option<&'a Path>,
    pub progress_mode: ProgressMode,
    pub interrupt: &'a Interrupt,
}

/// A game, with a judgement for each seat that has been judged.
type Judged = (GameRecord, [Option<Judgement>; 2]);

impl ReviewRequest<'_> {
    /// After an interrupt the findings are of the games so far, have no worst moves, and are written to no file.
    pub fn run(&self) -> Result<(Findings, Option<ReviewError>), ReviewError> {
        let html = self.html.map(|path| Output::prepare(path, PAGE)).transpose()?;
        let positions = self.positions.map(|path| Work::prepare(path, SUITE)).transpose()?;
        if self
            .html
            .zip(self.positions)
            .is_some_and(|(a, b)| output::locate(a).ok() == output::locate(b).ok())
        {
            return Err(ReviewError::SameOutput);
        }
        let (config, mut games) = self.read()?;
        let sources = Sources::named(&config, self.words, self.tiles).verified(&config)?;
        let lexicon = Lexicon::load(&sources.words, &sources.tiles)?.value;
        let analyst =
            config.game_type.referee().analyst(&lexicon, &config.rules).map_err(ReviewError::Rules)?;
        match self.judge_all(&config, &*analyst, &mut games) {
            Ok(()) | Err(ReviewError::Interrupted) => {}
            Err(failure) => return Err(failure),
        }
        let all = games.len();
        games.retain(|game| self.unjudged(game).next().is_none());

        let (game, rules) = (config.game_type, config.rules.clone());
        let mut suite =
            Suite { game, lexicon: Some(sources.words), tiles: Some(sources.tiles), rows: Vec::new() };
        let mut engines = Vec::new();
        for name in config.names().filter(|name| self.wants(name)) {
            let sides = Vec::from_iter(games.iter().filter_map(|(game, judgements)| {
                let seat = game.players.iter().position(|player| player == name)?;
                Some(Side { game, seat, judgement: judgements[seat].as_ref()? })
            }));
            let worst = self.worst_moves(&sides, &*analyst, &rules, &mut suite)?;
            engines.push(EngineFindings::new(name, &sides, worst));
        }
        let findings = Findings { game, rules, games: games.len(), unreviewed: all - games.len(), engines };
        if self.interrupt.is_raised() {
            return Ok((findings, Some(ReviewError::Interrupted)));
        }
        html.iter().try_for_each(|output| output.write(page(&findings).as_bytes()))?;
        positions.map(|work| self.save(suite, work)).transpose()?;
        Ok((findings, None))
    }

    fn wants(&self, name: &String) -> bool {
        self.engines.is_empty() || self.engines.contains(name)
    }

    /// The seats of a game that are still to be judged.
    fn unjudged(&self, (game, judgements): &Judged) -> impl Iterator<Item = usize> {
        (0..2).filter(|&seat| judgements[seat].is_none() && self.wants(&game.players[seat]))
    }

    /// The games of the wanted engines, by number.
    fn read(&self) -> Result<(Config, Vec<Judged>), ReviewError> {
        let (mut reader, mut games) = (Reader::open(self.file)?, Vec::new());
        let mut history = History::new(&reader.stage().config, Shard::WHOLE);
        history.read(&mut reader, |_, game| {
            if game.players.iter().any(|name| self.wants(name)) {
                games.push((game.clone(), [None, None]));
            }
        })?;
        games.sort_by_key(|(game, _)| game.game);
        let config = history.config().clone();
        match self.engines.iter().find(|name| config.index_of(name).is_none()) {
            None => Ok((config, games)),
            Some(name) => {
                let known = Vec::from_iter(config.names().map(|name| Quoted(name).to_string())).join(", ");
                Err(ReviewError::NoSuchEngine { name: name.clone(), known })
            }
        }
    }

    fn new_judge(&self) -> Judge<'_> {
        Judge { searcher: Searcher::new(), limits: self.limits, interrupt: self.interrupt }
    }

    fn judge_all(
        &self,
        config: &Config,
        analyst: &dyn Analyst,
        games: &mut [Judged],
    ) -> Result<(), ReviewError> {
        let Config { rules, lexicon, tiles, .. } = config;
        let terms =
            (env!("CARGO_PKG_VERSION"), self.limits.to_string(), rules, &lexicon.sha256, &tiles.sha256);
        let key = |game: &GameRecord, seat: usize| {
            sha256(json!((&terms, game, seat)).to_string().as_bytes()).expect("memory can be read")
        };
        let open = || Journal::open(&self.journal_path()).map_err(|it| self.warn_of_journal(&it)).ok();
        // Standard input has no place for one beside it.
        let mut journal = (self.file != Path::new("-")).then(open).flatten();
        let mut waiting = Vec::new();
        for (index, judged) in games.iter_mut().enumerate() {
            for seat in Vec::from_iter(self.unjudged(judged)) {
                judged.1[seat] = journal.as_mut().and_then(|journal| journal.take(&key(&judged.0, seat)));
            }
            if self.unjudged(judged).next().is_some() {
                waiting.push((index, judged.0.clone(), Vec::from_iter(self.unjudged(judged))));
            }
        }
        let total = games.len() as u64;
        let mut progress = Progress::new(self.progress_mode, total - waiting.len() as u64, Some(total));
        let hire = || {
            let mut judge = self.new_judge();
            move |(_, game, seats): &(usize, GameRecord, Vec<usize>)| {
                let judged: Result<Vec<_>, _> =
                    seats.iter().map(|&it| analyst.judge(game, it, &mut judge)).collect();
                match self.interrupt.is_raised() {
                    true => Err(ReviewError::Interrupted),
                    false => judged.map_err(|why| ReviewError::Damaged { game: game.game, why }),
                }
            }
        };
        jobs::share(&waiting, self.threads, hire, |job, judgements| {
            let (index, game, seats) = &waiting[job];
            for (&seat, judgement) in seats.iter().zip(judgements) {
                if let Some(Err(problem)) = journal.as_mut().map(|it| it.add(&key(game, seat), &judgement)) {
                    self.warn_of_journal(&problem);
                    journal = None;
                }
                games[*index].1[seat] = Some(judgement);
            }
            progress.advance(|| "reviewing".into());
            Ok(())
        })
    }

    fn journal_path(&self) -> PathBuf {
        let mut path = self.file.as_os_str().to_owned();
        path.push(".review");
        path.into()
    }

    /// The journal only saves time, so a review goes on without one.
    fn warn_of_journal(&self, problem: &Problem) {
        let why = match problem {
            Problem::Foreign(_) => "it holds something else".into(),
            Problem::Busy | Problem::InUse => "another run is using it".into(),
            other => other.to_string(),
        };
        let path = self.journal_path().to_string_lossy().into_owned();
        let warning = format!(
            "warning: this review cannot be resumed, since {} cannot be written: {why}",
            Quoted(&path)
        );
        self.progress_mode.print(&warning);
    }

    /// Adds each to the suite too.
    fn worst_moves(
        &self,
        sides: &[Side],
        analyst: &dyn Analyst,
        rules: &str,
        suite: &mut Suite,
    ) -> Result<Vec<WorstMove>, ReviewError> {
        let worst = findings::worst(sides, if self.interrupt.is_raised() { 0 } else { self.worst });
        let mut exhibits = Vec::new();
        let hire = || {
            let mut judge = self.new_judge();
            move |&(game, mistake): &(&GameRecord, &_)| {
                analyst
                    .exhibit(game, mistake, &mut judge)
                    .map_err(|why| ReviewError::Damaged { game: game.game, why })
            }
        };
        jobs::share(&worst, self.threads, hire, |index, exhibit| {
            exhibits.push((index, exhibit));
            Ok(())
        })?;
        exhibits.sort_by_key(|&(index, _)| index);

        let options =
            [("Tiles", &suite.tiles), ("Lexicon", &suite.lexicon)].into_iter().filter_map(|(name, value)| {
                Some(Command::set_option(name, value.as_ref().filter(|&it| it != DEFAULT_NAME)?).to_string())
            });
        let (options, mut moves) = (Vec::from_iter(options), Vec::new());
        for ((game, mistake), (_, exhibit)) in worst.into_iter().zip(exhibits) {
            let (position, best) = (exhibit.position.clone(), exhibit.best.clone());
            let worst = WorstMove::new(game, mistake, exhibit, &options);
            suite.rows.push(Row {
                line: 0,
                id: format!(
                    "game{}{}",
                    worst.game,
                    worst.ply.map_or(String::new(), |it| format!("-move{it}"))
                ),
                position,
                best,
                avoid: Vec::from_iter(worst.played.clone()),
                rules: rules.into(),
                comment: worst.heading(),
            });
            moves.push(worst);
        }
        Ok(moves)
    }

    /// A suite may have been edited, so an earlier one is kept.
    fn save(&self, mut suite: Suite, mut work: Work) -> Result<(), ReviewError> {
        let mut seen = HashSet::new();
        suite.rows.retain(|row| seen.insert(row.position.clone()));
        suite.rows.truncate(Suite::MOST_ROWS);
        if suite.rows.is_empty() {
            self.progress_mode.print("warning: there are no worst moves, so no suite was written");
        } else if let Some(notice) = work.write_or_recover(&suite.to_csv()).map_err(ReviewError::Suite)? {
            self.progress_mode.print(&format!("note: {notice}"));
        }
        Ok(())
    }
}
