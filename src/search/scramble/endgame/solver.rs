//! Alpha-beta search, with the evaluation to order moves and to judge the horizon.

use std::cmp::Reverse;

use super::transposition::{Entry, TranspositionTable};
use super::value::{UNBOUNDED, Value, Window};
use crate::scramble::fast::{FastPosition, Play};
use crate::search::scramble::{Equity, Evaluator, Prospect, Rated};

/// In average tiles' scores, what a finished game's lead is stretched by to outweigh any guess of the same sign.
const WIN_BONUS: i32 = 20;
const NODES_BETWEEN_POLLS: u64 = 32;
const SHALLOW_NODES: u64 = 150;
/// From each of these places in the order on, a move is first tried one ply less deep.
const LATE_MOVES: [usize; 2] = [3, 8];

/// Moves from some position on; `None` is a pass.
pub(super) type Variation = Vec<Option<Play>>;

/// What a search may spend, and has spent.
pub(super) struct NodeBudget<'a> {
    pub nodes: u64,
    pub most_nodes: u64,
    /// Is told the nodes so far.
    pub is_interrupted: &'a mut dyn FnMut(u64) -> bool,
}

impl NodeBudget<'_> {
    fn spend_node(&mut self) -> Option<()> {
        let polls = self.nodes.is_multiple_of(NODES_BETWEEN_POLLS);
        (self.nodes < self.most_nodes && !(polls && (self.is_interrupted)(self.nodes)))
            .then(|| self.nodes += 1)
    }
}

/// How the player who is not searching is taken to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search::scramble) enum Opponent {
    Perfect,
    /// Always the highest-scoring word, unless a pass wins.
    Greedy,
}

/// One thread's endgame searcher. Its searches give `None` when their budget runs out.
pub(in crate::search::scramble) struct Solver<'a> {
    evaluator: Evaluator<'a>,
    opponent: Opponent,
    table: TranspositionTable,
    /// The words of every position on the current line, end to end.
    stack: Vec<Rated>,
}

impl<'a> Solver<'a> {
    pub fn new(evaluator: &Evaluator<'a>, opponent: Opponent, table_size: usize) -> Self {
        Self {
            evaluator: evaluator.clone(),
            opponent,
            table: TranspositionTable::new(table_size),
            stack: Vec::new(),
        }
    }

    /// The mover's prospect by a fresh search of a move and its answer, if that is quick; and the nodes used.
    pub fn shallow_search(&mut self, position: &FastPosition<'_>) -> (Option<Prospect>, u64) {
        self.table.clear();
        let mut budget = NodeBudget { nodes: 0, most_nodes: SHALLOW_NODES, is_interrupted: &mut |_| false };
        let (window, mut variation) = (Window { depth: 1, bounds: -UNBOUNDED..UNBOUNDED }, Variation::new());
        let value = self.best(position.clone(), window, Some(&mut variation), &mut budget);
        (value.map(|_| self.prospect(position, &variation)), budget.nodes)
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
        budget: &mut NodeBudget<'_>,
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
        budget.spend_node()?;
        let (mut next, mut sequel) = (position.clone(), Variation::new());
        next.make(play);
        if self.opponent == Opponent::Greedy && !next.is_over() {
            let answer = self.greedy_answer(&mut next);
            next.make(answer);
            return self.best(next, Window { depth, bounds }, None, budget);
        }
        let reply = Window { depth, bounds: -bounds.end..-bounds.start };
        let reply = self.best(next, reply, variation.is_some().then_some(&mut sequel), budget)?;
        if let Some(variation) = variation {
            *variation = [play].into_iter().chain(sequel).collect();
        }
        Some(Value { hundredths: -reply.hundredths, ..reply })
    }

    fn greedy_answer(&self, position: &mut FastPosition<'_>) -> Option<Play> {
        let mut answer: Option<Play> = None;
        self.evaluator.generator().each_play(position, |play| {
            if answer.is_none_or(|answer| play.placement().rank() < answer.placement().rank()) {
                answer = Some(play);
            }
        });
        answer.filter(|_| !position.pass_wins())
    }

    /// The value of the mover's best move, and if asked its line.
    fn best(
        &mut self,
        mut position: FastPosition<'_>,
        window: Window,
        variation: Option<&mut Variation>,
        budget: &mut NodeBudget<'_>,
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
        let key = self.table.key(&position);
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
        let outcome = self.try_moves(&position, first, &window, variation, budget);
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
        budget: &mut NodeBudget<'_>,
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
