//! How well known a word is.

use super::{Letter, TileSet};

/// How few people know a word, on SCOWL's scale of sizes: 10 is everyday, 35 a pocket dictionary's, 80 arcane.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(transparent)]
pub struct Obscurity(pub u8);

const SIZES: [u8; 7] = [10, 20, 35, 40, 50, 60, 70];
const ARCANE: u8 = 80;
/// For words of 2, 3, ... 9 or more letters, the percentage of the built-in list's at or under each size.
const SHARES: [[i32; SIZES.len()]; 8] = [
    [24, 30, 37, 44, 51, 62, 77],
    [14, 24, 42, 44, 52, 59, 70],
    [9, 19, 38, 41, 47, 53, 65],
    [5, 12, 31, 33, 40, 46, 59],
    [3, 8, 27, 29, 36, 42, 55],
    [2, 6, 23, 25, 33, 39, 53],
    [2, 4, 18, 20, 28, 34, 48],
    [1, 3, 13, 15, 23, 30, 46],
];

/// The thousandths of the whole built-in list at or under each size.
const OVERALL_SHARES: [usize; SIZES.len()] = [16, 44, 161, 181, 255, 321, 463];

impl Obscurity {
    /// Ranks words by frequency, and gives each size the share of them that it has in the built-in list. A word with
    /// no frequency is arcane. Frequencies that are all alike say nothing, and give no sizes.
    pub(super) fn rank(frequencies: &[f32]) -> Vec<Self> {
        let mut descending = frequencies.to_vec();
        descending.sort_unstable_by(|a, b| b.total_cmp(a));
        if descending.first() == descending.last() {
            return Vec::new();
        }
        // Words that are equally frequent share the size of the one in their middle.
        let size = |frequency: f32| {
            let ahead = descending.partition_point(|&other| other > frequency);
            let middle =
                ahead.midpoint(descending.partition_point(|&other| other >= frequency).saturating_sub(1));
            let thousandths = (middle as u64 * 1000 / descending.len() as u64) as usize;
            let within = SIZES.into_iter().zip(OVERALL_SHARES).find(|&(_, share)| thousandths < share);
            Self(within.filter(|_| frequency > 0.0).map_or(ARCANE, |(size, _)| size))
        };
        frequencies.iter().map(|&frequency| size(frequency)).collect()
    }

    /// A guess for a list that does not say. It ranks the word among those of its length, scarce
    /// letters last, and gives each size the share of them that it has in the built-in list.
    pub(super) fn estimate(word: &[Letter], tiles: &TileSet) -> Self {
        let scarcity: i32 =
            word.iter().map(|&letter| i32::from(tiles.scarcity(letter)) - TYPICAL_SCARCITY).sum();
        // A sum of n letters spreads as the root of n.
        let by_letters = scarcity * 8 / (100 * word.len().max(1) as i32).isqrt();
        // Some chance keeps the shares when many letters are equally scarce.
        let hash = word
            .iter()
            .fold(0_u32, |hash, letter| (hash + 1 + letter.index() as u32).wrapping_mul(0x9e37_79b1) >> 1);
        let percentile = 50 + by_letters + (hash >> 16) as i32 % 71 - 35;

        let shares = SHARES[word.len().saturating_sub(2).min(SHARES.len() - 1)];
        Self(
            SIZES
                .into_iter()
                .zip(shares)
                .find(|&(_, share)| percentile < share)
                .map_or(ARCANE, |(size, _)| size),
        )
    }
}

/// Real words use scarce letters a little more than a draw of tiles does, which averages 50.
const TYPICAL_SCARCITY: i32 = 55;

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::Lexicon;

    #[test]
    fn estimates_keep_about_the_shares_of_short_words_that_real_sizes_keep() {
        let lexicon = Lexicon::english();
        for length in 2..=7 {
            let words = lexicon.words().filter(|(_, word)| word.len() == length);
            let (real, estimated): (Vec<_>, Vec<_>) = words
                .map(|(id, word)| (lexicon.obscurity(id), Obscurity::estimate(word, lexicon.tiles())))
                .unzip();
            for threshold in [20, 35, 50].map(Obscurity) {
                let share =
                    |sizes: &[_]| 100 * sizes.iter().filter(|&&size| size <= threshold).count() / sizes.len();
                let (real, estimated) = (share(&real), share(&estimated));
                assert!(
                    real.abs_diff(estimated) <= 8,
                    "{length} letters, {threshold:?}: {real}% but {estimated}%"
                );
            }
        }
    }
}
