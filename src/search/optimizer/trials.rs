//! What each change did when it was last tried. A cool climb moves slowly, so most changes that were bad still are.

use crate::lexicon::{Letter, MAX_LETTERS};
use crate::random::mix;

const MOST_TRIALS: usize = 1 << 12;
const MOST_REMEMBERED_CELLS: usize = 1 << 20;
/// Times the share of the cells that differ since, how much better a change may have become.
const DOUBT: f64 = 0.4;

/// A step from one tray to a neighbour.
#[derive(Clone, Copy)]
pub(super) enum Change {
    Put(usize, Letter),
    Swap(usize, usize),
}

impl Change {
    pub fn make(self, cells: &mut [Letter]) {
        match self {
            Self::Put(place, tile) => cells[place] = tile,
            Self::Swap(first, second) => cells.swap(first, second),
        }
    }

    /// Differs for changes to other places, or that leave other tiles there.
    fn code(self, after: &[Letter]) -> u64 {
        let (first, second) = match self {
            Self::Put(place, _) => (place, place),
            Self::Swap(first, second) => (first.min(second), first.max(second)),
        };
        let [first, second] =
            [first, second].map(|place| (place * MAX_LETTERS + after[place].index()) as u64);
        1 + (first << 32 | second)
    }
}

#[derive(Clone, Default)]
struct Trial {
    code: u64,
    cells: Vec<Letter>,
    /// The points before the change, and after.
    points: [u32; 2],
}

/// What is known of a tray's points.
pub(super) enum Forecast {
    Exactly(u32),
    HardlyOver(f64),
    Unknown,
}

pub(super) struct Trials(Vec<Trial>);

impl Trials {
    pub fn new(cells: usize) -> Self {
        Self(vec![Trial::default(); MOST_TRIALS.min(MOST_REMEMBERED_CELLS / cells).min(cells * cells * 16)])
    }

    /// For the `cells` that `change` has made of a tray with so many `points`.
    pub fn forecast(&self, change: Change, cells: &[Letter], points: u32) -> Forecast {
        let code = change.code(cells);
        let Trial { code: known, cells: then, points: [before, after] } = &self.0[self.slot(code)];
        match cells.iter().zip(then).filter(|(now, then)| now != then).count() {
            _ if *known != code => Forecast::Unknown,
            0 => Forecast::Exactly(*after),
            differing => {
                let share = f64::from(*after) / f64::from((*before).max(1));
                Forecast::HardlyOver(
                    f64::from(points) * (share + DOUBT * differing as f64 / cells.len() as f64),
                )
            }
        }
    }

    /// `points` are those before the change, and after.
    pub fn note(&mut self, change: Change, cells: &[Letter], points: [u32; 2]) {
        let (code, slot) = (change.code(cells), self.slot(change.code(cells)));
        let trial = &mut self.0[slot];
        (trial.code, trial.points) = (code, points);
        cells.clone_into(&mut trial.cells);
    }

    fn slot(&self, code: u64) -> usize {
        (mix(code) % self.0.len() as u64) as usize
    }
}
