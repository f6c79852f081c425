//! An input is a sequence of commands, and so holds positions, moves and trays too.

use super::Scratch;
use super::watched::Watched;

const MOST_NODES: u128 = 60;
const DEEPEST_PERFT: u128 = 2;
/// On a tray of one letter, a longer word takes the whole budget of steps.
const LONGEST_TRACE: usize = 9;

/// Sends an input's lines to one session.
pub struct Check(Scratch);

impl Default for Check {
    fn default() -> Self {
        Self(Scratch::new())
    }
}

impl Check {
    /// Panics if the input shows a fault.
    pub fn run(&self, input: &[u8]) {
        let mut session = Watched::new();
        session.require(&self.0.load("Lexicon", "words"));
        for line in String::from_utf8_lossy(input).split('\n').filter_map(|line| self.tame(line)) {
            session.send(&line);
        }
        session.replay();
    }

    /// The line, or one like it that is over soon and keeps to the scratch folder.
    fn tame(&self, line: &str) -> Option<String> {
        if let Some(prefix) = tilewright::wgi::prefix_of(line.as_bytes()) {
            let (_, command) = line.split_once(prefix)?;
            return Some(format!("{prefix} {}", self.tame(command.trim_start())?));
        }
        let lower = line.to_lowercase();
        let words: Vec<_> = lower.trim_start_matches('\u{feff}').split_ascii_whitespace().collect();
        let is_above = |most: u128, key: &str| {
            // A number past 64 bits is refused at once.
            let slow = most + 1..=u64::MAX.into();
            words.windows(2).any(|pair| pair[0] == key && pair[1].parse().is_ok_and(|n| slow.contains(&n)))
        };
        match words[..] {
            ["setoption", _, "tiles", _, "english" | "spanish" | "polish"] => Some(line.into()),
            ["setoption", _, option @ ("lexicon" | "tiles" | "weights" | "dice"), _, .., value] => {
                let name = ["tiles", "absent"].into_iter().find(|name| value.contains(name));
                Some(self.0.load(option, name.unwrap_or("words")))
            }
            ["setoption", _, "threads", ..] if is_above(3, "value") => None,
            ["go" | "genmove" | "review" | "boggle-optimize", ..] if !words.contains(&"nodes") => {
                Some(format!("{line} nodes {MOST_NODES}"))
            }
            // Time would change the game between commands.
            _ if words.contains(&"clock") => None,
            // With so few words, nearly every such order runs to the end of its effort.
            ["newgame", ..] if words.contains(&"minwords") => None,
            ["boggle-path" | "boggle-draw", word, ..] if word.len() > LONGEST_TRACE => None,
            _ if is_above(MOST_NODES, "nodes") => None,
            _ if is_above(DEEPEST_PERFT, "perft") || is_above(DEEPEST_PERFT, "divide") => None,
            _ => Some(line.into()),
        }
    }
}
