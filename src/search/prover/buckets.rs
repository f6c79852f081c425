//! Putting faces in buckets. Any choice gives a true proof, and a good one a quick proof.

use std::cmp::Reverse;

use super::spellings::Spelling;

/// Up to `wanted` buckets, none empty, each with its commonest face first.
///
/// Faces that follow one another in words, as vowels and consonants do, go in different buckets. A cell then cannot
/// be a vowel for some of a bound's words and a consonant for others.
pub(super) fn buckets(spellings: &[Spelling], faces: usize, wanted: usize) -> Vec<Vec<u8>> {
    let (mut contacts, mut counts) = (vec![vec![0_i64; faces]; faces], vec![0_u64; faces]);
    for (word, _) in spellings {
        word.iter().for_each(|&face| counts[usize::from(face)] += 1);
        for pair in word.windows(2).filter(|pair| pair[0] != pair[1]) {
            contacts[usize::from(pair[0])][usize::from(pair[1])] += 1;
            contacts[usize::from(pair[1])][usize::from(pair[0])] += 1;
        }
    }
    let mut rest = Vec::from_iter(0..faces as u8);
    rest.sort_by_key(|&face| Reverse(counts[usize::from(face)]));
    let mut buckets: Vec<_> =
        (1..wanted).map(|_| take_vowels(&mut rest, &contacts)).chain([Vec::new()]).collect();
    buckets[wanted - 1] = rest;
    buckets.retain(|bucket| !bucket.is_empty());
    buckets.iter_mut().for_each(|bucket| bucket.sort_by_key(|&face| Reverse(counts[usize::from(face)])));
    buckets
}

/// Sukhotin's algorithm: takes faces for as long as one touches more of those left than of those taken.
fn take_vowels(rest: &mut Vec<u8>, contacts: &[Vec<i64>]) -> Vec<u8> {
    let mut taken = Vec::new();
    loop {
        let touches = |face: u8, others: &[u8]| -> i64 {
            others.iter().map(|&other| contacts[usize::from(face)][usize::from(other)]).sum()
        };
        let gains = rest.iter().map(|&face| touches(face, rest) - touches(face, &taken));
        match gains.zip(0..).max() {
            Some((1.., at)) => taken.push(rest.remove(at)),
            _ => return taken,
        }
    }
}
