//! A set of dice, and how a seed rolls it. `protocol.md` spells that out, so it never changes.

use std::fmt;

use super::file::{Die, read_dice};
use super::{DiceError, DiceKind, derived};
use crate::games::boggle::notation::{borrowed, write_face};
use crate::games::boggle::{Faces, Rules, Size, Tray, tile_face};
use crate::host::random::Random;
use crate::lexicon::{Lexicon, TileSet};

/// One die as it lies in a tray.
#[derive(Clone, Copy, Debug)]
pub(super) struct Throw {
    pub die: usize,
    pub side: usize,
}

/// Dice, and the size of tray that they fill. They display as a dice file: a die a line.
///
/// ```
/// use tilewright::boggle::{Dice, DiceKind};
/// use tilewright::{Lexicon, TileSet};
///
/// let big = Dice::new(DiceKind::Big, &Lexicon::english())?;
/// assert_eq!(big.roll(0).to_string(), "DGRHC/OTNTI/ISZEA/SSFTT/NDTYE");
///
/// let own = Dice::parse("AAEEGN\nQu,H,I,M,N,U\nE I O S S T", "1x2".parse()?, &TileSet::english())?;
/// assert_eq!(own.roll(7).size().cells(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    /// At least one for each cell.
    dice: Vec<Die>,
    size: Size,
    rules: Rules,
    tiles: TileSet,
}

impl Dice {
    /// Named dice, for their own size of tray or else for 4x4.
    pub fn new(kind: DiceKind, lexicon: &Lexicon) -> Result<Self, DiceError> {
        Self::with_size(kind, kind.edition().map(|(size, _)| size).unwrap_or_default(), lexicon)
    }

    /// Named dice for a size. Only [`DiceKind::Tiles`] and [`DiceKind::Derived`] take any.
    pub fn with_size(kind: DiceKind, size: Size, lexicon: &Lexicon) -> Result<Self, DiceError> {
        let tiles = lexicon.tiles();
        let showing = |tile| Some(tile_face(tile, tiles.alphabet()).into());
        let dice = match kind.edition() {
            Some((own, _)) if own != size => return Err(DiceError::WrongSize { kind, own, asked: size }),
            Some((_, edition)) => read_edition(kind, edition, tiles)?,
            None if kind == DiceKind::Derived => derived::dice(size, lexicon)
                .into_iter()
                .map(|die| die.into_iter().map(showing).collect())
                .collect(),
            None => vec![tiles.tiles().map(showing).collect(); size.cells()],
        };
        Ok(Self { dice, size, rules: kind.rules(), tiles: tiles.clone() })
    }

    /// Reads a die a line, as letters run together (`HIMNQuU`) or as faces parted by commas or spaces. There may be
    /// more dice than cells, and then each roll leaves some out.
    pub fn parse(text: &str, size: Size, tiles: &TileSet) -> Result<Self, DiceError> {
        let (lines, dice): (Vec<_>, Vec<_>) = read_dice(text, tiles.charset())?.into_iter().unzip();
        if dice.len() < size.cells() {
            return Err(DiceError::TooFewDice { line: lines[dice.len() - 1], dice: dice.len(), size });
        }
        Ok(Self { dice, size, rules: Rules::default(), tiles: tiles.clone() })
    }

    /// The size of the trays that they roll.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rules that they come with.
    pub fn rules(&self) -> Rules {
        self.rules.clone()
    }

    /// The same dice and seed give the same tray on every machine and in every release.
    pub fn roll(&self, seed: u64) -> Tray {
        self.tray(&self.shake(&mut Random::new(seed)))
    }

    pub(super) fn tiles(&self) -> &TileSet {
        &self.tiles
    }

    pub(super) fn all(&self) -> &[Die] {
        &self.dice
    }

    /// Shuffles the dice into the cells, then throws each in reading order.
    pub(super) fn shake(&self, random: &mut Random) -> Vec<Throw> {
        let mut order = Vec::from_iter(0..self.dice.len());
        random.shuffle(&mut order);
        order.into_iter().take(self.size.cells()).map(|die| self.throw(die, random)).collect()
    }

    pub(super) fn throw(&self, die: usize, random: &mut Random) -> Throw {
        Throw { die, side: random.below(self.dice[die].len()) }
    }

    pub(super) fn tray(&self, throws: &[Throw]) -> Tray {
        let faces = throws.iter().map(|throw| borrowed(&self.dice[throw.die][throw.side]));
        Tray::new(Faces::new(self.size, faces), &self.tiles)
    }
}

/// In an edition a capital starts a face, and `.` is a blocked one.
fn read_edition(kind: DiceKind, edition: &str, tiles: &TileSet) -> Result<Vec<Die>, DiceError> {
    let letter = |&byte: &u8| {
        let missing = || DiceError::MissingLetter { kind, letter: byte.to_ascii_uppercase().into() };
        tiles.charset().letter(byte.into()).ok_or_else(missing)
    };
    let face = |face: &[u8]| {
        face.iter().filter(|&&byte| byte != b'.').map(letter).collect::<Result<_, _>>().map(Some)
    };
    let die = |die: &str| die.as_bytes().chunk_by(|_, next| next.is_ascii_lowercase()).map(face).collect();
    edition.split(' ').map(die).collect()
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for die in &self.dice {
            let mut line = String::new();
            for face in die {
                write_face(borrowed(face), self.tiles.charset(), &mut line);
                line.push(',');
            }
            writeln!(f, "{}", line.trim_end_matches(','))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_edition_has_a_six_sided_die_for_each_cell_and_uses_it_once() {
        let lexicon = Lexicon::from_words(&TileSet::english(), ["any"]);
        for kind in [DiceKind::New, DiceKind::Classic, DiceKind::Big, DiceKind::SuperBig] {
            let set = Dice::new(kind, &lexicon).unwrap();
            assert!(set.dice.iter().all(|die| die.len() == 6), "{kind}");
            let mut used = Vec::from_iter(set.shake(&mut Random::new(7)).iter().map(|throw| throw.die));
            used.sort_unstable();
            assert_eq!(used, Vec::from_iter(0..set.size.cells()), "{kind}");
            assert_eq!(Dice::parse(&set.to_string(), set.size, lexicon.tiles()).unwrap().dice, set.dice);
        }
    }

    #[test]
    fn spare_dice_take_their_turn_and_none_is_used_twice() {
        let dice = Dice::parse("A\nB\nC", Size::new(1, 2).unwrap(), &TileSet::english()).unwrap();
        let trays: HashSet<_> = (0..60).map(|seed| dice.roll(seed).to_string()).collect();
        assert_eq!(trays, ["AB/", "AC/", "BA/", "BC/", "CA/", "CB/"].map(String::from).into());
    }
}
