//! A game from its deal on.

use super::history::Stage;
use super::legality::Judge;
use super::notation::tile_text;
use super::{Action, Cgp, Deal, DealError, IllegalMove, Move, Outcome, Placement, Player};
use super::{Position, Rules, ScoredMove, SetupError, Square, Tag, Tile, Verdict, View};
use crate::lexicon::{Lexicon, unbracketed};
use crate::tile_play::{Bag, Tile as _};

/// A game of crossword with its history. It judges every move, and displays as a picture for people.
///
/// ```
/// use tilewright::Lexicon;
/// use tilewright::crossword::{Deal, Game, Player, Rules};
///
/// let deal = Deal::Stacked("DINNVWYADEEGIL".into());
/// let mut game = Game::with_deal(&Lexicon::english(), Rules::default(), deal, 0)?;
/// assert_eq!(game.rack(Player::ONE).concat(), "DINNVWY");
/// assert_eq!(game.play(&"8D WINDY".parse()?)?.points, 32);
/// assert_eq!(game.tile("H8".parse()?).as_deref(), Some("Y"));
///
/// let highest = game.legal_moves().remove(0);
/// game.play(&highest.mv)?;
/// assert_eq!(game.scores(), [32, highest.points.into()]);
/// assert_eq!(game.undo(), Some(highest));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    lexicon: Lexicon,
    /// The rules of the deal. Those in force differ where the origin's operations say so.
    dealt_rules: Rules,
    rules: Rules,
    deal: Deal,
    seed: u64,
    /// What the history starts from, unless that is the deal.
    origin: Option<Cgp>,
    /// Each once, with its lines.
    pub(super) tags: Vec<(Tag, Vec<String>)>,
    pub(super) actions: Vec<Action>,
    /// One before each action, and one after the last.
    pub(super) stages: Vec<Stage>,
    /// The size of the stages' annotations and of the tags.
    pub(super) annotation_bytes: usize,
    ply: usize,
    /// At that ply.
    pub(super) position: Position,
}

impl Game {
    /// Deals a game. A seed gives the same tiles in every release.
    pub fn new(lexicon: &Lexicon, rules: Rules, seed: u64) -> Self {
        Self::with_deal(lexicon, rules, Deal::Shuffle, seed).expect("any tile set can be shuffled")
    }

    /// Deals a game with the bag in another order. A stacked bag has `?` for a blank.
    pub fn with_deal(lexicon: &Lexicon, rules: Rules, deal: Deal, seed: u64) -> Result<Self, DealError> {
        // No record could name a stack of no tiles.
        let deal = if deal == Deal::Stacked(String::new()) { Deal::Shuffle } else { deal };
        let position = Position::dealt(&rules, Bag::deal(lexicon.tiles(), &deal, seed)?);
        Ok(Self {
            lexicon: lexicon.clone(),
            dealt_rules: rules,
            rules,
            deal,
            seed,
            origin: None,
            tags: Vec::new(),
            annotation_bytes: 0,
            actions: Vec::new(),
            stages: vec![Stage::new(0, &position)],
            ply: 0,
            position,
        })
    }

    /// The words and tiles.
    pub fn lexicon(&self) -> &Lexicon {
        &self.lexicon
    }

    /// The rules in force: those of the deal, as changed by the operations of a position that was set.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seed of the deal.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Whose move it is.
    pub fn turn(&self) -> Player {
        self.position().mover()
    }

    /// The scores, by seat. Once the game is over, the last racks are counted in.
    pub fn scores(&self) -> Vec<i64> {
        let running = || self.position().seats.iter().map(|seat| seat.score).collect();
        self.outcome().map_or_else(running, |outcome| outcome.scores)
    }

    /// `None` while the game goes on, and so while its last play may still be challenged.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome(&self.rules, self.lexicon.tiles())
    }

    /// The letters of the tile on a square, in lower case for a blank; `None` if it is empty or off the board.
    pub fn tile(&self, square: Square) -> Option<String> {
        let tile = self.position().board.get(square)?;
        Some(unbracketed(&tile_text(tile, self.lexicon.alphabet())).into())
    }

    /// The letters of each of a player's tiles, with `?` for a blank, in the order in which the player holds them.
    pub fn rack(&self, player: Player) -> Vec<&str> {
        self.letters_of(self.position().rack(player.index()))
    }

    /// How many tiles are left to draw.
    pub fn bag_count(&self) -> usize {
        self.position().bag_count()
    }

    /// The tiles that `player` cannot see, in alphabet order with blanks last: the bag, and the other racks unless
    /// they are open.
    pub fn unseen(&self, player: Player) -> Vec<&str> {
        self.letters_of(&self.position().unseen(player.index(), &self.rules))
    }

    /// How many turns in a row have scored nothing.
    pub fn zeros(&self) -> usize {
        self.position().zeros
    }

    /// Whether the mover may challenge the last play.
    pub fn may_challenge(&self) -> bool {
        self.position().open_play().is_some()
    }

    /// Whether the last play has been made, so that the mover can only challenge it or pass.
    pub fn is_closing(&self) -> bool {
        self.may_challenge() && self.position().ending(&self.rules).is_some()
    }

    /// Replaces the position and forgets the history. The mover becomes player 1, and the tiles that the line does
    /// not name are dealt by the seed. The answer is a warning for each operation that was not acted on.
    pub fn set_position(&mut self, cgp: &Cgp) -> Result<Vec<String>, SetupError> {
        let setup = cgp.set_up(&self.dealt_rules, self.lexicon.tiles(), self.seed)?;
        (self.rules, self.origin) = (setup.rules, Some(cgp.clone()));
        self.drop_stages_from(0);
        (self.stages, self.actions, self.ply) = (vec![Stage::new(0, &setup.position)], Vec::new(), 0);
        self.position = setup.position;
        Ok(setup.warnings)
    }

    /// Every play of tiles whose words are in the list, in move order: most points first, then by square, direction
    /// and word, with a real tile before a blank.
    ///
    /// The first call for a lexicon indexes its words, which takes some tens of milliseconds.
    pub fn legal_moves(&self) -> Vec<ScoredMove> {
        self.placements().into_iter().map(|play| self.scored(&Action::Play(play))).collect()
    }

    /// Judges a move without playing it.
    pub fn check(&self, mv: &Move) -> Result<ScoredMove, IllegalMove> {
        self.judge(mv).map(|action| self.scored(&action))
    }

    /// Plays a move if it is legal. After [`Game::go_to`], it replaces the later moves unless it is the next of them.
    pub fn play(&mut self, mv: &Move) -> Result<ScoredMove, IllegalMove> {
        let action = self.judge(mv)?;
        let scored = self.scored(&action);
        self.apply(action);
        Ok(scored)
    }

    /// Plays [`Move::Challenge`], and says how it came out.
    ///
    /// ```
    /// use tilewright::crossword::{Deal, Game, Verdict};
    ///
    /// let deal = Deal::Stacked("DINNVWY".into());
    /// let mut game = Game::with_deal(&tilewright::Lexicon::english(), "challenge double".parse()?, deal, 0)?;
    /// game.play(&"8H DINNV".parse()?)?;
    /// assert_eq!(game.challenge()?, Verdict::Phony);
    /// assert_eq!(game.scores(), [0, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn challenge(&mut self) -> Result<Verdict, IllegalMove> {
        let verdict = self.judge(&Move::Challenge).and_then(|_| self.judge_in(&self.position).verdict())?;
        self.apply(Action::Challenge(verdict));
        Ok(verdict)
    }

    /// Plays a challenge that was decided elsewhere, whatever this game's word list says.
    pub fn challenge_with(&mut self, verdict: Verdict) -> Result<(), IllegalMove> {
        self.judge(&Move::Challenge).map(|_| self.apply(Action::Challenge(verdict)))
    }

    /// Takes back the last move, if there is one, and forgets it and all that came after it.
    pub fn undo(&mut self) -> Option<ScoredMove> {
        self.show(self.ply.checked_sub(1)?);
        let undone = self.scored(&self.actions[self.ply]);
        self.drop_later_moves();
        Some(undone)
    }

    /// Every move since the deal, or since the position was set. The first [`Game::ply`] of them have been played.
    /// [`Game::turns`] says more of each.
    pub fn history(&self) -> impl ExactSizeIterator<Item = ScoredMove> + DoubleEndedIterator {
        self.actions.iter().map(|action| self.scored(action))
    }

    /// How many moves led to the present position. A challenge is one.
    pub fn ply(&self) -> usize {
        self.ply
    }

    /// Shows the game after so many of its moves, and keeps the later ones. `false` if it has fewer.
    #[must_use]
    pub fn go_to(&mut self, ply: usize) -> bool {
        let Some(_) = self.stages.get(ply) else { return false };
        self.show(ply);
        true
    }

    #[doc(hidden)]
    pub fn deal(&self) -> (&Rules, &Deal) {
        (&self.dealt_rules, &self.deal)
    }

    #[doc(hidden)]
    pub fn origin(&self) -> Option<&Cgp> {
        self.origin.as_ref()
    }

    /// What the mover may know.
    #[doc(hidden)]
    pub fn view(&self) -> View {
        View::of(self.position(), &self.rules)
    }

    /// [`Game::legal_moves`], not yet written out.
    #[doc(hidden)]
    pub fn placements(&self) -> Vec<Placement> {
        self.view().plays(&self.lexicon)
    }

    #[doc(hidden)]
    pub fn judge(&self, mv: &Move) -> Result<Action, IllegalMove> {
        self.judge_in(&self.position).action(mv)
    }

    #[doc(hidden)]
    pub fn scored(&self, action: &Action) -> ScoredMove {
        action.scored(self.lexicon.tiles())
    }

    /// How a legal move would end the game, if it would.
    #[doc(hidden)]
    pub fn outcome_after(&self, action: &Action) -> Option<Outcome> {
        self.position().after(action, &self.rules).outcome(&self.rules, self.lexicon.tiles())
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn judge_in<'a>(&'a self, position: &'a Position) -> Judge<'a> {
        Judge { position, rules: &self.rules, lexicon: &self.lexicon }
    }

    pub(super) fn drop_later_moves(&mut self) {
        self.actions.truncate(self.ply);
        self.drop_stages_from(self.ply + 1);
    }

    fn apply(&mut self, action: Action) {
        if self.actions.get(self.ply) == Some(&action) {
            return self.show(self.ply + 1);
        }
        self.drop_later_moves();
        (self.position, self.ply) = (self.position.after(&action, &self.rules), self.ply + 1);
        self.stages.push(Stage::new(self.ply, &self.position));
        self.actions.push(action);
    }

    fn show(&mut self, ply: usize) {
        (self.position, self.ply) = (self.position_at(ply).into_owned(), ply);
    }

    fn letters_of(&self, tiles: &[Tile]) -> Vec<&str> {
        tiles.iter().map(|tile| unbracketed(tile.text(self.lexicon.tiles()))).collect()
    }
}
