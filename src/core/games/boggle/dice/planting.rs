//! Hiding a word in a tray: dice that spell it, laid along a winding path.

use std::collections::HashMap;

use super::Dice;
use super::error::LONGEST_FACE;
use super::set::Throw;
use crate::games::boggle::Size;
use crate::host::random::Random;
use crate::lexicon::Letter;

/// A random path is quickly found, so a search for one that is stuck is better begun again.
const PATIENCE: usize = 2_000;

/// For each piece of a word that is a face, the side of each die that shows it.
pub(super) struct Sides<'a>(HashMap<&'a [Letter], Vec<Option<usize>>>);

impl<'a> Sides<'a> {
    pub fn new(word: &[Letter], dice: &'a Dice) -> Self {
        let (mut sides, all) = (HashMap::new(), dice.all());
        for (die, faces) in all.iter().enumerate() {
            for (side, face) in faces.iter().enumerate() {
                let is_piece =
                    |face: &&[Letter]| !face.is_empty() && word.windows(face.len()).any(|it| it == *face);
                if let Some(face) = face.as_deref().filter(is_piece) {
                    sides.entry(face).or_insert_with(|| vec![None; all.len()])[die].get_or_insert(side);
                }
            }
        }
        Self(sides)
    }
}

/// Rearranges `throws` to spell `word`, and returns the places that do. `None` means only that this try failed.
pub(super) fn plant(
    word: &[Letter],
    sides: &Sides<'_>,
    size: Size,
    throws: &mut [Throw],
    random: &mut Random,
) -> Option<Vec<usize>> {
    let faces = split(word, sides, throws, random).filter(|faces| faces.len() <= throws.len())?;
    let mut matching = Matching { faces: &faces, throws, shown: vec![None; size.cells()] };
    (0..faces.len()).all(|face| matching.fill(face, &mut Vec::new())).then_some(())?;
    let mut matched: Vec<_> =
        matching.shown.into_iter().zip(&*throws).filter_map(|(face, &throw)| Some((face?, throw))).collect();
    matched.sort_unstable_by_key(|&(face, _)| face);

    let mut path = vec![random.below(throws.len())];
    wind(size, faces.len(), &mut path, random, &mut { PATIENCE })?;
    for (&place, (_, throw)) in path.iter().zip(matched) {
        throws.swap(place, throws.iter().position(|other| other.die == throw.die)?);
    }
    Some(path)
}

/// Cuts `word` into faces that the thrown dice have, at random where there is a choice, as between T and TH.
/// Each face is given as its entry in `sides`.
fn split<'a>(
    mut word: &[Letter],
    Sides(sides): &'a Sides<'_>,
    throws: &[Throw],
    random: &mut Random,
) -> Option<Vec<&'a [Option<usize>]>> {
    let mut faces = Vec::new();
    while !word.is_empty() {
        let choices =
            (1..=LONGEST_FACE).filter_map(|length| Some((length, &sides.get(word.get(..length)?)?[..])));
        let choices: Vec<_> =
            choices.filter(|(_, face)| throws.iter().any(|throw| face[throw.die].is_some())).collect();
        let (length, face) = *choices.get(random.below(choices.len()))?;
        word = &word[length..];
        faces.push(face);
    }
    Some(faces)
}

/// A matching of faces to dice, grown by augmenting paths, so it is found whenever it exists.
struct Matching<'a> {
    faces: &'a [&'a [Option<usize>]],
    throws: &'a mut [Throw],
    /// Which of `faces` the die in each place shows.
    shown: Vec<Option<usize>>,
}

impl Matching<'_> {
    /// Turns a die to show this one of `faces`, finding another for whichever face it showed before.
    fn fill(&mut self, face: usize, asked: &mut Vec<usize>) -> bool {
        for place in 0..self.throws.len() {
            let Some(side) = self.faces[face][self.throws[place].die] else {
                continue;
            };
            if !asked.contains(&place) {
                asked.push(place);
                if self.shown[place].is_none_or(|displaced| self.fill(displaced, asked)) {
                    (self.shown[place], self.throws[place].side) = (Some(face), side);
                    return true;
                }
            }
        }
        false
    }
}

/// Extends `path` at random to `length` places, turning at every one if the tray has room to.
fn wind(
    size: Size,
    length: usize,
    path: &mut Vec<usize>,
    random: &mut Random,
    patience: &mut usize,
) -> Option<()> {
    if path.len() == length {
        return Some(());
    }
    *patience = patience.checked_sub(1)?;
    let mut exits = size.neighbours(*path.last()?, false);
    random.shuffle(&mut exits);
    for exit in exits {
        let goes_straight = matches!(path[..], [.., before, end] if before + exit == 2 * end);
        if path.contains(&exit) || (goes_straight && has_room_to_turn(size)) {
            continue;
        }
        path.push(exit);
        if wind(size, length, path, random, patience).is_some() {
            return Some(());
        }
        path.pop();
    }
    None
}

pub(super) fn has_room_to_turn(size: Size) -> bool {
    size.rows() > 1 && size.columns() > 1
}
