//! Rating every move of a position, sharing the work that moves have in common.

use super::{Network, Row};
use crate::scramble::MAX_RACK;
use crate::scramble::fast::{FastPosition, Generator, Grid, Lane, Play, Slots};
use crate::search::scramble::Equity;
use crate::vector::VectorPath;

/// A move (`None` is a pass), and its points plus what it is expected to gain later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rated {
    pub play: Option<Play>,
    pub equity: Equity,
}

/// The board after so many tiles along one lane, whatever their letters.
#[derive(Clone, Debug)]
struct Shape {
    sum: Row,
    laid: usize,
    /// The lane from the last tile on.
    onward: Lane,
    /// The room beside each tile.
    sideways: [u8; MAX_RACK],
}

/// A network and a generator, with one thread's scratch space.
#[derive(Clone, Debug)]
pub struct Evaluator<'a> {
    generator: Generator<'a>,
    network: &'a Network,
    path: VectorPath,
    plays: Vec<Play>,
    shapes: Vec<Shape>,
}

impl<'a> Evaluator<'a> {
    pub fn new(generator: Generator<'a>, network: &'a Network, path: VectorPath) -> Self {
        Self { generator, network, path, plays: Vec::new(), shapes: Vec::new() }
    }

    pub fn generator(&self) -> &Generator<'a> {
        &self.generator
    }

    pub fn network(&self) -> &'a Network {
        self.network
    }

    /// The word with the highest equity, or a pass if there is no word.
    pub fn best(&mut self, position: &mut FastPosition<'_>) -> Rated {
        let mut best = Rated { play: None, equity: Equity(i32::MIN) };
        self.rate_words(position, |rated| {
            if rated.equity > best.equity {
                best = rated;
            }
        });
        if best.play.is_some() { best } else { self.rate(position, None) }
    }

    /// Rates one move from scratch.
    pub fn rate(&self, position: &FastPosition<'_>, play: Option<Play>) -> Rated {
        let (network, mut sum) = (self.network, Row::ZERO);
        let phase = network.layout.after(position, play, |feature| sum.add(network.row(feature)));
        Rated {
            play,
            equity: Equity::points(play.map_or(0, |play| play.points)) + network.output(&sum, phase),
        }
    }

    /// Visits every legal word, rated as [`Evaluator::rate`] would.
    pub fn rate_words(&mut self, position: &mut FastPosition<'_>, mut visit: impl FnMut(Rated)) {
        self.path.run(
            #[inline(always)]
            || {
                self.plays.clear();
                self.generator.each_play(position, |play| self.plays.push(play));
                if position.is_opening() {
                    self.plays.iter().for_each(|&play| visit(self.rate(position, Some(play))));
                } else if !self.plays.is_empty() {
                    self.rate_by_steps(position, visit);
                }
            },
        );
    }

    /// Relies on the generator's order: shorter words first, and those of the same tiles together.
    #[inline(always)]
    fn rate_by_steps(&mut self, position: &FastPosition<'_>, mut visit: impl FnMut(Rated)) {
        let (network, layout, grid) = (self.network, &self.network.layout, position.grid());
        let mut before = Row::ZERO;
        layout.unaffected(
            position,
            #[inline(always)]
            |feature| before.add(network.row(feature)),
        );
        layout.board(
            grid,
            #[inline(always)]
            |feature| before.add(network.row(feature)),
        );
        self.shapes.clear();
        for &lane in grid.lanes() {
            let mut sum = before;
            sum.subtract(network.row(layout.lane_letter(lane.letter(), lane.room())));
            self.shapes.push(Shape { sum, laid: 0, onward: lane, sideways: [0; MAX_RACK] });
        }

        let (mut slots, mut rack, mut phase) = (Slots::NONE, Row::ZERO, 0);
        for &play in &self.plays {
            if play.slots != slots {
                (slots, rack) = (play.slots, Row::ZERO);
                let bag = position.bag().len();
                phase = layout.rack(
                    position.hand(),
                    slots,
                    bag,
                    #[inline(always)]
                    |feature| rack.add(network.row(feature)),
                );
            }
            let (shape, laid) = (&mut self.shapes[usize::from(play.lane_index)], play.word.len() - 1);
            while shape.laid < laid {
                shape.extend(grid, network);
            }
            let mut sum = shape.sum;
            sum.add(&rack);
            for (at, &room) in shape.sideways[..laid].iter().enumerate() {
                sum.add(network.row(layout.lane_letter(play.word.letter(at + 1), room.into())));
            }
            sum.add(network.row(layout.lane_letter(play.word.letter(laid), shape.onward.room())));
            visit(Rated {
                play: Some(play),
                equity: Equity::points(play.points) + network.output(&sum, phase),
            });
        }
    }
}

impl Shape {
    #[inline(always)]
    fn extend(&mut self, grid: &Grid, network: &Network) {
        let (layout, step, mut sum) = (&network.layout, grid.step(self.onward), self.sum);
        sum.subtract(network.row(layout.lane_place(self.onward)));
        sum.add(network.row(layout.lane_place(step.onward)));
        sum.add(network.row(layout.lane_place(step.sideways)));
        sum.add(network.row(layout.taken(step.onward.square())));
        if let Some([whole, cut]) = step.cut {
            sum.subtract(network.row(layout.lane_place(whole)));
            sum.subtract(network.row(layout.lane_letter(whole.letter(), whole.room())));
            sum.add(network.row(layout.lane_place(cut)));
            sum.add(network.row(layout.lane_letter(cut.letter(), cut.room())));
        }
        self.sideways[self.laid] = step.sideways.room() as u8;
        (self.sum, self.laid, self.onward) = (sum, self.laid + 1, step.onward);
    }
}
