//! A position of two players that is cheap to move in.

use std::collections::VecDeque;

use super::{Grid, Hand, Play, RackTile, Tables};
use crate::games::crossword::{Board, Tile, View};
use crate::host::random::mix;
use crate::tile_play::search::endgame::Position;

/// A larger lead counts as this one, so that hundredths of a point fit 32 bits.
const MOST_LEAD: i64 = 4_000_000;

/// Everything is from the mover's side. No play is ever challenged.
#[derive(Clone, Debug)]
pub struct FastPosition<'a> {
    tables: &'a Tables,
    grid: Grid,
    /// The mover's first.
    hands: [Hand; 2],
    bag: VecDeque<RackTile>,
    draws_from_back: bool,
    lead: i32,
    /// How many more scoreless turns would end the game; 0 once it is over.
    zeros_left: u8,
}

impl<'a> FastPosition<'a> {
    /// A new game, in which each player draws from an own end of `tiles`.
    pub fn dealt(tables: &'a Tables, tiles: &[Tile]) -> Self {
        let mut position = Self {
            tables,
            grid: Grid::of(&Board::default(), tables),
            hands: [Hand::EMPTY; 2],
            bag: tiles.iter().map(|&tile| tables.rack_tile(tile)).collect(),
            draws_from_back: false,
            lead: 0,
            zeros_left: tables.rules().max_zeros() as u8,
        };
        for _ in 0..2 {
            position.refill();
            position.change_sides();
        }
        position
    }

    /// One of the positions that `view` could be. Of several rivals, the next one's rack stands for them all, and the
    /// best one's score.
    pub fn imagined(view: &View, tables: &'a Tables) -> Self {
        let rack_tiles = |tiles: &[Tile]| Vec::from_iter(tiles.iter().map(|&tile| tables.rack_tile(tile)));
        let (rival, (bag, hidden)) = (&view.rivals[0], view.unseen.split_at(view.bag_count));
        let other = rival.rack.as_deref().unwrap_or_else(|| &hidden[..rival.rack_size]);
        let best = view.rivals.iter().map(|rival| rival.score).max().unwrap_or(0);
        Self {
            tables,
            grid: Grid::of(&view.board, tables),
            hands: [&view.rack, other].map(|tiles| rack_tiles(tiles).into_iter().collect()),
            bag: rack_tiles(bag).into(),
            draws_from_back: false,
            lead: (view.score - best).clamp(-MOST_LEAD, MOST_LEAD) as i32,
            zeros_left: view.rules.max_zeros().saturating_sub(view.zeros).max(1) as u8,
        }
    }

    /// Becomes `root` with other tiles in the bag. Any that `unseen` has beyond those are the other player's rack.
    pub fn redeal(&mut self, root: &Self, unseen: &[Tile]) {
        let (bag, rack) = unseen.split_at(root.bag.len());
        self.grid.clone_from(&root.grid);
        self.bag.clear();
        self.bag.extend(bag.iter().map(|&tile| root.tables.rack_tile(tile)));
        (self.hands, self.draws_from_back) = (root.hands, root.draws_from_back);
        (self.lead, self.zeros_left) = (root.lead, root.zeros_left);
        if !rack.is_empty() {
            self.hands[1] = rack.iter().map(|&tile| root.tables.rack_tile(tile)).collect();
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The mover's first.
    pub fn hands(&self) -> &[Hand; 2] {
        &self.hands
    }

    pub fn hand(&self) -> &Hand {
        &self.hands[0]
    }

    /// Gives the mover other tiles, and leaves the bag as it is.
    pub fn set_hand(&mut self, hand: Hand) {
        self.hands[0] = hand;
    }

    /// The bag and the other rack.
    pub fn unseen(&self) -> impl Iterator<Item = RackTile> {
        self.bag.iter().chain(self.hands[1].tiles()).copied()
    }

    pub fn bag_count(&self) -> usize {
        self.bag.len()
    }

    pub fn zeros_left(&self) -> u8 {
        self.zeros_left
    }

    /// The most tiles that the mover may exchange, which may be none.
    pub fn most_to_exchange(&self) -> usize {
        if self.bag.len() >= self.tables.rules().exchange_minimum() { self.bag.len() } else { 0 }
    }

    fn refill(&mut self) {
        while self.hands[0].size() < self.tables.rules().rack_size()
            && let Some(tile) = if self.draws_from_back { self.bag.pop_back() } else { self.bag.pop_front() }
        {
            self.hands[0].add(tile);
        }
    }

    fn change_sides(&mut self) {
        self.hands.reverse();
        (self.draws_from_back, self.lead) = (!self.draws_from_back, -self.lead);
    }
}

impl Position for FastPosition<'_> {
    type Play = Play;

    fn code(play: Play) -> u32 {
        play.code()
    }

    fn key(&self) -> u64 {
        self.grid.key()
            ^ mix(self.hands[0].key() ^ mix(self.hands[1].key() ^ u64::from(self.zeros_left) << 32))
    }

    fn held(&self) -> usize {
        self.hands[0].size() + self.hands[1].size()
    }

    fn lead(&self) -> i32 {
        self.lead
    }

    fn is_over(&self) -> bool {
        self.zeros_left == 0
    }

    fn lead_by_last_pass(&self) -> Option<i32> {
        (self.zeros_left == 1).then(|| self.lead - self.hands[0].value() + self.hands[1].value())
    }

    fn make(&mut self, play: Option<Play>) {
        if let Some(play) = play {
            let given_up = self.hands[0].part(play.slots);
            self.hands[0] = self.hands[0].without(play.slots);
            self.refill();
            if play.is_exchange() {
                for (nth, &tile) in (0..).zip(given_up.tiles()) {
                    let place = mix(self.key().wrapping_add(nth)) % (self.bag.len() as u64 + 1);
                    self.bag.insert(place as usize, tile);
                }
            } else {
                let held = self.hands[0].letters() | self.hands[1].letters();
                self.grid.lay(play, if self.bag.is_empty() { held } else { u64::MAX }, self.tables);
            }
        }
        let points = play.map_or(0, |play| play.points);
        self.lead = (self.lead + points).min(2 * MOST_LEAD as i32);
        self.zeros_left =
            if points == 0 { self.zeros_left - 1 } else { self.tables.rules().max_zeros() as u8 };
        if self.hands[0].size() == 0 {
            self.lead += Tables::OUT_FACTOR * self.hands[1].value();
            self.zeros_left = 0;
        } else if self.zeros_left == 0 {
            self.lead += self.hands[1].value() - self.hands[0].value();
        }
        self.change_sides();
    }
}
