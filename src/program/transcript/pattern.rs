//! What a transcript expects of the engine's lines.

use super::request::is_final;

/// The mark for the rest of a line, in either spelling.
pub const ELLIPSES: [&str; 2] = ["…", "..."];

#[derive(Clone, Debug, PartialEq, Eq)]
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

    pub fn repeats(&self) -> bool {
        matches!(self, Self::Lines(_))
    }

    /// The text, if this stands for a final line. A bare `…` is taken for one.
    pub fn as_final(&self) -> Option<&str> {
        match self {
            Self::Exact(text) | Self::Prefix(text) if text.is_empty() || is_final(text) => Some(text),
            _ => None,
        }
    }
}

/// Whether the patterns account for all the lines, in order.
pub fn all_match<'a>(patterns: impl IntoIterator<Item = &'a Pattern>, lines: &[String]) -> bool {
    // Each count of lines that the patterns so far can stand for, in rising order.
    let mut counts = vec![0];
    for pattern in patterns {
        let takes = |count: usize| lines.get(count).is_some_and(|line| pattern.accepts(line));
        let mut next: Vec<usize> = Vec::new();
        for count in counts {
            if !pattern.repeats() {
                next.extend(takes(count).then_some(count + 1));
            } else if next.last().is_none_or(|&reached| reached < count) {
                next.extend(std::iter::successors(Some(count), |&count| takes(count).then_some(count + 1)));
            }
        }
        counts = next;
    }
    counts.last() == Some(&lines.len())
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

    proptest! {
        #[test]
        fn matching_agrees_with_backtracking(
            patterns in prop::collection::vec("(a|b|ok|)(…|…\\*|)", 0..6),
            lines in prop::collection::vec("a|b|ab|ok", 0..6),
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
