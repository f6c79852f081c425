//! The proof against brute force, and the facts that it rests on.

use std::collections::{BTreeMap, BTreeSet};
use std::num::NonZero;
use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::sample::select;
use tilewright_core::games::boggle::{Size, Solver};
use tilewright_core::host::random::Random;
use tilewright_core::lexicon::{Lexicon, TileSet};

use super::branching::{Brancher, Target};
use super::layout::Layout;
use super::terms::Terms;
use super::tree::Forest;
use super::{Problem, Prover, ProverError};

const RULES: &[&str] = &[
    "",
    "minlength 2",
    "scoring wordhunt",
    "scoring values",
    "scoring 2:1,4:700,5:9001",
    "wrap on minlength 4",
];

/// Random words of some tiles, so that even a small tray has many.
fn lexicon(tiles: &str, seed: u64) -> Lexicon {
    let (tiles, mut random) = (Vec::from_iter(tiles.split(' ')), Random::new(seed));
    let mut word = |_| String::from_iter((0..2 + random.below(5)).map(|_| tiles[random.below(tiles.len())]));
    let words = Vec::from_iter((0..300).map(&mut word).flat_map(|word| [word.replace('Q', "QU"), word]));
    Lexicon::from_words(
        &TileSet::new(tiles.iter().zip(1..).map(|(&tile, value)| (tile, 1, value))).unwrap(),
        words,
    )
}

fn problem(lexicon: &Lexicon, size: &str, rules: &str, score: u32, buckets: usize) -> Problem {
    let score = NonZero::new(score).unwrap();
    Problem::with_buckets(lexicon, size.parse().unwrap(), rules.parse().unwrap(), score, buckets).unwrap()
}

/// Every choice of one face for each cell.
fn members(class: &[Vec<u8>]) -> Vec<Vec<u8>> {
    class.iter().fold(vec![Vec::new()], |starts, faces| {
        starts
            .iter()
            .flat_map(|start| faces.iter().map(|&face| [start.as_slice(), &[face]].concat()))
            .collect()
    })
}

fn all_trays(problem: &Problem) -> Vec<Vec<u8>> {
    members(&vec![Vec::from_iter(0..problem.faces.len() as u8); problem.size.cells()])
}

/// The points of a tray whose faces are in the order of the cells, by the plain solver.
fn points(problem: &Problem, solver: &mut Solver, cells: &[u8]) -> u32 {
    solver.score_plainly(problem.tray(&problem.least_image(cells)).faces(), &problem.rules).unwrap().points
}

fn proven(problem: &Problem, most_terms: usize) -> Vec<(String, u32)> {
    let mut prover = Prover::new(problem).unwrap();
    prover.target.most_terms = most_terms;
    let found = (1..=problem.classes()).flat_map(|class| prover.trays(class, usize::MAX).unwrap());
    let mut found: Vec<_> = found.map(|(tray, score)| (tray.to_string(), score.points)).collect();
    found.sort();
    found
}

fn any_game() -> impl Strategy<Value = (Lexicon, &'static str, &'static str, usize)> {
    let shapes = select(
        &[("A B C D", "2x3"), ("A Q U T", "3x2"), ("A B", "3x3"), ("A E L LL QU", "2x2"), ("A B C", "1x6")][..],
    );
    (shapes, select(RULES), 1..=3_usize, any::<u64>())
        .prop_map(|((tiles, size), rules, buckets, seed)| (lexicon(tiles, seed), size, rules, buckets))
}

proptest! {
    #![proptest_config(crate::testing::seeded(40))]

    #[test]
    fn a_proof_lists_what_brute_force_does((lexicon, size, rules, buckets) in any_game(), rank in 0..30_usize) {
        let (any, mut solver) = (problem(&lexicon, size, rules, 1, buckets), Solver::new(&lexicon).unwrap());
        let least: BTreeMap<_, _> = all_trays(&any).into_iter().map(|cells| (any.least_image(&cells), cells)).collect();
        let scored: BTreeMap<_, _> =
            least.iter().map(|(rows, cells)| (any.tray(rows).to_string(), points(&any, &mut solver, cells))).collect();
        let scores = Vec::from_iter(BTreeSet::from_iter(scored.values().copied()));
        let real = scores[scores.len() - 1 - rank % scores.len()].max(2);
        // With room for few terms, classes are halved too.
        for (score, most_terms) in [(real - 1, 1 << 20), (real, 1 << 20), (real + 1, 1 << 20), (real, 400)] {
            let expected = Vec::from_iter(scored.clone().into_iter().filter(|&(_, points)| points >= score));
            prop_assert_eq!(proven(&problem(&lexicon, size, rules, score, buckets), most_terms), expected);
        }
    }

    #[test]
    fn no_bound_is_below_a_members_score((lexicon, size, rules, buckets) in any_game(), pick: u32) {
        let (problem, mut solver) = (problem(&lexicon, size, rules, 1, buckets), Solver::new(&lexicon).unwrap());
        let class = problem.class(1 + pick % problem.classes());
        let (layout, target) = (Layout::new(&class).unwrap(), problem.target());
        let (mut terms, mut forest) = (Terms::default(), Forest::default());
        terms.list(target.trie, target.neighbours, &class, &layout, target.most_terms).unwrap();
        for cells in members(&class).into_iter().skip(pick as usize % 7).step_by(7) {
            let digit = |cell: usize| 1 + class[cell].iter().position(|&face| face == cells[cell]).unwrap();
            let score = points(&problem, &mut solver, &cells);
            forest.clear(0);
            let [mut rest, mut edge] = [0, digit(0)].map(|digit| forest.build(terms.sorted(digit, &layout), &layout, 0));
            for cell in 1..=cells.len() {
                let (quick, tree) = (forest.merged_bound(rest, edge, 0), forest.merge(rest, edge, 0));
                prop_assert!(quick == tree.bound && tree.bound <= rest.bound + edge.bound);
                prop_assert!(tree.bound * problem.unit >= score);
                if cell < cells.len() {
                    let mut edges;
                    (rest, edges) = forest.split(tree, layout.shifts[cell]);
                    let address = edges.find(|&at| forest.peek(at).digit() == digit(cell));
                    edge = address.map(|at| forest.edge(at)).unwrap_or_default();
                }
            }
        }
    }

    #[test]
    fn every_tray_has_an_image_in_exactly_one_class((lexicon, size, rules, buckets) in any_game()) {
        let problem = problem(&lexicon, size, rules, 1, buckets);
        let images = |trays: Vec<Vec<u8>>| BTreeSet::from_iter(trays.iter().map(|cells| problem.least_image(cells)));
        let mut covered = Vec::from_iter((1..=problem.classes()).flat_map(|class| images(members(&problem.class(class)))));
        covered.sort();
        prop_assert_eq!(covered, Vec::from_iter(images(all_trays(&problem))));
    }
}

#[test]
fn symmetries_are_the_distinct_maps_that_keep_cells_touching() {
    for (size, count) in [("3x3", 8), ("3x4", 4), ("4x2", 4), ("4x4", 8)] {
        let size: Size = size.parse().unwrap();
        let symmetries = super::classes::symmetries(size);
        assert_eq!(BTreeSet::from_iter(&symmetries).len(), count);
        for (sources, place) in
            symmetries.iter().flat_map(|sources| (0..size.cells()).map(move |place| (sources, place)))
        {
            let images =
                BTreeSet::from_iter(size.neighbours(place, false).into_iter().map(|next| sources[next]));
            assert_eq!(images, BTreeSet::from_iter(size.neighbours(sources[place], false)));
        }
    }
}

#[test]
fn a_word_counts_once_for_each_set_of_cells() {
    let lexicon = Lexicon::from_words(&TileSet::new([("E", 1, 1)]).unwrap(), ["eee"]);
    let problem = problem(&lexicon, "2x2", "", 1, 1);
    let survives = |floor| {
        let target = Target { floor, ..problem.target() };
        Brancher::default().survivors(target, &problem.class(1), &mut |_| ControlFlow::Break(())).is_break()
    };
    // It has 24 paths, on 4 sets of cells.
    assert!(survives(3) && !survives(4));
}

#[test]
fn a_class_whose_digits_do_not_fit_is_halved() {
    let letters = "ABCDEFGHIJKLMNOP";
    let lexicon = Lexicon::from_words(&TileSet::english(), [&letters[..14]]);
    let problem = problem(&lexicon, "1x14", "", 11, 1);
    assert!(Layout::new(&problem.class(1)).is_none());
    assert_eq!(proven(&problem, 1 << 20), [("ABCDEFGHIJKLMN/".into(), 11)]);
}

#[test]
fn countless_trays_are_refused() {
    let problem = problem(&lexicon("A B C D", 0), "2x3", "", 1, 1);
    assert_eq!(Prover::new(&problem).unwrap().trays(1, 100).err(), Some(ProverError::TooManyTrays));
}
