//! The dice of Boggle's editions, and how a seed rolls them. `protocol.md` spells it out, so it never changes.

use std::fmt;

use arrayvec::ArrayVec;

use super::tray::face_of;
use super::{Rules, Scoring, Size, Tray};
use crate::lexicon::{Charset, Letter, TileSet};
use crate::random::Random;

// A capital starts a face, and `.` is a blocked one.
const NEW: &str = "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY \
    DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQuU HLNNRZ";
const CLASSIC: &str = "AACIOT ABILTY ABJMOQu ACDEMP ACELRS ADENVZ AHMORS BIFORX \
    DENOSW DKNOTU EEFHIY EGINTV EGKLUY EHINPS ELPSTU GILRUW";
const BIG: &str = "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ CCENST CEIILT CEILPT CEIPST \
    DDHNOT DHHLOR DHLNOR DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU";
const SUPER_BIG: &str = "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY \
    AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS \
    EIILST EILPST EIO... EMTTTO ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU";

/// The name of a set of dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dice {
    New,
    Classic,
    Big,
    SuperBig,
    /// For any size and alphabet: every cell is a die whose faces are all the tiles of the tile set.
    Tiles,
}

impl Dice {
    pub const ALL: [Self; 5] = [Self::New, Self::Classic, Self::Big, Self::SuperBig, Self::Tiles];

    pub fn name(self) -> &'static str {
        match self {
            Self::New => "new",
            Self::Classic => "classic",
            Self::Big => "big",
            Self::SuperBig => "superbig",
            Self::Tiles => "tiles",
        }
    }

    /// The dice with this name, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|dice| dice.name().eq_ignore_ascii_case(name))
    }

    /// The rules that these dice come with.
    pub fn rules(self) -> Rules {
        match self {
            Self::New | Self::Classic | Self::Tiles => Rules::default(),
            Self::Big => Rules { min_length: 4, ..Rules::default() },
            Self::SuperBig => Rules { min_length: 4, scoring: Scoring::SuperBig, ..Rules::default() },
        }
    }

    fn edition(self) -> Option<(Size, &'static str)> {
        match self {
            Self::New => Some((Size::square(4), NEW)),
            Self::Classic => Some((Size::square(4), CLASSIC)),
            Self::Big => Some((Size::square(5), BIG)),
            Self::SuperBig => Some((Size::square(6), SUPER_BIG)),
            Self::Tiles => None,
        }
    }

    /// The first edition of this size, if the alphabet is English.
    fn fitting(size: Size, charset: &Charset) -> Self {
        let is_english = charset.len() == 26 && ('A'..='Z').all(|glyph| charset.letter(glyph).is_some());
        let fits = |dice: &Self| is_english && dice.edition().is_some_and(|(own, _)| own == size);
        Self::ALL.into_iter().find(fits).unwrap_or(Self::Tiles)
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// Why the dice asked for cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    #[error("the {dice} dice fill a {own} tray, not {asked}; leave out the size, or use dice tiles")]
    WrongSize { dice: Dice, own: Size, asked: Size },
    #[error("the {dice} dice show {glyph}, which the tile set lacks; use dice tiles")]
    MissingLetter { dice: Dice, glyph: char },
}

type Face = ArrayVec<Letter, 2>;

/// One die as it lies in a tray.
#[derive(Clone, Copy, Debug)]
pub(super) struct Throw {
    pub die: usize,
    pub side: usize,
}

/// One die for each cell of a tray.
#[derive(Clone, Debug)]
pub struct DiceSet {
    name: Dice,
    size: Size,
    dice: Vec<Vec<Face>>,
}

impl DiceSet {
    /// Whichever of the name and the size is left out follows from the other, and from the alphabet.
    pub fn new(name: Option<Dice>, size: Option<Size>, tiles: &TileSet) -> Result<Self, DiceError> {
        let charset = tiles.charset();
        let name = name.unwrap_or_else(|| Dice::fitting(size.unwrap_or_default(), charset));
        let Some((own, edition)) = name.edition() else {
            let (size, die) = (size.unwrap_or_default(), tiles.tiles().map(|tile| face_of(tile, charset)));
            return Ok(Self { name, size, dice: vec![die.collect(); size.cells()] });
        };
        if let Some(asked) = size.filter(|&asked| asked != own) {
            return Err(DiceError::WrongSize { dice: name, own, asked });
        }
        let dice = edition.split(' ').map(|die| read_die(die, charset)).collect::<Result<_, _>>();
        Ok(Self {
            name,
            size: own,
            dice: dice.map_err(|glyph| DiceError::MissingLetter { dice: name, glyph })?,
        })
    }

    pub fn name(&self) -> Dice {
        self.name
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub(super) fn side_showing(&self, die: usize, face: &[Letter]) -> Option<usize> {
        self.dice[die].iter().position(|side| **side == *face)
    }

    /// Shuffles the dice into the cells, then throws each in reading order.
    pub(super) fn shake(&self, random: &mut Random) -> Vec<Throw> {
        let mut order = Vec::from_iter(0..self.dice.len());
        random.shuffle(&mut order);
        order.into_iter().map(|die| self.throw(die, random)).collect()
    }

    pub(super) fn throw(&self, die: usize, random: &mut Random) -> Throw {
        Throw { die, side: random.below(self.dice[die].len()) }
    }

    pub(super) fn tray(&self, throws: &[Throw]) -> Tray {
        Tray::new(self.size, throws.iter().map(|throw| &self.dice[throw.die][throw.side]))
    }
}

/// Fails with the first letter that the alphabet lacks.
fn read_die(text: &str, charset: &Charset) -> Result<Vec<Face>, char> {
    let faces = text.as_bytes().chunk_by(|_, next| next.is_ascii_lowercase());
    let letter = |&byte: &u8| charset.letter(byte.into()).ok_or(char::from(byte.to_ascii_uppercase()));
    faces.map(|face| face.iter().filter(|&&byte| byte != b'.').map(letter).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_edition_has_a_six_sided_die_for_each_cell_and_uses_it_once() {
        for name in [Dice::New, Dice::Classic, Dice::Big, Dice::SuperBig] {
            let set = DiceSet::new(Some(name), None, &TileSet::english()).unwrap();
            assert!(set.dice.iter().all(|die| die.len() == 6), "{name}");
            let mut used = Vec::from_iter(set.shake(&mut Random::new(7)).iter().map(|throw| throw.die));
            used.sort_unstable();
            assert_eq!(used, Vec::from_iter(0..set.size.cells()), "{name}");
        }
    }

    #[test]
    fn a_size_picks_its_dice() {
        let picked =
            |rows, columns| DiceSet::new(None, Size::new(rows, columns), &TileSet::english()).unwrap().name;
        assert_eq!([picked(4, 4), picked(5, 5), picked(6, 6)], [Dice::New, Dice::Big, Dice::SuperBig]);
        assert_eq!([picked(3, 3), picked(2, 8)], [Dice::Tiles; 2]);
    }
}
