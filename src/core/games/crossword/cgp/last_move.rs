//! The `lm` operation. CGP's form does not say which of a word's tiles were new, which inference and a challenge both
//! need, so our `lmt` repeats the word with a dot for each that was not.

use super::{Cgp, SetupError};
use crate::games::crossword::legality::new_tiles;
use crate::games::crossword::notation::{Typed, read_rack, read_word, word_text};
use crate::games::crossword::{Board, BoardTile, ChallengeRule, Direction, LastMove, Move, Placement};
use crate::games::crossword::{Position, Rules, Square};
use crate::lexicon::{Alphabet, TileSet};

pub(super) fn last_move_operations(last: &LastMove, alphabet: &Alphabet) -> Vec<(&'static str, String)> {
    let written =
        |play: &Placement| format!("{}.{}", play.square.coordinate(play.direction), play.text(alphabet));
    match last {
        LastMove::Play(play) => vec![("lm", written(play)), ("lmt", play.dotted_text(alphabet))],
        LastMove::Word(square, direction, word) => {
            let word = word_text(word.iter().copied().map(Some), alphabet);
            vec![("lm", format!("{}.{word}", square.coordinate(*direction)))]
        }
        LastMove::Phony(play) => vec![("lm", format!("phony.{}", written(play)))],
        LastMove::Exchange(count) => vec![("lm", format!("ex.{count}"))],
        LastMove::Pass => vec![("lm", "pass".into())],
    }
}

impl Cgp {
    pub(super) fn apply_last_move(
        &self,
        position: &mut Position,
        rules: &Rules,
        set: &TileSet,
    ) -> Result<(), SetupError> {
        let refusal =
            |opcode: &str, why: &str| SetupError::Operation { opcode: opcode.into(), why: why.into() };
        let Some(text) = self.operation("lm") else {
            return self.operation("lmt").map_or(Ok(()), |_| Err(refusal("lmt", "it needs an lm")));
        };
        let reader = Reader { board: &position.board, rules, set };
        let last = reader.last_move(text, self.operation("lmt")).map_err(|why| refusal("lm", why))?;
        if let LastMove::Play(play) = &last
            && rules.challenge() != ChallengeRule::Void
        {
            position.before_play = Some(Box::new(before(position, play, rules)));
        }
        position.last = Some(last);
        Ok(())
    }
}

struct Reader<'a> {
    board: &'a Board,
    rules: &'a Rules,
    set: &'a TileSet,
}

const UNREADABLE: &str = "a last move is written as 8D.WORD, ex.TILES, ex.COUNT, phony.8D.WORD or pass";

impl Reader<'_> {
    fn last_move(&self, text: &str, dotted: Option<&str>) -> Result<LastMove, &'static str> {
        // The examples of CGP's own page write an exchange as GCG does, with a hyphen.
        let (kind, rest) =
            text.strip_prefix('-').map(|tiles| ("ex", tiles)).or(text.split_once('.')).unwrap_or((text, ""));
        match (kind.to_ascii_lowercase().as_str(), rest) {
            ("pass" | "ex", "") => Ok(LastMove::Pass),
            ("ex", tiles) => self.exchange(tiles),
            ("phony", play) => {
                let (coordinate, word) = play.split_once('.').ok_or(UNREADABLE)?;
                self.placement(self.board, start(coordinate)?, word).map(LastMove::Phony)
            }
            (coordinate, word) => self.play(start(coordinate)?, word, dotted),
        }
    }

    fn exchange(&self, tiles: &str) -> Result<LastMove, &'static str> {
        let count = match Move::exchange(tiles) {
            Move::ExchangeUnknown(count) => count.into(),
            _ => read_rack(tiles, self.set).map_err(|_| UNREADABLE)?.len(),
        };
        let fits = (1..=self.rules.rack_size()).contains(&count);
        fits.then_some(LastMove::Exchange(count)).ok_or("no rack has that many tiles to exchange")
    }

    fn play(
        &self,
        start: (Square, Direction),
        word: &str,
        dotted: Option<&str>,
    ) -> Result<LastMove, &'static str> {
        let (square, direction) = start;
        let on_board = self.word_on_board(start, word)?;
        // The first play's tiles were all new, and some programs write the dots in `lm` itself.
        let is_telling = word.contains(['.', '(']) || on_board.len() == self.board.tiles().count();
        let Some(dotted) = dotted.or(is_telling.then_some(word)) else {
            return Ok(LastMove::Word(square, direction, on_board));
        };
        self.word_on_board(start, dotted)?;
        let mut before = self.board.clone();
        for (square, typed) in
            square.onwards(direction).zip(read_word(dotted, self.set.alphabet()).unwrap_or_default())
        {
            if let Typed::Tile(_) = typed {
                before.set(square, None);
            }
        }
        let as_it_lies = word_text(on_board.into_iter().map(Some), self.set.alphabet());
        self.placement(&before, start, &as_it_lies).map(LastMove::Play)
    }

    /// The tiles of `word`, if it is a whole word on the board.
    fn word_on_board(&self, start: (Square, Direction), word: &str) -> Result<Vec<BoardTile>, &'static str> {
        let ((square, direction), alphabet) = (start, self.set.alphabet());
        let tiles = Vec::from_iter(self.board.run_from(square, direction));
        let is_there = new_tiles(self.board, self.rules, alphabet, start, word)
            .is_ok_and(|new| new.is_empty())
            && read_word(word, alphabet).is_ok_and(|typed| typed.len() == tiles.len())
            && self.board.run_start(square, direction) == square;
        (is_there && tiles.len() > 1).then_some(tiles).ok_or("the board has no such word there")
    }

    fn placement(
        &self,
        board: &Board,
        start: (Square, Direction),
        word: &str,
    ) -> Result<Placement, &'static str> {
        let tiles = new_tiles(board, self.rules, self.set.alphabet(), start, word).ok();
        let tiles = tiles.filter(|tiles| (1..=self.rules.rack_size()).contains(&tiles.len()));
        Ok(Placement::new(
            board,
            start.1,
            &tiles.ok_or("no rack could have made that play")?,
            self.rules,
            self.set,
        ))
    }
}

fn start(coordinate: &str) -> Result<(Square, Direction), &'static str> {
    Square::read_coordinate(coordinate).and_then(Result::ok).ok_or(UNREADABLE)
}

/// The position that `play` was made in. A line does not say which tiles were drawn after it, nor how many turns before
/// it were scoreless: they are taken to be the last of the rack, and none.
fn before(after: &Position, play: &Placement, rules: &Rules) -> Position {
    let mut before =
        Position { turn: after.previous_seat(), zeros: after.zeros.saturating_sub(1), ..after.clone() };
    play.new_cells().for_each(|cell| before.board.set(cell.square, None));
    let mut rack = [&play.tiles(), after.rack(before.turn)].concat();
    let drawn = rack.split_off(rack.len().min(rules.rack_size()));
    before.bag.put_back(&drawn);
    let seat = &mut before.seats[before.turn];
    (seat.rack, seat.stated) = (rack.into_iter().collect(), Some(play.tiles()));
    seat.score -= i64::from(play.points);
    before
}
