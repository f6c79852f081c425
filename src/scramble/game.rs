//! A game from its deal on.

use std::sync::Arc;

use super::bag::Bag;
use super::legality::check_word;
use super::{Deal, DealError, Illegal, Move, Notation, Player, Position, Rules, Setup, SetupError, View};
use crate::lexicon::{Letter, Lexicon};

#[derive(Clone, Debug)]
pub struct Game {
    lexicon: Arc<Lexicon>,
    rules: Rules,
    deal: Deal,
    seed: u64,
    /// What the history starts from, unless that is the deal.
    origin: Option<Setup>,
    /// Each move, with the position before it.
    history: Vec<(Move, Position)>,
    position: Position,
}

impl Game {
    pub fn new(lexicon: Arc<Lexicon>, rules: Rules, deal: Deal, seed: u64) -> Result<Self, DealError> {
        let position = Position::dealt(&rules, Bag::deal(lexicon.tiles(), &deal, seed)?);
        Ok(Self { lexicon, rules, deal, seed, origin: None, history: Vec::new(), position })
    }

    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn deal(&self) -> &Deal {
        &self.deal
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn origin(&self) -> Option<&Setup> {
        self.origin.as_ref()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves since the deal, or since the position was set.
    pub fn history(&self) -> impl Iterator<Item = Move> {
        self.history.iter().map(|&(played, _)| played)
    }

    /// Replaces the position and forgets the history.
    pub fn set_position(&mut self, setup: &Setup) -> Result<(), SetupError> {
        self.position = setup.check(&self.rules, self.lexicon.tiles(), self.seed)?;
        self.origin = Some(setup.clone());
        self.history.clear();
        Ok(())
    }

    /// Judges a move without playing it.
    pub fn check(&self, notation: &Notation) -> Result<Move, Illegal> {
        match notation {
            _ if self.position.outcome().is_some() => Err(Illegal::GameOver),
            Notation::Pass => Ok(Move::Pass),
            Notation::Word { square, direction, word } => {
                check_word(&self.position, &self.rules, &self.lexicon, (*square, *direction), word)
                    .map(Move::Place)
            }
        }
    }

    /// Plays a move if it is legal.
    pub fn play(&mut self, notation: &Notation) -> Result<Move, Illegal> {
        let legal = self.check(notation)?;
        let next = self.position.after(&self.rules, legal);
        self.history.push((legal, std::mem::replace(&mut self.position, next)));
        Ok(legal)
    }

    /// Takes back the last move or pass, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let (undone, before) = self.history.pop()?;
        self.position = before;
        Some(undone)
    }

    /// The position as `viewer` may know it; with no viewer, whole.
    pub fn setup(&self, viewer: Option<Player>) -> Setup {
        let hidden = viewer.filter(|_| !self.position.racks_are_known(&self.rules)).map(Player::other);
        Setup::of(&self.position, self.lexicon.alphabet(), hidden)
    }

    /// The tiles that `player` cannot see, in alphabet order: the bag, and the other rack unless racks are open.
    pub fn unseen(&self, player: Player) -> Vec<Letter> {
        let other = if self.rules.open_racks { &[] } else { self.position.rack(player.other()) };
        let mut unseen = [self.position.bag.tiles(), other].concat();
        unseen.sort_unstable();
        unseen
    }

    /// What the mover may know.
    pub fn view(&self) -> View {
        View::of(&self.position, &self.rules)
    }
}
