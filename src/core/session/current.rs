//! The game in play, with what the session keeps for any game: its seed, its clocks and a resignation.

use std::any::Any;
use std::fmt::Debug;

use super::clock::{GameClock, with_overtime};
use super::play::{run_in_game, seated};
use super::seat::{admit_to_game, game_over};
use super::sink::Sink;
use crate::game::{Changes, Context, Error, ErrorCode, GameOver, NewGame, Reads, Seed, Sources, Verb};
use crate::search::{Notation, Player};
use crate::wgi::{Clocks, Command, Dialect, Done, Listed, Record, Reply};

/// A [`Current`] of any game.
pub(super) trait AnyGame: Debug + Send + Sync {
    fn game(&self) -> &dyn Any;

    fn dialect(&self) -> &'static dyn Dialect;

    /// With the clocks as the last command left them.
    fn record(&self) -> Record;

    fn remove_clock(&mut self);

    /// Runs a command that needs a game. `seat` is the player who sent it, if one did.
    fn execute(
        &mut self,
        command: &Command,
        seat: Option<Player>,
        context: &mut Context,
        sink: &mut Sink<'_>,
    ) -> Result<Reply, Error>;
}

#[derive(Debug)]
pub(super) struct Current<G> {
    game: G,
    seed: u64,
    /// The words and tiles that it started with.
    sources: Sources,
    clock: Option<GameClock>,
    resigned: Option<Player>,
}

impl<G: Listed> AnyGame for Current<G> {
    fn game(&self) -> &dyn Any {
        &self.game
    }

    fn dialect(&self) -> &'static dyn Dialect {
        G::DIALECT
    }

    /// The clocks come after the moves, so that the time that a replay takes is charged to nobody.
    fn record(&self) -> Record {
        let clock = self.clock.as_ref().map(|clock| Command::Clock(clock.clocks().clone()));
        Record::of(&self.game, self.game.keys().with_seed(Seed::Fixed(self.seed)))
            .with_options(self.sources.options())
            .followed_by(clock.into_iter().chain(self.resigned.map(|player| Command::Resign(Some(player)))))
    }

    fn remove_clock(&mut self) {
        self.clock = None;
    }

    fn execute(
        &mut self,
        command: &Command,
        seat: Option<Player>,
        context: &mut Context,
        sink: &mut Sink<'_>,
    ) -> Result<Reply, Error> {
        let running = self.charge_clock();
        if let Some(seat) = seat {
            admit_to_game(seat, command, &self.game, self.is_over())?;
        }
        match command {
            Command::Record => {
                self.record().commands().for_each(|line| sink.reply(Reply::Record(Box::new(line.clone()))))
            }
            Command::Clock(clocks) => self.set_clock(clocks, context)?,
            Command::Resign(named) => self.resign(seat.or(*named), sink)?,
            Command::Undo if self.resigned.is_some() => self.resigned = None,
            _ if self.clock.is_none() && self.resigned.is_none() && seat.is_none() => {
                return run_in_game(command, None, &mut self.game, context, sink);
            }
            _ => return self.run_with_own_ending(command, seat, &running, context, sink),
        }
        Ok(Reply::Ok(Done::Plain))
    }
}

impl<G: Listed> Current<G> {
    pub fn start(
        keys: &G::NewGame,
        seed: u64,
        context: &mut Context,
        sink: &mut Sink<'_>,
    ) -> Result<(Self, Done), Error> {
        let (game, success) = G::start(keys, seed, context, sink)?;
        let mut current =
            Self { game, seed, sources: context.words.sources().clone(), clock: None, resigned: None };
        if let Some(control) = keys.clock() {
            current.set_clock(&Clocks::new(control), context)?;
        }
        Ok((current, G::done(success)))
    }

    fn set_clock(&mut self, clocks: &Clocks, context: &Context) -> Result<(), Error> {
        let clock = GameClock::start(clocks, self.game.player_count(), G::OVERTIME, context.host.clock)?;
        // A record has the clock first, so the game would come back as lost on time.
        if self.resigned.is_some() && clock.flagged().is_some() {
            return Err(game_over());
        }
        self.clock = Some(clock);
        Ok(())
    }

    /// Gives the players whose clocks were running. Where all play at once, all pass when the time is up.
    fn charge_clock(&mut self) -> Vec<Player> {
        if self.clock.is_none() {
            return Vec::new();
        }
        let (mover, players) = (self.game.mover(), Player::first(self.game.player_count()));
        let is_running = |&player: &Player| !self.is_over() && mover.is_none_or(|mover| mover == player);
        let running = Vec::from_iter(players.filter(is_running));
        self.clock.iter_mut().for_each(|clock| clock.charge(running.iter().copied()));
        if mover.is_none() && self.flagged().is_some() {
            for &player in &running {
                // It fails only for one who has passed.
                self.game.play(&G::Move::PASS, Some(player), &mut Sink::new(&mut Vec::new())).ok();
            }
        }
        running
    }

    fn flagged(&self) -> Option<Player> {
        self.clock.as_ref()?.flagged()
    }

    /// Who has lost the game whatever its moves say, and why.
    fn loser(&self) -> Option<(Player, &'static str)> {
        let on_time = self.flagged().filter(|_| self.game.mover().is_some());
        self.resigned.map(|player| (player, "resign")).or(on_time.map(|player| (player, "time")))
    }

    fn is_over(&self) -> bool {
        self.loser().is_some() || self.game.ending().is_some()
    }

    /// `by_moves` is the end that the game itself has come to.
    fn ending(&self, by_moves: Option<GameOver>) -> Option<GameOver> {
        let penalised =
            |scores: &[i64]| self.clock.as_ref().map_or_else(|| scores.into(), |it| it.penalised(scores));
        if let Some((loser, reason)) = self.loser() {
            return Some(GameOver::lost_by(loser, penalised(&self.game.standing()), reason));
        }
        by_moves.map(|end| {
            GameOver::new(penalised(&end.scores), self.flagged().map(|_| "time").or(end.reason.as_deref()))
        })
    }

    fn resign(&mut self, named: Option<Player>, sink: &mut Sink<'_>) -> Result<(), Error> {
        // Where all play at once, it would cut short the others' contest with each other.
        if self.game.mover().is_none() && self.game.player_count() != 2 {
            return Err(
                ErrorCode::WrongGame.because("only a round of two can be resigned; pass to stop playing")
            );
        }
        let unnamed = || ErrorCode::Syntax.because("add player P to say who resigns");
        let player = seated(&self.game, named)?.or(self.game.mover()).ok_or_else(unnamed)?;
        if self.is_over() {
            return Err(game_over());
        }
        self.resigned = Some(player);
        self.ending(None).into_iter().for_each(|end| sink.reply(Reply::GameOver(end)));
        Ok(())
    }

    /// Runs a command with the game's `gameover` held back, and sends what the clocks and the seat make of it.
    fn run_with_own_ending(
        &mut self,
        command: &Command,
        seat: Option<Player>,
        running: &[Player],
        context: &mut Context,
        sink: &mut Sink<'_>,
    ) -> Result<Reply, Error> {
        let (&Verb { changes, reads, .. }, mover) = (command.verb(), self.game.mover());
        let is_move = changes == Changes::Moves
            && reads == Reads::Legality
            && !matches!(command, Command::Undo | Command::GoTo(_));
        let plies = self.game.plies();
        // A `goto` leads back to before the end, where the game can be studied but not changed.
        let is_at_end = plies.0 == plies.1;
        match command {
            _ if self.loser().is_none() => {}
            Command::Moves(_) if is_at_end => return Ok(Reply::Ok(Done::Count(0))),
            Command::Perft(1..) | Command::Divide(1..) if is_at_end => return Ok(Reply::Ok(Done::Nodes(0))),
            Command::Go(_) | Command::Try(_) if is_at_end => return Err(game_over()),
            _ if is_move => return Err(game_over()),
            _ => {}
        }
        // What writes the game out must have the cost of overtime in it.
        let is_export = changes == Changes::Nothing && G::own_command(command).is_some();
        let mut copy = self
            .clock
            .as_ref()
            .filter(|_| is_export)
            .map(|clock| with_overtime(self.game.clone(), &clock.clocks().left));
        let game = copy.as_mut().unwrap_or(&mut self.game);
        let (last, by_moves) = sink.holding_game_over(|sink| run_in_game(command, seat, game, context, sink));
        let last = last?;
        if changes == Changes::Position {
            self.resigned = None;
        }
        if let Some(clock) = &mut self.clock {
            // A search is on its player's time.
            clock.charge(running.iter().copied());
            if let Some(mover) =
                mover.filter(|_| is_move && self.game.plies() != plies && clock.flagged().is_none())
            {
                clock.add_increment(mover);
            }
            if let Command::State(_) = command {
                sink.reply(Reply::Clock(clock.clocks().clone()));
            }
        }
        let is_announced = match command {
            // The scores at the end count tiles that the seat cannot see yet.
            Command::Try(_) => seat.is_none() && by_moves.is_some(),
            Command::State(_) => true,
            _ => is_move || by_moves.is_some(),
        };
        self.ending(by_moves)
            .filter(|_| is_announced)
            .into_iter()
            .for_each(|end| sink.reply(Reply::GameOver(end)));
        Ok(last)
    }
}
