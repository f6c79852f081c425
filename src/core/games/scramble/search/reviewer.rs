//! Judging the moves of a game.
//!
//! Half of a move's budget finds the best move. The other half plays that and the real move out over the same fresh
//! samples: the search's own would flatter its choice, which it picked for doing well on them.

use super::reporter::Estimate;
use super::{Level, MoveReview, Opponent, Player, Report, Review, Settings, Verdict};
use crate::games::scramble::{Game, Placement, View};
use crate::search::{Limits, Watcher};

/// Divided by the root of the samples, about two standard errors of a difference of chances, in thousandths.
const NOISE: u32 = 240;

pub fn review(
    player: Player<'_>,
    game: &Game,
    limits: Limits,
    watcher: &mut dyn Watcher<MoveReview>,
) -> Review {
    let settings = Settings { level: Level::Best, lines: 1, opponent: Opponent::Strong, ..player.settings };
    let mut reviewer =
        Reviewer { player: Player { settings, ..player }, limits, stopper: Stopper(watcher, false) };
    let mut review = Review::default();
    for (ply, (mover, view, played)) in (1..).zip(game.turns()) {
        let [played, best] = reviewer.compare(&view, played);
        if reviewer.stopper.should_stop() {
            break;
        }
        let verdict = verdict(&played, &best);
        let [played, best] = [played, best].map(|estimate| estimate.line(game.lexicon().alphabet()));
        let judged = MoveReview { ply, player: mover, played, best, verdict };
        reviewer.stopper.0.report(judged.clone());
        review.moves.push(judged);
    }
    review
}

/// Lets the review's watcher stop a search, and remembers that it did.
struct Stopper<'a>(&'a mut dyn Watcher<MoveReview>, bool);

impl Watcher<Report> for Stopper<'_> {
    fn report(&mut self, _: Report) {}

    fn should_stop(&mut self) -> bool {
        self.1 = self.1 || self.0.should_stop();
        self.1
    }
}

struct Reviewer<'a> {
    player: Player<'a>,
    limits: Limits,
    stopper: Stopper<'a>,
}

impl Reviewer<'_> {
    /// The move that was played, and the best one.
    fn compare(&mut self, view: &View, played: Option<Placement>) -> [Estimate; 2] {
        let found = self.search(self.player.settings, view, &[]).swap_remove(0);
        if found.first == played {
            return [found.clone(), found];
        }
        let again = Settings { lines: 2, seed: !self.player.settings.seed, ..self.player.settings };
        let mut pair = self.search(again, view, &[played, found.first]);
        pair.sort_by_key(|estimate| estimate.first != played);
        let [mut played, mut best]: [Estimate; 2] =
            pair.try_into().expect("two moves are given two estimates");
        if found.is_exact && !best.is_exact {
            // A guess cannot be better than what is proven best.
            best = found;
            played.prospect.win = played.prospect.win.min(best.prospect.win);
            played.prospect.spread = played.prospect.spread.min(best.prospect.spread);
            return [played, best];
        }
        let merit = |estimate: &Estimate| (estimate.prospect.win_in_thousandths(), estimate.prospect.spread);
        if merit(&played) >= merit(&best) { [played.clone(), played] } else { [played, best] }
    }

    fn search(&mut self, settings: Settings, view: &View, among: &[Option<Placement>]) -> Vec<Estimate> {
        let player = Player { settings, ..self.player };
        player.think(
            view,
            among,
            &mut player.reporter(player.budget(view, self.limits).halved(), &mut self.stopper),
        )
    }
}

fn verdict(played: &Estimate, best: &Estimate) -> Verdict {
    if played.first == best.first {
        return Verdict::Best;
    }
    let loss = best.prospect.win_in_thousandths().saturating_sub(played.prospect.win_in_thousandths());
    Verdict::of_loss(loss.saturating_sub(NOISE.checked_div(played.samples.isqrt()).unwrap_or(0)))
}
