//! Counting the ways that a game can go, to compare move generators.

use super::{Action, Game, Position, ScoredMove, View};

impl Game {
    /// How many ways the next `depth` moves can go with the true bag. Only [`Game::legal_moves`] count, and a pass
    /// where there are none.
    pub fn perft(&self, depth: u32) -> u64 {
        self.perft_until(depth, &mut || false).unwrap_or_default()
    }

    /// Each move that [`Game::perft`] counts, in move order, with its share of the count. Depth 0 has none.
    pub fn divide(&self, depth: u32) -> impl Iterator<Item = (ScoredMove, u64)> {
        self.divide_until(depth, || false).flatten()
    }

    /// [`Game::perft`], or `None` once `is_stopped` says so.
    pub(crate) fn perft_until(&self, depth: u32, is_stopped: &mut dyn FnMut() -> bool) -> Option<u64> {
        self.count_from(self.position(), depth, is_stopped)
    }

    /// [`Game::divide`], with `None` for each move once `is_stopped` says so.
    pub(crate) fn divide_until(
        &self,
        depth: u32,
        mut is_stopped: impl FnMut() -> bool,
    ) -> impl Iterator<Item = Option<(ScoredMove, u64)>> {
        let first_moves = if depth == 0 { Vec::new() } else { self.counted_moves(self.position()) };
        first_moves.into_iter().map(move |action| {
            let next = self.position().after(&action, self.rules());
            self.count_from(&next, depth - 1, &mut is_stopped).map(|count| (self.scored(&action), count))
        })
    }

    fn count_from(
        &self,
        position: &Position,
        depth: u32,
        is_stopped: &mut dyn FnMut() -> bool,
    ) -> Option<u64> {
        match depth {
            0 => Some(1),
            _ if is_stopped() => None,
            1 => Some(self.counted_moves(position).len() as u64),
            _ => {
                let below =
                    |action| self.count_from(&position.after(&action, self.rules()), depth - 1, is_stopped);
                self.counted_moves(position).into_iter().map(below).sum()
            }
        }
    }

    fn counted_moves(&self, position: &Position) -> Vec<Action> {
        let plays = View::of(position, self.rules()).plays(self.lexicon());
        let pass = (plays.is_empty() && !position.is_over(self.rules())).then_some(Action::Pass);
        plays.into_iter().map(Action::Play).chain(pass).collect()
    }
}
