//! A text that holds transcripts, and edits to it that leave all else as it was.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

const LONGEST_HEADING: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Plain,
    /// Each `wgi` block is a transcript.
    Markdown,
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// What a Markdown list or quotation puts before each line of a block.
    pub margin: &'a str,
    pub text: &'a str,
    end: &'a str,
}

#[derive(Debug)]
pub struct Document<'a> {
    pub lines: Vec<Line<'a>>,
    pub transcripts: Vec<Block>,
}

/// Where a transcript is.
#[derive(Debug)]
pub struct Block {
    pub lines: Range<usize>,
    /// The start of the Markdown heading above it, if any.
    pub heading: String,
}

/// Changes, by the indexes of the document's lines.
#[derive(Debug, Default)]
pub struct Edits {
    removed: BTreeSet<usize>,
    inserted: BTreeMap<usize, Vec<String>>,
}

impl Edits {
    pub fn remove(&mut self, line: usize) {
        self.removed.insert(line);
    }

    pub fn replace(&mut self, line: usize, text: String) {
        self.remove(line);
        self.inserted.entry(line).or_default().insert(0, text);
    }

    /// Adds `text` after a line, and after what was added there before.
    pub fn insert_after(&mut self, line: usize, text: String) {
        self.inserted.entry(line).or_default().push(text);
    }
}

impl<'a> Document<'a> {
    pub fn new(text: &'a str, format: Format) -> Self {
        let (mut lines, mut starts, mut rest) = (Vec::new(), Vec::new(), text);
        while !rest.is_empty() {
            starts.push(text.len() - rest.len());
            let (text, after) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
            let (end, after) = after.split_at(if after.starts_with("\r\n") { 2 } else { after.len().min(1) });
            lines.push(Line { margin: "", text, end });
            rest = after;
        }
        let transcripts = match format {
            Format::Plain => vec![Block { lines: 0..lines.len(), heading: String::new() }],
            Format::Markdown => find_blocks(text, &starts, &mut lines),
        };
        Self { lines, transcripts }
    }

    pub fn edited(&self, edits: &Edits) -> String {
        let usual_end = self.lines.first().map(|line| line.end).filter(|end| !end.is_empty()).unwrap_or("\n");
        let (mut text, mut last_end) = (String::new(), "");
        for (index, line) in self.lines.iter().enumerate() {
            let end = if line.end.is_empty() { usual_end } else { line.end };
            let kept = (!edits.removed.contains(&index)).then_some([line.margin, line.text, end]);
            let inserted = edits.inserted.get(&index).into_iter().flatten().map(|new| ["", new, end]);
            for parts in kept.into_iter().chain(inserted) {
                text.extend(parts);
                last_end = end;
            }
        }
        if self.lines.last().is_some_and(|line| line.end.is_empty()) {
            text.truncate(text.len() - last_end.len());
        }
        text
    }
}

/// Finds the lines of the `wgi` blocks, and parts each from its margin.
fn find_blocks(text: &str, starts: &[usize], lines: &mut [Line<'_>]) -> Vec<Block> {
    // With these line ends of the same lengths, no piece of a block begins at a line's end.
    let text = text.replace("\r\n", " \n").replace('\r', "\n");
    let line_at = |offset: usize| starts.partition_point(|&start| start <= offset) - 1;
    let (mut blocks, mut open) = (Vec::new(), None::<Range<usize>>);
    let (mut heading, mut is_in_heading) = (String::new(), false);
    for (event, bytes) in Parser::new(&text).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) => {
                let is_wgi =
                    info.split([' ', '\t', ',']).next().is_some_and(|name| name.eq_ignore_ascii_case("wgi"));
                let first = line_at(bytes.start) + 1;
                open = is_wgi.then_some(first..first);
            }
            (Event::Text(_), Some(block)) if !bytes.is_empty() => {
                let index = line_at(bytes.start);
                if index >= block.end {
                    let line = &mut lines[index];
                    (line.margin, line.text) =
                        line.text.split_at((bytes.start - starts[index]).min(line.text.len()));
                }
                block.end = line_at(bytes.end - 1) + 1;
            }
            (Event::End(TagEnd::CodeBlock), _) => blocks.extend(
                open.take()
                    .map(|lines| Block { lines, heading: heading.chars().take(LONGEST_HEADING).collect() }),
            ),
            (Event::Start(Tag::Heading { .. }), _) => (heading, is_in_heading) = (String::new(), true),
            (Event::Text(words) | Event::Code(words), _) if is_in_heading => heading += &words,
            (Event::End(TagEnd::Heading(_)), _) => is_in_heading = false,
            _ => {}
        }
    }
    blocks
}
