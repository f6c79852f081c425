//! What a game gives the command line, and the flags that its commands are made of.

mod game;
mod keys;
mod lexicon;
mod messages;
mod saving;
mod trainer;

pub use game::{Frontend, OptionFlag};
pub use keys::KeyFlags;
pub use lexicon::{FlagOptions, LexiconFlags};
pub use messages::{complain, wrong_call};
pub use saving::{FileFlags, Opening, random_seed};
pub use trainer::{Trainer, TrainingRequest};
