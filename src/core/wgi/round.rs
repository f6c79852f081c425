//! What the commands of a record do to a Boggle round.

use super::{Attempt, Command, Error, ErrorCode};
use crate::games::boggle::{Found, Player, Round};

/// Who a command is for. Among several players it must say.
pub fn mover(round: &Round, named: Option<Player>) -> Result<Player, Error> {
    let unnamed =
        || ErrorCode::Syntax.because("this round has several players; add player P to say whose move it is");
    named.or((round.rules().players() == 1).then_some(Player::ONE)).ok_or_else(unnamed)
}

/// What `try` does, and whose word it is.
pub fn check_word(round: &Round, attempt: &Attempt) -> Result<(Player, Found), Error> {
    let Attempt::Word { word, path, player } = attempt else {
        return Err(ErrorCode::WrongGame.because("this game is Boggle, where a move is just a word"));
    };
    let player = mover(round, *player)?;
    Ok((player, round.check(player, word, path.as_ref())?))
}

/// What `play` does.
pub fn play_word(round: &mut Round, attempt: &Attempt) -> Result<Found, Error> {
    let (player, found) = check_word(round, attempt)?;
    Ok(round.play_along(player, &found.word, &found.path)?)
}

/// What `goto` does.
pub fn go_to_word(round: &mut Round, ply: Option<usize>) -> Result<(), Error> {
    let plies = round.plies();
    round.go_to(ply.unwrap_or(plies)).then_some(()).ok_or_else(|| Error::no_such_ply(plies))
}

pub(super) fn apply(command: &Command, round: &mut Round) -> Result<(), Error> {
    match command {
        Command::Play(attempt) => play_word(round, attempt).map(drop),
        Command::Pass => Ok(round.pass(mover(round, None)?)?),
        Command::PassBy(player) => Ok(round.pass(*player)?),
        Command::GoTo(ply) => go_to_word(round, *ply),
        _ => Err(ErrorCode::WrongGame.because("that is for Scramble, and this game is Boggle")),
    }
}

/// The whole history, and a `goto` if the round is not at its last move. A path is named only where it scored less.
pub(super) fn commands(round: &Round) -> impl Iterator<Item = Command> {
    let moves = round.history().map(|(player, found)| {
        let player = Some(player).filter(|_| round.rules().players() > 1);
        let Some(found) = found else { return player.map_or(Command::Pass, Command::PassBy) };
        let path = (!round.scores_in_full(found)).then(|| found.path.clone());
        Command::Play(Attempt::Word { word: found.word.clone(), path, player })
    });
    moves.chain((round.ply() < round.plies()).then(|| Command::GoTo(Some(round.ply()))))
}
