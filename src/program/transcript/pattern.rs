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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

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
        fn any_line_can_be_written_exactly(line in "[a>#\\\\.…*`]{1,5}") {
            let written = Pattern::Exact(line.clone()).to_line("…");
            prop_assert!(!written.starts_with(['>', '#', '`']));
            prop_assert_eq!(Pattern::parse(&written), Pattern::Exact(line));
        }
    }
}
