//! The speed of Scramble's move generator.

use tilewright_core::games::scramble::Rules;
use tilewright_core::games::scramble::fast::{FastPosition, Generator, Index};
use tilewright_core::host::random::Random;
use tilewright_core::host::vector::VectorPath;

use crate::bench::Bench;

const GAMES: u64 = 100_000;

pub(super) fn run(bench: &mut Bench<'_>) -> anyhow::Result<()> {
    let lexicon = bench.lexicon.clone();
    let (index, rules) = (lexicon.index(Index::new), Rules::tournament());
    let generator = Generator::new(&index, lexicon.tiles(), &rules);
    let mut tiles: Vec<_> = lexicon.tiles().tiles().collect();
    let mut random = Random::new(0);
    let mut words = 0;
    bench.rate("greedy-games-per-second", GAMES, || {
        VectorPath::default().run(
            #[inline(always)]
            || {
                for _ in 0..GAMES {
                    random.shuffle(&mut tiles);
                    let mut position = FastPosition::dealt(&rules, &tiles);
                    while !position.is_over() {
                        let play = generator.longest(&position);
                        words += u64::from(play.is_some());
                        position.make(play);
                    }
                }
                words
            },
        )
    })?;
    Ok(bench.row("greedy-words-per-game", format_args!("{:.1}", words as f64 / GAMES as f64))?)
}
