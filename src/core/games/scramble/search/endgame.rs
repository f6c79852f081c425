//! Scramble as endgame search sees it.

use super::{Evaluator, Rated};
use crate::games::scramble::fast::{FastPosition, Play};
use crate::host::random::mix;
use crate::tile_play::search::{Equity, Evaluation, Work, endgame};

impl endgame::Position for FastPosition<'_> {
    type Play = Play;

    #[inline]
    fn code(play: Play) -> u32 {
        play.code()
    }

    fn key(&self) -> u64 {
        let racks = [(1 << 32, self.hand()), (2 << 32, self.other_hand())];
        let tiles = racks
            .into_iter()
            .flat_map(|(side, hand)| hand.tiles().iter().map(move |letter| side | letter.index() as u64));
        tiles.chain([3 << 32 | u64::from(self.passes())]).map(mix).fold(self.grid().key(), u64::wrapping_add)
    }

    fn held(&self) -> usize {
        self.held()
    }

    fn lead(&self) -> i32 {
        self.lead()
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn lead_by_last_pass(&self) -> Option<i32> {
        self.pass_ends_game().then_some(self.lead())
    }

    /// Plays name slots of the sorted hand.
    fn make(&mut self, play: Option<Play>) {
        self.make(play);
        self.sort_hand();
    }
}

impl<'bag> endgame::Evaluator<FastPosition<'bag>> for Evaluator<'_> {
    fn unit(&self) -> Equity {
        self.network().unit()
    }

    fn each_play(&mut self, position: &mut FastPosition<'bag>, visit: impl FnMut(Play)) {
        self.generator().each_play(position, visit);
    }

    fn rate_plays(&mut self, position: &mut FastPosition<'bag>, visit: impl FnMut(Rated)) {
        self.rate_words(position, visit);
    }

    fn greedy(&mut self, position: &mut FastPosition<'bag>) -> Option<Play> {
        let (mut first, mut words): (Option<Play>, _) = (None, 0);
        self.generator().each_play(position, |play| {
            words += 1;
            if first.is_none_or(|first| play.placement().rank() < first.placement().rank()) {
                first = Some(play);
            }
        });
        self.count(Work(8 + words / 4));
        first
    }

    fn evaluate(&self, position: &FastPosition<'bag>, play: Option<Play>) -> Evaluation {
        self.evaluate(position, play)
    }

    fn take_work(&mut self) -> Work {
        self.take_work()
    }
}
