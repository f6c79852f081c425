//! A client as the games see it.

use super::Client;
use crate::game::{GameOutput, GameOver, Output};
use crate::search::{MoveReview, PlayerSummary};
use crate::wgi::{Listed, Reply};

/// Turns what a game says into [`Reply`]s.
pub(super) struct Sink<'a> {
    pub client: &'a mut dyn Client,
    /// Where a game's `gameover` goes, if not to the client.
    held: Option<Option<GameOver>>,
}

impl<'a> Sink<'a> {
    pub fn new(client: &'a mut dyn Client) -> Self {
        Self { client, held: None }
    }

    /// Gives the `gameover` that `run` would have sent.
    pub fn holding_game_over<T>(&mut self, run: impl FnOnce(&mut Self) -> T) -> (T, Option<GameOver>) {
        self.held = Some(None);
        (run(self), self.held.take().flatten())
    }

    pub fn reply(&mut self, reply: Reply) {
        self.client.reply(reply);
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
        self.client.flush();
    }

    fn interrupts(&mut self, is_infinite: bool) -> bool {
        self.client.interrupts(is_infinite)
    }

    fn await_interruption(&mut self) {
        self.client.await_interruption();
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
        match &mut self.held {
            Some(held) => *held = Some(end),
            None => self.reply(Reply::GameOver(end)),
        }
    }

    fn judged(&mut self, review: MoveReview<G::Move>) {
        self.reply(Reply::Review(Box::new(review.map(G::attempt))));
    }

    fn summary(&mut self, summary: PlayerSummary) {
        self.reply(Reply::Summary(summary));
    }
}
