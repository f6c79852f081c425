//! Each listed game's part of the protocol, behind a type that names none.

use std::marker::PhantomData;

use super::{Attempt, Command, Done, Reply};
use crate::game::{Error, NewGame, OptionInfo, OwnLine, Success, Verb, WordGame};
use crate::games;
use crate::search::{Level, Notation};
use crate::syntax::{Arguments, KeyHelp, ParseError};

/// A game in the list, whose types have their variants in the protocol's.
#[doc(hidden)]
pub trait Listed: WordGame {
    const DIALECT: &dyn Dialect = &PhantomData::<Self>;

    fn new_game(keys: Self::NewGame) -> Command;

    fn command(own: Self::Command) -> Command;

    fn attempt(mv: Self::Move) -> Attempt;

    fn reply(own: Self::Reply) -> Reply;

    fn done(success: Success<Self::Done>) -> Done;

    fn own_keys(command: &Command) -> Option<&Self::NewGame>;

    fn own_command(command: &Command) -> Option<&Self::Command>;

    /// The move that this is in the game.
    fn own_move(attempt: &Attempt) -> Result<Self::Move, Error>;
}

macro_rules! list {
    ($($name:ident $folder:ident $new:ident;)*) => {
        #[doc(hidden)]
        pub const GAMES: &[&dyn Dialect] = &[$(games::$folder::Game::DIALECT),*];

        $(impl Listed for games::$folder::Game {
            fn new_game(keys: Self::NewGame) -> Command {
                Command::$new(keys)
            }

            fn command(own: Self::Command) -> Command {
                Command::$name(own)
            }

            fn attempt(mv: Self::Move) -> Attempt {
                Attempt::$name(mv)
            }

            fn reply(own: Self::Reply) -> Reply {
                Reply::$name(own)
            }

            fn done(success: Success<Self::Done>) -> Done {
                Done::of(success, Done::$name)
            }

            fn own_keys(command: &Command) -> Option<&Self::NewGame> {
                if let Command::$new(keys) = command { Some(keys) } else { None }
            }

            fn own_command(command: &Command) -> Option<&Self::Command> {
                if let Command::$name(own) = command { Some(own) } else { None }
            }

            fn own_move(attempt: &Attempt) -> Result<Self::Move, Error> {
                if let Attempt::$name(mv) = attempt {
                    return Ok(mv.clone());
                }
                Arguments::whole("a move", &attempt.to_string(), read_move).map_err(|_| Self::foreign_move())
            }
        })*
    };
}
crate::with_games!(list);

/// What can be asked about a listed game when only its place in [`GAMES`] is known.
#[doc(hidden)]
pub trait Dialect: Sync {
    fn name(&self) -> &'static str;

    fn title(&self) -> &'static str;

    fn move_usage(&self) -> &'static str;

    /// Those of its `newgame`.
    fn keys(&self) -> Vec<KeyHelp>;

    /// Its own commands.
    fn verbs(&self) -> Vec<&'static Verb>;

    /// Its own options.
    fn options(&self) -> Vec<OptionInfo>;

    fn is_stable_level(&self, level: Level) -> bool;

    fn has_stable_review(&self) -> bool;

    /// What follows `newgame NAME`.
    fn read_new_game(&self, arguments: &mut Arguments<'_>) -> Result<Command, ParseError>;

    /// All that follows `play`.
    fn read_attempt(&self, arguments: &mut Arguments<'_>) -> Result<Attempt, ParseError>;

    /// One move of a list, which other keys may follow.
    fn read_listed_move(&self, arguments: &mut Arguments<'_>) -> Result<Attempt, ParseError>;

    /// `None` unless it has a command of this name.
    fn read_command(&self, name: &str, rest: &str) -> Option<Result<Command, Error>>;

    /// `None` unless it is one of its own data lines.
    fn read_reply(&self, line: &str) -> Option<Result<Reply, ParseError>>;

    /// `None` unless it is one of its own forms of what follows `ok`.
    fn read_done(&self, rest: &str) -> Option<Result<Done, ParseError>>;
}

impl<G: Listed> Dialect for PhantomData<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn title(&self) -> &'static str {
        G::TITLE
    }

    fn move_usage(&self) -> &'static str {
        G::MOVE_USAGE
    }

    fn keys(&self) -> Vec<KeyHelp> {
        G::NewGame::all_keys()
    }

    fn verbs(&self) -> Vec<&'static Verb> {
        G::COMMANDS.iter().map(|row| &row.verb).collect()
    }

    fn options(&self) -> Vec<OptionInfo> {
        G::OPTIONS.iter().map(|option| option.info()).collect()
    }

    fn is_stable_level(&self, level: Level) -> bool {
        G::STABLE_LEVELS.contains(&level)
    }

    fn has_stable_review(&self) -> bool {
        G::HAS_STABLE_REVIEW
    }

    fn read_new_game(&self, arguments: &mut Arguments<'_>) -> Result<Command, ParseError> {
        G::NewGame::read(arguments).map(G::new_game)
    }

    fn read_attempt(&self, arguments: &mut Arguments<'_>) -> Result<Attempt, ParseError> {
        read_move(arguments).map(G::attempt)
    }

    fn read_listed_move(&self, arguments: &mut Arguments<'_>) -> Result<Attempt, ParseError> {
        G::Move::read(arguments).map(G::attempt)
    }

    fn read_command(&self, name: &str, rest: &str) -> Option<Result<Command, Error>> {
        let row = G::COMMANDS.iter().find(|row| row.verb.name.eq_ignore_ascii_case(name))?;
        Some(row.verb.read(rest, row.read).map(G::command))
    }

    fn read_reply(&self, line: &str) -> Option<Result<Reply, ParseError>> {
        Some(G::Reply::read(&mut Arguments::new("a reply", line)).transpose()?.map(G::reply))
    }

    fn read_done(&self, rest: &str) -> Option<Result<Done, ParseError>> {
        let own = G::Done::read(&mut Arguments::new("a reply", rest)).transpose()?;
        Some(own.map(|own| G::done(Success::Own(own))))
    }
}

/// A move with its keys, to the end of the line.
fn read_move<M: Notation>(arguments: &mut Arguments<'_>) -> Result<M, ParseError> {
    let mut mv = M::read(arguments)?;
    // `points` is ignored, so that a `bestmove` can be forwarded.
    arguments.each_key(|key, arguments| match key {
        "points" => arguments.number::<u32>().map(|_| true),
        _ => mv.read_key(key, arguments),
    })?;
    Ok(mv)
}

/// The first success of the games that had an answer, or else the first failure.
pub(super) fn first_answer<T, E>(answers: impl Iterator<Item = Result<T, E>>) -> Option<Result<T, E>> {
    answers.reduce(|first, next| if first.is_err() && next.is_ok() { next } else { first })
}
