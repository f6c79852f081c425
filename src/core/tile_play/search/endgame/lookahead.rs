//! Alpha-beta search to a depth, with the evaluation to order moves and to judge the horizon.

use std::cmp::Reverse;

use super::transposition::{Entry, TranspositionTable};
use super::value::{UNBOUNDED, Value, Window};
use super::{Evaluator, Position};
use crate::tile_play::search::{Equity, Evaluation, Rated, Work, WorkBudget};

/// In average tiles' scores, what a finished game's lead is stretched by to outweigh any guess of the same sign.
const WIN_BONUS: i32 = 20;
const MOVE_WORK: Work = Work(4);
/// From each of these places in the order on, a move is first tried one ply less deep.
const LATE_MOVES: [usize; 2] = [3, 8];

/// Moves from some position on; `None` is a pass.
pub(super) type Variation<P> = Vec<Option<P>>;

/// How the player who is not searching is taken to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Replies {
    Perfect,
    /// Always the highest-scoring word, unless a pass wins.
    Greedy,
}

pub(super) struct Lookahead<P: Position, E> {
    evaluator: E,
    replies: Replies,
    table: TranspositionTable,
    /// The words of every position on the current line, end to end.
    stack: Vec<Rated<P::Play>>,
}

impl<P: Position, E: Evaluator<P>> Lookahead<P, E> {
    pub fn new(evaluator: &E, replies: Replies, table_size: usize) -> Self {
        Self {
            evaluator: evaluator.clone(),
            replies,
            table: TranspositionTable::new(table_size),
            stack: Vec::new(),
        }
    }

    /// What the mover can expect at the end of a variation of at least one move.
    pub(super) fn evaluate(&self, position: &P, variation: &[Option<P::Play>]) -> Evaluation {
        if variation.len() == 1 {
            return self.evaluator.evaluate(position, variation[0]);
        }
        self.evaluate(&position.after(variation[0]), &variation[1..]).for_other_player()
    }

    /// The value of `play`. If that beats the lower bound against a perfect opponent,
    /// `variation` gets the line that shows it.
    pub(super) fn judge(
        &mut self,
        position: &P,
        play: Option<P::Play>,
        Window { depth, bounds }: Window,
        variation: Option<&mut Variation<P::Play>>,
        budget: &mut WorkBudget<'_>,
    ) -> Option<Value> {
        // A narrow window is cheap, and most moves fail it.
        if variation.is_some() && bounds.start > -UNBOUNDED {
            let scouted = self.judge(
                position,
                play,
                Window { depth, bounds: bounds.start..bounds.start + 1 },
                None,
                budget,
            )?;
            if scouted.hundredths <= bounds.start {
                return Some(scouted);
            }
        }
        budget.spend(MOVE_WORK)?;
        let (mut next, mut sequel) = (position.after(play), Variation::new());
        if self.replies == Replies::Greedy && !next.is_over() {
            let answer = self.evaluator.greedy(&mut next);
            budget.spend(self.evaluator.take_work())?;
            next.make(answer.filter(|_| next.lead_by_last_pass().is_none_or(|lead| lead <= 0)));
            return self.best(next, Window { depth, bounds }, None, budget);
        }
        let reply = Window { depth, bounds: -bounds.end..-bounds.start };
        let reply = self.best(next, reply, variation.is_some().then_some(&mut sequel), budget)?;
        if let Some(variation) = variation {
            *variation = [play].into_iter().chain(sequel).collect();
        }
        Some(Value { hundredths: -reply.hundredths, ..reply })
    }

    /// The value of the mover's best move, and if asked its line.
    fn best(
        &mut self,
        mut position: P,
        window: Window,
        variation: Option<&mut Variation<P::Play>>,
        budget: &mut WorkBudget<'_>,
    ) -> Option<Value> {
        let ended = |lead: i32| Value {
            hundredths: Equity::points(lead).0 + lead.signum() * WIN_BONUS * self.evaluator.unit().0,
            is_final: true,
        };
        if position.is_over() {
            return Some(ended(position.lead()));
        } else if let Some(by_pass) = position.lead_by_last_pass().map(ended)
            && by_pass.hundredths >= window.bounds.end
            && variation.is_none()
        {
            return Some(by_pass);
        }
        let key = TranspositionTable::key(&position);
        let known = self.table.get(key);
        // The table holds no lines, so it cannot answer where one is wanted.
        if let Some(value) = known.filter(|_| variation.is_none()).and_then(|entry| entry.answer(&window)) {
            return Some(value);
        }

        let first = self.stack.len();
        self.evaluator.rate_plays(&mut position, |rated| self.stack.push(rated));
        let favourite = known.and_then(|entry| entry.best);
        self.stack[first..]
            .sort_unstable_by_key(|rated| (rated.play.map(P::code) != favourite, Reverse(rated.equity)));
        let sorting = Work((self.stack.len() - first) as u64 / 2);
        let outcome = (budget.spend(self.evaluator.take_work()).and(budget.spend(sorting)))
            .and_then(|()| self.try_moves(&position, first, &window, variation, budget));
        self.stack.truncate(first);
        let (value, best) = outcome?;
        self.table.put(key, Entry::new(&window, value, best.map(P::code)));
        Some(value)
    }

    /// Tries the words from `first` on in the stack, and then the pass, which so loses every tie.
    fn try_moves(
        &mut self,
        position: &P,
        first: usize,
        Window { depth, bounds }: &Window,
        mut variation: Option<&mut Variation<P::Play>>,
        budget: &mut WorkBudget<'_>,
    ) -> Option<(Value, Option<P::Play>)> {
        let (mut best, mut best_play) = (Value { hundredths: -UNBOUNDED, is_final: true }, None);
        for (place, at) in (first..=self.stack.len()).enumerate() {
            let (word, floor) = (self.stack.get(at).copied(), bounds.start.max(best.hundredths));
            let (play, mut line) = (word.and_then(|word| word.play), Variation::new());
            let value = match (word, depth.checked_sub(1)) {
                (Some(word), None) => {
                    line.extend(variation.is_some().then_some(play));
                    Value { hundredths: (Equity::points(position.lead()) + word.equity).0, is_final: false }
                }
                (None, None) if place > 0 && position.lead_by_last_pass().is_none() => break,
                (_, below) => {
                    let depth = below.unwrap_or(0);
                    let shallow =
                        depth.saturating_sub(LATE_MOVES.iter().filter(|&&late| place >= late).count() as u8);
                    let narrow = Window { depth: shallow, bounds: floor..floor + 1 };
                    let reduced = if shallow < depth {
                        Some(self.judge(position, play, narrow, None, budget)?)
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
                                budget,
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
