//! A lexicon arranged for finding moves.

use std::fmt;

use tilewright_tables::Tails;
use tilewright_tables::embedded;

use crate::games::scramble::MAX_RACK;
use crate::lexicon::Lexicon;

/// Every word that a move could place. Immutable, and shared between threads.
#[derive(PartialEq, Eq)]
pub struct Index {
    by_length: [Tails; MAX_RACK],
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Index").finish_non_exhaustive()
    }
}

impl Index {
    pub fn new(lexicon: &Lexicon) -> Self {
        let by_length = match embedded!("tails").filter(|_| lexicon.is_embedded()) {
            Some(mut file) => std::array::from_fn(|_| Tails::read(&mut file)),
            None => Tails::by_length(lexicon.words().map(|(_, word)| word)),
        };
        Self { by_length }
    }

    #[inline]
    pub(super) fn tails(&self, length: usize) -> &Tails {
        &self.by_length[length - 1]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_build_script_makes_the_index_that_a_copy_of_the_words_gets() {
        let built_in = Lexicon::english();
        let copy = Lexicon::from_words(built_in.tiles(), built_in.iter());
        assert!(built_in.is_embedded() && !copy.is_embedded() && Index::new(&built_in) == Index::new(&copy));
    }
}
