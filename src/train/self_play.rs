//! Playing games, and turning each move into a lesson.

use std::ops::Range;

use crate::lexicon::TileSet;
use crate::random::Random;
use crate::scramble::fast::{FastPosition, Generator, Index};
use crate::scramble::{Rules, RulesDraft, Square};
use crate::search::scramble::{Equity, Evaluator, Feature, Layout, Network, Rated};
use crate::vector::VectorPath;

/// How far a target trusts the game's own course over the network's next guess: TD(λ)'s λ.
static TRACE: std::sync::LazyLock<f32> = std::sync::LazyLock::new(|| super::knob("TRACE", 0.5));
/// One move in so many explores, so that the network also learns about moves that it would not choose.
static EXPLORE_ONE_IN: std::sync::LazyLock<usize> =
    std::sync::LazyLock::new(|| super::knob("EXPLORE", 4.0) as usize);
/// The most that exploring adds to a move's equity, in average tiles' scores.
const EXPLORING_NOISE: i32 = 3;
/// One game in so many starts on a random square, as a person's might.
const ODD_START_ONE_IN: usize = 8;

/// A position after a move, and what came of it, in the domain's units.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lesson<'a> {
    pub features: &'a [Feature],
    pub phase: usize,
    /// What the network should have said.
    pub target: f32,
    /// What the mover did gain by the game's end.
    pub outcome: f32,
}

#[derive(Debug, Default)]
pub(super) struct Lessons {
    features: Vec<Feature>,
    moves: Vec<Step>,
}

#[derive(Debug)]
struct Step {
    features: Range<usize>,
    phase: usize,
    /// The move's points, plus whatever exploring gave away, so that targets stand for best play.
    reward: f32,
    guess: f32,
    target: f32,
    outcome: f32,
}

impl Lessons {
    pub fn iter(&self) -> impl Iterator<Item = Lesson<'_>> {
        self.moves.iter().map(|step| Lesson {
            features: &self.features[step.features.clone()],
            phase: step.phase,
            target: step.target,
            outcome: step.outcome,
        })
    }
}

pub(super) struct Arena<'a> {
    pub index: &'a Index,
    pub tiles: &'a TileSet,
    pub rules: Rules,
    pub network: &'a Network,
    pub seed: u64,
}

impl Arena<'_> {
    pub fn play(&self, number: u64, lessons: &mut Lessons) {
        // Stream 0 is what deals real games, so no match is ever played on a training deal.
        let mut random = Random::stream(self.seed, number + 1);
        let mut tiles: Vec<_> = self.tiles.tiles().collect();
        random.shuffle(&mut tiles);
        let rules = self.rules_of_game(&mut random);
        let mut evaluator = Evaluator::new(
            Generator::new(self.index, self.tiles, &rules),
            self.network,
            VectorPath::default(),
        );
        let layout = Layout::new(self.network.domain());
        let in_units = |equity: Equity| equity.0 as f32 / self.network.unit().0 as f32;

        let mut position = FastPosition::dealt(&rules, &tiles);
        let first_move = lessons.moves.len();
        while !position.is_over() {
            let (chosen, best) = choose(&mut evaluator, &mut position, &mut random);
            let guess = chosen.equity - Equity::points(chosen.play.map_or(0, |play| play.points));
            let start = lessons.features.len();
            let phase = layout.after(&position, chosen.play, |feature| {
                lessons.features.extend((feature != Feature::NOTHING).then_some(feature));
            });
            let (features, reward) = (start..lessons.features.len(), in_units(best - guess));
            lessons.moves.push(Step {
                features,
                phase,
                reward,
                guess: in_units(guess),
                target: 0.0,
                outcome: 0.0,
            });
            position.make(chosen.play);
        }
        assign_targets(&mut lessons.moves[first_move..]);
    }

    fn rules_of_game(&self, random: &mut Random) -> Rules {
        let size = self.rules.size;
        let start = Square {
            row: random.below(size.rows.into()) as u8,
            column: random.below(size.columns.into()) as u8,
        };
        let odd = RulesDraft { start: Some(start), ..*self.rules }.check().ok();
        odd.filter(|_| random.below(ODD_START_ONE_IN) == 0).unwrap_or(self.rules.opening_on_a1())
    }
}

/// The move to make, and the equity of the best one.
fn choose(
    evaluator: &mut Evaluator<'_>,
    position: &mut FastPosition<'_>,
    random: &mut Random,
) -> (Rated, Equity) {
    if random.below(*EXPLORE_ONE_IN) != 0 {
        let best = evaluator.best(position);
        return (best, best.equity);
    }
    let noise = (EXPLORING_NOISE * evaluator.network().unit().0) as usize;
    let (mut best, mut chosen) = (None, None::<(Equity, Rated)>);
    evaluator.rate_words(position, |rated| {
        best = best.max(Some(rated.equity));
        let noisy = rated.equity + Equity(random.below(noise) as i32);
        if chosen.is_none_or(|(highest, _)| noisy > highest) {
            chosen = Some((noisy, rated));
        }
    });
    let chosen = chosen.map_or_else(|| evaluator.rate(position, None), |(_, rated)| rated);
    (chosen, best.unwrap_or(chosen.equity))
}

/// Works back from the end, two moves at a time: only a player's own next guess knows that player's tiles.
fn assign_targets(game: &mut [Step]) {
    for at in (0..game.len()).rev() {
        let reply = game.get(at + 1).map_or(0.0, |step| step.reward);
        let (target, outcome) = game.get(at + 2).map_or((0.0, 0.0), |next| {
            (next.reward + (1.0 - *TRACE) * next.guess + *TRACE * next.target, next.reward + next.outcome)
        });
        (game[at].target, game[at].outcome) = (target - reply, outcome - reply);
    }
}
