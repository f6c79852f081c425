//! Records: the commands that rebuild a game, which are also the format of saved games.

use std::fmt;
use std::str::FromStr;

use super::{Command, Error, NewBoggle, NewScramble, Seed, command_text, round};
use crate::games::boggle::{DiceSource, Round, Solver};
use crate::games::scramble::{Game, Move};
use crate::lexicon::Lexicon;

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
    #[error("line {0}: it is not part of a saved game, unless a newer Tilewright wrote it")]
    Foreign(usize),
    /// The game refuses the command on this line.
    #[error("line {0}: {1}")]
    Refused(usize, Error),
    /// No line starts a game of the kind that is wanted.
    #[error("it holds no saved game")]
    NoGame,
    /// It has more commands than any game needs.
    #[error("it has more than {MOST_COMMANDS} commands")]
    TooLong,
}

impl Record {
    #[doc(hidden)]
    pub fn new(commands: impl IntoIterator<Item = Command>) -> Self {
        Self { commands: (1..).zip(commands).collect() }
    }

    /// Reads a file's bytes, which are UTF-8, or UTF-16 with a byte order mark. Lines end with LF, CRLF or CR.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        let mut commands = Vec::new();
        let (file, ..) = encoding_rs::UTF_8.decode(bytes);
        for (number, line) in (1..).zip(file.lines().flat_map(|line| line.split('\r'))) {
            let Some(text) = command_text(line.as_bytes()) else { continue };
            if commands.len() == MOST_COMMANDS {
                return Err(RecordError::TooLong);
            } else if text != Ok("ok") {
                let command = text.and_then(|text| text.strip_prefix("record ").unwrap_or(text).parse());
                commands
                    .push((number, command.ok().filter(is_recorded).ok_or(RecordError::Foreign(number))?));
            }
        }
        let record = Self { commands };
        if record.start().is_some() { Ok(record) } else { Err(RecordError::NoGame) }
    }

    /// The commands, for a [`Session`](crate::Session) or another engine to run.
    pub fn commands(&self) -> impl Iterator<Item = &Command> {
        self.commands.iter().map(|(_, command)| command)
    }

    /// Replays a game of Scramble on `lexicon`, whatever words and tiles the record's options name.
    pub fn scramble(&self, lexicon: &Lexicon) -> Result<Game, RecordError> {
        let start = |command: &Command| match command {
            Command::NewScramble(keys) => Some(deal(keys, lexicon)),
            _ => None,
        };
        self.rebuild(start, apply)
    }

    /// Replays a round of Boggle on `lexicon`, whatever words, tiles and dice the record's options name.
    pub fn boggle(&self, lexicon: &Lexicon) -> Result<Round, RecordError> {
        let start = |command: &Command| match command {
            Command::NewBoggle(keys) => Some(roll(keys, lexicon)),
            _ => None,
        };
        self.rebuild(start, round::apply)
    }

    /// `start` gives `None` for the `newgame` of the other game.
    fn rebuild<G>(
        &self,
        start: impl Fn(&Command) -> Option<Result<G, Error>>,
        apply: fn(&Command, &mut G) -> Result<(), Error>,
    ) -> Result<G, RecordError> {
        let mut game = None;
        for (number, command) in &self.commands {
            let outcome = match (command, &mut game) {
                (Command::SetOption { .. }, _) => Ok(()),
                (Command::NewScramble(_) | Command::NewBoggle(_), _) => {
                    start(command).ok_or(RecordError::NoGame)?.map(|started| game = Some(started))
                }
                (_, None) => return Err(RecordError::Foreign(*number)),
                (_, Some(game)) => apply(command, game),
            };
            outcome.map_err(|refusal| RecordError::Refused(*number, refusal))?;
        }
        game.ok_or(RecordError::NoGame)
    }

    /// Names the tray itself, so that it needs neither the dice nor the release that rolled it.
    pub(crate) fn of_round(round: &Round, seed: Option<u64>) -> Self {
        let start = NewBoggle { seed: seed.map(Seed::Fixed), ..NewBoggle::new(round.tray(), round.rules()) };
        Self::new([Command::NewBoggle(start)].into_iter().chain(round::commands(round)))
    }

    /// The `newgame` of the game that it ends with.
    #[doc(hidden)]
    pub fn start(&self) -> Option<&Command> {
        self.commands()
            .filter(|command| matches!(command, Command::NewScramble(_) | Command::NewBoggle(_)))
            .last()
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

fn is_recorded(command: &Command) -> bool {
    use Command::*;
    matches!(
        command,
        SetOption { .. } | NewScramble(_) | NewBoggle(_) | Position(_) | Play(_) | Pass | PassBy(_) | GoTo(_)
    )
}

fn fixed(seed: Option<Seed>) -> Result<u64, Error> {
    match seed.unwrap_or(Seed::Fixed(0)) {
        Seed::Fixed(seed) => Ok(seed),
        Seed::Random => Err(super::ErrorCode::BadValue.because("a record must name its seed")),
    }
}

fn deal(keys: &NewScramble, lexicon: &Lexicon) -> Result<Game, Error> {
    Ok(Game::with_deal(lexicon, keys.rules, keys.deal.clone(), fixed(keys.seed)?)?)
}

fn roll(keys: &NewBoggle, lexicon: &Lexicon) -> Result<Round, Error> {
    Ok(keys.tray.start(&keys.rules, fixed(keys.seed)?, &DiceSource::Fitting, &mut Solver::new(lexicon)?)?)
}

fn apply(command: &Command, game: &mut Game) -> Result<(), Error> {
    match command {
        Command::Position(setup) => game.set_position(setup)?,
        Command::Play(attempt) => drop(game.play(attempt.scramble_move()?)?),
        Command::GoTo(ply) => go_to(game, *ply)?,
        Command::Pass => drop(game.play(&Move::Pass)?),
        _ => return Err(Error::player_in_scramble()),
    }
    Ok(())
}

/// What `goto` does.
pub(crate) fn go_to(game: &mut Game, ply: Option<usize>) -> Result<(), Error> {
    let plies = game.history().len();
    game.go_to(ply.unwrap_or(plies)).then_some(()).ok_or_else(|| Error::no_such_ply(plies))
}

/// The deal, any position that was set, the whole history, and a `goto` if the game is not at its last move.
impl From<&Game> for Record {
    fn from(game: &Game) -> Self {
        let start = NewScramble {
            rules: game.rules(),
            deal: game.deal().clone(),
            seed: Some(Seed::Fixed(game.seed())),
        };
        let start =
            [Command::NewScramble(start)].into_iter().chain(game.origin().cloned().map(Command::Position));
        let back = (game.ply() < game.history().len()).then(|| Command::GoTo(Some(game.ply())));
        Self::new(start.chain(game.history().map(|played| played.mv.into())).chain(back))
    }
}

/// The tray, the rules, every word and pass, and a `goto` if the round is not at its last move.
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
impl From<&Round> for Record {
    fn from(round: &Round) -> Self {
        Self::of_round(round, None)
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        Self::from_bytes(text.as_bytes())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.commands().try_for_each(|command| writeln!(f, "{command}"))
    }
}
