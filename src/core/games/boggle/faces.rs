//! What each cell of a tray spells, as numbers with no alphabet. The solvers work on these.

use arrayvec::ArrayVec;
use smallvec::SmallVec;

use super::Size;
use crate::lexicon::{Alphabet, Charset, Letter};

/// Trays of up to this many letters, which all the dice roll, need no allocation.
pub(super) const INLINE_LETTERS: usize = 40;

/// What a cell or a side of a die shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Face<'a> {
    /// One letter or several, or none where the cell is blocked.
    Letters(&'a [Letter]),
    /// Any one letter.
    Wild,
}

impl Face<'_> {
    /// How many letters of a word it takes up.
    pub fn len(self) -> usize {
        match self {
            Self::Letters(letters) => letters.len(),
            Self::Wild => 1,
        }
    }

    /// Whether its cell is blocked.
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }
}

/// A rectangle of faces.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Faces {
    pub(super) size: Size,
    /// The faces end to end, in reading order.
    pub(super) letters: SmallVec<[Letter; INLINE_LETTERS]>,
    /// Where each face starts in `letters`.
    pub(super) starts: SmallVec<[u16; INLINE_LETTERS]>,
    /// The places of the wild cells, in order. They have no letters.
    pub(super) wilds: Vec<u16>,
}

impl Faces {
    /// One face for each cell in reading order, and none longer than a word.
    pub fn new<'a>(size: Size, faces: impl IntoIterator<Item = Face<'a>>) -> Self {
        let mut all = Self { size, letters: SmallVec::new(), starts: SmallVec::new(), wilds: Vec::new() };
        for face in faces {
            all.starts.push(all.letters.len() as u16);
            match face {
                Face::Letters(letters) => all.letters.extend(letters.iter().copied()),
                Face::Wild => all.wilds.push(all.starts.len() as u16 - 1),
            }
        }
        assert_eq!(all.starts.len(), size.cells(), "a tray has one face a cell");
        all
    }

    /// [`Faces::new`] with no wild cell.
    pub fn of_letters<L: AsRef<[Letter]>>(size: Size, faces: &[L]) -> Self {
        Self::new(size, faces.iter().map(|letters| Face::Letters(letters.as_ref())))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// A cell's letters: none if it is blocked or wild.
    #[inline]
    pub fn letters(&self, place: usize) -> &[Letter] {
        let end = self.starts.get(place + 1).map_or(self.letters.len(), |&next| next.into());
        &self.letters[self.starts[place].into()..end]
    }

    #[inline]
    pub fn face(&self, place: usize) -> Face<'_> {
        match self.letters(place) {
            [] if self.wilds.binary_search(&(place as u16)).is_ok() => Face::Wild,
            letters => Face::Letters(letters),
        }
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = Face<'_>> {
        (0..self.starts.len()).map(|place| self.face(place))
    }
}

/// What a cell that shows just `letter` spells: itself, except that Q spells QU where there is a U.
pub(super) fn face_of(letter: Letter, charset: &Charset) -> ArrayVec<Letter, 2> {
    let follower = if charset.glyph(letter) == 'Q' { charset.letter('U') } else { None };
    std::iter::once(letter).chain(follower).collect()
}

/// What a cell that shows a tile spells. A tile of several letters is a long face.
#[doc(hidden)]
pub fn tile_face(tile: Letter, alphabet: &Alphabet) -> Vec<Letter> {
    match alphabet.spelling(tile) {
        &[letter] => face_of(letter, alphabet.charset()).to_vec(),
        letters => letters.to_vec(),
    }
}
