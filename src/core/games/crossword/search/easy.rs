//! Choosing a move at the levels that need no evaluation.

use crate::games::crossword::{Action, ChallengeRule, LastMove, Placement, Tile, View};
use crate::host::random::{Random, mix};
use crate::lexicon::{Letter, Lexicon};
use crate::tile_play::search::{Person, Sight};
use crate::tile_play::sorted;

/// A person exchanges rather than score less than so many points with a bad rack.
const POOR_POINTS: u32 = 12;
/// A tile of this value is hard to play.
const AWKWARD_VALUE: u32 = 4;

/// Level `greedy` or, with a person, one of those below it.
pub(super) struct EasyPlayer<'a> {
    pub person: Option<Person>,
    pub lexicon: &'a Lexicon,
    pub view: &'a View,
    pub seed: u64,
}

impl EasyPlayer<'_> {
    /// One of the legal turns `among`, or if that is empty of all.
    pub fn choose(&self, among: &[Action]) -> Action {
        let given = among
            .iter()
            .filter_map(|action| if let Action::Play(play) = action { Some(*play) } else { None });
        let mut plays = if among.is_empty() { self.view.plays(self.lexicon) } else { given.collect() };
        plays.sort_unstable();
        let found = self.person.map_or(plays.first().copied(), |person| self.spot(person, &plays));
        if !among.is_empty() {
            let other = among.iter().find(|action| !matches!(action, Action::Play(_)));
            return found.map(Action::Play).or(other.cloned()).unwrap_or_else(|| Action::Play(plays[0]));
        }
        let exchange = |mut tiles: Vec<Tile>| {
            tiles.truncate(self.view.most_to_exchange());
            (!tiles.is_empty()).then_some(Action::Exchange(tiles))
        };
        match found {
            None => exchange(self.view.rack.clone()).unwrap_or(Action::Pass),
            Some(play) if self.person.is_some() && play.points < POOR_POINTS && self.view.zeros < 2 => {
                let unwanted = Some(self.unwanted()).filter(|tiles| 2 * tiles.len() > self.view.rack.len());
                unwanted.and_then(exchange).unwrap_or(Action::Play(play))
            }
            Some(play) => Action::Play(play),
        }
    }

    /// An engine challenges every phony. A person doubts only words that they do not know: a phony more often than a
    /// real word, and either less often the more a wrong challenge costs.
    pub fn challenges(&self) -> bool {
        let is_phony = self.view.faces_phony(self.lexicon);
        let (Some(person), Some(LastMove::Play(play))) = (self.person, &self.view.last_move) else {
            return is_phony;
        };
        let [of_phonies, of_words] = match self.view.rules.challenge() {
            ChallengeRule::Single => [100, 100],
            // The game is over, so there is no turn to lose.
            ChallengeRule::Double if self.view.is_ending => [100, 100],
            ChallengeRule::Double => [60, 5],
            _ => [80, 20],
        };
        let chance = if is_phony { of_phonies } else { of_words };
        self.view.may_challenge
            && !self.knows(person, play)
            && Random::stream(!self.seed, self.turn()).below(100) < chance
    }

    fn spot(&self, person: Person, plays: &[Placement]) -> Option<Placement> {
        let sight = |play: &Placement| {
            let code = play.word().iter().fold(0, |code, tile| mix(code ^ tile.letter.index() as u64));
            // A word that is down already counts as one letter.
            let length = play.word().len().min(play.new_cells().count() + 1);
            (*play, Sight { points: play.points, length, code })
        };
        person.choose(plays.iter().filter(|play| self.knows(person, play)).map(sight), self.turn(), self.seed)
    }

    fn knows(&self, person: Person, play: &Placement) -> bool {
        play.words(&self.view.board).all(|word| person.knows(&word, self.lexicon))
    }

    /// Second copies, awkward tiles, and the vowels or consonants beyond a balance.
    fn unwanted(&self) -> Vec<Tile> {
        let set = self.lexicon.tiles();
        let vowels = self.lexicon.bigrams().take_vowels(&mut Vec::from_iter(0..set.alphabet().len()));
        let (mut kept, mut unwanted) = (Vec::<Letter>::new(), Vec::new());
        for &tile in &self.view.rack {
            let Tile::Letter(letter) = tile else { continue };
            let is_vowel = |letter: &Letter| vowels.contains(&letter.index());
            let alike = kept.iter().filter(|other| is_vowel(other) == is_vowel(&letter)).count();
            if kept.contains(&letter) || tile.value(set) >= AWKWARD_VALUE || alike >= 2 {
                unwanted.push(tile);
            } else {
                kept.push(letter);
            }
        }
        sorted([unwanted.as_slice()])
    }

    /// Changes from turn to turn, but only with what the mover can see.
    fn turn(&self) -> u64 {
        let kind =
            |tile: &Tile| if let Tile::Letter(letter) = tile { letter.index() as u64 } else { u64::MAX };
        let start = (self.view.unseen.len() + (self.view.zeros << 16)) as u64;
        self.view.rack.iter().fold(start, |turn, tile| mix(turn) ^ kind(tile))
    }
}
