//! Judging the moves of a game.
//!
//! Half of a move's budget finds the best move. The other half plays that and the real move out over the same fresh
//! samples: the search's own would flatter its choice, which it picked for doing well on them.

use super::reporter::Progress;
use super::{Context, Estimate, Reporter, Strategy};
use crate::search::{Level, MoveReview, Opponent, Review, ScoredMove, Settings, Verdict, Watcher};

/// Divided by the root of the samples, about two standard errors of a difference of chances, in thousandths.
const NOISE: u32 = 240;

/// A move to judge.
pub struct Turn<S: Strategy, Player> {
    /// 1 for the game's first move.
    pub ply: usize,
    pub player: Player,
    /// What that player knew.
    pub view: S::View,
    /// The move as it is judged.
    pub play: Option<S::Play>,
    /// The move as it is shown.
    pub scored: ScoredMove<S::Move>,
}

impl<S: Strategy> Context<S> {
    /// Judges each turn at full strength, and tells `watcher` of it.
    pub fn review<Player: Clone>(
        &self,
        turns: impl Iterator<Item = Turn<S, Player>>,
        watcher: &mut dyn Watcher<MoveReview<S::Move, Player>>,
    ) -> Review<S::Move, Player> {
        let (mut review, mut stopper) = (Review::default(), Stopper { watcher, is_stopped: false });
        for Turn { ply, player, view, play, scored } in turns {
            let [played, best] = self.compare(&view, play, &mut stopper);
            if Watcher::<Progress<S::Play>>::should_stop(&mut stopper) {
                break;
            }
            let verdict = verdict(&played, &best);
            let [mut played, best] = [played, best].map(|estimate| self.line(&view, &estimate));
            played.scored = scored;
            let judged = MoveReview { ply, player, played, best, verdict };
            stopper.watcher.report(judged.clone());
            review.moves.push(judged);
        }
        review
    }

    /// The move that was played, and the best one.
    fn compare(
        &self,
        view: &S::View,
        played: Option<S::Play>,
        stopper: &mut dyn Watcher<Progress<S::Play>>,
    ) -> [Estimate<S::Play>; 2] {
        let mut search = |among: &[Option<S::Play>], lines, seed| {
            let settings =
                Settings { level: Level::Best, opponent: Opponent::Strong, lines, seed, ..self.settings };
            let mut reporter = Reporter::new(self.start(view).halved(), lines, stopper);
            self.strategy.think(view, among, settings, &mut reporter)
        };
        let found = search(&[], 1, self.settings.seed).swap_remove(0);
        if found.first == played {
            return [found.clone(), found];
        }
        let mut pair = search(&[played, found.first], 2, !self.settings.seed);
        pair.sort_by_key(|estimate| estimate.first != played);
        let (mut played, mut best) = (pair[0].clone(), pair[1].clone());
        if found.is_exact && !best.is_exact {
            // A guess cannot be better than what is proven best.
            best = found;
            played.evaluation.win = played.evaluation.win.min(best.evaluation.win);
            played.evaluation.spread = played.evaluation.spread.min(best.evaluation.spread);
            return [played, best];
        }
        let merit =
            |estimate: &Estimate<_>| (estimate.evaluation.win_in_thousandths(), estimate.evaluation.spread);
        if merit(&played) >= merit(&best) { [played.clone(), played] } else { [played, best] }
    }
}

/// Lets the review's watcher stop a search, and remembers that it did.
struct Stopper<'a, Judged> {
    watcher: &'a mut dyn Watcher<Judged>,
    is_stopped: bool,
}

impl<Judged, P> Watcher<Progress<P>> for Stopper<'_, Judged> {
    fn report(&mut self, _: Progress<P>) {}

    fn should_stop(&mut self) -> bool {
        self.is_stopped = self.is_stopped || self.watcher.should_stop();
        self.is_stopped
    }
}

fn verdict<P: Eq>(played: &Estimate<P>, best: &Estimate<P>) -> Verdict {
    if played.first == best.first {
        return Verdict::Best;
    }
    let loss = best.evaluation.win_in_thousandths().saturating_sub(played.evaluation.win_in_thousandths());
    Verdict::of_loss(loss.saturating_sub(NOISE.checked_div(played.samples.isqrt()).unwrap_or(0)))
}
