//! The arguments of the terminal games.

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Args, Subcommand};

use super::{MaterialFlags, complain};
use crate::console::{self, SaveFile, SavedGame, Table, Terminal};
use crate::engine::Session;
use crate::search::scramble::Level;
use crate::wgi::{self, Done, ErrorCode, Keyword, Reply};

/// Random seeds stay under this, to be easy to pass on.
const SEED_BOUND: u64 = 1_000_000;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Play Scramble against the computer
    Scramble(Box<ScrambleFlags>),
    /// Play a round of Boggle
    Boggle(Box<BoggleFlags>),
}

#[derive(Args)]
pub(super) struct ScrambleFlags {
    /// The computer's strength: beginner, casual, club, greedy, static or best [default: club]
    #[arg(long, value_parser = |name: &str| Level::value_of("level", name))]
    level: Option<Level>,
    /// The assignment's game: level greedy, deal classic, seed 0, and dictionary.txt and letters.txt if they are here
    #[arg(long)]
    classic: bool,
    #[command(flatten)]
    files: FileFlags,
    #[command(flatten)]
    keys: ScrambleKeys,
}

#[derive(Args)]
#[group(conflicts_with = "resume")]
#[command(next_help_heading = "Rules and deal")]
struct ScrambleKeys {
    /// Rows and columns, each 2 to 15 [default: 10x10]
    #[arg(long, value_name = "RxC")]
    size: Option<String>,
    /// Tiles in a rack, 2 to 8 [default: 7]
    #[arg(long, value_name = "N")]
    racksize: Option<String>,
    /// Where the first word must begin; A1 makes a fair game [default: any]
    #[arg(long, value_name = "SQUARE|any")]
    start: Option<String>,
    /// Let words go on past the right and bottom edges
    #[arg(long, value_name = "on|off", num_args = 0..=1, default_missing_value = "on")]
    wrap: Option<String>,
    /// A point a letter, or the tiles' values [default: length]
    #[arg(long, value_name = "length|values")]
    scoring: Option<String>,
    /// Let the computer see your rack, as you see its own
    #[arg(long, value_name = "on|off", num_args = 0..=1, default_missing_value = "on")]
    openracks: Option<String>,
    /// The same seed gives the same deal [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<String>,
    /// How the bag is mixed [default: shuffle]
    #[arg(long, value_name = "shuffle|classic")]
    deal: Option<String>,
    /// The tiles to draw first
    #[arg(long, value_name = "LETTERS")]
    bag: Option<String>,
}

#[derive(Args)]
pub(super) struct BoggleFlags {
    /// End the round after this long
    #[arg(long, value_name = "SECONDS", alias = "time-limit", value_parser = clap::value_parser!(u32).range(1..))]
    time: Option<u32>,
    #[command(flatten)]
    files: FileFlags,
    #[command(flatten)]
    keys: BoggleKeys,
}

#[derive(Args)]
#[group(conflicts_with = "resume")]
#[command(next_help_heading = "Tray and rules")]
struct BoggleKeys {
    /// The tray, row by row, as in SQET/NENI/NOAL/ICLY [default: rolled]
    #[arg(long, value_name = "ROWS")]
    tray: Option<String>,
    /// new or classic (4x4), big (5x5), superbig (6x6), or tiles (any size and language) [default: new]
    #[arg(long)]
    dice: Option<String>,
    /// Rows and columns [default: 4x4]
    #[arg(long, value_name = "RxC")]
    size: Option<String>,
    /// The same seed rolls the same tray [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<String>,
    /// Roll a tray with at least this many words
    #[arg(long, value_name = "N")]
    minwords: Option<String>,
    /// Roll a tray with at most this many words
    #[arg(long, value_name = "N")]
    maxwords: Option<String>,
    /// Roll a tray that hides this word
    #[arg(long, value_name = "WORD")]
    contains: Option<String>,
    /// The fewest letters that count [default: 3, or 4 with the bigger dice]
    #[arg(long, value_name = "N")]
    minlength: Option<String>,
    /// The table of points [default: the dice's own]
    #[arg(long, value_name = "standard|superbig")]
    scoring: Option<String>,
    /// Count only words this common: 10 is everyday, 35 a pocket dictionary, 80 everything
    #[arg(long, value_name = "SIZE")]
    common: Option<String>,
}

#[derive(Args)]
struct FileFlags {
    /// Keep the game in this file after every move
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with the game in this file
    #[arg(long, value_name = "FILE")]
    resume: Option<PathBuf>,
}

impl Command {
    pub(super) fn run(self, materials: &MaterialFlags) -> anyhow::Result<()> {
        match self {
            Self::Scramble(flags) => flags.run(materials.clone()),
            Self::Boggle(flags) => flags.run(materials),
        }
    }
}

impl ScrambleFlags {
    fn run(self, mut materials: MaterialFlags) -> anyhow::Result<()> {
        let ScrambleKeys { size, racksize, start, wrap, scoring, openracks, mut seed, mut deal, bag } =
            self.keys;
        if self.classic && self.files.resume.is_none() {
            let if_here = |name: &str| Path::new(name).exists().then(|| name.to_owned());
            materials.lexicon = materials.lexicon.or_else(|| if_here("dictionary.txt"));
            materials.tiles = materials.tiles.or_else(|| if_here("letters.txt"));
            seed = seed.or(Some("0".into()));
            deal = deal.or(bag.is_none().then(|| "classic".into()));
        }
        let keys = [
            ("size", size),
            ("racksize", racksize),
            ("start", start),
            ("wrap", wrap),
            ("scoring", scoring),
            ("openracks", openracks),
            ("seed", or_random(seed)),
            ("deal", deal),
            ("bag", bag),
        ];
        let opening = self.files.open("scramble", &keys, &materials)?;
        let usual = if self.classic { Level::Greedy } else { Level::Club };
        let level = self.level.or(opening.level).unwrap_or(usual);
        console::scramble::play(self.files.lay_table(opening.session, Some(level))?, level)
    }
}

impl BoggleFlags {
    fn run(self, materials: &MaterialFlags) -> anyhow::Result<()> {
        let BoggleKeys { tray, dice, size, seed, minwords, maxwords, contains, minlength, scoring, common } =
            self.keys;
        let is_rolled = tray.is_none();
        let keys = [
            ("tray", tray),
            ("dice", dice),
            ("size", size),
            ("seed", if is_rolled { or_random(seed) } else { seed }),
            ("minwords", minwords),
            ("maxwords", maxwords),
            ("contains", contains),
            ("minlength", minlength),
            ("scoring", scoring),
            ("common", common),
        ];
        let opening = self.files.open("boggle", &keys, materials)?;
        let settings = console::boggle::Settings {
            seed: opening.seed.filter(|_| is_rolled),
            time_limit: self.time.map(|seconds| Duration::from_secs(seconds.into())),
        };
        console::boggle::play(self.files.lay_table(opening.session, None)?, &settings)
    }
}

/// A session with a game begun.
struct Opening {
    session: Session,
    /// A new tray's.
    seed: Option<u64>,
    /// A saved game's.
    level: Option<Level>,
}

impl FileFlags {
    /// Resumes the saved game, or else sends the flags as the keys of a `newgame`.
    fn open(
        &self,
        kind: &str,
        keys: &[(&str, Option<String>)],
        materials: &MaterialFlags,
    ) -> anyhow::Result<Opening> {
        if let Some(path) = &self.resume {
            let (saved, mut session) = (SavedGame::read(path)?, materials.session()?);
            let flags = [
                materials.tiles.as_ref().and(Some("Tiles")),
                materials.lexicon.as_ref().and(Some("Lexicon")),
            ];
            let replayed = saved.replay(kind, &Vec::from_iter(flags.into_iter().flatten()), &mut session)?;
            replayed.warnings.iter().for_each(|warning| complain("warning", warning));
            return Ok(Opening { session, seed: None, level: replayed.level });
        }
        let mut line = format!("newgame {kind}");
        for (key, value) in keys.iter().filter_map(|(key, value)| Some((key, value.as_ref()?))) {
            if value.is_empty() || value.contains(char::is_whitespace) {
                return Err(wrong_call(format!("--{key} takes one value, with no spaces")));
            }
            line += &format!(" {key} {value}");
        }
        let command = wgi::Command::parse(&line).map_err(wrong_call)?;
        let mut session = materials.session()?;
        let seed = match session.ask(&command).map(|mut replies| replies.pop()) {
            Ok(Some(Reply::Ok(Done::Rolled { seed, .. }))) => Some(seed),
            Ok(_) => None,
            Err(failure) if matches!(failure.code, ErrorCode::File | ErrorCode::Limit) => {
                return Err(failure.into());
            }
            Err(mistake) => return Err(wrong_call(mistake)),
        };
        Ok(Opening { session, seed, level: None })
    }

    fn lay_table(&self, mut session: Session, level: Option<Level>) -> anyhow::Result<Table> {
        let save_file =
            self.save.as_ref().map(|path| SaveFile::create(path, level, &mut session)).transpose()?;
        Ok(Table { session, terminal: Terminal::open()?, save_file, is_resumed: self.resume.is_some() })
    }
}

fn or_random(seed: Option<String>) -> Option<String> {
    seed.or_else(|| Some(rand::random_range(0..SEED_BOUND).to_string()))
}

/// A failure with exit status 2, as clap's own have.
pub(super) fn wrong_call(message: impl std::fmt::Display) -> anyhow::Error {
    clap::Error::raw(ErrorKind::ValueValidation, format!("{message}\n")).into()
}
