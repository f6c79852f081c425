//! The table of commands. These rows are every game's, and each game adds its own.

use std::str::FromStr;

use super::dialect::first_answer;
use super::{Attempt, Clocks, Command, Dialect, GAMES, SearchRequest, WordsRequest};
use crate::game::{Changes, Error, ErrorCode, Reads, Sender, Stability, Verb};
use crate::lexicon::WordQuery;
use crate::search::{Limits, Player};
use crate::syntax::{Arguments, KeyHelp, Keys, ParseError, nearest, token};
use crate::text::Quoted;

/// The game in play, if that is known. It is the first to read a line, and its errors are the ones given.
type Current = Option<&'static dyn Dialect>;

struct Row {
    verb: Verb,
    read: fn(&mut Arguments<'_>, Current) -> Result<Command, ParseError>,
}

const ROWS: &[Row] = &[
    Row {
        verb: Verb::new("wgi", "Name the engine and list its options")
            .replies(&["id", "option", "wgiok"])
            .sent_by(Sender::Page)
            .stability(Stability::FinalLine),
        read: |_, _| Ok(Command::Wgi),
    },
    Row {
        verb: Verb::new("isready", "Answer readyok once the commands before it are done")
            .replies(&["readyok"])
            .sent_by(Sender::Page),
        read: |_, _| Ok(Command::IsReady),
    },
    Row {
        // A page may set an option that opens no file; see `OptionInfo`.
        verb: Verb::new("setoption", "Change an option")
            .takes("name NAME value VALUE")
            .replies(&["warning", "ok"])
            .changes(Changes::Options),
        read: |arguments, _| read_option(arguments),
    },
    Row {
        verb: Verb::new("newgame", "Start a game")
            .takes_by_game(|| GAMES.iter().map(|game| Verb::form(game.name(), &game.keys())).collect())
            .keys(|| GAMES.iter().flat_map(|game| game.keys()).collect())
            .changes(Changes::Game)
            .sent_by(Sender::Page)
            .stability(Stability::ByDeal),
        read: |arguments, _| {
            GAMES
                .iter()
                .find(|game| arguments.skip(game.name()))
                .unwrap_or(&GAMES[0])
                .read_new_game(arguments)
        },
    },
    Row {
        verb: Verb::new("play", "Play a move")
            .takes_by_game(move_forms)
            .replies(&["gameover", "ok"])
            .reads(Reads::Legality)
            .changes(Changes::Moves)
            .sent_by(Sender::Seat),
        read: |arguments, current| read_attempt(arguments, current).map(Command::Play),
    },
    Row {
        verb: Verb::new("try", "Answer as play would, and change nothing")
            .takes_by_game(move_forms)
            .replies(&["gameover", "ok"])
            .reads(Reads::Legality)
            .sent_by(Sender::Seat),
        read: |arguments, current| read_attempt(arguments, current).map(Command::Try),
    },
    Row {
        verb: Verb::new("pass", "Pass the turn, or end a player's part in a round")
            .takes("[player P]")
            .replies(&["gameover", "ok"])
            .reads(Reads::Legality)
            .changes(Changes::Moves)
            .sent_by(Sender::Seat),
        read: |arguments, _| read_player(arguments).map(Command::Pass),
    },
    Row {
        verb: Verb::new("resign", "Give the game up")
            .takes("[player P]")
            .replies(&["gameover", "ok"])
            .reads(Reads::Legality)
            .changes(Changes::Moves)
            .sent_by(Sender::Seat),
        read: |arguments, _| read_player(arguments).map(Command::Resign),
    },
    Row {
        verb: Verb::new("clock", "Set the game's clocks, and start them")
            .takes("M:SS+S [left MS/MS]")
            .reads(Reads::Legality)
            .changes(Changes::Moves)
            .sent_by(Sender::Page),
        read: |arguments, _| Clocks::read(arguments).map(Command::Clock),
    },
    Row {
        verb: Verb::new("undo", "Take back one move or pass")
            .reads(Reads::Legality)
            .changes(Changes::Moves)
            .sent_by(Sender::Page),
        read: |_, _| Ok(Command::Undo),
    },
    Row {
        verb: Verb::new("goto", "Go to the position after so many moves, and keep the rest")
            .takes("PLY|end")
            .replies(&["gameover", "ok"])
            .reads(Reads::Legality)
            .changes(Changes::Moves)
            .sent_by(Sender::Page),
        read: |arguments, _| {
            (!arguments.skip("end")).then(|| arguments.count()).transpose().map(Command::GoTo)
        },
    },
    Row {
        verb: Verb::new("genmove", "Choose a move and play it")
            .keys(|| [finite_limits(), SearchRequest::help()].concat())
            .replies(&["gameover", "bestmove"])
            .reads(Reads::Legality)
            .changes(Changes::Moves)
            .searches()
            .sent_by(Sender::Page)
            .stability(Stability::ByLevel),
        read: |arguments, current| SearchRequest::read(arguments, current).map(Command::GenMove),
    },
    Row {
        verb: Verb::new("go", "Choose a move without playing it")
            .keys(|| [Limits::help(), SearchRequest::help()].concat())
            .replies(&["info", "bestmove"])
            .reads(Reads::Legality)
            .searches()
            .sent_by(Sender::Page)
            .stability(Stability::ByLevel),
        read: |arguments, current| SearchRequest::read(arguments, current).map(Command::Go),
    },
    Row {
        verb: Verb::new("review", "Judge each move of the game, or list the words that a round missed")
            .keys(finite_limits)
            .replies(&["review", "missed", "summary", "ok"])
            .reads(Reads::Game)
            .searches()
            .sent_by(Sender::Page)
            .stability(Stability::ByGame),
        read: |arguments, _| Limits::default().read_keys(arguments).map(Command::Review),
    },
    Row {
        verb: Verb::new("stop", "Cut short every search asked for so far").sent_by(Sender::Page),
        read: |_, _| Ok(Command::Stop),
    },
    Row {
        verb: Verb::new("moves", "List the legal moves, or the first N")
            .takes("[N]")
            .replies(&["move", "ok"])
            .reads(Reads::Game)
            .sent_by(Sender::Page),
        read: |arguments, _| {
            (!arguments.is_empty()).then(|| arguments.number()).transpose().map(Command::Moves)
        },
    },
    Row {
        verb: Verb::new("perft", "Count the ways that the next moves can go")
            .takes("DEPTH")
            .reads(Reads::Game)
            .searches()
            .sent_by(Sender::Page),
        read: |arguments, _| arguments.number().map(Command::Perft),
    },
    Row {
        verb: Verb::new("divide", "Count as perft does, for each first move")
            .takes("DEPTH")
            .replies(&["move", "ok"])
            .reads(Reads::Game)
            .searches()
            .sent_by(Sender::Page),
        read: |arguments, _| arguments.number().map(Command::Divide),
    },
    Row {
        verb: Verb::new("state", "Describe the game, whole or as one player knows it")
            .takes("[player P]")
            .replies(&[
                "rules", "position", "turn", "bag", "found", "score", "passed", "clock", "gameover", "ok",
            ])
            .reads(Reads::Game)
            .sent_by(Sender::Seat),
        read: |arguments, _| read_player(arguments).map(Command::State),
    },
    Row {
        verb: Verb::new("tiles", "List the tile set, and what a player has not seen of it")
            .takes("[player P]")
            .replies(&["tile", "ok"])
            .reads(Reads::Game)
            .sent_by(Sender::Seat),
        read: |arguments, _| read_player(arguments).map(Command::Tiles),
    },
    Row {
        verb: Verb::new("show", "Draw the board or the tray")
            .replies(&["text", "ok"])
            .reads(Reads::Game)
            .sent_by(Sender::Page)
            .stability(Stability::FinalLine),
        read: |_, _| Ok(Command::Show),
    },
    Row {
        verb: Verb::new("record", "List the commands that rebuild this game")
            .replies(&["record", "ok"])
            .reads(Reads::Game)
            .sent_by(Sender::Page),
        read: |_, _| Ok(Command::Record),
    },
    Row {
        verb: Verb::new("check", "Say whether a word is in the word list")
            .takes("WORD")
            .sent_by(Sender::Page),
        read: |arguments, _| Ok(Command::Check(arguments.word("a word")?.into())),
    },
    Row {
        verb: Verb::new("define", "Give a word's definitions, if the word list has any")
            .takes("WORD")
            .replies(&["definition", "ok"])
            .sent_by(Sender::Page),
        read: |arguments, _| Ok(Command::Define(arguments.word("a word")?.into())),
    },
    Row {
        verb: Verb::new("lexicon", "Describe the word list").sent_by(Sender::Page),
        read: |_, _| Ok(Command::Lexicon),
    },
    Row {
        verb: Verb::new("words", "List the words that match")
            .keys(|| [WordQuery::help(), WordsRequest::help()].concat())
            .replies(&["word", "ok"])
            .sent_by(Sender::Page),
        read: |arguments, _| WordsRequest::read(arguments).map(Command::Words),
    },
    Row {
        verb: Verb::new("help", "List the commands, or explain one")
            .takes("[COMMAND]")
            .replies(&["text", "ok"])
            .sent_by(Sender::Seat)
            .stability(Stability::FinalLine),
        read: |arguments, _| Ok(Command::Help(arguments.optional(token).map(String::from))),
    },
    Row {
        verb: Verb::new("tables", "List the open tables").replies(&["table", "ok"]),
        read: |_, _| Ok(Command::Tables),
    },
    Row {
        verb: Verb::new("close", "End a table, as @NAME close").changes(Changes::Process),
        read: |_, _| Ok(Command::Close),
    },
    Row {
        verb: Verb::new("quit", "End the process").changes(Changes::Process),
        read: |_, _| Ok(Command::Quit),
    },
];

/// Every row: the shared ones, and then each game's. A name that several games have comes once for each.
#[doc(hidden)]
pub fn verbs() -> impl Iterator<Item = &'static Verb> {
    ROWS.iter().map(|row| &row.verb).chain(GAMES.iter().flat_map(|game| game.verbs()))
}

/// The rows that have this name in any letter case. There is at least one.
#[doc(hidden)]
pub fn rows_named(name: &str) -> Result<Vec<&'static Verb>, Error> {
    let rows = Vec::from_iter(verbs().filter(|verb| verb.name.eq_ignore_ascii_case(name)));
    if rows.is_empty() { Err(unknown(name)) } else { Ok(rows) }
}

fn unknown(typed: &str) -> Error {
    let meant = nearest(typed, verbs().map(|verb| verb.name));
    let cure = meant.map_or("help lists them".into(), |name| format!("did you mean {name}?"));
    ErrorCode::UnknownCommand.because(format!("{} is not a command; {cure}", Quoted(typed)))
}

impl Command {
    /// Reads a line that is sent while this game is in play.
    #[doc(hidden)]
    pub fn parse(line: &str, current: Current) -> Result<Self, Error> {
        let (rest, name) = token(line).unwrap_or_default();
        let command = match ROWS.iter().find(|row| row.verb.name.eq_ignore_ascii_case(name)) {
            Some(row) => row.verb.read(rest, |arguments| (row.read)(arguments, current))?,
            None => first_answer(readers(current).filter_map(|game| game.read_command(name, rest)))
                .ok_or_else(|| unknown(name))??,
        };
        command.check().map(|()| command)
    }

    /// Its row.
    #[doc(hidden)]
    pub fn verb(&self) -> &'static Verb {
        verbs().find(|verb| verb.name == self.name()).expect("every command has a row")
    }
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        Self::parse(line, None)
    }
}

fn readers(current: Current) -> impl Iterator<Item = &'static dyn Dialect> {
    let others = GAMES.iter().copied().filter(move |game| current.is_none_or(|it| it.name() != game.name()));
    current.into_iter().chain(others)
}

fn read_attempt(arguments: &mut Arguments<'_>, current: Current) -> Result<Attempt, ParseError> {
    arguments.first_of(readers(current), |game, arguments| game.read_attempt(arguments))
}

fn read_option(arguments: &mut Arguments<'_>) -> Result<Command, ParseError> {
    arguments.literal("name")?;
    let mut name = vec![arguments.word("an option's name")?];
    while !arguments.skip("value") {
        name.push(arguments.word("value")?);
    }
    match arguments.take_rest() {
        "" => Err(arguments.expected("the option's value")),
        value => Ok(Command::set_option(&name.join(" "), value)),
    }
}

/// Reads the one key, `player`, if it is there.
fn read_player(arguments: &mut Arguments<'_>) -> Result<Option<Player>, ParseError> {
    let mut player = None;
    arguments.each_key(|key, arguments| {
        if key == "player" {
            player = Some(Player::read(arguments)?);
        }
        Ok(key == "player")
    })?;
    Ok(player)
}

fn move_forms() -> Vec<String> {
    GAMES.iter().map(|game| format!("{} in {}", game.move_usage(), game.title())).collect()
}

fn finite_limits() -> Vec<KeyHelp> {
    KeyHelp::without(Limits::help(), &["infinite"])
}
