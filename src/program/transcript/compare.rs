//! The least change that makes a step's expected lines fit its reply.

use std::collections::{HashMap, HashSet, VecDeque};
use std::time::{Duration, Instant};

use similar::DiffTag;
use similar::algorithms::{Capture, Replace, myers};

use super::mask::Mask;
use super::pattern::Pattern;
use super::request::{Request, is_final};

/// After this, two huge replies with little in common get a longer diff than they need.
const DIFF_TIME: Duration = Duration::from_secs(2);

/// One line of a diff. The expected lines go by their index in the document.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change<'a> {
    Keep(usize, &'a Pattern),
    Remove(usize, &'a Pattern),
    Add(&'a str),
}

/// A line of the reply, which equals each pattern that accepts it. That of a final line must be read as one.
struct Received<'a>(&'a str);

impl PartialEq<&Pattern> for Received<'_> {
    fn eq(&self, pattern: &&Pattern) -> bool {
        pattern.accepts(self.0) && (pattern.as_final().is_some() || !is_final(self.0))
    }
}

pub fn diff<'a>(expected: &'a [(usize, Pattern)], reply: &'a [String]) -> Vec<Change<'a>> {
    // A bare `…` is read as the end of a reply, so a last one must not be kept for a data line.
    if let ([earlier @ .., (line, last)], [data @ .., end]) = (expected, reply)
        && last.as_final().is_some()
        && last.accepts(end)
    {
        return [align(earlier, data), vec![Change::Keep(*line, last)]].concat();
    }
    align(expected, reply)
}

fn align<'a>(expected: &'a [(usize, Pattern)], reply: &'a [String]) -> Vec<Change<'a>> {
    // The patterns for one line each are paired first. The lines left between go to the other marks.
    let singles: Vec<_> = (0..expected.len()).filter(|&at| !expected[at].1.repeats()).collect();
    let old: Vec<_> = singles.iter().map(|&at| &expected[at].1).collect();
    let new: Vec<_> = reply.iter().map(|line| Received(line)).collect();
    let (mut hook, deadline) = (Replace::new(Capture::new()), Instant::now() + DIFF_TIME);
    let Ok(()) = myers::diff_deadline(&mut hook, &old, 0..old.len(), &new, 0..new.len(), Some(deadline));
    let runs = hook.into_inner().into_ops().into_iter().filter(|run| run.tag() == DiffTag::Equal);
    let pairs = runs.flat_map(|run| run.old_range().map(|at| singles[at]).zip(run.new_range()));

    let deadline = Instant::now() + DIFF_TIME;
    let (mut changes, mut next) = (Vec::new(), (0, 0));
    for pair in pairs.chain([(expected.len(), reply.len())]) {
        fill_gap(&expected[next.0..pair.0], &reply[next.1..pair.1], deadline, &mut changes);
        changes.extend(expected.get(pair.0).map(|(line, pattern)| Change::Keep(*line, pattern)));
        next = (pair.0 + 1, pair.1 + 1);
    }
    changes
}

/// Keeps the marks for many lines, with the lines that they stand for, and replaces all else.
fn fill_gap<'a>(
    expected: &'a [(usize, Pattern)],
    mut lines: &'a [String],
    deadline: Instant,
    changes: &mut Vec<Change<'a>>,
) {
    for (line, pattern) in expected {
        if pattern.repeats() {
            let searched = if Instant::now() < deadline { lines } else { &[] };
            let (before, rest) =
                lines.split_at(searched.iter().position(|line| pattern.accepts(line)).unwrap_or(0));
            changes.extend(before.iter().map(|line| Change::Add(line)));
            changes.push(Change::Keep(*line, pattern));
            lines = &rest[rest.iter().take_while(|line| pattern.accepts(line)).count()..];
        } else {
            changes.push(Change::Remove(*line, pattern));
        }
    }
    changes.extend(lines.iter().map(|line| Change::Add(line)));
}

/// A line of a step once it is updated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Updated {
    /// The line of the document that it is, if that stays.
    pub kept: Option<usize>,
    pub pattern: Pattern,
}

/// The step's new lines. Without a mask they are exact.
pub fn update(changes: &[Change<'_>], mask: Option<Mask>) -> Vec<Updated> {
    let masked = |line: &str| mask.map_or_else(|| Pattern::Exact(line.into()), |mask| mask.apply(line));
    // Once one line of an unstable kind has changed, the others were right only by chance.
    let marks: HashSet<_> = changes
        .iter()
        .filter_map(|change| match change {
            Change::Add(line) => Some(masked(line)),
            Change::Remove(_, Pattern::Exact(line)) => Some(masked(line)),
            _ => None,
        })
        .filter(Pattern::repeats)
        .collect();

    let (mut lines, mut cut_short) = (Vec::<Updated>::new(), CutShort::default());
    for change in changes {
        let (kept, pattern) = match *change {
            Change::Remove(_, pattern) => {
                if let Pattern::Prefix(start) = pattern {
                    cut_short.add(start);
                }
                continue;
            }
            Change::Keep(_, Pattern::Exact(line)) if marks.iter().any(|mark| mark.accepts(line)) => {
                (None, masked(line))
            }
            Change::Keep(index, pattern) => (Some(index), pattern.clone()),
            Change::Add(line) => match masked(line) {
                exact @ Pattern::Exact(_) => (None, cut_short.mark_as_before(line).unwrap_or(exact)),
                pattern => (None, pattern),
            },
        };
        if kept.is_some() || !pattern.repeats() || lines.last().is_none_or(|last| last.pattern != pattern) {
            lines.push(Updated { kept, pattern });
        }
    }
    if let Some(mark) = mask.and_then(Mask::mark)
        && lines.len() == 1
    {
        let pattern = mark.after(Request(lines[0].pattern.start()).prefix());
        lines.insert(0, Updated { kept: None, pattern });
    }
    lines
}

/// The removed lines that ended with a mark: how many words each had, by its first word.
#[derive(Default)]
struct CutShort<'a>(HashMap<&'a str, VecDeque<usize>>);

impl<'a> CutShort<'a> {
    fn add(&mut self, start: &'a str) {
        let kind = start.split(' ').next().unwrap_or_default();
        self.0.entry(kind).or_default().push_back(start.split_ascii_whitespace().count());
    }

    /// If `line` replaces one of these, it gets the mark after as many words.
    fn mark_as_before(&mut self, line: &str) -> Option<Pattern> {
        let count = self.0.get_mut(line.split(' ').next()?)?.pop_front()?;
        (count > 0 && line.starts_with(char::is_alphabetic)).then(|| Pattern::first_words(line, count))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::super::matcher::all_match;
    use super::super::stability::Masker;
    use super::*;

    proptest! {
        #[test]
        fn an_updated_step_holds(
            expected in prop::collection::vec("(info|text|ok|error)( a| b|)( …| …\\*|)|…|…\\*", 0..6),
            data in prop::collection::vec("(info|text|word)( a| b|)", 0..6),
            last in "(ok|error|bestmove)( a| b c|)",
            command in "state|go|show|review",
            is_exact: bool,
        ) {
            let expected: Vec<_> = expected.iter().map(|line| Pattern::parse(line)).enumerate().collect();
            let mask = (!is_exact).then(|| Masker::default().next(Request(&command), false, &last));
            let reply = [data, vec![last]].concat();
            let updated = update(&diff(&expected, &reply), mask);
            let reread: Vec<_> = updated.iter().map(|line| Pattern::parse(&line.pattern.to_line("…"))).collect();
            prop_assert_eq!(all_match(&reread, &reply), Ok(true));
            for (index, _) in expected.iter().filter(|(_, pattern)| pattern.repeats()) {
                prop_assert!(updated.iter().any(|line| line.kept == Some(*index)), "a mark was lost");
            }
        }
    }
}
