//! Finding moves.

use super::{FastPosition, Grid, Hand, Index, Lane, Slots};
use crate::lexicon::{Letter, LetterSet, MAX_LETTERS, TileSet};
use crate::scramble::{MAX_RACK, Placement, Rules, Scoring, View, Word};

/// A legal word, with what [`FastPosition::make`] needs to play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    pub word: Word,
    pub lane: Lane,
    /// Where `lane` stands among the grid's lanes, once the first word is down.
    pub lane_index: u8,
    pub slots: Slots,
    pub points: u16,
}

impl Play {
    pub fn placement(self) -> Placement {
        Placement {
            square: self.lane.square(),
            direction: self.lane.direction(),
            word: self.word,
            points: self.points.into(),
        }
    }
}

/// An index and the rules to read it by.
#[derive(Clone, Copy, Debug)]
pub struct Generator<'index> {
    index: &'index Index,
    rules: Rules,
    points: [u8; MAX_LETTERS],
}

impl<'index> Generator<'index> {
    pub fn new(index: &'index Index, tiles: &TileSet, rules: &Rules) -> Self {
        let mut points = [0; MAX_LETTERS];
        tiles
            .alphabet()
            .letters()
            .for_each(|letter| points[letter.index()] = rules.scoring.points(tiles, letter));
        Self { index, rules: *rules, points }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Every legal word, in move order.
    pub fn placements(&self, view: &View) -> Vec<Placement> {
        let mut placements = Vec::new();
        self.each_play(&mut FastPosition::imagined(view, view.unseen()), |play| {
            placements.push(play.placement())
        });
        placements.sort_unstable_by_key(Placement::rank);
        placements
    }

    /// Visits every legal word once. It sorts the mover's hand, whose slots the plays refer to.
    #[inline]
    pub fn each_play(&self, position: &mut FastPosition<'_>, mut visit: impl FnMut(Play)) {
        position.hand.sort();
        if position.is_over() {
            return;
        }
        if !position.is_opening {
            return self.join(&position.grid, &position.hand, visit);
        }
        for (grid, hand, first_slot) in self.openings(position) {
            self.join(&grid, &hand, |play| {
                visit(Play { slots: play.slots.with_inserted(first_slot), ..play })
            });
        }
    }

    /// Any one of the longest words, found without listing the rest.
    #[inline]
    pub fn longest(&self, position: &FastPosition<'_>) -> Option<Play> {
        if !position.is_opening {
            return self.longest_over(0, &position.grid, &position.hand);
        }
        self.openings(position).fold(None, |best: Option<Play>, (grid, hand, first_slot)| {
            let longer = self.longest_over(best.map_or(0, |best| best.word.len() - 1), &grid, &hand);
            longer.map(|play| Play { slots: play.slots.with_inserted(first_slot), ..play }).or(best)
        })
    }

    /// Each way to put down the game's first letter: the grid, the rest of the hand, and the letter's slot.
    /// From there on, a first word is like any other.
    fn openings(&self, position: &FastPosition<'_>) -> impl Iterator<Item = (Grid, Hand, usize)> {
        let hand = position.hand;
        let distinct =
            (0..hand.tiles().len()).filter(move |&slot| !hand.tiles()[..slot].contains(&hand.tiles()[slot]));
        distinct.flat_map(move |slot| {
            let mut rest = hand;
            rest.exchange(Slots(1 << slot), &[]);
            let anywhere = self.rules.start.is_none().then(|| self.rules.size.squares());
            self.rules.start.into_iter().chain(anywhere.into_iter().flatten()).map(move |square| {
                let mut grid = position.grid.clone();
                grid.anchor(square, hand.tiles()[slot]);
                (grid, rest, slot)
            })
        })
    }

    #[inline]
    fn join(&self, grid: &Grid, sorted: &Hand, mut visit: impl FnMut(Play)) {
        let (open, keys, is_leftmost) = (open_letters(grid), sorted.keys(), sorted.leftmost_filter());
        for count in (1..=sorted.tiles().len()).take_while(|&count| open[count] != 0) {
            let tails = self.index.tails(count);
            for &slots in sorted.choices(count).iter().filter(|&&slots| is_leftmost(slots)) {
                let firsts = LetterSet::from_bits(tails.firsts(keys.of(slots)).bits() & open[count]);
                if firsts.bits() == 0 {
                    continue;
                }
                for &word in tails.words(keys.of(slots)).iter().filter(|word| firsts.contains(word.first())) {
                    let points = self.score(word);
                    for (lane_index, lane) in lanes_for(grid, word.first(), count) {
                        visit(Play { word, lane, lane_index, slots, points });
                    }
                }
            }
        }
    }

    /// A longest word that lays more than `floor` tiles.
    #[inline]
    fn longest_over(&self, floor: usize, grid: &Grid, hand: &Hand) -> Option<Play> {
        let (open, keys) = (open_letters(grid), hand.keys());
        let most = open[1..].iter().filter(|&&letters| letters != 0).count().min(hand.tiles().len());
        (floor + 1..most + 1).rev().find_map(|count| {
            let tails = self.index.tails(count);
            let (slots, first) = hand.choices(count).iter().find_map(|&slots| {
                let first = LetterSet::from_bits(tails.firsts(keys.of(slots)).bits() & open[count]).next()?;
                Some((slots, first))
            })?;
            let word = *tails.words(keys.of(slots)).iter().find(|word| word.first() == first)?;
            let (lane_index, lane) = lanes_for(grid, first, count).next()?;
            Some(Play { word, lane, lane_index, slots, points: self.score(word) })
        })
    }

    #[inline]
    fn score(&self, word: Word) -> u16 {
        match self.rules.scoring {
            Scoring::Length => word.len() as u16,
            Scoring::Values => word.letters().map(|letter| u16::from(self.points[letter.index()])).sum(),
        }
    }
}

/// The lanes where `count` tiles fit after `first`, with their indexes.
#[inline]
fn lanes_for(grid: &Grid, first: Letter, count: usize) -> impl Iterator<Item = (u8, Lane)> {
    let lanes = grid.lanes().iter().enumerate().map(|(index, &lane)| (index as u8, lane));
    lanes.filter(move |(_, lane)| (lane.letter() == first) & (lane.room() >= count))
}

/// For each count of tiles, the bits of the letters that have room for so many.
#[inline]
fn open_letters(grid: &Grid) -> [u32; MAX_RACK + 1] {
    let mut open = [0; MAX_RACK + 1];
    for lane in grid.lanes() {
        open[lane.room().min(MAX_RACK)] |= 1 << lane.letter().index();
    }
    for count in (0..MAX_RACK).rev() {
        open[count] |= open[count + 1];
    }
    open
}
