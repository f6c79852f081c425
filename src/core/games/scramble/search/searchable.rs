//! Scramble's players as a [`Searcher`] calls them.

use std::sync::{Arc, Mutex};

use super::{
    BoundsTable, EasyPlayer, HashError, MoveReview, Network, Player, Report, Review, Weights, review,
};
use crate::games::scramble::{self, Game, IllegalMove, Move, Rules, ScoredMove};
use crate::lexicon::Lexicon;
use crate::search::{Limits, Searchable, Searcher, Watcher};

/// The evaluation of the game searched last.
#[derive(Default)]
struct LastEvaluation(Option<(Lexicon, Rules, Arc<Network>)>);

impl Searcher {
    /// Sets the size of the endgame's table, from 1 to 512 MiB; 16 by default.
    pub fn set_hash(&mut self, mib: usize) -> Result<(), HashError> {
        BoundsTable::with_mib(mib).map(|table| *self.extensions.get() = Mutex::new(table))
    }

    /// Sets the evaluation. For tiles or rules that it was not trained on, a general one stands in.
    pub fn set_weights(&mut self, weights: Weights) {
        *self.extensions.get() = weights;
        self.caches.clear();
    }
}

impl Searchable for Game {
    type Move = Move;
    type Player = scramble::Player;
    type Refusal = IllegalMove;

    fn search(
        &self,
        searcher: &mut Searcher,
        among: &[Move],
        limits: Limits,
        watcher: &mut dyn Watcher<Report>,
    ) -> Result<ScoredMove, IllegalMove> {
        self.judge(&Move::Pass)?;
        let among = among.iter().map(|mv| self.judge(mv)).collect::<Result<Vec<_>, _>>()?;
        if let Some(easy) = EasyPlayer::at(searcher.settings.level) {
            return Ok(self.scored(easy.choose(
                self.lexicon(),
                &self.view(),
                &among,
                searcher.settings.seed,
            )));
        }
        let network = network_for(self, searcher);
        Ok(self.scored(player(self, &network, searcher).choose(&self.view(), &among, limits, watcher)))
    }

    fn review(
        &self,
        searcher: &mut Searcher,
        limits: Limits,
        watcher: &mut dyn Watcher<MoveReview>,
    ) -> Review {
        let network = network_for(self, searcher);
        review(player(self, &network, searcher), self, limits, watcher)
    }
}

fn player<'a>(game: &'a Game, network: &'a Network, searcher: &'a mut Searcher) -> Player<'a> {
    Player {
        lexicon: game.lexicon(),
        index: game.index(),
        network,
        workers: &searcher.workers,
        table: searcher.extensions.get::<Mutex<BoundsTable>>(),
        timekeeper: searcher.timekeeper,
        settings: searcher.settings,
    }
}

fn network_for(game: &Game, searcher: &mut Searcher) -> Arc<Network> {
    let (lexicon, rules, LastEvaluation(last)) = (game.lexicon(), game.rules(), searcher.caches.get());
    let known = last.take().filter(|known| known.0.is(lexicon) && known.1 == rules);
    let fitted =
        || (lexicon.clone(), rules, searcher.extensions.get::<Weights>().network_for(lexicon, &rules));
    Arc::clone(&last.insert(known.unwrap_or_else(fitted)).2)
}
