//! Depth-first search over a tray's paths, within a budget.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::{Face, Faces, SolveError};
use crate::lexicon::Letter;

/// The most cells and letters that one walk may look at. A rich 32x32 tray needs a tenth of it.
pub(super) const STEP_BUDGET: u64 = 80_000_000;
/// What scoring one path under bonuses takes of the budget, for each letter.
pub(super) const BONUS_STEPS: u64 = 2;

/// What a walk looks for.
pub(super) trait Visitor {
    /// Where the search stands after some letters.
    type State: Copy;

    /// The state after more letters, or `None` to go no further that way.
    fn follow(&self, state: Self::State, letters: &[Letter]) -> Option<Self::State>;

    /// The letters that are worth trying on a wild cell, a bit each.
    fn wild_letters(&self, state: Self::State) -> u64;

    /// Sees each state that is reached, with its path. It ends the walk, or says how many steps its own work took.
    fn visit(&mut self, state: Self::State, places: &[usize]) -> ControlFlow<(), u64>;
}

/// Visits the paths of each word from the smallest up, comparing cell by cell, and returns the steps taken.
pub(super) fn walk<V: Visitor>(
    faces: &Faces,
    wrap: bool,
    start: V::State,
    visitor: &mut V,
) -> Result<u64, SolveError> {
    let places = 0..faces.size().cells();
    let neighbours: Vec<_> = places.clone().map(|place| faces.size().neighbours(place, wrap)).collect();
    let mut walk = Walk {
        neighbours: &neighbours,
        letters: places.clone().map(|place| faces.letters(place)).collect(),
        is_wild: faces.iter().map(|face| face == Face::Wild).collect(),
        path: Vec::new(),
        steps: 0,
        visitor,
    };
    let _ = walk.extend(start, &Vec::from_iter(places));
    if walk.steps > STEP_BUDGET { Err(SolveError::TooManySteps) } else { Ok(walk.steps) }
}

struct Walk<'a, V> {
    neighbours: &'a [ArrayVec<usize, 8>],
    /// While the path is on a cell, it has no letters and is not wild, like a blocked one.
    letters: Vec<&'a [Letter]>,
    is_wild: Vec<bool>,
    path: Vec<usize>,
    steps: u64,
    visitor: &'a mut V,
}

impl<V: Visitor> Walk<'_, V> {
    fn extend(&mut self, state: V::State, exits: &[usize]) -> ControlFlow<()> {
        for &place in exits {
            let letters = self.letters[place];
            self.steps += letters.len().max(1) as u64;
            if self.steps > STEP_BUDGET {
                return ControlFlow::Break(());
            }
            if !letters.is_empty() {
                if let Some(state) = self.visitor.follow(state, letters) {
                    self.letters[place] = &[];
                    self.enter(state, place)?;
                    self.letters[place] = letters;
                }
            } else if self.is_wild[place] {
                self.enter_wild(state, place)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn enter(&mut self, state: V::State, place: usize) -> ControlFlow<()> {
        self.path.push(place);
        self.steps += self.visitor.visit(state, &self.path)?;
        self.extend(state, &self.neighbours[place])?;
        self.path.pop();
        ControlFlow::Continue(())
    }

    #[cold]
    fn enter_wild(&mut self, state: V::State, place: usize) -> ControlFlow<()> {
        let mut letters = self.visitor.wild_letters(state);
        self.is_wild[place] = false;
        while letters != 0 {
            self.steps += 1;
            if let Some(state) = self.visitor.follow(state, &[Letter::new(letters.trailing_zeros() as usize)])
            {
                self.enter(state, place)?;
            }
            letters &= letters - 1;
        }
        self.is_wild[place] = true;
        ControlFlow::Continue(())
    }
}
