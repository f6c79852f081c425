//! What is to be proven, made ready for all threads.

use std::cmp::Reverse;
use std::num::NonZero;

use arrayvec::ArrayVec;
use tilewright_core::games::boggle::{Faces, Rules, Size, SolveError, Solver, Tray, tile_face};
use tilewright_core::lexicon::{Letter, Lexicon};

use super::branching::Target;
use super::buckets::buckets;
use super::classes::{Pattern, patterns, symmetries};
use super::layout::{Class, MAX_CELLS, WEIGHT_MASK};
use super::spellings::{Node, Spelling, trie};
use super::terms::MAX_TERMS;

/// Fewer buckets repeat less work from class to class, but on a larger tray their classes outgrow the memory.
const MOST_CELLS_FOR_TWO_BUCKETS: usize = 12;
const MAX_SPELLINGS: usize = 8 << 20;

#[derive(Debug, thiserror::Error)]
pub enum ProblemError {
    #[error("a proof takes a tray of at most {MAX_CELLS} cells")]
    TooManyCells,
    #[error("a proof cannot have bonus cells, which make a tray's mirror images score differently")]
    Bonus,
    #[error("a proof takes at most {MAX_SPELLINGS} ways to spell the words that fit the tray")]
    TooManyWords,
    #[error(transparent)]
    Solve(#[from] SolveError),
}

/// The question of which trays of a size reach a score. A cell may have any of the set's tiles, and Q spells QU.
#[derive(Debug)]
pub struct Problem {
    pub lexicon: Lexicon,
    pub size: Size,
    pub rules: Rules,
    pub score: NonZero<u32>,
    /// What each face spells.
    pub(super) faces: Vec<Vec<Letter>>,
    /// The place of each cell, in the order in which cells are split: those on the most paths first.
    pub(super) places: Vec<usize>,
    pub(super) buckets: Vec<Vec<u8>>,
    pub(super) symmetries: Vec<Vec<usize>>,
    patterns: Vec<Pattern>,
    trie: Vec<Node>,
    /// The points that a weight of 1 stands for. Weights are rounded up, so bounds stay true.
    pub(super) unit: u32,
}

impl Problem {
    pub fn new(
        lexicon: &Lexicon,
        size: Size,
        rules: Rules,
        score: NonZero<u32>,
    ) -> Result<Self, ProblemError> {
        let wanted = if size.cells() <= MOST_CELLS_FOR_TWO_BUCKETS { 2 } else { 3 };
        Self::with_buckets(lexicon, size, rules, score, wanted)
    }

    pub(super) fn with_buckets(
        lexicon: &Lexicon,
        size: Size,
        rules: Rules,
        score: NonZero<u32>,
        wanted: usize,
    ) -> Result<Self, ProblemError> {
        if size.cells() > MAX_CELLS {
            return Err(ProblemError::TooManyCells);
        }
        if rules.bonus().is_some() {
            return Err(ProblemError::Bonus);
        }
        let (alphabet, solver) = (lexicon.alphabet(), Solver::new(lexicon)?);
        let mut faces: Vec<_> = alphabet.letters().map(|tile| tile_face(tile, alphabet)).collect();
        faces.sort();
        faces.dedup();

        let points = || solver.scoring_words(&rules).map(|(_, points)| points);
        let (common, most) = (points().fold(0, gcd).max(1), points().max().unwrap_or(1));
        let unit = common * (most / common).div_ceil(WEIGHT_MASK as u32);
        let mut spellings = Vec::new();
        for (word, points) in solver.scoring_words(&rules) {
            let mut start = (ArrayVec::new(), points.div_ceil(unit) as u8);
            spell(word, &faces, size.cells(), &mut start, &mut spellings)
                .ok_or(ProblemError::TooManyWords)?;
        }
        spellings.sort_unstable();

        let mut places = Vec::from_iter(0..size.cells());
        let touching = |place| size.neighbours(place, rules.wrap());
        let reach = |place| touching(place).into_iter().map(|next| touching(next).len()).sum::<usize>();
        places.sort_by_key(|&place| Reverse(reach(place)));
        let buckets = buckets(&spellings, faces.len(), wanted);
        let (symmetries, patterns, trie) =
            (symmetries(size), patterns(size, buckets.len()), trie(&spellings));
        Ok(Self {
            lexicon: lexicon.clone(),
            size,
            rules,
            score,
            faces,
            places,
            buckets,
            symmetries,
            patterns,
            trie,
            unit,
        })
    }

    /// How many classes there are. They are numbered from 1.
    pub fn classes(&self) -> u32 {
        self.patterns.len() as u32
    }

    /// Each bucket's faces, with spaces between them.
    pub fn bucket_texts(&self) -> Vec<String> {
        let text = |&face: &u8| self.lexicon.charset().text(&self.faces[usize::from(face)]);
        self.buckets.iter().map(|bucket| Vec::from_iter(bucket.iter().map(text)).join(" ")).collect()
    }

    pub(super) fn class(&self, number: u32) -> Class {
        let pattern = self.patterns[number as usize - 1];
        self.places.iter().map(|&place| self.buckets[pattern.bucket(place)].clone()).collect()
    }

    pub(super) fn target(&self) -> Target<'_> {
        let mut neighbours = [0; MAX_CELLS];
        for (bits, &place) in neighbours.iter_mut().zip(&self.places) {
            let touching = self.size.neighbours(place, self.rules.wrap());
            *bits = self
                .places
                .iter()
                .rev()
                .fold(0, |bits, other| bits << 1 | u16::from(touching.contains(other)));
        }
        Target {
            trie: &self.trie,
            neighbours,
            floor: self.score.get().div_ceil(self.unit) - 1,
            most_terms: MAX_TERMS,
        }
    }

    /// The least of a tray's images, row by row, from its faces in the order of the cells.
    pub(super) fn least_image(&self, cells: &[u8]) -> Vec<u8> {
        let mut rows = vec![0; cells.len()];
        self.places.iter().zip(cells).for_each(|(&place, &face)| rows[place] = face);
        let images =
            self.symmetries.iter().map(|sources| sources.iter().map(|&source| rows[source]).collect());
        images.min().unwrap_or_default()
    }

    pub(super) fn tray(&self, rows: &[u8]) -> Tray {
        let faces = Vec::from_iter(rows.iter().map(|&face| &self.faces[usize::from(face)]));
        Tray::new(Faces::of_letters(self.size, &faces), self.lexicon.tiles())
    }
}

fn gcd(first: u32, second: u32) -> u32 {
    if second == 0 { first } else { gcd(second, first % second) }
}

/// Adds each way to go on from `start` with the `rest` of a word, in so many cells. `None` once there are too many.
fn spell(
    rest: &[Letter],
    faces: &[Vec<Letter>],
    cells: usize,
    start: &mut Spelling,
    all: &mut Vec<Spelling>,
) -> Option<()> {
    let Some(first) = rest.first() else {
        all.push(start.clone());
        return (all.len() <= MAX_SPELLINGS).then_some(());
    };
    let alike =
        faces.partition_point(|face| face[0] < *first)..faces.partition_point(|face| face[0] <= *first);
    for face in alike.filter(|&face| cells > 0 && rest.starts_with(&faces[face])) {
        start.0.push(face as u8);
        spell(&rest[faces[face].len()..], faces, cells - 1, start, all)?;
        start.0.pop();
    }
    Some(())
}
