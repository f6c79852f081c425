//! An input is lines of WGI, and so holds tables, seats, layouts, positions, moves and trays too.

use tilewright_core::wgi::{Command, Reply, prefix_of};

use super::fixtures::Folder;
use super::watched::Watched;
use super::{Check, Depth};

const MOST_NODES: u64 = 20;
/// On a tray of one letter, a longer word takes the whole budget of steps.
const LONGEST_TRACE: usize = 9;
const MOST_QUICK_CELLS: u64 = 100;

pub fn check() -> Check {
    let first = Folder::new().session();
    Box::new(move |input, depth| {
        let mut session = Watched::new(&first);
        for line in String::from_utf8_lossy(input).split('\n') {
            let (prefix, command) =
                line.split_at(prefix_of(line.as_bytes()).map_or(0, |it| end_of(it, line)));
            if depth == Depth::Deep {
                _ = line.parse::<Reply>();
            }
            match tame(command, depth) {
                Some(command) => _ = session.send(&format!("{prefix}{command}")),
                None => check_printing(command),
            }
            if depth == Depth::Deep {
                check_printing(command);
            }
        }
        session.replay()
    })
}

fn end_of(part: &str, line: &str) -> usize {
    part.as_ptr().addr() - line.as_ptr().addr() + part.len()
}

fn check_printing(line: &str) {
    if let Ok(printed) = line.trim_ascii().parse::<Command>().map(|command| command.to_string()) {
        assert_eq!(printed.parse::<Command>().map(|command| command.to_string()), Ok(printed));
    }
}

/// The line, or one like it that is over soon.
pub fn tame(line: &str, depth: Depth) -> Option<String> {
    let (lower, is_quick) = (line.to_ascii_lowercase(), depth == Depth::Quick);
    let words = Vec::from_iter(lower.trim_start_matches('\u{feff}').split_ascii_whitespace());
    let values = |key| words.windows(2).filter(move |pair| pair[0] == key).map(|pair| pair[1]);
    // A number past 64 bits is refused at once.
    let is_above =
        |most: u64, key| values(key).any(|value| value.parse().is_ok_and(|number: u64| number > most));
    let cells =
        |size: &str| size.split('x').map(|side| side.parse().unwrap_or(1)).fold(1, u64::saturating_mul);
    let has = |word| words.contains(&word);
    let is_slow = match words[..] {
        // Any other list would be the built-in one.
        ["setoption", _, "lexicon", _, "english"] => true,
        ["setoption", _, "threads" | "hash", ..] => is_quick || is_above(3, "value"),
        ["go" | "genmove", ..] if is_quick && !has("level") => return Some(format!("{line} level greedy")),
        ["go" | "genmove", ..] if is_quick => values("level").any(|level| level != "greedy"),
        ["review" | "boggle-optimize", ..] if is_quick => true,
        ["go" | "genmove" | "review" | "boggle-optimize", ..] if !has("nodes") => {
            return Some(format!("{line} nodes {MOST_NODES}"));
        }
        ["boggle-path" | "boggle-draw", word, ..] => word.len() > LONGEST_TRACE,
        // With so few words, nearly every such order runs to the end of its effort.
        _ if has("minwords") || is_quick && (has("contains") || has("maxwords") || has("derived")) => true,
        _ if is_quick && values("size").any(|size| cells(size) > MOST_QUICK_CELLS) => true,
        _ => {
            is_above(MOST_NODES, "nodes")
                || ["perft", "divide"].into_iter().any(|key| is_above(2 - u64::from(is_quick), key))
        }
    };
    (!is_slow).then(|| line.into())
}
