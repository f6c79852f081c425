//! Whoever a session answers to.

use crate::wgi::Reply;

/// Takes a [`Session`](crate::session::Session)'s replies as they come, and can stop its searches.
///
/// ```
/// use tilewright::wgi::Reply;
/// use tilewright::{Client, Session};
///
/// /// Lets an infinite search run until it has said something.
/// struct Impatient(Vec<Reply>);
///
/// impl Client for Impatient {
///     fn reply(&mut self, reply: Reply) {
///         self.0.push(reply);
///     }
///
///     fn interrupts(&mut self, _is_infinite: bool) -> bool {
///         !self.0.is_empty()
///     }
/// }
///
/// let (mut engine, mut client) = (Session::new(), Impatient(Vec::new()));
/// engine.send("newgame start A1");
/// engine.respond("go infinite", &mut client);
/// assert!(matches!(client.0[..], [Reply::Info { .. }, .., Reply::BestMove(_)]));
/// ```
pub trait Client {
    /// Takes one line.
    fn reply(&mut self, reply: Reply);

    /// Delivers the replies so far, because something slow comes next.
    fn flush(&mut self) {}

    /// Whether the current command's search should end now, as after `stop`. It is asked about once a millisecond.
    fn interrupts(&mut self, is_infinite: bool) -> bool;

    /// Returns when an infinite search that has nothing left to do may give its final line.
    fn await_interruption(&mut self) {}
}

/// Collects replies. No later command can reach it, so like the end of input it ends infinite searches.
impl Client for Vec<Reply> {
    fn reply(&mut self, reply: Reply) {
        self.push(reply);
    }

    fn interrupts(&mut self, is_infinite: bool) -> bool {
        is_infinite
    }
}
