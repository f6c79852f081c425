//! Pairing one round of a Swiss.

use std::cmp::Reverse;

/// The search for a round without rematches gives up after so many steps, and allows one more meeting.
const MOST_STEPS: u32 = 100_000;

/// What pairing needs to know of an engine.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    /// From 0 to 1. Unlike a sum of points, it is fair to one that sat out or joined late.
    pub score: f64,
    pub games: u64,
}

/// Each engine meets the nearest in score that it has met least. Of an odd number, the lowest of those
/// that have played most sits out.
pub fn pair_round(entrants: &[Entrant], times_met: impl Fn([usize; 2]) -> u32) -> Vec<[usize; 2]> {
    let mut ranking = Vec::from_iter(0..entrants.len());
    ranking.sort_by(|&a, &b| entrants[b].score.total_cmp(&entrants[a].score));
    if ranking.len() % 2 == 1 {
        let bye = (0..ranking.len()).min_by_key(|&rank| Reverse((entrants[ranking[rank]].games, rank)));
        ranking.remove(bye.expect("an odd number is at least one"));
    }
    let within = |allowed| pair_off(&ranking, &|meeting| times_met(meeting) <= allowed, &mut { MOST_STEPS });
    let mut meetings = (0..).find_map(within).expect("with every rematch allowed, neighbours meet");
    meetings.reverse();
    meetings
}

/// The meetings, lowest first.
fn pair_off(
    ranking: &[usize],
    may_meet: &impl Fn([usize; 2]) -> bool,
    steps: &mut u32,
) -> Option<Vec<[usize; 2]>> {
    let Some((&top, others)) = ranking.split_first() else { return Some(Vec::new()) };
    for (at, &rival) in others.iter().enumerate() {
        *steps = steps.checked_sub(1)?;
        let meeting = [top.min(rival), top.max(rival)];
        if may_meet(meeting)
            && let Some(mut meetings) =
                pair_off(&[&others[..at], &others[at + 1..]].concat(), may_meet, steps)
        {
            meetings.push(meeting);
            return Some(meetings);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entrants(scores: &[f64]) -> Vec<Entrant> {
        scores.iter().map(|&score| Entrant { score, games: 2 }).collect()
    }

    #[test]
    fn neighbours_meet_unless_that_forces_a_rematch() {
        let field = entrants(&[0.1, 0.9, 0.4, 0.6]);
        assert_eq!(pair_round(&field, |_| 0), [[1, 3], [0, 2]]);
        assert_eq!(pair_round(&field, |meeting| u32::from(meeting == [0, 2])), [[1, 2], [0, 3]]);
        assert_eq!(pair_round(&field, |meeting| 1 + u32::from(meeting == [1, 3])), [[1, 2], [0, 3]]);
    }

    #[test]
    fn nobody_sits_out_twice_before_all_have_once() {
        let mut field = entrants(&[0.9, 0.5, 0.1]);
        assert_eq!(pair_round(&field, |_| 0), [[0, 1]]);
        field[2].games = 0;
        assert_eq!(pair_round(&field, |_| 0), [[0, 2]]);
    }

    #[test]
    fn a_large_field_that_cannot_avoid_a_rematch_is_still_paired() {
        let meetings = pair_round(&entrants(&[0.5; 256]), |[_, b]| u32::from(b == 255));
        assert!(meetings.concat().into_iter().eq(0..256));
    }
}
