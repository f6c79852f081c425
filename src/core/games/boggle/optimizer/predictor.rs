//! Guessing what an edit does to a tray's score, so that most bad edits need not be scored.
//!
//! The logarithm of the score is taken to be a sum of weights: for each letter in its cell, for each two letters that
//! touch, and for how many of a letter there are. The weights are learnt from the trays that are scored.

use arrayvec::ArrayVec;

use crate::games::boggle::Size;
use crate::lexicon::{Letter, MAX_LETTERS};

/// The share of an error that one lesson mends.
const LEARNING_RATE: f32 = 0.08;
/// A letter's count says about as much as two of the other features.
const COUNT_EMPHASIS: f32 = 2.0;
const COUNTS: usize = 32;

// Where each kind of weight begins.
const PAIR: usize = 0;
const COUNT: usize = PAIR + MAX_LETTERS * MAX_LETTERS;
const CELL: usize = COUNT + MAX_LETTERS * COUNTS;

/// For each cell, those that it touches.
pub(super) struct Neighbours(pub Vec<ArrayVec<usize, 8>>);

impl Neighbours {
    pub fn new(size: Size, wrap: bool) -> Self {
        Self((0..size.cells()).map(|place| size.neighbours(place, wrap)).collect())
    }
}

/// One change to a tray.
#[derive(Clone, Copy, Debug)]
pub(super) enum Edit {
    Replace(usize, Letter),
    Swap(usize, usize),
}

pub(super) struct Predictor {
    weights: Vec<f32>,
    /// The features that the last edit added or took away, with how much.
    features: Vec<(usize, f32)>,
}

impl Predictor {
    pub fn new(cells: usize) -> Self {
        Self { weights: vec![0.0; CELL + cells * MAX_LETTERS], features: Vec::new() }
    }

    /// Makes the edit, and guesses what it adds to the logarithm of the score.
    pub fn apply(&mut self, edit: Edit, cells: &mut [Letter], neighbours: &Neighbours) -> f32 {
        self.features.clear();
        match edit {
            Edit::Replace(place, letter) => {
                self.note_count(cells[place], cells, -COUNT_EMPHASIS);
                self.put(place, letter, cells, neighbours);
                self.note_count(letter, cells, COUNT_EMPHASIS);
            }
            Edit::Swap(first, second) => {
                let letter = cells[first];
                self.put(first, cells[second], cells, neighbours);
                self.put(second, letter, cells, neighbours);
            }
        }
        self.guess()
    }

    /// Is told what the last edit really added.
    pub fn learn(&mut self, gain: f32) {
        let squares: f32 = self.features.iter().map(|(_, amount)| amount * amount).sum();
        let step = LEARNING_RATE * (gain - self.guess()).clamp(-1.0, 1.0) / squares;
        self.features.iter().for_each(|&(feature, amount)| self.weights[feature] += step * amount);
    }

    fn guess(&self) -> f32 {
        self.features.iter().map(|&(feature, amount)| self.weights[feature] * amount).sum()
    }

    fn put(&mut self, place: usize, letter: Letter, cells: &mut [Letter], neighbours: &Neighbours) {
        for (letter, amount) in [(cells[place], -1.0), (letter, 1.0)] {
            let pair = |other: Letter| letter.min(other).index() * MAX_LETTERS + letter.max(other).index();
            self.features.push((CELL + place * MAX_LETTERS + letter.index(), amount));
            self.features.extend(neighbours.0[place].iter().map(|&near| (PAIR + pair(cells[near]), amount)));
        }
        cells[place] = letter;
    }

    fn note_count(&mut self, letter: Letter, cells: &[Letter], amount: f32) {
        let count = cells.iter().filter(|&&cell| cell == letter).count().min(COUNTS - 1);
        self.features.push((COUNT + letter.index() * COUNTS + count, amount));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::random::Random;

    #[test]
    fn it_learns_a_score_that_is_a_sum_over_touching_letters() {
        let (neighbours, mut random) = (Neighbours::new("3x4".parse().unwrap(), false), Random::new(1));
        let truth = |cells: &[Letter]| {
            let unlike =
                |place: usize| neighbours.0[place].iter().filter(|&&it| cells[it] != cells[place]).count();
            (0..12).map(unlike).sum::<usize>() as f32 / 50.0
        };
        let (mut predictor, mut cells) = (Predictor::new(12), [Letter::new(0); 12]);
        let errors = Vec::from_iter((0..6_000).map(|turn| {
            let (place, before) = (random.below(12), truth(&cells));
            let edit = match turn % 2 {
                0 => Edit::Replace(place, Letter::new(random.below(3))),
                _ => Edit::Swap(place, random.below(12)),
            };
            let (guess, gain) = (predictor.apply(edit, &mut cells, &neighbours), truth(&cells) - before);
            predictor.learn(gain);
            (guess - gain).abs()
        }));
        let [early, late] = [&errors[..20], &errors[5_980..]].map(|errors| errors.iter().sum::<f32>());
        assert!(late < early / 10.0, "{early} {late}");
    }
}
