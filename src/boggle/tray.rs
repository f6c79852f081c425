//! A tray: what each cell spells.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::Size;
use crate::lexicon::{Charset, Letter};

/// Trays of up to this many letters, which all the dice roll, need no allocation.
pub(super) const INLINE_LETTERS: usize = 40;

/// A rectangle of faces. A face is one letter or several, or none where the cell is blocked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tray {
    pub(super) size: Size,
    /// The faces end to end, in reading order.
    pub(super) letters: SmallVec<[Letter; INLINE_LETTERS]>,
    /// Where each face starts in `letters`.
    pub(super) starts: SmallVec<[u16; INLINE_LETTERS]>,
}

impl Tray {
    /// A tray of these faces, one for each cell in reading order, and none longer than a word.
    pub fn new<F: AsRef<[Letter]>>(size: Size, faces: impl IntoIterator<Item = F>) -> Self {
        let mut tray = Self { size, letters: SmallVec::new(), starts: SmallVec::new() };
        for face in faces {
            tray.starts.push(tray.letters.len() as u16);
            tray.letters.extend(face.as_ref().iter().copied());
        }
        assert_eq!(tray.starts.len(), size.cells(), "a tray has one face a cell");
        tray
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(super) fn face(&self, place: usize) -> &[Letter] {
        let end = self.starts.get(place + 1).map_or(self.letters.len(), |&next| next.into());
        &self.letters[self.starts[place].into()..end]
    }

    /// In reading order.
    pub fn faces(&self) -> impl Iterator<Item = &[Letter]> {
        let mut rest = &self.letters[..];
        let lengths = self.starts.windows(2).map(|pair| usize::from(pair[1] - pair[0])).chain([usize::MAX]);
        lengths.map(move |length| rest.split_off(..length.min(rest.len())).unwrap_or_default())
    }
}

/// What a cell that shows just `letter` spells: itself, except that Q spells QU where there is a U.
pub fn face_of(letter: Letter, charset: &Charset) -> ArrayVec<Letter, 2> {
    let follower = if charset.glyph(letter) == 'Q' { charset.letter('U') } else { None };
    std::iter::once(letter).chain(follower).collect()
}
