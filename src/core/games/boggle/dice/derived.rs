//! Dice for any language, made from its word list. `protocol.md` spells the method out, so it never changes.
//!
//! A tray is poor when it has too few vowels or too many, or several rare letters. So some dice hold only vowels, and
//! the rest hold consonants, with the rarest together. Letters get faces by how much the words use them.

use std::cmp::Reverse;

use crate::games::boggle::Size;
use crate::lexicon::{Letter, Lexicon};

const SIDES: usize = 6;

/// The tiles that the words use, each with how often, the commonest first.
struct Usage {
    vowels: Vec<(Letter, u64)>,
    consonants: Vec<(Letter, u64)>,
}

/// One die for each cell, as tiles. Tiles that win no face become further faces of the last die.
pub(super) fn dice(size: Size, lexicon: &Lexicon) -> Vec<Vec<Letter>> {
    let usage = Usage::new(lexicon);
    let (vowels, all) = (total(&usage.vowels), total(&usage.vowels) + total(&usage.consonants));
    let vowel_dice = ((2 * vowels * size.cells() as u64 + all) / (2 * all)) as usize;
    // Rare letters lose their share, and the root keeps the commonest from crowding out the rest.
    let rare = all / (3 * (usage.vowels.len() + usage.consonants.len()) as u64 / 2).max(45);
    let claim = |&(tile, uses): &(Letter, u64)| (tile, (uses.saturating_sub(rare) << 24).isqrt().max(1));
    let mut dice = deal(&Vec::from_iter(usage.vowels.iter().map(claim)), vowel_dice);
    dice.extend(deal(&Vec::from_iter(usage.consonants.iter().map(claim)), size.cells() - vowel_dice));
    let unshown = usage.vowels.iter().chain(&usage.consonants).map(|&(tile, _)| tile);
    let unshown = Vec::from_iter(unshown.filter(|tile| !dice.iter().any(|die| die.contains(tile))));
    dice.last_mut().expect("a tray has a cell").extend(unshown);
    dice
}

fn total(tiles: &[(Letter, u64)]) -> u64 {
    tiles.iter().map(|&(_, weight)| weight).sum()
}

/// Shares out the faces of so many dice by weight. Dice are filled in pairs, the heaviest tiles first, so that a die
/// has a few tiles of like weight.
fn deal(tiles: &[(Letter, u64)], count: usize) -> Vec<Vec<Letter>> {
    let mut shares = vec![0; tiles.len()];
    for _ in 0..SIDES * count {
        // Sainte-Laguë's method.
        let next =
            (0..tiles.len()).min_by_key(|&at| Reverse((tiles[at].1 << 16) / (2 * shares[at] as u64 + 1)));
        shares[next.expect("dice are dealt only for tiles that have weight")] += 1;
    }
    let faces = Vec::from_iter(tiles.iter().zip(shares).flat_map(|(&(tile, _), share)| vec![tile; share]));
    let dealt = faces.chunks(2 * SIDES).flat_map(|faces| {
        let dice = faces.len() / SIDES;
        (0..dice).map(move |die| faces[die..].iter().copied().step_by(dice).collect())
    });
    dealt.collect()
}

impl Usage {
    fn new(lexicon: &Lexicon) -> Self {
        let bigrams = lexicon.bigrams();
        let weight = |tile: Letter| {
            if lexicon.is_empty() { lexicon.tiles().count(tile).into() } else { bigrams.uses(tile.index()) }
        };
        let mut used = Vec::from_iter(lexicon.alphabet().letters().map(|tile| (tile, weight(tile))));
        used.retain(|&(_, weight)| weight > 0);
        used.sort_by_key(|&(_, weight)| Reverse(weight));
        let vowels = bigrams.take_vowels(&mut Vec::from_iter(0..lexicon.alphabet().len()));
        let (vowels, consonants) = used.into_iter().partition(|(tile, _)| vowels.contains(&tile.index()));
        Self { vowels, consonants }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::boggle::{Dice, DiceKind, Rules, Solver};
    use crate::lexicon::{Obscurity, TileSet};

    #[test]
    fn a_small_list_gets_far_fewer_poor_trays_than_from_its_tiles() {
        let english = Lexicon::english();
        let pocket = english.words().filter(|&(id, _)| english.obscurity(id) <= Obscurity(35));
        let lexicon = Lexicon::from_words(english.tiles(), pocket.map(|(id, _)| english.text(id)));
        let poor_trays = |kind| {
            let (dice, mut solver) = (Dice::new(kind, &lexicon).unwrap(), Solver::new(&lexicon).unwrap());
            (0..2000)
                .filter(|&seed| solver.score(&dice.roll(seed), &Rules::default()).unwrap().words < 20)
                .count()
        };
        let (derived, tiles) = (poor_trays(DiceKind::Derived), poor_trays(DiceKind::Tiles));
        assert!(derived < 20 && tiles > 100, "{derived} and {tiles} of 2000");
    }

    #[test]
    fn any_list_fills_any_size_and_shows_each_of_its_letters() {
        let lists: [(&[&str], usize); 4] = [(&[], 26), (&["aa"], 1), (&["ab"], 2), (&["quiz", "zebra"], 8)];
        for ((words, letters), size) in
            lists.into_iter().flat_map(|it| ["1x1", "4x4", "32x32"].map(|size| (it, size)))
        {
            let size: Size = size.parse().unwrap();
            let dice = dice(size, &Lexicon::from_words(&TileSet::english(), words));
            let shown = std::collections::HashSet::<Letter>::from_iter(dice.concat());
            assert_eq!((dice.len(), shown.len()), (size.cells(), letters), "{words:?} {size}");
        }
    }
}
