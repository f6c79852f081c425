//! The second stage's own inputs: what the words let each player do after a move.

use super::features::PLAYABLE;
use super::{Feature, Layout};
use crate::games::scramble::fast::{
    FastPosition, Generator, Grid, Hand, Lane, Mobility, OpenLetters, Play, Slots,
};
use crate::lexicon::{Letter, LetterSet, MAX_LETTERS};

/// A lane's room, up to so much.
const ROOMS: usize = 4;
/// What known tiles can do on a lane: see [`lane_use`].
const USES: usize = 6;
/// How many of the unseen tiles can go on a lane alone: none, then by fifths.
const SHARES: usize = 4;
const LENGTHS: usize = 9;
/// A tile's lanes (up to 3), whether it joins others in a word, and whether a tile still to come would give it a lane.
const TILE_STATES: usize = 4 * 2 * 2;
const MOST_SQUARES: usize = 7;

// Where each kind begins.
const LANE: usize = 0;
const LONGEST: usize = LANE + ROOMS * USES * (USES + SHARES);
const TILE: usize = LONGEST + 2 * LENGTHS;
const UNSEEN_STUCK: usize = TILE + 2 * TILE_STATES;
const SQUARES: usize = UNSEEN_STUCK + 9;
const PASSED: usize = SQUARES + 2 * 3 * (MOST_SQUARES + 1);
const _: () = assert!(PASSED + 1 == PLAYABLE);

/// What the mover knows of the other player's tiles. It is the same for every move of a position.
#[expect(clippy::large_enum_variant, reason = "there is one at a time, on the stack")]
enum Others {
    /// Once the bag is empty.
    Known(Hand),
    Unseen {
        /// For each letter, how many of them there are and which letters one makes a word from.
        letters: [(u16, u32); MAX_LETTERS],
        total: usize,
        /// For each first letter, up to [`SHARES`].
        shares: [u8; LetterSet::CAPACITY],
    },
}

/// Lists the second stage's features for moves of one position.
pub struct Playable<'a> {
    layout: &'a Layout,
    generator: &'a Generator<'a>,
    position: &'a FastPosition<'a>,
    others: Others,
}

impl<'a> Playable<'a> {
    #[inline(always)]
    pub fn new(layout: &'a Layout, generator: &'a Generator<'a>, position: &'a FastPosition<'a>) -> Self {
        let others = if position.bag().is_empty() {
            Others::Known(*position.other_hand())
        } else {
            let (mut letters, mut counts) = ([(0, 0); MAX_LETTERS], [0_u32; LetterSet::CAPACITY]);
            let unseen = position.bag().iter().chain(position.other_hand().tiles());
            unseen.for_each(|letter| letters[letter.index()].0 += 1);
            for (letter, (count, firsts)) in
                letters.iter_mut().enumerate().filter(|(_, (count, _))| *count > 0)
            {
                *firsts = generator.firsts_before(Letter::new(letter));
                for (bit, sum) in counts.iter_mut().enumerate() {
                    *sum += u32::from(*count) * (*firsts >> bit & 1);
                }
            }
            let total = position.bag().len() + position.other_hand().tiles().len();
            let share = |count: u32| (0..3).map(|fifths| u8::from(count * 5 > fifths * total as u32)).sum();
            Others::Unseen { letters, total, shares: counts.map(share) }
        };
        Self { layout, generator, position, others }
    }

    /// Lists all the features after `play` (`None` is a pass), and returns the phase.
    pub fn after(&self, play: Option<Play>, mut list: impl FnMut(Feature)) -> usize {
        self.layout.unaffected(self.position, &mut list);
        self.affected(play, list)
    }

    /// The same without those that no move changes.
    #[inline(always)]
    pub(super) fn affected(&self, play: Option<Play>, mut list: impl FnMut(Feature)) -> usize {
        let mut next = self.position.clone();
        next.make(play);
        let (grid, open) = (next.grid(), next.grid().open_letters());
        let kept = self.position.hand().without(play.map_or(Slots::NONE, |play| play.slots));
        let own = self.generator.mobility(&kept, &open);
        match &self.others {
            Others::Known(hand) => {
                let other = self.generator.mobility(hand, &open);
                let coming = kept.letters().bits() | hand.letters().bits();
                self.tiles(0, &kept, &own, coming, grid, &mut list);
                self.tiles(1, hand, &other, coming, grid, &mut list);
                let answer = |lane: Lane| (lane_use(&other.firsts, lane), has(other.firsts[0], lane));
                self.lanes(grid, &own, 0, answer, &mut list);
            }
            Others::Unseen { letters, total, shares } => {
                self.tiles(0, &kept, &own, kept.letters().bits(), grid, &mut list);
                let stuck = letters
                    .iter()
                    .map(|&(count, firsts)| u32::from(count) * u32::from(firsts & open[0] == 0));
                list(self.layout.playable(UNSEEN_STUCK + (8 * stuck.sum::<u32>() as usize).div_ceil(*total)));
                let answer = |lane: Lane| {
                    let share = usize::from(shares[lane.letter().bit()]);
                    (USES + share, share > 0)
                };
                self.lanes(grid, &own, 1, answer, &mut list);
            }
        }
        if play.is_none() {
            list(self.layout.playable(PASSED));
        }
        self.layout.outcome(self.position, play, &next, list)
    }

    /// `coming` has the letters that may yet be put down.
    #[inline(always)]
    fn tiles(
        &self,
        side: usize,
        hand: &Hand,
        mobility: &Mobility,
        coming: u32,
        grid: &Grid,
        list: &mut impl FnMut(Feature),
    ) {
        let longest = mobility.firsts.iter().rposition(|&firsts| firsts != 0).map_or(0, |at| at + 1);
        list(self.layout.playable(LONGEST + side * LENGTHS + longest));
        for (slot, (&tile, &alone)) in hand.tiles().iter().zip(&mobility.alone).enumerate() {
            let lanes = grid.lanes().iter().filter(|&&lane| has(alone, lane)).count();
            let (joins, may_wait) = (mobility.together.contains(slot), alone & coming != 0);
            let state = lanes.min(3) * 4 + usize::from(joins) * 2 + usize::from(may_wait);
            list(self.layout.playable(TILE + side * TILE_STATES + state));
            if lanes == 0 && !joins {
                list(self.layout.stuck(side, tile));
            }
        }
    }

    /// `answer` gives the other player's use of a lane, and whether one tile of theirs can go on it.
    #[inline(always)]
    fn lanes(
        &self,
        grid: &Grid,
        own: &Mobility,
        knowledge: usize,
        answer: impl Fn(Lane) -> (usize, bool),
        list: &mut impl FnMut(Feature),
    ) {
        // For each player and row, the squares that one tile can go on.
        let mut squares = [[0_u16; 16]; 2];
        for &lane in grid.lanes() {
            let ((other_use, other_fits), entrance) = (answer(lane), grid.entrance(lane));
            let own_use = (lane.room().min(ROOMS) - 1) * USES + lane_use(&own.firsts, lane);
            list(self.layout.playable(LANE + own_use * (USES + SHARES) + other_use));
            for (rows, fits) in squares.iter_mut().zip([has(own.firsts[0], lane), other_fits]) {
                rows[usize::from(entrance.row) % 16] |= u16::from(fits) << entrance.column;
            }
        }
        let [mine, theirs] = squares;
        let count = |pick: fn(u16, u16) -> u16| -> u32 {
            mine.iter().zip(theirs).map(|(&mine, theirs)| pick(mine, theirs).count_ones()).sum()
        };
        let counts = [count(|a, b| a & !b), count(|a, b| b & !a), count(|a, b| a & b)];
        for (kind, count) in (3 * knowledge..).zip(counts) {
            list(
                self.layout
                    .playable(SQUARES + kind * (MOST_SQUARES + 1) + (count as usize).min(MOST_SQUARES)),
            );
        }
    }
}

/// Whether one tile fits, plus twice the longest tail: 0 for none above one tile, 1 for two tiles, 2 for more.
#[inline(always)]
fn lane_use(firsts: &OpenLetters, lane: Lane) -> usize {
    let lengths =
        (0..).zip(firsts).fold(0_u32, |lengths, (at, &firsts)| lengths | u32::from(has(firsts, lane)) << at);
    let lengths = lengths & ((1 << lane.room()) - 1);
    (lengths & 1) as usize + 2 * (usize::from(lengths >= 2) + usize::from(lengths >= 4))
}

#[inline(always)]
fn has(letters: u32, lane: Lane) -> bool {
    LetterSet::from_bits(letters).contains(lane.letter())
}
