//! The commands that only crossword has.

use std::fmt;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::game::{Changes, CommandRow, OwnCommand, Reads, Sender, Stability, Verb};
use crate::games::crossword::{Cgp, Player, Tag, Verdict};
use crate::syntax::{Arguments, OneWord, ParseError, write_key};

/// A command that only crossword has.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CrosswordCommand {
    /// `position cgp …`.
    Position(Cgp),
    /// `challenge`.
    Challenge,
    /// `verdict phony yes|no [points N]`: a challenge that was decided elsewhere.
    Verdict(Verdict),
    /// `rack TILES [player P]`, by default for the mover. No tiles are written `-`.
    Rack(String, Option<Player>),
    /// `penalty POINTS player P`.
    Penalty(u32, Player),
    /// `note [TEXT]`: one line.
    Note(String),
    /// `tag NAME [TEXT]`.
    Tag(Tag, String),
    /// `gcg-read BASE64`: a whole file's bytes.
    ReadGcg(Vec<u8>),
    /// `gcg-write`.
    WriteGcg,
}

/// A command that adds to the game's history.
const fn event(name: &'static str, purpose: &'static str) -> Verb {
    Verb::new(name, purpose).changes(Changes::Moves).reads(Reads::Game).sent_by(Sender::Page)
}

pub(super) const COMMANDS: &[CommandRow<CrosswordCommand>] = &[
    CommandRow {
        verb: Verb::new("position", "Set up a position")
            .takes("cgp BOARD RACKS SCORES ZEROS [OPERATIONS]")
            .replies(&["warning", "gameover", "ok"])
            .changes(Changes::Position)
            .sent_by(Sender::Page),
        read: |arguments| {
            arguments.literal("cgp").and_then(|()| Cgp::read(arguments)).map(CrosswordCommand::Position)
        },
    },
    CommandRow {
        verb: event("challenge", "Challenge the last play")
            .replies(&["gameover", "ok"])
            .sent_by(Sender::Seat)
            .reads(Reads::Legality),
        read: |_| Ok(CrosswordCommand::Challenge),
    },
    CommandRow {
        verb: event("verdict", "Enter a challenge that was decided elsewhere")
            .takes("phony yes|no [points N]")
            .replies(&["gameover", "ok"])
            .reads(Reads::Legality),
        read: |arguments| read_verdict(arguments).map(CrosswordCommand::Verdict),
    },
    CommandRow {
        verb: event("rack", "Give the mover, or another player, these tiles")
            .takes("TILES|- [player P]")
            .replies(&["gameover", "ok"])
            .reads(Reads::Legality),
        read: |arguments| {
            let tiles = Some(arguments.word("the tiles")?).filter(|&tiles| tiles != "-").unwrap_or_default();
            let player = arguments.skip("player").then(|| Player::read(arguments)).transpose()?;
            Ok(CrosswordCommand::Rack(tiles.into(), player))
        },
    },
    CommandRow {
        verb: event("penalty", "Take points from a player for overtime")
            .takes("POINTS player P")
            .replies(&["gameover", "ok"]),
        read: |arguments| {
            let points = arguments.number()?;
            arguments.literal("player")?;
            Ok(CrosswordCommand::Penalty(points, Player::read(arguments)?))
        },
    },
    CommandRow {
        verb: event("note", "Add a line to the note on the last move").takes("[TEXT]"),
        read: |arguments| Ok(CrosswordCommand::Note(arguments.take_rest().into())),
    },
    CommandRow {
        verb: event("tag", "Name the game or a player").takes("NAME [TEXT]"),
        read: |arguments| Ok(CrosswordCommand::Tag(arguments.keyword()?, arguments.take_rest().into())),
    },
    CommandRow {
        verb: Verb::new("gcg-read", "Replace the game with that of a GCG file")
            .takes("BASE64")
            .replies(&["warning", "gameover", "ok"])
            .changes(Changes::Position)
            .sent_by(Sender::Page),
        read: |arguments| {
            let wanted = "a file in Base64";
            let text = arguments.word(wanted)?;
            let refusal = |_| ParseError::BadValue {
                key: "gcg-read".into(),
                wanted: wanted.into(),
                found: text.into(),
            };
            BASE64_STANDARD.decode(text).map(CrosswordCommand::ReadGcg).map_err(refusal)
        },
    },
    CommandRow {
        verb: Verb::new("gcg-write", "Give the game as a GCG file")
            .replies(&["text", "ok"])
            .reads(Reads::Game)
            .sent_by(Sender::Page)
            .stability(Stability::FinalLine),
        read: |_| Ok(CrosswordCommand::WriteGcg),
    },
];

fn read_verdict(arguments: &mut Arguments<'_>) -> Result<Verdict, ParseError> {
    arguments.literal("phony")?;
    Ok(match arguments.yes_or_no()? {
        true => Verdict::Phony,
        false => Verdict::Valid { bonus: arguments.optional_field("points")?.unwrap_or(0) },
    })
}

impl OwnCommand for CrosswordCommand {
    fn name(&self) -> &'static str {
        match self {
            Self::Position(_) => "position",
            Self::Challenge => "challenge",
            Self::Verdict(_) => "verdict",
            Self::Rack(..) => "rack",
            Self::Penalty(..) => "penalty",
            Self::Note(_) => "note",
            Self::Tag(..) => "tag",
            Self::ReadGcg(_) => "gcg-read",
            Self::WriteGcg => "gcg-write",
        }
    }
}

/// What follows the command's name.
impl fmt::Display for CrosswordCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let one_line = |text: &str| format!(" {text}").replace(['\n', '\r'], " ").trim_end().to_owned();
        match self {
            Self::Position(cgp) => write!(f, " cgp {cgp}"),
            Self::Challenge | Self::WriteGcg => Ok(()),
            Self::ReadGcg(bytes) => write!(f, " {}", BASE64_STANDARD.encode(bytes)),
            Self::Verdict(Verdict::Phony) => f.write_str(" phony yes"),
            Self::Verdict(Verdict::Valid { bonus }) => write!(f, " phony no points {bonus}"),
            Self::Rack(tiles, player) => {
                write!(f, " {}", OneWord(if tiles.is_empty() { "-" } else { tiles }))?;
                write_key(f, "player", *player)
            }
            Self::Penalty(points, player) => write!(f, " {points} player {player}"),
            Self::Note(text) => f.write_str(&one_line(text)),
            Self::Tag(tag, text) => write!(f, " {tag}{}", one_line(text)),
        }
    }
}
