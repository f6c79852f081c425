//! Rolling a tray, and rolling on until it offers what was ordered.

use super::dice::Throw;
use super::planting::{has_room_to_turn, plant};
use super::{DiceSet, Rules, Solver, TooManySteps, Tray};
use crate::lexicon::Letter;
use crate::random::Random;
use crate::text::Quoted;

const MOST_PLANTINGS: usize = 300;
/// In the units of [`Solver::effort`]: under a second on the slowest kernel.
const MOST_EFFORT: u64 = 60_000_000;
/// Changes a cell in a row that bring the word count no nearer, before all the dice are shaken again.
const PATIENCE_PER_CELL: usize = 40;

/// What a rolled tray must offer. The default asks for nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub min_words: Option<u32>,
    pub max_words: Option<u32>,
    /// A word, as it was typed.
    pub contains: Option<String>,
}

/// Why an order was not met. Each is a limit of what the dice and the word list can do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OrderError {
    #[error("no tray has at least {least} and at most {most} words")]
    EmptyRange { least: u32, most: u32 },
    #[error("no tray can offer {}: it is not in the word list, or is too short or too rare to count", Quoted(.0))]
    NotAWord(String),
    #[error("found no way to spell {} with these dice; try dice tiles, or a larger size", Quoted(.0))]
    Unspellable(String),
    #[error("found no such tray, and the nearest had {nearest} words; widen the range, or change the size")]
    NotFound { nearest: u32 },
    #[error(transparent)]
    TooManySteps(#[from] TooManySteps),
}

/// The tray that `seed` rolls. With an order, the same dice are turned and moved until it is met.
pub fn roll(
    dice: &DiceSet,
    seed: u64,
    order: &Order,
    rules: Rules,
    solver: &mut Solver,
) -> Result<Tray, OrderError> {
    let mut random = Random::new(seed);
    if *order == Order::default() {
        return Ok(dice.tray(&dice.shake(&mut random)));
    }
    let (least, most) = (order.min_words.unwrap_or(0), order.max_words.unwrap_or(u32::MAX));
    if least > most {
        return Err(OrderError::EmptyRange { least, most });
    }
    let word = match &order.contains {
        Some(typed) => {
            counted_word(typed, rules, solver).ok_or_else(|| OrderError::NotAWord(typed.clone()))?
        }
        None => Vec::new(),
    };
    let last_effort = solver.effort() + MOST_EFFORT;
    let mut search = Search { dice, rules, solver, random, least, most, word, nearest: None, last_effort };
    let mut failed_plantings = 0;
    while failed_plantings < MOST_PLANTINGS && !search.is_spent() {
        match search.start() {
            None => failed_plantings += 1,
            Some((throws, loose)) => {
                if let Some(tray) = search.climb(throws, &loose)? {
                    return Ok(tray);
                }
            }
        }
    }
    Err(match search.nearest {
        Some(nearest) => OrderError::NotFound { nearest },
        None => OrderError::Unspellable(order.contains.clone().unwrap_or_default()),
    })
}

fn counted_word(typed: &str, rules: Rules, solver: &Solver) -> Option<Vec<Letter>> {
    let lexicon = solver.index().lexicon();
    let letters = lexicon.charset().spell(typed).ok()?;
    solver.index().points(lexicon.find(&letters)?, rules).map(|_| letters)
}

struct Search<'a> {
    dice: &'a DiceSet,
    rules: Rules,
    solver: &'a mut Solver,
    random: Random,
    least: u32,
    most: u32,
    /// Empty if no word was ordered.
    word: Vec<Letter>,
    nearest: Option<u32>,
    last_effort: u64,
}

impl Search<'_> {
    fn is_spent(&self) -> bool {
        self.solver.effort() >= self.last_effort
    }

    fn distance(&self, words: u32) -> u32 {
        words.abs_diff(words.clamp(self.least, self.most))
    }

    /// Freshly shaken dice that hold the word, and the places that the word leaves free to change.
    fn start(&mut self) -> Option<(Vec<Throw>, Vec<usize>)> {
        let mut throws = self.dice.shake(&mut self.random);
        let mut loose = Vec::from_iter(0..throws.len());
        if !self.word.is_empty() {
            let path = plant(&self.word, self.dice, &mut throws, &mut self.random)?;
            loose.retain(|place| !path.contains(place));
        }
        (!shows_plainly(&self.dice.tray(&throws), &self.word)).then_some((throws, loose))
    }

    /// Keeps each change that takes the word count no further from the range, until it is in it or stuck.
    fn climb(&mut self, mut throws: Vec<Throw>, loose: &[usize]) -> Result<Option<Tray>, TooManySteps> {
        let (mut trial, mut distance, mut failures) = (throws.clone(), u32::MAX, 0);
        while !self.is_spent() {
            let tray = self.dice.tray(&trial);
            let trial_distance = self.judge(&tray)?;
            if trial_distance == 0 {
                return Ok(Some(tray));
            }
            failures = if trial_distance < distance { 0 } else { failures + 1 };
            if failures >= PATIENCE_PER_CELL * loose.len() {
                break;
            }
            if trial_distance <= distance {
                distance = trial_distance;
                throws.clone_from(&trial);
            }
            trial.clone_from(&throws);
            self.disturb(&mut trial, loose);
        }
        Ok(None)
    }

    fn judge(&mut self, tray: &Tray) -> Result<u32, TooManySteps> {
        let words = self.solver.score(tray, self.rules)?.words;
        if shows_plainly(tray, &self.word) {
            return Ok(u32::MAX);
        }
        self.nearest = self.nearest.into_iter().chain([words]).min_by_key(|&words| self.distance(words));
        Ok(self.distance(words))
    }

    /// Throws one loose die again, or swaps two.
    fn disturb(&mut self, throws: &mut [Throw], loose: &[usize]) {
        let [first, second] = [(); 2].map(|()| loose[self.random.below(loose.len())]);
        if self.random.below(2) == 0 {
            throws[first] = self.dice.throw(throws[first].die, &mut self.random);
        } else {
            throws.swap(first, second);
        }
    }
}

/// Whether a word of three letters or more can be read off the rows or the columns, forwards or backwards.
fn shows_plainly(tray: &Tray, word: &[Letter]) -> bool {
    let size = tray.size();
    if word.len() < 3 || !has_room_to_turn(size) {
        return false;
    }
    let by_rows: Vec<_> = tray.faces().flatten().collect();
    let down = (0..size.cells()).map(|nth| nth % size.rows() * size.columns() + nth / size.rows());
    let by_columns: Vec<_> = down.flat_map(|place| tray.face(place)).collect();
    let mut runs = by_rows.windows(word.len()).chain(by_columns.windows(word.len()));
    runs.any(|run| run.iter().copied().eq(word) || run.iter().copied().rev().eq(word))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;
    use std::sync::Arc;

    use super::*;
    use crate::boggle::testing::{solver, spell, tray};
    use crate::boggle::{Dice, Index, Size};
    use crate::lexicon::{Lexicon, TileSet};

    fn dice(name: Dice) -> DiceSet {
        DiceSet::new(Some(name), None, &TileSet::english()).unwrap()
    }

    /// Whether the faces can be shared out among the unused dice, by trying every way.
    fn is_rollable(dice: &DiceSet, faces: &[&[Letter]], used: &mut Vec<usize>) -> bool {
        let Some((face, rest)) = faces.split_first() else { return true };
        (0..dice.size().cells()).any(|die| {
            !used.contains(&die) && dice.side_showing(die, face).is_some() && {
                used.push(die);
                is_rollable(dice, rest, used) || used.pop().is_none()
            }
        })
    }

    #[test]
    fn orders_are_met_with_real_dice_and_the_word_hidden_anywhere() {
        let mut solver = Solver::new(Arc::new(Index::new(Arc::new(Lexicon::english())).unwrap()));
        let order = Order { min_words: Some(200), max_words: Some(260), contains: Some("question".into()) };
        let (dice, word, mut paths) = (dice(Dice::New), spell("question"), HashSet::new());
        for seed in 0..20 {
            let tray = roll(&dice, seed, &order, Rules::default(), &mut solver).unwrap();
            assert!((200..=260).contains(&solver.solve(&tray, Rules::default()).unwrap().len()));
            assert!(is_rollable(&dice, &Vec::from_iter(tray.faces()), &mut Vec::new()));
            assert!(!shows_plainly(&tray, &word));
            paths.insert(tray.trace(&word).unwrap().unwrap().0);
        }
        assert_eq!(paths.len(), 20);
    }

    #[test]
    fn a_word_may_need_nearly_every_die_or_fill_a_single_row() {
        let row = DiceSet::new(None, Size::new(1, 5), &TileSet::english()).unwrap();
        for (dice, word) in
            [(dice(Dice::New), "inconsequential"), (dice(Dice::SuperBig), "thither"), (row, "quaint")]
        {
            let order = Order { contains: Some(word.into()), ..Order::default() };
            let tray = roll(&dice, 0, &order, Rules::default(), &mut solver([word])).unwrap();
            assert!(tray.trace(&spell(word)).unwrap().is_some(), "{word}");
        }
    }

    #[test]
    fn a_word_is_plain_along_rows_or_columns_in_either_direction() {
        let shown = |word| shows_plainly(&tray("ABC/DEF/GHI"), &spell(word));
        assert_eq!(
            ["bcde", "fed", "adgb", "ifc", "abe", "aei"].map(shown),
            [true, true, true, true, false, false]
        );
    }
}
