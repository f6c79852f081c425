//! The lines round a list that are not its words: a title, a header of unknown names, and a total.

use super::tokens::{SEPARATORS, bare, is_in_capitals, is_number, is_word};
use crate::lexicon::files::names::{BESIDE_WORDS, WORD};
use crate::lexicon::files::table::{echo, is_comment, is_filled};
use crate::lexicon::files::text::{lines, offset_of};

/// The most lines that a title and a header take up together.
pub(super) const LONGEST_HEADING: usize = 5;
/// How many lines a heading is compared with.
const SAMPLE_LINES: usize = 200;

struct Line<'a> {
    text: &'a str,
    /// Counted up to a few.
    words: usize,
    first_word: &'a str,
    has_number: bool,
    starts_with_number: bool,
    /// The first one after the first word, and whether that word is all that comes before it.
    separator: Option<char>,
    has_word_alone: bool,
    is_before_gap: bool,
}

fn tokens(line: &str) -> impl Iterator<Item = &str> {
    let tokens = line.split(|character: char| {
        character.is_whitespace() || SEPARATORS.contains(&character) || ":=".contains(character)
    });
    tokens.filter(|token| !token.is_empty()).take_while(|&token| token != "#").take(64)
}

impl<'a> Line<'a> {
    fn new(text: &'a str, next: &str) -> Self {
        let first_word = tokens(text).find(|token| is_word(token)).unwrap_or(text);
        let onwards = text[offset_of(first_word, text)..].trim_end();
        let first_field = onwards.split(SEPARATORS).next().unwrap_or(onwards);
        Self {
            text,
            words: tokens(text).filter(|token| is_word(token)).count(),
            first_word: bare(first_word),
            has_number: tokens(text).any(is_number),
            starts_with_number: tokens(text).next().is_some_and(is_number),
            separator: onwards[first_field.len()..].chars().next(),
            has_word_alone: first_field.split_whitespace().filter(|token| is_word(token)).nth(1).is_none(),
            is_before_gap: !is_filled(next) && !is_comment(next),
        }
    }

    /// Whether it lacks what nearly all of `rest` have, or has what none has.
    fn is_unlike(&self, rest: &[Self]) -> bool {
        let most =
            |test: fn(&Self) -> bool| rest.iter().filter(|line| test(line)).count() * 10 >= rest.len() * 9;
        (!self.has_number && most(|line| line.has_number))
            || (!is_in_capitals(self.first_word) && rest.iter().all(|line| is_in_capitals(line.first_word)))
            || (!self.starts_with_number && most(|line| line.starts_with_number))
            || (most(|line| line.has_word_alone) && rest.iter().all(|line| line.separator != self.separator))
    }

    fn ends_heading(&self, rest: &[Self]) -> bool {
        let is_set_apart = self.is_before_gap && (rest.len() == 1 || !rest[0].is_before_gap);
        let has_own_number = self.has_number && !rest.iter().any(|line| line.has_number);
        let is_header = tokens(self.text).all(|token| WORD.has(token) || BESIDE_WORDS.has(token))
            && tokens(self.text).any(|token| WORD.has(token));
        let has_other_numbers =
            self.has_number && (self.is_unlike(rest) || rest.iter().all(|line| line.words > 1));
        match self.words {
            1 => (is_set_apart && (has_own_number || has_other_numbers)) || (is_header && rest[0].has_number),
            _ => {
                is_header
                    || self.is_unlike(rest)
                    || (is_set_apart && (self.separator.is_none() || has_own_number))
            }
        }
    }
}

/// The text under any heading, which is lines of several words whose last is set apart or unlike the rest.
pub(super) fn without_heading<'a>(text: &'a str, warnings: &mut Vec<String>) -> &'a str {
    let pairs = lines(text).zip(lines(text).skip(1).chain([""]));
    let filled = pairs.filter(|(line, _)| is_filled(line) && tokens(line).any(is_word));
    let sample: Vec<_> = filled.take(SAMPLE_LINES).map(|(line, next)| Line::new(line, next)).collect();
    let is_heading = |&length: &usize| {
        let (last, rest) = (&sample[length - 1], &sample[length..]);
        let is_title =
            |line: &Line| line.words > 1 && (line.is_unlike(rest) || rest.iter().all(|row| row.words == 1));
        last.ends_heading(rest)
            && sample[..length - 1].iter().all(is_title)
            && (length == 1 || is_title(last))
    };
    let length = (1..sample.len().min(LONGEST_HEADING + 1)).rev().find(is_heading).unwrap_or(0);
    let (heading, rest) = sample.split_at(length);
    warnings
        .extend(heading.iter().map(|line| format!("took {} for a heading, not for words", echo(line.text))));

    // Capitals are never doubted, so that a list that we wrote reads back in silence.
    if let [Line { first_word: first, has_number: false, .. }, Line { first_word: second, .. }, ..] = rest
        && WORD.has(first)
        && !is_in_capitals(first)
        && first.to_lowercase() > second.to_lowercase()
    {
        warnings.push(format!("took {} for a word: if it is a heading, put # before it", echo(first)));
    }
    &text[heading.last().map_or(0, |line| offset_of(line.text, text) + line.text.len())..]
}

/// The text above a last row that is TOTAL with the sum of the others' numbers.
pub(super) fn without_total_row<'a>(text: &'a str, warnings: &mut Vec<String>) -> &'a str {
    let number =
        |line| tokens(line).find_map(|token| token.trim_matches('"').parse::<u32>().ok()).map(u64::from);
    let says_total = |line| {
        tokens(line).find(|token| is_word(token)).is_some_and(|it| bare(it).eq_ignore_ascii_case("total"))
    };
    match text.trim_end().rsplit_once('\n') {
        Some((rows, last))
            if says_total(last) && number(last) == Some(lines(rows).filter_map(number).sum()) =>
        {
            warnings.push("took the last line for a total, not for a word".to_owned());
            rows
        }
        _ => text,
    }
}
