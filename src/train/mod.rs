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
use self_play::{Arena, Lessons};

const GAMES_PER_JOB: u64 = 100;
const JOBS_PER_GENERATION: u64 = 20;
const FIRST_LEARNING_RATE: f32 = 0.0012;

/// What to train, and for how long.
#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub rules: Rules,
    pub games: u64,
    pub seed: u64,
}

pub fn train(lexicon: &Lexicon, course: Course, workers: &Workers, progress: &ProgressBar) -> Network {
    let index = Index::new(lexicon);
    let mut random = Random::new(course.seed);
    let mut learner = Learner::new(Domain::new(lexicon.tiles(), &course.rules), &mut random);
    let mut network = Network::derived(lexicon, &course.rules);

    let mut batches = (0..course.games).step_by(GAMES_PER_JOB as usize).peekable();
    while let Some(&played) = batches.peek() {
        let numbers = |first: u64| first..first.saturating_add(GAMES_PER_JOB).min(course.games);
        let mut jobs: Vec<_> = batches
            .by_ref()
            .take(JOBS_PER_GENERATION as usize)
            .map(|first| (numbers(first), Lessons::default()))
            .collect();
        let arena = Arena {
            index: &index,
            tiles: lexicon.tiles(),
            rules: course.rules,
            network: &network,
            seed: course.seed,
        };
        workers.each(&mut jobs, |(numbers, lessons)| numbers.for_each(|number| arena.play(number, lessons)));

        let mut lessons: Vec<_> = jobs.iter().flat_map(|(_, lessons)| lessons.iter()).collect();
        random.shuffle(&mut lessons);
        let left = 1.0 - played as f32 / course.games as f32;
        learner.study(&lessons, FIRST_LEARNING_RATE * left * left.max(0.1));
        network = learner.network();
        progress.set_position(batches.peek().copied().unwrap_or(course.games));
    }
    network
}
