//! Words amid the numbering, quotes and marks that lists put round them.

use unicode_normalization::char::is_combining_mark;

use crate::lexicon::files::number::number;
use crate::lexicon::files::text::offset_of;

const QUOTES: [char; 7] = ['"', '“', '”', '„', '«', '»', '`'];
const APOSTROPHES: [char; 3] = ['\'', '‘', '’'];
/// What parts the fields of a line that is under no header.
pub(super) const SEPARATORS: [char; 5] = ['\t', ';', '|', ',', '/'];

pub(super) fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

pub(super) fn is_number(token: &str) -> bool {
    token.chars().any(char::is_numeric) && (!has_letters(token) || number(token).is_some())
}

pub(super) fn is_word(token: &str) -> bool {
    has_letters(token) && !is_number(token)
}

pub(super) fn is_in_capitals(word: &str) -> bool {
    word.chars().any(char::is_uppercase) && !word.chars().any(char::is_lowercase)
}

/// Whether a token goes on with the phrase before it, as a number, a dash or a note in brackets does not.
pub(super) fn continues_phrase(token: &str) -> bool {
    let starts_as_word = token.starts_with(char::is_alphanumeric) || token.starts_with(APOSTROPHES);
    token == "&" || (starts_as_word && is_word(token))
}

/// A token without its numbering (`12.`), its quotes and its trailing marks (`%`, `*`).
pub(super) fn bare(token: &str) -> &str {
    let unnumbered = token.trim_start_matches(|c: char| c.is_ascii_digit());
    let token = match unnumbered.strip_prefix(['.', ')', ':']) {
        Some(rest) if unnumbered.len() < token.len() => rest,
        _ => token,
    };
    // Brackets go only with quotes, as in a program's array: `[Fruit]` is no word.
    let opened = token.trim_start_matches(['[', '{', '(']);
    let token = if opened.starts_with(QUOTES) || opened.starts_with(APOSTROPHES) { opened } else { token };
    let word = token.trim_start_matches(QUOTES).trim_end_matches(is_trailing_mark);
    // A lone apostrophe is spelling: 'tis, dogs'.
    word.strip_prefix(APOSTROPHES).and_then(|rest| rest.strip_suffix(APOSTROPHES)).unwrap_or(word)
}

/// As [`bare`], but keeps the bracket that closes a last long tile, as in `CA[LL]`.
pub(super) fn bare_tiles(token: &str) -> &str {
    let word = bare(token);
    let start = offset_of(word, token);
    let is_open = word.rfind('[') > word.rfind(']');
    token.get(start..=start + word.len()).filter(|closed| is_open && closed.ends_with(']')).unwrap_or(word)
}

/// A byte that an earlier program could not decode may have been a letter, so it is not one.
fn is_trailing_mark(character: char) -> bool {
    !(character.is_alphanumeric()
        || is_combining_mark(character)
        || APOSTROPHES.contains(&character)
        || matches!(character, '.' | '-' | char::REPLACEMENT_CHARACTER))
}
