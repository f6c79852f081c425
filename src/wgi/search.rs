//! The keys of a search.

use std::fmt;

use nom::Parser;
use nom::character::complete as character;

use super::arguments::{Arguments, write_key};
use super::{Error, ErrorCode, Keyword};
use crate::search::Limits;
use crate::search::scramble::Level;

/// What follows `go` or `genmove`. It displays with a space before each key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SearchRequest {
    pub limits: Limits,
    /// Overrides the `Level` option.
    pub level: Option<Level>,
}

impl SearchRequest {
    pub(super) fn read(arguments: &mut Arguments<'_>) -> Result<Self, Error> {
        let mut request = Self::default();
        arguments.each_key(|key, arguments| {
            if key != "level" {
                return read_limit(&mut request.limits, key, arguments);
            }
            request.level = Some(arguments.keyword()?);
            Ok(true)
        })?;
        Ok(request)
    }

    pub(super) fn read_finite(arguments: &mut Arguments<'_>) -> Result<Self, Error> {
        let request = Self::read(arguments)?;
        if request.limits.infinite {
            return Err(
                ErrorCode::Syntax.because("genmove cannot be infinite; use go infinite, then play its move")
            );
        }
        Ok(request)
    }
}

impl fmt::Display for SearchRequest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_limits(f, self.limits)?;
        write_key(f, "level", self.level.map(Level::name))
    }
}

/// Reads the value of `key` if that is a limit, and says whether it is.
pub(super) fn read_limit(
    limits: &mut Limits,
    key: &str,
    arguments: &mut Arguments<'_>,
) -> Result<bool, Error> {
    let amount = match key {
        "movetime" => &mut limits.movetime,
        "time" => &mut limits.time,
        "inc" => &mut limits.inc,
        "nodes" => &mut limits.nodes,
        "infinite" => {
            limits.infinite = true;
            return Ok(true);
        }
        _ => return Ok(false),
    };
    // A GUI's clock may have run past zero.
    let at_least_zero = character::u64.or(character::i64.map(|signed| signed.max(0) as u64));
    *amount = Some(arguments.value("a whole number that fits 64 bits", at_least_zero)?);
    Ok(true)
}

pub(super) fn write_limits(f: &mut fmt::Formatter<'_>, limits: Limits) -> fmt::Result {
    write_key(f, "movetime", limits.movetime)?;
    write_key(f, "time", limits.time)?;
    write_key(f, "inc", limits.inc)?;
    write_key(f, "nodes", limits.nodes)?;
    f.write_str(if limits.infinite { " infinite" } else { "" })
}
