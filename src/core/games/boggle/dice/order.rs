//! Rolling a tray, and rolling on until it offers what was ordered.

use super::Dice;
use super::planting::{Sides, has_room_to_turn, plant};
use super::set::Throw;
use crate::games::boggle::trace::spell;
use crate::games::boggle::{Faces, Rules, SolveError, Solver, Tray};
use crate::host::random::Random;
use crate::lexicon::Letter;
use crate::text::Quoted;

const MOST_PLANTINGS: usize = 300;
/// In the units of [`Solver::effort`]: under a second on the slowest kernel.
const MOST_EFFORT: u64 = 60_000_000;
/// Changes a cell in a row that bring the word count no nearer, before all the dice are shaken again.
const PATIENCE_PER_CELL: usize = 40;

/// What a rolled tray must offer. The default asks for nothing.
///
/// ```
/// use tilewright::Lexicon;
/// use tilewright::boggle::{Dice, DiceKind, Order, Solver};
///
/// let lexicon = Lexicon::english();
/// let (dice, mut solver) = (Dice::new(DiceKind::New, &lexicon)?, Solver::new(&lexicon)?);
/// let order = Order::default().min_words(200).contains("question");
/// let tray = dice.roll_to_order(0, &order, &dice.rules(), &mut solver)?;
///
/// let words = solver.solve(&tray, &dice.rules())?;
/// assert!(words.len() >= 200 && words.iter().any(|found| found.word == "QUESTION"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Order {
    pub(in crate::games::boggle) min_words: Option<u32>,
    pub(in crate::games::boggle) max_words: Option<u32>,
    pub(in crate::games::boggle) contains: Option<String>,
}

impl Order {
    /// Asks for at least so many words that count.
    #[must_use]
    pub fn min_words(self, count: u32) -> Self {
        Self { min_words: Some(count), ..self }
    }

    /// Asks for at most so many.
    #[must_use]
    pub fn max_words(self, count: u32) -> Self {
        Self { max_words: Some(count), ..self }
    }

    /// Asks for this word, along a winding path.
    #[must_use]
    pub fn contains(self, word: &str) -> Self {
        Self { contains: Some(word.into()), ..self }
    }
}

/// Why an [`Order`] was not met.
///
/// ```
/// use tilewright::boggle::{Dice, DiceKind, Order, OrderError, Solver};
/// use tilewright::{Lexicon, TileSet};
///
/// let lexicon = Lexicon::from_words(&TileSet::english(), ["pizzazz"]);
/// let (dice, order) = (Dice::new(DiceKind::New, &lexicon)?, Order::default().contains("pizzazz"));
/// let refusal = dice.roll_to_order(0, &order, &dice.rules(), &mut Solver::new(&lexicon)?);
/// assert_eq!(refusal, Err(OrderError::Unspellable("pizzazz".into())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message says what it and its fields are")]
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
    Solve(#[from] SolveError),
}

impl Dice {
    /// Rolls, and then turns and moves the dice until the tray meets the order, within about half a second. Words
    /// are counted by `rules`. Unless the order is empty, a later release may give another tray.
    pub fn roll_to_order(
        &self,
        seed: u64,
        order: &Order,
        rules: &Rules,
        solver: &mut Solver,
    ) -> Result<Tray, OrderError> {
        if *order == Order::default() {
            return Ok(self.roll(seed));
        }
        // Bonuses change no count of words, and would keep the kernels out.
        search(self, Random::new(seed), order, &rules.clone().with_bonus(None), solver)
    }
}

fn search(
    dice: &Dice,
    random: Random,
    order: &Order,
    rules: &Rules,
    solver: &mut Solver,
) -> Result<Tray, OrderError> {
    let (least, most) = (order.min_words.unwrap_or(0), order.max_words.unwrap_or(u32::MAX));
    if least > most {
        return Err(OrderError::EmptyRange { least, most });
    }
    let word = match &order.contains {
        Some(typed) => {
            counted_word(typed, dice, rules, solver).ok_or_else(|| OrderError::NotAWord(typed.clone()))?
        }
        None => Vec::new(),
    };
    let last_effort = solver.effort() + MOST_EFFORT;
    let sides = Sides::new(&word, dice);
    let mut search =
        Search { dice, sides, rules, solver, random, least, most, word, nearest: None, last_effort };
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

/// The word in the dice's letters, if it counts.
fn counted_word(typed: &str, dice: &Dice, rules: &Rules, solver: &Solver) -> Option<Vec<Letter>> {
    let index = solver.index();
    index.points(index.words().find(&spell(typed, index.tiles()).ok()?)?, rules)?;
    spell(typed, dice.tiles()).ok()
}

struct Search<'a> {
    dice: &'a Dice,
    sides: Sides<'a>,
    rules: &'a Rules,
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
            let path = plant(&self.word, &self.sides, self.dice.size(), &mut throws, &mut self.random)?;
            loose.retain(|place| !path.contains(place));
        }
        (!shows_plainly(self.dice.tray(&throws).faces(), &self.word)).then_some((throws, loose))
    }

    /// Keeps each change that takes the word count no further from the range, until it is in it or stuck.
    fn climb(&mut self, mut throws: Vec<Throw>, loose: &[usize]) -> Result<Option<Tray>, SolveError> {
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

    fn judge(&mut self, tray: &Tray) -> Result<u32, SolveError> {
        let words = self.solver.score(tray, self.rules)?.words;
        if shows_plainly(tray.faces(), &self.word) {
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
fn shows_plainly(tray: &Faces, word: &[Letter]) -> bool {
    let size = tray.size();
    if word.len() < 3 || !has_room_to_turn(size) {
        return false;
    }
    let by_rows: Vec<_> = (0..size.cells()).flat_map(|place| tray.letters(place)).collect();
    let down = (0..size.cells()).map(|nth| nth % size.rows() * size.columns() + nth / size.rows());
    let by_columns: Vec<_> = down.flat_map(|place| tray.letters(place)).collect();
    let mut runs = by_rows.windows(word.len()).chain(by_columns.windows(word.len()));
    runs.any(|run| run.iter().copied().eq(word) || run.iter().copied().rev().eq(word))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::games::boggle::testing::{solver, spell, tray};
    use crate::games::boggle::{DiceKind, Size};
    use crate::lexicon::{Lexicon, TileSet};

    fn dice(kind: DiceKind) -> Dice {
        Dice::new(kind, solver(["any"]).lexicon()).unwrap()
    }

    /// Whether the faces can be shared out among the unused dice, by trying every way.
    fn is_rollable(dice: &Dice, faces: &[&[Letter]], used: &mut Vec<usize>) -> bool {
        let Some((face, rest)) = faces.split_first() else { return true };
        (0..dice.size().cells()).any(|die| {
            !used.contains(&die) && dice.all()[die].iter().any(|side| side.as_deref() == Some(face)) && {
                used.push(die);
                is_rollable(dice, rest, used) || used.pop().is_none()
            }
        })
    }

    #[test]
    fn orders_are_met_with_real_dice_and_the_word_hidden_anywhere() {
        let (mut solver, rules) = (Solver::new(&Lexicon::english()).unwrap(), Rules::default());
        let order = Order::default().min_words(200).max_words(260).contains("question");
        let (dice, mut paths) = (dice(DiceKind::New), HashSet::new());
        for seed in 0..20 {
            let tray = dice.roll_to_order(seed, &order, &rules, &mut solver).unwrap();
            assert!((200..=260).contains(&solver.solve(&tray, &rules).unwrap().len()));
            let faces = Vec::from_iter((0..16).map(|place| tray.faces().letters(place)));
            assert!(is_rollable(&dice, &faces, &mut Vec::new()));
            assert!(!shows_plainly(tray.faces(), &spell("question")));
            paths.insert(tray.trace("question", &rules).unwrap().unwrap());
        }
        assert_eq!(paths.len(), 20);
    }

    #[test]
    fn a_word_may_need_nearly_every_die_or_a_spare_one_or_fill_a_single_row() {
        let row =
            Dice::with_size(DiceKind::Tiles, Size::new(1, 5).unwrap(), solver(["any"]).lexicon()).unwrap();
        let spare = Dice::parse("X\nX\nX\nIng\nS?", Size::new(1, 2).unwrap(), &TileSet::english()).unwrap();
        for (dice, word) in [
            (dice(DiceKind::New), "inconsequential"),
            (dice(DiceKind::SuperBig), "thither"),
            (row, "quaint"),
            (spare, "sing"),
        ] {
            let (order, rules) = (Order::default().contains(word), Rules::default());
            let tray = dice.roll_to_order(0, &order, &rules, &mut solver([word])).unwrap();
            assert!(tray.trace(word, &rules).unwrap().is_some(), "{word}");
        }
    }

    #[test]
    fn a_word_is_plain_along_rows_or_columns_in_either_direction() {
        let shown = |word| shows_plainly(tray("ABC/DEF/GHI").faces(), &spell(word));
        assert_eq!(
            ["bcde", "fed", "adgb", "ifc", "abe", "aei"].map(shown),
            [true, true, true, true, false, false]
        );
    }
}
