//! What a game's record holds beside its moves: names, notes, racks that were set, and penalties.

use super::notation::{blank_hint, rack_text, read_rack};
use super::tile::without;
use super::{Game, Player};
use crate::lexicon::SpellError;
use crate::syntax::keyword_from_str;
use crate::text::is_disruptive;
use crate::tile_play::Tile as _;

/// In bytes, so that the text and what goes before it fit a line of WGI or GCG.
const LONGEST_LINE: usize = 65_000;

/// A fact about a whole game. Each is named after its pragma in GCG.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Tag {
    /// What the game is called.
    Title,
    /// More about it. This is the one tag that may have several lines.
    Description,
    /// Who gave the game its identifier, and then the identifier.
    Id,
    /// The name of the word list that it was played with, which need not be the one in use.
    Lexicon,
    /// The first player's nickname, which is one word, and then the full name.
    Player1,
    /// The same for the second player.
    Player2,
    /// The same for the third.
    Player3,
    /// The same for the fourth.
    Player4,
}

keyword_from_str!(Tag, "tag");

impl Tag {
    /// The tag of a player's names.
    pub fn of(player: Player) -> Option<Self> {
        [Self::Player1, Self::Player2, Self::Player3, Self::Player4].get(player.index()).copied()
    }
}

/// What was said or done between two moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Annotation {
    /// A player was given these tiles by [`Game::set_rack`].
    Rack(Player, String),
    /// A player lost so many points for overtime.
    Penalty(Player, u32),
    /// One line of a note on what came before it.
    Note(String),
}

impl Annotation {
    pub(super) fn bytes(&self) -> usize {
        match self {
            Self::Rack(_, text) | Self::Note(text) => line_bytes(text),
            Self::Penalty(..) => line_bytes(""),
        }
    }
}

/// What a line counts for towards a game's limit. It is never more than it takes in a saved game.
pub(super) fn line_bytes(text: &str) -> usize {
    text.len() + "tag ".len()
}

/// Why a rack cannot be set, or a penalty given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AnnotationError {
    /// The game has fewer players.
    #[error("this game has no player {0}")]
    NoSuchPlayer(Player),
    /// The rack has something that is no tile.
    #[error(transparent)]
    Unspellable(#[from] SpellError),
    /// The rack names so many tiles, and the player holds only so many.
    #[error("the rack names {0} tiles, but the player holds {1}")]
    RackTooLong(usize, usize),
    /// Too few of this tile are in the player's rack or unseen.
    #[error("the rack names more of {0} than are left{hint}", hint = blank_hint(.0))]
    NotLeft(String),
}

impl Game {
    /// Gives a player these tiles, from the rack itself or from those unseen, to follow a game that is played
    /// elsewhere. The rack keeps its size. If fewer are named, the others stay as stand-ins for tiles that are
    /// not known. Any later moves that [`Game::go_to`] kept are dropped.
    ///
    /// ```
    /// use tilewright::crossword::{Game, Rules};
    ///
    /// let mut game = Game::new(&tilewright::Lexicon::english(), Rules::default(), 0);
    /// game.set_rack(game.turn(), "QUIZ")?;
    /// game.play(&"8H QUIZ".parse()?)?;
    ///
    /// let turn = game.turns().next().unwrap();
    /// assert_eq!((turn.rack.as_str(), turn.is_rack_known), ("QUIZ", false));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_rack(&mut self, player: Player, tiles: &str) -> Result<(), AnnotationError> {
        let (seat, set) = (self.seat_of(player)?, self.lexicon().tiles());
        let (tiles, held) = (read_rack(tiles, set)?, self.position().rack(seat));
        if tiles.len() > held.len() {
            return Err(AnnotationError::RackTooLong(tiles.len(), held.len()));
        }
        if let Some(missing) =
            without(&without(&tiles, held), &self.position().unseen(seat, self.rules())).first()
        {
            return Err(AnnotationError::NotLeft(missing.text(set).into()));
        }
        let annotation = Annotation::Rack(player, rack_text(&tiles, set));
        self.drop_later_moves();
        self.annotate(annotation);
        Ok(())
    }

    /// Takes points from a player for overtime, also once the game is over. Any later moves are dropped.
    pub fn add_penalty(&mut self, player: Player, points: u32) -> Result<(), AnnotationError> {
        self.seat_of(player)?;
        self.drop_later_moves();
        self.annotate(Annotation::Penalty(player, points));
        Ok(())
    }

    /// Adds a note on the last move. It may have several lines.
    pub fn add_note(&mut self, note: &str) {
        for line in lines_of(note) {
            self.annotate(Annotation::Note(line));
        }
    }

    /// What was said and done after so many moves, and before the next.
    pub fn annotations(&self, ply: usize) -> &[Annotation] {
        self.stages.get(ply).map_or(&[], |stage| &stage.annotations)
    }

    /// Sets a tag to one line, or adds lines to the description. Empty text removes the tag.
    pub fn set_tag(&mut self, tag: Tag, text: &str) {
        let lines = lines_of(&if tag == Tag::Description { text.into() } else { text.replace('\n', " ") });
        let most = if tag == Tag::Description { usize::MAX } else { 1 };
        let lines = Vec::from_iter(lines.into_iter().filter(|line| !line.is_empty()).take(most));
        let bytes = |lines: &[String]| lines.iter().map(|line| line_bytes(line)).sum::<usize>();
        self.annotation_bytes += bytes(&lines);
        if tag != Tag::Description || lines.is_empty() {
            for (_, replaced) in self.tags.extract_if(.., |(held, _)| *held == tag) {
                self.annotation_bytes -= bytes(&replaced);
            }
        }
        match self.tags.iter_mut().find(|(held, _)| *held == tag) {
            Some((_, earlier)) => earlier.extend(lines),
            None => self.tags.extend((!lines.is_empty()).then_some((tag, lines))),
        }
    }

    /// Each line of each tag, in the order in which the tags were set.
    pub fn tags(&self) -> impl Iterator<Item = (Tag, &str)> {
        self.tags.iter().flat_map(|(tag, lines)| lines.iter().map(|line| (*tag, line.as_str())))
    }

    /// A player's full name, or else nickname, if the game has one.
    pub fn name(&self, player: Player) -> Option<&str> {
        let (_, names) = self.tags().find(|&(tag, _)| Some(tag) == Tag::of(player))?;
        Some(names.split_once(char::is_whitespace).map_or(names, |(_, full)| full.trim_start()))
    }

    /// Names a player. The nickname is the name with `_` for each space.
    pub fn set_name(&mut self, player: Player, name: &str) {
        if let Some(tag) = Tag::of(player) {
            self.set_tag(tag, &format!("{} {name}", Vec::from_iter(name.split_whitespace()).join("_")));
        }
    }

    fn seat_of(&self, player: Player) -> Result<usize, AnnotationError> {
        Some(player.index())
            .filter(|&seat| seat < self.rules().players())
            .ok_or(AnnotationError::NoSuchPlayer(player))
    }
}

/// Text as lines that are safe in a record and on a terminal. There is at least one.
fn lines_of(text: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for line in text.split('\n') {
        let line = line.replace(|character| is_disruptive(character) && character != '\t', " ");
        let mut rest = line.trim();
        while rest.len() > LONGEST_LINE {
            let end = (0..=LONGEST_LINE).rfind(|&end| rest.is_char_boundary(end)).unwrap_or_default();
            lines.push(rest[..end].trim_end().into());
            rest = rest[end..].trim_start();
        }
        lines.push(rest.into());
    }
    lines
}
