//! Depth-first search over a tray's paths, within a budget.

use std::ops::ControlFlow;

use arrayvec::ArrayVec;

use super::Tray;
use crate::lexicon::Letter;

/// The most cells and letters that one walk may look at. A rich 32x32 tray needs a tenth of it.
pub(super) const STEP_BUDGET: u64 = 80_000_000;

/// A search gave up, because paths multiply without end where one letter fills a tray.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the tray has too many paths to follow; use a smaller tray, or one with fewer repeated letters")]
pub struct TooManySteps;

/// Visits paths from the smallest up, comparing cell by cell, and returns the steps taken.
///
/// `follow` gives the state after one more face, or `None` to go no further that way. `visit` sees each state
/// that is reached, with its path's places, and may end the walk.
pub(super) fn walk<State: Copy>(
    tray: &Tray,
    start: State,
    follow: impl Fn(State, &[Letter]) -> Option<State>,
    visit: impl FnMut(State, &[usize]) -> ControlFlow<()>,
) -> Result<u64, TooManySteps> {
    let places = 0..tray.size().cells();
    let neighbours: Vec<_> = places.clone().map(|place| tray.size().neighbours(place)).collect();
    let faces = tray.faces().collect();
    let mut walk = Walk { neighbours: &neighbours, faces, path: Vec::new(), steps: 0, follow, visit };
    let _ = walk.extend(start, &Vec::from_iter(places));
    if walk.steps > STEP_BUDGET { Err(TooManySteps) } else { Ok(walk.steps) }
}

struct Walk<'a, Follow, Visit> {
    neighbours: &'a [ArrayVec<usize, 8>],
    /// A cell's face is lifted off while the path is on it, which leaves it like a blocked cell.
    faces: Vec<&'a [Letter]>,
    path: Vec<usize>,
    steps: u64,
    follow: Follow,
    visit: Visit,
}

impl<Follow, Visit> Walk<'_, Follow, Visit> {
    fn extend<State: Copy>(&mut self, state: State, exits: &[usize]) -> ControlFlow<()>
    where
        Follow: Fn(State, &[Letter]) -> Option<State>,
        Visit: FnMut(State, &[usize]) -> ControlFlow<()>,
    {
        for &place in exits {
            let face = self.faces[place];
            self.steps += face.len().max(1) as u64;
            if self.steps > STEP_BUDGET {
                return ControlFlow::Break(());
            }
            if !face.is_empty()
                && let Some(state) = (self.follow)(state, face)
            {
                self.faces[place] = &[];
                self.path.push(place);
                (self.visit)(state, &self.path)?;
                self.extend(state, &self.neighbours[place])?;
                self.path.pop();
                self.faces[place] = face;
            }
        }
        ControlFlow::Continue(())
    }
}
