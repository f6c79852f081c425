//! Alpha-beta search to a depth, with the evaluation to order moves and to judge the horizon.

use std::cmp::Reverse;

use super::transposition::{Entry, TranspositionTable};
use super::value::{UNBOUNDED, Value, Window};
use crate::games::scramble::fast::{FastPosition, Play};
use crate::games::scramble::search::work::Allowance;
use crate::games::scramble::search::{Equity, Evaluator, Prospect, Rated, Work};

/// In average tiles' scores, what a finished game's lead is stretched by to outweigh any guess of the same sign.
const WIN_BONUS: i32 = 20;
const MOVE_WORK: Work = Work(4);
/// From each of these places in the order on, a move is first tried one ply less deep.
const LATE_MOVES: [usize; 2] = [3, 8];

/// Moves from some position on; `None` is a pass.
pub(super) type Variation = Vec<Option<Play>>;

/// How the player who is not searching is taken to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Replies {
    Perfect,
    /// Always the highest-scoring word, unless a pass wins.
    Greedy,
}

pub(super) struct Lookahead<'a> {
    evaluator: Evaluator<'a>,
    replies: Replies,
    table: TranspositionTable,
    /// The words of every position on the current line, end to end.
    stack: Vec<Rated>,
}

impl<'a> Lookahead<'a> {
    pub fn new(evaluator: &Evaluator<'a>, replies: Replies, table_size: usize) -> Self {
        Self {
            evaluator: evaluator.clone(),
            replies,
            table: TranspositionTable::new(table_size),
            stack: Vec::new(),
        }
    }

    /// The mover's prospect at the end of a variation of at least one move.
    pub(super) fn prospect(&self, position: &FastPosition<'_>, variation: &[Option<Play>]) -> Prospect {
        let mut next = position.clone();
        // Plays name slots of the sorted hand.
        next.sort_hand();
        if variation.len() == 1 {
            return self.evaluator.prospect(&next, variation[0]);
        }
        next.make(variation[0]);
        self.prospect(&next, &variation[1..]).for_other_player()
    }

    /// The value of `play`. If that beats the lower bound against a perfect opponent,
    /// `variation` gets the line that shows it.
    pub(super) fn judge(
        &mut self,
        position: &FastPosition<'_>,
        play: Option<Play>,
        Window { depth, bounds }: Window,
        variation: Option<&mut Variation>,
        allowance: &mut Allowance<'_>,
    ) -> Option<Value> {
        // A narrow window is cheap, and most moves fail it.
        if variation.is_some() && bounds.start > -UNBOUNDED {
            let scouted = self.judge(
                position,
                play,
                Window { depth, bounds: bounds.start..bounds.start + 1 },
                None,
                allowance,
            )?;
            if scouted.hundredths <= bounds.start {
                return Some(scouted);
            }
        }
        allowance.spend(MOVE_WORK)?;
        let (mut next, mut sequel) = (position.clone(), Variation::new());
        next.make(play);
        if self.replies == Replies::Greedy && !next.is_over() {
            let answer = self.greedy_answer(&mut next, allowance)?;
            next.make(answer);
            return self.best(next, Window { depth, bounds }, None, allowance);
        }
        let reply = Window { depth, bounds: -bounds.end..-bounds.start };
        let reply = self.best(next, reply, variation.is_some().then_some(&mut sequel), allowance)?;
        if let Some(variation) = variation {
            *variation = [play].into_iter().chain(sequel).collect();
        }
        Some(Value { hundredths: -reply.hundredths, ..reply })
    }

    fn greedy_answer(
        &self,
        position: &mut FastPosition<'_>,
        allowance: &mut Allowance<'_>,
    ) -> Option<Option<Play>> {
        let (mut answer, mut words): (Option<Play>, _) = (None, 0);
        self.evaluator.generator().each_play(position, |play| {
            words += 1;
            if answer.is_none_or(|answer| play.placement().rank() < answer.placement().rank()) {
                answer = Some(play);
            }
        });
        allowance.spend(Work(8 + words / 4))?;
        Some(answer.filter(|_| !position.pass_wins()))
    }

    /// The value of the mover's best move, and if asked its line.
    fn best(
        &mut self,
        mut position: FastPosition<'_>,
        window: Window,
        variation: Option<&mut Variation>,
        allowance: &mut Allowance<'_>,
    ) -> Option<Value> {
        let lead = Equity::points(position.lead()).0;
        let ended = Value {
            hundredths: lead + lead.signum() * WIN_BONUS * self.evaluator.network().unit().0,
            is_final: true,
        };
        if position.is_over()
            || (position.pass_ends_game() && ended.hundredths >= window.bounds.end && variation.is_none())
        {
            return Some(ended);
        }
        let key = TranspositionTable::key(&position);
        let known = self.table.get(key);
        // The table holds no lines, so it cannot answer where one is wanted.
        if let Some(value) = known.filter(|_| variation.is_none()).and_then(|entry| entry.answer(&window)) {
            return Some(value);
        }

        let first = self.stack.len();
        self.evaluator.rate_words(&mut position, |rated| self.stack.push(rated));
        let favourite = known.and_then(|entry| entry.best);
        self.stack[first..]
            .sort_unstable_by_key(|rated| (rated.play.map(Play::code) != favourite, Reverse(rated.equity)));
        let sorting = Work((self.stack.len() - first) as u64 / 2);
        let outcome = (allowance.spend(self.evaluator.take_work()).and(allowance.spend(sorting)))
            .and_then(|()| self.try_moves(&position, first, &window, variation, allowance));
        self.stack.truncate(first);
        let (value, best) = outcome?;
        self.table.put(key, Entry::new(&window, value, best.map(Play::code)));
        Some(value)
    }

    /// Tries the words from `first` on in the stack, and then the pass, which so loses every tie.
    fn try_moves(
        &mut self,
        position: &FastPosition<'_>,
        first: usize,
        Window { depth, bounds }: &Window,
        mut variation: Option<&mut Variation>,
        allowance: &mut Allowance<'_>,
    ) -> Option<(Value, Option<Play>)> {
        let (mut best, mut best_play) = (Value { hundredths: -UNBOUNDED, is_final: true }, None);
        for (place, at) in (first..=self.stack.len()).enumerate() {
            let (word, floor) = (self.stack.get(at).copied(), bounds.start.max(best.hundredths));
            let (play, mut line) = (word.and_then(|word| word.play), Variation::new());
            let value = match (word, depth.checked_sub(1)) {
                (Some(word), None) => {
                    line.extend(variation.is_some().then_some(play));
                    Value { hundredths: (Equity::points(position.lead()) + word.equity).0, is_final: false }
                }
                (None, None) if place > 0 && !position.pass_ends_game() => break,
                (_, below) => {
                    let depth = below.unwrap_or(0);
                    let shallow =
                        depth.saturating_sub(LATE_MOVES.iter().filter(|&&late| place >= late).count() as u8);
                    let narrow = Window { depth: shallow, bounds: floor..floor + 1 };
                    let reduced = if shallow < depth {
                        Some(self.judge(position, play, narrow, None, allowance)?)
                    } else {
                        None
                    };
                    match reduced.filter(|value| value.hundredths <= floor) {
                        Some(value) => value,
                        None => {
                            let window = Window { depth, bounds: floor..bounds.end };
                            self.judge(
                                position,
                                play,
                                window,
                                variation.is_some().then_some(&mut line),
                                allowance,
                            )?
                        }
                    }
                }
            };
            best.is_final &= value.is_final;
            if value.hundredths > best.hundredths {
                (best.hundredths, best_play) = (value.hundredths, play);
                if let Some(variation) = &mut variation {
                    **variation = line;
                }
            }
            if best.hundredths >= bounds.end {
                // This move alone proves the bound.
                return Some((value, play));
            }
        }
        Some((best, best_play))
    }
}
