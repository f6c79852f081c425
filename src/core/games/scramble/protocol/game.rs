//! Scramble as the session plays it.

use std::convert::Infallible;

use super::{NewScramble, ScrambleCommand, ScrambleReply, lines, options};
use crate::game::{Choice, CommandRow, Context, Error, GameOutput, GameOver, OptionRow, Output, Relay, Seed};
use crate::game::{Step, Success, TileCount, WordGame};
use crate::games::scramble::search::{MoveReview, Report};
use crate::games::scramble::{Game, Move, Outcome, Player, ScoredMove};
use crate::lexicon::unbracketed;
use crate::search::{self, Level, Limits, Review, Searcher, Watcher};
use crate::syntax::Keyword;

type Answer = Result<Success<Infallible>, Error>;

impl WordGame for Game {
    const NAME: &str = "scramble";
    const TITLE: &str = "Scramble";
    const MOVE_USAGE: &str = "SQUARE a|d WORD (as in E3 d rap)";
    const COMMANDS: &[CommandRow<ScrambleCommand>] = lines::COMMANDS;
    const OPTIONS: &[OptionRow<Success<Infallible>>] = options::OPTIONS;
    const STABLE_LEVELS: &[Level] = &[Level::Greedy];

    type NewGame = NewScramble;
    type Move = Move;
    type Command = ScrambleCommand;
    type Reply = ScrambleReply;
    type Done = Infallible;

    fn start(
        keys: &NewScramble,
        seed: u64,
        context: &mut Context,
        output: &mut dyn Output,
    ) -> Result<(Self, Success<Infallible>), Error> {
        output.flush();
        let game = Self::with_deal(context.words.lexicon()?, keys.rules, keys.deal.clone(), seed)?;
        Ok((game, Success::Dealt { seed }))
    }

    fn keys(&self) -> NewScramble {
        NewScramble {
            rules: self.rules(),
            deal: self.deal().clone(),
            seed: Some(Seed::Fixed(self.seed())),
            clock: None,
        }
    }

    fn steps(&self) -> Vec<Step<Self>> {
        let origin = self.origin().map(|setup| Step::Own(ScrambleCommand::Position(setup.clone())));
        origin.into_iter().chain(self.history().map(|played| Step::Play(played.mv))).collect()
    }

    fn player_count(&self) -> usize {
        Player::BOTH.len()
    }

    fn mover(&self) -> Option<search::Player> {
        Some(self.turn().into())
    }

    fn standing(&self) -> Vec<i64> {
        self.scores().map(i64::from).into()
    }

    fn ending(&self) -> Option<GameOver> {
        self.outcome().map(game_over)
    }

    fn plies(&self) -> (usize, usize) {
        (self.ply(), self.history().len())
    }

    fn go_to(&mut self, ply: usize, output: &mut dyn GameOutput<Self>) {
        if self.go_to(ply) {
            announce(self.outcome(), output);
        }
    }

    fn undo(&mut self) -> bool {
        self.undo().is_some()
    }

    fn play(
        &mut self,
        mv: &Move,
        player: Option<search::Player>,
        output: &mut dyn GameOutput<Self>,
    ) -> Answer {
        refuse_named(player)?;
        let played = self.play(mv)?;
        announce(self.outcome(), output);
        Ok(points(&played))
    }

    fn check(&self, mv: &Move, player: Option<search::Player>, output: &mut dyn GameOutput<Self>) -> Answer {
        refuse_named(player)?;
        let legal = self.judge(mv)?;
        announce(self.outcome_after(legal), output);
        Ok(points(&self.scored(legal)))
    }

    fn describe(&self, viewer: Option<search::Player>, output: &mut dyn GameOutput<Self>) {
        output.send(ScrambleReply::Rules(self.rules()));
        output.send(ScrambleReply::Position(self.setup(viewer.map(seat))));
        output.bag(self.bag_count());
        announce(self.outcome(), output);
    }

    fn picture(&self) -> Vec<String> {
        self.to_string().lines().map(String::from).collect()
    }

    fn choose(
        &self,
        Choice { limits, among, player }: Choice<'_, Move>,
        searcher: &mut Searcher,
        watcher: &mut dyn Watcher<Report>,
    ) -> Result<ScoredMove, Error> {
        refuse_named(player)?;
        Ok(searcher.search(self, among, limits, watcher)?)
    }

    fn review(
        &self,
        limits: Limits,
        searcher: &mut Searcher,
        output: &mut dyn GameOutput<Self>,
    ) -> Result<usize, Error> {
        let by_seat = |judged: MoveReview| judged.map(|mv| mv);
        let send = |judged, output: &mut (dyn GameOutput<Self> + '_)| output.judged(by_seat(judged));
        let found =
            Relay::run(output, false, send, |relay| Ok::<_, Error>(searcher.review(self, limits, relay)))?;
        let review = Review { moves: found.moves.into_iter().map(by_seat).collect() };
        Player::BOTH.into_iter().for_each(|player| output.summary(review.summary(player.into())));
        Ok(review.moves.len())
    }

    fn first_moves(&self, most: usize) -> Result<(Vec<ScoredMove>, usize), Error> {
        let words = self.placements();
        Ok((words.iter().take(most).map(|&word| self.scored(Some(word))).collect(), words.len()))
    }

    fn perft(&self, depth: u32, is_stopped: &mut dyn FnMut() -> bool) -> Result<Option<u64>, Error> {
        Ok(self.perft_until(depth, is_stopped))
    }

    fn divide(
        &self,
        depth: u32,
        is_stopped: &mut dyn FnMut() -> bool,
    ) -> Result<Option<Vec<(ScoredMove, u64)>>, Error> {
        Ok(self.divide_until(depth, is_stopped).collect())
    }

    fn tiles(&self, viewer: Option<search::Player>) -> Result<Vec<TileCount>, Error> {
        let (tiles, unseen) = (self.lexicon().tiles(), self.unseen(viewer.map_or(self.turn(), seat)));
        let counted = |letter| {
            let written = tiles.alphabet().tile(letter);
            TileCount {
                letter: written.into(),
                count: tiles.count(letter),
                value: tiles.value(letter),
                unseen: unseen.iter().filter(|&&tile| tile == unbracketed(written)).count(),
            }
        };
        Ok(tiles.alphabet().letters().map(counted).collect())
    }

    fn run(
        ScrambleCommand::Position(setup): &ScrambleCommand,
        game: Result<&mut Self, Error>,
        _: &mut Context,
        output: &mut dyn GameOutput<Self>,
    ) -> Answer {
        let game = game?;
        game.set_position(setup)?;
        announce(game.outcome(), output);
        Ok(Success::Plain)
    }
}

fn seat(viewer: search::Player) -> Player {
    Player::BOTH[viewer.index()]
}

/// The players take turns, so a command has no need to say whose it is.
fn refuse_named(player: Option<search::Player>) -> Result<(), Error> {
    player.map_or(Ok(()), |_| Err(Game::lacks("player")))
}

fn announce(outcome: Option<Outcome>, output: &mut dyn GameOutput<Game>) {
    outcome.into_iter().for_each(|outcome| output.game_over(game_over(outcome)));
}

fn game_over(Outcome { scores, ending }: Outcome) -> GameOver {
    GameOver::new(scores, Some(ending.name()))
}

fn points(played: &ScoredMove) -> Success<Infallible> {
    if played.mv == Move::Pass { Success::Plain } else { Success::Points(played.points) }
}
