//! An input is a tile set and a word list with a line `====` between them, or one file that serves as both.
//! After a second such line come the list's Hunspell affixes.

use super::Scratch;
use super::watched::Watched;

const DIVIDER: &[u8] = b"\n====\n";
/// Each command, with the only errors that some words and tiles can rightly cause.
const GAMES: [(&str, &[&str]); 10] = [
    ("newgame size 3x4 racksize 3 scoring values", &[]),
    ("genmove level greedy", &[]),
    ("genmove level static", &["game-over"]),
    ("genmove nodes 20", &["game-over"]),
    ("tiles", &[]),
    ("show", &[]),
    ("newgame boggle size 3x3 minlength 2", &[]),
    ("boggle-solve", &[]),
    ("genmove", &[]),
    ("show", &[]),
];

fn split(input: &[u8]) -> Option<(&[u8], &[u8])> {
    let at = input.windows(DIVIDER.len()).position(|bytes| bytes == DIVIDER)?;
    Some((&input[..at], &input[at + DIVIDER.len()..]))
}

/// Loads an input's files, and plays both games with whatever was accepted.
pub struct Check(Scratch);

impl Default for Check {
    fn default() -> Self {
        Self(Scratch::new())
    }
}

impl Check {
    /// Panics if the input shows a fault. Says whether it got as far as a game.
    pub fn run(&self, input: &[u8]) -> bool {
        let Self(scratch) = self;
        let (tiles, rest) = split(input).unwrap_or((input, input));
        let (words, affixes) = split(rest).map_or((rest, None), |(words, affixes)| (words, Some(affixes)));
        let list = match affixes {
            Some(_) => "affixed.dic",
            None if words.first().is_some_and(u8::is_ascii_digit) => "list.dic",
            None => "list",
        };
        scratch.write("affixed.aff", affixes.unwrap_or_default());
        scratch.write("set", tiles);
        scratch.write(list, words);

        let mut session = Watched::new();
        session.require(&scratch.load("Lexicon", "words"));
        let [has_tiles, has_words] = [("Tiles", "set"), ("Lexicon", list)]
            .map(|(option, name)| session.send(&scratch.load(option, name)));
        // New tiles may spell none of the old words, and then there is no game to play.
        let is_accepted = has_words || has_tiles && session.require_unless(GAMES[0].0, &["file"]);
        if is_accepted {
            for (command, codes) in GAMES {
                session.require_unless(command, codes);
            }
            session.replay();
        }
        is_accepted
    }
}
