//! Every kernel against the plain solver, and the plain solver against tracing each word by itself.

use std::sync::Arc;

use proptest::prelude::*;

use super::Sweeper;
use crate::boggle::testing::{solver, tray};
use crate::boggle::{Found, Index, Kernel, Rules, Score, Scoring, Size, Solver, TooManySteps, Tray};
use crate::lexicon::{Letter, Lexicon, Obscurity, TileSet};
use crate::random::Random;

/// A few of 32 letters, so that random words are often on random trays.
struct Letters {
    pool: Vec<Letter>,
    random: Random,
}

impl Letters {
    fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let pool = (0..6 + random.below(10)).map(|_| Letter::new(random.below(32))).collect();
        Self { pool, random }
    }

    fn take(&mut self, count: usize) -> Vec<Letter> {
        (0..count).map(|_| self.pool[self.random.below(self.pool.len())]).collect()
    }

    fn tray(&mut self) -> Tray {
        let size = Size::new(1 + self.random.below(9), 1 + self.random.below(8)).unwrap();
        let faces = (0..size.cells()).map(|_| {
            let length = [0, 2, 2, 5].get(self.random.below(24)).copied().unwrap_or(1);
            self.take(length)
        });
        Tray::new(size, faces)
    }

    /// What a wander over the tray spells. It may cross itself, so it may not be on the tray.
    fn wander(&mut self, tray: &Tray) -> Vec<Letter> {
        let mut place = self.random.below(tray.size().cells());
        let mut word = Vec::new();
        for _ in 0..=self.random.below(12) {
            word.extend(tray.face(place));
            let exits = tray.size().neighbours(place);
            place = exits.get(self.random.below(exits.len())).copied().unwrap_or(place);
        }
        word.truncate(word.len().saturating_sub(self.random.below(2)).max(1));
        word
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let min_length = prop_oneof![4 => 1..5usize, 1 => 13..19usize];
    let common = prop::option::weighted(0.2, (30..80u8).prop_map(Obscurity));
    (min_length, prop::sample::select(&Scoring::ALL[..]), common)
        .prop_map(|(min_length, scoring, common)| Rules { min_length, scoring, common })
}

fn traced(index: &Index, tray: &Tray, rules: Rules) -> Vec<Found> {
    let found = index.lexicon().words().filter_map(|(word, letters)| {
        Some(Found { word, points: index.points(word, rules)?, path: tray.trace(letters).unwrap()? })
    });
    found.collect()
}

type Scores = Vec<Result<Score, TooManySteps>>;

/// The scores, and the effort that they took.
fn scores(index: &Arc<Index>, kernel: Kernel, trays: &[Tray], rules: Rules) -> (Scores, u64) {
    let (mut solver, mut scores) = (Solver::with_kernel(Arc::clone(index), kernel), Vec::new());
    solver.score_each(trays, rules, |score| scores.push(score));
    (scores, solver.effort())
}

proptest! {
    #![proptest_config(crate::random::seeded(150))]
    #[test]
    fn every_way_of_solving_agrees(seed: u64, rules in any_rules()) {
        let (tiles, mut letters) = (TileSet::built_in("polish").unwrap(), Letters::new(seed));
        assert_eq!(tiles.charset().len(), 32);
        let trays: Vec<_> = (0..11).map(|_| letters.tray()).collect();
        let wanders = trays.iter().cycle().take(600).map(|tray| tiles.charset().text(&letters.wander(tray)));
        let words: Vec<_> = wanders.collect();
        let index = Arc::new(Index::new(Arc::new(Lexicon::from_words(&tiles, &words))).unwrap());

        let mut solver = Solver::new(Arc::clone(&index));
        let mut expected = Vec::new();
        for tray in &trays {
            let solution = solver.solve(tray, rules).unwrap();
            assert_eq!(solution, traced(&index, tray, rules));
            expected.push(Ok(Score::of(&solution)));
        }
        let (_, effort) = scores(&index, Kernel::Portable, &trays, rules);
        for kernel in Kernel::available() {
            assert_eq!(scores(&index, kernel, &trays, rules), (expected.clone(), effort), "{kernel}");
        }
    }
}

#[test]
fn words_longer_than_a_hit_can_tell_score_in_full() {
    let words = ["abcdefghijklmn", "abcdefghijklmno", "abcdefghijklmnop"];
    let (solver, trays) = (solver(words), [tray("ABCD/HGFE/IJKL/PONM")]);
    for (min_length, scoring, words, points) in [
        (3, Scoring::SuperBig, 3, 90),
        (15, Scoring::Standard, 2, 22),
        (16, Scoring::Standard, 1, 11),
        (17, Scoring::SuperBig, 0, 0),
    ] {
        for kernel in Kernel::available() {
            let rules = Rules { min_length, scoring, common: None };
            assert_eq!(scores(solver.index(), kernel, &trays, rules).0, [Ok(Score { words, points })]);
        }
    }
}

#[test]
fn a_word_is_counted_again_when_the_tray_number_wraps() {
    let mut solver = solver(["cat", "dog"]);
    let (cat, dog, one_word) = (tray("CAT/"), tray("DOG/"), Ok(Score { words: 1, points: 1 }));
    for gap in [65_534, 65_535, 65_536] {
        assert_eq!(solver.score(&cat, Rules::default()), one_word);
        assert!((0..gap).all(|_| solver.score(&dog, Rules::default()) == one_word));
    }
    assert_eq!(solver.score(&cat, Rules::default()), one_word);
}

#[test]
fn a_tray_that_a_kernel_gives_up_is_still_answered() {
    let words: Vec<_> = (1..=10).map(|length| "a".repeat(length)).collect();
    let solver = solver(words.iter().map(String::as_str));
    let trays = [tray("AAA/AAA"), tray(&"A".repeat(16)), tray("AA/AB")];
    let mut is_given_up = Vec::new();
    Sweeper::new(Kernel::fastest())
        .sweep(solver.index(), &trays, 3, |_, swept| is_given_up.push(swept.is_none()));
    assert_eq!(is_given_up, [false, true, false]);
    let expected = [(4, 7), (8, 45), (1, 1)].map(|(words, points)| Ok(Score { words, points }));
    for kernel in Kernel::available() {
        assert_eq!(scores(solver.index(), kernel, &trays, Rules::default()).0, expected, "{kernel}");
    }
}

#[test]
fn a_tray_of_one_letter_is_refused_and_spoils_nothing() {
    let words: Vec<_> = (1..=64).map(|length| "a".repeat(length)).collect();
    let solver = solver(words.iter().map(String::as_str));
    let trays = [tray(&"A".repeat(64)), tray("AA/AB")];
    let expected = [Err(TooManySteps), Ok(Score { words: 1, points: 1 })];
    assert_eq!(scores(solver.index(), Kernel::fastest(), &trays, Rules::default()).0, expected);
}
