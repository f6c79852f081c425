//! A Hunspell `.dic` without its affixes.
//!
//! Stored match files hold the hash of exactly these words, so this reading must not change.

use super::tokens::{SEPARATORS, bare, has_letters};
use crate::lexicon::builder::Builder;
use crate::lexicon::files::table::is_comment;
use crate::lexicon::files::text::lines;

pub(super) const WARNING: &str =
    "a .dic file holds only stems: for plurals and other forms, put the .aff file of the same name beside it";

/// `body` follows the line that counts the stems.
pub(super) fn read(body: &str, builder: &mut Builder) {
    for line in lines(body).filter(|line| !is_comment(line) && !line.starts_with(['\t', '/'])) {
        let fields =
            line.split(|character: char| character.is_whitespace() || SEPARATORS.contains(&character));
        match fields.take_while(|&field| field != "#").find(|field| has_letters(field)) {
            Some(stem) => builder.add(bare(stem), None),
            None if line.contains(char::is_numeric) => builder.skip(),
            None => {}
        }
    }
}
