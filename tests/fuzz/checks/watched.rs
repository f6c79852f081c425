//! A session whose every reply is held to the protocol's promises.

use std::collections::HashMap;

use tilewright_core::session::Session;
use tilewright_core::text::is_disruptive;
use tilewright_core::wgi::{Address, Command, Reply, prefix_of};

use super::text::check_message;

const FINAL_WORDS: [&str; 5] = ["ok", "error", "wgiok", "readyok", "bestmove"];
const CHANGE_THE_GAME: &str = "newgame position play pass resign undo goto genmove challenge verdict rack penalty note tag gcg-read clock close";

/// What `state` and `record` answer, if there is a game.
type Game = Option<[Vec<Reply>; 2]>;

pub struct Watched<'a> {
    first: &'a Session,
    session: Session,
    /// By table, after the last command to it.
    games: HashMap<Option<Address>, Game>,
}

impl<'a> Watched<'a> {
    /// It starts with the options of `first`.
    pub fn new(first: &'a Session) -> Self {
        Self { first, session: first.with_same_options(), games: HashMap::new() }
    }

    /// Runs a line, and says whether it was a command that succeeded.
    pub fn send(&mut self, line: &str) -> bool {
        let prefix = prefix_of(line.as_bytes());
        let start = prefix.map(|prefix| format!("{prefix} ")).unwrap_or_default();
        let replies = self.session.send(line);
        let replies =
            Vec::from_iter(replies.iter().map(|it| it.strip_prefix(&start).expect("a table names itself")));
        let text = line.strip_prefix('\u{feff}').unwrap_or(line).trim_ascii();
        let Some((last, data)) = replies.split_last() else {
            assert!(text.is_empty() || text.starts_with('#'), "no reply to {line:?}");
            return false;
        };
        let is_final = |reply: &&str| FINAL_WORDS.contains(&first_word(reply));
        assert!(is_final(last) && !data.iter().any(is_final), "{line:?} got {replies:?}");
        let is_unsafe = |reply: &&str| reply.contains(|it| it != '\t' && is_disruptive(it));
        assert!(!replies.iter().any(is_unsafe), "{line:?} got {replies:?}");

        let has_failed = first_word(last) == "error";
        if has_failed {
            check_message(last);
        }
        let table = prefix.and_then(|prefix| prefix.split('/').next()?.parse().ok());
        let game = describe(&mut self.session, &table);
        let verb = first_word(text[prefix.map_or(0, str::len)..].trim_ascii_start());
        if has_failed || !CHANGE_THE_GAME.split(' ').any(|it| it.eq_ignore_ascii_case(verb)) {
            assert_eq!(self.games.get(&table).unwrap_or(&None), &game, "{line:?} changed the game");
        }
        self.games.insert(table, game);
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

    /// Checks that no table has changed another's game, and that each `record` rebuilds its game in a fresh session.
    /// Says whether there is any game.
    pub fn replay(&mut self) -> bool {
        for (table, game) in &self.games {
            assert_eq!(&describe(&mut self.session, table), game, "another table changed {table:?}");
            let Some([_, record]) = game else { continue };
            let mut fresh = self.first.with_same_options();
            for line in record.iter().map(Reply::to_string) {
                assert!(!line.contains(|it| it != '\t' && is_disruptive(it)), "{line:?}");
                line.strip_prefix("record ").map(|command| fresh.send(command));
            }
            assert_eq!(shown(&describe(&mut fresh, &None)), shown(game));
        }
        self.games.values().any(Option::is_some)
    }
}

fn describe(session: &mut Session, table: &Option<Address>) -> Game {
    let mut run = |command| match table {
        Some(table) => session.execute_at(table, &command).ok(),
        None => session.execute(&command).ok(),
    };
    Some([run(Command::State(None))?, run(Command::Record)?])
}

fn shown(game: &Game) -> Vec<String> {
    game.iter().flatten().flatten().map(Reply::to_string).collect()
}

fn first_word(line: &str) -> &str {
    line.split([' ', '\t']).next().unwrap_or_default()
}
