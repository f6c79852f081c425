//! Shortcuts for the one exchange that comes by the million: `boggle-score tray TRAY` and its reply.
//!
//! They work on raw lines. [`Command`](super::Command) and [`Reply`](super::Reply) define the forms.

use super::Verb;
use crate::boggle::Score;
use crate::syntax::{Keyword, is_space};

const BARE_SCORE: &[u8] = b"boggle-score tray ";

/// Whether a raw line is sure to be either a `boggle-score` that names a tray, or an error.
#[inline]
pub fn scores_own_tray(line: &[u8]) -> bool {
    let is = |word: &[u8], name: &str| word.eq_ignore_ascii_case(name.as_bytes());
    let mut words = line.split(|&byte| is_space(byte.into()));
    line.starts_with(BARE_SCORE)
        || words.next().is_some_and(|verb| is(verb, Verb::BoggleScore.name()))
            && words.any(|key| is(key, "tray"))
}

/// What follows `boggle-score tray` on a raw line. If it is a tray, the line needs no other parsing.
#[inline]
pub fn bare_tray(line: &[u8]) -> Option<&[u8]> {
    let text = line.strip_prefix(BARE_SCORE)?.strip_suffix(b"\n")?;
    Some(text.strip_suffix(b"\r").unwrap_or(text))
}

/// Appends the line that [`Done::Score`](super::Done::Score) displays as, without the cost of `fmt`.
#[inline]
pub fn append_score(Score { words, points }: Score, lines: &mut Vec<u8>) {
    lines.extend_from_slice(b"ok words ");
    append_number(words, lines);
    lines.extend_from_slice(b" points ");
    append_number(points, lines);
    lines.push(b'\n');
}

/// Writes a small number as four digits and drops the leading zeros, so that no branch depends on its length.
#[inline]
fn append_number(number: u32, lines: &mut Vec<u8>) {
    if number >= 10_000 {
        return lines.extend(number.to_string().bytes());
    }
    let digits = [number / 1000, number / 100 % 10, number / 10 % 10, number % 10].map(|digit| digit as u8);
    let zeros = (u32::from_le_bytes(digits).trailing_zeros() / 8).min(3);
    lines.extend_from_slice(
        &((u32::from_le_bytes(digits) | u32::from_le_bytes(*b"0000")) >> (8 * zeros)).to_le_bytes(),
    );
    lines.truncate(lines.len() - zeros as usize);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::wgi::Done;

    #[test]
    fn a_score_is_appended_as_it_displays() {
        for number in (0..12_000).chain([u32::MAX]) {
            let (score, mut line) = (Score { words: number / 3, points: number }, Vec::new());
            append_score(score, &mut line);
            assert_eq!(line, format!("{}\n", Done::Score(score)).as_bytes());
        }
    }
}
