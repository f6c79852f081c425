//! Counting lines of play, so that two move generators can be compared.

use super::{FastPosition, Generator};

/// How many ways the next `depth` moves can go, or `None` once `stopped` says so.
pub fn perft(
    generator: &Generator<'_>,
    mut position: FastPosition<'_>,
    depth: u32,
    stopped: &mut dyn FnMut() -> bool,
) -> Option<u64> {
    if stopped() {
        return None;
    }
    if depth == 0 || position.is_over() {
        return Some(u64::from(depth == 0));
    }
    let mut plays = Vec::new();
    generator.each_play(&mut position, |play| plays.push(Some(play)));
    if plays.is_empty() {
        plays.push(None);
    }
    if depth == 1 {
        return Some(plays.len() as u64);
    }
    let below = |play| {
        let mut next = position.clone();
        next.make(play);
        perft(generator, next, depth - 1, stopped)
    };
    plays.into_iter().map(below).sum()
}
