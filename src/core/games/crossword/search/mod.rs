//! Crossword's players. Every level plays as `greedy`, and no move is judged.

use super::{Action, Game, IllegalMove, Move, Player, ScoredMove};
use crate::search::{Limits, MoveReview, Report, Review, Searchable, Searcher, Watcher};

impl Searchable for Game {
    type Move = Move;
    type Player = Player;
    type Refusal = IllegalMove;

    fn search(
        &self,
        _: &mut Searcher,
        among: &[Move],
        _: Limits,
        _: &mut dyn Watcher<Report<Move>>,
    ) -> Result<ScoredMove, IllegalMove> {
        let view = self.view();
        let actions = among.iter().map(|mv| self.judge(mv)).collect::<Result<Vec<_>, _>>()?;
        let plays = match among {
            [] if view.faces_phony(self.lexicon()) => return self.check(&Move::Challenge),
            [] => view.plays(self.lexicon()),
            _ => actions
                .iter()
                .filter_map(|it| if let Action::Play(play) = it { Some(*play) } else { None })
                .collect(),
        };
        let highest = plays.into_iter().min().map(|play| Ok(self.scored(&Action::Play(play))));
        highest.unwrap_or_else(|| self.check(among.first().unwrap_or(&Move::Pass)))
    }

    fn review(
        &self,
        _: &mut Searcher,
        _: Limits,
        _: &mut dyn Watcher<MoveReview<Move, Player>>,
    ) -> Review<Move, Player> {
        Review { moves: Vec::new() }
    }
}
