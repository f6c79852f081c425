//! `go` and `genmove`: handing the mover's view to a player.

use super::ScrambleGame;
use crate::engine::client::Client;
use crate::engine::options::Options;
use crate::scramble::Move;
use crate::wgi::SearchRequest;

impl ScrambleGame {
    pub(super) fn choose(
        &mut self,
        request: &SearchRequest,
        _options: &Options,
        _shows_info: bool,
        client: &mut dyn Client,
    ) -> Move {
        if request.limits.infinite {
            client.await_interruption();
        }
        self.generator()
            .placements(&self.game.view().opening_on_a1())
            .first()
            .map_or(Move::Pass, |&first| Move::Place(first))
    }
}
