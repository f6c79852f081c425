//! An input is a tile set and a word list with a line `====` between them, or one file that serves as both.
//! After a second such line come the list's Hunspell affixes.

use tilewright_core::lexicon::{TileSet, WordList};

use super::fixtures::Folder;
use super::text::{accepted, check_message};
use super::watched::Watched;
use super::{Check, Depth};

const DIVIDER: &[u8] = b"\n====\n";
/// Each command, with the only errors that some words and tiles can rightly cause.
const GAMES: [(&str, &[&str]); 13] = [
    ("newgame size 3x4 racksize 3 scoring values", &[]),
    ("genmove level greedy", &[]),
    ("genmove level static", &["game-over"]),
    ("genmove nodes 20", &["game-over"]),
    ("tiles", &[]),
    ("show", &[]),
    ("newgame crossword layout .../.D./... racksize 3", &[]),
    ("genmove level static", &["game-over"]),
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

/// A set is printed as one that is read the same. A deep check plays each game with whatever was accepted.
pub fn check() -> Check {
    let folder = Folder::new();
    let first = folder.session();
    Box::new(move |input, depth| {
        let (tiles, rest) = split(input).unwrap_or((input, input));
        let (words, affixes) = split(rest).map_or((rest, None), |(words, affixes)| (words, Some(affixes)));
        let list = match affixes {
            Some(_) => "affixed.dic",
            None if words.first().is_some_and(u8::is_ascii_digit) => "list.dic",
            None => "list",
        };
        folder.write("affixed.aff", affixes.unwrap_or_default());
        folder.write("set", tiles);
        folder.write(list, words);

        let set = accepted(TileSet::from_bytes(tiles)).map(|loaded| loaded.value);
        set.iter().for_each(|set| assert_eq!(format!("{set:#}").parse::<TileSet>().ok().as_ref(), Some(set)));
        let set = set.unwrap_or_else(TileSet::english);
        let Some(loaded) = accepted(WordList::open(list, &folder).and_then(|list| list.spell(&set))) else {
            return false;
        };
        loaded.warnings.iter().for_each(check_message);
        assert!(loaded.value.iter().all(|word| loaded.value.contains(&word)));
        if depth == Depth::Deep {
            let mut session = Watched::new(&first);
            session.send("setoption name Tiles value set");
            session.require(&format!("setoption name Lexicon value {list}"));
            for (command, codes) in GAMES {
                session.require_unless(command, codes);
            }
            session.replay();
        }
        true
    })
}
