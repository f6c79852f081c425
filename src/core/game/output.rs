//! Where a game's replies go, and how a search hears that it must stop.

use super::{GameOver, WordGame};
use crate::search::{MoveReview, PlayerSummary, Watcher};

/// The client, as any command may use it.
pub trait Output {
    fn text(&mut self, line: String);

    fn warning(&mut self, warning: String);

    /// Delivers the replies so far, because something slow comes next.
    fn flush(&mut self);

    /// Whether the current command's search should end now.
    fn interrupts(&mut self, is_infinite: bool) -> bool;

    /// Returns when an infinite search that has nothing left to do may give its final line.
    fn await_interruption(&mut self);
}

/// The client, as it takes a game's data lines.
pub trait GameOutput<G: WordGame>: Output {
    fn send(&mut self, line: G::Reply);

    fn bag(&mut self, count: usize);

    fn game_over(&mut self, end: GameOver);

    fn judged(&mut self, review: MoveReview<G::Move>);

    fn summary(&mut self, summary: PlayerSummary);
}

/// Stands between a search and the client, and passes progress on as it comes.
pub struct Relay<'a, Out: ?Sized, Describe> {
    output: &'a mut Out,
    is_infinite: bool,
    describe: Describe,
}

impl<Out: Output + ?Sized, Describe> Relay<'_, Out, Describe> {
    /// Runs a search with the framing around it: replies go out first, and an infinite one is held unless it fails.
    pub fn run<Found, Fault>(
        output: &mut Out,
        is_infinite: bool,
        describe: Describe,
        search: impl FnOnce(&mut Relay<'_, Out, Describe>) -> Result<Found, Fault>,
    ) -> Result<Found, Fault> {
        output.flush();
        let outcome = search(&mut Relay { output, is_infinite, describe });
        if is_infinite && outcome.is_ok() {
            output.await_interruption();
        }
        outcome
    }
}

impl<Progress, Out: Output + ?Sized, Describe: FnMut(Progress, &mut Out)> Watcher<Progress>
    for Relay<'_, Out, Describe>
{
    fn should_stop(&mut self) -> bool {
        self.output.interrupts(self.is_infinite)
    }

    fn report(&mut self, progress: Progress) {
        (self.describe)(progress, self.output);
        self.output.flush();
    }
}
