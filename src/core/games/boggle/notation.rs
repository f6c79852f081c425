//! Trays as text: `SQET/NENI/NOAL/ICLY`.

use smallvec::SmallVec;
use unicode_normalization::UnicodeNormalization;

use super::faces::{INLINE_LETTERS, face_of};
use super::{Face, Faces, Size};
use crate::lexicon::{Charset, Letter, MAX_WORD_LENGTH, SpellError};

/// Why some text is not a tray. A `row` counts from 1.
///
/// ```
/// use tilewright::boggle::{Tray, TrayError};
///
/// assert_eq!("ABC".parse::<Tray>(), Err(TrayError::NotSquare { cells: 3 }));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it and its fields are")]
pub enum TrayError {
    #[error("{0}; a tray is rows of letters such as SQET/NENI/NOAL/ICLY, with . for a blocked cell")]
    Foreign(SpellError),
    #[error("a long face is one or more letters in square brackets, such as [TH]")]
    Brackets,
    #[error("row {row} of the tray is empty")]
    EmptyRow { row: usize },
    #[error("the tray's rows differ in length: row 1 has {first}, row {row} has {length}")]
    Ragged { first: usize, row: usize, length: usize },
    #[error("{cells} cells make no square; put / between rows, or after a single row")]
    NotSquare { cells: usize },
    /// Past a limit, not malformed.
    #[error("a tray has at most {} cells", Size::MAX_CELLS)]
    TooManyCells,
    /// Past a limit, not malformed.
    #[error("a face has at most {MAX_WORD_LENGTH} letters")]
    FaceTooLong,
}

/// A face's letters, or `None` if it is wild.
pub(super) type OwnedFace = Option<SmallVec<[Letter; 8]>>;

impl Faces {
    /// Reads a tray in any letter case. If it is no rectangle as typed, each `QU` is tried as one cell.
    pub fn parse(text: &str, charset: &Charset) -> Result<Self, TrayError> {
        if let Some(tray) = Self::parse_ordinary(text.as_bytes(), charset) {
            return Ok(tray);
        }
        let text: String = text.nfc().collect();
        read(&text, charset).or_else(|as_typed| read(&join_qu(&text), charset).map_err(|_| as_typed))
    }

    /// The fast way to what [`Faces::parse`] makes of a small rectangle of ASCII letters; `None` for all else.
    #[inline]
    pub fn parse_ordinary(text: &[u8], charset: &Charset) -> Option<Self> {
        let (mut letters, mut starts) = ([Letter::default(); INLINE_LETTERS], [0; INLINE_LETTERS]);
        let (mut length, mut cells, mut rows) = (0, 0, 1);
        let columns = text.iter().position(|&byte| byte == b'/');
        for &byte in text {
            if byte == b'/' && Some(cells) == columns.map(|columns| rows * columns) {
                rows += 1;
                continue;
            }
            let letter = charset.letter(byte.is_ascii().then_some(byte)?.into())?;
            *starts.get_mut(cells)? = length as u16;
            *letters.get_mut(length)? = letter;
            (cells, length) = (cells + 1, length + 1);
            if byte.eq_ignore_ascii_case(&b'Q') {
                *letters.get_mut(length)? = charset.letter('U')?;
                length += 1;
            }
        }
        let size = columns.map_or_else(|| square_of(cells).ok(), |columns| Size::new(rows, columns))?;
        let (letters, starts) =
            (SmallVec::from_buf_and_len(letters, length), SmallVec::from_buf_and_len(starts, cells));
        (size.cells() == cells).then_some(Self { size, letters, starts, wilds: Vec::new() })
    }

    /// The one way that this tray is written, which [`Faces::parse`] reads back.
    pub fn text(&self, charset: &Charset) -> String {
        let mut text = String::new();
        for (place, face) in self.iter().enumerate() {
            if place > 0 && place % self.size().columns() == 0 {
                text.push('/');
            }
            write_face(face, charset, &mut text);
        }
        if self.size().rows() == 1 {
            text.push('/');
        }
        text
    }
}

pub(super) fn write_face(face: Face<'_>, charset: &Charset, text: &mut String) {
    match face {
        Face::Wild => text.push('?'),
        Face::Letters([]) => text.push('.'),
        Face::Letters(all @ [first, ..]) if *face_of(*first, charset) == *all => {
            text.push(charset.glyph(*first))
        }
        Face::Letters(letters) => text.extend(["[", &charset.text(letters), "]"]),
    }
}

pub(super) fn borrowed(face: &OwnedFace) -> Face<'_> {
    face.as_deref().map_or(Face::Wild, Face::Letters)
}

fn read(text: &str, charset: &Charset) -> Result<Faces, TrayError> {
    let rows = text.strip_suffix('/').unwrap_or(text).split('/');
    let rows = rows.map(|row| read_row(row, charset)).collect::<Result<Vec<_>, _>>()?;
    let first = rows[0].len();
    for (row, length) in (1..).zip(rows.iter().map(Vec::len)) {
        if length == 0 {
            return Err(TrayError::EmptyRow { row });
        } else if length != first {
            return Err(TrayError::Ragged { first, row, length });
        }
    }
    let size = Size::new(rows.len(), first).ok_or(TrayError::TooManyCells)?;
    let size = if text.contains('/') { size } else { square_of(first)? };
    Ok(Faces::new(size, rows.iter().flatten().map(borrowed)))
}

fn square_of(cells: usize) -> Result<Size, TrayError> {
    let side = cells.isqrt();
    Size::new(side, side).filter(|size| size.cells() == cells).ok_or(TrayError::NotSquare { cells })
}

pub(super) fn read_row(mut text: &str, charset: &Charset) -> Result<Vec<OwnedFace>, TrayError> {
    let letter = |glyph| charset.letter(glyph).ok_or(TrayError::Foreign(SpellError::Foreign(glyph)));
    let mut faces = Vec::new();
    while let Some(glyph) = text.chars().next() {
        text = &text[glyph.len_utf8()..];
        faces.push(match glyph {
            '?' => None,
            '.' => Some(SmallVec::new()),
            '[' => {
                let inside;
                (inside, text) = text.split_once(']').ok_or(TrayError::Brackets)?;
                match inside.chars().count() {
                    0 => return Err(TrayError::Brackets),
                    1..=MAX_WORD_LENGTH => Some(inside.chars().map(letter).collect::<Result<_, _>>()?),
                    _ => return Err(TrayError::FaceTooLong),
                }
            }
            ']' => return Err(TrayError::Brackets),
            _ => Some(face_of(letter(glyph)?, charset).into_iter().collect()),
        });
    }
    Ok(faces)
}

/// Drops the U of each QU outside brackets.
fn join_qu(text: &str) -> String {
    let (mut in_brackets, mut previous) = (false, '/');
    let kept = text.chars().filter(|&glyph| {
        in_brackets = glyph == '[' || (in_brackets && glyph != ']');
        let before = std::mem::replace(&mut previous, glyph);
        in_brackets || !matches!((before, glyph), ('Q' | 'q', 'U' | 'u'))
    });
    kept.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::TileSet;

    fn rewritten(text: &str) -> Result<String, TrayError> {
        let tiles = TileSet::english();
        Faces::parse(text, tiles.charset()).map(|tray| tray.text(tiles.charset()))
    }

    #[test]
    fn every_form_is_written_one_way() {
        for (typed, written) in [
            ("sqetneninoalicly", "SQET/NENI/NOAL/ICLY"),
            ("SQuET/NENI/NOAL/ICLY/", "SQET/NENI/NOAL/ICLY"),
            ("squetneninoalicly", "SQET/NENI/NOAL/ICLY"),
            ("qu/ab", "QU/AB"),
            ("qu[qu]/[q]u/", "QQ/[Q]U"),
            ("[th].[a]/", "[TH].A/"),
            ("a", "A/"),
            ("a?.?", "A?/.?"),
            ("a/b/c", "A/B/C"),
        ] {
            assert_eq!(rewritten(typed).as_deref(), Ok(written));
            assert_eq!(rewritten(written).as_deref(), Ok(written));
        }
    }

    proptest::proptest! {
        #![proptest_config(crate::host::random::seeded(2000))]
        #[test]
        fn both_readers_agree_and_a_tray_reads_back(text in r"([aQqu]{1,3}/?){1,4}|[aqé/.?\[\]]{0,9}|[aq]{36}") {
            let tiles = TileSet::english();
            if let Some(tray) = Faces::parse_ordinary(text.as_bytes(), tiles.charset()) {
                assert_eq!(read(&text, tiles.charset()), Ok(tray));
            }
            if let Ok(tray) = Faces::parse(&text, tiles.charset()) {
                assert_eq!(Faces::parse(&tray.text(tiles.charset()), tiles.charset()), Ok(tray));
            }
        }
    }

    #[test]
    fn each_fault_is_named() {
        for (typed, fault) in [
            ("", TrayError::EmptyRow { row: 1 }),
            ("/", TrayError::EmptyRow { row: 1 }),
            ("ab//cd", TrayError::EmptyRow { row: 2 }),
            ("ab/cd/e", TrayError::Ragged { first: 2, row: 3, length: 1 }),
            ("abc", TrayError::NotSquare { cells: 3 }),
            ("ab/c1", TrayError::Foreign(SpellError::Foreign('1'))),
            ("a[b/cd", TrayError::Brackets),
            ("a[]/cd", TrayError::Brackets),
            ("a]/cd", TrayError::Brackets),
            ("[a?]/", TrayError::Foreign(SpellError::Foreign('?'))),
            (&"a".repeat(33 * 33), TrayError::TooManyCells),
            (&format!("[{}]", "a".repeat(65)), TrayError::FaceTooLong),
        ] {
            assert_eq!(rewritten(typed), Err(fault), "{typed}");
        }
        assert!(rewritten(&"a".repeat(32 * 32)).is_ok());
    }
}
