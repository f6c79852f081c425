//! The dice that have names. `protocol.md` lists the editions' faces, so they never change.

use crate::games::boggle::{Rules, Scoring, Size};
use crate::lexicon::Charset;
use crate::syntax::keyword_from_str;

const NEW: &str = "AAEEGN ABBJOO ACHOPS AFFKPS AOOTTW CIMOTU DEILRX DELRVY \
    DISTTY EEGHNW EEINSU EHRTVW EIOSST ELRTTY HIMNQuU HLNNRZ";
const CLASSIC: &str = "AACIOT ABILTY ABJMOQu ACDEMP ACELRS ADENVZ AHMORS BIFORX \
    DENOSW DKNOTU EEFHIY EGINTV EGKLUY EHINPS ELPSTU GILRUW";
const BIG: &str = "AAAFRS AAEEEE AAFIRS ADENNN AEEEEM AEEGMU AEGMNN AFIRSY BJKQuXZ CCENST CEIILT CEILPT CEIPST \
    DDHNOT DHHLOR DHLNOR DHLNOR EIIITT EMOTTT ENSSSU FIPRSY GORRVW IPRRRY NOOTUW OOOTTU";
const SUPER_BIG: &str = "AAAFRS AAEEEE AAEEOO AAFIRS ABDEIO ADENNN AEEEEM AEEGMU AEGMNN AEILMN AEINOU AFIRSY \
    AnErHeInQuTh BBJKXZ CCENST CDDLNN CEIITT CEIPST CFGNUY DDHNOT DHHLOR DHHNOW DHLNOR EHILRS \
    EIILST EILPST EIO... EMTTTO ENSSSU GORRVW HIRSTV HOPRST IPRSYY JKQuWXZ NOOTUW OOOTTU";

/// The name of a set of [`Dice`](super::Dice).
///
/// ```
/// use tilewright::boggle::DiceKind;
///
/// assert_eq!("big".parse::<DiceKind>()?.rules().min_length(), 4);
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum DiceKind {
    /// Today's English dice, for 4x4.
    New,
    /// The older English dice, for 4x4.
    Classic,
    /// English dice for 5x5.
    Big,
    /// English dice for 6x6, with long faces and blocked ones.
    SuperBig,
    /// For any size and alphabet: every cell is a die whose faces are all the tiles of the tile set.
    Tiles,
    /// For any size and language, made from the word list. A later release may derive other dice.
    Derived,
}

keyword_from_str!(DiceKind, "dice");

impl DiceKind {
    /// The rules that these dice come with.
    pub fn rules(self) -> Rules {
        match self {
            Self::New | Self::Classic | Self::Tiles | Self::Derived => Rules::default(),
            Self::Big => Rules { min_length: 4, ..Rules::default() },
            Self::SuperBig => Rules { min_length: 4, scoring: Scoring::SuperBig, ..Rules::default() },
        }
    }

    /// A boxed edition's size and dice.
    pub(super) fn edition(self) -> Option<(Size, &'static str)> {
        match self {
            Self::New => Some((Size::square(4), NEW)),
            Self::Classic => Some((Size::square(4), CLASSIC)),
            Self::Big => Some((Size::square(5), BIG)),
            Self::SuperBig => Some((Size::square(6), SUPER_BIG)),
            Self::Tiles | Self::Derived => None,
        }
    }

    /// The first edition of this size, if the letters are A to Z.
    pub(super) fn fitting(size: Size, charset: &Charset) -> Self {
        let is_english = charset.len() == 26 && ('A'..='Z').all(|glyph| charset.letter(glyph).is_some());
        let fits = |kind: &Self| is_english && kind.edition().is_some_and(|(own, _)| own == size);
        <Self as strum::VariantArray>::VARIANTS.iter().copied().find(fits).unwrap_or(Self::Tiles)
    }
}
