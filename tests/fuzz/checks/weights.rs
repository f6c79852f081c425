//! An input is a trained file of either game.

use tilewright_core::games::{crossword, scramble};

use super::fixtures::Folder;
use super::text::accepted;
use super::watched::Watched;
use super::{Check, Depth};

/// How each game starts, and its own weights.
const GAMES: [(&str, &[u8]); 2] = [
    (
        "newgame start A1 bag ATES",
        include_bytes!("../../../src/core/games/scramble/search/evaluation/default.weights"),
    ),
    (
        "newgame crossword bag ATES",
        include_bytes!("../../../src/core/games/crossword/search/weights/english.weights"),
    ),
];
/// A game with a megabyte of weights takes far longer than other deep checks.
const ONE_GAME_IN: usize = 8;

/// No fuzzer would hit on a body of just the right length. So an input's first line is also put on a sound body, and
/// the rest of it fills one under a sound first line.
pub fn check() -> Check {
    let folder = Folder::new();
    let first = folder.session();
    Box::new(move |input, depth| {
        accepted(scramble::search::Weights::from_bytes(input));
        let refusal = crossword::Weights::from_bytes(input).err();
        let (own_header, numbers) = split_header(input);
        if depth == Depth::Deep && numbers.len().is_multiple_of(ONE_GAME_IN) {
            let (new_game, sound) = GAMES[usize::from(refusal != Some(crossword::WeightsError::NotWeights))];
            let (header, body) = split_header(sound);
            let filled = [numbers, &[0]].concat().repeat(body.len() / (numbers.len() + 1) + 1);
            let mut session = Watched::new(&first);
            session.require(new_game);
            for file in [[own_header, body].concat(), [header, &filled[..body.len()]].concat()] {
                folder.write("weights", file);
                if session.send("setoption name Weights value weights") {
                    session.require("go level static");
                    session.require("go nodes 10");
                }
            }
        }
        serde_json::from_slice::<serde_json::Value>(own_header).is_ok()
    })
}

fn split_header(file: &[u8]) -> (&[u8], &[u8]) {
    file.split_at(file.iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1))
}
