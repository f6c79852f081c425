//! The network's inputs: facts about the table just after a move, as the mover knows them before drawing.

use serde::{Deserialize, Serialize};

use crate::games::scramble::fast::{FastPosition, Grid, Hand, Lane, Play, Slots};
use crate::games::scramble::{Direction, Rules, Square};
use crate::lexicon::{Letter, MAX_LETTERS, TileSet};

/// The game is cut into so many stages by the size of the bag, each with an output layer of its own.
pub const PHASES: usize = 12;
/// Further copies of a kept letter count as this one does.
pub(super) const KEPT_COPIES: usize = 3;
pub(super) const MOST_UNSEEN: usize = 9;
/// In average tiles' scores.
pub(super) const LARGEST_LEAD: i64 = 20;

/// How many of the [`Layout::playable`] features name no letter.
pub(super) const PLAYABLE: usize = 348;

/// The games that a network is for. The start square, open racks and the word list may all vary.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Domain {
    letters: String,
    counts: Vec<u8>,
    points: Vec<u8>,
    rows: u8,
    columns: u8,
    rack_size: u8,
    wrap: bool,
}

impl Domain {
    pub fn new(tiles: &TileSet, rules: &Rules) -> Self {
        let letters: Vec<_> = tiles.alphabet().letters().collect();
        Self {
            letters: tiles.alphabet().tiles_text(&letters),
            counts: letters.iter().map(|&letter| tiles.count(letter)).collect(),
            points: letters.iter().map(|&letter| rules.scoring().points(tiles, letter)).collect(),
            rows: rules.size().rows,
            columns: rules.size().columns,
            rack_size: rules.rack_size() as u8,
            wrap: rules.wrap(),
        }
    }

    fn tiles(&self) -> usize {
        self.counts.iter().map(|&count| usize::from(count)).sum()
    }

    /// What the average tile scores, in hundredths. The network counts in these, so one scale fits all scorings.
    pub fn unit(&self) -> i32 {
        let total: usize = self
            .counts
            .iter()
            .zip(&self.points)
            .map(|(&n, &points)| usize::from(n) * usize::from(points))
            .sum();
        (total * 100 / self.tiles().max(1)).max(1) as i32
    }
}

/// The number of an input, and so of its row of weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feature(u32);

impl Feature {
    /// Stands for a lane without room. Its row is all zeros, which saves a branch.
    pub const NOTHING: Self = Self(0);
    /// Always on: the bias.
    pub const ALWAYS: Self = Self(1);

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Where each kind of feature begins in the numbering, for one [`Domain`].
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    letters: usize,
    rows: u8,
    columns: usize,
    rack_size: usize,
    tiles: usize,
    lane_letters: usize,
    lane_places: usize,
    taken: usize,
    kept: usize,
    unseen: usize,
    bag: usize,
    own_rack: usize,
    other_rack: usize,
    lead: usize,
    /// Average tiles' scores to a point, in 256ths.
    units_per_point: i64,
    playable: usize,
    stuck: usize,
    count: usize,
}

impl Layout {
    pub fn new(domain: &Domain) -> Self {
        let (letters, rack_size, tiles) =
            (domain.counts.len(), usize::from(domain.rack_size), domain.tiles());
        let area = usize::from(domain.rows) * usize::from(domain.columns);
        let mut count = Feature::ALWAYS.index() + 1;
        let mut block = |length| {
            count += length;
            count - length
        };
        Self {
            letters,
            rows: domain.rows,
            columns: domain.columns.into(),
            rack_size,
            tiles,
            lane_letters: block(letters * rack_size),
            lane_places: block(area * 2 * rack_size),
            taken: block(area),
            kept: block(letters * KEPT_COPIES),
            unseen: block(letters * (MOST_UNSEEN + 1)),
            bag: block(tiles + 1),
            own_rack: block((rack_size + 1) * (rack_size + 1)),
            other_rack: block(rack_size + 1),
            lead: block(2 * LARGEST_LEAD as usize + 1),
            units_per_point: 256 * 100 / i64::from(domain.unit()),
            playable: block(PLAYABLE),
            stuck: block(2 * letters),
            count,
        }
    }

    /// How many rows the first stage has, and the second.
    pub fn counts(&self) -> [usize; 2] {
        [self.playable, self.count]
    }

    /// Which output layer judges a position with so many tiles in the bag. Stages shorten towards the end.
    #[inline(always)]
    pub fn phase(&self, bag: usize) -> usize {
        (bag * PHASES * PHASES / (self.tiles + 1)).isqrt()
    }

    /// Lists the first stage's features after `play` (`None` is a pass) and returns the phase. This is the plain way: the
    /// evaluator reaches the same sum by small steps.
    #[inline(always)]
    pub fn after(
        &self,
        position: &FastPosition<'_>,
        play: Option<Play>,
        mut list: impl FnMut(Feature),
    ) -> usize {
        let mut next = position.clone();
        next.make(play);
        self.unaffected(position, &mut list);
        self.squares(next.grid(), &mut list);
        self.outcome(position, play, &next, list)
    }

    /// The features that both stages have and a move changes, and the phase. `next` is the position after `play`.
    #[inline(always)]
    pub(super) fn outcome(
        &self,
        position: &FastPosition<'_>,
        play: Option<Play>,
        next: &FastPosition<'_>,
        mut list: impl FnMut(Feature),
    ) -> usize {
        self.lanes(next.grid(), &mut list);
        list(self.lead(-next.lead()));
        self.rack(position.hand(), play.map_or(Slots::NONE, |play| play.slots), position.bag().len(), list)
    }

    /// The features that no move changes.
    #[inline(always)]
    pub(super) fn unaffected(&self, position: &FastPosition<'_>, list: &mut impl FnMut(Feature)) {
        list(Feature::ALWAYS);
        list(self.other_rack(position.other_hand().tiles().len()));
        let mut unseen = [0_u8; MAX_LETTERS];
        for tiles in [position.bag(), position.other_hand().tiles()] {
            tiles.iter().for_each(|letter| unseen[letter.index()] += 1);
        }
        for (letter, &count) in unseen[..self.letters].iter().enumerate() {
            list(self.unseen(Letter::new(letter), count.into()));
        }
    }

    #[inline(always)]
    pub(super) fn squares(&self, grid: &Grid, list: &mut impl FnMut(Feature)) {
        for row in 0..self.rows {
            let mut taken = grid.taken_in_row(row);
            while taken != 0 {
                list(self.taken(Square { row, column: taken.trailing_zeros() as u8 }));
                taken &= taken - 1;
            }
        }
    }

    #[inline(always)]
    pub(super) fn lanes(&self, grid: &Grid, list: &mut impl FnMut(Feature)) {
        for &lane in grid.lanes() {
            list(self.lane_letter(lane.letter(), lane.room()));
            list(self.lane_place(lane));
        }
    }

    /// Lists the tiles that a hand keeps and how many it draws, and returns the phase.
    #[inline(always)]
    pub(super) fn rack(
        &self,
        hand: &Hand,
        played: Slots,
        bag: usize,
        mut list: impl FnMut(Feature),
    ) -> usize {
        let (mut kept, mut copies) = (0, [0_u8; MAX_LETTERS]);
        for (slot, &letter) in hand.tiles().iter().enumerate() {
            let stays = !played.contains(slot);
            let feature = self.kept(letter, copies[letter.index()].into());
            list(std::hint::select_unpredictable(stays, feature, Feature::NOTHING));
            copies[letter.index()] += u8::from(stays);
            kept += usize::from(stays);
        }
        let drawn = (hand.tiles().len() - kept).min(bag);
        list(self.own_rack(kept, drawn));
        list(self.bag(bag - drawn));
        self.phase(bag - drawn)
    }

    /// The mover's lead. It lets the network close the board when ahead, and open it when behind.
    #[inline(always)]
    pub(super) fn lead(&self, points: i32) -> Feature {
        let units = (i64::from(points.abs()) * self.units_per_point + 255) / 256 * i64::from(points.signum());
        self.lead_in_units(units)
    }

    #[inline(always)]
    pub(super) fn lead_in_units(&self, units: i64) -> Feature {
        feature(self.lead + (units.clamp(-LARGEST_LEAD, LARGEST_LEAD) + LARGEST_LEAD) as usize)
    }

    #[inline(always)]
    pub(super) fn unseen(&self, letter: Letter, count: usize) -> Feature {
        feature(self.unseen + letter.index() * (MOST_UNSEEN + 1) + count.min(MOST_UNSEEN))
    }

    #[inline(always)]
    pub(super) fn bag(&self, tiles: usize) -> Feature {
        feature(self.bag + tiles)
    }

    #[inline(always)]
    pub(super) fn own_rack(&self, kept: usize, drawn: usize) -> Feature {
        feature(self.own_rack + kept * (self.rack_size + 1) + drawn)
    }

    #[inline(always)]
    pub(super) fn other_rack(&self, tiles: usize) -> Feature {
        feature(self.other_rack + tiles)
    }

    /// One of the facts about what the words allow.
    #[inline(always)]
    pub(super) fn playable(&self, nth: usize) -> Feature {
        feature(self.playable + nth)
    }

    /// A tile that no word lays, of the mover (0) or the other player (1).
    #[inline(always)]
    pub(super) fn stuck(&self, side: usize, letter: Letter) -> Feature {
        feature(self.stuck + side * self.letters + letter.index())
    }

    /// A kept letter that has `earlier` copies kept with it.
    #[inline(always)]
    pub(super) fn kept(&self, letter: Letter, earlier: usize) -> Feature {
        feature(self.kept + letter.index() * KEPT_COPIES + earlier.min(KEPT_COPIES - 1))
    }

    #[inline(always)]
    pub(super) fn taken(&self, square: Square) -> Feature {
        feature(self.taken + self.offset(square))
    }

    #[inline(always)]
    pub(super) fn lane_letter(&self, letter: Letter, room: usize) -> Feature {
        self.by_room(self.lane_letters + letter.index() * self.rack_size, room)
    }

    #[inline(always)]
    pub(super) fn lane_place(&self, lane: Lane) -> Feature {
        self.place(lane.square(), lane.direction(), lane.room())
    }

    #[inline(always)]
    pub(super) fn place(&self, square: Square, direction: Direction, room: usize) -> Feature {
        let place = self.offset(square) * 2 + direction as usize;
        self.by_room(self.lane_places + place * self.rack_size, room)
    }

    #[inline(always)]
    fn by_room(&self, first: usize, room: usize) -> Feature {
        std::hint::select_unpredictable(
            room > 0,
            feature(first + room.min(self.rack_size) - 1),
            Feature::NOTHING,
        )
    }

    #[inline(always)]
    fn offset(&self, square: Square) -> usize {
        usize::from(square.row) * self.columns + usize::from(square.column)
    }
}

#[inline(always)]
fn feature(index: usize) -> Feature {
    Feature(index as u32)
}
