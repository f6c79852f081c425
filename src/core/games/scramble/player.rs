//! The two seats.

use crate::search;
use crate::syntax::keyword_from_str;

/// One of the two players, written `1` or `2`.
///
/// ```
/// use tilewright::scramble::Player;
///
/// let player: Player = "2".parse()?;
/// assert_eq!(["Ann", "Bo"][player.other().index()], "Ann");
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
pub enum Player {
    /// Moves first.
    #[strum(serialize = "1")]
    One,
    /// Moves second.
    #[strum(serialize = "2")]
    Two,
}

keyword_from_str!(Player, "player");

impl Player {
    /// In the order of play.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    /// 0 or 1, for arrays by seat.
    pub fn index(self) -> usize {
        self as usize
    }
}

impl From<Player> for search::Player {
    fn from(player: Player) -> Self {
        [Self::ONE, Self::TWO][player.index()]
    }
}
