//! Hiding a word in a tray: dice that spell it, laid along a winding path.

use super::dice::Throw;
use super::{DiceSet, Size};
use crate::lexicon::Letter;
use crate::random::Random;

/// Both searches are random and quick to succeed, so one that is stuck is better begun again.
const PATIENCE: usize = 2_000;

/// Rearranges `throws` to spell `word`, and returns the places that do. `None` means only that this try failed.
pub fn plant(
    word: &[Letter],
    dice: &DiceSet,
    throws: &mut [Throw],
    random: &mut Random,
) -> Option<Vec<usize>> {
    let (mut spelling, mut path) = (Vec::new(), Vec::new());
    let order: Vec<_> = throws.iter().map(|throw| throw.die).collect();
    spell(word, dice, &order, &mut spelling, &mut { PATIENCE })?;
    path.push(random.below(throws.len()));
    wind(dice.size(), spelling.len(), &mut path, random, &mut { PATIENCE })?;
    for (&place, throw) in path.iter().zip(spelling) {
        let from = throws.iter().position(|other| other.die == throw.die)?;
        throws[from] = throws[place];
        throws[place] = throw;
    }
    Some(path)
}

/// Extends `spelling` with unused dice, tried in `order`, until it has spelled `word` too.
fn spell(
    word: &[Letter],
    dice: &DiceSet,
    order: &[usize],
    spelling: &mut Vec<Throw>,
    patience: &mut usize,
) -> Option<()> {
    if word.is_empty() {
        return Some(());
    }
    for &die in order {
        if spelling.iter().any(|throw| throw.die == die) {
            continue;
        }
        *patience = patience.checked_sub(1)?;
        let sides = dice.sides(die);
        for (side, face) in sides.iter().enumerate() {
            let is_repeat = side > 0 && sides[side - 1] == *face;
            if !is_repeat && !face.is_empty() && word.starts_with(face) {
                spelling.push(Throw { die, side });
                if spell(&word[face.len()..], dice, order, spelling, patience).is_some() {
                    return Some(());
                }
                spelling.pop();
            }
        }
    }
    None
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
    let mut exits = size.neighbours(*path.last()?);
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

pub fn has_room_to_turn(size: Size) -> bool {
    size.rows() > 1 && size.columns() > 1
}
