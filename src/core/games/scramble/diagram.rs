//! The board as text for people.

use std::fmt;

use super::{Game, Player, Setup, Square};
use crate::lexicon::split_tiles;

impl Game {
    /// The column numbers, and then each row after its letter. `cell` pads and colours a number, or what is on a
    /// square, given how many characters the widest tile of the set has.
    #[doc(hidden)]
    pub fn board_lines(
        &self,
        label: impl Fn(char) -> String,
        cell: impl Fn(&str, Option<Square>, usize) -> String,
    ) -> Vec<String> {
        let (alphabet, setup) = (self.lexicon().alphabet(), self.setup(None));
        let widest =
            alphabet.letters().map(|letter| alphabet.tile(letter).chars().count()).max().unwrap_or(1);
        let numbers = (1..=self.rules().size.columns).map(|column| cell(&column.to_string(), None, widest));
        let rows = (0..).zip(&setup.rows).map(|(row, text)| {
            let cells = (0..)
                .zip(split_tiles(text))
                .map(|(column, tile)| cell(tile, Some(Square { row, column }), widest));
            label(Square { row, column: 0 }.row_letter()) + &String::from_iter(cells)
        });
        let lines = [label(' ') + &String::from_iter(numbers)].into_iter().chain(rows);
        lines.map(|line| line.trim_end().into()).collect()
    }
}

/// The board, both racks, the scores and the bag's size.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |text: &str, _, widest: usize| format!(" {text:>width$}", width = widest.max(2));
        self.board_lines(String::from, cell).iter().try_for_each(|line| writeln!(f, "{line}"))?;
        let Setup { racks, scores, turn, .. } = self.setup(None);
        for player in Player::BOTH {
            write!(f, "Player {player}: {} points, rack", scores[player.index()])?;
            split_tiles(&racks[player.index()]).try_for_each(|tile| write!(f, " {tile}"))?;
            writeln!(f, "{}", if self.outcome().is_none() && turn == player { " (to move)" } else { "" })?;
        }
        write!(f, "Bag: {} tiles", self.bag_count())
    }
}
