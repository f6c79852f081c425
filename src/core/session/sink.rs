//! A client as the games see it.

use super::Client;
use crate::game::{GameOutput, GameOver, Output};
use crate::search::{MoveReview, PlayerSummary};
use crate::wgi::{Listed, Reply};

/// Turns what a game says into [`Reply`]s.
pub(super) struct Sink<'a>(pub &'a mut dyn Client);

impl Sink<'_> {
    pub fn reply(&mut self, reply: Reply) {
        self.0.reply(reply);
    }
}

impl Output for Sink<'_> {
    fn text(&mut self, line: String) {
        self.reply(Reply::Text(line));
    }

    fn warning(&mut self, warning: String) {
        self.reply(Reply::Warning(warning));
    }

    fn flush(&mut self) {
        self.0.flush();
    }

    fn interrupts(&mut self, is_infinite: bool) -> bool {
        self.0.interrupts(is_infinite)
    }

    fn await_interruption(&mut self) {
        self.0.await_interruption();
    }
}

impl<G: Listed> GameOutput<G> for Sink<'_> {
    fn send(&mut self, line: G::Reply) {
        self.reply(G::reply(line));
    }

    fn bag(&mut self, count: usize) {
        self.reply(Reply::Bag(count));
    }

    fn game_over(&mut self, end: GameOver) {
        self.reply(Reply::GameOver(end));
    }

    fn judged(&mut self, review: MoveReview<G::Move>) {
        self.reply(Reply::Review(Box::new(review.map(G::attempt))));
    }

    fn summary(&mut self, summary: PlayerSummary) {
        self.reply(Reply::Summary(summary));
    }
}
