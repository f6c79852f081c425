//! The plain solver: a depth-first walk that covers every tray and rule. The fast kernels are tested against it.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use super::index::Index;
use super::tally::Tally;
use super::trie::Trie;
use super::walk::{BONUS_STEPS, Visitor, walk};
use super::{Faces, Rules, Score, SolveError, points};
use crate::lexicon::{Letter, WordId};

/// Wild cells can spell most of a list in few steps. Counting so many for each word bounds the memory of a solution.
const WILD_WORD_STEPS: u64 = 100;

/// Calls `report` once for each word that counts, with its points and the places of its best path: the smallest
/// of those that score most. Returns the steps taken.
pub(super) fn solve(
    index: &Index,
    tally: &mut Tally,
    faces: &Faces,
    rules: &Rules,
    mut report: impl FnMut(WordId, u32, &[usize]),
) -> Result<u64, SolveError> {
    rules.check(faces.size())?;
    let word_steps = if faces.wilds.is_empty() { 0 } else { WILD_WORD_STEPS };
    if rules.bonus().is_none() {
        tally.next_tray();
        return each_path(index, faces, rules, |slot, word, places| {
            if tally.is_new(slot)
                && let Some(points) = index.points(word, rules)
            {
                report(word, points, places);
                return word_steps;
            }
            0
        });
    }
    let mut best = BTreeMap::<WordId, (u32, Vec<usize>)>::new();
    let steps = each_path(index, faces, rules, |_, word, places| {
        let letters = index.words().word(word);
        let points = points::along(letters, places, faces, rules, index.tiles());
        let most = best.get(&word).map(|&(most, _)| most);
        if Some(points) > most {
            best.insert(word, (points, places.to_vec()));
        }
        BONUS_STEPS * letters.len() as u64 + most.map_or(word_steps, |_| 0)
    })?;
    best.retain(|&word, _| index.points(word, rules).is_some());
    best.iter().for_each(|(&word, (points, places))| report(word, *points, places));
    Ok(steps)
}

/// The totals of [`solve`], and its steps.
pub(super) fn score(
    index: &Index,
    tally: &mut Tally,
    faces: &Faces,
    rules: &Rules,
) -> Result<(Score, u64), SolveError> {
    let mut points = Vec::new();
    let steps = solve(index, tally, faces, rules, |_, scored, _| points.push(scored))?;
    Ok((Score::of_points(points), steps))
}

/// Gives `see` every path that spells a word of the list, with the word's slot. It returns the steps that it took.
fn each_path(
    index: &Index,
    faces: &Faces,
    rules: &Rules,
    see: impl FnMut(usize, WordId, &[usize]) -> u64,
) -> Result<u64, SolveError> {
    walk(faces, rules.wrap(), Trie::ROOT, &mut EveryWord { index, trie: index.trie(), see })
}

struct EveryWord<'a, See> {
    index: &'a Index,
    trie: &'a Trie,
    see: See,
}

impl<See: FnMut(usize, WordId, &[usize]) -> u64> Visitor for EveryWord<'_, See> {
    /// A slot of the trie.
    type State = usize;

    #[inline(always)]
    fn follow(&self, slot: usize, letters: &[Letter]) -> Option<usize> {
        self.trie.follow(slot, letters)
    }

    fn wild_letters(&self, slot: usize) -> u64 {
        self.index.wild_letters(slot)
    }

    #[inline(always)]
    fn visit(&mut self, slot: usize, places: &[usize]) -> ControlFlow<(), u64> {
        let Some(word) = self.trie.word_at(slot) else { return ControlFlow::Continue(0) };
        ControlFlow::Continue((self.see)(slot, word, places))
    }
}
