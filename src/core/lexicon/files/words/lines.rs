//! A list with no header: a word a line, perhaps with more beside it, or all on one line.

use super::entries::Entries;
use super::heading::{without_heading, without_total_row};
use super::tokens::{SEPARATORS, bare_tiles, continues_phrase, is_in_capitals, is_number, is_word};
use crate::lexicon::builder::Builder;
use crate::lexicon::files::error::Fault;
use crate::lexicon::files::table::{delimiter, echo, for_each_row, is_comment, is_filled};
use crate::lexicon::files::text::lines;

/// How many lines decide a list's [`Style`]. A sorted list may start with hundreds of phrases.
const SAMPLE_LINES: usize = 2000;

/// What most of a list's lines do.
#[derive(Clone, Copy, Default)]
struct Style {
    /// A colon or an equals sign after the word. Elsewhere it is part of an odd word, such as `c:a`.
    separator: Option<char>,
    has_full_stops: bool,
    /// After a space, where other lists have the rest of a phrase.
    has_definitions: bool,
    is_in_capitals: bool,
}

/// The first word of a field, and the next if the two could be a phrase.
type Start<'a> = (&'a str, Option<&'a str>);

impl Style {
    fn of(sample: &[&str]) -> Self {
        let most = |style: Self, test: &dyn Fn(&str, Start) -> bool| {
            let passes = |line: &&&str| style.starts(line).next().is_some_and(|start| test(line, start));
            sample.iter().filter(passes).count() * 2 > sample.len()
        };
        let is_common = |mark: &char| most(Self::default(), &|_, (word, _)| word.contains(*mark));
        let plain = Self { separator: [':', '='].into_iter().find(is_common), ..Self::default() };
        // In `ad hoc;50` the field is the entry. Two words alone are a phrase, unless every line has more than one.
        let has_score = |line: &str| line.split(SEPARATORS).skip(1).last().is_some_and(is_number);
        let all_go_on = sample.iter().all(|line| line.split_whitespace().nth(1).is_some());
        let is_defined =
            |line: &str| !has_score(line) && (all_go_on || line.split_whitespace().nth(2).is_some());
        Self {
            has_full_stops: most(plain, &|_, (word, _)| word.ends_with('.')),
            has_definitions: most(plain, &|line, (_, next)| next.is_some() && is_defined(line)),
            is_in_capitals: most(plain, &|_, (word, _)| is_in_capitals(word)),
            ..plain
        }
    }

    /// The start of each field that has a word.
    fn starts(self, line: &str) -> impl Iterator<Item = Start<'_>> {
        let before_comment = line.split(" # ").next().unwrap_or(line);
        let fields = before_comment.split(move |c| SEPARATORS.contains(&c) || self.separator == Some(c));
        fields.filter_map(move |field| {
            let mut tokens = field.split_whitespace().skip_while(|token| !is_word(token));
            let first = tokens.next()?;
            let word = bare_tiles(if self.has_full_stops { first.trim_end_matches('.') } else { first });
            Some((word, tokens.next().filter(|next| continues_phrase(next) && !first.ends_with(':'))))
        })
    }

    fn is_phrase(self, (word, next): Start) -> bool {
        let is_definition = |next| self.is_in_capitals && is_in_capitals(word) && !is_in_capitals(next);
        next.is_some_and(|next| !self.has_definitions && !is_definition(next))
    }
}

/// How often something happened, and the first line where it did.
#[derive(Default)]
struct Tally {
    count: usize,
    first: Option<String>,
}

impl Tally {
    fn add(&mut self, line: &str) {
        self.count += 1;
        self.first.get_or_insert_with(|| echo(line.split('\t').next().unwrap_or(line)));
    }
}

struct Reader<'a> {
    style: Style,
    builder: &'a mut Builder,
    phrases: Tally,
    cut_short: Tally,
}

impl Reader<'_> {
    /// A row is a whole line, or its cells.
    fn add(&mut self, row: &[&str]) {
        if row.first().is_none_or(|start| is_comment(start)) {
            return;
        }
        let mut starts = row.iter().flat_map(|&part| self.style.starts(part).map(move |start| (part, start)));
        match starts.next() {
            Some((part, start)) if self.style.is_phrase(start) => {
                self.builder.skip();
                self.phrases.add(part);
            }
            Some((part, (word, next))) => {
                self.builder.add(word, None);
                if next.is_some() || starts.next().is_some() {
                    self.cut_short.add(part);
                }
            }
            None if row.iter().any(|part| part.contains(char::is_numeric)) => self.builder.skip(),
            None => {}
        }
    }
}

pub(super) fn read(text: &str, Entries { builder, warnings, .. }: &mut Entries) -> Result<(), Fault> {
    let body = without_total_row(without_heading(text, warnings), warnings);
    let sample: Vec<_> = lines(body).filter(|line| is_filled(line)).take(SAMPLE_LINES).collect();
    if let [only] = sample[..]
        && (body.len() == text.len() || !only.contains('\t'))
    {
        read_one_line(only, builder, warnings);
        return Ok(());
    }
    let mut reader =
        Reader { style: Style::of(&sample), builder, phrases: Tally::default(), cut_short: Tally::default() };
    if let Some(delimiter) = delimiter(&sample) {
        for_each_row(body, Some(delimiter), |_, cells| {
            reader.add(cells);
            Ok(())
        })?;
    } else {
        for line in lines(body) {
            if reader.builder.add_if_plain(line) {
                continue;
            }
            if !line.is_empty() && line.chars().all(char::is_alphabetic) {
                reader.builder.add(line, None);
            } else {
                reader.add(&[line]);
            }
        }
    }
    if let Tally { count, first: Some(first) } = reader.phrases {
        warnings.push(format!(
            "skipped {count} phrase(s), such as {first}: if that is a word and its definition, put a tab between them"
        ));
    }
    if let Tally { count, first: Some(first) } = reader.cut_short {
        warnings.push(format!(
            "took only the first word of {count} line(s), such as {first}: \
             if that is wrong, add a header that calls the right column \"word\""
        ));
    }
    Ok(())
}

/// Spaces part the words only where nothing else does, so that `ad hoc, fig` has a phrase.
fn read_one_line(line: &str, builder: &mut Builder, warnings: &mut Vec<String>) {
    let line = line.split(" # ").next().unwrap_or(line).trim_end().trim_end_matches('.');
    let has_separators = line.trim_end_matches(SEPARATORS).contains(SEPARATORS);
    let fields = line.split(|c: char| SEPARATORS.contains(&c) || (c.is_whitespace() && !has_separators));
    let mut count = 0;
    for (word, next) in fields.flat_map(|field| Style::default().starts(field)) {
        count += 1;
        if next.is_some() { builder.skip() } else { builder.add(word, None) }
    }
    if count > 1 {
        warnings.push("the list is one line, so every word on it was taken".to_owned());
    }
}
