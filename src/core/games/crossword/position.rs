//! Everything on the table, and how a move changes it.

use super::tile::{total_value, without};
use super::{Action, Board, ChallengeRule, Ending, GoingOut, LastMove, Outcome, Placement, Player, Rules};
use super::{Tile, Verdict};
use crate::lexicon::TileSet;
use crate::tile_play::{Bag, Rack, sorted};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Seat {
    pub rack: Rack<Tile>,
    /// The tiles that this rack was said to have, if it was set and not drawn. Its others are only stand-ins.
    pub stated: Option<Vec<Tile>>,
    /// Without the last racks.
    pub score: i64,
}

impl Seat {
    /// What is known of the rack, as opposed to made up.
    pub fn known(&self) -> &[Tile] {
        self.stated.as_deref().unwrap_or(self.rack.tiles())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub board: Board,
    pub seats: Vec<Seat>,
    pub bag: Bag<Tile>,
    /// The mover's seat.
    pub turn: usize,
    /// Scoreless turns in a row.
    pub zeros: usize,
    pub last: Option<LastMove>,
    /// While the last play may be challenged, the position that it was made in.
    pub before_play: Option<Box<Self>>,
}

impl Position {
    pub fn dealt(rules: &Rules, mut bag: Bag<Tile>) -> Self {
        let seat = |seat| Seat {
            rack: (0..rules.rack_size()).map_while(|_| bag.draw(seat)).collect(),
            ..Seat::default()
        };
        let seats = (0..rules.players()).map(seat).collect();
        Self { board: Board::default(), seats, bag, turn: 0, zeros: 0, last: None, before_play: None }
    }

    pub fn mover(&self) -> Player {
        Player::new(self.turn + 1).expect("there are at most four seats")
    }

    pub fn rack(&self, seat: usize) -> &[Tile] {
        self.seats.get(seat).map_or(&[], |seat| seat.rack.tiles())
    }

    /// Every seat, in the order of play from `first` on.
    pub fn seats_from(&self, first: usize) -> impl DoubleEndedIterator<Item = usize> + use<> {
        let players = self.seats.len();
        (0..players).map(move |later| (first + later) % players)
    }

    pub fn previous_seat(&self) -> usize {
        (self.turn + self.seats.len() - 1) % self.seats.len()
    }

    pub fn bag_count(&self) -> usize {
        self.bag.tiles().len()
    }

    /// Whether each player knows every rack, or can work it out.
    pub fn racks_are_known(&self, rules: &Rules) -> bool {
        rules.open_racks() || (self.bag_count() == 0 && self.seats.len() == 2)
    }

    /// The bag and, unless racks are open, the others' racks, in ascending order.
    pub fn unseen(&self, seat: usize, rules: &Rules) -> Vec<Tile> {
        let others = (0..self.seats.len()).filter(|&other| other != seat && !rules.open_racks());
        sorted(others.map(|other| self.rack(other)).chain([self.bag.tiles()]))
    }

    /// The play that the mover may challenge.
    pub fn open_play(&self) -> Option<&Placement> {
        match &self.last {
            Some(LastMove::Play(play)) if self.before_play.is_some() => Some(play),
            _ => None,
        }
    }

    /// The seat that has played its last tile.
    pub fn out(&self) -> Option<usize> {
        self.seats.iter().position(|seat| seat.rack.tiles().is_empty())
    }

    /// Why no more tiles can be played. The last play may still be open to a challenge.
    pub fn ending(&self, rules: &Rules) -> Option<Ending> {
        let zeros = (self.zeros >= rules.max_zeros()).then_some(Ending::Zeros);
        self.out().map(|_| Ending::Out).or(zeros)
    }

    pub fn is_over(&self, rules: &Rules) -> bool {
        self.ending(rules).is_some() && self.before_play.is_none()
    }

    pub fn outcome(&self, rules: &Rules, set: &TileSet) -> Option<Outcome> {
        let ending = self.ending(rules).filter(|_| self.is_over(rules))?;
        let score = |(index, seat): (_, &Seat)| seat.score + self.last_rack_points(index, rules, set);
        Some(Outcome { scores: self.seats.iter().enumerate().map(score).collect(), ending })
    }

    /// What the last racks add to a seat's score, or take from it.
    pub fn last_rack_points(&self, seat: usize, rules: &Rules, set: &TileSet) -> i64 {
        let all = || self.seats.iter().map(|seat| total_value(seat.rack.tiles(), set)).sum::<i64>();
        match (self.out().map(|out| out == seat), rules.going_out()) {
            (Some(true), GoingOut::Double) => 2 * all(),
            (Some(true), GoingOut::Transfer) => all(),
            (Some(false), GoingOut::Double) => 0,
            (Some(false), GoingOut::Transfer) | (None, _) => -total_value(self.rack(seat), set),
        }
    }

    /// `action` is legal here.
    pub fn after(&self, action: &Action, rules: &Rules) -> Self {
        let mut next = self.clone();
        let before_play = next.before_play.take();
        match action {
            Action::Play(play) => next.play(play, rules),
            Action::Exchange(tiles) => next.exchange(tiles),
            Action::ExchangeUnknown(count) => next.exchange(&self.rack(self.turn)[..(*count).into()]),
            Action::Pass => next.end_turn(LastMove::Pass, 0),
            Action::Challenge(Verdict::Valid { bonus }) => next.uphold(*bonus, rules),
            Action::Challenge(Verdict::Phony) => {
                let (before, play) = before_play.zip(self.open_play()).expect("only a play is challenged");
                next = *before;
                next.withdraw(play);
            }
        }
        next
    }

    fn play(&mut self, play: &Placement, rules: &Rules) {
        if rules.challenge() != ChallengeRule::Void {
            self.before_play = Some(Box::new(self.clone()));
        }
        play.new_cells().for_each(|cell| self.board.set(cell.square, Some(cell.tile)));
        self.draw_for(&play.tiles());
        self.end_turn(LastMove::Play(*play), play.points);
    }

    fn exchange(&mut self, tiles: &[Tile]) {
        self.draw_for(tiles);
        self.bag.put_back(tiles);
        self.end_turn(LastMove::Exchange(tiles.len()), 0);
    }

    fn uphold(&mut self, bonus: u32, rules: &Rules) {
        let owner = self.previous_seat();
        self.seats[owner].score += i64::from(bonus);
        self.last = Some(LastMove::Pass);
        if rules.challenge() == ChallengeRule::Double {
            self.end_turn(LastMove::Pass, 0);
        }
    }

    /// In the position before a phony, spends the turn on it. Its owner has seen the tiles drawn for it, so they
    /// must not stay next in the bag.
    fn withdraw(&mut self, phony: &Placement) {
        self.bag.scatter_next(self.turn, phony.new_cells().count());
        self.end_turn(LastMove::Phony(*phony), 0);
    }

    fn draw_for(&mut self, tiles: &[Tile]) {
        let seat = &mut self.seats[self.turn];
        let slots = seat.rack.slots_for(tiles.iter().copied()).expect("a legal move's tiles are in the rack");
        seat.rack.replace(slots, || self.bag.draw(self.turn));
        seat.stated = None;
    }

    fn end_turn(&mut self, last: LastMove, points: u32) {
        self.seats[self.turn].score += i64::from(points);
        self.zeros = if points == 0 { self.zeros + 1 } else { 0 };
        self.turn = (self.turn + 1) % self.seats.len();
        self.last = Some(last);
    }

    /// Puts `tiles` in a rack, which keeps its size: each that it lacks is swapped in from the bag, or else from
    /// another rack. They are no more than it holds, and none of them is on the board.
    pub fn set_rack(&mut self, seat: usize, tiles: &[Tile]) {
        let mut spare = without(self.rack(seat), tiles);
        let mut for_bag = Vec::new();
        for wanted in without(tiles, self.rack(seat)) {
            let given_up = spare.pop().expect("the rack has room");
            match self.bag.take(wanted) {
                Some(_) => for_bag.push(given_up),
                None => self.swap_with_rival(seat, wanted, given_up),
            }
        }
        if !for_bag.is_empty() {
            self.bag.put_back(&for_bag);
        }
        self.seats[seat].rack = tiles.iter().copied().chain(spare).collect();
        self.seats[seat].stated = Some(tiles.into());
        // The rack must outlast a challenge, unless it is the challenged player's own.
        if let Some(before) = self.before_play.as_mut().filter(|before| before.turn != seat) {
            before.set_rack(seat, tiles);
        }
    }

    /// Takes from a rack that was not said to have the tile, if there is one.
    fn swap_with_rival(&mut self, seat: usize, wanted: Tile, given_up: Tile) {
        let rivals = self.seats.iter_mut().enumerate().filter(|&(other, _)| other != seat);
        let is_stated = |rival: &Seat| {
            !without(rival.rack.tiles(), rival.stated.as_deref().unwrap_or_default()).contains(&wanted)
        };
        let holders = rivals.filter_map(|(_, rival)| Some((rival.rack.slots_for([wanted]).ok()?, rival)));
        let (slot, rival) = holders.min_by_key(|(_, rival)| is_stated(rival)).expect("the tile is somewhere");
        if is_stated(rival) {
            rival.stated = Some(without(rival.known(), &[wanted]));
        }
        rival.rack.replace(slot, || Some(given_up));
    }

    pub fn take_points(&mut self, seat: usize, points: u32) {
        self.seats[seat].score -= i64::from(points);
        if let Some(before) = &mut self.before_play {
            before.take_points(seat, points);
        }
    }
}
