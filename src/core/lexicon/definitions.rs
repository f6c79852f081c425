//! What a list says that its words mean.

use super::Letter;
use super::words::{WordId, Words};
use crate::text::is_disruptive;

/// In characters, so that a definition fits a line of the protocol.
const LONGEST: usize = 8000;
/// Of one word.
const MOST: usize = 100;

/// Entries in the file's order. People look words up one at a time, so there is no index.
pub(super) struct Definitions {
    words: Words,
    /// A line for each of `words`.
    text: String,
    starts: Vec<u32>,
}

impl Default for Definitions {
    fn default() -> Self {
        Self { words: Words::new(), text: String::new(), starts: Vec::new() }
    }
}

impl Definitions {
    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// Keeps the text as one line, with single spaces.
    pub fn add(&mut self, word: &[Letter], text: &str) {
        self.words.letters.extend_from_slice(word);
        self.words.end_word();
        self.starts.push(self.text.len() as u32);
        let parts =
            text.split(|it: char| it.is_whitespace() || is_disruptive(it)).filter(|part| !part.is_empty());
        self.text.extend(parts.flat_map(|part| [' '].into_iter().chain(part.chars())).skip(1).take(LONGEST));
        self.text.push('\n');
    }

    /// Without repeats.
    pub fn of(&self, word: &[Letter]) -> Vec<&str> {
        let entries = (0..self.len()).filter(|&at| self.words.word(WordId::new(at)) == word);
        let mut found = Vec::new();
        for text in entries.filter_map(|at| self.text[self.starts[at] as usize..].lines().next()).take(MOST) {
            if !text.is_empty() && !found.contains(&text) {
                found.push(text);
            }
        }
        found
    }
}
