//! What a letter is like in a game, in terms that mean the same for any tiles and words.

use crate::games::scramble::{MAX_RACK, Rules};
use crate::lexicon::{Letter, Lexicon, MAX_LETTERS};

pub(super) const TRAITS: usize = 7;

/// One letter's part in the words. All numbers are of the order of 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Profile {
    /// 1 for a vowel, and -0.5 for a consonant.
    pub vowel: f32,
    /// How far its score is above the average tile's.
    pub premium: f32,
    /// The logarithm of its share of the tiles, against an even share.
    plenty: f32,
    /// The logarithm of its share of likely words' tails, against its share of the tiles.
    demand: f32,
    /// The part of the tiles that it makes a word after, alone.
    follows: f32,
    /// For each length of a tail from 1, roughly the chance that a rack makes such a word from it.
    pub starts: [f32; MAX_RACK],
}

impl Profile {
    /// The letter as a tile on a rack. The first trait is the same for all.
    pub fn traits(&self) -> [f32; TRAITS] {
        let starts = self.starts.iter().sum::<f32>() / 4.0;
        [1.0, self.vowel, self.premium, self.plenty, self.demand, 3.0 * self.follows - 0.5, starts - 0.7]
    }
}

/// The words that racks are likely to hold. It depends on the tiles' counts, but on no rule.
struct Likelihoods {
    /// By a tail's length and a first letter, the chances of drawing each such tail in order, summed.
    starts: [[f32; MAX_LETTERS]; MAX_RACK],
    /// The same sums for each letter of the tails.
    in_tails: [[f32; MAX_LETTERS]; MAX_RACK],
    follows: [f32; MAX_LETTERS],
}

impl Likelihoods {
    fn new(lexicon: &Lexicon) -> Self {
        let (none, mut shares) = ([0.0; MAX_LETTERS], [0.0; MAX_LETTERS]);
        lexicon.alphabet().letters().for_each(|letter| shares[letter.index()] = share(lexicon, letter));
        let mut sums = Self { starts: [none; MAX_RACK], in_tails: [none; MAX_RACK], follows: none };
        for (_, word) in lexicon.words().filter(|(_, word)| (2..=MAX_RACK + 1).contains(&word.len())) {
            let (first, tail) = (word[0].index(), &word[1..]);
            let chance = tail.iter().map(|letter| shares[letter.index()]).product::<f32>();
            sums.starts[tail.len() - 1][first] += chance;
            tail.iter().for_each(|letter| sums.in_tails[tail.len() - 1][letter.index()] += chance);
            if let [only] = tail {
                sums.follows[only.index()] += shares[first];
            }
        }
        sums
    }
}

/// A profile for each letter of the alphabet. `unit` is the average tile's score, in hundredths.
pub(super) fn profiles(lexicon: &Lexicon, rules: &Rules, unit: i32) -> Vec<Profile> {
    let (likely, letters, rack) =
        (lexicon.index(Likelihoods::new), lexicon.alphabet().len(), rules.rack_size());
    let vowels = lexicon.bigrams().take_vowels(&mut Vec::from_iter(0..letters));
    // Every length gets the same say.
    let lengths = Vec::from_iter(
        likely.in_tails[..rack]
            .iter()
            .map(|sums| (sums, sums.iter().sum::<f32>()))
            .filter(|length| length.1 > 0.0),
    );
    let profile = |letter: Letter| {
        let (at, share) = (letter.index(), share(lexicon, letter));
        let used =
            lengths.iter().map(|(sums, total)| sums[at] / total).sum::<f32>() / lengths.len().max(1) as f32;
        let points = f32::from(rules.scoring().points(lexicon.tiles(), letter));
        let starts = std::array::from_fn(|length| {
            let orders = (0..=length).map(|taken| rack.saturating_sub(taken) as f32).product::<f32>();
            let words = orders * likely.starts[length][at];
            words / (1.0 + words)
        });
        Profile {
            vowel: if vowels.contains(&at) { 1.0 } else { -0.5 },
            premium: (points * 100.0 / unit as f32 - 1.0).min(6.0) / 2.0,
            plenty: libm::logf((share * letters as f32).clamp(0.1, 6.0)) / 1.5,
            demand: libm::logf((used / share).clamp(0.1, 2.0)),
            follows: likely.follows[at],
            starts,
        }
    };
    lexicon.alphabet().letters().map(profile).collect()
}

fn share(lexicon: &Lexicon, letter: Letter) -> f32 {
    f32::from(lexicon.tiles().count(letter)).max(0.5) / lexicon.tiles().total() as f32
}
