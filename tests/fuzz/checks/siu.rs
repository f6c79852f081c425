//! An input is lines of SIU.

use tilewright_core::games::crossword::siu::{Session, Verb};

use super::fixtures::Folder;
use super::text::check_message;
use super::{Check, Depth};

/// One session serves all inputs, since a new one would index its words again.
const RESET: [&str; 8] = [
    "siunewgame",
    "setoption name DataPath value .",
    "setoption name Lexicon value words",
    "setoption name LetterDistribution value tiles",
    "setoption name Leaves value leaves",
    "setoption name ChallengeRule value double",
    "setoption name Variant value classic",
    "setoption name Candidates value 3",
];

pub fn check() -> Check {
    let mut session = Session::with_host(Folder::new().host());
    Box::new(move |input, depth| {
        RESET.iter().for_each(|line| assert!(session.send(line).is_empty()));
        // The mark spares the fuzzer from keeping 14 rows whole.
        let (rows, mut has_position) = (b"15/15/15/15/15/15/15", false);
        let input = Vec::from_iter(input.split(|&byte| byte == b'~')).join(&rows[..]);
        for line in input.split(|&byte| byte == b'\n').filter_map(|line| tame(line, depth)) {
            let (verb, replies) = (Verb::of(&line), session.send(&line));
            let starts = |start| replies.iter().filter(|reply| reply.starts_with(start)).count();
            replies.iter().filter(|reply| !reply.starts_with("info peg")).for_each(check_message);
            let has_failed = starts("info string error") > 0;
            let searches = verb == Some(Verb::Go) && starts("info string error no-position") == 0;
            assert_eq!(starts("bestmove"), usize::from(searches), "{replies:?}");
            if let Some(best) = replies.last().filter(|_| searches) {
                let best = best.strip_prefix("bestmove ").expect("it comes last");
                assert!(best == "none" || !has_failed, "{replies:?}");
                if best != "none" {
                    let again = session.send(format!("go gen searchmoves {best}"));
                    assert_eq!(again.last(), replies.last(), "its own move gets {again:?}");
                }
            }
            has_position |= verb == Some(Verb::Position) && !has_failed;
        }
        has_position
    })
}

/// The line, or one like it that is over soon.
fn tame(line: &[u8], depth: Depth) -> Option<Vec<u8>> {
    let text = String::from_utf8_lossy(line).to_ascii_lowercase();
    let has = |wanted| text.split(|it: char| !it.is_ascii_alphabetic()).any(|word| word == wanted);
    let keeps_words = !has("lexicon") || text.trim_end().ends_with(" value words");
    match Verb::of(line) {
        _ if has("english") || has("threads") || has("endgamehash") || !keeps_words => None,
        // Other tiles or leaves are read again, and so are the usual ones after them.
        _ if depth == Depth::Quick
            && ["ld", "lex", "letterdistribution", "datapath", "leaves"].into_iter().any(has) =>
        {
            None
        }
        Some(Verb::Go) if depth == Depth::Deep => Some([line, b" nodes 20"].concat()),
        // The first mode wins.
        Some(Verb::Go) => line.strip_prefix(b"go ").map(|keys| [b"go gen ", keys].concat()),
        _ => Some(line.into()),
    }
}
