//! A word list's file: where its words are, whatever else it holds.

use super::word_fields::{Punctuation, has_letters, is_number};
use super::word_heading::{Line, doubtful_header, heading_length};
use super::{Fault, Loaded, decode, echo, is_comment};
use crate::host::Files;
use crate::lexicon::builder::Builder;
use crate::lexicon::{Lexicon, TileSet};

/// How many lines are studied to learn a file's layout.
const SAMPLE_LINES: usize = 200;
const STEMS_WARNING: &str = "a .dic file holds only stems, so plurals and other forms are missing: \
    expand it with Hunspell's unmunch, or use a full list";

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
    pub fn read(path: &str, files: &dyn Files) -> Result<Self, Fault> {
        decode::read_text(path, files).map(|text| Self::study(text, decode::is_dictionary(path)))
    }

    fn study(Loaded { value: mut text, mut warnings }: Loaded<String>, is_named_dic: bool) -> Self {
        let (sample, gaps): (Vec<_>, Vec<_>) = sample(&text).unzip();
        let punctuation = Punctuation::of(&sample);
        let count = filled_lines(&text).next().filter(|line| line.trim().parse::<u64>().is_ok());

        let (mut layout, mut last_of_heading) = (Layout::WordALine, count);
        if count.is_some() && (is_named_dic || sample.iter().any(|line| line.contains('/'))) {
            layout = Layout::Stems;
            warnings.push(STEMS_WARNING.to_owned());
        } else {
            let lines: Vec<_> =
                sample.iter().zip(gaps).map(|(text, gap)| Line::new(text, gap, punctuation)).collect();
            let (heading, body) = lines.split_at(heading_length(&lines));
            for line in heading {
                last_of_heading = Some(line.text);
                warnings.push(format!("took {} for a heading, not for words", echo(line.text)));
            }
            if let Some(word) = doubtful_header(body) {
                warnings.push(format!("took {} for a word: if it is a heading, put # before it", echo(word)));
            }
            if matches!(body, [only] if heading.is_empty() || !only.text.contains('\t')) {
                layout = Layout::OneLine;
            }
        }
        let body_start =
            last_of_heading.map_or(0, |line| line.as_ptr().addr() - text.as_ptr().addr() + line.len());
        if let Some(rows) = without_total_row(&text[body_start..], punctuation) {
            text.truncate(body_start + rows.len());
            warnings.push("took the last line for a total, not for a word".to_owned());
        }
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
                Some(format!("took only the first word of {crowded_lines} line(s), such as {}", echo(line)))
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

/// The lines above a spreadsheet's last one, if that is TOTAL with the sum of their numbers.
fn without_total_row(body: &str, punctuation: Punctuation) -> Option<&str> {
    let (rows, last) = body.trim_end().rsplit_once('\n')?;
    punctuation.words(last).next().filter(|word| word.eq_ignore_ascii_case("total"))?;
    let number =
        |line| punctuation.fields(line).find_map(|field| field.trim_matches('"').parse::<u32>().ok());
    let sum: u64 = lines(rows).filter_map(number).map(u64::from).sum();
    (u64::from(number(last)?) == sum).then_some(rows)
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
