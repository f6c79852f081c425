//! Choosing blanks for people, who type in any case.

use std::cmp::Reverse;

use super::legality::new_tiles;
use super::notation::{rack_text, read_rack};
use super::tile::without;
use super::{BoardTile, Direction, Game, Move, Placement, Square};

impl Game {
    /// The move that a person means who types in any case. A blank is used only where the rack needs one, and for
    /// the letter where it costs least. A word in mixed case that the rack can play keeps the blanks that it names.
    ///
    /// ```
    /// use tilewright::crossword::{Deal, Game, Rules};
    ///
    /// let deal = Deal::Stacked("PIZA?EE".into());
    /// let game = Game::with_deal(&tilewright::Lexicon::english(), Rules::default(), deal, 0)?;
    /// assert_eq!(game.with_blanks(&"8i pizza".parse()?).to_string(), "8I PIzZA");
    /// assert_eq!(game.with_blanks(&"8h PIZzA".parse()?).to_string(), "8H PIZzA");
    /// assert_eq!(game.with_blanks(&"exchange ze".parse()?).to_string(), "exchange ZE");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn with_blanks(&self, typed: &Move) -> Move {
        let meant = match typed {
            Move::Place { square, direction, word } => {
                let is_mixed = word.contains(char::is_lowercase) && word.contains(char::is_uppercase);
                let capitals = self.capitals(word);
                let readings = is_mixed.then_some((word, 0)).into_iter().chain([(&capitals, u8::MAX)]);
                let mut plays =
                    readings.filter_map(|(word, free)| self.cheapest_play(*square, *direction, word, free));
                let play = plays.next().map(|play| play.written(self.lexicon().alphabet()));
                Some(play.unwrap_or_else(|| Move::place(*square, *direction, &capitals)))
            }
            Move::Exchange(tiles) => {
                let set = self.lexicon().tiles();
                read_rack(&self.capitals(tiles), set).ok().map(|tiles| Move::Exchange(rack_text(&tiles, set)))
            }
            _ => None,
        };
        meant.unwrap_or_else(|| typed.clone())
    }

    /// Upper case as the tile set has it, so that a Turkish i keeps its dot.
    fn capitals(&self, text: &str) -> String {
        let charset = self.lexicon().charset();
        let capital = |glyph: char| match charset.letter(glyph) {
            Some(letter) => charset.glyph(letter).to_string(),
            None => glyph.to_uppercase().to_string(),
        };
        text.chars().map(capital).collect()
    }

    /// Of the ways that the rack can make the word, the best of those with the fewest blanks. A bit of `free` lets a
    /// new tile become a blank.
    fn cheapest_play(&self, square: Square, direction: Direction, word: &str, free: u8) -> Option<Placement> {
        let (position, set) = (self.position(), self.lexicon().tiles());
        let rack = position.rack(position.turn);
        let tiles =
            new_tiles(&position.board, self.rules(), set.alphabet(), (square, direction), word).ok()?;
        if !(1..=rack.len()).contains(&tiles.len()) {
            return None;
        }
        let with = |blanks: u8| {
            let tile = |(at, &(square, tile)): (usize, &(Square, BoardTile))| {
                (square, BoardTile { is_blank: tile.is_blank || blanks >> at & 1 == 1, ..tile })
            };
            let tiles = Vec::from_iter(tiles.iter().enumerate().map(tile));
            let play = Placement::new(&position.board, direction, &tiles, self.rules(), set);
            without(&play.tiles(), rack).is_empty().then_some((Reverse(blanks.count_ones()), Reverse(play)))
        };
        (0..=free).filter_map(with).max().map(|(_, Reverse(play))| play)
    }
}
