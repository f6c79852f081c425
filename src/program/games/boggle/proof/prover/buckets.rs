//! Putting faces in buckets. Any choice gives a true proof, and a good one a quick proof.

use std::cmp::Reverse;

use tilewright_core::lexicon::Bigrams;

use super::spellings::Spelling;

/// Up to `wanted` buckets, none empty, each with its commonest face first.
///
/// Faces that follow one another in words, as vowels and consonants do, go in different buckets. A cell then cannot
/// be a vowel for some of a bound's words and a consonant for others.
pub(super) fn buckets(spellings: &[Spelling], faces: usize, wanted: usize) -> Vec<Vec<u8>> {
    let bigrams = Bigrams::new(spellings.iter().map(|(word, _)| word.iter().map(|&face| face.into())));
    let commonest_first = |mut faces: Vec<usize>| {
        faces.sort_by_key(|&face| Reverse(bigrams.uses(face)));
        faces
    };
    let mut rest = commonest_first(Vec::from_iter(0..faces));
    let mut buckets = Vec::from_iter((1..wanted).map(|_| bigrams.take_vowels(&mut rest)));
    buckets.push(rest);
    buckets.retain(|bucket| !bucket.is_empty());
    buckets
        .into_iter()
        .map(|bucket| commonest_first(bucket).into_iter().map(|face| face as u8).collect())
        .collect()
}
