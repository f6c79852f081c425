//! What luck leaves to be won: the score of a player who sees every tile, and knows how the other will answer.

use tilewright_core::games::scramble::Rules;
use tilewright_core::games::scramble::fast::{FastPosition, Generator, Index, Play};
use tilewright_core::games::scramble::search::Evaluator;
use tilewright_core::games::scramble::search::Weights;
use tilewright_core::host::random::Random;
use tilewright_core::host::vector::VectorPath;

use crate::bench::Bench;

const DEALS: u64 = 250;
const CANDIDATES: usize = 20;

type Policy = fn(&mut Evaluator<'_>, &mut FastPosition<'_>) -> Option<Play>;
const GREEDY: Policy = |evaluator, position| evaluator.longest(position);
const STATIC: Policy = |evaluator, position| evaluator.best(position);

pub(super) fn run(bench: &mut Bench<'_>) -> anyhow::Result<()> {
    let (lexicon, rules) = (bench.lexicon.clone(), Rules::tournament());
    let (index, network) = (lexicon.index(Index::new), Weights::default().network_for(&lexicon, &rules));
    let generator = Generator::new(&index, lexicon.tiles(), &rules);
    let evaluator = &mut Evaluator::new(generator, &network, VectorPath::default());
    for (name, other) in [("greedy", GREEDY), ("static", STATIC)] {
        let (mut tiles, mut random, mut halves) =
            (Vec::from_iter(lexicon.tiles().tiles()), Random::new(0), 0);
        for _ in 0..DEALS {
            random.shuffle(&mut tiles);
            for seat in 0..2 {
                let mut position = FastPosition::dealt(&rules, &tiles);
                if seat == 1 {
                    let opening = other(evaluator, &mut position);
                    position.make(opening);
                }
                let choose = |evaluator: &mut Evaluator<'_>, position: &mut FastPosition<'_>| {
                    foresee(evaluator, position, other)
                };
                halves += 1 + final_lead(evaluator, position, choose, other).signum();
            }
        }
        let percent = f64::from(halves) * 25.0 / DEALS as f64;
        bench.row(&format!("all-seeing-percent-against-{name}"), format_args!("{percent:.1}"))?;
    }
    Ok(())
}

/// The likely move that ends best, when the game is played out with its real tiles.
fn foresee(evaluator: &mut Evaluator<'_>, position: &mut FastPosition<'_>, other: Policy) -> Option<Play> {
    let mut words = Vec::new();
    evaluator.rate_words(position, |rated| words.push(rated));
    evaluator.rank(position, &mut words, CANDIDATES);
    let candidates = Vec::from_iter(words.iter().take(CANDIDATES).map(|rated| rated.play).chain([None]));
    let others_lead = |&play: &Option<Play>| {
        let mut next = position.clone();
        next.make(play);
        final_lead(evaluator, next, other, STATIC)
    };
    candidates.into_iter().min_by_key(others_lead).flatten()
}

/// The mover's lead at the end.
fn final_lead(
    evaluator: &mut Evaluator<'_>,
    mut position: FastPosition<'_>,
    mover: impl Fn(&mut Evaluator<'_>, &mut FastPosition<'_>) -> Option<Play>,
    other: Policy,
) -> i32 {
    let mut sign = 1;
    while !position.is_over() {
        let play = if sign > 0 { mover(evaluator, &mut position) } else { other(evaluator, &mut position) };
        position.make(play);
        sign = -sign;
    }
    sign * position.lead()
}
