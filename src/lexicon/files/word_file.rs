//! A word list's file: where its words are, whatever else it holds.

use std::path::Path;

use super::word_fields::{Punctuation, has_letters, is_number};
use super::word_heading::{Line, doubtful_header, heading_length};
use super::{Fault, Loaded, decode, is_comment};
use crate::lexicon::builder::Builder;
use crate::lexicon::{Lexicon, TileSet};
use crate::text::Quoted;

/// How many lines are studied to learn a file's layout.
const SAMPLE_LINES: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Layout {
    WordALine,
    /// Every field is a word.
    OneLine,
    /// A Hunspell `.dic`: `stem/FLAGS` a line, with remarks led by a tab.
    Stems,
}

/// A file's text, understood as far as it can be without an alphabet.
#[derive(Debug)]
pub(in crate::lexicon) struct WordFile {
    text: String,
    /// Where the words begin, past any count, title and header.
    body_start: usize,
    layout: Layout,
    punctuation: Punctuation,
    warnings: Vec<String>,
}

impl WordFile {
    pub fn read(path: &Path) -> Result<Self, Fault> {
        decode::read_text(path).map(|text| Self::study(text, decode::is_dictionary(path)))
    }

    fn study(Loaded { value: text, mut warnings }: Loaded<String>, is_named_dic: bool) -> Self {
        let (sample, gaps): (Vec<_>, Vec<_>) = sample(&text).unzip();
        let punctuation = Punctuation::of(&sample);
        let count = filled_lines(&text).next().filter(|line| line.trim().parse::<u64>().is_ok());
        let has_flags = sample.iter().any(|line| line.contains('/'));

        let (layout, last_of_heading) = if count.is_some() && (is_named_dic || has_flags) {
            warnings.push(
                "a .dic file holds only stems, so plurals and other forms are missing: \
                 expand it with Hunspell's unmunch, or use a full list"
                    .to_owned(),
            );
            (Layout::Stems, count)
        } else {
            let lines: Vec<_> =
                sample.iter().zip(gaps).map(|(text, gap)| Line::new(text, gap, punctuation)).collect();
            let (heading, body) = lines.split_at(heading_length(&lines));
            warnings.extend(
                heading.iter().map(|line| format!("took {} for a heading, not for words", Quoted(line.text))),
            );
            warnings.extend(doubtful_header(body).map(|word| {
                format!(
                    "took the first line's {} for a word: if it is a heading, put # before it",
                    Quoted(word)
                )
            }));
            let is_one_line = matches!(body, [only] if heading.is_empty() || !only.text.contains('\t'));
            (
                if is_one_line { Layout::OneLine } else { Layout::WordALine },
                heading.last().map(|line| line.text).or(count),
            )
        };
        let body_start =
            last_of_heading.map_or(0, |line| line.as_ptr().addr() - text.as_ptr().addr() + line.len());
        Self { text, body_start, layout, punctuation, warnings }
    }

    pub fn spell(&self, tiles: &TileSet) -> Loaded<Lexicon> {
        let mut builder = Builder::new(tiles);
        let (mut crowded_lines, mut first_crowded) = (0, None);
        for line in lines(&self.text[self.body_start..]) {
            if !builder.add_if_plain(line) && self.add_line(line, &mut builder) > 1 {
                crowded_lines += 1;
                first_crowded.get_or_insert(line);
            }
        }
        let mut warnings = self.warnings.clone();
        warnings.extend(first_crowded.and_then(|line| match self.layout {
            Layout::WordALine => {
                Some(format!("took only the first word of {crowded_lines} line(s), such as {}", Quoted(line)))
            }
            Layout::OneLine => Some("the list is one line, so every word on it was taken".to_owned()),
            Layout::Stems => None,
        }));
        Loaded { value: builder.finish(), warnings }
    }

    /// Adds what the line gives, and says how many words it has, counting no further than it must.
    fn add_line(&self, line: &str, builder: &mut Builder) -> usize {
        if is_comment(line) || (self.layout == Layout::Stems && line.starts_with(['\t', '/'])) {
            return 0;
        }
        if self.layout == Layout::OneLine {
            let sentence = line.trim_end().trim_end_matches('.');
            return self.punctuation.words(sentence).map(|word| builder.add(word, None)).count();
        }
        let mut words = self.punctuation.words(line);
        let Some(entry) =
            words.next().or_else(|| self.punctuation.fields(line).find(|field| is_number(field)))
        else {
            return 0;
        };
        builder.add(entry, None);
        1 + usize::from(words.next().is_some())
    }
}

/// As `str::lines`, but much faster on short lines.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let mut start = 0;
    let ends = memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]);
    ends.map(move |end| &text[std::mem::replace(&mut start, end + 1)..end])
}

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    lines(text).filter(|line| !line.trim().is_empty() && !is_comment(line))
}

/// The first lines that hold letters, each with whether an empty line or a rule follows it.
fn sample(text: &str) -> impl Iterator<Item = (&str, bool)> {
    let following = lines(text).skip(1).chain([""]);
    lines(text)
        .zip(following)
        .filter(|(line, _)| has_letters(line) && !is_comment(line))
        .map(|(line, next)| (line, !next.chars().any(char::is_alphanumeric) && !is_comment(next)))
        .take(SAMPLE_LINES)
}
