//! Which command a line of the engine answers.

use super::request::Request;

/// The place, among the commands that have no final line yet, of the one that `line` belongs to.
///
/// That is the oldest, except that `isready` is answered during an infinite search.
pub fn owner<'a>(mut waiting: impl Iterator<Item = Request<'a>>, line: &str) -> Option<usize> {
    let overtakes = waiting.next()?.is_infinite() && line == "readyok";
    let asker = overtakes.then(|| waiting.position(|request| request.is("isready"))).flatten();
    Some(asker.map_or(0, |place| place + 1))
}
