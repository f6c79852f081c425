//! How likely a word is to be drawn from a full bag.

use super::{Letter, Lexicon, MAX_WORD_LENGTH, TileSet, WordId};

/// The words, likeliest first. Those that are equally likely keep their order.
pub(super) fn by_probability(lexicon: &Lexicon, words: impl Iterator<Item = WordId>) -> Vec<WordId> {
    let mut ranked = Vec::from_iter(words.map(|id| (probability(lexicon.word(id), lexicon.tiles()), id)));
    ranked.sort_by(|(first, _), (second, _)| second.total_cmp(first));
    ranked.into_iter().map(|(_, id)| id).collect()
}

/// The chance that as many tiles as the word has spell it, with a blank standing for any letter.
fn probability(word: &[Letter], tiles: &TileSet) -> f64 {
    let (mut letters, blanks) = (word.to_vec(), usize::from(tiles.blanks()));
    letters.sort_unstable();
    // The ways to draw the letters so far, by how many of them are left to blanks.
    let mut ways = [0.0; MAX_WORD_LENGTH + 1];
    let ways = &mut ways[..=blanks.min(word.len())];
    ways[0] = 1.0;
    for copies in letters.chunk_by(PartialEq::eq) {
        let in_bag = tiles.count(copies[0]).into();
        for left in (0..ways.len()).rev() {
            let with_blanks = |own: usize| ways[left - own] * choose(in_bag, copies.len() - own);
            ways[left] = (0..=left.min(copies.len())).map(with_blanks).sum();
        }
    }
    let draws: f64 = ways.iter().enumerate().map(|(left, ways)| ways * choose(blanks, left)).sum();
    draws / choose(tiles.total() + blanks, word.len()).max(1.0)
}

/// Exact below 2^53, so that words which are equally likely tie.
fn choose(from: usize, taken: usize) -> f64 {
    (0..taken).fold(1.0, |ways, at| ways * from.saturating_sub(at) as f64 / (at + 1) as f64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lexicon::WordQuery;

    #[test]
    fn the_chance_is_the_share_of_all_draws_that_spell_the_word() {
        let tiles =
            TileSet::new([("A", 4, 1), ("B", 2, 1), ("C", 1, 1), ("D", 0, 1)]).unwrap().with_blanks(2);
        let bag = b"AAAABBC??";
        for word in ["AB", "AAB", "BBB", "CCC", "ABCD", "DDD", "ABABABACA", "AAAAAAAAAA"] {
            let draws = Vec::from_iter(
                (0..1_u32 << bag.len()).filter(|draw| draw.count_ones() as usize == word.len()),
            );
            let spells = |draw: &&u32| {
                let drawn =
                    |tile| (0..bag.len()).filter(|at| *draw >> at & 1 == 1 && bag[*at] == tile).count();
                b"ABCD".iter().all(|&tile| drawn(tile) <= word.bytes().filter(|&it| it == tile).count())
            };
            let expected = draws.iter().filter(spells).count() as f64 / draws.len().max(1) as f64;
            assert_eq!(probability(&tiles.alphabet().spell(word).unwrap(), &tiles), expected, "{word}");
        }
    }

    #[test]
    fn the_likeliest_words_come_first_and_anagrams_tie() {
        let lexicon =
            Lexicon::from_words(&TileSet::english(), ["buzz", "tear", "jazz", "rate", "at", "pizzazz"]);
        let words = Vec::from_iter(lexicon.matching(&WordQuery::default().by_probability()).unwrap());
        assert_eq!(words, ["AT", "RATE", "TEAR", "JAZZ", "BUZZ", "PIZZAZZ"]);
    }
}
