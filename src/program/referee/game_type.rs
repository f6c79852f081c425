//! The games that a match can be played at, by name.

use serde::{Deserialize, Serialize};

use super::interface::GameReferee;

macro_rules! game_types {
    ($($Game:ident $folder:ident $NewGame:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
        #[serde(rename_all = "lowercase")]
        pub enum GameType {
            $($Game,)*
        }

        impl GameType {
            pub const ALL: &[Self] = &[$(Self::$Game),*];

            /// As after `newgame`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$Game => stringify!($folder),)*
                }
            }

            pub fn referee(self) -> &'static dyn GameReferee {
                match self {
                    $(Self::$Game => &crate::games::$folder::referee::Referee,)*
                }
            }
        }
    };
}

tilewright_core::with_games!(game_types);

impl GameType {
    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

/// The first in the list of games.
impl Default for GameType {
    fn default() -> Self {
        Self::ALL[0]
    }
}
