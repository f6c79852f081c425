//! Rating every move of a position, sharing the work that moves have in common.

use super::{Heads, Network, Row};
use crate::scramble::MAX_RACK;
use crate::scramble::fast::{FastPosition, Generator, Grid, Lane, Play, Slots};
use crate::search::scramble::{Equity, Prospect};
use crate::vector::VectorPath;

/// A move (`None` is a pass), and its points plus the edge that it leaves.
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

    /// The word with the highest equity; or a pass, if that wins or there is no word.
    pub fn best(&mut self, position: &mut FastPosition<'_>) -> Option<Play> {
        if position.pass_wins() {
            return None;
        }
        let mut best = Rated { play: None, equity: Equity(i32::MIN) };
        self.rate_words(position, |rated| {
            if rated.equity > best.equity {
                best = rated;
            }
        });
        best.play
    }

    /// Rates one move from scratch.
    #[inline(always)]
    pub fn rate(&self, position: &FastPosition<'_>, play: Option<Play>) -> Rated {
        let (sum, heads) = self.sum_after(position, play);
        Rated { play, equity: points(play) + self.network.output(&sum, &heads.edge) }
    }

    /// How the game is expected to end for the mover after `play`.
    pub fn prospect(&self, position: &FastPosition<'_>, play: Option<Play>) -> Prospect {
        let (network, lead) = (self.network, Equity::points(position.lead()) + points(play));
        let mut next = position.clone();
        next.make(play);
        if let Some(settled) = Prospect::settled(&next) {
            return settled.for_other_player();
        }
        self.path.run(
            #[inline(always)]
            || {
                let (sum, heads) = self.sum_after(position, play);
                let log_odds = network.log_odds(lead + network.output(&sum, &heads.edge));
                Prospect::likely(lead + network.output(&sum, &heads.gain), log_odds)
            },
        )
    }

    #[inline(always)]
    fn sum_after(&self, position: &FastPosition<'_>, play: Option<Play>) -> (Row, &'a Heads) {
        let (network, mut sum) = (self.network, Row::ZERO);
        let phase = network.layout.after(position, play, sum.adder(network));
        (sum, &network.heads[phase])
    }

    /// Visits every legal word, rated as [`Evaluator::rate`] would.
    pub fn rate_words(&mut self, position: &mut FastPosition<'_>, mut visit: impl FnMut(Rated)) {
        self.path.run(
            #[inline(always)]
            || {
                self.plays.clear();
                self.generator.each_play(position, |play| self.plays.push(play));
                if position.is_opening() {
                    for &play in &self.plays {
                        visit(self.rate(position, Some(play)));
                    }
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
        layout.unaffected(position, &mut before.adder(network));
        layout.board(grid, &mut before.adder(network));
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
                phase = layout.rack(position.hand(), slots, bag, rack.adder(network));
            }
            let (shape, laid) = (&mut self.shapes[usize::from(play.lane_index)], play.word.len() - 1);
            while shape.laid < laid {
                shape.extend(grid, network);
            }
            let mut sum = shape.sum;
            sum.add(&rack);
            sum.add(network.row(layout.lead(position.lead() + i32::from(play.points))));
            for (at, &room) in shape.sideways[..laid].iter().enumerate() {
                sum.add(network.row(layout.lane_letter(play.word.letter(at + 1), room.into())));
            }
            sum.add(network.row(layout.lane_letter(play.word.letter(laid), shape.onward.room())));
            visit(Rated {
                play: Some(play),
                equity: Equity::points(play.points) + network.output(&sum, &network.heads[phase].edge),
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

fn points(play: Option<Play>) -> Equity {
    Equity::points(play.map_or(0, |play| play.points))
}
