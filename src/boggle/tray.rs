//! A tray: what each cell spells.

use arrayvec::ArrayVec;

use super::Size;
use crate::lexicon::{Alphabet, Letter};

/// A rectangle of faces. A face is one letter or several, or none where the cell is blocked.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tray {
    size: Size,
    letters: Vec<Letter>,
    /// Where each face ends in `letters`.
    ends: Vec<u32>,
}

impl Tray {
    /// A tray of these faces, one for each cell in reading order.
    pub fn new<F: AsRef<[Letter]>>(size: Size, faces: impl IntoIterator<Item = F>) -> Self {
        let mut tray = Self { size, letters: Vec::new(), ends: Vec::new() };
        for face in faces {
            tray.letters.extend_from_slice(face.as_ref());
            tray.ends.push(tray.letters.len() as u32);
        }
        assert_eq!(tray.ends.len(), size.cells(), "a tray has one face a cell");
        tray
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub(super) fn face(&self, place: usize) -> &[Letter] {
        let start = place.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.letters[start as usize..self.ends[place] as usize]
    }

    pub(super) fn faces(&self) -> impl Iterator<Item = &[Letter]> {
        (0..self.size.cells()).map(|place| self.face(place))
    }
}

/// What a cell that shows just `letter` spells: itself, except that Q spells QU where there is a U.
pub fn face_of(letter: Letter, alphabet: &Alphabet) -> ArrayVec<Letter, 2> {
    let follower = if alphabet.glyph(letter) == 'Q' { alphabet.letter('U') } else { None };
    std::iter::once(letter).chain(follower).collect()
}
