//! Making openings in which the two players have like chances.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rayon::prelude::*;
use tilewright_core::games::scramble::search::Report;
use tilewright_core::games::scramble::{Game, Rules, Setup};
use tilewright_core::host::random::Random;
use tilewright_core::lexicon::Lexicon;
use tilewright_core::search::{Level, Limits, Searcher};

use super::openings::MOST_OPENINGS;
use crate::files::output::Kind;

const TITLE: &str = "# Balanced openings";
/// Each move is one of the best so many.
const CHOICES: usize = 4;
/// After so many playouts, player 1's score must be within these bounds. The first test only saves time.
const TESTS: [(u32, RangeInclusive<f64>); 2] = [(32, 0.3..=0.7), (160, 0.45..=0.55)];
/// The search gives up after so many candidates in a row that will not do.
const MOST_MISSES: usize = 200;

pub const OPENINGS: Kind = Kind { name: "openings", recognise: |start| start.starts_with(TITLE.as_bytes()) };

#[derive(Debug, thiserror::Error)]
#[error(
    "after {0} openings, {MOST_MISSES} candidates in a row were unbalanced, over or repeated; change --plies or --rules"
)]
pub struct NoOpening(usize);

pub struct OpeningSearch<'a> {
    pub lexicon: &'a Lexicon,
    pub rules: Rules,
    pub plies: u8,
    pub seed: u64,
}

impl OpeningSearch<'_> {
    pub const MOST: usize = MOST_OPENINGS;

    /// An openings file. It is the same on any number of threads.
    pub fn run(&self, count: usize, on_found: impl Fn()) -> Result<String, NoOpening> {
        let (mut text, mut found, mut misses) = (format!("{TITLE} for {}\n", self.rules), HashSet::new(), 0);
        let mut candidates = 0..;
        while found.len() < count {
            let batch = Vec::from_iter(candidates.by_ref().take(4 * rayon::current_num_threads()));
            let judged: Vec<_> =
                batch.par_iter().map_init(Searcher::new, |it, &at| self.candidate(at, it)).collect();
            for opening in judged {
                match opening.map(|setup| format!("position {setup}\n")) {
                    _ if found.len() == count => break,
                    Some(line) if found.insert(line.clone()) => {
                        (text, misses) = (text + &line, 0);
                        on_found();
                    }
                    _ if misses + 1 == MOST_MISSES => return Err(NoOpening(found.len())),
                    _ => misses += 1,
                }
            }
        }
        Ok(text)
    }

    /// A few good moves from a random deal, if they leave the game even.
    fn candidate(&self, number: u64, searcher: &mut Searcher) -> Option<Setup> {
        let mut random = Random::stream(self.seed, number);
        let mut game = Game::new(self.lexicon, self.rules, random.next_u64());
        searcher.set_level(Level::Static);
        searcher.set_lines(CHOICES);
        for _ in 0..self.plies {
            let mut lines = Vec::new();
            searcher
                .search(&game, &[], Limits::default(), &mut |report: Report| lines = report.lines)
                .ok()?;
            lines.retain(|line| line.scored.points > 0);
            game.play(&lines.get(random.below(lines.len()))?.scored.mv).ok()?;
        }
        searcher.set_lines(1);
        let (setup, mut played, mut points) = (game.outcome().is_none().then(|| game.setup(None))?, 0, 0.0);
        for (playouts, bounds) in TESTS {
            for _ in played..playouts {
                points += self.play_out(&setup, random.next_u64(), searcher)?;
            }
            played = playouts;
            bounds.contains(&(points / f64::from(played))).then_some(())?;
        }
        Some(setup)
    }

    /// Player 1's score in one game with a new bag.
    fn play_out(&self, setup: &Setup, seed: u64, searcher: &mut Searcher) -> Option<f64> {
        let mut game = Game::new(self.lexicon, self.rules, seed);
        game.set_position(setup).ok()?;
        while let Ok(best) = searcher.choose(&game, Limits::default()) {
            game.play(&best.mv).ok()?;
        }
        let [first, second] = game.scores();
        Some((f64::from(first.cmp(&second) as i8) + 1.0) / 2.0)
    }
}
