//! What a transcript expects of the engine's lines.

use super::request::{Request, is_final};

/// The mark for the rest of a line, in either spelling.
pub const ELLIPSES: [&str; 2] = ["…", "..."];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Pattern {
    Exact(String),
    /// One line that begins so.
    Prefix(String),
    /// Any number of data lines that begin so.
    Lines(String),
}

impl Pattern {
    pub fn parse(line: &str) -> Self {
        let before_mark =
            |line: &str| ELLIPSES.iter().find_map(|mark| line.strip_suffix(mark)).map(str::to_owned);
        let line = line.trim();
        if let Some(literal) = line.strip_prefix('\\') {
            Self::Exact(literal.into())
        } else if let Some(start) = line.strip_suffix('*').and_then(before_mark) {
            Self::Lines(start)
        } else {
            before_mark(line).map_or_else(|| Self::Exact(line.into()), Self::Prefix)
        }
    }

    /// A line's first words, and a mark for the rest.
    pub fn first_words(line: &str, count: usize) -> Self {
        Self::Prefix(line.split(' ').take(count).flat_map(|word| [word, " "]).collect())
    }

    /// The same for the replies of a table, which begin with `prefix`.
    pub fn after(self, prefix: Option<&str>) -> Self {
        let Some(prefix) = prefix else { return self };
        match self {
            Self::Exact(text) => Self::Exact(format!("{prefix} {text}")),
            Self::Prefix(text) => Self::Prefix(format!("{prefix} {text}")),
            Self::Lines(text) => Self::Lines(format!("{prefix} {text}")),
        }
    }

    /// The line that [`Pattern::parse`] reads as this pattern.
    pub fn to_line(&self, ellipsis: &str) -> String {
        match self {
            // The last two would end a Markdown block.
            Self::Exact(line) if line.starts_with(['>', '#', '`', '~']) || Self::parse(line) != *self => {
                format!("\\{line}")
            }
            Self::Exact(line) => line.clone(),
            Self::Prefix(start) => format!("{start}{ellipsis}"),
            Self::Lines(start) => format!("{start}{ellipsis}*"),
        }
    }

    pub fn accepts(&self, line: &str) -> bool {
        // Lines have no trailing space, and `ok …` is to accept a bare `ok`.
        let begins = |start: &str| line.starts_with(start) || line == start.trim_end();
        match self {
            Self::Exact(exact) => line == exact,
            Self::Prefix(start) => begins(start),
            Self::Lines(start) => begins(start) && !is_final(line),
        }
    }

    /// Its text, up to any mark.
    pub fn start(&self) -> &str {
        let (Self::Exact(text) | Self::Prefix(text) | Self::Lines(text)) = self;
        text
    }

    pub fn repeats(&self) -> bool {
        matches!(self, Self::Lines(_))
    }

    /// The text, if this stands for a final line. A bare `…` is taken for one.
    pub fn as_final(&self) -> Option<&str> {
        match self {
            Self::Exact(text) | Self::Prefix(text)
                if Request(text).unaddressed().is_empty() || is_final(text) =>
            {
                Some(text)
            }
            _ => None,
        }
    }
}

/// Whether the patterns account for all the lines, in order.
pub fn all_match<'a>(patterns: impl IntoIterator<Item = &'a Pattern>, lines: &[String]) -> bool {
    match_by(&patterns.into_iter().collect::<Vec<_>>(), lines, Pattern::accepts)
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
    let takes = |at: usize, line: usize| lines.get(line).is_some_and(|line| accepts(patterns[at], line));
    // The marks that may yet take more, each with the line before which it ends.
    let mut marks = Vec::new();
    // A mark is never tried twice with the same end.
    let mut untried_ends = vec![0; patterns.len()];
    let (mut at, mut line) = (0, 0);
    loop {
        match patterns.get(at).map(|pattern| pattern.repeats()) {
            None if line == lines.len() => return true,
            Some(true) if line >= untried_ends[at] => {
                marks.push((at, line));
                (untried_ends[at], at) = (line + 1, at + 1);
            }
            Some(false) if takes(at, line) => (at, line) = (at + 1, line + 1),
            _ => loop {
                let Some((mark, end)) = marks.pop() else { return false };
                // Some pattern up to this mark must take that line, so the marks after it need no more tries.
                match (0..=mark).rfind(|&at| takes(at, end)) {
                    None => return false,
                    Some(taker) if taker == mark => break (at, line) = (mark, end + 1),
                    Some(taker) => marks.truncate(marks.partition_point(|&(mark, _)| mark <= taker)),
                }
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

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
    fn marks_stand_for_what_the_manual_says() {
        for (pattern, line, is_accepted) in [
            ("ok seed …", "ok seed 5", true),
            ("ok seed ...", "ok seed 5", true),
            ("ok …", "ok", true),
            ("ok …", "okay", false),
            ("ok", "ok seed 5", false),
            ("info …*", "info nodes 5", true),
            ("...*", "info nodes 5", true),
            ("…*", "ok", false),
            ("\\ok tray AB/...", "ok tray AB/...", true),
            ("\\ok tray AB/...", "ok tray AB/CDE", false),
        ] {
            assert_eq!(Pattern::parse(pattern).accepts(line), is_accepted, "{pattern} on {line}");
        }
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

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(5000))]

        #[test]
        fn matching_agrees_with_backtracking(
            patterns in prop::collection::vec("(a|b|ab|o|)(…|…\\*|…\\*)", 0..8),
            lines in prop::collection::vec("a|b|ab|a|b|ab|ok", 0..8),
        ) {
            let patterns: Vec<_> = patterns.iter().map(|line| Pattern::parse(line)).collect();
            prop_assert_eq!(all_match(&patterns, &lines), match_by_backtracking(&patterns, &lines));
        }

        #[test]
        fn any_line_can_be_written_exactly(line in "[a>#\\\\.…*`]{1,5}") {
            let written = Pattern::Exact(line.clone()).to_line("…");
            prop_assert!(!written.starts_with(['>', '#', '`']));
            prop_assert_eq!(Pattern::parse(&written), Pattern::Exact(line));
        }
    }
}
