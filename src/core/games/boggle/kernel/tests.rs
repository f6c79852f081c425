//! Every kernel against the plain solver, on trays too large for brute force.

use std::io::Write;

use proptest::prelude::*;

use super::Sweeper;
use crate::games::boggle::testing::{rules, solver, tray};
use crate::games::boggle::{Faces, Kernel, Rules, Score, Size, SolveError, Solver, Tray};
use crate::host::random::Random;
use crate::lexicon::{Letter, Lexicon, TileSet};

/// A few letters, so that random words are often on random trays.
struct Letters {
    pool: Vec<Letter>,
    random: Random,
}

impl Letters {
    fn new(seed: u64, alphabet: usize) -> Self {
        let mut random = Random::new(seed);
        let pool = (0..6 + random.below(10)).map(|_| Letter::new(random.below(alphabet))).collect();
        Self { pool, random }
    }

    fn take(&mut self, count: usize) -> Vec<Letter> {
        (0..count).map(|_| self.pool[self.random.below(self.pool.len())]).collect()
    }

    fn tray(&mut self) -> Faces {
        let size = Size::new(1 + self.random.below(9), 1 + self.random.below(8)).unwrap();
        let faces = (0..size.cells()).map(|_| {
            let length = [0, 2, 2, 5].get(self.random.below(24)).copied().unwrap_or(1);
            self.take(length)
        });
        Faces::of_letters(size, &Vec::from_iter(faces))
    }

    /// What a wander over the tray spells. It may cross itself, so it may not be on the tray.
    fn wander(&mut self, tray: &Faces, wrap: bool) -> Vec<Letter> {
        let mut place = self.random.below(tray.size().cells());
        let mut word = Vec::new();
        for _ in 0..=self.random.below(12) {
            word.extend(tray.letters(place));
            let exits = tray.size().neighbours(place, wrap);
            place = exits.get(self.random.below(exits.len())).copied().unwrap_or(place);
        }
        word.truncate(word.len().saturating_sub(self.random.below(2)).max(1));
        word
    }
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let min_length = prop_oneof![4 => 1..5usize, 1 => 13..19usize];
    let scorings = &["standard", "superbig", "wordhunt", "values", "2:1000000,15:3", "4:1,17:9"][..];
    (min_length, prop::sample::select(scorings), prop::option::weighted(0.2, 30..80u8), any::<bool>())
        .prop_map(|(min_length, scoring, common, wrap)| {
            rules(&format!("minlength {min_length} scoring {scoring}")).with_common(common).with_wrap(wrap)
        })
}

/// The scores, and the effort that they took.
fn scores(
    lexicon: &Lexicon,
    kernel: Kernel,
    trays: &[Tray],
    rules: &Rules,
) -> (Vec<Result<Score, SolveError>>, u64) {
    let mut solver = Solver::with_kernel(lexicon, kernel).unwrap();
    (solver.score_all(trays, rules), solver.effort())
}

#[test]
fn each_kernel_is_tested_or_said_to_be_skipped() {
    let tested = Vec::from_iter(Kernel::available().map(|kernel| kernel.to_string()));
    assert_eq!(tested.last().map(String::as_str), Some("portable"));
    for absent in
        ["avx512", "avx2", "sse4", "neon"].into_iter().filter(|&name| !tested.iter().any(|it| it == name))
    {
        // Not `eprintln!`, which the harness hides when a test passes.
        writeln!(
            std::io::stderr(),
            "SKIPPED: this processor cannot run the {absent} kernel, so no test does"
        )
        .unwrap();
    }
}

proptest! {
    #![proptest_config(crate::host::random::seeded(200))]
    #[test]
    fn every_kernel_agrees_with_the_plain_solver(seed: u64, rules in any_rules(), wide: bool) {
        let alphabet = if wide { 64 } else { 32 };
        let tiles = TileSet::new(('一'..).zip(0..alphabet).map(|(tile, value)| (tile.to_string(), 1, 4 * value))).unwrap();
        let mut letters = Letters::new(seed, alphabet.into());
        let trays: Vec<_> = (0..11).map(|_| Tray::new(letters.tray(), &tiles)).collect();
        let wander = |tray: &Tray| tiles.charset().text(&letters.wander(tray.faces(), rules.wrap()));
        let lexicon = Lexicon::from_words(&tiles, trays.iter().cycle().take(600).map(wander));

        let mut solver = Solver::new(&lexicon).unwrap();
        let expected = Vec::from_iter(trays.iter().map(|tray| Ok(solver.solve(tray, &rules)?.iter().collect())));
        let (_, effort) = scores(&lexicon, Kernel::PORTABLE, &trays, &rules);
        for kernel in Kernel::available() {
            assert_eq!(scores(&lexicon, kernel, &trays, &rules), (expected.clone(), effort), "{kernel}");
        }
    }
}

#[test]
fn every_scoring_and_wrap_stays_on_the_kernels() {
    let (solver, tray) = (solver(["tea"]), tray("TE/AR"));
    for (keys, is_fast) in [("scoring values wrap on", true), ("scoring 3:5", true), ("bonus ../.D", false)] {
        let mut was_swept = None;
        Sweeper::new(Kernel::fastest()).sweep(
            solver.index().trie(),
            &[tray.faces()],
            &rules(keys),
            &mut |_, swept| was_swept = Some(swept.is_some()),
        );
        assert_eq!(was_swept, Some(is_fast), "{keys}");
    }
}

#[test]
fn words_longer_than_a_hit_can_tell_score_in_full() {
    let words = ["abcdefghijklmn", "abcdefghijklmno", "abcdefghijklmnop"];
    let (solver, trays) = (solver(words), [tray("ABCD/HGFE/IJKL/PONM")]);
    for (keys, words, points) in [
        ("scoring superbig", 3, 90),
        ("scoring 3:1,16:100", 3, 102),
        ("minlength 15", 2, 22),
        ("minlength 16", 1, 11),
        ("minlength 16 scoring values", 1, 43),
        ("minlength 17 scoring superbig", 0, 0),
    ] {
        for kernel in Kernel::available() {
            assert_eq!(
                scores(solver.lexicon(), kernel, &trays, &rules(keys)).0,
                [Ok(Score { words, points })]
            );
        }
    }
}

#[test]
fn a_word_is_counted_again_when_the_tray_number_wraps() {
    let (mut solver, rules) = (solver(["cat", "dog"]), Rules::default());
    let (cat, dog, one_word) = (tray("CAT/"), tray("DOG/"), Ok(Score { words: 1, points: 1 }));
    for gap in [65_534, 65_535, 65_536] {
        assert_eq!(solver.score(&cat, &rules), one_word);
        assert!((0..gap).all(|_| solver.score(&dog, &rules) == one_word));
    }
    assert_eq!(solver.score(&cat, &rules), one_word);
}

#[test]
fn a_tray_that_a_kernel_gives_up_is_still_answered() {
    let words: Vec<_> = (1..=10).map(|length| "a".repeat(length)).collect();
    let (solver, rules) = (solver(words.iter().map(String::as_str)), Rules::default());
    let trays = [tray("AAA/AAA"), tray(&"A".repeat(16)), tray("AA/AB")];
    let (mut is_given_up, faces) = ([false; 3], trays.each_ref().map(Tray::faces));
    Sweeper::new(Kernel::fastest()).sweep(solver.index().trie(), &faces, &rules, &mut |nth, swept| {
        is_given_up[nth] = swept.is_none();
    });
    assert_eq!(is_given_up, [false, true, false]);
    let expected = [(4, 7), (8, 45), (1, 1)].map(|(words, points)| Ok(Score { words, points }));
    for kernel in Kernel::available() {
        assert_eq!(scores(solver.lexicon(), kernel, &trays, &rules).0, expected, "{kernel}");
    }
}

#[test]
fn a_tray_of_one_letter_is_refused_and_spoils_nothing() {
    let words: Vec<_> = (1..=64).map(|length| "a".repeat(length)).collect();
    let solver = solver(words.iter().map(String::as_str));
    let trays = [tray(&"A".repeat(64)), tray("AA/AB")];
    let expected = [Err(SolveError::TooManySteps), Ok(Score { words: 1, points: 1 })];
    assert_eq!(scores(solver.lexicon(), Kernel::fastest(), &trays, &Rules::default()).0, expected);
}
