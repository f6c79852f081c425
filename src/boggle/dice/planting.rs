//! Hiding a word in a tray: dice that spell it, laid along a winding path.

use super::Dice;
use super::error::LONGEST_FACE;
use super::set::Throw;
use crate::boggle::Size;
use crate::lexicon::Letter;
use crate::random::Random;

/// A random path is quickly found, so a search for one that is stuck is better begun again.
const PATIENCE: usize = 2_000;

/// Rearranges `throws` to spell `word`, and returns the places that do. `None` means only that this try failed.
pub(super) fn plant(
    word: &[Letter],
    dice: &Dice,
    throws: &mut [Throw],
    random: &mut Random,
) -> Option<Vec<usize>> {
    let faces = split(word, dice, throws, random).filter(|faces| faces.len() <= throws.len())?;
    let mut matching = Matching { dice, faces: &faces, throws, shown: vec![None; dice.size().cells()] };
    (0..faces.len()).all(|face| matching.fill(face, &mut Vec::new())).then_some(())?;
    let mut matched: Vec<_> =
        matching.shown.into_iter().zip(&*throws).filter_map(|(face, &throw)| Some((face?, throw))).collect();
    matched.sort_unstable_by_key(|&(face, _)| face);

    let mut path = vec![random.below(throws.len())];
    wind(dice.size(), faces.len(), &mut path, random, &mut { PATIENCE })?;
    for (&place, (_, throw)) in path.iter().zip(matched) {
        throws.swap(place, throws.iter().position(|other| other.die == throw.die)?);
    }
    Some(path)
}

/// Cuts `word` into faces that the dice have, at random where there is a choice, as between T and TH.
fn split<'a>(
    mut word: &'a [Letter],
    dice: &Dice,
    throws: &[Throw],
    random: &mut Random,
) -> Option<Vec<&'a [Letter]>> {
    let mut faces = Vec::new();
    while !word.is_empty() {
        let is_shown =
            |face: &&[Letter]| throws.iter().any(|throw| dice.side_showing(throw.die, face).is_some());
        let choices: Vec<_> =
            (1..=LONGEST_FACE).filter_map(|length| word.get(..length)).filter(is_shown).collect();
        let face = *choices.get(random.below(choices.len()))?;
        word = &word[face.len()..];
        faces.push(face);
    }
    Some(faces)
}

/// A matching of faces to dice, grown by augmenting paths, so it is found whenever it exists.
struct Matching<'a> {
    dice: &'a Dice,
    faces: &'a [&'a [Letter]],
    throws: &'a mut [Throw],
    /// Which of `faces` the die in each place shows.
    shown: Vec<Option<usize>>,
}

impl Matching<'_> {
    /// Turns a die to show this one of `faces`, finding another for whichever face it showed before.
    fn fill(&mut self, face: usize, asked: &mut Vec<usize>) -> bool {
        for place in 0..self.throws.len() {
            let Some(side) = self.dice.side_showing(self.throws[place].die, self.faces[face]) else {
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
