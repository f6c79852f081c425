//! An evaluation for games that no network was trained on, worked out from their tiles and words.

use super::features::KEPT_COPIES;
use super::{Domain, Feature, HIDDEN, Head, Heads, Layout, Network, PHASES, Row};
use crate::lexicon::{Letter, Lexicon, MAX_LETTERS};
use crate::scramble::{Rules, Word};

// All in average tiles' scores.
/// For a kept letter that words need e times as often as the bag offers it.
const KEPT_DEMAND: f32 = 1.0;
/// Against each further copy of a kept letter.
const KEPT_COPY: f32 = 0.35;
/// Against a lane with room for a whole rack after an average letter, since the other player is next to use it.
const OPEN_LANE: f32 = 0.2;
/// For the part of a kept tile's score that is above the average, since it will most likely be played later.
const KEPT_PREMIUM: f32 = 0.75;
/// Against that part of a lane's letter, which whoever starts a word on it scores again.
const LANE_PREMIUM: f32 = 0.4;

impl Network {
    /// A linear evaluation of the tiles kept and the lanes left open.
    pub fn derived(lexicon: &Lexicon, rules: &Rules) -> Self {
        let domain = Domain::new(lexicon.tiles(), rules);
        let (layout, demand) = (Layout::new(&domain), Demand::of(lexicon, rules));
        let mut rows = vec![Row::ZERO; layout.count()];

        // Two units at one half plus and minus x have squares that differ by 2x, which makes the network linear.
        let pair = |first: f32, second: f32| {
            std::array::from_fn::<_, HIDDEN, _>(|unit| *[first, second].get(unit).unwrap_or(&0.0))
        };
        rows[Feature::ALWAYS.index()] = Row::quantised(&pair(0.5, 0.5));
        let mut set = |feature: Feature, value: f32| {
            let x = value / (2.0 * Head::LARGEST_WEIGHT);
            rows[feature.index()] = Row::quantised(&pair(x, -x));
        };
        for letter in lexicon.alphabet().letters() {
            let points = f32::from(rules.scoring().points(lexicon.tiles(), letter));
            let premium = points * 100.0 / domain.unit() as f32 - 1.0;
            let worth = KEPT_DEMAND * libm::logf(demand.in_tails[letter.index()].clamp(0.1, 2.0))
                + KEPT_PREMIUM * premium;
            for copy in 0..KEPT_COPIES {
                set(layout.kept(letter, copy), worth - KEPT_COPY * copy as f32);
            }
            for room in 1..=rules.rack_size() {
                let length = room as f32 / rules.rack_size() as f32;
                let opening = OPEN_LANE * length * demand.as_first[letter.index()].sqrt();
                set(layout.lane_letter(letter, room), -opening - LANE_PREMIUM * premium * length.sqrt());
            }
        }

        let head = Head::quantised(&pair(Head::LARGEST_WEIGHT, -Head::LARGEST_WEIGHT), 0.0);
        Self::new(domain, rows, [Heads { edge: head, gain: head }; PHASES])
    }
}

/// How much the words that racks are likely to hold use each letter; 1 is average.
struct Demand {
    /// Against the letter's share of the tiles.
    in_tails: [f32; MAX_LETTERS],
    as_first: [f32; MAX_LETTERS],
}

impl Demand {
    fn of(lexicon: &Lexicon, rules: &Rules) -> Self {
        let tiles = lexicon.tiles();
        let share = |letter: Letter| f32::from(tiles.count(letter)).max(0.5) / tiles.total() as f32;
        let chance = |tail: &[Letter]| tail.iter().map(|&letter| share(letter)).product::<f32>();
        let playable = || {
            lexicon
                .words()
                .map(|(_, word)| word)
                .filter(|word| (2..=rules.rack_size() + 1).contains(&word.len()))
        };

        // Every length gets the same say.
        let mut totals = [0.0; Word::MAX_LENGTH + 1];
        playable().for_each(|word| totals[word.len()] += chance(&word[1..]));
        let lengths = totals.iter().filter(|&&total| total > 0.0).count() as f32;

        let mut demand = Self { in_tails: [0.0; MAX_LETTERS], as_first: [0.0; MAX_LETTERS] };
        for word in playable() {
            let weight = chance(&word[1..]) / totals[word.len()] / lengths;
            demand.as_first[word[0].index()] += weight * tiles.alphabet().len() as f32;
            for &letter in &word[1..] {
                demand.in_tails[letter.index()] += weight / (word.len() - 1) as f32 / share(letter);
            }
        }
        demand
    }
}
