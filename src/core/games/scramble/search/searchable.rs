//! Scramble's players as a [`Searcher`] calls them.

use std::sync::{Arc, Mutex};

use super::player::Player;
use super::{MoveReview, Network, Report, Review, Weights, easy};
use crate::games::scramble::fast::Play;
use crate::games::scramble::{self, Game, IllegalMove, Move, Rules, ScoredMove};
use crate::lexicon::Lexicon;
use crate::search::{Level, Limits, Searchable, Searcher, Watcher};
use crate::tile_play::search::endgame::BoundsTable;
use crate::tile_play::search::{Context, Person, Turn};

/// The evaluation of the game searched last.
#[derive(Default)]
struct LastEvaluation(Option<(Lexicon, Rules, Arc<Network>)>);

impl Searcher {
    /// Sets the evaluation. For tiles or rules that it was not trained on, a general one stands in.
    pub fn set_weights(&mut self, weights: Weights) {
        self.options.set(weights);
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
        let (view, settings) = (self.view(), searcher.settings);
        if !matches!(settings.level, Level::Best | Level::Static) {
            let person = Person::at(settings.level);
            return Ok(self.scored(easy::choose(person, self.lexicon(), &view, &among, settings.seed)));
        }
        let network = network_for(self, searcher);
        let context = context(self, &network, searcher, limits);
        let among = context.strategy.plays(&view, &among);
        Ok(self.scored(context.choose(&view, &among, watcher).map(Play::placement)))
    }

    fn review(
        &self,
        searcher: &mut Searcher,
        limits: Limits,
        watcher: &mut dyn Watcher<MoveReview>,
    ) -> Review {
        let network = network_for(self, searcher);
        let context = context(self, &network, searcher, limits);
        let turns = (1..).zip(self.turns()).map(|(ply, (player, view, played))| {
            let play = context.strategy.plays(&view, &[played])[0];
            Turn { ply, player, view, play, scored: self.scored(played) }
        });
        context.review(turns, watcher)
    }
}

fn context<'a>(
    game: &'a Game,
    network: &'a Network,
    searcher: &'a mut Searcher,
    limits: Limits,
) -> Context<Player<'a>> {
    let (workers, table) = (&searcher.workers, searcher.extensions.get::<Mutex<BoundsTable>>());
    let strategy = Player { lexicon: game.lexicon(), index: game.index(), network, workers, table };
    Context { strategy, settings: searcher.settings, timekeeper: searcher.timekeeper, limits }
}

fn network_for(game: &Game, searcher: &mut Searcher) -> Arc<Network> {
    let (lexicon, rules, LastEvaluation(last)) = (game.lexicon(), game.rules(), searcher.caches.get());
    let known = last.take().filter(|known| known.0.is(lexicon) && known.1 == rules);
    let fitted = || (lexicon.clone(), rules, searcher.options.get::<Weights>().network_for(lexicon, &rules));
    Arc::clone(&last.insert(known.unwrap_or_else(fitted)).2)
}
