//! The lines that start with `>`, each read and written in one place.

use std::fmt;

use crate::games::crossword::{Move, Square};
use crate::text::untypeset;

/// `>NICKNAME: RACK WHAT POINTS TOTAL`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Event {
    pub nickname: String,
    /// Empty if it is unknown.
    pub rack: String,
    pub kind: EventKind,
    pub points: i64,
    pub total: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum EventKind {
    /// A play, an exchange or a pass.
    Turn(Move),
    /// The player's phony comes off.
    Withdrawal,
    /// The player's play was challenged in vain.
    ChallengeBonus,
    TimePenalty,
    /// These tiles were left: the player's own for a loss, the others' for a gain.
    LastRack(String),
}

impl Event {
    /// The nickname and the rest, of a line without its `>`.
    pub fn split(line: &str) -> Option<(&str, &str)> {
        let before_space =
            line.match_indices(':').find(|(at, _)| line[at + 1..].starts_with(char::is_whitespace));
        let colon = before_space.map(|(at, _)| at).or(line.find(':'))?;
        Some((line[..colon].trim(), &line[colon + 1..]))
    }

    /// What follows the total, such as a list of cross-words, is skipped.
    pub fn read(line: &str) -> Option<Self> {
        let (nickname, rest) = Self::split(line)?;
        let plain = untypeset(rest);
        let fields = Vec::from_iter(plain.split_whitespace().take(5));
        let figures = |at: usize| {
            // Some programs write a penalty as +-10. A total has no plus, which tells it from the points after `-3`.
            let points = fields[at].strip_prefix('+').unwrap_or(fields[at]).parse::<i32>().ok()?;
            let total = fields.get(at + 1).filter(|total| !total.starts_with('+'))?.parse::<i64>().ok()?;
            Some((at, points.into(), total))
        };
        let (at, points, total) = (1..fields.len()).find_map(figures)?;
        let (rack, kind) = match &fields[..at] {
            [rack @ .., coordinate, word] if Square::read_coordinate(coordinate).is_some() => {
                let (square, direction) = Square::read_coordinate(coordinate)?.ok()?;
                (rack, EventKind::Turn(Move::place(square, direction, *word)))
            }
            // A word processor makes one dash of two hyphens.
            [rack @ .., "-"] if points < 0 && rest.contains('–') => (rack, EventKind::Withdrawal),
            [rack @ .., what] => (rack, EventKind::read(what)?),
            [] => return None,
        };
        // An underscore is a tile that is not known.
        (rack.len() < 2).then(|| Self {
            nickname: nickname.into(),
            rack: rack.concat().replace('_', ""),
            kind,
            points,
            total,
        })
    }
}

impl EventKind {
    fn read(what: &str) -> Option<Self> {
        Some(match (what.to_ascii_lowercase().as_str(), what.strip_prefix('-')) {
            ("--", _) => Self::Withdrawal,
            ("-" | "-0", _) => Self::Turn(Move::Pass),
            ("(challenge)", _) => Self::ChallengeBonus,
            ("(time)", _) => Self::TimePenalty,
            (_, Some(tiles)) if tiles.contains('_') => {
                Self::Turn(Move::ExchangeUnknown(tiles.chars().count().try_into().ok()?))
            }
            (_, Some(tiles)) => Self::Turn(Move::exchange(tiles)),
            (_, None) => Self::LastRack(what.strip_prefix('(')?.strip_suffix(')')?.into()),
        })
    }
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { nickname, rack, kind, points, total } = self;
        let (what, is_loss) = match kind {
            EventKind::Turn(Move::Exchange(tiles)) => (format!("-{tiles}"), false),
            EventKind::Turn(Move::ExchangeUnknown(count)) => (format!("-{count}"), false),
            EventKind::Turn(Move::Pass | Move::Challenge) => ("-".into(), false),
            EventKind::Turn(play) => (play.to_string(), false),
            EventKind::Withdrawal => ("--".into(), true),
            EventKind::ChallengeBonus => ("(challenge)".into(), false),
            EventKind::TimePenalty => ("(time)".into(), true),
            EventKind::LastRack(tiles) => (format!("({tiles})"), !rack.is_empty()),
        };
        // Other readers tell these lines apart by the sign, even that of 0.
        write!(f, ">{nickname}: {rack} {what} {}{} {total}", if is_loss { '-' } else { '+' }, points.abs())
    }
}
