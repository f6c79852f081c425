//! The keys of a search.

use std::fmt;

use super::{Attempt, Dialect};
use crate::search::{Level, Limits, Notation, Player};
use crate::syntax::{Arguments, Key, Keys, ParseError, list_text};

/// What follows `go` or `genmove`.
///
/// ```
/// use tilewright::wgi::{Command, SearchRequest};
///
/// let mut request = SearchRequest::default();
/// request.limits = request.limits.with_nodes(500);
/// request.moves = vec!["A1 a DAISY".parse()?, "pass".parse()?];
/// assert_eq!(Command::Go(request).to_string(), "go nodes 500 searchmoves A1 a DAISY, pass");
/// # Ok::<(), tilewright::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchRequest {
    /// How long to search.
    pub limits: Limits,
    /// Overrides the `Level` option.
    pub level: Option<Level>,
    /// The only moves to search, if there are any.
    pub moves: Vec<Attempt>,
    /// Whose word to choose, where several play at once.
    pub player: Option<Player>,
}

/// The keys beside the limits.
impl Keys for SearchRequest {
    const KEYS: &[Key<Self>] = &[
        Key {
            name: "level",
            values: "NAME",
            meaning: "Play at this level, whatever the Level option is",
            is_always_shown: false,
            read: |request, arguments| arguments.keyword().map(|level| request.level = Some(level)),
            show: |request| request.level.map(|level| level.to_string()),
        },
        Key {
            name: "player",
            values: "P",
            meaning: "Choose for this player of a round",
            is_always_shown: false,
            read: |request, arguments| Player::read(arguments).map(|player| request.player = Some(player)),
            show: |request| request.player.map(|player| player.to_string()),
        },
        Key {
            name: "searchmoves",
            values: "MOVE, MOVE, ...",
            meaning: "Search only these moves",
            is_always_shown: false,
            read: |request, arguments| arguments.list(Attempt::read).map(|moves| request.moves = moves),
            show: |request| list_text(&request.moves),
        },
    ];
}

impl SearchRequest {
    /// The game in play reads the moves first, since another might take the key after them for part of one.
    pub(super) fn read(
        arguments: &mut Arguments<'_>,
        current: Option<&dyn Dialect>,
    ) -> Result<Self, ParseError> {
        let mut request = Self::default();
        arguments.each_key(|key, arguments| {
            let read = |game: Option<&dyn Dialect>, rest: &mut Arguments<'_>| match game {
                Some(game) => game.read_listed_move(rest),
                None => Attempt::read(rest),
            };
            if key == "searchmoves" {
                request.moves = arguments.list(|rest| rest.first_of([current, None], read))?;
                return Ok(true);
            }
            Ok(request.read_key(key, arguments)? || request.limits.read_key(key, arguments)?)
        })?;
        Ok(request)
    }

    pub(super) fn write(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.limits.write_keys(f).and_then(|()| self.write_keys(f))
    }
}
