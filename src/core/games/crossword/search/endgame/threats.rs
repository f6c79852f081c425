//! The plays by which the other player could go out, and which of them a move leaves in place.

use std::cmp::Reverse;

use crate::games::crossword::MAX_SIDE;
use crate::games::crossword::fast::{Generator, Grid, Hand, Play, ones};

/// Only so many of the highest-scoring are kept.
const MOST: usize = u32::BITS as usize;

#[derive(Clone, Debug)]
pub(super) struct Threats {
    /// The most points first.
    plays: Vec<Play>,
    /// By line and place, a bit for each of those that a tile there would spoil.
    spoilt: Box<[[u32; MAX_SIDE]; 2 * MAX_SIDE]>,
}

impl Threats {
    pub fn find(&mut self, generator: &mut Generator<'_>, grid: &Grid, other: &Hand) {
        if !self.plays.is_empty() {
            self.spoilt.as_flattened_mut().fill(0);
            self.plays.clear();
        }
        generator.each_play_out(grid, other, |play| match self.plays.last_mut() {
            // Plays on the same squares are spoilt together.
            Some(last) if (last.line, last.squares) == (play.line, play.squares) => {
                last.points = last.points.max(play.points);
            }
            _ => self.plays.push(play),
        });
        self.plays.sort_by_key(|play| Reverse(play.points));
        self.plays.truncate(MOST);
        let tables = generator.tables();
        for (nth, &play) in self.plays.iter().enumerate() {
            grid.each_square_needed(play, tables, |line, at| {
                for (line, at) in [(line, at), tables.crossing(line, at)] {
                    self.spoilt[line][at] |= 1 << nth;
                }
            });
        }
    }

    /// The points of the best that is surely still there after `play`.
    #[inline(always)]
    pub fn after(&self, play: Play) -> Option<i32> {
        let line = &self.spoilt[usize::from(play.line)];
        let spoilt = ones(play.squares).fold(0, |spoilt, at| spoilt | line[at]);
        self.plays.get(spoilt.trailing_ones() as usize).map(|threat| threat.points)
    }
}

impl Default for Threats {
    fn default() -> Self {
        Self { plays: Vec::new(), spoilt: Box::new([[0; _]; _]) }
    }
}
