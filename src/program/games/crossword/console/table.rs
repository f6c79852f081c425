//! Who sits where.

use tilewright_core::games::crossword::{Game, Player};

use crate::console::Seats;

pub(super) struct Table {
    pub computer: Seats,
}

impl Table {
    pub fn is_person(&self, player: Player) -> bool {
        !self.computer.0.contains(&player)
    }

    pub fn people(&self, game: &Game) -> usize {
        game.rules().seats().filter(|&player| self.is_person(player)).count()
    }

    /// As a sentence starts with it.
    pub fn name(&self, game: &Game, player: Player) -> String {
        let people = self.people(game);
        match (game.name(player), self.is_person(player)) {
            (Some(name), _) => name.into(),
            (None, true) if people == 1 => "You".into(),
            (None, true) => format!("Player {player}"),
            (None, false) if people + 1 == game.rules().players() => "The computer".into(),
            (None, false) => format!("Computer {player}"),
        }
    }
}
