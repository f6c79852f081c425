//! Telling a list's title and header from its words.

use super::is_among;
use super::word_fields::{Punctuation, has_letters, is_number};

/// The most lines that a title and a header take up together.
const LONGEST_HEADING: usize = 5;
const NAMES_OF_WORDS: &str = "word words term terms entry headword lemma token mot wort palabra słowo";
const NAMES_OF_OTHER_COLUMNS: &str = "category clue count definition description freq frequency gloss hint id \
    index length level meaning note notes points pos rank score tag tags translation type value";

/// One of a list's first lines that hold letters.
pub(super) struct Line<'a> {
    pub text: &'a str,
    pub is_before_gap: bool,
    /// The first few only.
    words: Vec<&'a str>,
    has_number: bool,
    shape: Shape,
}

#[derive(PartialEq)]
struct Shape {
    is_numbered: bool,
    has_several_words: bool,
    after_first_word: Option<char>,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, is_before_gap: bool, punctuation: Punctuation) -> Self {
        let words: Vec<_> = punctuation.words(text).take(16).collect();
        let from_first_word = text.trim().trim_start_matches(|c: char| !c.is_alphabetic());
        let shape = Shape {
            is_numbered: punctuation.fields(text).next().is_some_and(is_number),
            has_several_words: words.len() > 1,
            after_first_word: from_first_word.chars().find(|&c| punctuation.is_separator(c)),
        };
        Self { text, is_before_gap, words, has_number: punctuation.fields(text).any(is_number), shape }
    }

    fn starts_in_capitals(&self) -> bool {
        self.words.first().is_some_and(|word| has_letters(word) && !word.chars().any(char::is_lowercase))
    }

    fn is_unlike(&self, rest: &[Self]) -> bool {
        rest.iter().all(|line| line.shape != self.shape)
            || (!self.starts_in_capitals() && rest.iter().all(Self::starts_in_capitals))
    }

    fn is_header_of(&self, rest: &[Self]) -> bool {
        if self.has_number || rest.is_empty() {
            return false;
        }
        let is_column_name =
            |word: &&str| is_among(word, NAMES_OF_WORDS) || is_among(word, NAMES_OF_OTHER_COLUMNS);
        let names_columns = self.words.iter().all(is_column_name)
            && self.words.iter().any(|word| is_among(word, NAMES_OF_WORDS));
        let is_over_numbers = rest.iter().filter(|line| line.has_number).count() * 10 >= rest.len() * 9;
        if self.shape.has_several_words {
            names_columns || is_over_numbers
        } else {
            names_columns && is_over_numbers
        }
    }
}

/// How many of `lines` come before the words.
pub(super) fn heading_length(lines: &[Line]) -> usize {
    let longest = LONGEST_HEADING.min(lines.len().saturating_sub(1));
    let title = (1..=longest).rev().find(|&length| is_title(&lines[..length], &lines[length..])).unwrap_or(0);
    title + usize::from(lines[title..].split_first().is_some_and(|(first, rest)| first.is_header_of(rest)))
}

fn is_title(title: &[Line], rest: &[Line]) -> bool {
    let stands_out = |line: &Line| line.shape.has_several_words && line.is_unlike(rest);
    match title {
        [only] => {
            let is_double_spaced = rest.iter().rev().skip(1).all(|line| line.is_before_gap) && rest.len() > 1;
            let is_phrase = only.shape.has_several_words || (only.has_number && only.is_unlike(rest));
            stands_out(only) || (is_phrase && only.is_before_gap && !is_double_spaced)
        }
        [.., last] => title.iter().all(stands_out) && (last.is_before_gap || last.is_header_of(rest)),
        [] => false,
    }
}

/// The first word, if it may be a lone column's header: it has such a name, and is out of order.
/// Capitals are never doubted, so that a list that we wrote reads back in silence.
pub(super) fn doubtful_header<'a>(lines: &[Line<'a>]) -> Option<&'a str> {
    let [first, second, ..] = lines else { return None };
    let (&word, next) = (first.words.first()?, second.words.first()?);
    let is_out_of_order = word.to_lowercase() > next.to_lowercase();
    (is_among(word, NAMES_OF_WORDS) && is_out_of_order && !first.starts_in_capitals()).then_some(word)
}
