//! How many endgames are proven in time.

use std::time::Duration;

use tilewright_core::games::scramble::search::Report;
use tilewright_core::games::scramble::{Game, Rules};
use tilewright_core::search::{Level, Limits, Searcher};

use crate::bench::Bench;

const POSITIONS: usize = 100;
const TIME: Duration = Duration::from_millis(500);

/// Searches the first position with an empty bag of games between `greedy` players.
pub(super) fn run(bench: &mut Bench<'_>) -> anyhow::Result<()> {
    let [mut greedy, mut best] = [Searcher::new(), Searcher::new()];
    greedy.set_level(Level::Greedy);
    let (mut searched, mut unproven) = (0, 0);
    // A list with few words may never empty the bag.
    for seed in 0..100 * POSITIONS as u64 {
        let mut game = Game::new(&bench.lexicon, Rules::tournament(), seed);
        while game.outcome().is_none() && game.bag_count() > 0 {
            game.play(&greedy.choose(&game, Limits::default())?.mv)?;
        }
        if game.outcome().is_none() {
            let mut is_exact = false;
            let mut watch = |report: Report| is_exact = report.lines[0].is_exact;
            best.search(&game, &[], Limits::default().with_movetime(TIME), &mut watch)?;
            searched += 1;
            unproven += usize::from(!is_exact);
        }
        if searched == POSITIONS {
            break;
        }
    }
    bench.row("endgames", searched)?;
    Ok(bench.row("endgames-unproven", unproven)?)
}
