//! The dice that have names. `protocol.md` lists the editions' faces, so they never change.

use crate::games::boggle::{Rules, Scoring, Size};
use crate::lexicon::{Lexicon, WordId};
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
    /// For any size and language, made from the word list.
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

    /// For English words, the first edition of this size if the letters are A to Z.
    #[doc(hidden)]
    pub fn fitting(size: Size, lexicon: &Lexicon) -> Self {
        if !is_english(lexicon) {
            return Self::Derived;
        }
        let charset = lexicon.charset();
        let is_a_to_z = charset.len() == 26 && ('A'..='Z').all(|glyph| charset.letter(glyph).is_some());
        let fits = |kind: &Self| is_a_to_z && kind.edition().is_some_and(|(own, _)| own == size);
        <Self as strum::VariantArray>::VARIANTS.iter().copied().find(fits).unwrap_or(Self::Tiles)
    }
}

/// Whether the built-in list has a third of the words, by a sample. It has most of any English list's, and under a
/// tenth of any other language's.
fn is_english(lexicon: &Lexicon) -> bool {
    const MOST_SAMPLED: usize = 1000;
    struct IsEnglish(bool);
    let sampled = |lexicon: &Lexicon| {
        let (english, sample) =
            (Lexicon::english(), (0..lexicon.len()).step_by(lexicon.len().div_ceil(MOST_SAMPLED).max(1)));
        // Folding would make English of another language's accents.
        let known = sample.clone().map(|at| lexicon.text(WordId::new(at)).replace(['[', ']'], ""));
        IsEnglish(3 * known.filter(|word| word.is_ascii() && english.contains(word)).count() >= sample.len())
    };
    lexicon.is_embedded() || lexicon.index(sampled).0
}
