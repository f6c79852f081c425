//! Which parts of a reply may differ on the next run or in the next release, by `protocol.md`.

use super::pattern::Pattern;
use super::request::{Request, is_final};

/// Data lines that may change, whatever the command.
const UNSTABLE_LINES: [&str; 4] = ["id ", "option ", "info ", "warning "];

/// Each command's mask and its use of the game. One that is not here is stable and uses none.
const COMMANDS: &[(&str, Mask, Use)] = &[
    ("help", Mask::unstable("text ", Last::Whole), Use::Nothing),
    ("show", Mask::unstable("text ", Last::Whole), Use::Reads),
    ("go", Mask::unstable("info ", Last::Words(1)), Use::Chooses),
    ("genmove", Mask::unstable("gameover ", Last::Words(1)), Use::Chooses),
    ("review", Mask::unstable("", Last::Words(1)), Use::Reads),
    ("boggle-optimize", Mask::unstable("info ", Last::Words(2)), Use::Nothing),
    ("state", Mask::STABLE, Use::Reads),
    ("record", Mask::STABLE, Use::Reads),
    ("tiles", Mask::STABLE, Use::Reads),
    ("moves", Mask::STABLE, Use::Reads),
    ("perft", Mask::STABLE, Use::Reads),
    ("divide", Mask::STABLE, Use::Reads),
    ("boggle-solve", Mask::STABLE, Use::Reads),
    ("boggle-score", Mask::STABLE, Use::Reads),
    ("boggle-path", Mask::STABLE, Use::Depends),
    ("boggle-draw", Mask::STABLE, Use::Depends),
    ("try", Mask::STABLE, Use::Depends),
    ("play", Mask::STABLE, Use::Moves),
    ("pass", Mask::STABLE, Use::Moves),
    ("undo", Mask::STABLE, Use::Moves),
    ("goto", Mask::STABLE, Use::Moves),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Use {
    Nothing,
    /// It succeeds whatever the moves and the deal were.
    Reads,
    /// It may be refused in another game.
    Depends,
    /// As `Depends`, and it changes the game.
    Moves,
    /// It succeeds until the game is over, and is stable at some levels.
    Chooses,
}

/// What may change in one reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mask {
    /// How the data lines begin that may come in any number.
    data: Option<&'static str>,
    last: Last,
}

/// How much of a final line stays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Last {
    Whole,
    Words(usize),
    /// Not even whether it is an error.
    Nothing,
}

impl Mask {
    const STABLE: Self = Self { data: None, last: Last::Whole };
    const ALL: Self = Self::unstable("", Last::Nothing);

    const fn unstable(data: &'static str, last: Last) -> Self {
        Self { data: Some(data), last }
    }

    /// The stable part of one of the reply's lines.
    pub fn apply(self, line: &str) -> Pattern {
        if is_final(line) {
            return match self.last {
                Last::Nothing => Pattern::first_words(line, 0),
                _ if Request(line).is("error") => Pattern::first_words(line, 2),
                Last::Words(count) => Pattern::first_words(line, count),
                Last::Whole => Pattern::Exact(line.into()),
            };
        }
        let mut marks = self.data.into_iter().chain(UNSTABLE_LINES).map(|start| Pattern::Lines(start.into()));
        marks.find(|mark| mark.accepts(line)).unwrap_or_else(|| Pattern::Exact(line.into()))
    }

    /// The mark for data lines that may come another time, even if none came now.
    pub fn mark(self) -> Option<Pattern> {
        self.data.map(|start| Pattern::Lines(start.into()))
    }

    /// Whether the reply is checked only for being there.
    pub fn hides_all(self) -> bool {
        self == Self::ALL
    }
}

/// How much of the game would be the same on another run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Moves {
    #[default]
    Known,
    AllButTheLast,
    Unknown,
}

/// Follows a conversation, since what is stable depends on the level and on how the game came about.
#[derive(Debug, Default)]
pub struct Masker {
    /// The options of these names, in lower case.
    level: String,
    dice: String,
    is_boggle: bool,
    is_deal_unknown: bool,
    moves: Moves,
}

impl Masker {
    pub fn knows_the_game(&self) -> bool {
        !self.is_deal_unknown && self.moves == Moves::Known
    }

    /// The mask for the next reply, which ends with `last`.
    pub fn next(&mut self, request: Request<'_>, is_stopped: bool, last: &str) -> Mask {
        let row = COMMANDS.iter().find(|(verb, ..)| request.is(verb));
        let (mut mask, mut used) = row.map_or((Mask::STABLE, Use::Nothing), |&(_, mask, used)| (mask, used));
        if request.value("tray").is_some() && request.0.to_ascii_lowercase().contains("boggle-") {
            used = Use::Nothing;
        }
        if request.is("review") && self.is_boggle {
            mask = Mask::STABLE;
        } else if used == Use::Chooses && self.chooses_stably(request) {
            mask = if request.is("go") { Mask { last: Last::Whole, ..mask } } else { Mask::STABLE };
        }
        let is_unstable_move = request.is("genmove") && mask != Mask::STABLE;
        let error = Request(last).error_code();
        let is_malformed = matches!(error, Some("syntax" | "no-game" | "wrong-game"));
        let takes_back_the_unknown = request.is("undo") && self.moves == Moves::AllButTheLast;

        if !self.knows_the_game() && !is_malformed && !takes_back_the_unknown {
            mask = match used {
                Use::Nothing => mask,
                Use::Reads if error.is_none() => Mask::unstable("", Last::Words(1)),
                Use::Chooses if self.moves == Moves::Known => Mask::unstable("", Last::Words(1)),
                _ => Mask::ALL,
            };
            if used == Use::Moves || request.is("genmove") {
                self.moves = Moves::Unknown;
            }
        } else if error.is_none() && is_unstable_move {
            self.moves = Moves::AllButTheLast;
        } else if error.is_none() && takes_back_the_unknown {
            self.moves = Moves::Known;
        }
        if is_stopped && (request.is("perft") || request.is("divide") || request.is("review")) {
            return Mask::ALL;
        }
        match error {
            None => self.set_up(request).unwrap_or(mask),
            Some(_) if mask.hides_all() => mask,
            Some(_) => Mask::STABLE,
        }
    }

    fn chooses_stably(&self, request: Request<'_>) -> bool {
        // A Boggle round for one player ignores the option.
        let option = if self.is_boggle && !request.has("player") { "" } else { &self.level };
        let level = request.value("level").unwrap_or(option).to_ascii_lowercase();
        if self.is_boggle { !["club", "casual", "beginner"].contains(&&*level) } else { level == "greedy" }
    }

    /// Takes in a command that succeeded, and gives its mask if its keys make it unstable.
    fn set_up(&mut self, request: Request<'_>) -> Option<Mask> {
        let value = || request.value("value").unwrap_or_default().to_ascii_lowercase();
        if request.is("setoption") && request.has_value("name", "Level") {
            self.level = value();
        } else if request.is("setoption") && request.has_value("name", "Dice") {
            self.dice = value();
        } else if request.is("position") {
            self.moves = Moves::Known;
        } else if request.is("newgame") {
            let is_random = request.has_value("seed", "random");
            let is_ordered = ["minwords", "maxwords", "contains"].iter().any(|key| request.has(key));
            self.is_boggle = request.has_value("newgame", "boggle");
            let is_rolled = self.is_boggle && !request.has("tray");
            let is_derived =
                is_rolled && request.value("dice").unwrap_or(&self.dice).eq_ignore_ascii_case("derived");
            (self.moves, self.is_deal_unknown) = (Moves::Known, is_random || is_ordered || is_derived);
            // Of `ok seed N tray TRAY`.
            let last = Last::Words(if is_random { 2 } else { 4 });
            return self.is_deal_unknown.then_some(Mask { data: None, last });
        }
        request.split_at_path().map(|_| Mask::unstable("warning ", Last::Whole))
    }
}
