//! What a review says of a game.

use super::{Line, Player};
use crate::syntax::keyword_from_str;

/// How a move compares with the best one, by the chance of winning that it gave away.
///
/// ```
/// use tilewright::search::Verdict;
///
/// let verdict: Verdict = "mistake".parse()?;
/// assert!(Verdict::Inaccuracy < verdict && verdict < Verdict::Blunder);
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Verdict {
    /// No better move was found.
    Best,
    /// Under 4 in 100.
    Good,
    /// From 4 in 100.
    Inaccuracy,
    /// From 10 in 100.
    Mistake,
    /// From 20 in 100.
    Blunder,
}

keyword_from_str!(Verdict, "verdict");

impl Verdict {
    /// For a move that is not the best, and surely gave away so many thousandths.
    pub(crate) fn of_loss(thousandths: u32) -> Self {
        match thousandths {
            0..40 => Self::Good,
            40..100 => Self::Inaccuracy,
            100..200 => Self::Mistake,
            200.. => Self::Blunder,
        }
    }
}

/// One move or pass beside the best one, both as the mover could have judged them then.
///
/// ```
/// use tilewright::scramble::{Game, Move, Rules};
/// use tilewright::search::{Limits, Searcher, Verdict};
///
/// let mut game = Game::new(&tilewright::Lexicon::english(), Rules::tournament(), 0);
/// game.play(&"A1 a daisy".parse()?)?;
/// game.play(&Move::Pass)?;
///
/// // That pass lets player 1 pass too, and win.
/// let pass = &Searcher::new().review(&game, Limits::default().with_nodes(2_000), &mut ()).moves[1];
/// assert_eq!((pass.verdict, pass.played.win), (Verdict::Blunder, pass.best.win - pass.loss()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoveReview<M, P = Player> {
    /// 1 for the game's first move.
    pub ply: usize,
    /// Who made it.
    pub player: P,
    /// The move that was made.
    pub played: Line<M>,
    /// The best move found, which is `played` if none was better.
    pub best: Line<M>,
    /// It leaves out as much of the loss as the luck of the samples could explain.
    pub verdict: Verdict,
}

impl<M, P> MoveReview<M, P> {
    pub(crate) fn map<N>(self, convert: impl Fn(M) -> N) -> MoveReview<N>
    where
        P: Into<Player>,
    {
        let Self { ply, player, played, best, verdict } = self;
        MoveReview {
            ply,
            player: player.into(),
            played: played.map(&convert),
            best: best.map(convert),
            verdict,
        }
    }

    /// The chance of winning that the move gave away, in thousandths.
    pub fn loss(&self) -> u32 {
        self.best.win.saturating_sub(self.played.win)
    }
}

/// The judged moves of a game.
///
/// ```
/// use tilewright::scramble::{Game, Player, Rules};
/// use tilewright::search::{Limits, Searcher};
///
/// let (mut game, mut searcher) = (Game::new(&tilewright::Lexicon::english(), Rules::tournament(), 0), Searcher::new());
/// for _ in 0..3 {
///     game.play(&game.legal_moves()[0].mv)?;
/// }
/// let review = searcher.review(&game, Limits::default().with_nodes(500), &mut ());
/// assert_eq!(Vec::from_iter(review.moves.iter().map(|judged| judged.ply)), [1, 2, 3]);
/// assert_eq!(review.summary(Player::One).moves, 2);
/// # Ok::<(), tilewright::scramble::IllegalMove>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review<M, P = Player> {
    /// In the order played.
    pub moves: Vec<MoveReview<M, P>>,
}

impl<M, P> Default for Review<M, P> {
    fn default() -> Self {
        Self { moves: Vec::new() }
    }
}

impl<M, P: PartialEq> Review<M, P> {
    /// Sums up one player's moves.
    pub fn summary(&self, player: P) -> PlayerSummary<P> {
        let own = || self.moves.iter().filter(|judged| judged.player == player);
        let moves = own().count();
        let lost: usize = own().map(|judged| judged.loss() as usize).sum();
        let counts = std::array::from_fn(|nth| own().filter(|judged| judged.verdict as usize == nth).count());
        PlayerSummary { player, moves, mean_loss: ((lost + moves / 2) / moves.max(1)) as u32, counts }
    }
}

/// How well one player played.
///
/// ```
/// use tilewright::scramble::{Game, Move, Player, Rules};
/// use tilewright::search::{Limits, Searcher, Verdict};
///
/// let mut game = Game::new(&tilewright::Lexicon::english(), Rules::tournament(), 0);
/// for typed in ["A1 a daisy", "pass", "pass"] {
///     game.play(&typed.parse()?)?;
/// }
/// let review = Searcher::new().review(&game, Limits::default().with_nodes(2_000), &mut ());
/// assert_eq!(review.summary(Player::Two).count(Verdict::Blunder), 1);
/// assert!(review.summary(Player::Two).mean_loss > review.summary(Player::One).mean_loss);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PlayerSummary<P = Player> {
    /// Whose moves these are.
    pub player: P,
    /// How many were judged.
    pub moves: usize,
    /// The chance of winning that a move gave away on average, in thousandths.
    pub mean_loss: u32,
    pub(crate) counts: [usize; <Verdict as strum::VariantArray>::VARIANTS.len()],
}

impl<P> PlayerSummary<P> {
    /// How many moves got this verdict.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.counts[verdict as usize]
    }
}
