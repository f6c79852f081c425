//! How each of the two games is refereed.

mod balanced;
mod boggle;
mod kind;
mod openings;
mod scramble;

pub use balanced::{OPENINGS, OpeningSearch};
pub use boggle::{BoggleGames, boggle_record, find_words};
pub use kind::Games;
pub use openings::Openings;
pub use scramble::{ScrambleGames, scramble_record};
