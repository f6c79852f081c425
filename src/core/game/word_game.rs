//! The trait that each game implements.

use std::fmt::{Debug, Display};

use super::{Answered, Context, Error, ErrorCode, GameOutput, OptionRow, Output, OwnLine, Seed, Success};
use super::{GameOver, Overtime, TileCount, TimeControl, Verb};
use crate::search::{Level, Limits, Notation, Player, Report, ScoredMove, Searcher, Watcher};
use crate::syntax::{Arguments, KeyHelp, ParseError};

/// A game with its history, as the protocol sees it. A method that fails has changed nothing.
///
/// A `player` is one whom the command named, and who may not be in the game. A `viewer` is in it.
pub trait WordGame: Clone + Debug + Send + Sync + 'static {
    /// As in `newgame NAME`.
    const NAME: &str;
    /// As in a sentence.
    const TITLE: &str;
    /// What follows `play`, for help.
    const MOVE_USAGE: &str;
    /// The commands that are its own. Several games may each have one of the same name.
    const COMMANDS: &[CommandRow<Self::Command>];
    const OPTIONS: &[OptionRow<Success<Self::Done>>] = &[];
    /// The levels that choose the same moves in every release.
    const STABLE_LEVELS: &[Level];
    const HAS_STABLE_REVIEW: bool = false;
    const OVERTIME: Overtime = Overtime::NONE;

    type NewGame: NewGame;
    type Move: Notation;
    type Command: OwnCommand;
    /// Its own data lines.
    type Reply: OwnLine;
    /// Its own forms of what follows `ok`.
    type Done: OwnLine;

    fn start(
        keys: &Self::NewGame,
        seed: u64,
        context: &mut Context,
        output: &mut dyn Output,
    ) -> Result<(Self, Success<Self::Done>), Error>;

    /// The `newgame` that begins its record.
    fn keys(&self) -> Self::NewGame;

    /// The rest of its record: the whole history, also beyond the present ply.
    fn steps(&self) -> Vec<Step<Self>>;

    fn player_count(&self) -> usize;

    /// Who is to move, or would be if the game were not over; `None` where all play at once.
    fn mover(&self) -> Option<Player>;

    /// By seat, as they stand.
    fn standing(&self) -> Vec<i64>;

    /// `None` while the game goes on.
    fn ending(&self) -> Option<GameOver>;

    /// Takes what [`WordGame::OVERTIME`] has cost into the game's own history, where it is rebuilt with no clock.
    fn charge_overtime(&mut self, _player: Player, _points: u32) {}

    /// How many moves led here, and how many the history has.
    fn plies(&self) -> (usize, usize);

    /// `ply` is within the history.
    fn go_to(&mut self, ply: usize, output: &mut dyn GameOutput<Self>);

    /// Takes back a move, and says whether there was one.
    fn undo(&mut self) -> bool;

    /// Plays a move or a pass, and announces the game's end if that follows.
    fn play(
        &mut self,
        mv: &Self::Move,
        player: Option<Player>,
        output: &mut dyn GameOutput<Self>,
    ) -> Result<Success<Self::Done>, Error>;

    /// Answers as [`WordGame::play`] would.
    fn check(
        &self,
        mv: &Self::Move,
        player: Option<Player>,
        output: &mut dyn GameOutput<Self>,
    ) -> Result<Success<Self::Done>, Error>;

    /// The refusal of what only another game reads as a move.
    fn foreign_move() -> Error {
        ErrorCode::Syntax.because(format!("a move of {} is {}", Self::TITLE, Self::MOVE_USAGE))
    }

    /// The lines of `state`, with nothing that `viewer` may not know.
    fn describe(&self, viewer: Option<Player>, output: &mut dyn GameOutput<Self>);

    /// The lines of `show`.
    fn picture(&self) -> Vec<String>;

    /// The level is the searcher's.
    fn choose(
        &self,
        choice: Choice<'_, Self::Move>,
        searcher: &mut Searcher,
        watcher: &mut dyn Watcher<Report<Self::Move>>,
    ) -> Result<ScoredMove<Self::Move>, Error>;

    /// Sends the lines of `review`, and gives its count.
    fn review(
        &self,
        limits: Limits,
        searcher: &mut Searcher,
        output: &mut dyn GameOutput<Self>,
    ) -> Result<usize, Error>;

    /// The first so many legal moves in move order, and how many there are in all.
    fn first_moves(&self, _most: usize) -> Result<FirstMoves<Self::Move>, Error> {
        Err(Self::lacks("moves"))
    }

    /// `None` once `is_stopped` says so.
    fn perft(&self, _depth: u32, _is_stopped: &mut dyn FnMut() -> bool) -> Result<Option<u64>, Error> {
        Err(Self::lacks("perft"))
    }

    /// Each first move with its share of [`WordGame::perft`], or `None` once `is_stopped` says so.
    fn divide(
        &self,
        _depth: u32,
        _is_stopped: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Branches<Self::Move>>, Error> {
        Err(Self::lacks("divide"))
    }

    /// With no viewer, as the mover sees them.
    fn tiles(&self, _viewer: Option<Player>) -> Result<Vec<TileCount>, Error> {
        Err(Self::lacks("tiles"))
    }

    /// Runs one of its own commands, on the game in play or with the reason why that is none of its kind.
    fn run(
        command: &Self::Command,
        game: Result<&mut Self, Error>,
        context: &mut Context,
        output: &mut dyn GameOutput<Self>,
    ) -> Result<Success<Self::Done>, Error>;

    /// Answers the first of some raw lines together, if they change nothing and that is faster.
    fn answer_in_bulk<'a>(
        _lines: impl Iterator<Item = &'a [u8]>,
        _context: &mut Context,
    ) -> Option<Answered> {
        None
    }

    /// The refusal of a command or key that it has no use for.
    fn lacks(name: &str) -> Error {
        ErrorCode::WrongGame.because(format!("{name} is not for {}", Self::TITLE))
    }
}

type FirstMoves<M> = (Vec<ScoredMove<M>>, usize);
type Branches<M> = Vec<(ScoredMove<M>, u64)>;

/// The keys of a game's `newgame`. They display with no space before the first.
pub trait NewGame: Clone + Debug + Eq + Display {
    fn read(arguments: &mut Arguments<'_>) -> Result<Self, ParseError>;

    fn all_keys() -> Vec<KeyHelp>;

    fn seed(&self) -> Option<Seed>;

    fn clock(&self) -> Option<TimeControl>;

    fn with_seed(self, seed: Seed) -> Self;

    /// Whether a seed gives the same game in every release.
    fn is_stable(&self) -> bool {
        true
    }
}

/// A game's own commands. They display as all that follows the name, with a space before each word.
pub trait OwnCommand: Clone + Debug + Eq + Display {
    /// That of its row.
    fn name(&self) -> &'static str;

    /// Whether it brings all that it works on, whatever its row says that it reads.
    fn is_self_contained(&self) -> bool {
        false
    }
}

/// One of a game's own commands, and how its arguments are read.
pub struct CommandRow<C> {
    pub verb: Verb,
    pub read: fn(&mut Arguments<'_>) -> Result<C, ParseError>,
}

/// A line of a record.
pub enum Step<G: WordGame> {
    /// A move, or the mover's pass.
    Play(G::Move),
    /// The pass of a player who must be named.
    Pass(Player),
    Own(G::Command),
}

/// What `go` asks of a game.
#[derive(Clone, Copy, Debug)]
pub struct Choice<'a, M> {
    pub limits: Limits,
    /// The only moves to search, if there are any.
    pub among: &'a [M],
    pub player: Option<Player>,
}
