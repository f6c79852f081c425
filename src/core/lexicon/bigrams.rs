//! Telling vowels from consonants, with no knowledge of the language.

use super::MAX_LETTERS;

/// How often each letter is used, and how often two different ones stand side by side. Letters are their indexes.
#[derive(Debug)]
pub struct Bigrams {
    uses: [u64; MAX_LETTERS],
    /// By the earlier letter, then the later.
    pairs: Vec<[i64; MAX_LETTERS]>,
}

impl Bigrams {
    pub fn new(words: impl Iterator<Item = impl Iterator<Item = usize>>) -> Self {
        let mut bigrams = Self { uses: [0; MAX_LETTERS], pairs: vec![[0; MAX_LETTERS]; MAX_LETTERS] };
        for word in words {
            let mut before = None;
            for letter in word {
                bigrams.uses[letter] += 1;
                bigrams.pairs[before.replace(letter).unwrap_or(letter)][letter] += 1;
            }
        }
        bigrams
    }

    pub fn uses(&self, letter: usize) -> u64 {
        self.uses[letter]
    }

    /// Sukhotin's algorithm. Vowels and consonants mostly stand beside each other, so it takes letters from `rest` for
    /// as long as one touches more of those left than of those taken.
    pub fn take_vowels(&self, rest: &mut Vec<usize>) -> Vec<usize> {
        let touches = |letter: usize, others: &[usize]| -> i64 {
            let others = others.iter().filter(|&&other| other != letter);
            others.map(|&other| self.pairs[letter][other] + self.pairs[other][letter]).sum()
        };
        let mut taken = Vec::new();
        loop {
            let gains = rest.iter().map(|&letter| touches(letter, rest) - touches(letter, &taken));
            match gains.zip(0..).max() {
                Some((1.., at)) => taken.push(rest.remove(at)),
                _ => return taken,
            }
        }
    }
}
