//! What the tiles say about a list's language, and so about its encoding.

use super::strays;
use crate::lexicon::TileSet;
use crate::lexicon::files::error::Fault;
use crate::lexicon::files::text::Text;
use crate::text::Hint;

/// A letter that gives a language away, and the country's domain. Their sets have a tile for each accented letter.
const COUNTRIES: [(char, &str); 8] =
    [('Ł', "pl"), ('Ő', "hu"), ('Ğ', "tr"), ('Ж', "ru"), ('Ė', "lt"), ('Ā', "lv"), ('Ř', "cz"), ('Č', "si")];
/// What Turkish letters become in Windows-1252 and Windows-1250.
const MISREAD_TURKISH: &str = "ÞÐÝŢĐþðýţđ";

pub(super) fn decode<'a>(bytes: &'a [u8], tiles: &TileSet) -> Result<Text<'a>, Fault> {
    let is_tile = |letter: char| tiles.charset().letter(letter).is_some();
    let country = COUNTRIES.iter().find(|&&(letter, _)| is_tile(letter)).map(|&(_, domain)| domain);
    let hint = match country {
        Some(domain) => Hint::Country(domain),
        // The default tiles say nothing about the list.
        None if tiles.has_same_letters(&TileSet::english()) || !is_tile('E') => Hint::None,
        None => Hint::Country("fr"),
    };
    let text = Text::decode(bytes, hint)?;
    text.confirm(|letter| !is_tile(letter) && (country.is_some() || MISREAD_TURKISH.contains(letter)))?;
    strays::refuse(&text, is_tile).map(|()| text)
}
