//! Flags, which tie stems to affixes, and the ways to write them.

use std::rc::Rc;

use crate::lexicon::files::error::Problem;

pub(super) type Flag = u32;

/// Sorted and distinct.
#[derive(Clone, Debug, Default)]
pub(super) struct Flags(Rc<[Flag]>);

impl Flags {
    pub fn has(&self, flag: Option<Flag>) -> bool {
        flag.is_some_and(|flag| self.0.binary_search(&flag).is_ok())
    }

    pub fn iter(&self) -> impl Iterator<Item = Flag> {
        self.0.iter().copied()
    }
}

/// What a `FLAG` line chooses.
#[derive(Clone, Copy, Debug, Default)]
pub(super) enum FlagType {
    #[default]
    Byte,
    Long,
    Number,
    Utf8,
}

/// More than any real stem has.
const LONGEST_FIELD: usize = 1 << 16;

#[derive(Debug, Default)]
pub(super) struct Notation {
    pub kind: FlagType,
    /// The `AF` lines. Where there are any, a stem gives the number of one in place of its flags.
    pub aliases: Vec<Flags>,
}

impl Notation {
    /// As in Hunspell, what is not a number among numbered flags is no flag.
    fn each(&self, field: &[u8]) -> Vec<Flag> {
        match self.kind {
            FlagType::Byte => field.iter().map(|&byte| byte.into()).collect(),
            FlagType::Long => {
                field.chunks_exact(2).map(|pair| u16::from_be_bytes([pair[0], pair[1]]).into()).collect()
            }
            FlagType::Number => field.split(|&byte| byte == b',').filter_map(leading_number).collect(),
            FlagType::Utf8 => String::from_utf8_lossy(field).chars().map(Flag::from).collect(),
        }
    }

    pub fn flag(&self, field: &[u8]) -> Result<Flag, Problem> {
        self.each(field).first().copied().ok_or_else(|| bad(field))
    }

    pub fn listed(&self, field: &[u8]) -> Result<Flags, Problem> {
        let mut flags =
            self.each(Some(field).filter(|field| field.len() <= LONGEST_FIELD).ok_or_else(|| bad(field))?);
        flags.sort_unstable();
        flags.dedup();
        Ok(Flags(flags.into()))
    }

    /// What follows the slash of a stem or an affix. As in Hunspell, an alias that does not exist gives no flags.
    pub fn after_slash(&self, field: &[u8]) -> Result<Flags, Problem> {
        if self.aliases.is_empty() {
            return self.listed(field);
        }
        let alias =
            leading_number(field).and_then(|number| self.aliases.get((number as usize).checked_sub(1)?));
        Ok(alias.cloned().unwrap_or_default())
    }
}

pub(super) fn leading_number(field: &[u8]) -> Option<u32> {
    let digits = field.trim_ascii_start().split(|byte| !byte.is_ascii_digit()).next()?;
    str::from_utf8(digits).ok()?.parse().ok()
}

fn bad(field: &[u8]) -> Problem {
    Problem::BadFlags(String::from_utf8_lossy(&field[..field.len().min(64)]).into_owned())
}
