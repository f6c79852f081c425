//! `tilewright train`: learning an evaluation by self-play.
//!
//! Each generation plays a batch of games with the latest network and then learns from them once. Games are
//! seeded by their number and all arithmetic has a fixed order, so a seed gives the same file everywhere.

mod learner;
mod self_play;

use indicatif::ProgressBar;

use crate::lexicon::Lexicon;
use crate::random::Random;
use crate::scramble::Rules;
use crate::scramble::fast::Index;
use crate::search::Workers;
use crate::search::scramble::{Domain, Network};
use learner::Learner;
use self_play::{Examples, SelfPlay};

const GAMES_PER_JOB: u64 = 100;
const JOBS_PER_GENERATION: u64 = 20;
const FIRST_LEARNING_RATE: f32 = 0.0012;

/// What to train, and for how long.
#[derive(Clone, Copy, Debug)]
pub struct Config {
    pub rules: Rules,
    pub games: u64,
    pub seed: u64,
}

pub fn train(lexicon: &Lexicon, config: Config, workers: &Workers, progress: &ProgressBar) -> Network {
    let index = lexicon.index(Index::new);
    let mut random = Random::new(config.seed);
    let mut learner = Learner::new(Domain::new(lexicon.tiles(), &config.rules), &mut random);
    let mut network = Network::derived(lexicon, &config.rules);

    let mut batches = (0..config.games).step_by(GAMES_PER_JOB as usize).peekable();
    while let Some(&played) = batches.peek() {
        let numbers = |first: u64| first..first.saturating_add(GAMES_PER_JOB).min(config.games);
        let mut jobs: Vec<_> = batches
            .by_ref()
            .take(JOBS_PER_GENERATION as usize)
            .map(|first| (numbers(first), Examples::default()))
            .collect();
        let self_play = SelfPlay {
            index: &index,
            tiles: lexicon.tiles(),
            rules: config.rules,
            network: &network,
            seed: config.seed,
        };
        workers.each(&mut jobs, |(numbers, examples)| {
            numbers.for_each(|number| self_play.play(number, examples))
        });

        let mut examples: Vec<_> = jobs.iter().flat_map(|(_, examples)| examples.iter()).collect();
        random.shuffle(&mut examples);
        let left = 1.0 - played as f32 / config.games as f32;
        learner.learn(&examples, FIRST_LEARNING_RATE * left * left.max(0.1));
        network = learner.network();
        progress.set_position(batches.peek().copied().unwrap_or(config.games));
    }
    network
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scramble::testing::ENGLISH;

    #[test]
    fn training_depends_on_its_seed_alone_and_survives_a_file() {
        let rules = "size 4x5 racksize 4 start A1".parse().unwrap();
        let trained = |seed, threads| {
            let (workers, progress) = (Workers::new(threads).unwrap(), ProgressBar::hidden());
            train(&ENGLISH, Config { rules, games: 2100, seed }, &workers, &progress).to_bytes()
        };
        let bytes = trained(1, 1);
        assert!(bytes == trained(1, 3) && bytes != trained(2, 1));
        assert!(Network::from_bytes(&bytes).unwrap().to_bytes() == bytes);
        assert!(Network::from_bytes(&bytes[..bytes.len() - 1]).is_err());
    }
}
