//! What a game gives the command line, and the flags that its commands are made of.

mod format;
mod game;
mod keys;
mod lexicon;
mod messages;
mod opening;
mod saving;
mod trainer;

pub use format::{Format, Reader};
pub use game::{Frontend, OptionFlag};
pub use keys::KeyFlags;
pub use lexicon::{FlagOptions, LexiconFlags};
pub use messages::{complain, wrong_call};
pub use opening::Opening;
pub use saving::{FileFlags, random_seed};
pub use trainer::{Trainer, TrainingRequest};
