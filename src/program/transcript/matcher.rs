//! Whether a reply's lines fit a step's patterns, in time that grows only as they do.

use std::cell::Cell;
use std::collections::BTreeMap;

use super::pattern::Pattern;

/// Most replies take two or three. Only a long stretch of patterns that overlap can take more than this.
const MAX_TESTS_A_LINE: usize = 1000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the patterns between two marks overlap too much to check in {MAX_TESTS_A_LINE} comparisons a line; \
     write more of their lines in full"
)]
pub struct TooMuchOverlap;

/// Whether the patterns account for all the lines, in order.
pub fn all_match<'a>(
    patterns: impl IntoIterator<Item = &'a Pattern>,
    lines: &[String],
) -> Result<bool, TooMuchOverlap> {
    let patterns = Vec::from_iter(patterns);
    let tests_left = Cell::new(MAX_TESTS_A_LINE.saturating_mul(patterns.len() + lines.len()));
    // Once nothing is accepted, the search soon ends.
    let holds = match_by(&patterns, lines, |pattern, line| {
        tests_left.set(tests_left.get().saturating_sub(1));
        tests_left.get() > 0 && pattern.accepts(line)
    });
    if holds || tests_left.get() > 0 { Ok(holds) } else { Err(TooMuchOverlap) }
}

/// Each mark for many lines takes as few as it can, and one more whenever what follows it fails.
fn match_by(
    mut patterns: &[&Pattern],
    mut lines: &[String],
    accepts: impl Fn(&Pattern, &str) -> bool,
) -> bool {
    // What follows the last mark has only one place.
    while let [others @ .., last] = patterns
        && !last.repeats()
    {
        match lines.split_last() {
            Some((line, earlier)) if accepts(last, line) => (patterns, lines) = (others, earlier),
            _ => return false,
        }
    }
    let takes = |pattern: &Pattern, line: usize| lines.get(line).is_some_and(|line| accepts(pattern, line));
    let mut parts = parts(patterns);
    // The marks that may yet take more, each with the line before which it ends.
    let mut marks = Vec::new();
    let (mut at, mut line) = (0, 0);
    loop {
        let next_line = match parts.get_mut(at) {
            None if line == lines.len() => return true,
            Some(Part::Mark { untried_end, .. }) if line >= *untried_end => {
                *untried_end = line + 1;
                marks.push((at, line));
                Some(line)
            }
            Some(Part::Run(run)) => run.end_from(line, takes),
            _ => None,
        };
        (at, line) = match next_line {
            Some(line) => (at + 1, line),
            None => loop {
                let Some((mark, end)) = marks.pop() else { return false };
                // Some pattern up to this mark must take that line, so the marks after it need no more tries.
                match parts[..=mark].iter().rposition(|part| part.kinds().iter().any(|it| takes(it, end))) {
                    None => return false,
                    Some(taker) if taker == mark => break (mark, end + 1),
                    Some(taker) => marks.truncate(marks.partition_point(|&(mark, _)| mark <= taker)),
                }
            },
        };
    }
}

enum Part<'a> {
    /// It is never tried twice with the same end, so what follows it is tried at ever later lines.
    Mark {
        pattern: &'a Pattern,
        untried_end: usize,
    },
    Run(Run<'a>),
}

impl Part<'_> {
    /// Its different patterns.
    fn kinds(&self) -> &[&Pattern] {
        match self {
            Self::Mark { pattern, .. } => std::slice::from_ref(pattern),
            Self::Run(run) => &run.kinds,
        }
    }
}

fn parts<'a>(mut patterns: &'a [&'a Pattern]) -> Vec<Part<'a>> {
    let mut parts = Vec::new();
    while let Some(&pattern) = patterns.first() {
        let run = (!pattern.repeats()).then(|| Run::longest(patterns));
        patterns = &patterns[run.as_ref().map_or(1, |run| run.patterns.len())..];
        parts.push(run.map_or(Part::Mark { pattern, untried_end: 0 }, Part::Run));
    }
    parts
}

/// Patterns for one line each, of which no two that differ accept the same line. So they can be sought as a string
/// is, by the method of Knuth, Morris and Pratt.
struct Run<'a> {
    patterns: &'a [&'a Pattern],
    kinds: Vec<&'a Pattern>,
    /// For so many of the first patterns, the most that both begin and end them, short of all.
    borders: Vec<usize>,
    /// So many of the first patterns accept the lines just before the next one.
    matched: usize,
    next_line: usize,
}

impl<'a> Run<'a> {
    /// The run that `patterns` begin with.
    fn longest(patterns: &'a [&'a Pattern]) -> Self {
        let mut kinds = BTreeMap::<&str, &Pattern>::new();
        let joins = |&&pattern: &&&'a Pattern| {
            let key = pattern.start().trim_end();
            let covers = |short: &Pattern, long: &Pattern| matches!(short, Pattern::Prefix(start) if long.start().starts_with(start.trim_end()));
            // No prefix covers another kind so far, so only a neighbour in their order can overlap this one.
            let overlaps = kinds.range(..key).next_back().is_some_and(|(_, before)| covers(before, pattern))
                || kinds
                    .range(key..)
                    .next()
                    .is_some_and(|(_, &after)| after != pattern && covers(pattern, after));
            !pattern.repeats() && !overlaps && *kinds.entry(key).or_insert(pattern) == pattern
        };
        let patterns = &patterns[..patterns.iter().take_while(joins).count()];
        let mut borders = vec![0; patterns.len() + 1];
        for (last, pattern) in patterns.iter().enumerate().skip(1) {
            let mut border = borders[last];
            while border > 0 && patterns[border] != *pattern {
                border = borders[border];
            }
            borders[last + 1] = border + usize::from(patterns[border] == *pattern);
        }
        Self { patterns, kinds: kinds.into_values().collect(), borders, matched: 0, next_line: 0 }
    }

    /// The line after the run, if it stands at `start`, which is never before that of an earlier call.
    fn end_from(&mut self, start: usize, takes: impl Fn(&Pattern, usize) -> bool) -> Option<usize> {
        if self.next_line < start {
            (self.next_line, self.matched) = (start, 0);
        }
        while self.next_line - self.matched < start {
            self.matched = self.borders[self.matched];
        }
        if self.next_line - self.matched > start {
            return None;
        }
        while self.patterns.get(self.matched).is_some_and(|pattern| takes(pattern, self.next_line)) {
            (self.next_line, self.matched) = (self.next_line + 1, self.matched + 1);
        }
        (self.matched == self.patterns.len()).then_some(self.next_line)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn match_by_backtracking(patterns: &[Pattern], lines: &[String]) -> bool {
        let Some((first, rest)) = patterns.split_first() else { return lines.is_empty() };
        let after_one = if first.repeats() { patterns } else { rest };
        first.repeats() && match_by_backtracking(rest, lines)
            || lines.first().is_some_and(|line| first.accepts(line))
                && match_by_backtracking(after_one, &lines[1..])
    }

    #[test]
    fn work_grows_only_as_the_reply_does() {
        const LINES: usize = 5000;
        let words = (0..LINES).map(|number| format!("word {number}"));
        let lines: Vec<_> = words.clone().chain(["summary".into(), "ok".into()]).collect();
        for marks in [&["…*"][..], &["word …*"], &["…*", "info …*"], &["word …*", "…*", "word 1…*"], &[]]
        {
            for (last, holds) in [("summary", true), ("absent", false)] {
                let mut marks = marks.iter().cycle();
                let between = words.clone().flat_map(|word| match marks.next() {
                    Some(&mark) => vec![mark.into(), word],
                    None => vec!["word …".into()],
                });
                let all = ["…*".into()].into_iter().chain(between).chain([last.into(), "ok".into()]);
                let patterns: Vec<_> = all.map(|line: String| Pattern::parse(&line)).collect();
                let tests = Cell::new(0);
                let counted = |pattern: &Pattern, line: &str| {
                    tests.set(tests.get() + 1);
                    pattern.accepts(line)
                };
                let mut patterns: Vec<_> = patterns.iter().collect();
                let mark = Pattern::parse("…*");
                if patterns.len() > LINES + 3 {
                    // So that the fault is not found at once, from the end.
                    patterns.insert(patterns.len() - 1, &mark);
                }
                assert_eq!(match_by(&patterns, &lines, counted), holds);
                assert!(tests.get() < 10 * LINES, "{} tests for {:?}", tests.get(), &patterns[..6]);
            }
        }
    }

    #[test]
    fn a_long_run_of_like_lines_between_marks_is_read_once() {
        const REPEATS: usize = 2000;
        for (expected, received) in [
            (&["a"][..], &["a"][..]),
            (&["a …"], &["a 1"]),
            (&["a 1", "a 10", "b …"], &["a 1", "a 10", "b 2"]),
        ] {
            for (last, holds) in [("end", true), ("absent", false)] {
                let patterns = [&["…*"], &expected.repeat(REPEATS)[..], &[last, "…*", "ok"]].concat();
                let patterns = Vec::from_iter(patterns.into_iter().map(Pattern::parse));
                let lines = [&received.repeat(3 * REPEATS)[..], &["end", "ok"]].concat();
                let (lines, tests) = (Vec::from_iter(lines.into_iter().map(String::from)), Cell::new(0));
                let counted = |pattern: &Pattern, line: &str| {
                    tests.set(tests.get() + 1);
                    pattern.accepts(line)
                };
                assert_eq!(match_by(&Vec::from_iter(&patterns), &lines, counted), holds);
                assert!(tests.get() < 4 * lines.len(), "{} tests for {expected:?}", tests.get());
            }
        }
    }

    #[test]
    fn only_a_very_long_stretch_that_overlaps_is_refused() {
        for (repeats, last, expected) in
            [(450, "end", Ok(true)), (450, "absent", Ok(false)), (1500, "end", Err(TooMuchOverlap))]
        {
            let patterns = [&["…*"], &["a…", "ab"].repeat(repeats)[..], &[last, "…*", "ok"]].concat();
            let patterns = Vec::from_iter(patterns.into_iter().map(Pattern::parse));
            let lines = [&["ab"; 10_000][..], &["end", "ok"]].concat();
            assert_eq!(all_match(&patterns, &Vec::from_iter(lines.into_iter().map(String::from))), expected);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(5000))]

        #[test]
        fn matching_agrees_with_backtracking(
            patterns in prop::collection::vec("(a|b|ab|o|)(…|…\\*|…\\*)", 0..8),
            lines in prop::collection::vec("a|b|ab|a|b|ab|ok", 0..8),
        ) {
            let patterns: Vec<_> = patterns.iter().map(|line| Pattern::parse(line)).collect();
            prop_assert_eq!(all_match(&patterns, &lines), Ok(match_by_backtracking(&patterns, &lines)));
        }

        #[test]
        fn runs_that_overlap_themselves_are_found(
            run in prop::collection::vec("a|a|a|a|b|b|ab|a…|a …|b…|…|a…\\*", 1..7),
            lines in prop::collection::vec("a|a|a|b|b|ab|a b", 0..14),
        ) {
            let marked = ["…*"].into_iter().chain(run.iter().map(String::as_str)).chain(["…*"]);
            let patterns = Vec::from_iter(marked.map(Pattern::parse));
            prop_assert_eq!(all_match(&patterns, &lines), Ok(match_by_backtracking(&patterns, &lines)));
        }
    }
}
