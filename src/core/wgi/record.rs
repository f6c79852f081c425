//! Records: the commands that rebuild a game, which are also the format of saved games.

use std::fmt;
use std::str::FromStr;

use super::{Command, GAMES, Listed};
use crate::game::{Changes, Error, Step, command_text};
use crate::text::{Hint, decode};

/// How a saved game's first line begins. Its format follows. A file with no such line has format 1.
const HEADING: &str = "# Tilewright saved game, format ";
const FORMAT: u32 = 2;
/// Many times what eight players can find on the largest tray.
const MOST_COMMANDS: usize = 1_000_000;

/// A game as the commands that rebuild it, a line each.
///
/// It reads what it writes, and also the engine's own reply to `record`. Comments and blank lines are skipped.
///
/// ```
/// use tilewright::Lexicon;
/// use tilewright::scramble::{Game, Rules};
/// use tilewright::wgi::Record;
///
/// let lexicon = Lexicon::english();
/// let mut game = Game::new(&lexicon, Rules::tournament(), 0);
/// game.play(&"A1 a daisy".parse()?)?;
///
/// let saved = Record::from(&game).to_string();
/// assert!(saved.ends_with("seed 0\nplay A1 a DAISY\n"));
/// assert_eq!(saved.parse::<Record>()?.scramble(&lexicon)?.setup(None), game.setup(None));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Record {
    /// Each with its line's number.
    commands: Vec<(usize, Command)>,
}

/// Why text is no record, or a record no game.
///
/// ```
/// use tilewright::wgi::{Record, RecordError};
///
/// assert_eq!("newgame\n\nperft 3\n".parse::<Record>().err(), Some(RecordError::Foreign(3)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// This line, counted from 1, is not a command that a record can hold.
    #[error("line {0}: it is not part of a saved game")]
    Foreign(usize),
    /// The game refuses the command on this line.
    #[error("line {0}: {1}")]
    Refused(usize, Error),
    /// No line starts a game of the kind that is wanted.
    #[error("it holds no saved game")]
    NoGame,
    /// A newer release saved it, in this format.
    #[error("it has format {0}, and this Tilewright reads up to {FORMAT}; upgrade to open it")]
    Newer(u32),
    /// It has more commands than any game needs.
    #[error("it has more than {MOST_COMMANDS} commands")]
    TooLong,
}

impl Record {
    #[doc(hidden)]
    pub fn new(commands: impl IntoIterator<Item = Command>) -> Self {
        Self { commands: (1..).zip(commands).collect() }
    }

    /// Reads a saved game's file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        decode(bytes, Hint::None).map_err(|_| RecordError::NoGame)?.parse()
    }

    /// A saved game's file: a comment that gives the format's version, and then the commands.
    pub fn to_file(&self) -> String {
        format!("{HEADING}{FORMAT}\n{self}")
    }

    /// Whether `text` begins as a saved game of any format does.
    #[doc(hidden)]
    pub fn has_heading(text: &str) -> bool {
        text.starts_with(HEADING)
    }

    /// The commands, for a [`Session`](crate::session::Session) or another engine to run.
    pub fn commands(&self) -> impl Iterator<Item = &Command> {
        self.commands.iter().map(|(_, command)| command)
    }

    /// The same, and then these.
    pub(crate) fn followed_by(self, more: impl IntoIterator<Item = Command>) -> Self {
        Self::new(self.commands.into_iter().map(|(_, command)| command).chain(more))
    }

    /// Each command with its line's number.
    pub(crate) fn numbered(&self) -> impl Iterator<Item = (usize, &Command)> {
        self.commands.iter().map(|(number, command)| (*number, command))
    }

    /// The record of a game that these keys started.
    pub(crate) fn of<G: Listed>(game: &G, keys: G::NewGame) -> Self {
        let steps = game.steps().into_iter().map(|step| match step {
            Step::Play(mv) => G::attempt(mv).into(),
            Step::Pass(player) => Command::Pass(Some(player)),
            Step::Own(command) => G::command(command),
        });
        let (ply, plies) = game.plies();
        let back = (ply < plies).then_some(Command::GoTo(Some(ply)));
        Self::new([G::new_game(keys)].into_iter().chain(steps).chain(back))
    }

    /// The `newgame` of the game that it ends with.
    #[doc(hidden)]
    pub fn start(&self) -> Option<&Command> {
        self.commands().filter(|command| command.start().is_some()).last()
    }

    /// Runs each command, and names the line of one that fails.
    #[doc(hidden)]
    pub fn replay(&self, mut run: impl FnMut(&Command) -> Result<(), Error>) -> Result<(), RecordError> {
        self.commands.iter().try_for_each(|(number, command)| {
            run(command).map_err(|refusal| RecordError::Refused(*number, refusal))
        })
    }

    /// The same game, after a `setoption` for each name and value.
    #[doc(hidden)]
    pub fn with_options<'a>(self, options: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let options = options.into_iter().map(|(name, value)| Command::set_option(name, value));
        Self::new(options.chain(self.commands.into_iter().map(|(_, command)| command)))
    }
}

/// Only what sets a game up or makes a move, and never a search.
fn is_recorded(command: &Command) -> bool {
    let verb = command.verb();
    !matches!(verb.changes, Changes::Nothing | Changes::Process)
        && !verb.is_search
        && *command != Command::Undo
}

/// How the game started, its whole history, and a `goto` if it is not at its last move.
///
/// ```
/// use tilewright::Lexicon;
/// use tilewright::boggle::{Player, Round, Solver};
/// use tilewright::wgi::Record;
///
/// let lexicon = Lexicon::english();
/// let mut round = Round::new("TE/AR".parse()?, "players 2".parse()?, &mut Solver::new(&lexicon)?)?;
/// round.play(Player::TWO, "rate")?;
///
/// let saved = Record::from(&round).to_string();
/// assert!(saved.ends_with("players 2\nplay RATE player 2\n"));
/// assert_eq!(saved.parse::<Record>()?.boggle(&lexicon)?.score(Player::TWO).points, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl<G: Listed> From<&G> for Record {
    fn from(game: &G) -> Self {
        Self::of(game, game.keys())
    }
}

/// Lines end with LF, CRLF or CR.
impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        let (mut commands, mut game) = (Vec::new(), None);
        for (number, line) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let format = line.strip_prefix(HEADING).and_then(|format| format.trim().parse().ok());
            if let Some(newer) = format.filter(|&format| format > FORMAT) {
                return Err(RecordError::Newer(newer));
            }
            let Some(text) = command_text(line.as_bytes()).filter(|text| *text != Ok("ok")) else { continue };
            if commands.len() == MOST_COMMANDS {
                return Err(RecordError::TooLong);
            }
            let command =
                text.and_then(|text| Command::parse(text.strip_prefix("record ").unwrap_or(text), game));
            let command = command.ok().filter(is_recorded).ok_or(RecordError::Foreign(number))?;
            if let Some(start) = command.start() {
                game = GAMES.iter().copied().find(|game| game.name() == start.game);
            }
            commands.push((number, command));
        }
        game.map(|_| Self { commands }).ok_or(RecordError::NoGame)
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.commands().try_for_each(|command| writeln!(f, "{command}"))
    }
}
