//! Telling a saved game from a list of commands, which has the same extension and is rewritten by an update.

use tilewright_core::wgi::Record;

use super::request::Request;

/// Whether `text` is a record that the program, its page or the library wrote.
pub fn is_saved_game(text: &str) -> bool {
    if Record::has_heading(text) {
        return !commands(text).any(|line| line.starts_with('>'));
    }
    let Ok(record) = text.parse::<Record>() else { return false };
    // With no heading, the program names the tiles, and the library spells out each rule. People who type a test seldom do either.
    commands(text).any(|line| Request(line).has_value("name", "Tiles"))
        || commands(text).eq(commands(&record.to_string()))
}

fn commands(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\r', '\n']).map(str::trim).filter(|line| Request(line).is_answered())
}
