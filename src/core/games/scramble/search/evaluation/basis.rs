//! Writing one game's features as sums of general ones, which mean the same under any rules, tiles and words.

use super::features::{KEPT_COPIES, LARGEST_LEAD, MOST_UNSEEN, PLAYABLE};
use super::letters::{Profile, TRAITS, profiles};
use super::{Domain, Feature, Layout};
use crate::games::scramble::{Direction, MAX_RACK, Rules, Square};
use crate::lexicon::{Letter, Lexicon};

/// Sizes of the bag that have a general feature each. Those between share two.
const BAG_SIZES: [usize; 13] = [0, 1, 2, 3, 5, 7, 10, 14, 21, 35, 60, 90, 150];
const GAME_TRAITS: usize = 7;
const LANE_TRAITS: usize = 6;
const PLACE_TRAITS: usize = 5;
const SQUARE_TRAITS: usize = 4;

// Where each kind of general feature begins.
const GAME: usize = 1;
const LANES: usize = GAME + GAME_TRAITS;
const PLACES: usize = LANES + MAX_RACK * LANE_TRAITS;
const TAKEN: usize = PLACES + MAX_RACK * PLACE_TRAITS;
const KEPT: usize = TAKEN + SQUARE_TRAITS;
const UNSEEN: usize = KEPT + KEPT_COPIES * TRAITS;
const BAG: usize = UNSEEN + 2 * TRAITS;
const RACKS: usize = BAG + 2 * BAG_SIZES.len();
const LEAD: usize = RACKS + 3 * (MAX_RACK + 1);
const ALLOWED: usize = LEAD + 2 * LARGEST_LEAD as usize + 1;
const STUCK: usize = ALLOWED + PLAYABLE;

/// So much of one row of weights.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub row: u32,
    pub weight: f32,
}

/// For each feature of one game, the general features that it is made of.
#[derive(Debug)]
pub struct Basis {
    pub(super) domain: Domain,
    layout: Layout,
    terms: Vec<Vec<Term>>,
}

impl Basis {
    /// How many general features the first stage has, and the second.
    pub const COUNTS: [usize; 2] = [ALLOWED, STUCK + 2 * TRAITS];

    pub fn new(lexicon: &Lexicon, rules: &Rules) -> Self {
        let domain = Domain::new(lexicon.tiles(), rules);
        let (layout, profiles) = (Layout::new(&domain), profiles(lexicon, rules, domain.unit()));
        let mut basis = Self { domain, layout, terms: vec![Vec::new(); layout.counts()[1]] };
        // How nearly the tiles fill the board, which decides whether the game ends in a fight for squares.
        let crowding = (lexicon.tiles().total() as f32 / rules.size().area() as f32).min(1.5);
        basis.game(rules, &profiles, crowding);
        basis.counts(rules, lexicon.tiles().total(), crowding);
        rules.size().squares().for_each(|square| basis.square(rules, square));
        lexicon
            .alphabet()
            .letters()
            .zip(&profiles)
            .for_each(|(letter, profile)| basis.letter(rules, letter, profile));
        (0..PLAYABLE).for_each(|nth| basis.add(layout.playable(nth), ALLOWED + nth, [1.0]));
        basis
    }

    pub fn terms(&self, feature: usize) -> &[Term] {
        &self.terms[feature]
    }

    /// Adds so much of each general feature from `first` on.
    fn add<const N: usize>(&mut self, feature: Feature, first: usize, weights: [f32; N]) {
        let terms = (first as u32..).zip(weights).map(|(row, weight)| Term { row, weight });
        self.terms[feature.index()].extend(terms.filter(|term| term.weight != 0.0));
    }

    fn game(&mut self, rules: &Rules, profiles: &[Profile], crowding: f32) {
        let mean = |of: fn(&Profile) -> f32| profiles.iter().map(of).sum::<f32>() / profiles.len() as f32;
        let traits: [f32; GAME_TRAITS] = [
            1.0,
            2.0 * crowding - 2.0,
            f32::from(rules.wrap()),
            2.0 * mean(|letter| letter.premium.abs()),
            (rules.rack_size() as f32 - 7.0) / 3.0,
            3.0 * mean(|letter| letter.starts[0]) - 1.0,
            3.0 * mean(|letter| letter.starts[3]) - 1.5,
        ];
        self.add(Feature::ALWAYS, GAME, traits);
    }

    fn counts(&mut self, rules: &Rules, tiles: usize, crowding: f32) {
        let layout = self.layout;
        for bag in 0..=tiles {
            let above = BAG_SIZES.partition_point(|&size| size <= bag).min(BAG_SIZES.len() - 1);
            let (low, high) = (BAG_SIZES[above - 1], BAG_SIZES[above]);
            let part = ((bag - low) as f32 / (high - low) as f32).min(1.0);
            for (size, weight) in [(above - 1, 1.0 - part), (above, part)] {
                self.add(layout.bag(bag), BAG + 2 * size, [weight, weight * (2.0 * crowding - 2.0)]);
            }
        }
        for count in 0..=rules.rack_size() {
            self.add(layout.other_rack(count), RACKS + 3 * count, [1.0]);
            for drawn in 0..=rules.rack_size() {
                self.add(layout.own_rack(count, drawn), RACKS + 3 * count + 1, [1.0]);
                self.add(layout.own_rack(count, drawn), RACKS + 3 * drawn + 2, [1.0]);
            }
        }
        for (row, units) in (LEAD..).zip(-LARGEST_LEAD..=LARGEST_LEAD) {
            self.add(layout.lead_in_units(units), row, [1.0]);
        }
    }

    fn square(&mut self, rules: &Rules, square: Square) {
        let (layout, size, rack) = (self.layout, rules.size(), rules.rack_size());
        let after = [size.columns - 1 - square.column, size.rows - 1 - square.row].map(usize::from);
        let (each, flat) = (4.0 / size.area() as f32, f32::from(!rules.wrap()));
        // Words run right and down, so a square opens the way to this part of the board.
        let beyond = flat * ((after[0] + 1) * (after[1] + 1)) as f32 / size.area() as f32;
        let is_first_line = f32::from(square.row == 0 || square.column == 0);
        let traits: [f32; SQUARE_TRAITS] =
            [each, 2.0 * each * beyond, 3.0 * each * flat * is_first_line, each * (1.0 - flat)];
        self.add(layout.taken(square), TAKEN, traits);
        for (direction, [along, beside]) in Direction::BOTH.into_iter().zip([after, [after[1], after[0]]]) {
            for room in 1..=rack {
                let traits: [f32; PLACE_TRAITS] = [
                    beyond,
                    flat * beside.min(rack) as f32 / rack as f32,
                    flat * f32::from(beside == 0),
                    flat * f32::from(along == room),
                    1.0 - flat,
                ];
                self.add(
                    layout.place(square, direction, room),
                    PLACES + (room - 1) * PLACE_TRAITS,
                    traits.map(|it| it / 2.0),
                );
            }
        }
    }

    fn letter(&mut self, rules: &Rules, letter: Letter, profile: &Profile) {
        let (layout, traits) = (self.layout, profile.traits());
        for copy in 0..KEPT_COPIES {
            self.add(layout.kept(letter, copy), KEPT + copy * TRAITS, traits);
        }
        for count in 1..=MOST_UNSEEN {
            self.add(layout.unseen(letter, count), UNSEEN, traits.map(|it| it / 5.0));
            self.add(
                layout.unseen(letter, count),
                UNSEEN + TRAITS,
                traits.map(|it| it * count as f32 / 16.0),
            );
        }
        for side in 0..2 {
            self.add(layout.stuck(side, letter), STUCK + side * TRAITS, traits);
        }
        for room in 1..=rules.rack_size() {
            let starts = &profile.starts[..room];
            let mean = starts.iter().sum::<f32>() / room as f32;
            let traits: [f32; LANE_TRAITS] =
                [0.5, starts[room - 1], mean, starts[0], profile.premium, profile.vowel / 2.0];
            self.add(layout.lane_letter(letter, room), LANES + (room - 1) * LANE_TRAITS, traits);
        }
    }
}
