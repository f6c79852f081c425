//! All that one player can still play in an endgame, listed once.

use crate::games::scramble::fast::{Generator, Hand, Lane, Slots};
use crate::games::scramble::{MAX_RACK, Word};
use crate::lexicon::{Letter, LetterSet, MAX_LETTERS};

/// A word, and the part of the rack that it lays.
#[derive(Clone, Copy, Debug)]
pub(super) struct Tail {
    pub word: Word,
    pub slots: Slots,
    pub points: u16,
}

/// Parts of the rack are [`Slots`] of the sorted rack, and of equal tiles always the leftmost.
pub(super) struct RackWords {
    rack: Hand,
    /// By first letter, and then shorter words first.
    tails: Vec<Tail>,
    starts: [u32; MAX_LETTERS + 1],
    /// For any slots, the leftmost ones with the same letters.
    leftmost: [u8; 1 << MAX_RACK],
    /// For each part and first letter, the length of the shortest tail in the part.
    shortest: Vec<[u8; MAX_LETTERS]>,
    /// For each part, the most that it could score if every first letter were always there.
    most: [i16; 1 << MAX_RACK],
}

impl RackWords {
    pub fn new() -> Self {
        Self {
            rack: Hand::default(),
            tails: Vec::new(),
            starts: [0; _],
            leftmost: [0; _],
            shortest: Vec::new(),
            most: [0; _],
        }
    }

    /// Lists the words that begin with one of `firsts`, and says how many there are.
    pub fn list(&mut self, generator: &Generator<'_>, mut rack: Hand, firsts: LetterSet) -> usize {
        rack.sort();
        let parts = 1 << rack.tiles().len();
        self.rack = rack;
        self.tails.clear();
        generator
            .each_word(&rack, firsts, |word, slots, points| self.tails.push(Tail { word, slots, points }));
        self.tails.sort_by_key(|tail| tail.word.first());

        let mut points = [0; 1 << MAX_RACK];
        self.starts.fill(0);
        self.shortest.clear();
        self.shortest.resize(parts, [u8::MAX; _]);
        for tail in &self.tails {
            let (part, first) = (usize::from(tail.slots.0), tail.word.first().index());
            self.starts[first + 1] += 1;
            self.shortest[part][first] = part.count_ones() as u8;
            points[part] = points[part].max(tail.points as i16);
        }
        (0..MAX_LETTERS).for_each(|letter| self.starts[letter + 1] += self.starts[letter]);

        for part in 1..parts {
            let leftmost = usize::from(self.part(rack.without(Slots(!part as u8)).tiles()).0);
            self.leftmost[part] = leftmost as u8;
            // A part's leftmost form and its own parts have lower numbers, and so are done.
            self.most[part] = if leftmost == part { self.sum_up(part, &points) } else { 0 };
        }
        self.tails.len()
    }

    /// Fills in `shortest` for a part from the smaller ones, and gives its `most`.
    fn sum_up(&mut self, part: usize, points: &[i16]) -> i16 {
        let (mut shortest, mut most) = (self.shortest[part], 0);
        let mut laid = part;
        while laid != 0 {
            let rest = usize::from(self.leftmost[part & !laid]);
            most = most.max(points[laid] + self.most[rest]);
            if laid.is_power_of_two() {
                shortest.iter_mut().zip(self.shortest[rest]).for_each(|(own, other)| *own = other.min(*own));
            }
            laid = (laid - 1) & part;
        }
        self.shortest[part] = shortest;
        most
    }

    /// The part that holds these tiles.
    pub fn part(&self, tiles: &[Letter]) -> Slots {
        let take = |part: Slots, tile: &Letter| {
            let mut slots = self.rack.tiles().iter().enumerate();
            Slots(
                part.0
                    | slots
                        .position(|(slot, held)| held == tile && !part.contains(slot))
                        .map_or(0, |slot| 1 << slot),
            )
        };
        tiles.iter().fold(Slots::NONE, take)
    }

    pub fn hand(&self, part: Slots) -> Hand {
        self.rack.without(Slots(!part.0))
    }

    #[inline(always)]
    pub fn after(&self, part: Slots, laid: Slots) -> Slots {
        Slots(self.leftmost[usize::from(part.0 & !laid.0)])
    }

    #[inline(always)]
    pub fn most(&self, part: Slots) -> i32 {
        self.most[usize::from(part.0)].into()
    }

    /// By first letter, the least room in which a part has a word.
    #[inline(always)]
    pub fn shortest(&self, part: Slots) -> &[u8; MAX_LETTERS] {
        &self.shortest[usize::from(part.0)]
    }

    /// The whole rack's words that fit a lane.
    #[inline(always)]
    pub fn along(&self, lane: Lane) -> impl Iterator<Item = &Tail> {
        let first = lane.letter().index();
        let tails = &self.tails[self.starts[first] as usize..self.starts[first + 1] as usize];
        tails.iter().take_while(move |tail| tail.word.len() <= lane.room() + 1)
    }
}
