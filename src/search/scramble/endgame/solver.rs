//! Alpha-beta search, with the evaluation to order moves and to judge the horizon.

use std::cmp::Reverse;
use std::ops::Range;

use super::table::{Entry, Table};
use crate::scramble::fast::{FastPosition, Play};
use crate::search::scramble::{Equity, Evaluator, Prospect, Rated};

/// Beyond any value.
pub(super) const UNBOUNDED: i32 = 1 << 30;
/// In average tiles' scores, what a finished game's lead is stretched by to outweigh any guess of the same sign.
const WIN_BONUS: i32 = 20;
const NODES_BETWEEN_POLLS: u64 = 32;
const GLANCE_NODES: u64 = 150;
/// From each of these places in the order on, a move is first tried one ply less deep.
const LATE_MOVES: [usize; 2] = [3, 8];

/// Moves from some position on; `None` is a pass.
pub(super) type Course = Vec<Option<Play>>;

/// What a position is worth to the mover: the lead plus its edge or, at the game's end, plus the win's bonus.
/// Final values therefore compare as final leads do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Value {
    pub hundredths: i32,
    /// Whether every line that this rests on ran to the game's end.
    pub is_final: bool,
}

/// What a search may spend, and has spent.
pub(super) struct Allowance<'a> {
    pub nodes: u64,
    pub most_nodes: u64,
    /// Is told the nodes so far.
    pub is_interrupted: &'a mut dyn FnMut(u64) -> bool,
}

impl Allowance<'_> {
    fn spend_node(&mut self) -> Option<()> {
        let polls = self.nodes.is_multiple_of(NODES_BETWEEN_POLLS);
        (self.nodes < self.most_nodes && !(polls && (self.is_interrupted)(self.nodes)))
            .then(|| self.nodes += 1)
    }
}

/// How deep to look, and between which values the answer must be exact. Outside them it is a bound.
#[derive(Clone, Debug)]
pub(super) struct Question {
    pub depth: u8,
    pub window: Range<i32>,
}

/// How the player who is not searching is taken to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search::scramble) enum Opponent {
    Perfect,
    /// Always the highest-scoring word, unless a pass wins.
    Hasty,
}

/// One thread's endgame searcher. Its searches give `None` when their allowance runs out.
pub(in crate::search::scramble) struct Solver<'a> {
    evaluator: Evaluator<'a>,
    opponent: Opponent,
    table: Table,
    /// The words of every position on the current line, end to end.
    stack: Vec<Rated>,
}

impl<'a> Solver<'a> {
    pub fn new(evaluator: &Evaluator<'a>, opponent: Opponent, table_size: usize) -> Self {
        Self { evaluator: evaluator.clone(), opponent, table: Table::new(table_size), stack: Vec::new() }
    }

    /// The mover's prospect by a fresh search of a move and its answer, if that is quick; and the nodes used.
    pub fn glance(&mut self, position: &FastPosition<'_>) -> (Option<Prospect>, u64) {
        self.table.clear();
        let mut allowance = Allowance { nodes: 0, most_nodes: GLANCE_NODES, is_interrupted: &mut |_| false };
        let (question, mut course) = (Question { depth: 1, window: -UNBOUNDED..UNBOUNDED }, Course::new());
        let value = self.best(position.clone(), question, Some(&mut course), &mut allowance);
        (value.map(|_| self.prospect(position, &course)), allowance.nodes)
    }

    /// The mover's prospect at the end of a course of at least one move.
    pub(super) fn prospect(&self, position: &FastPosition<'_>, course: &[Option<Play>]) -> Prospect {
        let mut next = position.clone();
        // Plays name slots of the sorted hand.
        next.sort_hand();
        if course.len() == 1 {
            return self.evaluator.prospect(&next, course[0]);
        }
        next.make(course[0]);
        self.prospect(&next, &course[1..]).for_other_player()
    }

    /// The value of `play`. If that beats the window's floor against a perfect opponent,
    /// `course` gets the line that shows it.
    pub(super) fn judge(
        &mut self,
        position: &FastPosition<'_>,
        play: Option<Play>,
        Question { depth, window }: Question,
        course: Option<&mut Course>,
        allowance: &mut Allowance<'_>,
    ) -> Option<Value> {
        // A narrow question is cheap, and most moves fail it.
        if course.is_some() && window.start > -UNBOUNDED {
            let scouted = self.judge(
                position,
                play,
                Question { depth, window: window.start..window.start + 1 },
                None,
                allowance,
            )?;
            if scouted.hundredths <= window.start {
                return Some(scouted);
            }
        }
        allowance.spend_node()?;
        let (mut next, mut sequel) = (position.clone(), Course::new());
        next.make(play);
        if self.opponent == Opponent::Hasty && !next.is_over() {
            let answer = self.hasty_answer(&mut next);
            next.make(answer);
            return self.best(next, Question { depth, window }, None, allowance);
        }
        let reply = Question { depth, window: -window.end..-window.start };
        let reply = self.best(next, reply, course.is_some().then_some(&mut sequel), allowance)?;
        if let Some(course) = course {
            *course = [play].into_iter().chain(sequel).collect();
        }
        Some(Value { hundredths: -reply.hundredths, ..reply })
    }

    fn hasty_answer(&self, position: &mut FastPosition<'_>) -> Option<Play> {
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
        question: Question,
        course: Option<&mut Course>,
        allowance: &mut Allowance<'_>,
    ) -> Option<Value> {
        let lead = Equity::points(position.lead()).0;
        let ended = Value {
            hundredths: lead + lead.signum() * WIN_BONUS * self.evaluator.network().unit().0,
            is_final: true,
        };
        if position.is_over()
            || (position.pass_ends_game() && ended.hundredths >= question.window.end && course.is_none())
        {
            return Some(ended);
        }
        let key = self.table.key(&position);
        let known = self.table.get(key);
        // The table holds no lines, so it cannot answer where one is wanted.
        if let Some(value) = known.filter(|_| course.is_none()).and_then(|entry| entry.answer(&question)) {
            return Some(value);
        }

        let first = self.stack.len();
        self.evaluator.rate_words(&mut position, |rated| self.stack.push(rated));
        let favourite = known.and_then(|entry| entry.best);
        self.stack[first..]
            .sort_unstable_by_key(|rated| (rated.play.map(Play::code) != favourite, Reverse(rated.equity)));
        let outcome = self.try_moves(&position, first, &question, course, allowance);
        self.stack.truncate(first);
        let (value, best) = outcome?;
        self.table.put(key, Entry::new(&question, value, best.map(Play::code)));
        Some(value)
    }

    /// Tries the words from `first` on in the stack, and then the pass, which so loses every tie.
    fn try_moves(
        &mut self,
        position: &FastPosition<'_>,
        first: usize,
        Question { depth, window }: &Question,
        mut course: Option<&mut Course>,
        allowance: &mut Allowance<'_>,
    ) -> Option<(Value, Option<Play>)> {
        let (mut best, mut best_play) = (Value { hundredths: -UNBOUNDED, is_final: true }, None);
        for (place, at) in (first..=self.stack.len()).enumerate() {
            let (word, floor) = (self.stack.get(at).copied(), window.start.max(best.hundredths));
            let (play, mut line) = (word.and_then(|word| word.play), Course::new());
            let value = match (word, depth.checked_sub(1)) {
                (Some(word), None) => {
                    line.extend(course.is_some().then_some(play));
                    Value { hundredths: (Equity::points(position.lead()) + word.equity).0, is_final: false }
                }
                (None, None) if place > 0 && !position.pass_ends_game() => break,
                (_, below) => {
                    let depth = below.unwrap_or(0);
                    let shallow =
                        depth.saturating_sub(LATE_MOVES.iter().filter(|&&late| place >= late).count() as u8);
                    let narrow = Question { depth: shallow, window: floor..floor + 1 };
                    let skimmed = if shallow < depth {
                        Some(self.judge(position, play, narrow, None, allowance)?)
                    } else {
                        None
                    };
                    match skimmed.filter(|value| value.hundredths <= floor) {
                        Some(value) => value,
                        None => {
                            let question = Question { depth, window: floor..window.end };
                            self.judge(
                                position,
                                play,
                                question,
                                course.is_some().then_some(&mut line),
                                allowance,
                            )?
                        }
                    }
                }
            };
            best.is_final &= value.is_final;
            if value.hundredths > best.hundredths {
                (best.hundredths, best_play) = (value.hundredths, play);
                if let Some(course) = &mut course {
                    **course = line;
                }
            }
            if best.hundredths >= window.end {
                // This move alone proves the bound.
                return Some((value, play));
            }
        }
        Some((best, best_play))
    }
}
