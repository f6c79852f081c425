//! Crossword in a match's review.

use tilewright_core::games::crossword::{Action, Cgp, Game, Move, Square, Tile, rack_text};
use tilewright_core::syntax::Arguments;

use super::game::MoveKeys;
use super::openings::Opening;
use crate::referee::Play;
use crate::referee::analysis::{Diagram, MistakeKind};
use crate::referee::turns::{AnalysedGame, TileUse};

impl AnalysedGame for Game {
    fn recorded_opening(text: &str) -> Result<Opening, String> {
        text.trim_start_matches("cgp ").parse::<Cgp>().map(Opening).map_err(|error| error.to_string())
    }

    fn withdrawn(play: &Play) -> Vec<usize> {
        play.own_keys().map_or(Vec::new(), |keys: MoveKeys| keys.withdrawn)
    }

    fn named_lexicon(position: &str) -> Option<String> {
        let mut arguments = Arguments::new("a position", position);
        arguments.skip("position");
        arguments.skip("cgp");
        let cgp = Cgp::read(&mut arguments).ok()?;
        let named = cgp.operations.into_iter().find(|(opcode, _)| opcode == "lex");
        named.map(|(_, name)| name).filter(|name| !name.eq_ignore_ascii_case("english"))
    }

    fn seen(&self) -> Opening {
        Opening(self.cgp(Some(self.turn())))
    }

    fn movers_rack(&self) -> String {
        self.rack(self.turn()).concat()
    }

    fn rack_size(&self) -> usize {
        self.rules().rack_size()
    }

    fn tiles_in_bag(&self) -> usize {
        self.bag_count()
    }

    fn diagram(&self) -> Diagram {
        let layout = self.rules().layout();
        let tile = |row, column| self.tile(Square { row, column }).unwrap_or_default();
        let row = |row| (0..layout.columns()).map(|column| tile(row, column)).collect();
        Diagram {
            cells: (0..layout.rows()).map(row).collect(),
            marked: Vec::new(),
            premiums: layout.rows_text().split_terminator('/').map(String::from).collect(),
            has_lettered_columns: true,
        }
    }

    fn tile_use(&self, mv: &Move) -> TileUse {
        let sorted = |tiles: &[Tile]| {
            let mut texts = Vec::from_iter(tiles.iter().map(|&it| rack_text(&[it], self.lexicon().tiles())));
            texts.sort();
            texts
        };
        match self.judge(mv) {
            Ok(Action::Play(placement)) => TileUse::Play(sorted(&placement.tiles())),
            Ok(Action::Exchange(tiles)) => TileUse::Exchange(sorted(&tiles)),
            Ok(Action::Challenge(_)) => TileUse::Challenge,
            _ => TileUse::Pass,
        }
    }

    fn missed_length(&self, played: usize, best: usize) -> Option<MistakeKind> {
        (best == self.rack_size() && played < best).then_some(MistakeKind::Bingo)
    }
}
