//! What a transcript needs to know of a line. The engine may be anyone's, so no line is refused here.

use std::collections::BTreeSet;
use std::sync::LazyLock;
use std::time::Duration;

use tilewright_core::game::{Changes, Verb};
use tilewright_core::session::options;
use tilewright_core::wgi::{prefix_of, verbs};

static FINAL_WORDS: LazyLock<BTreeSet<&str>> =
    LazyLock::new(|| verbs().filter_map(|verb| verb.replies.last().copied()).chain(["error"]).collect());

pub fn is_final(line: &str) -> bool {
    Request(line).words().next().is_some_and(|word| FINAL_WORDS.contains(word))
}

/// A line that is sent.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a>(pub &'a str);

impl<'a> Request<'a> {
    fn words(self) -> impl Iterator<Item = &'a str> + Clone {
        self.unaddressed().split_ascii_whitespace()
    }

    /// `@NAME` or `@NAME/SEAT`, if the line begins so.
    pub fn prefix(self) -> Option<&'a str> {
        prefix_of(self.0.as_bytes())
    }

    /// `@NAME`.
    pub fn table(self) -> Option<&'a str> {
        self.prefix()?.split('/').next()
    }

    /// All that follows any prefix.
    pub fn unaddressed(self) -> &'a str {
        let line = self.0.trim_start_matches('\u{feff}').trim_ascii_start();
        line[self.prefix().map_or(0, str::len)..].trim_ascii_start()
    }

    pub fn is(self, verb: &str) -> bool {
        self.words().next().is_some_and(|first| first.eq_ignore_ascii_case(verb))
    }

    /// Its row in the table of commands.
    pub fn verb(self) -> Option<&'static Verb> {
        let name = self.words().next()?;
        verbs().find(|verb| verb.name.eq_ignore_ascii_case(name))
    }

    pub fn changes(self) -> Changes {
        self.verb().map_or(Changes::Nothing, |verb| verb.changes)
    }

    fn has(self, word: &str) -> bool {
        self.words().skip(1).any(|found| found.eq_ignore_ascii_case(word))
    }

    pub fn value(self, key: &str) -> Option<&'a str> {
        self.words().skip_while(|word| !word.eq_ignore_ascii_case(key)).nth(1)
    }

    pub fn has_value(self, key: &str, value: &str) -> bool {
        self.value(key).is_some_and(|found| found.eq_ignore_ascii_case(value))
    }

    pub fn has_random_seed(self) -> bool {
        self.has_value("seed", "random") || self.prefix().is_some() && !self.has("seed")
    }

    /// Of a final line.
    pub fn error_code(self) -> Option<&'a str> {
        self.is("error").then(|| self.value("error").unwrap_or_default())
    }

    /// A blank line or a comment gets no reply.
    pub fn is_answered(self) -> bool {
        self.prefix().is_some() || self.words().next().is_some_and(|first| !first.starts_with('#'))
    }

    pub fn is_stop(self) -> bool {
        self.is("stop") && self.words().count() == 1
    }

    pub fn is_search(self) -> bool {
        self.verb().is_some_and(|verb| verb.is_search)
    }

    pub fn is_infinite(self) -> bool {
        self.has("infinite") && self.is_search()
    }

    /// The longest that the command lets a search think, up to a day.
    pub fn thinking_time(self) -> Duration {
        let limits = ["movetime", "time"].into_iter().filter_map(|key| self.value(key)?.parse::<u64>().ok());
        Duration::from_millis(limits.min().unwrap_or(0).min(24 * 3_600_000))
    }

    /// A `setoption` that names a file: all before the path, and the path.
    pub fn split_at_path(self) -> Option<(&'a str, &'a str)> {
        let value = self.value("value").filter(|_| self.changes() == Changes::Options)?;
        let (head, path) = self.0.trim_ascii_end().split_at(value.as_ptr().addr() - self.0.as_ptr().addr());
        let option = options().find(|option| self.has_value("name", option.name))?;
        option.opens_file(path).then_some((head, path))
    }
}
