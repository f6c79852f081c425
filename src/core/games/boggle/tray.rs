//! A tray, with the tile set that it is spelled in.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use super::{Cell, Face, Faces, Size, TrayError};
use crate::lexicon::{Charset, TileSet};

/// A rectangle of cells, written row by row: `SQET/NENI/NOAL/ICLY`.
///
/// `Q` spells QU, `[TH]` is one cell that spells TH, `.` is blocked and `?` is any one letter. `FromStr` reads the
/// English letters, and [`Tray::parse`] any others.
///
/// ```
/// use tilewright::TileSet;
/// use tilewright::boggle::{Cell, Tray};
///
/// let tray: Tray = "sqetneninoalicly".parse()?;
/// assert_eq!(tray.to_string(), "SQET/NENI/NOAL/ICLY");
/// assert_eq!(tray.face(Cell { row: 0, column: 1 }).unwrap(), "QU");
///
/// let spanish = TileSet::built_in("spanish").unwrap();
/// assert_eq!(Tray::parse("ni/ño", &spanish)?.size().cells(), 4);
/// # Ok::<(), tilewright::boggle::TrayError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Tray {
    faces: Faces,
    tiles: TileSet,
}

impl Tray {
    /// Reads a tray in the letters of `tiles`, in either case.
    pub fn parse(text: &str, tiles: &TileSet) -> Result<Self, TrayError> {
        Faces::parse(text, tiles.charset()).map(|faces| Self::new(faces, tiles))
    }

    #[doc(hidden)]
    pub fn new(faces: Faces, tiles: &TileSet) -> Self {
        Self { faces, tiles: tiles.clone() }
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.faces.size()
    }

    /// What a cell spells, in upper case: `?` if it is wild, and `None` if it is blocked or off the tray.
    pub fn face(&self, cell: Cell) -> Option<String> {
        match self.faces.face(self.size().place(cell)?) {
            Face::Letters([]) => None,
            Face::Letters(letters) => Some(self.charset().text(letters)),
            Face::Wild => Some("?".into()),
        }
    }

    #[doc(hidden)]
    pub fn faces(&self) -> &Faces {
        &self.faces
    }

    pub(super) fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    pub(super) fn charset(&self) -> &Charset {
        self.tiles.charset()
    }

    /// The same tray in the letters of other tiles.
    pub(super) fn respelled(&self, tiles: &TileSet) -> Result<Self, TrayError> {
        Self::parse(&self.to_string(), tiles)
    }
}

impl FromStr for Tray {
    type Err = TrayError;

    fn from_str(text: &str) -> Result<Self, TrayError> {
        static ENGLISH: LazyLock<TileSet> = LazyLock::new(TileSet::english);
        Self::parse(text, &ENGLISH)
    }
}

impl fmt::Display for Tray {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.faces.text(self.charset()))
    }
}

impl fmt::Debug for Tray {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Tray({self})")
    }
}
