//! A position that is cheap to copy and to move in.

use super::{Grid, Hand, Play};
use crate::games::scramble::position::FINAL_PASSES;
use crate::games::scramble::view::OtherRack;
use crate::games::scramble::{Position, Rules, View};
use crate::lexicon::Letter;
use crate::tile_play::End;
use crate::tile_play::search::{Equity, Evaluation};

/// Everything is from the mover's side. The bag is borrowed, so a playout allocates nothing.
#[derive(Clone, Debug)]
pub struct FastPosition<'bag> {
    pub(super) grid: Grid,
    pub(super) is_opening: bool,
    pub(super) hand: Hand,
    other_hand: Hand,
    bag: &'bag [Letter],
    /// Whether the mover, then the other player, draws from the bag's back.
    draws_from_back: [bool; 2],
    lead: i32,
    passes: u8,
}

impl<'bag> FastPosition<'bag> {
    /// A new game, in which each player draws from an own end of `tiles`.
    pub fn dealt(rules: &Rules, tiles: &'bag [Letter]) -> Self {
        let (rack, rest) = tiles.split_at(rules.rack_size.min(tiles.len()));
        let (bag, other_rack) = rest.split_at(rest.len().saturating_sub(rules.rack_size));
        Self {
            grid: Grid::empty(rules),
            is_opening: true,
            hand: Hand::new(rack),
            other_hand: Hand::new(other_rack),
            bag,
            draws_from_back: [false, true],
            lead: 0,
            passes: 0,
        }
    }

    /// One of the positions that `view` could be: `unseen` is the view's unseen tiles, in some order.
    pub fn imagined(view: &View, unseen: &'bag [Letter]) -> Self {
        let (bag, other_rack) = match &view.other_rack {
            OtherRack::Known(rack) => (unseen, rack.as_slice()),
            OtherRack::Hidden(count) => unseen.split_at(unseen.len() - count),
        };
        Self {
            grid: Grid::of(&view.board, &view.rules),
            is_opening: view.is_opening(),
            hand: Hand::new(&view.rack),
            other_hand: Hand::new(other_rack),
            bag,
            draws_from_back: [false, true],
            lead: view.lead,
            passes: view.passes,
        }
    }

    /// A game's true position, hidden tiles and all.
    pub(in crate::games::scramble) fn actual(position: &'bag Position, rules: &Rules) -> Self {
        let players = [position.turn, position.turn.other()];
        Self {
            grid: Grid::of(&position.board, rules),
            is_opening: position.board.is_empty(),
            hand: Hand::new(position.rack(players[0])),
            other_hand: Hand::new(position.rack(players[1])),
            bag: position.bag.tiles(),
            draws_from_back: players.map(|player| position.bag.end_of(player.index()) == End::Back),
            lead: position.lead(),
            passes: position.passes,
        }
    }

    /// A position after the first word, with an empty bag. The mover's hand comes first.
    pub fn endgame(grid: Grid, [hand, other_hand]: [Hand; 2], lead: i32) -> Self {
        Self {
            grid,
            is_opening: false,
            hand,
            other_hand,
            bag: &[],
            draws_from_back: [false; 2],
            lead,
            passes: 0,
        }
    }

    /// The same position with other tiles in the bag. Any that `tiles` has beyond those are the other player's rack.
    pub fn redealt<'other>(&self, tiles: &'other [Letter]) -> FastPosition<'other> {
        let Self { ref grid, is_opening, hand, other_hand, draws_from_back, lead, passes, .. } = *self;
        let (bag, rack) = tiles.split_at(self.bag.len());
        let other_hand = if rack.is_empty() { other_hand } else { Hand::new(rack) };
        FastPosition { grid: grid.clone(), is_opening, hand, other_hand, bag, draws_from_back, lead, passes }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn is_opening(&self) -> bool {
        self.is_opening
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn other_hand(&self) -> &Hand {
        &self.other_hand
    }

    pub fn bag(&self) -> &'bag [Letter] {
        self.bag
    }

    /// How many tiles both players hold.
    pub fn held(&self) -> usize {
        self.hand.tiles().len() + self.other_hand.tiles().len()
    }

    /// The mover's score less the other's.
    pub fn lead(&self) -> i32 {
        self.lead
    }

    pub fn passes(&self) -> u8 {
        self.passes
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.passes >= FINAL_PASSES || self.held() == 0
    }

    pub fn pass_ends_game(&self) -> bool {
        self.passes + 1 == FINAL_PASSES
    }

    /// Whether a pass would end the game with the mover ahead.
    pub fn pass_wins(&self) -> bool {
        self.pass_ends_game() && self.lead > 0
    }

    /// The mover's result if the game is over, or can be won by a pass.
    pub fn settled(&self) -> Option<Evaluation> {
        (self.is_over() || self.pass_wins()).then(|| Evaluation::certain(Equity::points(self.lead)))
    }

    /// Puts the mover's hand in the order that the generator's plays refer to.
    #[inline(always)]
    pub fn sort_hand(&mut self) {
        self.hand.sort();
    }

    /// Makes a move that the generator found here; `None` is a pass.
    #[inline(always)]
    pub fn make(&mut self, play: Option<Play>) {
        if let Some(play) = play {
            let laid = play.word.len() - usize::from(!self.is_opening);
            if std::mem::take(&mut self.is_opening) {
                self.grid.anchor(play.lane.square(), play.lane.letter());
            }
            self.grid.lay(play.lane, play.word);
            let drawn = self.draw(laid);
            self.hand.exchange(play.slots, drawn);
            self.lead += i32::from(play.points);
            self.passes = 0;
        } else {
            self.passes += 1;
        }
        std::mem::swap(&mut self.hand, &mut self.other_hand);
        self.draws_from_back.reverse();
        self.lead = -self.lead;
    }

    #[inline(always)]
    fn draw(&mut self, wanted: usize) -> &'bag [Letter] {
        let count = wanted.min(self.bag.len());
        let drawn;
        if self.draws_from_back[0] {
            (self.bag, drawn) = self.bag.split_at(self.bag.len() - count);
        } else {
            (drawn, self.bag) = self.bag.split_at(count);
        }
        drawn
    }
}
