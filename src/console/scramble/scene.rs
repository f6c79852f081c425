//! What there is to show of a game, as the engine tells it.

use anyhow::Context;

use crate::console::record;
use crate::engine::Session;
use crate::scramble::{Notation, Outcome, Rules, Setup, Square};
use crate::wgi::{Attempt, Command, Reply, Seed};

pub(super) struct Scene {
    pub rules: Rules,
    pub setup: Setup,
    pub bag: usize,
    pub outcome: Option<Outcome>,
    /// Each letter of the alphabet, with its value.
    pub values: Vec<(String, u8)>,
    pub seed: u64,
    pub history: Vec<Notation>,
}

impl Scene {
    pub fn of(session: &mut Session) -> anyhow::Result<Self> {
        let (mut rules, mut setup, mut bag, mut outcome, mut values) = (None, None, 0, None, Vec::new());
        for reply in [session.ask(&Command::State(None))?, session.ask(&Command::Tiles(None))?].concat() {
            match reply {
                Reply::ScrambleRules(told) => rules = Some(told),
                Reply::Position(told) => setup = Some(told),
                Reply::Bag(told) => bag = told,
                Reply::GameOver(told) => outcome = Some(told),
                Reply::Tile { letter, value, .. } => values.push((letter, value)),
                _ => {}
            }
        }
        let (mut seed, mut history) = (0, Vec::new());
        for line in record(session)? {
            match Command::parse(&line)? {
                Command::NewScramble(keys) => seed = keys.seed.map_or(0, Seed::draw),
                Command::Play(Attempt::Scramble(notation)) => history.push(notation),
                Command::Pass => history.push(Notation::Pass),
                _ => {}
            }
        }
        let (rules, setup) = rules.zip(setup).context("the game is not Scramble")?;
        Ok(Self { rules, setup, bag, outcome, values, seed, history })
    }

    pub fn covers(&self, played: &Notation, wanted: Square) -> bool {
        let Notation::Word { square, direction, word } = played else { return false };
        self.rules.squares_from(*square, *direction).take(word.chars().count()).any(|square| square == wanted)
    }

    /// Whether the person's first word ran into the corner, where nothing can follow it.
    pub fn is_shutout(&self) -> bool {
        let Some((first, later)) = self.history.split_first() else { return false };
        self.rules.allow_shutout()
            && self.covers(first, self.rules.size.corner())
            && later.iter().all(|played| *played == Notation::Pass)
            && self.setup.scores[0] > self.setup.scores[1]
    }
}
