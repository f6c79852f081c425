//! Hunspell's dictionaries, as hunspell(5) describes them: stems in a `.dic`, and affixes in an `.aff`.
//!
//! The crates that read them only check words, and a game needs them all listed.

mod affix;
mod expansion;
mod flags;
mod rules;

pub(super) use expansion::expand;
pub(super) use rules::AffixFile;
