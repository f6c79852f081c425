//! Finding the words on one line of a list.

use unicode_normalization::char::is_combining_mark;

use super::QUOTES;

const APOSTROPHES: [char; 3] = ['\'', '‘', '’'];

/// How a list's lines are punctuated. A colon or a full stop is part of the odd word (`c:a`, `etc.`),
/// which is then skipped, unless most of the list's lines have one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Punctuation {
    extra_separator: Option<char>,
    drops_full_stops: bool,
}

impl Punctuation {
    pub fn of(lines: &[&str]) -> Self {
        let plain = Self::default();
        let most_words = |test: &dyn Fn(&str) -> bool| {
            lines.iter().filter(|line| plain.words(line).next().is_some_and(test)).count() * 2 > lines.len()
        };
        Self {
            extra_separator: [':', '='].into_iter().find(|&mark| most_words(&|word| word.contains(mark))),
            drops_full_stops: most_words(&|word| word.ends_with('.')),
        }
    }

    pub fn is_separator(self, character: char) -> bool {
        character.is_whitespace()
            || matches!(character, ',' | ';' | '/' | '|')
            || self.extra_separator == Some(character)
    }

    /// The fields before any comment.
    pub fn fields(self, line: &str) -> impl Iterator<Item = &str> {
        let fields = line.split(move |character| self.is_separator(character));
        fields.filter(|field| !field.is_empty()).take_while(|&field| field != "#")
    }

    /// The fields that hold letters, without their numbering, quotes and trailing marks.
    pub fn words(self, line: &str) -> impl Iterator<Item = &str> {
        self.fields(line).filter(|field| has_letters(field)).map(move |field| self.bare(field))
    }

    fn bare(self, field: &str) -> &str {
        let unnumbered = field.trim_start_matches(|c: char| c.is_ascii_digit());
        let field = match unnumbered.strip_prefix(['.', ')', ':']) {
            Some(rest) if unnumbered.len() < field.len() => rest,
            _ => field,
        };
        // Brackets go only with quotes, as in a program's array: `[Fruit]` is no word.
        let opened = field.trim_start_matches(['[', '{', '(']);
        let field =
            if opened.starts_with(QUOTES) || opened.starts_with(APOSTROPHES) { opened } else { field };
        let word = field.trim_start_matches(QUOTES).trim_end_matches(|c| self.is_trailing_mark(c));
        // A lone apostrophe is spelling: 'tis, dogs'.
        word.strip_prefix(APOSTROPHES).and_then(|rest| rest.strip_suffix(APOSTROPHES)).unwrap_or(word)
    }

    fn is_trailing_mark(self, character: char) -> bool {
        match character {
            '.' => self.drops_full_stops,
            // An undecodable byte may have been a letter.
            '-' | char::REPLACEMENT_CHARACTER => false,
            _ => {
                !(character.is_alphanumeric()
                    || is_combining_mark(character)
                    || APOSTROPHES.contains(&character))
            }
        }
    }
}

pub(super) fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

pub(super) fn is_number(field: &str) -> bool {
    !has_letters(field) && field.chars().any(char::is_numeric)
}
