//! The dice to roll where a round names none.

use super::file::read_dice;
use super::{Dice, DiceError, DiceKind};
use crate::games::boggle::Size;
use crate::lexicon::{Lexicon, Loaded, TileSet};

#[derive(Clone, Debug, Default)]
#[doc(hidden)]
pub enum DiceSource {
    /// What [`DiceKind::fitting`] picks.
    #[default]
    Fitting,
    Kind(DiceKind),
    /// Kept as text, so that other tiles can spell it again.
    File(String),
}

impl DiceSource {
    /// Counts the dice in a file's text, which `tiles` must spell.
    pub fn check_file(text: &str, tiles: &TileSet) -> Result<Loaded<usize>, DiceError> {
        let dice = read_dice(text, tiles.charset())?;
        let ((first_line, first), mut others) = (&dice[0], dice.iter());
        let warning = others.find(|(_, die)| die.len() != first.len()).map(|(line, die)| {
            format!(
                "the die on line {line} has {} faces, and the one on line {first_line} has {}; \
                 in letters run together, write a long face as Qu or [QU], and start a title with #",
                die.len(),
                first.len()
            )
        });
        Ok(Loaded { value: dice.len(), warnings: Vec::from_iter(warning) })
    }

    /// With no size, an edition has its own and any other dice fill 4x4.
    pub fn dice(&self, size: Option<Size>, lexicon: &Lexicon) -> Result<Dice, DiceError> {
        let kind = match self {
            Self::Fitting => DiceKind::fitting(size.unwrap_or_default(), lexicon),
            Self::Kind(kind) => *kind,
            Self::File(text) => return Dice::parse(text, size.unwrap_or_default(), lexicon.tiles()),
        };
        size.map_or_else(|| Dice::new(kind, lexicon), |size| Dice::with_size(kind, size, lexicon))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_picks_its_edition() {
        let picked = |size: &str| DiceKind::fitting(size.parse().unwrap(), &Lexicon::english());
        assert_eq!(["4x4", "5x5", "6x6"].map(picked), [DiceKind::New, DiceKind::Big, DiceKind::SuperBig]);
        assert_eq!(["3x3", "2x8"].map(picked), [DiceKind::Tiles; 2]);
    }

    #[test]
    fn only_an_english_list_gets_english_dice() {
        let picked = |words: &str| {
            DiceKind::fitting(Size::default(), &Lexicon::from_words(&TileSet::english(), words.split(' ')))
        };
        assert_eq!(picked("apple brick cloud zzyzx qwerty"), DiceKind::New);
        assert_eq!(picked("gatto mattone nuvola zebra parola"), DiceKind::Derived);
    }

    #[test]
    fn a_die_unlike_the_first_is_pointed_out() {
        let warnings = |text| DiceSource::check_file(text, &TileSet::english()).unwrap().warnings.concat();
        assert_eq!(warnings("AAEEGN\nHIMNQuU"), "");
        assert!(warnings("AAEEGN\nHIMNQUU").starts_with("the die on line 2 has 7 faces"));
    }
}
