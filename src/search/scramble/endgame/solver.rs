//! Alpha-beta search over the points still to be scored.

use std::cmp::Reverse;
use std::ops::Range;

use super::table::{Entry, Table};
use crate::scramble::fast::{FastPosition, Generator, Play};

/// More than any game can score.
pub(super) const UNBOUNDED: i32 = 1 << 20;
/// Deeper than any endgame: sixteen tiles, with a pass before each.
const WHOLE_GAME: u8 = 40;
const NODES_BETWEEN_POLLS: u64 = 256;

/// The mover's points from here on, less the other player's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Gain {
    pub points: i32,
    /// Whether every line that this rests on ran to the game's end.
    pub is_final: bool,
}

/// One thread's endgame searcher.
pub(in crate::search::scramble) struct Solver<'a> {
    generator: Generator<'a>,
    table: Table,
    /// The words of every position on the current line, end to end.
    stack: Vec<Play>,
}

/// What one call of the solver may spend.
struct Allowance<'a> {
    nodes: u64,
    most_nodes: u64,
    is_interrupted: &'a mut dyn FnMut() -> bool,
}

impl Allowance<'_> {
    fn spend_node(&mut self) -> Option<()> {
        let polls = self.nodes.is_multiple_of(NODES_BETWEEN_POLLS);
        (self.nodes < self.most_nodes && !(polls && (self.is_interrupted)())).then(|| self.nodes += 1)
    }
}

impl<'a> Solver<'a> {
    /// For the endgame on the board.
    pub(super) fn large(generator: Generator<'a>) -> Self {
        Self { generator, table: Table::new(1 << 15), stack: Vec::new() }
    }

    /// For the many imagined endgames of a simulation.
    pub fn small(generator: Generator<'a>) -> Self {
        Self { generator, table: Table::new(1 << 9), stack: Vec::new() }
    }

    /// The mover's gain under best play if that takes at most `most_nodes` to prove, and the nodes used.
    pub fn solve_within(&mut self, position: &FastPosition<'_>, most_nodes: u64) -> (Option<i32>, u64) {
        self.table.clear();
        self.stack.clear();
        let mut allowance = Allowance { nodes: 0, most_nodes, is_interrupted: &mut || false };
        let gain = self.best(position.clone(), WHOLE_GAME, -UNBOUNDED..UNBOUNDED, None, &mut allowance);
        (gain.map(|gain| gain.points), allowance.nodes)
    }

    /// The gain of `play` with `depth` plies after it, and the nodes used. Above `to_beat` it is exact and
    /// `sequel` holds its line; otherwise it is an upper bound.
    pub(super) fn judge(
        &mut self,
        (position, play): (&FastPosition<'_>, Option<Play>),
        (depth, to_beat): (u8, i32),
        sequel: &mut Vec<Option<Play>>,
        most_nodes: u64,
        is_interrupted: &mut dyn FnMut() -> bool,
    ) -> (Option<Gain>, u64) {
        self.stack.clear();
        let mut allowance = Allowance { nodes: 0, most_nodes, is_interrupted };
        let gain = self.scout_then_follow(position, play, depth, to_beat..UNBOUNDED, sequel, &mut allowance);
        (gain, allowance.nodes)
    }

    /// Asks cheaply whether `play` beats the window's floor, and only then by how much and along which line.
    fn scout_then_follow(
        &mut self,
        position: &FastPosition<'_>,
        play: Option<Play>,
        depth: u8,
        window: Range<i32>,
        sequel: &mut Vec<Option<Play>>,
        allowance: &mut Allowance<'_>,
    ) -> Option<Gain> {
        if window.start > -UNBOUNDED / 2 {
            let scouted =
                self.after(position, play, depth, window.start..window.start + 1, None, allowance)?;
            if scouted.points <= window.start {
                return Some(scouted);
            }
        }
        self.after(position, play, depth, window, Some(sequel), allowance)
    }

    /// The gain of making `play`.
    fn after(
        &mut self,
        position: &FastPosition<'_>,
        play: Option<Play>,
        depth: u8,
        window: Range<i32>,
        sequel: Option<&mut Vec<Option<Play>>>,
        allowance: &mut Allowance<'_>,
    ) -> Option<Gain> {
        allowance.spend_node()?;
        let points = play.map_or(0, |play| i32::from(play.points));
        let mut next = position.clone();
        next.make(play);
        let reply = self.best(next, depth, points - window.end..points - window.start, sequel, allowance)?;
        Some(Gain { points: points - reply.points, ..reply })
    }

    /// The mover's best gain: exact strictly inside `window`, and otherwise a bound. `None` if the allowance ran out.
    fn best(
        &mut self,
        mut position: FastPosition<'_>,
        depth: u8,
        window: Range<i32>,
        mut line: Option<&mut Vec<Option<Play>>>,
        allowance: &mut Allowance<'_>,
    ) -> Option<Gain> {
        if position.is_over() || depth == 0 {
            return Some(Gain { points: 0, is_final: position.is_over() });
        }
        let key = self.table.key(&position);
        let known = self.table.get(key);
        // The table holds no lines, so it cannot answer where one is wanted.
        if let Some(Entry { at_least, at_most, is_final, .. }) =
            known.filter(|entry| line.is_none() && (entry.is_final || entry.depth >= depth))
        {
            if at_least >= window.end || at_least == at_most {
                return Some(Gain { points: at_least, is_final });
            } else if at_most <= window.start {
                return Some(Gain { points: at_most, is_final });
            }
        }

        let first = self.stack.len();
        self.generator.each_play(&mut position, |play| self.stack.push(play));
        let favourite = known.map(|entry| entry.best_word);
        self.stack[first..].sort_by_key(|play| (Some(play.word.code()) != favourite, Reverse(play.points)));

        let (mut best, mut best_word) = (Gain { points: -UNBOUNDED, is_final: true }, 0);
        // One past the words comes the pass.
        for at in first..=self.stack.len() {
            let (play, open) = (self.stack.get(at).copied(), window.start.max(best.points)..window.end);
            let mut sequel = Vec::new();
            let gain = match line {
                Some(_) => {
                    self.scout_then_follow(&position, play, depth - 1, open, &mut sequel, allowance)?
                }
                None => self.after(&position, play, depth - 1, open, None, allowance)?,
            };
            best.is_final &= gain.is_final;
            if gain.points > best.points {
                (best.points, best_word) = (gain.points, play.map_or(0, |play| play.word.code()));
                if let Some(line) = &mut line {
                    **line = [play].into_iter().chain(sequel).collect();
                }
            }
            if best.points >= window.end {
                // This move alone proves the bound.
                best.is_final = gain.is_final;
                break;
            }
        }
        self.stack.truncate(first);

        let at_least = if best.points > window.start { best.points } else { -UNBOUNDED };
        let at_most = if best.points < window.end { best.points } else { UNBOUNDED };
        self.table.put(key, Entry { at_least, at_most, depth, is_final: best.is_final, best_word });
        Some(best)
    }
}
