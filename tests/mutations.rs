//! The fuzzers' checks, on their seeds and on seeded mutations of those. This needs no fuzzer, and takes seconds.
//!
//! To keep an input that showed a fault, add it to its target's folder in `fuzz/seeds`.

#[path = "fuzz/checks/mod.rs"]
pub mod checks;

use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use checks::{Depth, TARGETS};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const MUTANTS: usize = 400;
const ONE_DEEP_IN: usize = 20;
const NUMBERS: [&str; 8] = ["0", "1", "-1", "15", "255", "65536", "4294967295", "18446744073709551615"];
const ODDITIES: [&str; 12] =
    ["\n", " ", "\t", "\r", "\0", "\x1b", "/", "\"", "ß", "\u{301}", "\u{2028}", "字"];

/// Every file in these folders of `tests` but the snapshots, in a fixed order.
fn seeds(folders: &[&str]) -> Vec<Vec<u8>> {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let entries = folders.iter().flat_map(|folder| fs::read_dir(tests.join(folder)).unwrap());
    let mut paths: Vec<_> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_none_or(|extension| extension != "snap"));
    paths.sort();
    paths.iter().map(|path| fs::read(path).unwrap()).collect()
}

/// Runs of letters and digits, and the runs of other bytes between them.
fn pieces(bytes: &[u8]) -> Vec<&[u8]> {
    bytes.chunk_by(|a, b| a.is_ascii_alphanumeric() == b.is_ascii_alphanumeric()).collect()
}

/// A seed with up to a tenth of its pieces changed.
fn mutant(seeds: &[Vec<u8>], random: &mut ChaCha8Rng) -> Vec<u8> {
    let [mut mutant, donor] = [(); 2].map(|()| pieces(seeds.choose(random).unwrap()));
    let most = 1 + mutant.len() / *[10, 1000].choose(random).unwrap();
    for _ in 0..random.random_range(1..=most) {
        let at = random.random_range(0..mutant.len());
        mutant[at] = match random.random_range(0..4) {
            _ if mutant[at].first().is_some_and(u8::is_ascii_digit) => {
                NUMBERS.choose(random).unwrap().as_bytes()
            }
            0 => ODDITIES.choose(random).unwrap().as_bytes(),
            1 => b"",
            _ => donor.choose(random).unwrap(),
        };
    }
    mutant.concat()
}

/// Seeds are checked deeply. Some mutants must be accepted, or the checks behind the reader would test nothing.
fn survive(target: &str, more_seeds: &[&str]) {
    let mut check = TARGETS.iter().find(|(name, _)| *name == target).unwrap().1();
    let own = format!("fuzz/seeds/{target}");
    let (seeds, mut random) = (seeds(&[&[own.as_str()], more_seeds].concat()), ChaCha8Rng::seed_from_u64(0));
    let mut run = |input: &[u8], depth| {
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| check(input, depth)));
        outcome.unwrap_or_else(|_| panic!("the input was b\"{}\"", input.escape_ascii()))
    };
    seeds.iter().for_each(|seed| _ = run(seed, Depth::Deep));
    let depth = |number: usize| if number.is_multiple_of(ONE_DEEP_IN) { Depth::Deep } else { Depth::Quick };
    let accepted = (0..MUTANTS).filter(|&number| run(&mutant(&seeds, &mut random), depth(number))).count();
    assert!(accepted > MUTANTS / 40, "only {accepted} mutants were accepted");
}

macro_rules! targets {
    ($($target:ident $($more_seeds:literal)*,)*) => {
        const _: () = assert!([$(stringify!($target)),*].len() == TARGETS.len());
        $(
            #[test]
            fn $target() {
                survive(stringify!($target), &[$($more_seeds),*]);
            }
        )*
    };
}

targets! {
    commands "transcripts",
    siu,
    gcg,
    cgp,
    kwg,
    klv,
    leaves,
    suites,
    saved_games "fixtures/saved",
    match_files,
    gate,
    words_and_tiles,
    weights,
    transcripts,
    dice_and_proofs "fixtures/dice",
}
