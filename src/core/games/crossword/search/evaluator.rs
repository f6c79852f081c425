//! Rating moves without looking ahead: by their points and leaves, and once the bag is empty by plans to go out.

use std::cmp::Reverse;

use super::Leaves;
use super::endgame::Planner;
use crate::games::crossword::fast::{BySlots, FastPosition, Generator, Grid, Hand, Play, Slots, Tables};
use crate::host::vector::VectorPath;
use crate::tile_play::search::endgame::{self, Position};
use crate::tile_play::search::{self, Equity, Evaluation, Work};

pub type Rated = search::Rated<Play>;

/// Below any move's equity.
const LOWEST: Equity = Equity(-(1 << 29));
/// What being next to move is worth.
const TEMPO: Equity = Equity(1700);
/// What a scoreless turn costs if it lets the game end, and is not sure to win it.
const RESIGNING: Equity = Equity(20_000);
/// The square of the lead that makes the odds of winning e to 1: with an empty bag, and for each tile in it.
const VARIANCE: [f32; 2] = [280.0, 30.0];
const LEAVES_WORK: Work = Work(6);

/// A generator and values of leaves, with one thread's scratch space.
#[derive(Clone, Debug)]
pub struct Evaluator<'a> {
    generator: Generator<'a>,
    leaves: &'a Leaves,
    path: VectorPath,
    /// The value of each leave of the hand rated last.
    parts: Box<BySlots<i32>>,
    planner: Planner,
    work: Work,
}

impl<'a> Evaluator<'a> {
    /// About what the average tile scores.
    pub const UNIT: Equity = Equity(800);

    pub fn new(tables: &'a Tables, leaves: &'a Leaves, path: VectorPath) -> Self {
        let (generator, parts) = (Generator::new(tables, path), Box::new([0; _]));
        Self { generator, leaves, path, parts, planner: Planner::default(), work: Work(0) }
    }

    pub fn generator(&self) -> &Generator<'a> {
        &self.generator
    }

    /// The move with the highest equity. It is a pass only if that wins, or there is no other.
    pub fn best(&mut self, position: &FastPosition<'_>) -> Rated {
        let mut best = None;
        if !pass_wins(position) {
            self.each_above(position, |rated| best.insert(rated).equity);
        }
        best.unwrap_or_else(|| self.rate(position, None))
    }

    /// So many of the best plays and exchanges that pass a test, the best first.
    pub fn rank(
        &mut self,
        position: &FastPosition<'_>,
        wanted: usize,
        test: impl Fn(Play) -> bool,
    ) -> Vec<Rated> {
        let (mut best, mut floor) = (Vec::<Rated>::new(), LOWEST);
        let prune = |best: &mut Vec<Rated>| {
            best.sort_by_key(|rated| Reverse(rated.equity));
            best.truncate(wanted);
        };
        self.each_above(position, |rated| {
            best.extend(rated.play.is_some_and(&test).then_some(rated));
            if best.len() / 2 >= wanted {
                prune(&mut best);
                floor = best[wanted - 1].equity;
            }
            floor
        });
        prune(&mut best);
        best
    }

    /// Rates one legal move.
    pub fn rate(&mut self, position: &FastPosition<'_>, play: Option<Play>) -> Rated {
        let equity = if let Some(lead) = position.lead_by_last_pass().filter(|_| play.is_none())
            && position.bag_count() == 0
        {
            Equity::points(lead - position.lead())
        } else if position.bag_count() == 0 {
            self.planner.survey(
                &mut self.generator,
                position.grid(),
                position.hands(),
                position.zeros_left(),
            );
            Equity::points(self.planner.outlook(play.unwrap_or(Play::exchange(0))).gain)
        } else {
            let (points, slots) = play.map_or((0, 0), |play| (play.points, play.slots));
            let leave = Equity(self.leaves.of(&position.hand().without(slots)));
            Equity::points(points) + leave - penalty(position, points)
        };
        Rated { play, equity }
    }

    /// How the game is expected to end for the mover after a move, if the other's rack is worth `other_leave`.
    pub fn evaluation(
        position: &FastPosition<'_>,
        Rated { play, equity }: Rated,
        other_leave: Equity,
    ) -> Evaluation {
        let (points, slots) = play.map_or((0, 0), |play| (play.points, play.slots));
        let (lead, bag, hand) = (Equity::points(position.lead()), position.bag_count(), position.hand());
        let is_last = points == 0 && position.zeros_left() == 1;
        if bag == 0 && (is_last || slots == hand.all()) {
            return Evaluation::certain(lead + equity);
        }
        let likely = |spread: Equity, variance: f32| {
            Evaluation::likely(spread, spread.0 as f32 / 100.0 / libm::sqrtf(variance))
        };
        if bag > 0 && lets_game_end(position, points) {
            // The game ends with racks of which only the leave is known.
            let (unseen, other) = (position.unseen().count(), position.hands()[1].size());
            let mean = 100 * position.unseen().map(|tile| tile.value()).sum::<i32>() / unseen as i32;
            let unknown = other as i32 - slots.count_ones() as i32;
            return likely(lead + Equity(mean * unknown) - Equity::points(hand.without(slots).value()), 9.0);
        }
        let drawn = if play.is_some_and(Play::is_exchange) { 0 } else { slots.count_ones() as usize };
        let spread = if bag == 0 { lead + equity } else { lead + equity - other_leave - TEMPO };
        likely(spread, VARIANCE[0] + VARIANCE[1] * bag.saturating_sub(drawn) as f32)
    }

    /// Any play with the most points.
    pub fn highest_scoring(&mut self, position: &FastPosition<'_>) -> Option<Play> {
        let mut best = None;
        self.generator.each_above(
            position.grid(),
            position.hand(),
            |_| Equity(0),
            LOWEST,
            |play, equity| {
                best = Some(play);
                equity
            },
        );
        best
    }

    /// Whether a hand has a play that beats by more than `margin` so many points with `leave` kept.
    pub fn has_better(
        &mut self,
        grid: &Grid,
        hand: &Hand,
        points: i32,
        leave: &Hand,
        margin: Equity,
    ) -> bool {
        self.value_leaves(hand);
        let (floor, mut is_found) = (Equity::points(points) + Equity(self.leaves.of(leave)) + margin, false);
        let leave = |kept: Slots| Equity(self.parts[usize::from(kept)]);
        self.generator.each_above(grid, hand, leave, floor, |_, _| {
            is_found = true;
            -LOWEST
        });
        is_found
    }

    /// The work done since this was last asked.
    pub fn take_work(&mut self) -> Work {
        Work(std::mem::take(&mut self.work).0 + self.generator.take_work().0)
    }

    fn value_leaves(&mut self, hand: &Hand) {
        self.work += LEAVES_WORK;
        self.path.run(
            #[inline(always)]
            || self.leaves.of_parts(hand, &mut self.parts),
        );
    }

    /// Visits plays and exchanges that are above a floor. Each visit gives the new floor.
    fn each_above(&mut self, position: &FastPosition<'_>, mut visit: impl FnMut(Rated) -> Equity) {
        let (hand, mut floor) = (position.hand(), LOWEST);
        let mut offer = |play, equity| {
            if equity > floor {
                floor = visit(Rated { play: Some(play), equity });
            }
            floor
        };
        if position.bag_count() == 0 {
            self.planner.survey(
                &mut self.generator,
                position.grid(),
                position.hands(),
                position.zeros_left(),
            );
            self.work += Work(self.planner.plays().len() as u64 / 8);
            for &play in self.planner.plays() {
                offer(play, Equity::points(self.planner.outlook(play).gain));
            }
            return;
        }
        self.value_leaves(hand);
        let leave = |kept: Slots| Equity(self.parts[usize::from(kept)]);
        let (most, scoreless, mut least) = (position.most_to_exchange(), penalty(position, 0), LOWEST);
        for slots in hand.parts_from(1).filter(|slots| slots.count_ones() as usize <= most) {
            least = offer(Play::exchange(slots), leave(hand.all() & !slots) - scoreless);
        }
        let offer = |play: Play, equity| offer(play, equity - penalty(position, play.points));
        self.generator.each_above(position.grid(), hand, leave, least, offer);
    }
}

/// Whether a pass would end the game with the mover ahead, whatever is hidden.
pub fn pass_wins(position: &FastPosition<'_>) -> bool {
    let hidden = if position.bag_count() == 0 { 0 } else { position.hands()[1].value() };
    position.lead_by_last_pass().is_some_and(|lead| lead > hidden)
}

fn penalty(position: &FastPosition<'_>, points: i32) -> Equity {
    if lets_game_end(position, points) { RESIGNING } else { Equity(0) }
}

/// Whether a move of so many points is the last scoreless turn, or leaves that to a player who is ahead.
fn lets_game_end(position: &FastPosition<'_>, points: i32) -> bool {
    points == 0 && (position.zeros_left() == 1 || (position.zeros_left() == 2 && position.lead() < 0))
}

impl<'a> endgame::Evaluator<FastPosition<'a>> for Evaluator<'_> {
    fn unit(&self) -> Equity {
        Self::UNIT
    }

    fn each_play(&mut self, position: &mut FastPosition<'a>, visit: impl FnMut(Play)) {
        self.generator.each_play(position.grid(), position.hand(), visit);
    }

    fn rate_plays(&mut self, position: &mut FastPosition<'a>, mut visit: impl FnMut(Rated)) {
        self.each_above(position, |rated| {
            visit(rated);
            LOWEST
        });
    }

    fn greedy(&mut self, position: &mut FastPosition<'a>) -> Option<Play> {
        self.highest_scoring(position)
    }

    fn evaluate(&self, position: &FastPosition<'a>, play: Option<Play>) -> Evaluation {
        let rated = Evaluator::new(self.generator.tables(), self.leaves, self.path).rate(position, play);
        Self::evaluation(position, rated, Equity(0))
    }

    fn take_work(&mut self) -> Work {
        self.take_work()
    }
}
