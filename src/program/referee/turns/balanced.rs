//! Making openings in which the two players have like chances.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use rayon::prelude::*;
use tilewright_core::host::random::Random;
use tilewright_core::lexicon::Lexicon;
use tilewright_core::search::{Level, Limits, Report, Searcher};

use super::game::TurnGame;
use super::openings::OpeningsError;
use crate::files::output::Kind;
use crate::referee::interface::TermsError;

const TITLE: &str = "# Balanced openings";
/// Each move is one of the best so many.
const CHOICES: usize = 4;
/// After so many playouts, player 1's score must be within these bounds. The first test only saves time.
const TESTS: [(u32, RangeInclusive<f64>); 2] = [(32, 0.3..=0.7), (160, 0.45..=0.55)];
/// The search gives up after so many candidates in a row that will not do.
const MOST_MISSES: usize = 200;

pub const OPENINGS: Kind = Kind { name: "openings", recognise: |start| start.starts_with(TITLE.as_bytes()) };

pub struct OpeningSearch<'a> {
    pub lexicon: &'a Lexicon,
    /// As typed.
    pub rules: &'a str,
    pub count: usize,
    pub plies: u8,
    pub seed: u64,
    pub on_found: &'a (dyn Fn() + Sync),
}

impl OpeningSearch<'_> {
    /// An openings file. It is the same on any number of threads.
    pub fn run<G: TurnGame>(&self) -> Result<String, TermsError> {
        let (rules, count) = (&G::read_rules(self.rules).map_err(TermsError::Rules)?, self.count);
        G::deal(self.lexicon, rules, 0).map_err(TermsError::Rules)?;
        let (mut text, mut found, mut misses) = (format!("{TITLE} for {rules}\n"), HashSet::new(), 0);
        let mut candidates = 0..;
        while found.len() < count {
            let batch = Vec::from_iter(candidates.by_ref().take(4 * rayon::current_num_threads()));
            let judged: Vec<_> = batch
                .par_iter()
                .map_init(Searcher::new, |it, &at| self.candidate::<G>(rules, at, it))
                .collect();
            for opening in judged {
                match opening.map(|setup| format!("position {setup}\n")) {
                    _ if found.len() == count => break,
                    Some(line) if found.insert(line.clone()) => {
                        (text, misses) = (text + &line, 0);
                        (self.on_found)();
                    }
                    _ if misses + 1 == MOST_MISSES => {
                        return Err(OpeningsError::NoneFound(found.len()).into());
                    }
                    _ => misses += 1,
                }
            }
        }
        Ok(text)
    }

    /// A few good moves from a random deal, if they leave the game even.
    fn candidate<G: TurnGame>(
        &self,
        rules: &G::Rules,
        number: u64,
        searcher: &mut Searcher,
    ) -> Option<G::Opening> {
        let mut random = Random::stream(self.seed, number);
        let mut game = G::deal(self.lexicon, rules, random.next_u64()).ok()?;
        searcher.set_level(Level::Static);
        searcher.set_lines(CHOICES);
        for _ in 0..self.plies {
            let mut moves = Vec::new();
            let mut note = |report: Report<G::Move>| {
                moves = Vec::from_iter(report.lines.into_iter().map(|line| line.scored))
            };
            let best = searcher.search(&game, &[], Limits::default(), &mut note).ok()?;
            if moves.is_empty() {
                moves.push(best);
            }
            moves.retain(|scored| scored.points > 0);
            game.make_move(&moves.get(random.below(moves.len()))?.mv).ok()?;
        }
        searcher.set_lines(1);
        let (setup, mut played, mut points) = (game.mover().map(|_| game.to_opening())?, 0, 0.0);
        for (playouts, bounds) in TESTS {
            for _ in played..playouts {
                points += self.play_out::<G>(rules, &setup, random.next_u64(), searcher)?;
            }
            played = playouts;
            bounds.contains(&(points / f64::from(played))).then_some(())?;
        }
        Some(setup)
    }

    /// Player 1's score in one game with a new bag.
    fn play_out<G: TurnGame>(
        &self,
        rules: &G::Rules,
        setup: &G::Opening,
        seed: u64,
        searcher: &mut Searcher,
    ) -> Option<f64> {
        let mut game = G::deal(self.lexicon, rules, seed).ok()?;
        game.set_up(setup).ok()?;
        while let Ok(best) = searcher.choose(&game, Limits::default()) {
            game.make_move(&best.mv).ok()?;
        }
        let [first, second] = game.final_scores();
        Some((f64::from(first.cmp(&second) as i8) + 1.0) / 2.0)
    }
}
