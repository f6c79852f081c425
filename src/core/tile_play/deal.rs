//! The ways to order a bag.

use nom::Parser;
use nom::bytes::complete::tag_no_case;
use nom::combinator::value;

use crate::lexicon::SpellError;
use crate::syntax::{Arguments, OneWord, ParseError};
use crate::text::composed;

/// How the seed orders the bag.
///
/// ```
/// use tilewright::scramble::{Deal, Game, Player, Rules};
///
/// let deal = Deal::Stacked("retains".into());
/// let game = Game::with_deal(&tilewright::Lexicon::english(), Rules::default(), deal, 0)?;
/// assert_eq!(game.rack(Player::One).concat(), "RETAINS");
/// # Ok::<(), tilewright::scramble::DealError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deal {
    /// Each player draws from an own end of the shuffled bag, and so gets the same tiles whatever is played.
    #[default]
    Shuffle,
    /// The deal of the course assignment that the game comes from, by the C library's `rand`.
    Classic,
    /// These tiles first, then the rest shuffled.
    Stacked(String),
}

/// The values of the keys `deal` and `bag`.
impl Deal {
    pub(crate) fn read_kind(&mut self, arguments: &mut Arguments<'_>) -> Result<(), ParseError> {
        let kinds = value(false, tag_no_case("shuffle")).or(value(true, tag_no_case("classic")));
        if arguments.value("shuffle or classic", kinds)? { self.set_once(Self::Classic) } else { Ok(()) }
    }

    pub(crate) fn read_stack(&mut self, arguments: &mut Arguments<'_>) -> Result<(), ParseError> {
        self.set_once(Self::Stacked(composed(arguments.word("the first tiles")?)))
    }

    pub(crate) fn kind_text(&self) -> String {
        if *self == Self::Classic { "classic" } else { "shuffle" }.into()
    }

    pub(crate) fn stack_text(&self) -> Option<String> {
        if let Self::Stacked(tiles) = self { Some(OneWord(tiles).to_string()) } else { None }
    }

    fn set_once(&mut self, deal: Self) -> Result<(), ParseError> {
        match std::mem::replace(self, deal) {
            Self::Shuffle => Ok(()),
            _ => Err(ParseError::Unusable("bag and deal classic each set the tiles' order; give one".into())),
        }
    }
}

/// Why the tile set cannot give a [`Deal::Stacked`].
///
/// ```
/// use tilewright::scramble::{Deal, DealError, Game, Rules};
///
/// let game = Game::with_deal(&tilewright::Lexicon::english(), Rules::default(), Deal::Stacked("ZZ".into()), 0);
/// assert_eq!(game.err(), Some(DealError::TooMany("Z".into(), 1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DealError {
    /// It names something that is no tile.
    #[error("bag: {0}")]
    Foreign(SpellError),
    /// It names this tile more often than the set has it, which is so many times.
    #[error("bag names more of {0} than the tile set's {1}")]
    TooMany(String, u8),
}
