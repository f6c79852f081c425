//! A GCG file's lines, before any game has checked them.

use std::str::FromStr;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use super::error::malformed;
use super::event::Event;
use super::{GcgError, GcgErrorKind};
use crate::games::crossword::{Layout, Rules, Tag};
use crate::syntax::Keyword;
use crate::text::{Hint, Quoted, composed, decode, unquoted};

const MOST_WARNINGS: usize = 20;

/// A GCG file that has been read, but not yet replayed. [`Game::to_gcg`](crate::games::crossword::Game::to_gcg) writes
/// one.
///
/// ```
/// use tilewright::Lexicon;
/// use tilewright::crossword::{Gcg, Player};
///
/// let file = "#player1 ann Ann Lee\n#player2 bo Bo\n>ann: DINNVWY 8D WINDY +32 32\n>bo: EG D8 .EG +7 7\n#note Hm.\n";
/// let game = Gcg::from_bytes(file.as_bytes())?.replay(&Lexicon::english())?.value;
/// assert_eq!((game.name(Player::ONE), game.scores()), (Some("Ann Lee"), vec![32, 7]));
///
/// let last = game.turns().last().unwrap();
/// assert_eq!((last.unlisted_words, last.is_rack_known, last.note), (vec!["WEG".into()], false, "Hm.".into()));
/// assert!(game.to_gcg()?.ends_with(file));
/// # Ok::<(), tilewright::crossword::GcgError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Gcg {
    pub(super) rules: Rules,
    /// All but the players' and the description, each once.
    pub(super) tags: Vec<(Tag, String)>,
    pub(super) description: Vec<String>,
    /// By the file's numbers: a composed nickname, and a full name that may be empty.
    pub(super) players: [Option<(String, String)>; 4],
    pub(super) distribution: Option<String>,
    /// Each with its line's number.
    pub(super) statements: Vec<(usize, Statement)>,
    has_events: bool,
    /// The last line's number, if it has no line end and so may have been cut short.
    pub(super) open_line: Option<usize>,
    pub(super) warnings: Vec<String>,
}

#[derive(Clone, Debug)]
pub(super) enum Statement {
    Event(Box<Event>),
    Note(String),
    /// The present rack of the player with this index in the file.
    Rack(usize, String),
}

/// What a line of plain text continues.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Open {
    Nothing,
    Note,
    Description,
    /// A pragma that we skip.
    Other,
}

impl Gcg {
    /// The largest file that is read.
    pub const MAX_BYTES: usize = 16 << 20;
    /// The longest line, without its line end.
    pub const MAX_LINE_BYTES: usize = 64 << 10;
    /// Of lines that are not blank, so that the game's saved form can be read again.
    pub(super) const MAX_LINES: usize = 400_000;

    /// Reads a file in UTF-8 or UTF-16, in the encoding that it declares, or else in Latin-1, as the format says.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, GcgError> {
        if bytes.len() > Self::MAX_BYTES {
            return Err(GcgErrorKind::TooLarge.into());
        }
        Self::read(&decode(without_half_character(bytes), hint(bytes)).map_err(malformed)?)
    }

    /// Whether a file looks like GCG rather than a saved game or CGP: it names a player, or has a line of play.
    pub fn recognises(bytes: &[u8]) -> bool {
        let start = &bytes[..bytes.len().min(4 * Self::MAX_LINE_BYTES)];
        let is_gcg = |line: &str| {
            line.starts_with("#player") || line.strip_prefix('>').and_then(Event::read).is_some()
        };
        WINDOWS_1252.decode(start).0.split(['\n', '\r']).map(|line| unquoted(line).trim()).any(is_gcg)
    }

    fn read(text: &str) -> Result<Self, GcgError> {
        let (mut gcg, mut open) = (Self::default(), Open::Nothing);
        let (mut count, mut follows_blank) = (0, false);
        let mut lines = (1..).zip(text.lines().flat_map(|line| line.split('\r'))).peekable();
        while let Some((number, line)) = lines.next() {
            if line.len() > Self::MAX_LINE_BYTES {
                return Err(GcgErrorKind::LineTooLong.at(number));
            }
            let line = line
                .trim_matches(|edge: char| edge.is_whitespace() || "\u{feff}\u{200b}\u{1a}".contains(edge));
            if line.is_empty() {
                follows_blank = true;
                continue;
            }
            count += 1;
            if count > Self::MAX_LINES {
                return Err(GcgErrorKind::TooLarge.into());
            }
            gcg.open_line = (lines.peek().is_none() && !text.ends_with(['\n', '\r'])).then_some(number);
            match gcg.read_line(number, line, open, std::mem::take(&mut follows_blank)) {
                Ok(now_open) => open = now_open,
                Err(_) if gcg.open_line.is_some() && line.starts_with(['>', '#']) => {
                    gcg.warn(broken_off(number))
                }
                Err(fault) => return Err(fault.at(number)),
            }
        }
        let has_game = gcg.players.iter().any(Option::is_some);
        if has_game { Ok(gcg) } else { Err(GcgErrorKind::NoGame.into()) }
    }

    fn read_line(
        &mut self,
        number: usize,
        line: &str,
        open: Open,
        follows_blank: bool,
    ) -> Result<Open, GcgErrorKind> {
        if is_spreadsheet_row(line, open) {
            return Err(malformed(
                "a spreadsheet has put quotes or separators round it; edit GCG as plain text",
            ));
        }
        if let Some(rest) = line.strip_prefix('>') {
            if let Some(event) = Event::read(rest) {
                return self.add_event(number, event).map(|()| Open::Nothing);
            }
            // A note may quote with `>`, but a player's line is never passed over.
            if open != Open::Note
                || Event::split(rest).and_then(|(nickname, _)| self.player_index(nickname)).is_some()
            {
                return Err(malformed(
                    "expected >PLAYER: RACK MOVE POINTS TOTAL, as in >ann: DINNVWY 8D WINDY +32 32",
                ));
            }
        }
        let pragma =
            line.strip_prefix('#').map(|rest| rest.split_once(char::is_whitespace).unwrap_or((rest, "")));
        let more = match pragma.map(|(name, value)| (name.to_ascii_lowercase(), value.trim())) {
            Some((name, more)) if name == "-" => more,
            Some((name, value)) if open != Open::Note || self.ends_note(&name, value) => {
                return self.read_pragma(number, &name, value);
            }
            _ => line,
        };
        match (open, self.statements.last_mut()) {
            (Open::Note, Some((_, Statement::Note(note)))) => {
                note.extend([if follows_blank { "\n\n" } else { "\n" }, more])
            }
            (Open::Description, _) => self.description.push(more.into()),
            (Open::Other, _) if more != line => {}
            _ => {
                return Err(malformed(format!("{} is not GCG, whose lines start with # or >", Quoted(line))));
            }
        }
        Ok(open)
    }

    /// Within a note, a line may start with a hashtag or a pragma's name. Only what belongs among the moves ends it.
    fn ends_note(&self, name: &str, value: &str) -> bool {
        let is_rack = numbered(name, "rack").is_some() && !value.contains(char::is_whitespace);
        is_rack || !self.has_events || ["note", "incomplete"].contains(&name)
    }

    fn read_pragma(&mut self, number: usize, name: &str, value: &str) -> Result<Open, GcgErrorKind> {
        if let Some(index) = numbered(name, "player") {
            return self.add_player(index, value).map(|()| Open::Nothing);
        }
        if let Some(index) = numbered(name, "rack") {
            self.statements.push((number, Statement::Rack(index, value.replace('_', ""))));
            return Ok(Open::Nothing);
        }
        if let Some(tag) = Tag::named(name).filter(|&tag| tag != Tag::Description) {
            self.tags.retain(|&(held, _)| held != tag);
            self.tags.push((tag, value.into()));
            return Ok(Open::Nothing);
        }
        match name {
            "description" => {
                self.description.push(value.into());
                return Ok(Open::Description);
            }
            "note" => {
                self.statements.push((number, Statement::Note(value.into())));
                return Ok(Open::Note);
            }
            "game-type"
                if !["classic", "classic_super", ""].contains(&value.to_ascii_lowercase().as_str()) =>
            {
                return Err(malformed(format!(
                    "the game type is {}, and only classic is played",
                    Quoted(value)
                )));
            }
            "board-layout" => match Layout::named(value) {
                Some(layout) => self.rules = self.rules.with_layout(layout),
                None => self.warn(format!(
                    "line {number}: no layout is named {}, so the standard one is used",
                    Quoted(value)
                )),
            },
            "rules" => self.rules = self.rules.with_keys(value).map_err(malformed)?,
            "tile-distribution" => self.distribution = Some(value.into()),
            "character-encoding" | "game-type" | "incomplete" | "tile" | "tile-set" | "" => {}
            _ => self.warn(format!("line {number}: the pragma {} is not kept", Quoted(name))),
        }
        Ok(Open::Other)
    }

    fn add_player(&mut self, index: usize, names: &str) -> Result<(), GcgErrorKind> {
        let (nickname, name) = names.split_once(char::is_whitespace).unwrap_or((names, ""));
        if nickname.is_empty() || self.player_index(nickname).is_some() {
            return Err(malformed("each player needs a nickname that no other has"));
        } else if self.players[index].is_some() {
            return Err(malformed(format!("player {} has been named before", index + 1)));
        }
        self.players[index] = Some((composed(nickname), name.trim().into()));
        Ok(())
    }

    /// A file need not name its two players before they move.
    fn add_event(&mut self, number: usize, event: Event) -> Result<(), GcgErrorKind> {
        if self.player_index(&event.nickname).is_none() {
            let free = self.players[..2].iter_mut().find(|player| player.is_none());
            let free = free.ok_or_else(|| {
                malformed(format!("no player has the nickname {}", Quoted(&event.nickname)))
            })?;
            *free = Some((composed(&event.nickname), String::new()));
        }
        self.has_events = true;
        self.statements.push((number, Statement::Event(event.into())));
        Ok(())
    }

    pub(super) fn player_index(&self, nickname: &str) -> Option<usize> {
        let nickname = composed(nickname);
        self.players.iter().position(|player| player.as_ref().is_some_and(|(known, _)| *known == nickname))
    }

    pub(super) fn events(&self) -> impl DoubleEndedIterator<Item = &Event> + Clone {
        self.statements.iter().filter_map(|(_, statement)| match statement {
            Statement::Event(event) => Some(&**event),
            _ => None,
        })
    }

    fn warn(&mut self, warning: String) {
        add_warning(&mut self.warnings, warning);
    }
}

impl FromStr for Gcg {
    type Err = GcgError;

    fn from_str(text: &str) -> Result<Self, GcgError> {
        Self::from_bytes(text.as_bytes())
    }
}

pub(super) fn add_warning(warnings: &mut Vec<String>, warning: String) {
    if warnings.len() < MOST_WARNINGS {
        warnings.push(warning);
    }
}

pub(super) fn broken_off(line: usize) -> String {
    format!("line {line}: the file breaks off here, so this line is left out")
}

/// Whether the line is GCG only without its quotes or empty cells. A note may quote anything but an event.
fn is_spreadsheet_row(line: &str, open: Open) -> bool {
    let is_event = |line: &str| line.strip_prefix('>').and_then(Event::read).is_some();
    let cell = unquoted(line).trim_end_matches([',', ';']);
    let is_mark = line.starts_with("sep=") || line.starts_with("\"#");
    (cell != line && is_event(cell) && !is_event(line))
        || (is_mark && matches!(open, Open::Nothing | Open::Other))
}

/// The index that a name such as `rack2` ends in.
fn numbered(name: &str, stem: &str) -> Option<usize> {
    ["1", "2", "3", "4"].iter().position(|&number| name.strip_prefix(stem) == Some(number))
}

fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let first_line = bytes.split(|byte| b"\r\n".contains(byte)).next()?;
    Encoding::for_label(first_line.trim_ascii().strip_prefix(b"#character-encoding")?)
}

/// An editor may save a file in another encoding, and leave its claim to be UTF-8.
fn hint(bytes: &[u8]) -> Hint {
    match declared_encoding(bytes) {
        Some(declared) if declared == UTF_8 => Hint::None,
        declared => Hint::Declared(declared.unwrap_or(WINDOWS_1252)),
    }
}

/// A file in UTF-8 may break off inside a character.
fn without_half_character(bytes: &[u8]) -> &[u8] {
    let cut = str::from_utf8(bytes).err().filter(|fault| fault.error_len().is_none());
    let whole = cut.map(|fault| &bytes[..fault.valid_up_to()]);
    whole.filter(|whole| !whole.is_ascii() || declared_encoding(bytes) == Some(UTF_8)).unwrap_or(bytes)
}
