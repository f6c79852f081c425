//! What one player at a table may send.

use super::play::seated;
use crate::game::{Error, ErrorCode, Reads, Sender};
use crate::search::Player;
use crate::wgi::{Command, Listed};

/// Refuses all that the table of commands does not open to a seat.
pub(super) fn admit(seat: Player, command: &Command) -> Result<(), Error> {
    if command.verb().sender != Sender::Seat {
        return Err(ErrorCode::Forbidden.because(format!("a seat cannot send {}", command.name())));
    }
    match command {
        Command::Pass(named) | Command::Resign(named) | Command::State(named) | Command::Tiles(named)
            if named.is_some_and(|named| named != seat) =>
        {
            Err(ErrorCode::Forbidden.because("a seat speaks only for itself"))
        }
        _ => Ok(()),
    }
}

/// Refuses a seat that the game lacks, and whatever would be judged on another player's rack.
pub(super) fn admit_to_game<G: Listed>(
    seat: Player,
    command: &Command,
    game: &G,
    is_over: bool,
) -> Result<(), Error> {
    seated(game, Some(seat))?;
    if command.verb().reads != Reads::Legality {
        return Ok(());
    }
    match game.mover() {
        _ if is_over => Err(game_over()),
        Some(mover) if mover != seat && !matches!(command, Command::Resign(_)) => {
            Err(ErrorCode::NotYourTurn.because(format!("player {mover} is to move")))
        }
        _ => Ok(()),
    }
}

pub(super) fn game_over() -> Error {
    ErrorCode::GameOver.because("the game is over")
}
