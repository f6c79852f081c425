//! The start of a line that is for a table, or from a seat at one.

use std::fmt;
use std::str::FromStr;

use crate::game::{Error, ErrorCode};
use crate::search::Player;
use crate::syntax::is_space;
use crate::text::{Quoted, is_disruptive};

const LONGEST_NAME: usize = 64;

/// `@NAME`, or `@NAME/SEAT`. A name has up to 64 characters, and no space or slash. Its letter case counts.
///
/// ```
/// use tilewright::Session;
/// use tilewright::wgi::{Address, Command, ErrorCode, Player};
///
/// let (mut engine, table) = (Session::new(), "@lobby".parse::<Address>()?);
/// engine.execute_at(&table, &"newgame start A1".parse()?)?;
/// let refusal = engine.execute_at(&table.with_seat(Player::TWO), &Command::Pass(None)).unwrap_err();
/// assert_eq!(refusal.code, ErrorCode::NotYourTurn);
/// # Ok::<(), tilewright::wgi::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address {
    table: String,
    seat: Option<Player>,
}

impl Address {
    /// The table's name.
    pub fn table(&self) -> &str {
        &self.table
    }

    /// The player who speaks; `None` for the host.
    pub fn seat(&self) -> Option<Player> {
        self.seat
    }

    /// The same table, as this player speaks to it.
    pub fn with_seat(&self, seat: Player) -> Self {
        Self { seat: Some(seat), ..self.clone() }
    }
}

/// A line's first word, if that begins with `@` and is fit to be sent back. It need not be a valid [`Address`].
#[doc(hidden)]
pub fn prefix_of(line: &[u8]) -> Option<&str> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
    let first = line.starts_with(b"@").then(|| line.split(|&byte| is_space(byte.into())).next())??;
    str::from_utf8(first).ok().filter(|prefix| !prefix.contains(is_disruptive))
}

impl FromStr for Address {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let malformed =
            || ErrorCode::Syntax.because(format!("expected @NAME or @NAME/SEAT, found {}", Quoted(text)));
        let text = text.strip_prefix('@').ok_or_else(malformed)?;
        let (table, seat) = text.split_once('/').map_or((text, None), |(table, seat)| (table, Some(seat)));
        if table.is_empty() || text.contains(|character| is_space(character) || is_disruptive(character)) {
            return Err(malformed());
        } else if table.chars().count() > LONGEST_NAME {
            return Err(
                ErrorCode::Limit.because(format!("a table's name has at most {LONGEST_NAME} characters"))
            );
        }
        Ok(Self { table: table.into(), seat: seat.map(str::parse).transpose()? })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "@{}", self.table)?;
        self.seat.map_or(Ok(()), |seat| write!(f, "/{seat}"))
    }
}
