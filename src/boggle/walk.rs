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
    let mut walk =
        Walk { neighbours: &neighbours, faces: faces.iter().collect(), path: Vec::new(), steps: 0, visitor };
    let _ = walk.extend(start, &Vec::from_iter(places));
    if walk.steps > STEP_BUDGET { Err(SolveError::TooManySteps) } else { Ok(walk.steps) }
}

struct Walk<'a, V> {
    neighbours: &'a [ArrayVec<usize, 8>],
    /// A cell is blocked while the path is on it.
    faces: Vec<Face<'a>>,
    path: Vec<usize>,
    steps: u64,
    visitor: &'a mut V,
}

impl<V: Visitor> Walk<'_, V> {
    fn extend(&mut self, state: V::State, exits: &[usize]) -> ControlFlow<()> {
        for &place in exits {
            let face = self.faces[place];
            self.steps += face.len().max(1) as u64;
            if self.steps > STEP_BUDGET {
                return ControlFlow::Break(());
            }
            match face {
                Face::Letters([]) => {}
                Face::Letters(letters) => self.enter(state, place, letters)?,
                Face::Wild => self.enter_wild(state, place)?,
            }
        }
        ControlFlow::Continue(())
    }

    #[inline(always)]
    fn enter(&mut self, state: V::State, place: usize, letters: &[Letter]) -> ControlFlow<()> {
        if let Some(state) = self.visitor.follow(state, letters) {
            let face = std::mem::replace(&mut self.faces[place], Face::BLOCKED);
            self.path.push(place);
            self.steps += self.visitor.visit(state, &self.path)?;
            self.extend(state, &self.neighbours[place])?;
            self.path.pop();
            self.faces[place] = face;
        }
        ControlFlow::Continue(())
    }

    #[cold]
    fn enter_wild(&mut self, state: V::State, place: usize) -> ControlFlow<()> {
        let mut letters = self.visitor.wild_letters(state);
        while letters != 0 {
            self.steps += 1;
            self.enter(state, place, &[Letter::new(letters.trailing_zeros() as usize)])?;
            letters &= letters - 1;
        }
        ControlFlow::Continue(())
    }
}
