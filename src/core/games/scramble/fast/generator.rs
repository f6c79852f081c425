//! Finding moves.

use tilewright_tables::TailKey;

use super::branchless_vec::BranchlessVec;
use super::hand::MOST_CHOICES;
use super::{FastPosition, Grid, Hand, Index, Lane, OpenLetters, Play, Slots};
use crate::games::scramble::{MAX_RACK, Placement, Rules, Scoring, Square, View, Word};
use crate::lexicon::{Letter, LetterSet, MAX_LETTERS, TileSet};

const WORD_BATCH: usize = 64;

/// What some tiles could play on a board. In an alphabet whose [`LetterSet`]s only filter, it may claim too much.
#[derive(Clone, Copy, Debug)]
pub struct Mobility {
    /// The open letters that the tiles make a word from.
    pub firsts: OpenLetters,
    /// For each slot, the letters, open or not, that its tile makes a word from alone.
    pub alone: [u32; MAX_RACK],
    /// The tiles that some word of two or more of them would lay.
    pub together: Slots,
}

/// An index and the rules to read it by.
#[derive(Clone, Copy, Debug)]
pub struct Generator<'index> {
    index: &'index Index,
    rules: Rules,
    points: [u8; MAX_LETTERS],
    /// Whether letters share bits of a [`LetterSet`], which then only filters.
    is_wide: bool,
}

impl<'index> Generator<'index> {
    pub fn new(index: &'index Index, tiles: &TileSet, rules: &Rules) -> Self {
        let mut points = [0; MAX_LETTERS];
        tiles
            .alphabet()
            .letters()
            .for_each(|letter| points[letter.index()] = rules.scoring.points(tiles, letter));
        Self { index, rules: *rules, points, is_wide: tiles.alphabet().len() > LetterSet::CAPACITY }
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

    /// Visits every legal word once: shorter words first, and those of the same tiles together.
    /// It sorts the mover's hand, whose slots the plays refer to.
    #[inline(always)]
    pub fn each_play(&self, position: &mut FastPosition<'_>, mut visit: impl FnMut(Play)) {
        position.sort_hand();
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
    #[inline(always)]
    pub fn longest(&self, position: &FastPosition<'_>) -> Option<Play> {
        if position.is_opening {
            return self.longest_opening(position);
        }
        let (lanes, open) = (position.grid.lanes(), position.grid.open_letters());
        let most = most_tiles(&open, &position.hand);
        let (slots, word) = if self.is_wide {
            let has_lane =
                |first, count, _| lanes.iter().any(|lane| lane.letter() == first && lane.room() >= count);
            self.longest_word_plainly(&position.hand, most, has_lane)?
        } else {
            self.longest_word(&position.hand, most, |count, _| open[count - 1])?
        };
        // The roomiest lane that fits, by a maximum and so without a branch.
        let fit = |lane: &Lane| usize::from(lane.letter() == word.first()) * lane.room();
        let lane_index =
            lanes.iter().enumerate().map(|(index, lane)| fit(lane) << u8::BITS | index).max()? as u8;
        Some(Play { word, lane: lanes[usize::from(lane_index)], lane_index, slots, points: self.score(word) })
    }

    /// Visits each word whose tail is part of a sorted hand, with that part and its points, shorter words first.
    pub fn each_word(&self, sorted: &Hand, firsts: LetterSet, mut visit: impl FnMut(Word, Slots, u16)) {
        let (keys, is_leftmost) = (sorted.keys(), sorted.leftmost_filter());
        for count in 1..=sorted.tiles().len() {
            let tails = self.index.tails(count);
            let completes = |slots| tails.firsts(keys.of(slots)).bits() & firsts.bits() != 0;
            for &slots in
                sorted.choices(count).iter().filter(|&&slots| is_leftmost(slots) && completes(slots))
            {
                let words = tails.words(keys.of(slots)).iter().filter(|word| firsts.contains(word.first()));
                words.for_each(|&word| visit(word, slots, self.score(word)));
            }
        }
    }

    /// The letters that one tile makes a word from.
    #[inline(always)]
    pub fn firsts_before(&self, tile: Letter) -> u32 {
        self.index.tails(1).firsts(TailKey::EMPTY.times(TailKey::factor(tile))).bits()
    }

    #[inline(always)]
    pub fn mobility(&self, hand: &Hand, open: &OpenLetters) -> Mobility {
        let mut mobility = Mobility { firsts: [0; MAX_RACK], alone: [0; MAX_RACK], together: Slots::NONE };
        for (alone, &tile) in mobility.alone.iter_mut().zip(hand.tiles()) {
            *alone = self.firsts_before(tile);
            mobility.firsts[0] |= *alone & open[0];
        }
        let keys = hand.keys();
        for count in 2..most_tiles(open, hand) + 1 {
            let (tails, mut all) = (self.index.tails(count), 0);
            for &slots in hand.choices(count) {
                let firsts = tails.firsts(keys.of(slots)).bits() & open[count - 1];
                all |= firsts;
                mobility.together.0 |= std::hint::select_unpredictable(firsts != 0, slots.0, 0);
            }
            mobility.firsts[count - 1] = all;
        }
        mobility
    }

    /// A first word also takes its first letter from the hand. No square has more room than A1.
    fn longest_opening(&self, position: &FastPosition<'_>) -> Option<Play> {
        let (hand, start) = (&position.hand, self.rules.start.unwrap_or(Square::A1));
        let roomiest_lane = |letter| {
            let mut grid = position.grid.clone();
            grid.anchor(start, letter);
            grid.lanes().iter().copied().max_by_key(|lane| lane.room())
        };
        let most = roomiest_lane(Letter::default())?.room().min(hand.tiles().len().checked_sub(1)?);
        let left =
            |slots: Slots| hand.tiles().iter().enumerate().filter(move |&(slot, _)| !slots.contains(slot));
        let firsts = |_, slots| left(slots).fold(0, |bits, (_, letter)| bits | 1 << letter.bit());
        let (slots, word) = if self.is_wide {
            self.longest_word_plainly(hand, most, |first, _, slots| {
                left(slots).any(|(_, &tile)| tile == first)
            })?
        } else {
            self.longest_word(hand, most, firsts)?
        };
        let (first_slot, _) = left(slots).find(|&(_, &letter)| letter == word.first())?;
        let slots = Slots(slots.0 | 1 << first_slot);
        Some(Play {
            word,
            lane: roomiest_lane(word.first())?,
            lane_index: 0,
            slots,
            points: self.score(word),
        })
    }

    /// Each way to put down the game's first letter: the grid, the rest of the hand, and the letter's slot.
    /// From there on, a first word is like any other.
    fn openings(&self, position: &FastPosition<'_>) -> impl Iterator<Item = (Grid, Hand, usize)> {
        let hand = position.hand;
        let distinct =
            (0..hand.tiles().len()).filter(move |&slot| !hand.tiles()[..slot].contains(&hand.tiles()[slot]));
        distinct.flat_map(move |slot| {
            let rest = hand.without(Slots(1 << slot));
            let anywhere = self.rules.start.is_none().then(|| self.rules.size.squares());
            self.rules.start.into_iter().chain(anywhere.into_iter().flatten()).map(move |square| {
                let mut grid = position.grid.clone();
                grid.anchor(square, hand.tiles()[slot]);
                (grid, rest, slot)
            })
        })
    }

    /// Filters the hand's parts and their words into short lists first, because a test that merely advances a
    /// list's length cannot be mispredicted.
    #[inline(always)]
    fn join(&self, grid: &Grid, sorted: &Hand, mut visit: impl FnMut(Play)) {
        let (open, keys, is_leftmost) = (grid.open_letters(), sorted.keys(), sorted.leftmost_filter());
        let mut parts = BranchlessVec::<_, MOST_CHOICES>::new(Slots::NONE);
        let mut buckets = [&[][..]; MOST_CHOICES];
        let mut words = BranchlessVec::<_, WORD_BATCH>::new((Slots::NONE, Word::PLACEHOLDER));
        for (count, &letters) in (1..).zip(&open[..most_tiles(&open, sorted)]) {
            let tails = self.index.tails(count);
            for &slots in sorted.choices(count) {
                let completes = tails.firsts(keys.of(slots)).bits() & letters != 0;
                parts.push_if(slots, is_leftmost(slots) & completes);
            }
            // All at once, so that their cache misses overlap.
            let parts = parts.drain();
            for (bucket, &slots) in buckets.iter_mut().zip(parts) {
                *bucket = tails.words(keys.of(slots));
            }
            let chains = LaneChains::new(grid, count);
            for (&bucket, &slots) in buckets.iter().zip(parts) {
                for &word in bucket {
                    words.push_if((slots, word), LetterSet::from_bits(letters).contains(word.first()));
                    if words.is_full() {
                        self.place(words.drain(), grid, &chains, &mut visit);
                    }
                }
            }
            self.place(words.drain(), grid, &chains, &mut visit);
        }
    }

    #[inline(always)]
    fn place(&self, words: &[(Slots, Word)], grid: &Grid, chains: &LaneChains, visit: &mut impl FnMut(Play)) {
        for &(slots, word) in words {
            let points = self.score(word);
            for lane_index in chains.starting_with(word.first()) {
                visit(Play { word, lane: grid.lanes()[usize::from(lane_index)], lane_index, slots, points });
            }
        }
    }

    /// A longest word whose tail is up to `most` of the hand's tiles. `firsts` gives the bits of the letters that
    /// may come before a tail, from its length and slots.
    #[inline(always)]
    fn longest_word(
        &self,
        hand: &Hand,
        most: usize,
        firsts: impl Fn(usize, Slots) -> u32,
    ) -> Option<(Slots, Word)> {
        let keys = hand.keys();
        for count in (1..most + 1).rev() {
            let tails = self.index.tails(count);
            for &slots in hand.choices(count) {
                if let Some(word) = tails.word(keys.of(slots), LetterSet::from_bits(firsts(count, slots))) {
                    return Some((slots, word));
                }
            }
        }
        None
    }

    /// The same for any alphabet. `may_begin` judges a first letter, given the tail's length and slots.
    #[inline(never)]
    fn longest_word_plainly(
        &self,
        hand: &Hand,
        most: usize,
        may_begin: impl Fn(Letter, usize, Slots) -> bool,
    ) -> Option<(Slots, Word)> {
        let keys = hand.keys();
        let mut parts =
            (1..=most).rev().flat_map(|count| hand.choices(count).iter().map(move |&slots| (count, slots)));
        parts.find_map(|(count, slots)| {
            let mut words = self.index.tails(count).words(keys.of(slots)).iter();
            words.find(|word| may_begin(word.first(), count, slots)).map(|&word| (slots, word))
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

/// The lanes with room for some count of tiles, linked by their letter.
struct LaneChains {
    first: [u8; MAX_LETTERS],
    next: [u8; 256],
}

impl LaneChains {
    const END: u8 = u8::MAX;

    #[inline(always)]
    fn new(grid: &Grid, count: usize) -> Self {
        let mut chains = Self { first: [Self::END; MAX_LETTERS], next: [Self::END; 256] };
        for (index, lane) in grid.lanes().iter().enumerate() {
            let first = &mut chains.first[lane.letter().index()];
            chains.next[index % 256] = *first;
            *first = std::hint::select_unpredictable(lane.room() >= count, index as u8, *first);
        }
        chains
    }

    /// The indexes of the lanes after a letter.
    #[inline(always)]
    fn starting_with(&self, letter: Letter) -> impl Iterator<Item = u8> {
        let link = |index: u8| (index != Self::END).then_some(index);
        std::iter::successors(link(self.first[letter.index()]), move |&index| {
            link(self.next[usize::from(index)])
        })
    }
}

/// The most tiles that the hand has and some lane takes.
#[inline(always)]
fn most_tiles(open: &OpenLetters, hand: &Hand) -> usize {
    open.iter().filter(|&&letters| letters != 0).count().min(hand.tiles().len())
}
