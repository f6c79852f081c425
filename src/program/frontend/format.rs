//! Other programs' files of a game.

use tilewright_core::session::Session;

use super::lexicon::LexiconFlags;

pub struct Format {
    /// As `convert --to` takes it, and as its files' names end.
    pub name: &'static str,
    pub about: &'static str,
    /// The session's game, as a whole file.
    pub write: fn(&Session) -> anyhow::Result<String>,
    /// With one, its files open wherever a saved game does.
    pub reader: Option<Reader>,
}

#[derive(Clone, Copy)]
pub struct Reader {
    /// Whether a file is meant to be in the format, sound or not. No saved game is.
    pub recognise: fn(&[u8]) -> bool,
    /// Gives a session with the file's game in it.
    pub read: fn(&[u8], &LexiconFlags) -> anyhow::Result<Session>,
}
