//! The one judge of whether a move may be played.

use super::notation::{Typed, rack_text, read_rack, read_word, tile_text};
use super::{Action, Board, BoardTile, ChallengeRule, Direction, Move, Placement, Position, Rules, Square};
use super::{Tile, Verdict};
use crate::lexicon::{Alphabet, Lexicon, SpellError, split_tiles};
use crate::tile_play::{Tile as _, sorted};

/// Why a move is refused, in the order of the checks. It displays in a player's terms.
///
/// ```
/// use tilewright::crossword::{Deal, Game, IllegalMove, Rules};
///
/// let deal = Deal::Stacked("DINNVWY".into());
/// let game = Game::with_deal(&tilewright::Lexicon::english(), Rules::default(), deal, 0)?;
/// assert_eq!(game.check(&"8H DINNV".parse()?), Err(IllegalMove::NotAWord(vec!["DINNV".into()])));
///
/// let refusal = game.check(&"8D WINDy".parse()?).unwrap_err();
/// assert_eq!(refusal.to_string(), "the rack DINNVWY has no blank, which a lower-case letter stands for");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// No move is legal any more.
    #[error("the game is over")]
    GameOver,
    /// The last play has been made, and only a challenge or a pass is left.
    #[error("the last play has been made: challenge it, or pass to end the game")]
    LastPlayMade,
    /// The move is not made of this game's letters.
    #[error(transparent)]
    Unspellable(#[from] SpellError),
    /// The word starts off the board, or runs over an edge.
    #[error("the word does not fit {direction} from {square}: the board runs from A1 to {corner}")]
    #[non_exhaustive]
    OffBoard {
        /// Where it starts.
        square: Square,
        /// The way that it runs.
        direction: Direction,
        /// The board's last square.
        corner: Square,
    },
    /// A square holds another letter than the word has there, or is empty where the word plays through a tile.
    #[error("{square} {}", .holds.as_ref().map_or(
        "is empty, so there is no tile to play through".into(),
        |tile| format!("holds {tile}, but the word has another letter there"),
    ))]
    #[non_exhaustive]
    Overlap {
        /// The first such square.
        square: Square,
        /// The tile there.
        holds: Option<String>,
    },
    /// The mover lacks a tile.
    #[error("the rack {rack} has {}", lack(.rack, .tile))]
    #[non_exhaustive]
    NotInRack {
        /// The first tile that is missing, with `?` for a blank.
        tile: String,
        /// The mover's tiles.
        rack: String,
    },
    /// An exchange is of no tiles, or of more than the rack holds, which is so many.
    #[error("an exchange is of 1 to {0} tiles")]
    ExchangeCount(usize),
    /// The first play misses this square.
    #[error("the first play must cover the centre, {0}")]
    MissesCentre(Square),
    /// A later play touches no tile.
    #[error("a play must touch a tile that is on the board")]
    NoAnchor,
    /// The play places no tile, or makes no word of two.
    #[error("a play must place a tile, and make a word of at least 2")]
    TooShort,
    /// The list lacks these words, and the rule is `challenge void`.
    #[error("{} not in the word list", match .0.as_slice() {
        [word] => format!("{word} is"),
        words => format!("{} are", words.join(", ")),
    })]
    NotAWord(Vec<String>),
    /// The bag is too low for an exchange.
    #[error("this exchange needs {needed} tiles in the bag, which has {in_bag}")]
    #[non_exhaustive]
    NoExchange {
        /// The tiles in the bag.
        in_bag: usize,
        /// How many it would need.
        needed: usize,
    },
    /// The rule is `challenge void`, or the last move is no play that is open to a challenge.
    #[error("there is no play to challenge")]
    NoChallenge,
}

fn lack(rack: &str, tile: &str) -> String {
    match (split_tiles(rack).any(|held| held == tile), tile) {
        (false, "?") => "no blank, which a lower-case letter stands for".into(),
        (true, "?") => "too few blanks, which lower-case letters stand for".into(),
        (false, _) => format!("no {tile}"),
        (true, _) => format!("too few of {tile}"),
    }
}

pub(super) type NewTiles = Vec<(Square, BoardTile)>;

/// The tiles that a word puts on empty squares, if it fits the board and agrees with what is down.
pub(super) fn new_tiles(
    board: &Board,
    rules: &Rules,
    alphabet: &Alphabet,
    (square, direction): (Square, Direction),
    word: &str,
) -> Result<NewTiles, IllegalMove> {
    let (layout, word) = (rules.layout(), read_word(word, alphabet)?);
    if !square.onwards(direction).take(word.len()).all(|square| layout.contains(square)) {
        let corner = Square { row: layout.rows() - 1, column: layout.columns() - 1 };
        return Err(IllegalMove::OffBoard { square, direction, corner });
    }
    let mut tiles = Vec::new();
    for (square, typed) in square.onwards(direction).zip(word) {
        match (typed, board.get(square)) {
            (Typed::Tile(tile), None) => tiles.push((square, tile)),
            (Typed::Through(None), Some(_)) => {}
            (Typed::Tile(BoardTile { letter, .. }) | Typed::Through(Some(letter)), Some(down))
                if letter == down.letter => {}
            (_, down) => {
                return Err(IllegalMove::Overlap {
                    square,
                    holds: down.map(|tile| tile_text(tile, alphabet)),
                });
            }
        }
    }
    Ok(tiles)
}

pub(super) struct Judge<'a> {
    pub position: &'a Position,
    pub rules: &'a Rules,
    pub lexicon: &'a Lexicon,
}

impl Judge<'_> {
    pub fn action(&self, mv: &Move) -> Result<Action, IllegalMove> {
        match mv {
            _ if self.position.is_over(self.rules) => Err(IllegalMove::GameOver),
            Move::Pass => Ok(Action::Pass),
            Move::Challenge => self.verdict().map(Action::Challenge),
            _ if self.position.ending(self.rules).is_some() => Err(IllegalMove::LastPlayMade),
            Move::Place { square, direction, word } => self.play(*square, *direction, word).map(Action::Play),
            Move::Exchange(tiles) => {
                let tiles = read_rack(tiles, self.lexicon.tiles())?;
                self.check_rack(&tiles)?;
                self.check_exchange(tiles.len()).map(|()| Action::Exchange(sorted([&tiles[..]])))
            }
            &Move::ExchangeUnknown(count) => {
                self.check_exchange(count.into()).map(|()| Action::ExchangeUnknown(count))
            }
        }
    }

    fn play(&self, square: Square, direction: Direction, word: &str) -> Result<Placement, IllegalMove> {
        let (board, centre) = (&self.position.board, self.rules.layout().centre());
        let tiles = new_tiles(board, self.rules, self.lexicon.alphabet(), (square, direction), word)?;
        self.check_rack(&Vec::from_iter(tiles.iter().map(|(_, tile)| tile.tile())))?;

        let mut squares = tiles.iter().map(|&(square, _)| square);
        match (board.is_empty(), tiles.len()) {
            (true, _) if !squares.any(|square| square == centre) => Err(IllegalMove::MissesCentre(centre)),
            (true, 1) | (false, 0) => Err(IllegalMove::TooShort),
            (false, _) if !squares.any(|square| board.touches(square)) => Err(IllegalMove::NoAnchor),
            _ => Ok(()),
        }?;

        let play = Placement::new(board, direction, &tiles, self.rules, self.lexicon.tiles());
        let unlisted = play.unlisted_words(board, self.lexicon);
        let may_stand = unlisted.is_empty() || self.rules.challenge() != ChallengeRule::Void;
        if may_stand { Ok(play) } else { Err(IllegalMove::NotAWord(unlisted)) }
    }

    fn check_rack(&self, tiles: &[Tile]) -> Result<(), IllegalMove> {
        let (rack, set) = (&self.position.seats[self.position.turn].rack, self.lexicon.tiles());
        rack.slots_for(tiles.iter().copied()).map(drop).map_err(|missing| IllegalMove::NotInRack {
            tile: missing.text(set).into(),
            rack: rack_text(rack.tiles(), set),
        })
    }

    fn check_exchange(&self, count: usize) -> Result<(), IllegalMove> {
        let held = self.position.rack(self.position.turn).len();
        // The new tiles are drawn first, so the bag must have that many too.
        let (in_bag, needed) = (self.position.bag_count(), self.rules.exchange_minimum().max(count));
        match count {
            _ if !(1..=held).contains(&count) => Err(IllegalMove::ExchangeCount(held)),
            _ if in_bag < needed => Err(IllegalMove::NoExchange { in_bag, needed }),
            _ => Ok(()),
        }
    }

    /// What the word list and the rules make of a challenge.
    pub fn verdict(&self) -> Result<Verdict, IllegalMove> {
        let play = self.position.open_play().ok_or(IllegalMove::NoChallenge)?;
        Ok(match play.unlisted_words(&self.position.board, self.lexicon).is_empty() {
            true => Verdict::Valid { bonus: self.rules.challenge().bonus() },
            false => Verdict::Phony,
        })
    }
}
