//! The lines round a list that are not its words: a title, a header of unknown names, and a total.

use super::line::{Line, over, tokens};
use super::tokens::{SEPARATORS, is_in_capitals, is_word};
use crate::lexicon::files::table::{echo, is_comment, is_filled};
use crate::lexicon::files::text::{after, lines, offset_of};

/// The most lines that a title and a header take up together.
pub(super) const LONGEST_HEADING: usize = 5;

/// The text under any title or header of unknown names: lines of several words, the last of them unlike the rest.
pub(super) fn without_heading<'a>(text: &'a str, warnings: &mut Vec<String>) -> &'a str {
    let sample = Vec::from_iter(lines(text).filter_map(|line| Line::parse(line, &SEPARATORS)).take(200));
    let is_before_gap =
        |line: Line| lines(after(line.text, text)).nth(1).is_some_and(|it| !is_filled(it) && !is_comment(it));
    let is_unlike = |line: Line, rest: &[Line]| {
        let is_row = |line: Line| line.has_number() && line.text.contains(SEPARATORS);
        let has_own_number = !over(0, rest, Line::has_number) || (!is_row(line) && over(8, rest, is_row));
        let is_entry = line.is_defined_by_case() && rest[0].is_defined_by_case() && line.word < rest[0].word;
        let is_title = (line.next.is_some() && !is_entry) || (line.has_number() && has_own_number);
        (!line.has_number() && over(8, rest, Line::has_number) && line.words().count() > 1)
            || (!is_in_capitals(line.word)
                && rest.iter().all(|row| is_in_capitals(row.word))
                && line.words().count() > 1)
            || (is_title && is_before_gap(line) && (rest.len() == 1 || !is_before_gap(rest[0])))
    };
    let is_heading = |&length: &usize| {
        let (heading, rest) = sample.split_at(length);
        let starts_as_prose = |line: Line| {
            line.text.split(SEPARATORS).next().unwrap_or_default().split(' ').filter(|it| is_word(it)).count()
                > 1
        };
        let is_part = |&line: &Line| starts_as_prose(line) || is_unlike(line, rest);
        is_unlike(heading[length - 1], rest) && heading.iter().all(is_part)
    };
    let heading = &sample[..(1..sample.len().min(LONGEST_HEADING + 1)).rev().find(is_heading).unwrap_or(0)];
    warnings
        .extend(heading.iter().map(|line| format!("took {} for a heading, not for words", echo(line.text))));
    heading.last().map_or(text, |line| after(line.text, text))
}

/// The text above a last row that is TOTAL with the sum of the others' numbers.
pub(super) fn without_total_row<'a>(text: &'a str, warnings: &mut Vec<String>) -> &'a str {
    let number = |line: &str| {
        tokens(line).find_map(|token| token.trim_matches('"').parse::<u32>().ok()).map(u64::from)
    };
    let is_total = |line: &Line| {
        let rows = &text[..offset_of(line.text, text)];
        line.word.eq_ignore_ascii_case("total")
            && number(line.text) == Some(lines(rows).filter_map(number).sum())
    };
    let last = text.trim_end().rsplit_once('\n').and_then(|(_, last)| Line::parse(last, &SEPARATORS));
    let Some(total) = last.filter(is_total) else { return text };
    warnings.push("took the last line for a total, not for a word".to_owned());
    &text[..offset_of(total.text, text)]
}
