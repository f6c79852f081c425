//! Gathering entries into a [`Lexicon`].

use super::{Letter, Lexicon, Obscurity, TileSet, WordId};

/// The fewest letters that a word may have.
pub(super) const MIN_WORD_LENGTH: usize = 2;

/// Takes entries in any order, with repeats.
pub(super) struct Builder {
    /// Not yet in order.
    lexicon: Lexicon,
    spelled: Vec<Letter>,
}

impl Builder {
    pub fn new(tiles: &TileSet) -> Self {
        let (letters, obscurities) = (Vec::new(), Vec::new());
        let lexicon = Lexicon { tiles: tiles.clone(), letters, bounds: vec![0], obscurities, skipped: 0 };
        Self { lexicon, spelled: Vec::new() }
    }

    /// Adds the entry, or counts it as skipped. All of a list's entries have an obscurity, or none has.
    pub fn add(&mut self, entry: &str, obscurity: Option<Obscurity>) {
        let outcome = self.lexicon.alphabet().spell_into(entry, &mut self.spelled);
        if outcome.is_ok() && self.spelled.len() >= MIN_WORD_LENGTH {
            push(&mut self.lexicon, &self.spelled, obscurity);
        } else {
            self.lexicon.skipped += 1;
        }
    }

    pub fn finish(self) -> Lexicon {
        let unsorted = self.lexicon;
        if unsorted.words().is_sorted_by(|(_, first), (_, second)| first < second) {
            return unsorted;
        }
        let mut order: Vec<(u64, WordId)> = unsorted.words().map(|(id, word)| (sort_key(word), id)).collect();
        order.sort_unstable_by(|a, b| a.0.cmp(&b.0).then_with(|| unsorted.word(a.1).cmp(unsorted.word(b.1))));
        order.dedup_by(|a, b| a.0 == b.0 && unsorted.word(a.1) == unsorted.word(b.1));

        let mut sorted = Lexicon { skipped: unsorted.skipped, ..Self::new(&unsorted.tiles).lexicon };
        sorted.letters.reserve_exact(unsorted.letters.len());
        for (_, id) in order {
            push(&mut sorted, unsorted.word(id), unsorted.obscurities.get(id.index()).copied());
        }
        sorted
    }
}

fn push(lexicon: &mut Lexicon, word: &[Letter], obscurity: Option<Obscurity>) {
    lexicon.letters.extend_from_slice(word);
    lexicon.bounds.push(lexicon.letters.len() as u32);
    lexicon.obscurities.extend(obscurity);
}

/// The first twelve letters, packed so that most comparisons never visit the words.
fn sort_key(word: &[Letter]) -> u64 {
    (0..12).fold(0, |key, at| key << 5 | word.get(at).map_or(0, |letter| letter.index() as u64))
}
