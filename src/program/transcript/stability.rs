//! Which parts of a reply may differ on the next run or in the next release, by the table of commands.

use std::collections::HashMap;

use tilewright_core::game::{Changes, Reads, Stability, Verb};
use tilewright_core::search::Level;
use tilewright_core::syntax::Keyword;
use tilewright_core::wgi::{Command, Dialect, GAMES};

use super::mask::{Data, Last, Mask};
use super::request::Request;

/// How much of the game's history would be the same on another run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Moves {
    Known,
    AllButTheLast,
    Unknown,
}

/// Follows a conversation, since a reply about the game is only as stable as the replies that made the game.
///
/// It runs no command and knows no rule: whether each succeeded is in the engine's reply, and the rest in its row.
pub struct Masker {
    /// `None` also for a game that only another engine has.
    game: Option<&'static dyn Dialect>,
    /// `None` for a level that only another engine has.
    level: Option<Level>,
    is_deal_unknown: bool,
    moves: Moves,
    /// Each table is a conversation of its own.
    tables: HashMap<String, Self>,
}

impl Default for Masker {
    fn default() -> Self {
        Self {
            game: None,
            level: Some(Level::default()),
            is_deal_unknown: false,
            moves: Moves::Known,
            tables: HashMap::new(),
        }
    }
}

impl Masker {
    pub fn knows_the_game(&self) -> bool {
        !self.is_deal_unknown && self.moves == Moves::Known
    }

    /// The mask for the next reply, which ends with `last`.
    pub fn next(&mut self, request: Request<'_>, is_stopped: bool, last: &str) -> Mask {
        let Some(name) = request.table() else { return self.next_here(request, is_stopped, last) };
        let table =
            self.tables.entry(name.into()).or_insert_with(|| Self { level: self.level, ..Self::default() });
        let mask = table.next_here(request, is_stopped, last);
        if request.changes() == Changes::Process && Request(last).error_code().is_none() {
            self.tables.remove(name);
        }
        mask
    }

    fn next_here(&mut self, request: Request<'_>, is_stopped: bool, last: &str) -> Mask {
        // Another engine may have commands and keys that ours has not.
        let command = Command::parse(request.unaddressed(), self.game).ok();
        let Some(verb) = command.as_ref().map(Command::verb).or(request.verb()) else { return Mask::STABLE };
        let error = Request(last).error_code();
        let is_malformed = matches!(error, Some("syntax" | "no-game" | "wrong-game"));
        let reads_the_game = (verb.reads != Reads::Nothing || verb.changes == Changes::Moves)
            && !is_malformed
            && !command.as_ref().is_some_and(Command::is_self_contained);
        let takes_back_the_unknown = command == Some(Command::Undo) && self.moves == Moves::AllButTheLast;

        let mask = if reads_the_game && !self.knows_the_game() && !takes_back_the_unknown {
            self.in_an_unknown_game(verb, error.is_none())
        } else if error.is_some() {
            Mask::STABLE
        } else {
            self.on_success(verb, request, command.as_ref())
        };
        // A search that promises no answer when it is stopped may give any part of one.
        let is_cut_short = is_stopped && matches!(verb.stability, Stability::Stable | Stability::ByGame);
        if is_cut_short { Mask::ALL } else { mask }
    }

    fn in_an_unknown_game(&mut self, verb: &Verb, has_succeeded: bool) -> Mask {
        // There is a move to choose in any deal, until unknown moves may have ended the game.
        let must_choose = verb.stability == Stability::ByLevel && self.moves == Moves::Known;
        if verb.changes == Changes::Moves {
            self.moves = Moves::Unknown;
        }
        let always_succeeds = verb.reads == Reads::Game && has_succeeded || must_choose;
        if always_succeeds { Mask { data: Data::All, last: Last::Words(1) } } else { Mask::ALL }
    }

    fn on_success(&mut self, verb: &Verb, request: Request<'_>, command: Option<&Command>) -> Mask {
        let is_stable = self.is_stable(verb, request, command);
        match verb.changes {
            Changes::Moves => self.moves = if is_stable { Moves::Known } else { Moves::AllButTheLast },
            Changes::Position => self.moves = Moves::Known,
            Changes::Game => {
                let start = command.and_then(Command::start);
                self.game =
                    start.and_then(|start| GAMES.iter().copied().find(|game| game.name() == start.game));
                (self.moves, self.is_deal_unknown) = (Moves::Known, !is_stable);
            }
            Changes::Options if request.has_value("name", "Level") => {
                self.level = request.value("value").and_then(Level::named);
            }
            _ => {}
        }
        let kinds = verb.replies.split_last().map_or(&[][..], |(_, data)| data);
        let all_data = if kinds.len() > 1 { Data::All } else { Data::Kinds(kinds) };
        match verb.stability {
            Stability::FinalLine => Mask { data: Data::Kinds(kinds), last: Last::Whole },
            Stability::FirstWords(count) => Mask { data: all_data, last: Last::Words(count) },
            // Of `ok seed N KEY VALUE`.
            Stability::ByDeal if !is_stable => {
                Mask { last: Last::Words(if request.has_random_seed() { 2 } else { 4 }), ..Mask::STABLE }
            }
            _ if !is_stable => Mask { data: all_data, last: Last::Words(1) },
            // Of all options, only a file is likely to bring warnings.
            _ if verb.changes == Changes::Options && request.split_at_path().is_none() => Mask::STABLE,
            _ => Mask::stable_but_for_remarks(kinds),
        }
    }

    /// Whether all but its remarks would be the same, were the game so.
    fn is_stable(&self, verb: &Verb, request: Request<'_>, command: Option<&Command>) -> bool {
        match verb.stability {
            Stability::Stable => true,
            Stability::FinalLine | Stability::FirstWords(_) => false,
            Stability::ByLevel => {
                let level = request.value("level").map_or(self.level, Level::named);
                self.game.zip(level).is_some_and(|(game, level)| game.is_stable_level(level))
            }
            Stability::ByGame => self.game.is_some_and(|game| game.has_stable_review()),
            Stability::ByDeal => {
                !request.has_random_seed()
                    && command.and_then(Command::start).is_none_or(|start| start.is_stable)
            }
        }
    }
}
