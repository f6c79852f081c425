//! A game from its deal on.

use std::sync::Arc;

use super::fast::{FastPosition, Generator, Index, perft};
use super::legality::check_word;
use super::{Deal, DealError, IllegalMove, Move, Outcome, Placement, Player, Position, Rules, ScoredMove};
use super::{Setup, SetupError, Square, View};
use crate::lexicon::{Letter, Lexicon, unbracketed};
use crate::tile_play::{Bag, sorted};

/// A game of Scramble with its history. It judges every move, and displays as a picture for people.
///
/// ```
/// use tilewright::Lexicon;
/// use tilewright::scramble::{Game, Player, Rules};
///
/// let mut game = Game::new(&Lexicon::english(), Rules::tournament(), 0);
/// assert_eq!(game.rack(Player::One).concat(), "AYSCDEI");
/// game.play(&"A1 a daisy".parse()?)?;
/// assert_eq!(game.tile("A5".parse()?), Some("Y"));
///
/// let longest = game.legal_moves().remove(0);
/// game.play(&longest.mv)?;
/// assert_eq!(game.scores(), [5, longest.points]);
/// assert_eq!(game.undo(), Some(longest));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    lexicon: Lexicon,
    index: Arc<Index>,
    rules: Rules,
    deal: Deal,
    seed: u64,
    /// What the history starts from, unless that is the deal.
    origin: Option<Setup>,
    moves: Vec<Option<Placement>>,
    /// The position before each move, and the one after the last.
    positions: Vec<Position>,
    ply: usize,
}

impl Game {
    /// Deals a game. A seed gives the same tiles in every release.
    ///
    /// A lexicon's first game indexes its words, which takes some tens of milliseconds.
    pub fn new(lexicon: &Lexicon, rules: Rules, seed: u64) -> Self {
        Self::dealt(
            lexicon,
            rules,
            Deal::Shuffle,
            seed,
            Bag::shuffled(lexicon.tiles().tiles().collect(), seed),
        )
    }

    /// Deals a game with the bag in another order.
    pub fn with_deal(lexicon: &Lexicon, rules: Rules, deal: Deal, seed: u64) -> Result<Self, DealError> {
        Bag::deal(lexicon.tiles(), &deal, seed).map(|bag| Self::dealt(lexicon, rules, deal, seed, bag))
    }

    fn dealt(lexicon: &Lexicon, rules: Rules, deal: Deal, seed: u64, bag: Bag<Letter>) -> Self {
        let (index, positions) = (lexicon.index(Index::new), vec![Position::dealt(&rules, bag)]);
        Self {
            lexicon: lexicon.clone(),
            index,
            rules,
            deal,
            seed,
            origin: None,
            moves: Vec::new(),
            positions,
            ply: 0,
        }
    }

    /// The words and tiles.
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seed of the deal.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whose move it is.
    pub fn turn(&self) -> Player {
        self.position().turn
    }

    /// The scores, by seat.
    pub fn scores(&self) -> [u32; 2] {
        self.position().scores
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome()
    }

    /// The letters of the tile on a square; `None` if it is empty or off the board.
    pub fn tile(&self, square: Square) -> Option<&str> {
        let letter = self.rules.size.contains(square).then(|| self.position().board.get(square))??;
        Some(self.letters_of(letter))
    }

    /// The letters of each of a player's tiles, in the order in which the player holds them.
    pub fn rack(&self, player: Player) -> Vec<&str> {
        self.position().rack(player).iter().map(|&letter| self.letters_of(letter)).collect()
    }

    /// How many tiles are left to draw.
    pub fn bag_count(&self) -> usize {
        self.position().bag_count()
    }

    /// The tiles that `player` cannot see, in alphabet order: the bag, and the other rack unless racks are open.
    pub fn unseen(&self, player: Player) -> Vec<&str> {
        let other = if self.rules.open_racks { &[] } else { self.position().rack(player.other()) };
        sorted([self.position().bag.tiles(), other])
            .into_iter()
            .map(|letter| self.letters_of(letter))
            .collect()
    }

    /// The position as `viewer` may know it; with no viewer, whole.
    pub fn setup(&self, viewer: Option<Player>) -> Setup {
        let hidden = viewer.filter(|_| !self.position().racks_are_known(&self.rules)).map(Player::other);
        self.position().setup(self.lexicon.alphabet(), hidden)
    }

    /// Replaces the position and forgets the history. The tiles that it does not name are dealt by the seed.
    pub fn set_position(&mut self, setup: &Setup) -> Result<(), SetupError> {
        self.positions = vec![Position::set_up(setup, &self.rules, self.lexicon.tiles(), self.seed)?];
        (self.origin, self.moves, self.ply) = (Some(setup.clone()), Vec::new(), 0);
        Ok(())
    }

    /// Every legal word, in move order: most points first, then by square, direction and word. A pass is legal too.
    pub fn legal_moves(&self) -> Vec<ScoredMove> {
        self.placements().into_iter().map(|placement| self.scored(Some(placement))).collect()
    }

    /// Judges a move without playing it.
    pub fn check(&self, mv: &Move) -> Result<ScoredMove, IllegalMove> {
        self.judge(mv).map(|legal| self.scored(legal))
    }

    /// Plays a move if it is legal. After [`Game::go_to`], it replaces the later moves unless it is the next of them.
    pub fn play(&mut self, mv: &Move) -> Result<ScoredMove, IllegalMove> {
        let legal = self.judge(mv)?;
        if self.moves.get(self.ply) != Some(&legal) {
            self.drop_later_moves();
            self.positions.push(self.position().after(&self.rules, legal));
            self.moves.push(legal);
        }
        self.ply += 1;
        Ok(self.scored(legal))
    }

    /// Takes back the last move or pass, if there is one, and forgets it and any later ones.
    pub fn undo(&mut self) -> Option<ScoredMove> {
        self.ply = self.ply.checked_sub(1)?;
        let undone = self.scored(self.moves[self.ply]);
        self.drop_later_moves();
        Some(undone)
    }

    /// Every move since the deal, or since the position was set. The first [`Game::ply`] of them are on the board.
    pub fn history(&self) -> impl ExactSizeIterator<Item = ScoredMove> + DoubleEndedIterator {
        self.moves.iter().map(|&legal| self.scored(legal))
    }

    /// How many moves and passes led to the present position.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Goes to the position after so many moves of the history, all of which is kept. `false` if it is shorter.
    #[must_use]
    pub fn go_to(&mut self, ply: usize) -> bool {
        let exists = ply <= self.moves.len();
        self.ply = if exists { ply } else { self.ply };
        exists
    }

    /// How many ways the next `depth` moves can go with the true bag. A pass counts only where no word can be played.
    pub fn perft(&self, depth: u32) -> u64 {
        self.perft_until(depth, &mut || false).unwrap_or_default()
    }

    /// [`Game::perft`], or `None` once `is_stopped` says so.
    pub(crate) fn perft_until(&self, depth: u32, is_stopped: &mut dyn FnMut() -> bool) -> Option<u64> {
        perft(
            &self.generator(&self.rules),
            FastPosition::actual(self.position(), &self.rules),
            depth,
            is_stopped,
        )
    }

    /// Each move that [`Game::perft`] counts, in move order, with its share of the count. Depth 0 has none.
    pub fn divide(&self, depth: u32) -> impl Iterator<Item = (ScoredMove, u64)> {
        self.divide_until(depth, || false).flatten()
    }

    /// [`Game::divide`], with `None` for each move once `is_stopped` says so.
    pub(crate) fn divide_until(
        &self,
        depth: u32,
        mut is_stopped: impl FnMut() -> bool,
    ) -> impl Iterator<Item = Option<(ScoredMove, u64)>> {
        let words = self.placements();
        let pass = (words.is_empty() && self.outcome().is_none()).then_some(None);
        words.into_iter().map(Some).chain(pass).filter(move |_| depth > 0).map(move |legal| {
            let next = self.position().after(&self.rules, legal);
            let below = FastPosition::actual(&next, &self.rules);
            Some((
                self.scored(legal),
                perft(&self.generator(&self.rules), below, depth - 1, &mut is_stopped)?,
            ))
        })
    }

    pub(crate) fn deal(&self) -> &Deal {
        &self.deal
    }

    #[doc(hidden)]
    pub fn origin(&self) -> Option<&Setup> {
        self.origin.as_ref()
    }

    pub(crate) fn index(&self) -> &Index {
        &self.index
    }

    pub(super) fn position(&self) -> &Position {
        &self.positions[self.ply]
    }

    /// What the mover may know.
    pub(crate) fn view(&self) -> View {
        View::of(self.position(), &self.rules)
    }

    /// Each move of the history with its player, and what that player knew.
    pub(crate) fn turns(&self) -> impl Iterator<Item = (Player, View, Option<Placement>)> {
        let turn = |(before, &legal): (&Position, _)| (before.turn, View::of(before, &self.rules), legal);
        self.positions.iter().zip(&self.moves).map(turn)
    }

    /// A generator for this game's words under `rules`.
    pub(crate) fn generator(&self, rules: &Rules) -> Generator<'_> {
        Generator::new(&self.index, self.lexicon.tiles(), rules)
    }

    /// [`Game::legal_moves`], not yet written out.
    #[doc(hidden)]
    pub fn placements(&self) -> Vec<Placement> {
        self.generator(&self.rules).placements(&self.view())
    }

    pub(crate) fn judge(&self, mv: &Move) -> Result<Option<Placement>, IllegalMove> {
        match mv {
            _ if self.outcome().is_some() => Err(IllegalMove::GameOver),
            Move::Pass => Ok(None),
            Move::Place { square, direction, word } => {
                check_word(self.position(), &self.rules, &self.lexicon, (*square, *direction), word).map(Some)
            }
        }
    }

    pub(crate) fn scored(&self, legal: Option<Placement>) -> ScoredMove {
        ScoredMove::of(legal, self.lexicon.alphabet())
    }

    /// How a legal move would end the game, if it would.
    pub(crate) fn outcome_after(&self, legal: Option<Placement>) -> Option<Outcome> {
        self.position().after(&self.rules, legal).outcome()
    }

    /// The player of the later of the last two moves that covers `square`.
    #[doc(hidden)]
    pub fn recent_player_of(&self, square: Square) -> Option<Player> {
        let covers = |word: Placement| self.rules.squares_of(word).any(|covered| covered == square);
        let ply = (self.ply.saturating_sub(2)..self.ply).rfind(|&ply| self.moves[ply].is_some_and(covers))?;
        Some(self.positions[ply].turn)
    }

    /// Whether player 1 leads by a first word that left no reply.
    #[doc(hidden)]
    pub fn is_shutout(&self) -> bool {
        let [Some(first), later @ ..] = &self.moves[..self.ply] else { return false };
        self.positions[0].board.is_empty()
            && self.rules.shuts_out(*first)
            && later.iter().all(Option::is_none)
            && self.scores()[0] > self.scores()[1]
    }

    fn letters_of(&self, letter: Letter) -> &str {
        unbracketed(self.lexicon.alphabet().tile(letter))
    }

    fn drop_later_moves(&mut self) {
        self.moves.truncate(self.ply);
        self.positions.truncate(self.ply + 1);
    }
}
