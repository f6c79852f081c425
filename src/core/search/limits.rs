//! How long a search may run.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use nom::Parser;
use nom::character::complete as character;

use crate::syntax::{Arguments, Key, Keys, ParseError};

/// What a search must keep to; the first limit reached ends it. They are read and written as the keys of `go`.
///
/// The default is a fixed number of nodes, about a tenth of a second's worth. Under a node limit alone, a search
/// gives the same result on every run and on any number of threads.
///
/// ```
/// use std::time::Duration;
/// use tilewright::search::Limits;
///
/// let limits = Limits::default().with_movetime(Duration::from_secs(2)).with_nodes(50_000);
/// assert_eq!(limits.to_string(), "movetime 2000 nodes 50000");
/// assert_eq!("nodes 50000 movetime 2000".parse(), Ok(limits));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    // Times are milliseconds.
    #[doc(hidden)]
    pub movetime: Option<u64>,
    #[doc(hidden)]
    pub time: Option<u64>,
    #[doc(hidden)]
    pub inc: Option<u64>,
    #[doc(hidden)]
    pub nodes: Option<u64>,
    pub(crate) infinite: bool,
}

impl Limits {
    /// No limit: the search runs until its [`Watcher`](super::Watcher) stops it, or there is nothing left to find.
    pub fn infinite() -> Self {
        Self { infinite: true, ..Self::default() }
    }

    /// Ends the search within so much work. A node is a tray scored, or about what it takes to rate one position's moves.
    pub fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..self }
    }

    /// Ends the search after so long.
    pub fn with_movetime(self, time: Duration) -> Self {
        Self { movetime: Some(milliseconds(time)), ..self }
    }

    /// Ends the search after a share of the time `left` on the mover's clock, which gains `increment` a move.
    pub fn with_clock(self, left: Duration, increment: Duration) -> Self {
        Self { time: Some(milliseconds(left)), inc: Some(milliseconds(increment)), ..self }
    }

    /// What [`Limits::with_nodes`] set.
    pub fn nodes(&self) -> Option<u64> {
        self.nodes
    }

    /// What [`Limits::with_movetime`] set.
    pub fn movetime(&self) -> Option<Duration> {
        self.movetime.map(Duration::from_millis)
    }

    /// What [`Limits::with_clock`] set.
    pub fn clock(&self) -> Option<(Duration, Duration)> {
        Some((Duration::from_millis(self.time?), Duration::from_millis(self.inc.unwrap_or(0))))
    }

    /// Whether these came from [`Limits::infinite`].
    pub fn is_infinite(&self) -> bool {
        self.infinite
    }
}

fn milliseconds(time: Duration) -> u64 {
    time.as_millis().try_into().unwrap_or(u64::MAX)
}

/// A GUI's clock may have run past zero, so a negative amount is none.
fn read_amount(arguments: &mut Arguments<'_>, amount: &mut Option<u64>) -> Result<(), ParseError> {
    let at_least_zero = character::u64.or(character::i64.map(|signed| signed.max(0) as u64));
    arguments.value("a whole number that fits 64 bits", at_least_zero).map(|read| *amount = Some(read))
}

impl Keys for Limits {
    const KEYS: &[Key<Self>] = &[
        Key {
            name: "movetime",
            values: "MS",
            meaning: "Search for so many milliseconds",
            is_always_shown: false,
            read: |limits, arguments| read_amount(arguments, &mut limits.movetime),
            show: |limits| limits.movetime.map(|amount| amount.to_string()),
        },
        Key {
            name: "time",
            values: "MS",
            meaning: "Search for a share of what is left on the mover's clock",
            is_always_shown: false,
            read: |limits, arguments| read_amount(arguments, &mut limits.time),
            show: |limits| limits.time.map(|amount| amount.to_string()),
        },
        Key {
            name: "inc",
            values: "MS",
            meaning: "What that clock gains with each move",
            is_always_shown: false,
            read: |limits, arguments| read_amount(arguments, &mut limits.inc),
            show: |limits| limits.inc.map(|amount| amount.to_string()),
        },
        Key {
            name: "nodes",
            values: "N",
            meaning: "Search about so many moves, or trays",
            is_always_shown: false,
            read: |limits, arguments| read_amount(arguments, &mut limits.nodes),
            show: |limits| limits.nodes.map(|amount| amount.to_string()),
        },
        Key {
            name: "infinite",
            values: "",
            meaning: "Search until the next command",
            is_always_shown: false,
            read: |limits, _| {
                limits.infinite = true;
                Ok(())
            },
            show: |limits| limits.infinite.then(String::new),
        },
    ];
}

impl fmt::Display for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.keys_text())
    }
}

impl FromStr for Limits {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::default()
            .read_keys(&mut Arguments::new("the limits", text))
            .map_err(|it| it.listing_keys::<Self>("limit"))
    }
}
