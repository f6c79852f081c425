//! An input is a tile set and a word list with a line `====` between them, or one file that serves as both.

use super::Scratch;
use super::watched::Watched;

const DIVIDER: &[u8] = b"\n====\n";
const GAMES: [&str; 10] = [
    "newgame size 3x4 racksize 3 scoring values",
    "genmove level greedy",
    "genmove level static",
    "genmove nodes 20",
    "tiles",
    "show",
    "newgame boggle size 3x3 minlength 2",
    "boggle-solve",
    "genmove",
    "show",
];

/// Loads an input's files, and plays both games with whatever was accepted.
pub struct Check(Scratch);

impl Default for Check {
    fn default() -> Self {
        Self(Scratch::new())
    }
}

impl Check {
    /// Panics if the input shows a fault.
    pub fn run(&self, input: &[u8]) {
        let Self(scratch) = self;
        let divider = input.windows(DIVIDER.len()).position(|bytes| bytes == DIVIDER);
        let (tiles, words) =
            divider.map_or((input, input), |at| (&input[..at], &input[at + DIVIDER.len()..]));
        let list = if words.first().is_some_and(u8::is_ascii_digit) { "list.dic" } else { "list" };
        scratch.write("set", tiles);
        scratch.write(list, words);

        let mut session = Watched::new();
        session.require(&scratch.load("Lexicon", "words"));
        let loaded = [("Tiles", "set"), ("Lexicon", list)]
            .map(|(option, name)| session.send(&scratch.load(option, name)));
        if loaded.contains(&true) {
            for command in GAMES {
                session.send(command);
            }
            session.replay();
        }
    }
}
