//! A list with no header: a word a line, perhaps with its definition, or many words a line.

use super::entries::Entries;
use super::heading::{without_heading, without_total_row};
use super::line::{Line, SAMPLE_WORDS, over};
use super::tokens::{SEPARATORS, bare, has_letters, is_in_capitals};
use crate::lexicon::builder::Builder;
use crate::lexicon::files::error::{Fault, Problem};
use crate::lexicon::files::table::{delimiter, echo, for_each_row, has_paired_quotes, is_comment, is_filled};
use crate::lexicon::files::text::{line_of, lines};

/// About how many lines, from all over a list, decide its layout.
const SAMPLE_LINES: usize = 1000;

/// `body` is the end of `file`.
pub(super) fn read(body: &str, file: &str, entries: &mut Entries) -> Result<(), Fault> {
    let Entries { builder, warnings, .. } = entries;
    let body = without_total_row(without_heading(body, warnings), warnings);
    let step = 1 + lines(body).filter(|line| !line.is_empty()).count() / SAMPLE_LINES;
    let texts = Vec::from_iter(
        lines(body).filter(|line| !line.is_empty()).step_by(step).filter(|line| is_filled(line)),
    );
    // In a list of words alone, a colon is part of an odd one, such as `c:a`.
    let marks = [':', '='].into_iter().filter(|&mark| over(5, &texts, |line| line.contains(mark)));
    let separators = Vec::from_iter(SEPARATORS.into_iter().filter(|&mark| mark != '/').chain(marks));
    let sample = Vec::from_iter(texts.iter().filter_map(|line| Line::parse(line, &separators)));
    let is_in_capitals = over(5, &sample, |line| is_in_capitals(line.word));

    if has_many_words_a_line(&sample, is_in_capitals) {
        lines(body).for_each(|line| add_every_word(line, builder));
        return Ok(());
    } else if let Some((line, problem)) = ambiguity(&sample, is_in_capitals) {
        return Err(problem.at(line_of(line.text, file)));
    }
    let mut phrases = (0, String::new());
    let mut add = |text: &str, separators: &[char], builder: &mut Builder| match Line::parse(text, separators)
    {
        Some(line) if line.next.is_some() && !(is_in_capitals && line.is_defined_by_case()) => {
            builder.skip();
            phrases.0 += 1;
            if phrases.0 == 1 {
                phrases.1 = echo(text);
            }
        }
        Some(line) => {
            builder.add(line.word, None);
            builder.define_last(line.definition());
        }
        None if text.contains(char::is_numeric) && !is_comment(text) => builder.skip(),
        None => {}
    };
    match delimiter(&texts).filter(|&mark| has_paired_quotes(body, mark)) {
        Some(mark) => for_each_row(body, Some(mark), |_, cells| {
            add(&cells.join("\t"), &['\t'], builder);
            Ok(())
        })?,
        None => lines(body).for_each(|line| match builder.add_if_plain(line) {
            true => {}
            false if !line.is_empty() && line.chars().all(char::is_alphabetic) => builder.add(line, None),
            false => add(line, &separators, builder),
        }),
    }
    if let (count @ 1.., first) = phrases {
        warnings.push(format!(
            "skipped {count} phrase(s), such as {first}: if that is a word and its definition, put a tab between them"
        ));
    }
    Ok(())
}

/// Whether the list is one line, or lines that run through the alphabet or have an initial each.
fn has_many_words_a_line(sample: &[Line], is_in_capitals: bool) -> bool {
    let initial = |word| bare(word).chars().flat_map(char::to_lowercase).next();
    let initials = Vec::from_iter(sample.iter().map(|line| Vec::from_iter(line.words().map(initial))));
    let (all, within_lines) =
        (initials.concat(), Vec::from_iter(initials.iter().flat_map(|line| line.windows(2))));
    match sample {
        _ if is_in_capitals && over(5, sample, Line::is_defined_by_case) => false,
        [only] => all.len() > 1 && !(only.text.contains('\t') && all.len() == 2),
        _ if all.len() < 3 * sample.len() || over(5, sample, Line::has_number) => false,
        _ => {
            over(8, &within_lines, |pair| pair[0] == pair[1])
                || over(9, &Vec::from_iter(all.windows(2)), <[_]>::is_sorted)
        }
    }
}

/// A line to blame, if most could be read in two ways.
fn ambiguity<'a>(sample: &[Line<'a>], is_in_capitals: bool) -> Option<(Line<'a>, Problem)> {
    // In `ad hoc;50` the field is the entry.
    let is_field =
        |line: Line| line.rest.contains('\t') || (line.has_number() && line.rest.contains(SEPARATORS));
    let runs_on =
        |line: Line| line.next.is_some() && !is_field(line) && !(is_in_capitals && line.is_defined_by_case());
    let is_long = |line: Line| line.words().count() > 2;
    let is_grid = |line: Line| {
        let fields = line.text.split(SEPARATORS).filter(|field| has_letters(field));
        is_long(line) && fields.take(SAMPLE_WORDS).all(|field| field.trim().chars().all(char::is_alphabetic))
    };
    if over(9, sample, runs_on) || over(5, sample, |line| runs_on(line) && is_long(line)) {
        sample
            .iter()
            .find(|&&line| runs_on(line))
            .map(|&line| (line, Problem::SeveralWords(line.text.into())))
    } else if over(5, sample, is_grid) {
        sample
            .iter()
            .find(|&&line| is_grid(line))
            .map(|&line| (line, Problem::SeveralColumns(line.text.into())))
    } else {
        None
    }
}

/// Spaces part the words only where nothing else does, so that `ad hoc, fig` has a phrase.
fn add_every_word(line: &str, builder: &mut Builder) {
    let line = line.split(" # ").next().filter(|line| !is_comment(line)).unwrap_or_default();
    let line = line.trim_end().trim_end_matches('.');
    let has_separators = line.trim_end_matches(SEPARATORS).contains(SEPARATORS);
    let fields = line
        .split(|it: char| SEPARATORS.contains(&it) || (it.is_whitespace() && !has_separators) || it == ':');
    for entry in fields.filter_map(|field| Line::parse(field, &[])) {
        if entry.next.is_some() { builder.skip() } else { builder.add(entry.word, None) }
    }
}
