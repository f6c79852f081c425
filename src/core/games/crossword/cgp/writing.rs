//! From a position to a CGP line.

use super::Cgp;
use super::last_move::last_move_operations;
use super::operations::rule_operations;
use crate::games::crossword::notation::{rack_text, tile_text};
use crate::games::crossword::tile_sets::foreign_name;
use crate::games::crossword::{Annotation, BoardTile, Game, Player, Square, Tag, Tile};
use crate::tile_play::sorted;

impl Game {
    /// The position as `viewer` may know it; with no viewer, whole. The mover comes first. Of the last move, an
    /// exchange shows only its count.
    pub fn cgp(&self, viewer: Option<Player>) -> Cgp {
        let position = self.position();
        let are_known = position.racks_are_known(self.rules());
        self.cgp_with(|seat| match viewer {
            Some(viewer) if viewer.index() != seat => sorted(are_known.then(|| position.rack(seat))),
            _ => position.rack(seat).into(),
        })
    }

    /// The position for another program. It names the tile set and word list where they have names, and leaves out
    /// the tiles that only stand in for unknown ones, as in a game that was read from GCG.
    pub fn export_cgp(&self) -> Cgp {
        let position = self.position();
        let mut annotations = (0..=self.ply()).flat_map(|ply| self.annotations(ply));
        let is_followed = annotations.any(|annotation| matches!(annotation, Annotation::Rack(..)));
        let mut cgp = self.cgp_with(|seat| match &position.seats[seat] {
            rival if is_followed && seat != position.turn && rival.stated.is_none() => Vec::new(),
            seat => seat.known().into(),
        });
        let lexicon =
            self.tags().find(|&(tag, name)| tag == Tag::Lexicon && !name.contains([' ', '\t', ';']));
        cgp.operations.extend(foreign_name(self.lexicon().tiles()).map(|name| ("ld".into(), name)));
        cgp.operations.extend(lexicon.map(|(_, name)| ("lex".into(), name.into())));
        cgp
    }

    fn cgp_with(&self, rack: impl Fn(usize) -> Vec<Tile>) -> Cgp {
        let (position, set) = (self.position(), self.lexicon().tiles());
        let seats = || position.seats_from(position.turn);
        let last_move = position.last.iter().flat_map(|last| last_move_operations(last, set.alphabet()));
        let operations = rule_operations(self.rules()).chain(last_move);
        Cgp {
            rows: (0..self.rules().layout().rows()).map(|row| self.cgp_row(row)).collect(),
            racks: seats().map(|seat| rack_text(&rack(seat), set)).collect(),
            scores: seats().map(|seat| position.seats[seat].score).collect(),
            zeros: position.zeros,
            operations: operations.map(|(opcode, operand)| (opcode.into(), operand)).collect(),
        }
    }

    fn cgp_row(&self, row: u8) -> String {
        let columns = 0..self.rules().layout().columns();
        let squares = Vec::from_iter(columns.map(|column| self.position().board.get(Square { row, column })));
        let text = |run: &[Option<BoardTile>]| match run[0] {
            Some(tile) => tile_text(tile, self.lexicon().alphabet()),
            None => run.len().to_string(),
        };
        squares.chunk_by(|one, next| one.is_none() && next.is_none()).map(text).collect()
    }
}
