//! Shortcuts for the one exchange that comes by the million: `boggle-score tray TRAY` and its reply.
//!
//! They work on raw lines. `Command` and `Reply` define the forms.

use super::command::SCORE;
use crate::games::boggle::Score;
use crate::syntax::is_space;

const BARE_SCORE: &[u8] = b"boggle-score tray ";

/// Whether a raw line is sure to be either a `boggle-score` that names a tray, or an error.
#[inline]
pub fn scores_own_tray(line: &[u8]) -> bool {
    let is = |word: &[u8], name: &str| word.eq_ignore_ascii_case(name.as_bytes());
    let mut words = line.split(|&byte| is_space(byte.into()));
    line.starts_with(BARE_SCORE)
        || words.next().is_some_and(|verb| is(verb, SCORE.name)) && words.any(|key| is(key, "tray"))
}

/// What follows `boggle-score tray` on a raw line. If it is a tray, the line needs no other parsing.
#[inline]
pub fn bare_tray(line: &[u8]) -> Option<&[u8]> {
    let text = line.strip_prefix(BARE_SCORE)?.strip_suffix(b"\n")?;
    Some(text.strip_suffix(b"\r").unwrap_or(text))
}

/// Appends the line that `Done::Score` displays as, without the cost of `fmt`.
#[inline]
pub fn append_score(Score { words, points }: Score, lines: &mut Vec<u8>) {
    lines.extend_from_slice(b"ok words ");
    lines.extend_from_slice(itoa::Buffer::new().format(words).as_bytes());
    lines.extend_from_slice(b" points ");
    lines.extend_from_slice(itoa::Buffer::new().format(points).as_bytes());
    lines.push(b'\n');
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_appended_as_it_displays() {
        for number in [0, 9, 10, 12_345, u32::MAX] {
            let (score, mut line) = (Score { words: number / 3, points: number }, Vec::new());
            append_score(score, &mut line);
            assert_eq!(line, format!("ok {score}\n").as_bytes());
        }
    }
}
