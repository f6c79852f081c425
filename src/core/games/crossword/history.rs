//! A game's earlier positions. Few are kept, since a host has thousands of games open, and the rest are played again.

use std::borrow::Cow;

use super::notation::read_rack;
use super::{Annotation, Game, Position};

/// One position in so many is kept, which bounds the work of finding any other.
const CHECKPOINT_INTERVAL: usize = 32;
/// So is the position of a stage with more annotations than this.
const MOST_REPLAYED_ANNOTATIONS: usize = 16;

/// The game between two moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Stage {
    pub annotations: Vec<Annotation>,
    /// With the annotations applied.
    checkpoint: Option<Box<Position>>,
}

impl Stage {
    pub fn new(ply: usize, position: &Position) -> Self {
        let checkpoint = ply.is_multiple_of(CHECKPOINT_INTERVAL).then(|| Box::new(position.clone()));
        Self { annotations: Vec::new(), checkpoint }
    }
}

impl Game {
    /// The position after so many moves and their annotations. The history has that many.
    pub(super) fn position_at(&self, ply: usize) -> Cow<'_, Position> {
        let known = |at: usize| {
            let present = (at == self.ply()).then_some(&self.position);
            Some((at, present.or(self.stages[at].checkpoint.as_deref())?))
        };
        let (start, position) = (0..=ply).rev().find_map(known).expect("the first position is kept");
        (start..ply).fold(Cow::Borrowed(position), |position, at| Cow::Owned(self.advance(&position, at)))
    }

    /// The position before each move of the history, and after the last.
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> {
        let next = |(ply, position): &(usize, Position)| {
            (*ply < self.actions.len()).then(|| (ply + 1, self.advance(position, *ply)))
        };
        std::iter::successors(Some((0, self.position_at(0).into_owned())), next).map(|(_, position)| position)
    }

    /// Notes something that is valid in the present position, and applies it.
    pub(super) fn annotate(&mut self, annotation: Annotation) {
        let (ply, mut position) = (self.ply(), self.position.clone());
        self.apply_annotation(&annotation, &mut position);
        self.annotation_bytes += annotation.bytes();
        let stage = &mut self.stages[ply];
        stage.annotations.push(annotation);
        if stage.checkpoint.is_some() || stage.annotations.len() > MOST_REPLAYED_ANNOTATIONS {
            stage.checkpoint = Some(Box::new(position.clone()));
        }
        self.position = position;
    }

    pub(super) fn drop_stages_from(&mut self, ply: usize) {
        let dropped = self.stages.drain(ply..).flat_map(|stage| stage.annotations);
        self.annotation_bytes -= dropped.map(|annotation| annotation.bytes()).sum::<usize>();
    }

    /// The position that follows the one at `ply`.
    fn advance(&self, position: &Position, ply: usize) -> Position {
        let mut next = position.after(&self.actions[ply], self.rules());
        self.annotations(ply + 1).iter().for_each(|annotation| self.apply_annotation(annotation, &mut next));
        next
    }

    fn apply_annotation(&self, annotation: &Annotation, position: &mut Position) {
        match annotation {
            Annotation::Rack(player, tiles) => {
                let tiles = read_rack(tiles, self.lexicon().tiles()).expect("the game wrote this rack");
                position.set_rack(player.index(), &tiles);
            }
            Annotation::Penalty(player, points) => position.take_points(player.index(), *points),
            Annotation::Note(_) => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::crossword::{Move, Player};
    use crate::lexicon::Lexicon;

    #[test]
    fn every_position_comes_back_as_it_was() {
        let lexicon = Lexicon::from_bytes(&crate::lexicon::TileSet::english(), b"at\n").unwrap().value;
        let mut game = Game::new(&lexicon, "challenge single maxzeros 90".parse().unwrap(), 3);
        let mut seen = Vec::new();
        for ply in 0..2 * CHECKPOINT_INTERVAL + 3 {
            (0..=ply % 20).for_each(|_| game.add_penalty(Player::ONE, ply as u32).unwrap());
            let mv = match ply % 3 {
                0 => game.set_rack(game.turn(), "QZ?").map(|()| "8H QZ".parse().unwrap()).unwrap(),
                1 => Move::Challenge,
                _ => Move::ExchangeUnknown(3),
            };
            seen.push(game.position.clone());
            game.play(&mv).unwrap();
        }
        seen.push(game.position.clone());
        assert_eq!(Vec::from_iter(game.positions()), seen);
        for ply in (0..seen.len()).rev().chain(0..seen.len()) {
            assert!(game.go_to(ply) && game.position == seen[ply], "{ply}");
        }
        while game.undo().is_some() {
            assert_eq!(game.position, seen[game.ply()]);
        }
    }
}
