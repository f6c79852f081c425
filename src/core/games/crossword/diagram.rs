//! The board as text for people.

use std::fmt;

use super::notation::tile_text;
use super::{Game, Premium, Square};

impl Game {
    /// The column letters, and then each row after its number. `cell` pads and colours a letter, or what is on a
    /// square, given how many characters the widest tile has. An empty square shows its premium.
    #[doc(hidden)]
    pub fn board_lines(
        &self,
        label: impl Fn(&str) -> String,
        cell: impl Fn(&str, Option<Square>, usize) -> String,
    ) -> Vec<String> {
        let (alphabet, layout) = (self.lexicon().alphabet(), self.rules().layout());
        let text = |square| match self.position().board.get(square) {
            Some(tile) => tile_text(tile, alphabet),
            None => layout.premium(square).symbol().into(),
        };
        let tiles =
            alphabet.letters().map(|letter| alphabet.tile(letter).into()).chain(layout.squares().map(text));
        let widest = tiles.map(|tile: String| tile.chars().count()).max().unwrap_or(1);
        let line = |number: &str, row, cell: &dyn Fn(Square) -> String| {
            let cells = (0..layout.columns()).map(|column| cell(Square { row, column }));
            (label(&format!("{number:>2}")) + &String::from_iter(cells)).trim_end().to_owned()
        };
        let heading = line("", 0, &|square| cell(&square.column_letter().to_string(), None, widest));
        let row =
            |row: u8| line(&(row + 1).to_string(), row, &|square| cell(&text(square), Some(square), widest));
        [heading].into_iter().chain((0..layout.rows()).map(row)).collect()
    }
}

impl Premium {
    /// The marks that the field's programs use, since a layout's own would pass for tiles.
    #[doc(hidden)]
    pub fn symbol(self) -> &'static str {
        match self {
            Self::Plain => ".",
            Self::DoubleLetter => "'",
            Self::TripleLetter => "\"",
            Self::QuadrupleLetter => "^",
            Self::DoubleWord => "-",
            Self::TripleWord => "=",
            Self::QuadrupleWord => "~",
        }
    }
}

/// The board, every rack, the scores, the bag's size, and the phonies that stand.
impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for line in self.board_lines(|number| number.into(), |text, _, widest| format!(" {text:>widest$}")) {
            writeln!(f, "{line}")?;
        }
        for (player, score) in self.rules().seats().zip(self.scores()) {
            let name = self.name(player).map_or(String::new(), |name| format!(" ({name})"));
            let rack = String::from_iter(self.rack(player).iter().map(|tile| format!(" {tile}")));
            let mark = if self.outcome().is_none() && self.turn() == player { " (to move)" } else { "" };
            writeln!(f, "Player {player}{name}: {score} points, rack{rack}{mark}")?;
        }
        write!(f, "Bag: {} tiles", self.bag_count())?;

        // A play that may still be challenged keeps its secret.
        let settled = self.turns().take(self.ply().saturating_sub(self.may_challenge().into()));
        let phonies =
            Vec::from_iter(settled.filter(|turn| !turn.is_withdrawn).flat_map(|turn| turn.unlisted_words));
        if phonies.is_empty() { Ok(()) } else { write!(f, "\nNot in the word list: {}", phonies.join(", ")) }
    }
}
