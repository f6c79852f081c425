//! The game that a match is played at.

use tilewright_core::lexicon::Lexicon;

use super::boggle::{BoggleGames, RulesError};
use super::scramble::ScrambleGames;
use crate::referee::client::{Client, Failure};
use crate::referee::match_file::Play;
use crate::referee::setup::{Fingerprint, GameType, MoveLimits};

pub enum Games {
    Scramble(ScrambleGames),
    Boggle(Box<BoggleGames>),
}

/// What was played, the scores then, and the seat of any engine that failed.
pub type Played = (Play, [u32; 2], Option<(usize, Failure)>);

impl Games {
    pub fn game_type(&self) -> GameType {
        match self {
            Self::Scramble(_) => GameType::Scramble,
            Self::Boggle(_) => GameType::Boggle,
        }
    }

    /// As keys of `newgame`.
    pub fn rules(&self) -> String {
        match self {
            Self::Scramble(games) => games.rules.to_string(),
            Self::Boggle(games) => games.to_string(),
        }
    }

    pub fn openings(&self) -> Option<Fingerprint> {
        match self {
            Self::Scramble(games) => games.openings.as_ref().map(|it| it.fingerprint.clone()),
            Self::Boggle(_) => None,
        }
    }

    /// Has an engine take the rules and index its words, before any clock runs.
    pub fn warm_up(&self, client: &mut Client) -> Result<(), Failure> {
        match self {
            Self::Scramble(games) => client.new_game(games.rules),
            Self::Boggle(games) => games.warm_up(client),
        }
    }

    /// Plays a game of `pair`, whose seed is `deal`.
    pub fn play(
        &self,
        lexicon: &Lexicon,
        (pair, deal): (u32, u64),
        clients: &mut [Client; 2],
        limits: [MoveLimits; 2],
    ) -> Result<Played, RulesError> {
        let (play, scores, outcome) = match self {
            Self::Scramble(games) => {
                let mut game = games.deal(lexicon, pair, deal);
                let (play, outcome) = super::scramble::play(&mut game, clients, limits);
                (play, game.scores(), outcome)
            }
            Self::Boggle(games) => super::boggle::play(games.roll(deal)?, clients, limits),
        };
        Ok((play, scores, outcome.err()))
    }
}
