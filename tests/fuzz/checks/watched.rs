//! A session whose every reply is held to the protocol's promises.

use tilewright::Session;
use tilewright::wgi::prefix_of;

const FINAL_WORDS: [&str; 5] = ["ok", "error", "wgiok", "readyok", "bestmove"];
const CHANGE_THE_GAME: &str =
    "newgame position play pass resign undo goto genmove challenge verdict rack penalty note tag gcg-read";
/// Room for a shortened echo, of four bytes a character, and the longest usage.
const LONGEST_ERROR: usize = 1000;

pub struct Watched {
    session: Session,
    /// What `state` and `record` answered after the last command.
    game: [Vec<String>; 2],
}

impl Watched {
    pub fn new() -> Self {
        let mut session = Session::new();
        Self { game: describe(&mut session), session }
    }

    /// Runs a line, and says whether it was a command that succeeded.
    pub fn send(&mut self, line: &str) -> bool {
        let prefix = prefix_of(line.as_bytes()).map(|prefix| format!("{prefix} ")).unwrap_or_default();
        let unprefixed =
            |reply: String| reply.strip_prefix(&prefix).expect("a table names itself").to_owned();
        let replies = Vec::from_iter(self.session.send(line).into_iter().map(unprefixed));
        let text = line.strip_prefix('\u{feff}').unwrap_or(line).trim_ascii();
        let Some((last, data)) = replies.split_last() else {
            assert!(text.is_empty() || text.starts_with('#'), "no reply to {line:?}");
            return false;
        };
        let is_final = |reply: &String| FINAL_WORDS.contains(&first_word(reply));
        assert!(is_final(last) && !data.iter().any(is_final), "{line:?} got {replies:?}");
        let is_disruptive = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}');
        assert!(!replies.iter().any(|reply| reply.contains(is_disruptive)), "{line:?} got {replies:?}");

        let has_failed = first_word(last) == "error";
        assert!(!has_failed || last.len() <= LONGEST_ERROR, "{line:?} got {last:?}");
        let before = std::mem::replace(&mut self.game, describe(&mut self.session));
        if has_failed || !CHANGE_THE_GAME.split(' ').any(|verb| verb.eq_ignore_ascii_case(first_word(text))) {
            assert_eq!(before, self.game, "{line:?} changed the game");
        }
        !has_failed
    }

    pub fn require(&mut self, line: &str) {
        self.require_unless(line, &[]);
    }

    /// Runs a line that must succeed, or be refused with one of these codes. Says whether it succeeded.
    pub fn require_unless(&mut self, line: &str, codes: &[&str]) -> bool {
        let has_succeeded = self.send(line);
        if !has_succeeded {
            // A refusal changes nothing, so it comes again.
            let refusal = self.session.send(line).pop().unwrap_or_default();
            let code = refusal.split(' ').nth(1).unwrap_or_default();
            assert!(codes.contains(&code), "{line:?} got {refusal:?}");
        }
        has_succeeded
    }

    /// Checks that `record` rebuilds the game, if there is one, in a fresh session.
    pub fn replay(&self) {
        let [_, record] = &self.game;
        let mut fresh = Session::new();
        for command in record.iter().filter_map(|line| line.strip_prefix("record ")) {
            fresh.send(command);
        }
        assert_eq!(describe(&mut fresh), self.game);
    }
}

fn describe(session: &mut Session) -> [Vec<String>; 2] {
    ["state", "record"].map(|command| session.send(command))
}

fn first_word(line: &str) -> &str {
    line.split([' ', '\t']).next().unwrap_or_default()
}
