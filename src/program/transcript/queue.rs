//! Which command a line of the engine answers.

use super::request::Request;

/// The place, among the commands that have no final line yet, of the one that `line` belongs to.
///
/// That is the oldest at its table, except that `isready` is answered during an infinite search.
pub fn owner<'a>(waiting: impl Iterator<Item = Request<'a>>, line: &str) -> Option<usize> {
    let mut waiting = waiting.enumerate().filter(|(_, request)| request.table() == Request(line).table());
    let (oldest, request) = waiting.next()?;
    let overtakes = request.is_infinite() && line == "readyok";
    let asker = overtakes.then(|| waiting.find(|(_, request)| request.is("isready"))).flatten();
    Some(asker.map_or(oldest, |(place, _)| place))
}
