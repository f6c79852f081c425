//! Sets of dice, from the boxed editions, from files or from a word list, and rolling them.

mod derived;
mod error;
mod file;
mod kind;
mod order;
mod planting;
mod set;
mod source;

pub use error::DiceError;
pub use kind::DiceKind;
pub use order::{Order, OrderError};
pub use set::Dice;
pub use source::DiceSource;
