//! The fuzzers' checks, on their seeds and on seeded mutations of those. This needs no fuzzer, and takes seconds.
//!
//! To keep an input that showed a fault, add it to its target's folder in `fuzz/seeds`.

#[path = "fuzz/checks/mod.rs"]
pub mod checks;
pub mod common;

use std::cell::Cell;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::Path;
use std::process::ExitCode;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const NUMBERS: [&str; 8] = ["0", "1", "-1", "15", "255", "65536", "4294967295", "18446744073709551615"];
const ODDITIES: [&str; 12] =
    ["\n", " ", "\t", "\r", "\0", "\x1b", "/", "\"", "ß", "\u{301}", "\u{2028}", "字"];

/// The program in a process of its own, because a test cannot silence what it prints.
const APART: checks::Program = |arguments| {
    let status = common::tilewright().args(arguments).output().unwrap().status;
    ExitCode::from(status.code().expect("no signal ends it") as u8)
};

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

fn survive(folders: &[&str], mutants: usize, check: impl Fn(&[u8])) {
    let (seeds, mut random) = (seeds(folders), ChaCha8Rng::seed_from_u64(0));
    for input in seeds.iter().cloned().chain((0..mutants).map(|_| mutant(&seeds, &mut random))) {
        let outcome = panic::catch_unwind(AssertUnwindSafe(|| check(&input)));
        assert!(outcome.is_ok(), "the input was b\"{}\"", input.escape_ascii());
    }
}

#[test]
fn commands() {
    let check = checks::commands::Check::default();
    survive(&["transcripts"], 1000, |input| check.run(input));
}

#[test]
fn words_and_tiles() {
    let check = checks::words_and_tiles::Check::default();
    let accepted = Cell::new(0);
    survive(&["fuzz/seeds/words_and_tiles"], 2000, |input| {
        accepted.update(|n| n + u32::from(check.run(input)))
    });
    assert!(accepted.get() > 1000, "only {} inputs got as far as a game", accepted.get());
}

#[test]
fn weights_and_matches() {
    let check = checks::weights_and_matches::Check::new(APART);
    survive(&["fuzz/seeds/weights_and_matches"], 400, |input| check.run(input));
}

#[cfg(unix)]
#[test]
fn documents() {
    let check = checks::documents::Check::new(APART);
    survive(&["fuzz/seeds/documents", "fixtures/saved", "fixtures/dice"], 300, |input| check.run(input));
}
