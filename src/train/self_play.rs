//! Playing games, and turning each move into a training example.

use std::ops::Range;

use crate::lexicon::TileSet;
use crate::random::Random;
use crate::scramble::fast::{FastPosition, Generator, Index, Play};
use crate::scramble::{Rules, Square};
use crate::search::scramble::{Equity, Evaluator, Feature, Layout, Network, Prospect, Rated};
use crate::vector::VectorPath;

/// How far a target trusts what followed in the game over the network's next guess: TD(λ)'s λ.
const TRACE: f32 = 0.15;
/// One move in so many explores, so that the network also learns about moves that it would not choose.
const EXPLORE_ONE_IN: usize = 4;
/// In one game of so many, one seat explores by always playing a longest word, as many opponents do.
const GREEDY_ONE_IN: usize = 3;
/// The most that exploring adds to a move's equity, in average tiles' scores.
const EXPLORING_NOISE: i32 = 3;
/// One game in so many starts on a random square, as a person's might.
const ODD_START_ONE_IN: usize = 8;

/// What a position is worth to the player who has just moved.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Value {
    /// The chance of winning.
    pub win: f32,
    /// The final lead, in the domain's units.
    pub spread: f32,
}

impl Value {
    fn plus(self, scale: f32, other: Self) -> Self {
        Self { win: self.win + scale * other.win, spread: self.spread + scale * other.spread }
    }

    fn for_other_player(self) -> Self {
        Self { win: 1.0 - self.win, spread: -self.spread }
    }
}

/// A position after a move, and what the network should have said of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Example<'a> {
    pub features: &'a [Feature],
    pub phase: usize,
    /// In the domain's units.
    pub lead: f32,
    pub target: Value,
}

#[derive(Debug, Default)]
pub(super) struct Examples {
    features: Vec<Feature>,
    moves: Vec<Step>,
}

#[derive(Debug)]
struct Step {
    features: Range<usize>,
    phase: usize,
    lead: f32,
    guess: Value,
    /// What exploring gave away. Targets get it back, so that they stand for best play.
    regret: Value,
    target: Value,
}

impl Examples {
    pub fn iter(&self) -> impl Iterator<Item = Example<'_>> {
        self.moves.iter().map(|step| Example {
            features: &self.features[step.features.clone()],
            phase: step.phase,
            lead: step.lead,
            target: step.target,
        })
    }
}

pub(super) struct SelfPlay<'a> {
    pub index: &'a Index,
    pub tiles: &'a TileSet,
    pub rules: Rules,
    pub network: &'a Network,
    pub seed: u64,
}

impl SelfPlay<'_> {
    pub fn play(&self, number: u64, examples: &mut Examples) {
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
        let first_move = examples.moves.len();
        let greedy_seat = (random.below(GREEDY_ONE_IN) == 0).then(|| random.below(2));
        while !position.is_over() {
            let is_greedy = greedy_seat == Some((examples.moves.len() - first_move) % 2);
            let (chosen, best) = if is_greedy {
                // Finding the best move sorts the hand, so it goes first.
                let best = evaluator.best(&mut position);
                (evaluator.generator().longest(&position), best)
            } else {
                choose(&mut evaluator, &mut position, &mut random)
            };
            let value = |play| {
                let Prospect { win, spread } = evaluator.prospect(&position, play);
                Value { win: win as f32 / Prospect::CERTAIN as f32, spread: in_units(spread) }
            };
            let guess = value(chosen);
            let regret = if chosen == best { Value::default() } else { value(best).plus(-1.0, guess) };
            let start = examples.features.len();
            let phase = layout.after(&position, chosen, |feature| {
                examples.features.extend((feature != Feature::NOTHING).then_some(feature));
            });
            position.make(chosen);
            let (features, lead) =
                (start..examples.features.len(), in_units(Equity::points(-position.lead())));
            examples.moves.push(Step { features, phase, lead, guess, regret, target: guess });
        }
        assign_targets(&mut examples.moves[first_move..]);
    }

    fn rules_of_game(&self, random: &mut Random) -> Rules {
        let size = self.rules.size();
        let start = Square {
            row: random.below(size.rows.into()) as u8,
            column: random.below(size.columns.into()) as u8,
        };
        let odd = self.rules.with_start(Some(start)).ok();
        odd.filter(|_| random.below(ODD_START_ONE_IN) == 0).unwrap_or(self.rules.opening_on_a1())
    }
}

/// The move to make, and the best one.
fn choose(
    evaluator: &mut Evaluator<'_>,
    position: &mut FastPosition<'_>,
    random: &mut Random,
) -> (Option<Play>, Option<Play>) {
    if random.below(EXPLORE_ONE_IN) != 0 || position.pass_wins() {
        let best = evaluator.best(position);
        return (best, best);
    }
    let noise = (EXPLORING_NOISE * evaluator.network().unit().0) as usize;
    let [mut chosen, mut best] = [Rated { play: None, equity: Equity(i32::MIN) }; 2];
    evaluator.rate_words(position, |rated| {
        let noisy = Rated { equity: rated.equity + Equity(random.below(noise) as i32), ..rated };
        best = std::cmp::max_by_key(rated, best, |rated| rated.equity);
        chosen = std::cmp::max_by_key(noisy, chosen, |rated| rated.equity);
    });
    (chosen.play, best.play)
}

/// Works back from the last move, whose guess is the game's result. It goes two moves at a time, because only
/// a player's own next guess knows that player's tiles.
fn assign_targets(game: &mut [Step]) {
    for at in (0..game.len().saturating_sub(1)).rev() {
        let reply = &game[at + 1];
        let later = game.get(at + 2).map_or(reply.guess.for_other_player(), |next| {
            next.regret.plus(1.0 - TRACE, next.guess).plus(TRACE, next.target)
        });
        game[at].target = later.plus(-1.0, reply.regret);
    }
}
